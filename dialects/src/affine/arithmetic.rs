//! The operations that compute indices.

use attrium::ir::{Op, OpParser, OpPrinter, Operand, Symbols, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::inputs::{check_input_count, input_count, parse_inputs, print_inputs};
use super::roles::Roles;
use super::{AffineApplyOp, AffineDelinearizeIndexOp, AffineLinearizeIndexOp};
use crate::hooks::{DYNAMIC, parse_index_list_in, print_index_list_in, verify_index_list};

pub(super) use self::{parse_apply_op as parse_affine_min_max_op_base, print_apply_op as print_affine_min_max_op_base};

pub(super) fn parse_apply_op<'c>(p: &mut OpParser<'c>) -> Result<()> {
    let map: AffineMapAttr<'c> = p.attr()?.cast()?;
    p.set_attr("map", map);
    parse_inputs(p, map.num_dims(), map.num_symbols())?;
    p.add_result(map.context().index_type());
    p.attr_dict()
}

pub(super) fn print_apply_op<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let Some(map) = op.attr_of::<AffineMapAttr<'c>>("map") else { return };
    print_inputs(p.text(" ").attr(map), map.num_dims(), op.operand_range());
    p.attr_dict(op, &["map"]);
}

pub(super) fn verify_apply_op(op: AffineApplyOp<'_, '_>) -> Result<()> {
    ensure!(op.map().results().len() == 1, "needs a map with one result");
    check_input_count(input_count(op.map()), op.map_operands())
}

pub(super) fn verify_symbols_apply_op<'m, 'c>(op: AffineApplyOp<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    symbols.memo::<Roles>().check_not_dims(*op, op.map_operands().slice(op.map().num_dims()..))
}

pub(super) fn verify_affine_min_max_op_base(op: Op<'_, '_>) -> Result<()> {
    let Some(map) = op.attr_of::<AffineMapAttr<'_>>("map") else { return Ok(()) };
    ensure!(!map.results().is_empty(), "needs a map with at least one result");
    check_input_count(input_count(map), op.operand_range())
}

pub(super) fn parse_basis(p: &mut OpParser<'_>) -> Result<(Vec<Operand>, Vec<i64>)> {
    parse_index_list_in(p, ["(", ")"])
}

pub(super) fn print_basis<'m, 'c>(_: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, values: ValueRange<'m, 'c>, sizes: &[i64]) {
    print_index_list_in(p, ["(", ")"], values, sizes);
}

pub(super) fn verify_delinearize_index_op(op: AffineDelinearizeIndexOp<'_, '_>) -> Result<()> {
    let is_positive = op.static_basis().iter().all(|&size| size > 0 || size == DYNAMIC);
    ensure!(is_positive, "has a size in its basis that is not positive");
    check_basis(op.multi_index().len(), op.dynamic_basis(), op.static_basis())
}

pub(super) fn verify_linearize_index_op(op: AffineLinearizeIndexOp<'_, '_>) -> Result<()> {
    check_basis(op.multi_index().len(), op.dynamic_basis(), op.static_basis())
}

/// The outermost index may be without a size.
fn check_basis(indices: usize, values: ValueRange<'_, '_>, sizes: &[i64]) -> Result<()> {
    let count = sizes.len();
    ensure!(indices == count || indices == count + 1, "has {indices} indices for a basis of {count} sizes");
    verify_index_list("sizes", values, sizes)
}
