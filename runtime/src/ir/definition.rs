//! An operation's entry in its dialect's table.

use std::fmt;

use super::fold::Folder;
use super::{Op, OpParser, OpPrinter, ResultNames, Symbols};
use crate::{Attr, Context, Result};

/// A fact about an operation that the verifier, the printer or the folder relies on.
///
/// ```
/// use attrium::ir::{Trait, ops};
///
/// assert!(ops::RETURN.has(Trait::Terminator));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trait {
    /// It has no effect, and may go if its results are unused.
    Pure,
    /// The order of its operands does not matter.
    Commutative,
    /// It has no operands, and its one result is its property `value`.
    ConstantLike,
    /// It ends a block.
    Terminator,
    /// Its regions use no value from outside.
    Isolated,
    /// It defines the symbol that its property `sym_name` names.
    Symbol,
    /// The symbols in its one block have distinct names, and references inside it resolve there.
    SymbolTable,
    /// A region of one block needs no terminator.
    NoTerminator,
    /// Its regions have at most one block, in which a use may come before its definition.
    GraphRegions,
}

/// An attribute that is inherent to an operation.
///
/// ```
/// use attrium::{ir::Property, prelude::*};
///
/// const LABEL: Property = Property::optional("label").of("string attribute", |attr| attr.isa::<StringAttr>());
/// assert_eq!(LABEL.name(), "label");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Property {
    pub(super) name: &'static str,
    pub(super) required: bool,
    pub(super) default: Option<fn(&Context) -> Attr<'_>>,
    pub(super) constraint: Option<Constraint>,
}

type Constraint = (&'static str, fn(Attr<'_>) -> bool);

impl Property {
    /// A property that may be absent.
    pub const fn optional(name: &'static str) -> Self {
        Self { name, required: false, default: None, constraint: None }
    }

    /// A property that the verifier asks for.
    pub const fn required(name: &'static str) -> Self {
        Self { required: true, ..Self::optional(name) }
    }

    /// A property that has a default value when it is not given.
    pub const fn with_default(name: &'static str, default: fn(&Context) -> Attr<'_>) -> Self {
        Self { default: Some(default), ..Self::optional(name) }
    }

    /// Limits the property to the values that `admits` accepts. Errors quote `description`.
    #[must_use]
    pub const fn of(self, description: &'static str, admits: fn(Attr<'_>) -> bool) -> Self {
        Self { constraint: Some((description, admits)), ..self }
    }

    /// The property's key.
    pub const fn name(&self) -> &'static str {
        self.name
    }
}

type ParseHook = fn(&mut OpParser<'_>) -> Result<()>;
type PrintHook = for<'m, 'c> fn(Op<'m, 'c>, &mut OpPrinter<'m, 'c>);
type VerifyHook = fn(Op<'_, '_>) -> Result<()>;
type SymbolUsesHook = for<'m, 'c> fn(Op<'m, 'c>, &mut Symbols<'m, 'c>) -> Result<()>;
type ResultNamesHook = fn(Op<'_, '_>, &mut ResultNames<'_>);

/// All that is known about one kind of operation. List it under `ops:` in [`dialect!`](crate::dialect).
///
/// Unless told otherwise, an operation has any number of operands and results, no regions or
/// successors, and only the generic form.
///
/// ```
/// use attrium::ir::{Module, Op, OpDefinition, OpParser, OpPrinter, Trait};
///
/// attrium::dialect! { pub Demo = "demo" { ops: [COPY] } }
///
/// static COPY: OpDefinition = OpDefinition::new("demo.copy")
///     .traits(&[Trait::Pure])
///     .operands(1)
///     .results(1)
///     .syntax(parse, print)
///     .verifier(|op| {
///         attrium::ensure!(op.operand(0).ty() == op.result(0).ty(), "must keep the type");
///         Ok(())
///     })
///     .result_names(|_, names| {
///         names.result(0).text("copy");
///     });
///
/// fn parse(p: &mut OpParser<'_>) -> attrium::Result<()> {
///     let source = p.operand()?;
///     p.attr_dict()?;
///     let ty = p.colon_type()?;
///     p.add_result(ty);
///     p.add_operand(source, ty)
/// }
///
/// fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
///     p.text(" ").operand(op.operand(0)).attr_dict(op, &[]).text(" : ").ty(op.result(0).ty());
/// }
///
/// # fn main() -> attrium::Result<()> {
/// let ctx = attrium::Context::new();
/// ctx.load::<Demo>();
/// let module = Module::parse(&ctx, "%a = unrealized_conversion_cast to i8  %b = demo.copy %a : i8")?;
/// assert!(module.to_string().contains("%copy = demo.copy %0 : i8"));
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy)]
pub struct OpDefinition {
    name: &'static str,
    traits: u16,
    pub(super) operands: Option<usize>,
    pub(super) results: Option<usize>,
    pub(super) regions: Option<usize>,
    pub(super) successors: Option<usize>,
    pub(super) properties: &'static [Property],
    pub(super) default_dialect: &'static str,
    pub(super) syntax: Option<(ParseHook, PrintHook)>,
    pub(super) fits_syntax: Option<fn(Op<'_, '_>) -> bool>,
    pub(super) verify: Option<VerifyHook>,
    pub(super) verify_symbol_uses: Option<SymbolUsesHook>,
    pub(super) result_names: Option<ResultNamesHook>,
    pub(super) fold: Option<Folder>,
}

impl OpDefinition {
    /// Starts the definition of `dialect.name`.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            traits: 0,
            operands: None,
            results: None,
            regions: Some(0),
            successors: Some(0),
            properties: &[],
            default_dialect: "",
            syntax: None,
            fits_syntax: None,
            verify: None,
            verify_symbol_uses: None,
            result_names: None,
            fold: None,
        }
    }

    /// The full name, with the dialect's.
    #[inline]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Whether the operation has a trait.
    #[inline]
    pub const fn has(&self, wanted: Trait) -> bool {
        self.traits & (1 << wanted as u16) != 0
    }

    /// Adds traits.
    #[must_use]
    pub const fn traits(mut self, mut traits: &[Trait]) -> Self {
        while let [first, rest @ ..] = traits {
            self.traits |= 1 << *first as u16;
            traits = rest;
        }
        self
    }

    /// Fixes the number of operands.
    #[must_use]
    pub const fn operands(self, count: usize) -> Self {
        Self { operands: Some(count), ..self }
    }

    /// Fixes the number of results.
    #[must_use]
    pub const fn results(self, count: usize) -> Self {
        Self { results: Some(count), ..self }
    }

    /// Sets the number of regions. `None` allows any.
    #[must_use]
    pub const fn regions(self, count: Option<usize>) -> Self {
        Self { regions: count, ..self }
    }

    /// Sets the number of successors. `None` allows any.
    #[must_use]
    pub const fn successors(self, count: Option<usize>) -> Self {
        Self { successors: count, ..self }
    }

    /// Sets the inherent attributes.
    #[must_use]
    pub const fn properties(self, properties: &'static [Property]) -> Self {
        Self { properties, ..self }
    }

    /// Names the dialect whose prefix is left out directly inside the operation's regions.
    #[must_use]
    pub const fn default_dialect(self, dialect: &'static str) -> Self {
        Self { default_dialect: dialect, ..self }
    }

    /// Sets the custom form: all that follows the name. `print` sees only verified operations.
    #[must_use]
    pub const fn syntax(self, parse: ParseHook, print: PrintHook) -> Self {
        Self { syntax: Some((parse, print)), ..self }
    }

    /// Limits the custom form to the verified operations that it can express. Others print in the generic form.
    #[must_use]
    pub const fn syntax_only_if(self, fits: fn(Op<'_, '_>) -> bool) -> Self {
        Self { fits_syntax: Some(fits), ..self }
    }

    /// Sets the verifier, which runs once the counts and the properties have been checked.
    /// An error with no place is put at the operation, after `'dialect.name' op `.
    #[must_use]
    pub const fn verifier(self, verify: VerifyHook) -> Self {
        Self { verify: Some(verify), ..self }
    }

    /// Sets a verifier for the operation's references. It runs after every other verifier.
    #[must_use]
    pub const fn symbol_verifier(self, verify: SymbolUsesHook) -> Self {
        Self { verify_symbol_uses: Some(verify), ..self }
    }

    /// Sets the function that suggests names for the results.
    #[must_use]
    pub const fn result_names(self, suggest: ResultNamesHook) -> Self {
        Self { result_names: Some(suggest), ..self }
    }

    /// Sets the folder.
    #[must_use]
    pub const fn fold(self, folder: Folder) -> Self {
        Self { fold: Some(folder), ..self }
    }

    #[inline]
    pub(super) fn property_index(&self, name: &[u8]) -> Option<usize> {
        self.properties.iter().position(|property| property.name.as_bytes() == name)
    }
}

/// Definitions are equal if their names are, so that one may be a `const`, which has no one address.
impl PartialEq for OpDefinition {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.name == other.name
    }
}

impl Eq for OpDefinition {}

impl fmt::Debug for OpDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
