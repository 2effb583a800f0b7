//! What operations share: each function here gives the counts, syntax and verifier of a family.

pub(crate) mod cast;
pub(crate) mod modifiers;
pub(crate) mod types;

use attrium::ir::{Op, OpDefinition, OpParser, OpPrinter, Operand, Trait};
use attrium::{Result, ensure};
use modifiers::Modifiers;
use types::{Class, check_elementwise, check_operands, check_results, have_same_shape};

/// The start of every definition.
pub(crate) const fn pure(name: &'static str, operands: usize, results: usize) -> OpDefinition {
    OpDefinition::new(name).traits(&[Trait::Pure]).operands(operands).results(results)
}

/// `%a, %b modifiers {attrs} : type`, with `N` operands and a result that are all of one type.
pub(crate) const fn uniform<const N: usize, C: Class, M: Modifiers>(name: &'static str) -> OpDefinition {
    pure(name, N, 1)
        .properties(M::PROPERTIES)
        .syntax(parse_uniform::<N, M>, print_uniform::<M>)
        .syntax_only_if(has_one_type)
        .verifier(verify_uniform::<C>)
}

/// Parses `N` operands that are separated by commas.
#[inline]
pub(crate) fn parse_operands<const N: usize>(p: &mut OpParser<'_>) -> Result<[Operand; N]> {
    let mut operands = [p.operand()?; N];
    for operand in &mut operands[1..] {
        p.expect(",")?;
        *operand = p.operand()?;
    }
    Ok(operands)
}

/// Parses `%a, %b modifiers {attrs} : type`, and gives the operands that type.
#[inline]
pub(crate) fn parse_typed<'c, const N: usize, M: Modifiers>(p: &mut OpParser<'c>) -> Result<attrium::Ty<'c>> {
    let operands = parse_operands::<N>(p)?;
    M::parse(p)?;
    p.attr_dict()?;
    let ty = p.colon_type()?;
    operands.into_iter().try_for_each(|operand| p.add_operand(operand, ty))?;
    Ok(ty)
}

/// Prints ` %a, %b modifiers {attrs} : `.
#[inline]
pub(crate) fn print_head<'p, 'm, 'c, M: Modifiers>(
    op: Op<'m, 'c>,
    p: &'p mut OpPrinter<'m, 'c>,
) -> &'p mut OpPrinter<'m, 'c> {
    M::print(op, p.text(" ").operands(op.operands()));
    p.attr_dict(op, M::KEYS).text(" : ")
}

fn parse_uniform<const N: usize, M: Modifiers>(p: &mut OpParser<'_>) -> Result<()> {
    let ty = parse_typed::<N, M>(p)?;
    p.add_result(ty);
    Ok(())
}

pub(crate) fn print_uniform<'m, 'c, M: Modifiers>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_head::<M>(op, p).ty(op.operand(0).ty());
}

/// Whether the operands have the type of the first result. A dynamic size may stand for a static
/// one, but the custom form has no way to say so.
pub(crate) fn has_one_type(op: Op<'_, '_>) -> bool {
    let ty = op.result(0).ty();
    op.operands().all(|operand| operand.ty() == ty)
}

fn verify_uniform<C: Class>(op: Op<'_, '_>) -> Result<()> {
    let ty = op.result(0).ty();
    if has_one_type(op) && C::admits(ty) {
        return Ok(());
    }
    check_operands::<C>(op)?;
    check_results::<C>(op)?;
    let is_alike =
        |other: attrium::Ty<'_>| other.element_or_self() == ty.element_or_self() && have_same_shape(other, ty);
    ensure!(op.operands().all(|operand| is_alike(operand.ty())), "requires the same type for all operands and results");
    ensure!(
        types::encoding(ty).is_none()
            || op.operands().all(|operand| types::encoding(operand.ty()) == types::encoding(ty)),
        "requires the same encoding for all operands and results"
    );
    check_elementwise(op)?;
    let inferred = op.operand(0).ty();
    ensure!(inferred == ty, "inferred type(s) '{inferred}' are incompatible with return type(s) of operation '{ty}'");
    Ok(())
}
