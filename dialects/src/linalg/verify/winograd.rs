//! The three steps of a Winograd convolution. Each leaves alone a height or a width that is 1.

use attrium::ir::Value;
use attrium::{Result, bail, ensure};

use crate::hooks::{DYNAMIC, shape_of, shapes_agree};
use crate::linalg::{
    WinogradConv2DFmr, WinogradFilterTransformOp, WinogradInputTransformOp, WinogradOutputTransformOp,
};

/// The sizes of an output tile, of the filter and of an input tile.
fn sizes(fmr: WinogradConv2DFmr) -> (i64, i64, i64) {
    let (output, filter) = match fmr {
        WinogradConv2DFmr::F2_3 => (2, 3),
        WinogradConv2DFmr::F4_3 => (4, 3),
        WinogradConv2DFmr::F2_5 => (2, 5),
    };
    (output, filter, output + filter - 1)
}

fn verify_output(output: Value<'_, '_>, wanted: &[i64]) -> Result<()> {
    ensure!(shapes_agree(shape_of(output), wanted), "does not give an output of the shape of {}", output.ty());
    Ok(())
}

pub(crate) fn verify_winograd_filter_transform_op(op: WinogradFilterTransformOp<'_, '_>) -> Result<()> {
    let &[filters, height, width, channels] = shape_of(op.filter()) else { return Ok(()) };
    let (_, side, tile) = sizes(op.fmr());
    let wanted = match (height == side, width == side) {
        (true, true) => [tile, tile],
        (true, false) if width == 1 => [tile, 1],
        (false, true) if height == 1 => [1, tile],
        _ => bail!("needs a filter of {side}x{side}, {side}x1 or 1x{side}"),
    };
    verify_output(op.output(), &[wanted[0], wanted[1], channels, filters])
}

pub(crate) fn verify_winograd_input_transform_op(op: WinogradInputTransformOp<'_, '_>) -> Result<()> {
    let (&[batch, height, width, channels], &[tile_height, tile_width, ..]) =
        (shape_of(op.input()), shape_of(op.output()))
    else {
        return Ok(());
    };
    let (step, filter, tile) = sizes(op.fmr());
    let split = |size, given_tile| match (size, given_tile) {
        (DYNAMIC, _) => (tile, DYNAMIC),
        (_, 1) => (1, size),
        _ => (tile, (size - (filter - 1)) / step),
    };
    let ((tile_height, rows), (tile_width, columns)) = (split(height, tile_height), split(width, tile_width));
    verify_output(op.output(), &[tile_height, tile_width, rows, columns, batch, channels])
}

pub(crate) fn verify_winograd_output_transform_op(op: WinogradOutputTransformOp<'_, '_>) -> Result<()> {
    let &[tile_height, tile_width, rows, columns, batch, filters] = shape_of(op.value()) else { return Ok(()) };
    let (step, _, tile) = sizes(op.fmr());
    let join = |given_tile: i64, count: i64| match (given_tile, count) {
        (DYNAMIC, _) | (_, DYNAMIC) => Ok(DYNAMIC),
        (1, _) => Ok(count),
        _ if given_tile == tile => Ok(count.saturating_mul(step)),
        _ => bail!("needs tiles of size {tile} or 1, not {given_tile}"),
    };
    verify_output(op.output(), &[batch, join(tile_height, rows)?, join(tile_width, columns)?, filters])
}
