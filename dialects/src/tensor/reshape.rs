//! Operations that give another type to the same elements.

use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{BitcastOp, CastOp, CollapseShapeOp, ExpandShapeOp, ReshapeOp};
use crate::hooks::{
    reassociation_groups, shape_of, shapes_agree, verify_output_shape, verify_reshape_by, verify_same_elements,
};

pub(super) fn verify_cast_op(op: CastOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.source(), op.dest())?;
    verify_same_shape(op.source(), op.dest())
}

pub(super) fn verify_bitcast_op(op: BitcastOp<'_, '_>) -> Result<()> {
    let [from, to] = [op.source(), op.dest()].map(|value| value.ty().element_or_self());
    ensure!(from.bit_width() == to.bit_width(), "needs elements of one width, not '{from}' and '{to}'");
    verify_same_shape(op.source(), op.dest())
}

fn verify_same_shape(from: Value<'_, '_>, to: Value<'_, '_>) -> Result<()> {
    let (from, to) = (from.ty().cast::<ShapedType<'_>>()?, to.ty().cast::<ShapedType<'_>>()?);
    ensure!(
        from.shape().zip(to.shape()).is_none_or(|(from, to)| shapes_agree(from, to)),
        "cannot change the shape, as from '{from}' to '{to}'"
    );
    Ok(())
}

pub(super) fn verify_reshape_op(op: ReshapeOp<'_, '_>) -> Result<()> {
    let count = |value: Value<'_, '_>| value.ty().dyn_cast().and_then(ShapedType::num_elements);
    if let (Some(from), Some(to)) = (count(op.source()), count(op.result())) {
        ensure!(from == to, "cannot change the number of elements from {from} to {to}");
    }
    verify_reshape_by(op.source(), op.shape(), op.result())
}

pub(super) fn verify_expand_shape_op(op: ExpandShapeOp<'_, '_>) -> Result<()> {
    verify_output_shape(op.output_shape(), op.static_output_shape(), shape_of(op.result()).len())?;
    verify_same_elements(op.src(), op.result())?;
    verify_groups(op.reassociation(), op.result(), op.src())
}

pub(super) fn verify_collapse_shape_op(op: CollapseShapeOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.src(), op.result())?;
    verify_groups(op.reassociation(), op.src(), op.result())
}

fn verify_groups(reassociation: ArrayAttr<'_>, expanded: Value<'_, '_>, collapsed: Value<'_, '_>) -> Result<()> {
    let groups = reassociation_groups(reassociation, shape_of(expanded), shape_of(collapsed))?;
    ensure!(groups.iter().all(|group| !group.is_empty()), "cannot have an empty group");
    Ok(())
}
