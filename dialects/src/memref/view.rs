//! Views with their own offset and strides.

use std::collections::BTreeMap;

use attrium::builtin::{BareAffineMap, StridedLayoutAttr};
use attrium::ir::{OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::layout::{memref_of, strides_of, verify_identity_layout, verify_same_space};
use super::{ReinterpretCastOp, SubViewOp, TransposeOp, ViewOp};
use crate::hooks::{
    DYNAMIC, ShapeText, shape_of, size_product, size_sum, slice_of, verify_dynamic_sizes, verify_same_elements,
};

pub(super) fn verify_view_op(op: ViewOp<'_, '_>) -> Result<()> {
    verify_identity_layout(op.source())?;
    verify_identity_layout(op.result())?;
    verify_same_space(op.source(), op.result())?;
    verify_dynamic_sizes(op.sizes(), shape_of(op.result()))
}

pub(super) fn verify_reinterpret_cast_op(op: ReinterpretCastOp<'_, '_>) -> Result<()> {
    let result = memref_of(op.result())?;
    let (slice, layout) = (slice_of!(op, 1, result.shape().len())?, strides_of(result)?);
    verify_same_space(op.source(), op.result())?;
    verify_same_elements(op.source(), op.result())?;
    for (what, given, in_type) in [
        ("offset", slice.offsets, &[layout.offset()][..]),
        ("sizes", slice.sizes, result.shape()),
        ("strides", slice.strides, layout.strides()),
    ] {
        ensure!(
            given.iter().zip(in_type).all(|(&given, &in_type)| in_type == DYNAMIC || in_type == given),
            "is given the {what} {}, but its result type has {}",
            ShapeText(given),
            ShapeText(in_type)
        );
    }
    Ok(())
}

pub(super) fn verify_subview_op(op: SubViewOp<'_, '_>) -> Result<()> {
    let (source, result) = (memref_of(op.source())?, memref_of(op.result())?);
    let slice = slice_of!(op, source.shape().len())?;
    verify_same_space(op.source(), op.result())?;
    verify_same_elements(op.source(), op.result())?;
    slice.verify_shape(result.shape())?;

    let (outer, found) = (strides_of(source)?, strides_of(result)?);
    let scaled =
        |steps| Iterator::zip(outer.strides().iter(), steps).map(|(&stride, &step)| size_product(stride, step));
    let offset = scaled(slice.offsets).fold(outer.offset(), size_sum);
    let strides: Vec<_> = scaled(slice.strides).collect();
    ensure!(
        found.offset() == offset && keeps_strides(slice.sizes, &strides, found.strides()),
        "selects the layout {}, but its result type has {found}",
        StridedLayoutAttr::get(op.context(), offset, &strides)
    );
    slice.verify_within(source.shape())
}

/// Whether `kept` is `strides` without some of those whose dimensions have size 1.
fn keeps_strides(sizes: &[i64], strides: &[i64], kept: &[i64]) -> bool {
    if strides.len() == kept.len() {
        return strides == kept;
    }
    // Several such dimensions may have one stride, and only as many of them go as `kept` lacks.
    let mut surplus = BTreeMap::<i64, isize>::new();
    strides.iter().for_each(|&stride| *surplus.entry(stride).or_default() += 1);
    kept.iter().for_each(|&stride| *surplus.entry(stride).or_default() -= 1);
    let mut is_dropped = |size: i64, stride| {
        size == 1 && surplus.get_mut(stride).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
    };
    sizes.iter().zip(strides).filter(|&(&size, stride)| !is_dropped(size, stride)).map(|(_, stride)| stride).eq(kept)
}

pub(super) fn parse_transpose_op<'c>(p: &mut OpParser<'c>) -> Result<()> {
    let (source, permutation) = (p.operand()?, p.value::<BareAffineMap<'c>>()?);
    p.set_attr("permutation", permutation.erase());
    p.attr_dict()?;
    let from = p.colon_type()?;
    let to = p.expect("to").and_then(|()| p.ty())?;
    p.add_result(to);
    p.add_operand(source, from)
}

pub(super) fn print_transpose_op<'m, 'c>(op: TransposeOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operand(op.in_()).text(" ").value(&BareAffineMap::from(op.permutation()));
    p.attr_dict(*op, &["permutation"]).text(" : ").ty(op.in_().ty()).text(" to ").ty(op.result().ty());
}

pub(super) fn verify_transpose_op(op: TransposeOp<'_, '_>) -> Result<()> {
    let (source, result, map) = (memref_of(op.in_())?, memref_of(op.result())?, op.permutation());
    let rank = source.shape().len();
    ensure!(
        map.num_dims() == rank && map.num_symbols() == 0 && map.is_permutation(),
        "needs a permutation of {rank} dimensions"
    );
    verify_same_space(op.in_(), op.result())?;
    verify_same_elements(op.in_(), op.result())?;
    let permuted = |entries: &[i64]| -> Vec<_> {
        map.results().iter().filter_map(|dim| entries.get(dim.as_dim()?).copied()).collect()
    };
    let (shape, layout) = (permuted(source.shape()), strides_of(source)?);
    let layout = StridedLayoutAttr::get(op.context(), layout.offset(), &permuted(layout.strides()));
    ensure!(
        shape == result.shape() && layout == strides_of(result)?,
        "gives the shape {} and the layout {layout}, but its result type is '{result}'",
        ShapeText(&shape)
    );
    Ok(())
}
