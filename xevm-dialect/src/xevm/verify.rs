//! The verifiers of the operations.

use attrium::ir::Value;
use attrium::ir::matchers::Match;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::tile::{REGISTER_BITS, Tiles};
use super::{BlockLoad2dOp, BlockLoadOp, BlockPrefetch2dOp, BlockStore2dOp, BlockStoreOp, MmaOp};

pub(super) fn verify_blockload_op(op: BlockLoadOp<'_, '_>) -> Result<()> {
    verify_block(op.res().ty())
}

pub(super) fn verify_blockstore_op(op: BlockStoreOp<'_, '_>) -> Result<()> {
    verify_block(op.val().ty())
}

fn verify_block(ty: Ty<'_>) -> Result<()> {
    let Some(vector) = ty.dyn_cast::<VectorType>() else { return Ok(()) };
    match (vector.shape(), vector.element_type().bit_width()) {
        ([2 | 4 | 8], _) | ([16], Some(8)) => Ok(()),
        _ => bail!("needs a vector of 2, 4 or 8 elements, or of 16 bytes, not '{ty}'"),
    }
}

pub(super) fn verify_blockload2d_op(op: BlockLoad2dOp<'_, '_>) -> Result<()> {
    verify_pitch(op.base_width(), op.base_pitch())?;
    let tiles = Tiles::new(op.elem_size_in_bits(), op.tile_width(), op.tile_height(), op.v_blocks())?;
    match (op.transpose(), op.pack_register()) {
        (false, false) => tiles.verify_load()?,
        (true, false) => tiles.verify_transposed_load()?,
        (false, true) => tiles.verify_packed_load()?,
        (true, true) => bail!("cannot both transpose and pack"),
    }
    let ty: VectorType<'_> = op.res().ty().cast()?;
    let element_bits = ty.element_type().bit_width().map_or(0, i64::from);
    let (found, wanted) =
        (ty.shape().iter().fold(element_bits, |bits, &size| bits.saturating_mul(size)), tiles.bits_per_lane());
    ensure!(found == wanted, "loads {wanted} bits for each lane, but '{ty}' has {found}");
    let fills_registers = op.pack_register() || op.elem_size_in_bits() == REGISTER_BITS;
    ensure!(
        !fills_registers || element_bits == i64::from(REGISTER_BITS),
        "must give elements of {REGISTER_BITS} bits, which '{ty}' does not have"
    );
    Ok(())
}

pub(super) fn verify_blockstore2d_op(op: BlockStore2dOp<'_, '_>) -> Result<()> {
    verify_pitch(op.base_width(), op.base_pitch())?;
    Tiles::new(op.elem_size_in_bits(), op.tile_width(), op.tile_height(), 1)?.verify_store()
}

pub(super) fn verify_blockprefetch2d_op(op: BlockPrefetch2dOp<'_, '_>) -> Result<()> {
    verify_pitch(op.base_width(), op.base_pitch())?;
    Tiles::new(op.elem_size_in_bits(), op.tile_width(), op.tile_height(), op.v_blocks())?.verify_prefetch()
}

/// The rows of a matrix must not overlap, which is known only if both numbers are constants.
fn verify_pitch(width: Value<'_, '_>, pitch: Value<'_, '_>) -> Result<()> {
    let number = |value: Value<'_, '_>| value.constant()?.dyn_cast::<IntegerAttr>()?.to_i64();
    if let (Some(width), Some(pitch)) = (number(width), number(pitch)) {
        ensure!(width <= pitch, "has rows of {width} bytes, but a pitch of only {pitch}");
    }
    Ok(())
}

pub(super) fn verify_mma_op(op: MmaOp<'_, '_>) -> Result<()> {
    let ty = op.d().ty();
    ensure!(op.c().is_none_or(|addend| addend.ty() == ty), "needs an addend of its result's type, '{ty}'");
    Ok(())
}
