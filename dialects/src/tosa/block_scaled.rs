//! Tensors in which each block along the last dimension shares a scale.

use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::tensors::{common_size, element, size, sizes, verify_same_shape, verify_shape};
use super::{BlockSize, CastFromBlockScaledOp, CastToBlockScaledOp, MatmulTBlockScaledOp};
use crate::hooks::{DYNAMIC, sizes_agree};

fn block_count(length: i64, block: BlockSize) -> Result<i64> {
    let block = block.number() as i64;
    ensure!(length == DYNAMIC || length % block == 0, "cannot cut a length of {length} into blocks of {block}");
    Ok(if length == DYNAMIC { DYNAMIC } else { length / block })
}

fn verify_scales(data: Value<'_, '_>, scales: Value<'_, '_>, block: BlockSize) -> Result<()> {
    let Some((&length, leading)) = sizes(data).and_then(<[i64]>::split_last) else { return Ok(()) };
    verify_shape("scales", scales, &[leading, &[block_count(length, block)?]].concat())
}

pub(super) fn verify_cast_from_block_scaled_op(op: CastFromBlockScaledOp<'_, '_>) -> Result<()> {
    verify_same_shape(op.input_data(), op.output_data())?;
    verify_scales(op.input_data(), op.input_scale(), op.block_size())
}

pub(super) fn verify_cast_to_block_scaled_op(op: CastToBlockScaledOp<'_, '_>) -> Result<()> {
    verify_same_shape(op.input_data(), op.output_data())?;
    let length = sizes(op.input_data()).and_then(<[i64]>::last).copied().unwrap_or(DYNAMIC);
    block_count(length, op.block_size())?;
    verify_scales(op.output_data(), op.output_scale(), op.block_size())
}

pub(super) fn verify_matmul_t_block_scaled_op(op: MatmulTBlockScaledOp<'_, '_>) -> Result<()> {
    let (a, b) = ([op.a_data(), op.a_scale()], [op.b_data(), op.b_scale()]);
    ensure!(element(op.a_data()) == element(op.b_data()), "needs factors of one element type");
    let along = |what, pair: [Value<'_, '_>; 2], axis| common_size(what, pair.map(|tensor| size(tensor, axis)));
    let (batch, other_batch) = (along("the batch size", a, 0)?, along("the batch size", b, 0)?);
    ensure!(
        other_batch == 1 || sizes_agree(batch, other_batch),
        "cannot broadcast a batch of {other_batch} to {batch}"
    );
    let length = along("the length of a row", [op.a_data(), op.b_data()], 2)?;
    common_size("the number of blocks", [block_count(length, op.block_size())?, size(a[1], 2), size(b[1], 2)])?;
    verify_shape("a result", op.output_data(), &[batch, along("the height", a, 1)?, along("the width", b, 1)?])
}
