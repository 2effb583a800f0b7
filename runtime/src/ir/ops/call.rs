//! `func.call` and `func.return`.

use super::function::{FUNC, signature};
use super::{ARG_ATTRS, NO_INLINE, RES_ATTRS};
use crate::asm::brief;
use crate::builtin::{FlatSymbolRefAttr, FunctionType};
use crate::error::excerpt;
use crate::ir::{Op, OpDefinition, OpParser, OpPrinter, Property, Symbols, Trait, Value};
use crate::{Error, Handle, Result, Ty, bail, ensure};

/// `call @f(%x) : (i32) -> f32`: a direct call of a function in the nearest symbol table.
pub static CALL: OpDefinition = OpDefinition::new("func.call")
    .properties(&[
        Property::required("callee").of("flat symbol reference attribute", |attr| attr.isa::<FlatSymbolRefAttr<'_>>()),
        ARG_ATTRS,
        RES_ATTRS,
        NO_INLINE,
    ])
    .syntax(parse_call, print_call)
    .symbol_verifier(verify_call);

fn parse_call(p: &mut OpParser<'_>) -> Result<()> {
    let callee: FlatSymbolRefAttr<'_> = p.value()?;
    p.set_attr("callee", callee);
    p.expect("(")?;
    let operands = p.operands()?;
    p.expect(")")?;
    p.attr_dict()?;
    p.expect(":")?;
    let ty: FunctionType<'_> = p.value()?;
    p.add_results(ty.results());
    p.add_operands(&operands, ty.inputs())
}

fn print_call<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").list(op.attr("callee"), OpPrinter::attr).text("(").operands(op.operands()).text(")");
    p.attr_dict(op, &["callee"]).text(" : ").functional_type(op);
}

fn verify_call<'m, 'c>(op: Op<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    let Some(callee) = op.attr_of::<FlatSymbolRefAttr<'c>>("callee") else { bail!("requires attribute 'callee'") };
    let Some(ty) = symbols.resolve(op, *callee).filter(|function| function.is(&FUNC)).and_then(signature) else {
        bail!("'{}' does not reference a valid function", excerpt(callee.root().value()));
    };
    ensure!(op.operands().len() == ty.inputs().len(), "incorrect number of operands for callee");
    if let Some((index, found, wanted)) = mismatch(op.operands(), ty.inputs()) {
        bail!(
            "operand type mismatch: expected operand type '{wanted}', but provided '{found}' for operand number {index}"
        );
    }
    ensure!(op.results().len() == ty.results().len(), "incorrect number of results for callee");
    if let Some((index, found, wanted)) = mismatch(op.results(), ty.results()) {
        bail!("result type mismatch at index {index}: the callee returns '{wanted}', not '{found}'");
    }
    Ok(())
}

/// `return %x : i32`: the end of a function.
pub static RETURN: OpDefinition = OpDefinition::new("func.return")
    .traits(&[Trait::Pure, Trait::Terminator])
    .results(0)
    .syntax(parse_return, print_return)
    .verifier(verify_return);

fn parse_return(p: &mut OpParser<'_>) -> Result<()> {
    p.attr_dict()?;
    parse_typed_operands(p)
}

fn print_return<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_typed_operands(op, p.attr_dict(op, &[]));
}

fn verify_return(op: Op<'_, '_>) -> Result<()> {
    let function = op.parent().filter(|parent| parent.is(&FUNC));
    let Some(ty) = function.and_then(signature) else { bail!("expects parent op 'func.func'") };
    let name = || function.and_then(Op::symbol_name).map(|name| excerpt(name.value())).unwrap_or_default();
    let (found, wanted) = (op.operands().len(), ty.results().len());
    ensure!(found == wanted, "has {found} operands, but enclosing function (@{}) returns {wanted}", name());
    match mismatch(op.operands(), ty.results()) {
        Some((index, found, wanted)) => Err(op.blame(Error::new(format_args!(
            "type of return operand {index} ('{found}') doesn't match function result type ('{wanted}') in function @{}",
            name()
        )))),
        None => Ok(()),
    }
}

/// The first value that has another type than the one beside it: its index, its type and the other.
pub(super) fn mismatch<'m, 'c: 'm>(
    values: impl Iterator<Item = Value<'m, 'c>>,
    types: &[Ty<'c>],
) -> Option<(usize, String, String)> {
    let (index, (value, ty)) = values.zip(types).enumerate().find(|(_, (value, ty))| value.ty() != **ty)?;
    Some((index, brief(value.ty().node()), brief(ty.node())))
}

/// Parses `%a, %b : i32, f32`, or nothing.
pub(super) fn parse_typed_operands(p: &mut OpParser<'_>) -> Result<()> {
    let operands = p.operands()?;
    if operands.is_empty() {
        return Ok(());
    }
    p.expect(":")?;
    let types = p.types()?;
    p.add_operands(&operands, &types)
}

pub(super) fn print_typed_operands<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    if op.operands().len() > 0 {
        p.text(" ").operands(op.operands()).text(" : ").types_of(op.operands());
    }
}
