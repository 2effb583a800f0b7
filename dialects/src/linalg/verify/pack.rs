//! `pack` and `unpack`, which turn some dimensions into tiles and back.

use attrium::ir::{Value, ValueRange};
use attrium::{Result, ensure};

use super::shapes::{chosen_dimensions, permuted};
use crate::hooks::{DYNAMIC, constant_index, shape_of, shapes_agree, verify_index_list};
use crate::linalg::{PackOp, UnPackOp};

struct Tiling<'m, 'c> {
    plain: Value<'m, 'c>,
    packed: Value<'m, 'c>,
    outer_order: &'c [i64],
    tiled: &'c [i64],
    sizes: &'c [i64],
    dynamic_sizes: ValueRange<'m, 'c>,
}

impl Tiling<'_, '_> {
    /// The size of each tile, if it is written out or is a constant.
    fn known_sizes(&self) -> impl Iterator<Item = Option<i64>> {
        let mut values = self.dynamic_sizes;
        self.sizes
            .iter()
            .map(move |&size| if size == DYNAMIC { values.next().and_then(constant_index) } else { Some(size) })
    }

    fn verify(&self) -> Result<()> {
        verify_index_list("tile sizes", self.dynamic_sizes, self.sizes)?;
        ensure!(self.known_sizes().all(|size| size != Some(0)), "has a tile of size 0");
        let (tiles, tiled) = (self.sizes.len(), self.tiled.len());
        ensure!(tiles == tiled, "has {tiles} tile sizes for {tiled} dimensions");

        let mut outer = shape_of(self.plain).to_vec();
        chosen_dimensions("inner_dims_pos", self.tiled, outer.len())?;
        for (&dimension, &size) in self.tiled.iter().zip(self.sizes) {
            let count = &mut outer[dimension as usize];
            *count = match (u64::try_from(*count), u64::try_from(size)) {
                (Ok(whole), Ok(size)) => whole.div_ceil(size) as i64,
                _ => DYNAMIC,
            };
        }
        if !self.outer_order.is_empty() {
            outer = permuted("outer_dims_perm", self.outer_order, &outer)?;
        }
        let found = shape_of(self.packed).split_at_checked(outer.len());
        ensure!(
            found.is_some_and(|(counts, sizes)| shapes_agree(counts, &outer) && sizes == self.sizes),
            "does not get {} by tiling {} in this way",
            self.packed.ty(),
            self.plain.ty()
        );
        Ok(())
    }

    /// Whether a dimension is known not to be a whole number of tiles. The tiling has been verified.
    fn has_partial_tile(&self) -> bool {
        let mut counts = shape_of(self.packed).to_vec();
        for (&dimension, &count) in self.outer_order.iter().zip(shape_of(self.packed)) {
            counts[dimension as usize] = count;
        }
        self.tiled.iter().zip(self.known_sizes()).any(|(&dimension, size)| {
            let (whole, count) = (shape_of(self.plain)[dimension as usize], counts[dimension as usize]);
            let divisor = size.or(Some(count).filter(|&count| count != DYNAMIC));
            whole != DYNAMIC && divisor.and_then(|divisor| whole.checked_rem(divisor)).is_some_and(|rest| rest != 0)
        })
    }
}

pub(crate) fn verify_pack_op(op: PackOp<'_, '_>) -> Result<()> {
    let tiling = Tiling {
        plain: op.source(),
        packed: op.dest(),
        outer_order: op.outer_dims_perm(),
        tiled: op.inner_dims_pos(),
        sizes: op.static_inner_tiles(),
        dynamic_sizes: op.inner_tiles(),
    };
    tiling.verify()?;
    let element = op.source().ty().element_or_self();
    match op.padding_value() {
        Some(padding) => ensure!(padding.ty() == element, "pads elements of type {element} with {}", padding.ty()),
        None => ensure!(!tiling.has_partial_tile(), "needs a `padding_value`, as its tiles do not divide its source"),
    }
    Ok(())
}

pub(crate) fn verify_unpack_op(op: UnPackOp<'_, '_>) -> Result<()> {
    let tiling = Tiling {
        plain: op.dest(),
        packed: op.source(),
        outer_order: op.outer_dims_perm(),
        tiled: op.inner_dims_pos(),
        sizes: op.static_inner_tiles(),
        dynamic_sizes: op.inner_tiles(),
    };
    tiling.verify()
}
