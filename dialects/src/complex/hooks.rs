//! Constants and casts.

use attrium::ir::ResultNames;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{BitcastOp, ConstantOp};

pub(super) fn name_results_constant_op(_: ConstantOp<'_, '_>, names: &mut ResultNames<'_>) {
    names.result(0).text("cst");
}

pub(super) fn verify_constant_op(op: ConstantOp<'_, '_>) -> Result<()> {
    let ty = op.complex().ty().cast::<ComplexType<'_>>()?.element_type();
    let is_part = |part: Attr<'_>| part.isa::<FloatAttr<'_>>() || part.isa::<IntegerAttr<'_>>();
    let has_parts = op.value().len() == 2 && op.value().iter().all(|part| is_part(part) && part.ty() == Some(ty));
    ensure!(has_parts, "needs a real and an imaginary part of type '{ty}'");
    Ok(())
}

pub(super) fn verify_bitcast_op(op: BitcastOp<'_, '_>) -> Result<()> {
    let (from, to) = (op.operand().ty(), op.result().ty());
    if from == to {
        return Ok(());
    }
    let (complex, scalar) = match (from.dyn_cast::<ComplexType<'_>>(), to.dyn_cast::<ComplexType<'_>>()) {
        (Some(complex), None) => (complex, to),
        (None, Some(complex)) => (complex, from),
        _ => bail!("must cast either from or to a complex type"),
    };
    ensure!(
        scalar.isa::<IntegerType<'_>>() || scalar.isa::<FloatType<'_>>(),
        "needs an integer or a float beside the complex type, not '{scalar}'"
    );
    let width = complex.element_type().bit_width().map(|part| part * 2);
    ensure!(width == scalar.bit_width(), "cannot cast between '{from}' and '{to}', whose widths differ");
    Ok(())
}
