//! The cases of `cf.switch`.

use attrium::builtin::DenseIntElementsAttr;
use attrium::ir::{Block, BlockId, Op, OpParser, OpPrinter, Operand, ValueRange};
use attrium::num::Int;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::SwitchOp;

/// The default's block, operands and types; the values of the cases; and their blocks, operands and types.
type Cases<'c> = (
    BlockId,
    Vec<Operand>,
    Vec<Ty<'c>>,
    Option<DenseIntElementsAttr<'c>>,
    Vec<BlockId>,
    Vec<Vec<Operand>>,
    Vec<Vec<Ty<'c>>>,
);

pub(super) fn parse_switch_op_cases<'c>(p: &mut OpParser<'c>, flag_type: Ty<'c>) -> Result<Cases<'c>> {
    let width = flag_type.cast::<IntegerType<'c>>()?.width();
    p.expect("default")?;
    p.expect(":")?;
    let (default, default_operands, default_types) = p.label_with_operands()?;
    let (mut values, mut targets) = (Vec::new(), (Vec::new(), Vec::new(), Vec::new()));
    while p.eat(",") {
        values.push(p.integer_of_width(width)?);
        p.expect(":")?;
        targets.extend([p.label_with_operands()?]);
    }
    let mut case_values = None;
    if !values.is_empty() {
        let ty = VectorType::get(p.context(), &[values.len() as i64], flag_type);
        case_values = Some(DenseElementsAttr::from_slice(p.context(), ty, &values)?.cast()?);
    }
    Ok((default, default_operands, default_types, case_values, targets.0, targets.1, targets.2))
}

#[expect(clippy::too_many_arguments, reason = "the format decides")]
pub(super) fn print_switch_op_cases<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    _: Ty<'c>,
    default: Block<'m, 'c>,
    default_operands: ValueRange<'m, 'c>,
    _: ValueRange<'m, 'c>,
    values: Option<DenseIntElementsAttr<'c>>,
    blocks: Vec<Block<'m, 'c>>,
    operands: Vec<ValueRange<'m, 'c>>,
    _: Vec<ValueRange<'m, 'c>>,
) {
    p.text("  default: ").successor_with(default, default_operands);
    let Some(values) = values else { return };
    for ((value, block), operands) in values.ints().zip(blocks).zip(operands) {
        p.text(",")
            .newline()
            .text("  ")
            .value(&number(&value).unwrap_or_default())
            .text(": ")
            .successor_with(block, operands);
    }
    p.newline();
}

/// MLIR prints a case without its sign, but reads only what an `i64` holds.
fn number(case: &Int) -> Option<i64> {
    case.to_u64().and_then(|unsigned| unsigned.try_into().ok()).or_else(|| case.to_i64())
}

/// The text has no type for the values, and at most 64 bits of each.
pub(super) fn fits_switch_op(op: SwitchOp<'_, '_>) -> bool {
    op.case_values().is_none_or(|values| {
        let is_list = values
            .erase()
            .ty()
            .and_then(Handle::dyn_cast)
            .is_some_and(|ty: VectorType<'_>| ty.shape().len() == 1 && !ty.is_scalable());
        is_list && values.ints().all(|value| number(&value).is_some())
    })
}

pub(super) fn verify_switch_op(op: SwitchOp<'_, '_>) -> Result<()> {
    let (count, blocks) = (op.case_values().map_or(0, |values| values.ints().len()), op.successors().len() - 1);
    ensure!(count == blocks, "has {count} case values for {blocks} case destinations");
    if let Some(values) = op.case_values() {
        let (flag, case) = (op.flag().ty(), values.element_type());
        ensure!(flag == case, "has a flag of type '{flag}', but case values of type '{case}'");
    }
    Ok(())
}
