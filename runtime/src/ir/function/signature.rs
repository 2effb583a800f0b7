//! `(%x: i32 {a.b}, ...) -> (f32 {a.c})`

use crate::builtin::{ArrayAttr, DictionaryAttr, FunctionType};
use crate::ir::{Argument, Op, OpParser, OpPrinter};
use crate::{Context, Handle, Result, Ty, ensure};

/// A signature as it was parsed. See the [module](super) for an example.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Signature<'c> {
    /// The arguments of the entry block. There are none if the inputs have no names.
    pub arguments: Vec<Argument<'c>>,
    /// The types of the inputs.
    pub inputs: Vec<Ty<'c>>,
    /// The types of the results.
    pub results: Vec<Ty<'c>>,
    /// Whether `...` ends the inputs.
    pub is_variadic: bool,
    /// Those of each input, and those of each result.
    attrs: [Vec<Option<DictionaryAttr<'c>>>; 2],
}

impl<'c> Signature<'c> {
    /// Parses a signature. Its inputs all have names, or none has.
    ///
    /// # Errors
    ///
    /// If the text is not one.
    pub fn parse(p: &mut OpParser<'c>) -> Result<Self> {
        Self::read(p, false)
    }

    /// [`parse`](Self::parse), where `...` may end the inputs.
    ///
    /// # Errors
    ///
    /// If the text is not a signature.
    pub fn parse_variadic(p: &mut OpParser<'c>) -> Result<Self> {
        Self::read(p, true)
    }

    fn read(p: &mut OpParser<'c>, may_be_variadic: bool) -> Result<Self> {
        let mut signature = Self::default();
        p.delimited("(", ")", |p| signature.read_input(p, may_be_variadic))?;
        if p.eat("->") {
            if p.peek("(") {
                p.delimited("(", ")", |p| {
                    signature.results.push(p.ty()?);
                    p.optional_dictionary().map(|attrs| signature.attrs[1].push(attrs))
                })?;
            } else {
                signature.results.push(p.ty()?);
            }
        }
        Ok(signature)
    }

    fn read_input(&mut self, p: &mut OpParser<'c>, may_be_variadic: bool) -> Result<()> {
        if self.is_variadic {
            return Err(p.error("variadic arguments must be in the end of the argument list"));
        }
        self.is_variadic = may_be_variadic && p.eat("...");
        match p.peek("%") {
            _ if self.is_variadic => {}
            true if self.arguments.len() < self.inputs.len() => {
                return Err(p.expected("type instead of SSA identifier"));
            }
            true => {
                let (argument, attrs) = p.argument_with_attrs()?;
                self.inputs.push(argument.ty());
                self.attrs[0].push(attrs);
                self.arguments.push(argument);
            }
            false if !self.arguments.is_empty() => return Err(p.expected("SSA identifier")),
            false => {
                self.inputs.push(p.ty()?);
                self.attrs[0].push(p.optional_dictionary()?);
                p.skip_location()?;
            }
        }
        Ok(())
    }

    /// The builtin type of the signature.
    pub fn ty(&self, context: &'c Context) -> FunctionType<'c> {
        FunctionType::get(context, &self.inputs, &self.results)
    }

    /// Gives the operation `arg_attrs` and `res_attrs`, each unless all of its dictionaries are empty.
    ///
    /// # Errors
    ///
    /// If the operation's dictionary has one of them too.
    pub fn set_attrs(&self, p: &mut OpParser<'c>) -> Result<()> {
        let context = p.context();
        for (name, all) in ["arg_attrs", "res_attrs"].into_iter().zip(&self.attrs) {
            if all.iter().flatten().any(|attrs| !attrs.is_empty()) {
                ensure!(!p.has_listed_attr(name), "attribute '{name}' occurs more than once in the attribute list");
                let all = all.iter().map(|attrs| attrs.unwrap_or_else(|| DictionaryAttr::empty(context)).erase());
                p.set_attr(name, ArrayAttr::get(context, &all.collect::<Vec<_>>()));
            }
        }
        Ok(())
    }
}

/// Prints a signature with the operation's `arg_attrs` and `res_attrs`. If its first region has a block,
/// the inputs are that block's first arguments.
pub fn print_signature<'m, 'c>(
    op: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    inputs: &[Ty<'c>],
    is_variadic: bool,
    results: &[Ty<'c>],
) {
    let attrs_at = |all: Option<ArrayAttr<'c>>, index: usize| {
        all?.elements().get(index)?.dyn_cast::<DictionaryAttr<'c>>().filter(|attrs| !attrs.is_empty())
    };
    let print_types = |p: &mut OpPrinter<'m, 'c>, types: &[Ty<'c>], attrs| {
        p.list(types.iter().enumerate(), |p, (index, &ty)| p.ty(ty).optional_dictionary(attrs_at(attrs, index)));
    };
    let (arg_attrs, res_attrs) = (op.attr_of("arg_attrs"), op.attr_of("res_attrs"));
    p.text("(");
    match op.regions().next().and_then(|body| body.entry()) {
        Some(entry) => {
            let arguments = entry.arguments().take(inputs.len()).enumerate();
            p.list(arguments, |p, (index, argument)| p.argument_with_attrs(argument, attrs_at(arg_attrs, index)));
        }
        None => print_types(p, inputs, arg_attrs),
    }
    p.text(match (is_variadic, inputs) {
        (false, _) => ")",
        (true, []) => "...)",
        (true, _) => ", ...)",
    });
    match results {
        [] => {}
        &[only] if !only.isa::<FunctionType<'c>>() && attrs_at(res_attrs, 0).is_none() => _ = p.text(" -> ").ty(only),
        results => {
            print_types(p.text(" -> ("), results, res_attrs);
            p.text(")");
        }
    }
}
