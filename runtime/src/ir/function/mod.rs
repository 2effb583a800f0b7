//! The syntax and the checks that function-like operations share.
//!
//! Such an operation has one region, and the properties `sym_name`, `function_type`, `arg_attrs` and `res_attrs`.
//! [`parse`], [`print`](print()) and [`verify`] are all of `func.func`. An operation that writes more around its
//! signature uses their parts.
//!
//! ```
//! use attrium::ir::{Module, RegionId, function};
//! use attrium::prelude::*;
//!
//! attrium::dialect! { pub Demo = "demo" { ops: [Task] } }
//!
//! #[derive(Op)]
//! #[op(mnemonic = "task", traits(Isolated, Symbol))]
//! #[op(parse = function::parse, print = function::print, verify = function::verify)]
//! pub struct Task<'c> {
//!     sym_name: &'c str,
//!     function_type: FunctionType<'c>,
//!     sym_visibility: Option<&'c str>,
//!     arg_attrs: Option<Vec<DictionaryAttr<'c>>>,
//!     res_attrs: Option<Vec<DictionaryAttr<'c>>>,
//!     #[op(region)]
//!     body: RegionId,
//! }
//!
//! # fn main() -> attrium::Result<()> {
//! let ctx = Context::new();
//! ctx.load::<Demo>();
//! let text = "demo.task private @f(i32 {demo.in}) -> f32";
//! assert!(Module::parse(&ctx, text)?.to_string().contains(text));
//! # Ok(())
//! # }
//! ```

mod signature;

pub use signature::{Signature, print_signature};

use super::{Argument, Op, OpParser, OpPrinter, Value};
use crate::asm::brief;
use crate::builtin::{ArrayAttr, DictionaryAttr, FunctionType, StringAttr, TypeAttr};
use crate::{Error, Handle, Result, Ty, bail, ensure};

/// The properties that the name and the signature give, and which are left out of the dictionary.
pub const WRITTEN: [&str; 5] = ["sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"];

/// The operation's `function_type`, if that is a builtin one.
pub fn type_of<'c>(function: Op<'_, 'c>) -> Option<FunctionType<'c>> {
    function.attr_of::<TypeAttr<'c>>("function_type")?.value().dyn_cast()
}

/// Parses `private @name(%x: i32 {a.b}) -> f32 attributes {...} { ... }`, or a declaration with no body.
///
/// # Errors
///
/// If the text is not that.
pub fn parse(p: &mut OpParser<'_>) -> Result<()> {
    let context = p.context();
    parse_visibility(p);
    let name = StringAttr::get(context, p.symbol()?);
    p.set_attr("sym_name", name);
    let signature = Signature::parse(p)?;
    p.set_attr("function_type", TypeAttr::get(context, signature.ty(context)));

    let start = p.position();
    p.attr_dict_with_keyword()?;
    if let Some(name) = ["sym_visibility", "sym_name", "function_type"].into_iter().find(|name| p.has_listed_attr(name))
    {
        let message = format_args!(
            "'{name}' is an inferred attribute and should not be specified in the explicit attribute dictionary"
        );
        return Err(Error::new(message).at(p.span_from(start)));
    }
    signature.set_attrs(p)?;
    parse_body(p, &signature.arguments)
}

/// Parses `public`, `private` or `nested` into `sym_visibility`, if one comes next.
pub fn parse_visibility(p: &mut OpParser<'_>) {
    if let Some(visibility) = ["public", "private", "nested"].into_iter().find(|keyword| p.eat(keyword)) {
        let visibility = StringAttr::get(p.context(), visibility);
        p.set_attr("sym_visibility", visibility);
    }
}

/// Gives the operation its body, which has no blocks unless one comes next.
///
/// # Errors
///
/// If the body is malformed, or is written and empty.
pub fn parse_body<'c>(p: &mut OpParser<'c>, arguments: &[Argument<'c>]) -> Result<()> {
    if !p.at_brace() {
        p.add_empty_region();
        return Ok(());
    }
    let mut inside = p.lexer;
    inside.advance(1);
    if arguments.is_empty() && inside.byte() == b'}' {
        return Err(p.error("expected non-empty function body"));
    }
    p.region(arguments)
}

/// Prints what [`parse`] reads.
pub fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let (Some(name), Some(ty)) = (op.symbol_name(), type_of(op)) else { return };
    if let Some(visibility) = op.attr_of::<StringAttr<'c>>("sym_visibility") {
        p.text(" ").bytes(visibility.value());
    }
    print_signature(op, p.text(" ").symbol(name.value()), ty.inputs(), false, ty.results());
    p.attr_dict_with_keyword(op, &WRITTEN);
    if op.region(0).entry().is_some() {
        p.text(" ").region_after_arguments(op.region(0));
    }
}

/// Checks the attributes and the entry block against the signature, and that a declaration is not public.
///
/// # Errors
///
/// The first fault.
pub fn verify(op: Op<'_, '_>) -> Result<()> {
    let Some(ty) = type_of(op) else { bail!("requires attribute 'function_type'") };
    verify_attrs(op, ty.inputs().len(), ty.results().len())?;
    let is_public = op.attr_of::<StringAttr<'_>>("sym_visibility").is_none_or(|given| given.value() == "public");
    ensure!(op.region(0).entry().is_some() || !is_public, "symbol declaration cannot have public visibility");
    verify_entry(op, ty.inputs())
}

/// Checks that the entry block, if there is one, has arguments of these types.
///
/// # Errors
///
/// If it has others.
pub fn verify_entry<'c>(op: Op<'_, 'c>, inputs: &[Ty<'c>]) -> Result<()> {
    let Some(entry) = op.region(0).entry() else { return Ok(()) };
    ensure!(
        entry.arguments().len() == inputs.len(),
        "entry block must have {} arguments to match function signature",
        inputs.len()
    );
    match mismatch(entry.arguments(), inputs) {
        Some((index, found, wanted)) => bail!(
            "type of entry block argument #{index}('{found}') must match the type of the corresponding argument in function signature('{wanted}')"
        ),
        None => Ok(()),
    }
}

/// Checks that `arg_attrs` and `res_attrs` have a dictionary of dialect attributes for each argument and result.
///
/// # Errors
///
/// If they do not.
pub fn verify_attrs(op: Op<'_, '_>, inputs: usize, results: usize) -> Result<()> {
    for (name, noun, count) in [("arg_attrs", "argument", inputs), ("res_attrs", "result", results)] {
        let Some(all) = op.attr_of::<ArrayAttr<'_>>(name) else { continue };
        ensure!(
            all.len() == count,
            "expects {noun} attribute array to have the same number of elements as the number of function {noun}s, got {}, but expected {count}",
            all.len()
        );
        let mut entries = all.iter().filter_map(Handle::dyn_cast::<DictionaryAttr<'_>>).flatten();
        ensure!(entries.all(|entry| entry.name.value().contains(&b'.')), "{noun}s may only have dialect attributes");
    }
    Ok(())
}

/// The first value that has another type than the one beside it: its index, its type and the other.
pub(super) fn mismatch<'m, 'c: 'm>(
    values: impl Iterator<Item = Value<'m, 'c>>,
    types: &[Ty<'c>],
) -> Option<(usize, String, String)> {
    let (index, (value, ty)) = values.zip(types).enumerate().find(|(_, (value, ty))| value.ty() != **ty)?;
    Some((index, brief(value.ty().node()), brief(ty.node())))
}
