//! `gpu.warp_execute_on_lane_0`, whose body sees whole the vectors that are spread over the lanes.

use attrium::ir::{OpParser, OpPrinter, RegionForm};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::WarpExecuteOnLane0Op;

/// `(%lane)[32] args(%a : vector<1xf32>) -> (f32) { ... }`
pub(super) fn parse_warp_execute_on_lane_0_op(p: &mut OpParser<'_>) -> Result<()> {
    let ctx = p.context();
    p.expect("(")?;
    let lane = p.operand()?;
    p.add_operand(lane, ctx.index_type())?;
    p.expect(")")?;
    p.expect("[")?;
    let size = ctx.attr(p.value::<i64>()?);
    p.set_attr("warp_size", size);
    p.expect("]")?;
    if p.eat("args") {
        p.expect("(")?;
        let operands = p.operands()?;
        p.expect(":")?;
        let types = p.types()?;
        p.add_operands(&operands, &types)?;
        p.expect(")")?;
    }
    let results = p.arrow_types()?;
    p.add_results(&results);
    p.region_with_terminator(&[])?;
    p.attr_dict()
}

pub(super) fn print_warp_execute_on_lane_0_op<'m, 'c>(op: WarpExecuteOnLane0Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text("(").operand(op.laneid()).text(")[").value(&op.warp_size()).text("]");
    if !op.args().is_empty() {
        p.text(" args(").operands(op.args()).text(" : ").types_of(op.args()).text(")");
    }
    let has_results = !op.results().is_empty();
    if has_results {
        p.text(" -> (").types_of(op.results()).text(")");
    }
    p.text(" ").region_in(op.warp_region(), RegionForm::WHOLE.terminator_if(has_results));
    p.attr_dict(*op, &["warp_size"]);
}

pub(super) fn verify_warp_execute_on_lane_0_op(op: WarpExecuteOnLane0Op<'_, '_>) -> Result<()> {
    let Some((body, last)) = op.warp_region().entry().and_then(|body| Some((body, body.last()?))) else {
        return Ok(());
    };
    ensure!(body.arguments().len() == op.args().len(), "needs a body with an argument for each of its own");
    ensure!(last.operands().len() == op.results().len(), "needs a body that yields a value for each result");
    let lanes = op.warp_size();
    for (whole, part) in body.arguments().zip(op.args()).chain(last.operands().zip(op.results())) {
        let (whole, part) = (whole.ty(), part.ty());
        ensure!(
            whole == part || part_count(whole, part) == Some(lanes),
            "cannot spread '{whole}' over {lanes} lanes as '{part}'"
        );
    }
    Ok(())
}

/// How many of one vector tile another.
fn part_count<'c>(whole: Ty<'c>, part: Ty<'c>) -> Option<i64> {
    let (whole, part) = (whole.dyn_cast::<VectorType>()?, part.dyn_cast::<VectorType>()?);
    if whole.element_type() != part.element_type() || whole.shape().len() != part.shape().len() {
        return None;
    }
    whole.shape().iter().zip(part.shape()).try_fold(1_i64, |count, (&whole, &part)| {
        if whole.checked_rem(part)? == 0 { count.checked_mul(whole / part) } else { None }
    })
}
