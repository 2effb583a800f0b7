//! Branches, and the regions that give them structure.

use attrium::builtin::DenseIntElementsAttr;
use attrium::ir::{Block, BlockId, Op, OpParser, OpPrinter, Operand, Region, RegionForm, ValueRange};
use attrium::prelude::*;
use attrium::{Flag, Result, bail, ensure};

use super::text::{has_no_discardable_attrs, parse_i32, print_numbers};
use super::{
    BranchConditionalOp, LoopControlAttr, LoopOp, SelectionControlAttr, SelectionOp, SwitchOp, UnreachableOp, ops,
};

/// `%condition [1, 9], ^yes(%a : i32), ^no`
pub(super) fn parse_branch_conditional_op(p: &mut OpParser<'_>) -> Result<()> {
    let (ctx, condition) = (p.context(), p.operand()?);
    p.add_operand(condition, ctx.i1_type())?;
    if p.peek("[") {
        let weights = p.delimited("[", "]", |p| parse_i32(p).map(Attr::from))?;
        p.set_attr("branch_weights", ArrayAttr::get(ctx, &weights));
    }
    let mut sizes = [1, 0, 0];
    for size in &mut sizes[1..] {
        p.expect(",")?;
        let (block, operands, types) = p.label_with_operands()?;
        p.add_successor(block);
        p.add_operands(&operands, &types)?;
        *size = operands.len();
    }
    p.set_operand_segments(sizes);
    Ok(())
}

pub(super) fn print_branch_conditional_op<'m, 'c>(op: BranchConditionalOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operand(op.condition());
    if let Some(weights) = op.branch_weights() {
        print_numbers(p.text(" ["), weights);
        p.text("]");
    }
    p.text(", ").successor_with(op.true_target(), op.true_target_operands());
    p.text(", ").successor_with(op.false_target(), op.false_target_operands());
}

pub(super) fn verify_branch_conditional_op(op: BranchConditionalOp<'_, '_>) -> Result<()> {
    let Some(weights) = op.branch_weights() else { return Ok(()) };
    ensure!(weights.len() == 2, "needs two branch weights, or none");
    ensure!(
        weights.iter().any(|it| it.dyn_cast().and_then(IntegerAttr::to_u64) != Some(0)),
        "needs a branch weight that is not zero"
    );
    Ok(())
}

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

/// `default: ^a, 1: ^b(%x : i32)`
pub(super) fn parse_switch_op_cases<'c>(p: &mut OpParser<'c>, selector_type: Ty<'c>) -> Result<Cases<'c>> {
    let width = selector_type.cast::<IntegerType<'c>>()?.width();
    ensure!(width <= 64, "cannot switch on '{selector_type}', which is wider than 64 bits");
    p.expect("default")?;
    p.expect(":")?;
    let (default, default_operands, default_types) = p.label_with_operands()?;
    let (mut values, mut targets) = (Vec::new(), (Vec::new(), Vec::new(), Vec::new()));
    while p.eat(",") {
        values.push(p.integer_of_width(width)?);
        p.expect(":")?;
        targets.extend([p.label_with_operands()?]);
    }
    let mut literals = None;
    if !values.is_empty() {
        let ty = VectorType::get(p.context(), &[values.len() as i64], selector_type);
        literals = Some(DenseElementsAttr::from_slice(p.context(), ty, &values)?.cast()?);
    }
    Ok((default, default_operands, default_types, literals, targets.0, targets.1, targets.2))
}

#[expect(clippy::too_many_arguments, reason = "the format decides")]
pub(super) fn print_switch_op_cases<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    _: Ty<'c>,
    default: Block<'m, 'c>,
    default_operands: ValueRange<'m, 'c>,
    _: ValueRange<'m, 'c>,
    literals: Option<DenseIntElementsAttr<'c>>,
    blocks: Vec<Block<'m, 'c>>,
    operands: Vec<ValueRange<'m, 'c>>,
    _: Vec<ValueRange<'m, 'c>>,
) {
    p.text("  default: ").successor_with(default, default_operands);
    let Some(literals) = literals else { return };
    for ((literal, block), operands) in literals.ints().zip(blocks).zip(operands) {
        p.text(",").newline().text("  ").value(&literal.low_u64()).text(": ").successor_with(block, operands);
    }
    p.newline();
}

/// The text has no type for the literals.
pub(super) fn fits_switch_op(op: SwitchOp<'_, '_>) -> bool {
    let is_list = |ty: VectorType<'_>| ty.shape().len() == 1 && !ty.is_scalable();
    op.literals().is_none_or(|literals| literals.erase().ty().and_then(Handle::dyn_cast).is_some_and(is_list))
}

pub(super) fn verify_switch_op(op: SwitchOp<'_, '_>) -> Result<()> {
    let (count, targets) = (op.literals().map_or(0, |literals| literals.ints().len()), op.successors().len() - 1);
    ensure!(count == targets, "has {count} literals for {targets} targets");
    if let Some(literals) = op.literals() {
        let (selector, literal) = (op.selector().ty(), literals.element_type());
        ensure!(selector == literal, "has a selector of type '{selector}', but literals of type '{literal}'");
    }
    Ok(())
}

pub(super) fn verify_unreachable_op(op: UnreachableOp<'_, '_>) -> Result<()> {
    ensure!(!op.block().is_some_and(Block::is_entry), "cannot end an entry block, which is always reached");
    Ok(())
}

/// Parses `control(Unroll)`, if it comes next.
fn parse_control<F: Flag>(p: &mut OpParser<'_>) -> Result<Flags<F>> {
    if !p.eat("control") {
        return Ok(Flags::EMPTY);
    }
    p.expect("(")?;
    let control =
        p.peek_keyword().and_then(F::from_keyword).ok_or_else(|| p.expected("a control of this operation"))?;
    p.keyword()?;
    p.expect(")").map(|()| control.into())
}

/// Parses `-> i32, f32 { ... }`.
fn parse_structured(p: &mut OpParser<'_>) -> Result<()> {
    if p.eat("->") {
        let types = p.types()?;
        p.add_results(&types);
    }
    p.region(&[])
}

fn print_structured<'m, 'c, F: Flag>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, control: Flags<F>) {
    if let Some(control) = control.iter().next() {
        p.text(" control(").text(control.keyword()).text(")");
    }
    if !op.result_range().is_empty() {
        p.text(" -> ").types_of(op.results());
    }
    p.text(" ").region_in(op.region(0), RegionForm::WITHOUT_ARGUMENTS);
}

/// The custom form has room for one control, and none for arguments of the entry block.
fn fits_structured<F: Flag>(op: Op<'_, '_>, control: Flags<F>) -> bool {
    has_no_discardable_attrs(op)
        && control.bits().count_ones() <= 1
        && op.region(0).entry().is_none_or(|entry| entry.arguments().len() == 0)
}

pub(super) fn parse_mlir_selection_op(p: &mut OpParser<'_>) -> Result<()> {
    let control = SelectionControlAttr::get(p.context(), parse_control(p)?);
    p.set_attr("selection_control", control);
    parse_structured(p)
}

pub(super) fn print_mlir_selection_op<'m, 'c>(op: SelectionOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_structured(*op, p, op.selection_control());
}

pub(super) fn fits_mlir_selection_op(op: SelectionOp<'_, '_>) -> bool {
    fits_structured(*op, op.selection_control())
}

pub(super) fn parse_mlir_loop_op(p: &mut OpParser<'_>) -> Result<()> {
    let control = LoopControlAttr::get(p.context(), parse_control(p)?);
    p.set_attr("loop_control", control);
    parse_structured(p)
}

pub(super) fn print_mlir_loop_op<'m, 'c>(op: LoopOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_structured(*op, p, op.loop_control());
}

pub(super) fn fits_mlir_loop_op(op: LoopOp<'_, '_>) -> bool {
    fits_structured(*op, op.loop_control())
}

/// Checks that the last block is a lone merge, and that no other ends in one.
fn verify_merge(body: Region<'_, '_>) -> Result<()> {
    let mut blocks = body.blocks();
    let is_merge = |op: Option<Op<'_, '_>>| op.is_some_and(|op| op.is(&ops::Merge));
    ensure!(
        blocks.next_back().is_none_or(|last| is_merge(last.first())),
        "must end in a block with only a 'spirv.mlir.merge'"
    );
    ensure!(!blocks.any(|block| is_merge(block.last())), "can have a 'spirv.mlir.merge' only in its last block");
    Ok(())
}

pub(super) fn verify_regions_mlir_selection_op(op: SelectionOp<'_, '_>) -> Result<()> {
    verify_merge(op.body())?;
    ensure!(op.body().blocks().len() != 1, "needs a header block before its merge block");
    Ok(())
}

/// The blocks are the entry, the header, any others, the one that continues, and the merge.
pub(super) fn verify_regions_mlir_loop_op(op: LoopOp<'_, '_>) -> Result<()> {
    verify_merge(op.body())?;
    let mut blocks = op.body().blocks();
    let Some(entry) = blocks.next() else { return Ok(()) };
    let (Some(header), Some(latch)) = (blocks.next(), blocks.nth_back(1)) else {
        bail!("needs an entry block, a header, a continue block and a merge block");
    };
    let goes_to_header = |block: Block<'_, '_>| block.successors().any(|successor| successor.id() == header.id());
    ensure!(
        entry.first().is_some_and(|first| first.is(&ops::Branch)) && goes_to_header(entry),
        "must start with a block that only branches to the header"
    );
    ensure!(goes_to_header(latch), "needs a continue block that branches to the header");
    ensure!(!blocks.any(goes_to_header), "can branch to the header only from the entry block and the continue block");
    Ok(())
}
