//! The part of a tensor or a memref that offsets, sizes and strides select.

use attrium::ir::ValueRange;
use attrium::{Result, ensure};

use super::index_list::verify_index_list;
use super::shapes::{DYNAMIC, ShapeText};

/// The entries of the three lists, whose lengths have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Slice<'c> {
    pub offsets: &'c [i64],
    pub sizes: &'c [i64],
    pub strides: &'c [i64],
}

/// The [`Slice`] of an operation that must have so many offsets, and so many sizes and strides.
macro_rules! slice_of {
    ($op:expr, $rank:expr) => {
        $crate::hooks::slice_of!($op, $rank, $rank)
    };
    ($op:expr, $offsets:expr, $rank:expr) => {
        $crate::hooks::Slice { offsets: $op.static_offsets(), sizes: $op.static_sizes(), strides: $op.static_strides() }
            .checked([$op.offsets(), $op.sizes(), $op.strides()], [$offsets, $rank, $rank])
    };
}
pub(crate) use slice_of;

impl Slice<'_> {
    pub(crate) fn checked(self, values: [ValueRange<'_, '_>; 3], lengths: [usize; 3]) -> Result<Self> {
        let lists = [("offsets", self.offsets), ("sizes", self.sizes), ("strides", self.strides)];
        for (((what, entries), values), wanted) in lists.into_iter().zip(values).zip(lengths) {
            ensure!(entries.len() == wanted, "needs {wanted} {what}, but has {}", entries.len());
            verify_index_list(what, values, entries)?;
        }
        for (what, entries) in &lists[..2] {
            ensure!(entries.iter().all(|&entry| entry >= 0 || entry == DYNAMIC), "cannot have negative {what}");
        }
        Ok(self)
    }

    /// Checks, as far as the numbers are known, that the slice ends within `shape`.
    pub(crate) fn verify_within(self, shape: &[i64]) -> Result<()> {
        let dims = shape.iter().zip(self.offsets).zip(self.sizes.iter().zip(self.strides));
        for (dim, ((&bound, &offset), (&size, &stride))) in dims.enumerate() {
            if bound == DYNAMIC || offset == DYNAMIC {
                continue;
            }
            ensure!(offset < bound, "starts at index {offset} of dimension {dim}, whose size is {bound}");
            if size != DYNAMIC && stride != DYNAMIC {
                let last = i128::from(offset) + (i128::from(size) - 1) * i128::from(stride);
                ensure!(last < bound.into(), "reaches index {last} of dimension {dim}, whose size is {bound}");
            }
        }
        Ok(())
    }

    /// Checks that `shape` is the slice's own, but for dimensions of size 1 that it leaves out.
    pub(crate) fn verify_shape(self, shape: &[i64]) -> Result<()> {
        let mut kept = shape.iter().peekable();
        let fits = self.sizes.iter().all(|size| kept.next_if_eq(&size).is_some() || *size == 1);
        ensure!(
            fits && kept.next().is_none(),
            "selects the shape {}, which does not become {} by dropping dimensions of size 1",
            ShapeText(self.sizes),
            ShapeText(shape)
        );
        Ok(())
    }
}
