//! An operation's entry in its dialect's table.

mod derived;
mod reflection;

use std::any::Any;
use std::fmt;

pub use derived::{Tables, define};

use super::format::Format;
use super::listing::dialect_of;
use super::{Arity, Effect, Part, Parts, Property, RegionField, Role, Rule, Side, Storage, SuccessorField, Trait};
use crate::ir::fold::Folder;
use crate::ir::{Op, OpParser, OpPrinter, Region, ResultNames, Symbols};
use crate::reflect::{Dialect, DialectInfo};
use crate::{Result, Ty};

type ParseHook = fn(&mut OpParser<'_>) -> Result<()>;
type PrintHook = for<'m, 'c> fn(Op<'m, 'c>, &mut OpPrinter<'m, 'c>);
type VerifyHook = fn(Op<'_, '_>) -> Result<()>;
type SymbolUsesHook = for<'m, 'c> fn(Op<'m, 'c>, &mut Symbols<'m, 'c>) -> Result<()>;
type ResultNamesHook = fn(Op<'_, '_>, &mut ResultNames<'_>);
type ArgumentNamesHook = for<'m, 'c> fn(Op<'m, 'c>, Region<'m, 'c>, &mut ResultNames<'_>);
type InferHook = for<'m, 'c> fn(Op<'m, 'c>) -> Result<Vec<Ty<'c>>>;

/// What follows an operation's name in its custom form.
#[derive(Clone, Copy)]
pub(in crate::ir) enum CustomForm {
    None,
    Declared(Format),
    HandWritten(ParseHook, PrintHook),
}

/// All that is known about one kind of operation. List it under `ops:` in [`dialect!`](crate::dialect).
///
/// [`#[derive(Op)]`](derive@crate::Op) makes one, as a static with the struct's name. One that is written by hand has no
/// accessors and, unless told otherwise, any number of operands and results, no regions or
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
    pub(super) name: &'static str,
    traits: u32,
    pub(in crate::ir) operands: Option<usize>,
    pub(in crate::ir) results: Option<usize>,
    pub(in crate::ir) regions: Option<usize>,
    pub(in crate::ir) successors: Option<usize>,
    pub(in crate::ir) properties: &'static [Property],
    pub(in crate::ir) operand_side: Side,
    pub(in crate::ir) result_side: Side,
    pub(in crate::ir) region_fields: &'static [RegionField],
    pub(in crate::ir) successor_fields: &'static [SuccessorField],
    pub(in crate::ir) rules: &'static [Rule],
    pub(in crate::ir) parents: &'static [&'static Self],
    pub(in crate::ir) terminator: Option<&'static Self>,
    /// A bit for each effect, if they are known.
    pub(super) effects: Option<u8>,
    pub(super) interfaces: &'static [&'static (dyn Any + Sync)],
    pub(in crate::ir) default_dialect: &'static str,
    pub(in crate::ir) syntax: CustomForm,
    pub(in crate::ir) fits_syntax: Option<fn(Op<'_, '_>) -> bool>,
    pub(in crate::ir) infer: Option<InferHook>,
    pub(in crate::ir) checks_inference: bool,
    pub(in crate::ir) verify: Option<VerifyHook>,
    pub(in crate::ir) verify_regions: Option<VerifyHook>,
    pub(in crate::ir) verify_symbol_uses: Option<SymbolUsesHook>,
    pub(in crate::ir) result_names: Option<ResultNamesHook>,
    pub(in crate::ir) argument_names: Option<ArgumentNamesHook>,
    pub(in crate::ir) fold: Option<Folder>,
    dialect: Option<fn() -> &'static DialectInfo>,
    docs: &'static str,
    missing_checks: &'static [&'static str],
}

// The compiler interprets these steps. They assign, since `..self` would copy each field, and make few calls.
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
            operand_side: Side::EMPTY,
            result_side: Side::EMPTY,
            region_fields: &[],
            successor_fields: &[],
            rules: &[],
            parents: &[],
            terminator: None,
            effects: None,
            interfaces: &[],
            default_dialect: "",
            syntax: CustomForm::None,
            fits_syntax: None,
            infer: None,
            checks_inference: false,
            verify: None,
            verify_regions: None,
            verify_symbol_uses: None,
            result_names: None,
            argument_names: None,
            fold: None,
            dialect: None,
            docs: "",
            missing_checks: &[],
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
        self.traits & wanted.bit() != 0
    }

    /// Adds traits.
    #[must_use]
    pub const fn traits(mut self, mut traits: &[Trait]) -> Self {
        while let [first, rest @ ..] = traits {
            self.traits |= first.bit();
            if matches!((first, self.effects), (Trait::Pure, None)) {
                self.effects = Some(0);
            }
            traits = rest;
        }
        self
    }

    /// Adds effects, and says that the operation has no others beyond those within its regions.
    #[must_use]
    pub const fn effects(mut self, effects: &[Effect]) -> Self {
        let bits = Effect::bits(effects);
        self.effects = Some(if let Some(known) = self.effects { known | bits } else { bits });
        self
    }

    /// Names the dialect that lists the operation, so that making one loads it.
    #[must_use]
    pub const fn in_dialect<D: Dialect>(mut self) -> Self {
        self.dialect = Some(dialect_of::<D>);
        self
    }

    /// Lists the operations that may be its parent.
    #[must_use]
    pub const fn parents(mut self, parents: &'static [&'static Self]) -> Self {
        self.parents = parents;
        self
    }

    /// Names the operation that ends each region, which has one block. A format leaves a plain one out.
    #[must_use]
    pub const fn terminator(mut self, terminator: &'static Self) -> Self {
        self.terminator = Some(terminator);
        self.traits |= Trait::SingleBlock.bit();
        self
    }

    /// Fixes the number of operands.
    #[must_use]
    pub const fn operands(mut self, count: usize) -> Self {
        self.operands = Some(count);
        self
    }

    /// Fixes the number of results.
    #[must_use]
    pub const fn results(mut self, count: usize) -> Self {
        self.results = Some(count);
        self
    }

    /// Sets the number of regions. `None` allows any.
    #[must_use]
    pub const fn regions(mut self, count: Option<usize>) -> Self {
        self.regions = count;
        self
    }

    /// Sets the number of successors. `None` allows any.
    #[must_use]
    pub const fn successors(mut self, count: Option<usize>) -> Self {
        self.successors = count;
        self
    }

    /// Sets the inherent attributes. Segment sizes come last.
    #[must_use]
    pub const fn properties(mut self, properties: &'static [Property]) -> Self {
        let mut rest = properties;
        while let [others @ .., last] = rest {
            match last.storage {
                Storage::OperandSegments => self.operand_side.segments = Some(others.len() as u8),
                Storage::ResultSegments => self.result_side.segments = Some(others.len() as u8),
                _ => break,
            }
            rest = others;
        }
        self.properties = properties;
        self
    }

    /// Names the dialect whose prefix is left out directly inside the operation's regions.
    #[must_use]
    pub const fn default_dialect(mut self, dialect: &'static str) -> Self {
        self.default_dialect = dialect;
        self
    }

    /// Sets the custom form: all that follows the name. `print` sees only verified operations.
    #[must_use]
    pub const fn syntax(mut self, parse: ParseHook, print: PrintHook) -> Self {
        self.syntax = CustomForm::HandWritten(parse, print);
        self
    }

    /// Limits the custom form to the verified operations that it can express. Others print in the generic form.
    #[must_use]
    pub const fn syntax_only_if(mut self, fits: fn(Op<'_, '_>) -> bool) -> Self {
        self.fits_syntax = Some(fits);
        self
    }

    /// Sets the verifier, which runs once the counts and the properties have been checked.
    /// An error with no place is put at the operation, after `'dialect.name' op `.
    #[must_use]
    pub const fn verifier(mut self, verify: VerifyHook) -> Self {
        self.verify = Some(verify);
        self
    }

    /// Sets a verifier that runs once the operations in the regions have been verified.
    #[must_use]
    pub const fn region_verifier(mut self, verify: VerifyHook) -> Self {
        self.verify_regions = Some(verify);
        self
    }

    /// Sets a verifier for the operation's references. It runs after every other verifier.
    #[must_use]
    pub const fn symbol_verifier(mut self, verify: SymbolUsesHook) -> Self {
        self.verify_symbol_uses = Some(verify);
        self
    }

    /// Sets the function that suggests names for the results.
    #[must_use]
    pub const fn result_names(mut self, suggest: ResultNamesHook) -> Self {
        self.result_names = Some(suggest);
        self
    }

    /// Sets the function that suggests names for the arguments of each region's entry block.
    #[must_use]
    pub const fn argument_names(mut self, suggest: ArgumentNamesHook) -> Self {
        self.argument_names = Some(suggest);
        self
    }

    /// Sets the folder.
    #[must_use]
    pub const fn fold(mut self, folder: Folder) -> Self {
        self.fold = Some(folder);
        self
    }

    #[inline]
    pub(in crate::ir) fn property_index(&self, name: &[u8]) -> Option<usize> {
        // Names of one length nearly all differ in their first byte, which saves a call of `memcmp`.
        let is_it = |own: &[u8]| own.len() == name.len() && own.first() == name.first() && own == name;
        // MLIR still reads the names that the segment sizes had in older releases.
        self.properties.iter().position(|property| is_it(property.name.as_bytes())).or_else(|| match name {
            b"operand_segment_sizes" => self.operand_side.segments.map(usize::from),
            b"result_segment_sizes" => self.result_side.segments.map(usize::from),
            _ => None,
        })
    }

    #[inline]
    pub(in crate::ir) fn side(&self, role: Role) -> &Side {
        if role == Role::Operand { &self.operand_side } else { &self.result_side }
    }

    /// Whether all of some fields are variadic, so that a rule compares them as lists.
    pub(in crate::ir) fn are_lists(&self, parts: Parts) -> bool {
        let is_list = |part: Part| self.side(part.role).fields[part.index].arity == Arity::Variadic;
        parts.iter().all(|part| part.role != Role::Property && is_list(part))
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
