//! How a shape is dealt out: first to subgroups, then to instructions, then to lanes.

use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{ConvertLayoutOp, Layout, LayoutAttr, Range, SliceAttr, XeGpuSlice};
use crate::hooks::{ShapeText, shape_of};

attrium::view! {
    /// A [`LayoutAttr`], or a [`SliceAttr`] that leaves out some of its dimensions.
    pub struct DistributeLayoutAttr(Attr) in Attr if |attr| attr.isa::<LayoutAttr>() || attr.isa::<SliceAttr>();
}

/// One of the lists of a layout.
type List<'c> = fn(LayoutAttr<'c>) -> Option<DenseI32ArrayAttr<'c>>;

impl<'c> DistributeLayoutAttr<'c> {
    /// Whether the layout deals data out to the subgroups of a workgroup, and not only within one of them.
    pub fn is_for_workgroup(self) -> bool {
        self.whole().is_some_and(|layout| layout.sg_layout().is_some())
    }

    /// The number of dimensions that remain.
    pub fn rank(self) -> usize {
        let dropped = self.slices().map(|slice| slice.dims().as_slice().len()).sum();
        self.whole().and_then(|layout| layout.rank()).unwrap_or(0).saturating_sub(dropped)
    }

    /// Whether a shape can be dealt out with nothing left over.
    pub fn distributes(self, shape: &[i64]) -> bool {
        distributes(shape, |list| self.remaining(list))
    }

    /// The entries of a list that the slices leave. It is empty if the layout does not have it.
    pub(super) fn remaining(self, list: List<'c>) -> Vec<i64> {
        let slices: Vec<_> = self.slices().collect();
        slices.iter().rev().fold(widen(self.whole().and_then(list)), |entries, slice| {
            let mut entries: Vec<_> = entries.into_iter().map(Some).collect();
            for &dim in slice.dims().as_slice() {
                usize::try_from(dim).ok().and_then(|dim| entries.get_mut(dim)).map(Option::take);
            }
            entries.into_iter().flatten().collect()
        })
    }

    /// Outermost first.
    fn slices(self) -> impl Iterator<Item = SliceAttr<'c>> {
        std::iter::successors(self.dyn_cast::<SliceAttr>(), |slice| slice.parent().dyn_cast())
    }

    fn whole(self) -> Option<LayoutAttr<'c>> {
        self.slices().last().map_or(self, SliceAttr::parent).dyn_cast()
    }
}

impl Layout<'_> {
    fn rank(&self) -> Option<usize> {
        self.sg_layout.or(self.inst_data).or(self.lane_layout).map(|list| list.as_slice().len())
    }
}

impl LayoutAttr<'_> {
    /// Whether a shape can be dealt out with nothing left over.
    pub fn distributes(self, shape: &[i64]) -> bool {
        self.rank() == Some(shape.len()) && distributes(shape, |list| widen(list(self)))
    }
}

fn widen(list: Option<DenseI32ArrayAttr<'_>>) -> Vec<i64> {
    list.map(DenseI32ArrayAttr::as_slice).unwrap_or_default().iter().copied().map(i64::from).collect()
}

fn distributes<'c>(shape: &[i64], entries: impl Fn(List<'c>) -> Vec<i64>) -> bool {
    // Subgroups may share data, if there is too little for each to have its own.
    deal(shape.to_vec(), &entries(LayoutAttr::sg_layout), entries(LayoutAttr::sg_data), true)
        .and_then(|tile| deal(tile, &[], entries(LayoutAttr::inst_data), false))
        .and_then(|tile| deal(tile, &entries(LayoutAttr::lane_layout), entries(LayoutAttr::lane_data), false))
        .is_some()
}

/// The tile that one of a grid of workers handles at a time. The grid and the tile are empty if they are not given.
fn deal(shape: Vec<i64>, workers: &[i64], tile: Vec<i64>, may_share: bool) -> Option<Vec<i64>> {
    let divide = |whole: &[i64], part: &[i64]| ratio(whole, part).or_else(|| ratio(part, whole).filter(|_| may_share));
    let share = if workers.is_empty() { shape } else { divide(&shape, workers)? };
    if tile.is_empty() { Some(share) } else { divide(&share, &tile).map(|_| tile) }
}

fn ratio(whole: &[i64], part: &[i64]) -> Option<Vec<i64>> {
    let quotient = |(&whole, &part): (&i64, &i64)| (whole.checked_rem(part)? == 0).then(|| whole / part);
    if whole.len() == part.len() { whole.iter().zip(part).map(quotient).collect() } else { None }
}

pub(super) fn verify_layout_attr(layout: &Layout<'_>) -> Result<()> {
    let Layout { sg_layout, sg_data, inst_data, lane_layout, lane_data, order } = *layout;
    let Some(rank) = layout.rank() else { bail!("a layout needs 'sg_layout', 'inst_data' or 'lane_layout'") };
    ensure!(sg_data.is_none() || sg_layout.is_some(), "'sg_data' needs 'sg_layout'");
    ensure!(lane_data.is_none() || lane_layout.is_some(), "'lane_data' needs 'lane_layout'");
    ensure!(order.is_none() || sg_layout.or(lane_layout).is_some(), "'order' needs 'sg_layout' or 'lane_layout'");
    let mut lists = [sg_data, inst_data, lane_layout, lane_data, order].into_iter().flatten();
    ensure!(lists.all(|list| list.as_slice().len() == rank), "the lists of a layout must have one length");
    Ok(())
}

pub(super) fn verify_slice_attr(slice: &XeGpuSlice<'_>) -> Result<()> {
    let rank = slice.parent.rank();
    let mut is_dropped = vec![false; rank];
    for &dim in slice.dims.as_slice() {
        let Some(is_dropped) = usize::try_from(dim).ok().and_then(|dim| is_dropped.get_mut(dim)) else {
            bail!("a layout of rank {rank} has no dimension {dim}")
        };
        ensure!(!std::mem::replace(is_dropped, true), "the dimension {dim} is sliced off twice");
    }
    Ok(())
}

pub(super) fn verify_range_attr(range: &Range<'_>) -> Result<()> {
    ensure!(range.start.to_i128() < range.end.to_i128(), "a range must end after its start");
    Ok(())
}

pub(super) fn verify_convert_layout_op(op: ConvertLayoutOp<'_, '_>) -> Result<()> {
    let (from, to, shape) = (op.input_layout(), op.target_layout(), shape_of(op.source()));
    ensure!(
        from.is_for_workgroup() == to.is_for_workgroup(),
        "cannot convert between the layout of a workgroup and that of a subgroup"
    );
    for layout in [from, to] {
        ensure!(layout.distributes(shape), "cannot deal out the shape {} by {layout}", ShapeText(shape));
    }
    Ok(())
}
