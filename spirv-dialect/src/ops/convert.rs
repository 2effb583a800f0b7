//! `spirv.UConvert`.

use attrium::ir::{Op, OpDefinition, OpParser, OpPrinter, Trait};
use attrium::prelude::*;
use attrium::{Result, ensure};

use crate::types::{check_integers, is_opaque};

/// `spirv.UConvert %a : i8 to i32`: an unsigned integer at another width.
pub static U_CONVERT: OpDefinition = OpDefinition::new("spirv.UConvert")
    .traits(&[Trait::Pure])
    .operands(1)
    .results(1)
    .syntax(parse, print)
    .verifier(verify);

fn parse(p: &mut OpParser<'_>) -> Result<()> {
    let operand = p.operand()?;
    p.attr_dict()?;
    let from = p.colon_type()?;
    p.expect("to")?;
    let to = p.ty()?;
    p.add_result(to);
    p.add_operand(operand, from)
}

fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operand(op.operand(0)).attr_dict(op, &[]);
    p.text(" : ").ty(op.operand(0).ty()).text(" to ").ty(op.result(0).ty());
}

fn verify(op: Op<'_, '_>) -> Result<()> {
    let types @ [from, to] = [op.operand(0).ty(), op.result(0).ty()];
    if types.iter().all(|&ty| is_opaque(ty, "coopmatrix<")) {
        return Ok(());
    }
    check_integers("operand", 0, op.operand(0))?;
    check_integers("result", 0, op.result(0))?;
    let [from_shape, to_shape] = types.map(|ty| ty.dyn_cast().map(VectorType::shape));
    ensure!(from_shape == to_shape, "requires the same shape for all operands and results");
    ensure!(
        from.element_or_self().bit_width() != to.element_or_self().bit_width(),
        "expected the different bit widths for operand type and result type, but provided '{from}' and '{to}'"
    );
    Ok(())
}
