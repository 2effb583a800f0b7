//! Allocations, and the scopes that end those on the stack.

use attrium::ir::{Op, OpParser, OpPrinter, RegionForm, Trait};
use attrium::{Result, ensure};

use super::layout::{verify_identity_layout, verify_same_space};
use super::{AllocOp, AllocaOp, AllocaScopeOp, ReallocOp};
use crate::hooks::{shape_of, verify_allocation, verify_dynamic_sizes, verify_same_elements};

pub(super) fn verify_alloc_op(op: AllocOp<'_, '_>) -> Result<()> {
    verify_allocation(op.memref(), op.dynamic_sizes(), op.symbol_operands())
}

pub(super) fn verify_alloca_op(op: AllocaOp<'_, '_>) -> Result<()> {
    let may_be_scope = |op: Op<'_, '_>| op.definition().is_none() || op.has(Trait::AutomaticAllocationScope);
    ensure!(
        std::iter::successors(op.parent(), |op| op.parent()).any(may_be_scope),
        "must be within an allocation scope, such as a function"
    );
    verify_allocation(op.memref(), op.dynamic_sizes(), op.symbol_operands())
}

pub(super) fn verify_realloc_op(op: ReallocOp<'_, '_>) -> Result<()> {
    let (source, result) = (op.source(), op.result());
    verify_identity_layout(source)?;
    verify_identity_layout(result)?;
    verify_same_space(source, result)?;
    verify_same_elements(source, result)?;
    verify_dynamic_sizes(op.operand_range().slice(1..), shape_of(result))
}

pub(super) fn parse_alloca_scope_op(p: &mut OpParser<'_>) -> Result<()> {
    let results = p.arrow_types()?;
    p.add_results(&results);
    p.region_with_terminator(&[])?;
    p.attr_dict()
}

pub(super) fn print_alloca_scope_op<'m, 'c>(op: AllocaScopeOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let has_results = !op.results().is_empty();
    p.text(" ");
    if has_results {
        p.text(" -> (").types_of(op.results()).text(")");
    }
    p.text(" ").region_in(op.body_region(), RegionForm::WITHOUT_ARGUMENTS.terminator_if(has_results));
    p.attr_dict(*op, &[]);
}

pub(super) fn verify_regions_alloca_scope_op(op: AllocaScopeOp<'_, '_>) -> Result<()> {
    let last = op.body_region().entry().and_then(|body| body.last());
    ensure!(
        last.is_none_or(|last| last.operand_range().types().eq(op.results().types())),
        "has results of other types than the values that its body returns"
    );
    Ok(())
}
