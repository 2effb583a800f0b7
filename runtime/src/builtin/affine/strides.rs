//! A memref's layout as strides, and as an affine map.

use ahash::HashMap;

use super::flatten::flatten;
use super::{AffineExpr, AffineMapAttr, AffineOp};
use crate::builtin::{MemRefLayout, MemRefType, ShapedType, StridedLayoutAttr};
use crate::{Attr, Handle};

/// A stride or an offset: `None` if it is dynamic.
type Extent = Option<i64>;

impl<'c> MemRefType<'c> {
    /// The layout as an offset and strides, unless it has divisions that do not cancel, or is a dialect's own with no map.
    ///
    /// ```
    /// use attrium::prelude::*;
    ///
    /// let ctx = Context::new();
    /// let ty: MemRefType = ctx.parse_type("memref<2x?x4xf32>")?.cast()?;
    /// assert_eq!(ty.strided_layout().unwrap().to_string(), "strided<[?, 4, 1]>");
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub fn strided_layout(self) -> Option<StridedLayoutAttr<'c>> {
        let (offset, strides) = match self.layout() {
            None => (Some(0), row_major_strides(self.shape())),
            Some(layout) => {
                let Some(map) = as_map(layout) else { return layout.dyn_cast() };
                let [address] = *map.results() else { return None };
                let address = if linear_form(address, 0).is_some() { address } else { flatten(address)? };
                let strides = (0..map.num_dims()).map(|dim| Some(linear_form(address, dim)?.0));
                (linear_form(address, 0)?.1, strides.collect::<Option<_>>()?)
            }
        };
        let stored = |extent: Extent| extent.unwrap_or(ShapedType::DYNAMIC);
        let strides: Vec<_> = strides.into_iter().map(stored).collect();
        Some(StridedLayoutAttr::get(self.context(), stored(offset), &strides))
    }

    /// The layout as a map from indices, unless it is a dialect's own with no map. A dynamic offset and each
    /// dynamic stride become symbols, in that order.
    ///
    /// ```
    /// use attrium::prelude::*;
    ///
    /// let ctx = Context::new();
    /// let ty: MemRefType = ctx.parse_type("memref<2xf32, strided<[3], offset: ?>>")?.cast()?;
    /// assert_eq!(ty.layout_map().unwrap().to_string(), "affine_map<(d0)[s0] -> (d0 * 3 + s0)>");
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub fn layout_map(self) -> Option<AffineMapAttr<'c>> {
        let (ctx, rank) = (self.context(), self.shape().len());
        let Some(layout) = self.layout() else { return Some(AffineMapAttr::identity(ctx, rank)) };
        let Some(strided) = layout.dyn_cast::<StridedLayoutAttr<'_>>() else { return as_map(layout) };
        let mut num_symbols = 0;
        let mut term = |extent| {
            if extent != ShapedType::DYNAMIC {
                return AffineExpr::constant(ctx, extent);
            }
            num_symbols += 1;
            AffineExpr::symbol(ctx, num_symbols - 1)
        };
        let mut address = term(strided.offset());
        for (dim, &stride) in strided.strides().iter().enumerate() {
            address = address + AffineExpr::dim(ctx, dim) * term(stride);
        }
        Some(AffineMapAttr::get(ctx, rank, num_symbols, &[address]))
    }
}

fn as_map(layout: Attr<'_>) -> Option<AffineMapAttr<'_>> {
    layout.dyn_cast().or_else(|| layout.interface::<dyn MemRefLayout>()?.affine_map(layout.context()))
}

/// As in MLIR, the strides outside an empty dimension are dynamic.
fn row_major_strides(shape: &[i64]) -> Vec<Extent> {
    let mut strides = vec![Some(1); shape.len()];
    for dim in (1..shape.len()).rev() {
        strides[dim - 1] = product(strides[dim], Some(shape[dim]).filter(|&size| size > 0));
    }
    strides
}

/// The factor of `dim` in `expr`, and the term that has no dimension, unless `expr` divides.
fn linear_form(expr: AffineExpr<'_>, dim: usize) -> Option<(Extent, Extent)> {
    let leaf = |leaf: AffineExpr<'_>| match leaf.as_dim() {
        Some(position) => Some((Some((position == dim).into()), Some(0))),
        None => Some((Some(0), leaf.as_constant())),
    };
    let join = |op, lhs: Option<(Extent, Extent)>, rhs: Option<(Extent, Extent)>| match (op, lhs?, rhs?) {
        (AffineOp::Add, lhs, rhs) => Some((sum(lhs.0, rhs.0), sum(lhs.1, rhs.1))),
        // A map is verified to have dimensions in at most one factor.
        (AffineOp::Mul, lhs, rhs) => Some((sum(product(lhs.0, rhs.1), product(lhs.1, rhs.0)), product(lhs.1, rhs.1))),
        _ => None,
    };
    expr.fold(&leaf, &join, &mut HashMap::default())
}

fn sum(lhs: Extent, rhs: Extent) -> Extent {
    lhs?.checked_add(rhs?)
}

fn product(lhs: Extent, rhs: Extent) -> Extent {
    if lhs == Some(0) || rhs == Some(0) { Some(0) } else { lhs?.checked_mul(rhs?) }
}
