//! The terminators that branch or return.

use attrium::builtin::DenseIntElementsAttr;
use attrium::ir::{Block, BlockId, Op, OpParser, OpPrinter, Operand, ValueRange};
use attrium::num::Int;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{IndirectBrOp, LlvmFuncOp, ReturnOp, SwitchOp};

/// Successors, with the operands of each and their types.
#[derive(Default)]
pub(super) struct Targets<'c> {
    pub(super) blocks: Vec<BlockId>,
    pub(super) operands: Vec<Vec<Operand>>,
    pub(super) types: Vec<Vec<Ty<'c>>>,
}

impl<'c> Targets<'c> {
    /// Adds `^block` or `^block(%a, %b : i32, f32)`.
    pub(super) fn parse_next(&mut self, p: &mut OpParser<'c>) -> Result<()> {
        let (block, operands, types) = p.label_with_operands()?;
        self.blocks.push(block);
        self.operands.push(operands);
        self.types.push(types);
        Ok(())
    }
}

type Cases<'c> = (Option<DenseIntElementsAttr<'c>>, Vec<BlockId>, Vec<Vec<Operand>>, Vec<Vec<Ty<'c>>>);

/// `[0: ^a, 1: ^b(%x : i32)]`
pub(super) fn parse_switch_op_cases<'c>(p: &mut OpParser<'c>, ty: Ty<'c>) -> Result<Cases<'c>> {
    let Some(width) = ty.dyn_cast().map(IntegerType::width) else { bail!("cannot switch on '{ty}'") };
    let mut targets = Targets::default();
    let values = p.delimited("[", "]", |p| {
        let value = p.integer_of_width(width)?;
        p.expect(":")?;
        targets.parse_next(p).map(|()| value)
    })?;
    let ctx = p.context();
    let dense = || {
        let vector = VectorType::get_checked(ctx, &[values.len() as i64], ty, &[])?;
        DenseElementsAttr::from_slice(ctx, vector, &values)?.cast()
    };
    Ok(((!values.is_empty()).then(dense).transpose()?, targets.blocks, targets.operands, targets.types))
}

pub(super) fn print_switch_op_cases<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    _: Ty<'c>,
    values: Option<DenseIntElementsAttr<'c>>,
    blocks: Vec<Block<'m, 'c>>,
    operands: Vec<ValueRange<'m, 'c>>,
    _: Vec<ValueRange<'m, 'c>>,
) {
    let values = values.and_then(|values| values.values::<Int>()).into_iter().flatten();
    p.text("[");
    for (index, ((value, block), operands)) in values.zip(blocks).zip(operands).enumerate() {
        p.text(if index > 0 { "," } else { "" }).newline().text("  ").big_integer(&value);
        p.text(": ").successor_with(block, operands);
    }
    p.newline().text("]");
}

/// The custom form makes a vector of the cases, and MLIR holds each in 64 bits.
pub(super) fn fits_switch_op(op: SwitchOp<'_, '_>) -> bool {
    op.case_values().is_none_or(|cases| {
        let is_narrow = |value: Int| value.to_i64().is_some();
        super::compatible::lanes(cases.ty().into()).is_some_and(|(_, is_scalable)| !is_scalable)
            && cases.values().is_some_and(|values| values.take(op.successors().len()).all(is_narrow))
    })
}

pub(super) fn verify_switch_op(op: SwitchOp<'_, '_>) -> Result<()> {
    let (cases, blocks) = (op.case_values(), op.case_destinations());
    let count = cases.map_or(Some(0), |cases| ShapedType::num_elements(cases.ty()));
    ensure!(
        count == Some(blocks.len() as u64),
        "needs one case value for each of its {} case destinations",
        blocks.len()
    );
    let ty = op.value().ty();
    ensure!(cases.is_none_or(|cases| cases.element_type() == ty), "needs case values of type '{ty}'");
    verify_targets(&blocks, &op.case_operands())
}

fn verify_targets<'m, 'c>(blocks: &[Block<'m, 'c>], operands: &[ValueRange<'m, 'c>]) -> Result<()> {
    ensure!(
        blocks.len() == operands.len(),
        "has {} lists of operands for {} destinations",
        operands.len(),
        blocks.len()
    );
    for (index, (block, operands)) in blocks.iter().zip(operands).enumerate() {
        let fits = operands.types().eq(block.arguments().map(|argument| argument.ty()));
        ensure!(fits, "passes operands to destination #{index} that do not match that block's arguments");
    }
    Ok(())
}

type Destinations<'c> = (Vec<BlockId>, Vec<Vec<Operand>>, Vec<Vec<Ty<'c>>>);

/// `[^a, ^b(%x : i32)]`
pub(super) fn parse_indirect_br_op_sucessors<'c>(p: &mut OpParser<'c>, _: Ty<'c>) -> Result<Destinations<'c>> {
    let mut targets = Targets::default();
    p.delimited("[", "]", |p| targets.parse_next(p))?;
    Ok((targets.blocks, targets.operands, targets.types))
}

pub(super) fn print_indirect_br_op_sucessors<'m, 'c>(
    op: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    _: Ty<'c>,
    blocks: Vec<Block<'m, 'c>>,
    operands: Vec<ValueRange<'m, 'c>>,
    _: Vec<ValueRange<'m, 'c>>,
) {
    p.text("[");
    for (index, (block, operands)) in blocks.into_iter().zip(operands).enumerate() {
        p.text(if index > 0 { "," } else { "" }).newline().successor_with(block, operands);
    }
    if op.successors().len() > 0 {
        p.newline();
    }
    p.text("]");
}

pub(super) fn verify_indirectbr_op(op: IndirectBrOp<'_, '_>) -> Result<()> {
    verify_targets(&op.successors(), &op.succ_operands())
}

pub(super) fn verify_weighted_branch_op_interface(op: Op<'_, '_>) -> Result<()> {
    let weights = op.attr_of::<DenseI32ArrayAttr<'_>>("branch_weights").map_or(&[][..], DenseI32ArrayAttr::as_slice);
    let count = op.successors().len();
    ensure!(weights.is_empty() || weights.len() == count, "has {} weights for {count} successors", weights.len());
    Ok(())
}

/// The nearest function around an operation.
pub(super) fn enclosing_function<'m, 'c>(op: Op<'m, 'c>) -> Option<LlvmFuncOp<'m, 'c>> {
    std::iter::successors(op.parent(), |op| op.parent()).find_map(|op| op.dyn_cast())
}

pub(super) fn verify_return_op(op: ReturnOp<'_, '_>) -> Result<()> {
    let Some(function) = enclosing_function(*op) else { return Ok(()) };
    match (op.arg().map(|value| value.ty()), function.function_type().result()) {
        (given, wanted) if given == wanted => Ok(()),
        (_, Some(wanted)) => bail!("must return one value of type '{wanted}', as its function says"),
        (_, None) => bail!("cannot return a value from a function that returns void"),
    }
}
