//! Operations whose output has a shape that follows from that of their input.

use attrium::ir::Value;
use attrium::{Result, bail, ensure};

use crate::hooks::{shape_of, shapes_agree};
use crate::linalg::{BroadcastOp, MapOp, ReduceOp, SoftmaxOp, TransposeOp};

/// For each dimension of a shape, whether a list names it. `name` is that of the list.
pub(super) fn chosen_dimensions(name: &str, list: &[i64], rank: usize) -> Result<Vec<bool>> {
    let mut chosen = vec![false; rank];
    for &dimension in list {
        match usize::try_from(dimension).ok().and_then(|dimension| chosen.get_mut(dimension)) {
            Some(true) => bail!("has {dimension} twice in `{name}`"),
            Some(is_chosen) => *is_chosen = true,
            None => bail!("has {dimension} in `{name}`, which is not a dimension of a shape of rank {rank}"),
        }
    }
    Ok(chosen)
}

/// A shape in the order of a permutation. `name` is that of the permutation.
pub(super) fn permuted(name: &str, order: &[i64], shape: &[i64]) -> Result<Vec<i64>> {
    ensure!(order.len() == shape.len(), "has {} entries in `{name}` for a shape of rank {}", order.len(), shape.len());
    chosen_dimensions(name, order, shape.len())?;
    Ok(order.iter().map(|&dimension| shape[dimension as usize]).collect())
}

/// Whether `small` has the shape of `large` without some dimensions.
fn drops_dimensions(large: Value<'_, '_>, dimensions: &[i64], small: Value<'_, '_>) -> Result<bool> {
    let dropped = chosen_dimensions("dimensions", dimensions, shape_of(large).len())?;
    Ok(shape_of(large)
        .iter()
        .zip(dropped)
        .filter(|(_, is_dropped)| !is_dropped)
        .map(|(size, _)| size)
        .eq(shape_of(small)))
}

pub(crate) fn verify_map_op(op: MapOp<'_, '_>) -> Result<()> {
    match op.inputs().find(|&input| shape_of(input) != shape_of(op.init())) {
        Some(input) => bail!("maps {} to {}, which has another shape", input.ty(), op.init().ty()),
        None => Ok(()),
    }
}

pub(crate) fn verify_reduce_op(op: ReduceOp<'_, '_>) -> Result<()> {
    let (Some(input), Some(init)) = (op.inputs().first(), op.inits().first()) else {
        bail!("needs an input and an output")
    };
    ensure!(op.inputs().all(|other| shape_of(other) == shape_of(input)), "needs inputs of one shape");
    ensure!(op.inits().all(|other| shape_of(other) == shape_of(init)), "needs outputs of one shape");
    ensure!(
        drops_dimensions(input, op.dimensions(), init)?,
        "does not get {} by reducing these dimensions of {}",
        init.ty(),
        input.ty()
    );
    Ok(())
}

pub(crate) fn verify_broadcast_op(op: BroadcastOp<'_, '_>) -> Result<()> {
    let (input, init) = (op.input(), op.init());
    ensure!(
        drops_dimensions(init, op.dimensions(), input)?,
        "does not get {} by adding these dimensions to {}",
        init.ty(),
        input.ty()
    );
    Ok(())
}

pub(crate) fn verify_transpose_op(op: TransposeOp<'_, '_>) -> Result<()> {
    let (input, init) = (op.input(), op.init());
    ensure!(
        permuted("permutation", op.permutation(), shape_of(input))? == shape_of(init),
        "does not get {} by this permutation of {}",
        init.ty(),
        input.ty()
    );
    Ok(())
}

pub(crate) fn verify_softmax_op(op: SoftmaxOp<'_, '_>) -> Result<()> {
    let (input, output) = (shape_of(op.input()), shape_of(op.output()));
    ensure!(shapes_agree(input, output), "needs an input and an output of one shape");
    chosen_dimensions("dimension", &[op.dimension()], input.len()).map(drop)
}
