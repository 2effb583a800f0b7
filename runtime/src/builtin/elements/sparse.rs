//! Sparse elements: a few values at listed positions, and zero elsewhere.

use super::encoding::{Form, StaticType, flat_index};
use super::print::{print_dense, print_lists};
use super::{DenseElementsAttr, Element};
use crate::asm::{Print, Printer};
use crate::builtin::{IntegerType, RankedTensorType, ShapedType};
use crate::{Attribute, Context, Handle, Result, Ty, bail, ensure};

/// Elements that are zero, or the empty string, except at listed positions:
/// `sparse<[[0, 1]], [5]> : tensor<2x2xi32>`.
///
/// ```
/// use attrium::{builtin::SparseElementsAttr, prelude::*};
///
/// let ctx = Context::new();
/// let sparse = SparseElementsAttr::from_slices(&ctx, ctx.parse_type("tensor<2x2xi32>")?, &[0, 1, 1, 0], &[5, 6])?;
/// assert_eq!(sparse.to_string(), "sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi32>");
/// assert_eq!(sparse.to_dense()?.as_slice::<i32>(), Some(&[0, 5, 6, 0][..]));
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "sparse", format = custom, starts_with = "`sparse`")]
#[attr(constructor = unique, verify = Self::verify)]
pub struct SparseElements<'c> {
    /// The type of the whole.
    #[attr(self_type)]
    ty: ShapedType<'c>,
    /// The listed positions: a tensor of `i64` with a row for each. For a type of rank 1 it may be flat.
    indices: DenseElementsAttr<'c>,
    /// The value at each listed position: a tensor of rank 1.
    values: DenseElementsAttr<'c>,
}

/// `tensor<shape x element_type>`.
pub(super) fn tensor_type<'c>(ctx: &'c Context, shape: &[i64], element_type: Ty<'c>) -> Result<StaticType<'c>> {
    StaticType::new(RankedTensorType::get_checked(ctx, shape, element_type, None)?)
}

pub(super) fn index_type(ctx: &Context) -> Ty<'_> {
    IntegerType::get(ctx, 64).into()
}

impl<'c> SparseElements<'c> {
    fn verify(&self, ctx: &'c Context) -> Result<()> {
        let ty = StaticType::new(self.ty)?;
        let (indices, values) = (self.indices.shape(), self.values.shape());
        ensure!(values.len() == 1, "expected 1-d tensor for sparse element values");
        ensure!(self.indices.element_type() == index_type(ctx), "expected sparse indices of type 'i64'");
        ensure!(
            self.values.element_type() == ty.encoding.ty,
            "expected sparse element values of type '{}'",
            ty.encoding.ty
        );
        ensure!(
            indices == [values[0], ty.shape.len() as i64] || (indices == values && ty.shape.len() == 1),
            "expected shape ({:?}); inferred shape of indices literal ({indices:?}); inferred shape of values literal ({values:?})",
            ty.shape,
        );
        for (entry, index) in self.distinct_rows().enumerate() {
            if flat_index(ty.shape, &index).is_none() {
                let index: Vec<u64> = index.iter().map(|at| at.cast_unsigned()).collect();
                bail!(
                    "sparse index #{entry} is not contained within the value shape, with index={index:?}, and type='{}'",
                    self.ty
                );
            }
        }
        Ok(())
    }

    /// Whether every listed position is the same by the way it is stored.
    fn has_one_position(&self) -> bool {
        self.indices.is_splat() || self.indices.is_empty()
    }

    /// The listed positions in order, or just the first if all are the same.
    fn distinct_rows(&self) -> impl Iterator<Item = smallvec::SmallVec<[i64; 4]>> + use<'c> {
        let rank = self.ty.shape().map_or(0, <[_]>::len);
        let mut coordinates = self.indices.values::<i64>().into_iter().flatten();
        let rows = if self.has_one_position() { self.values.len().min(1) } else { self.values.len() };
        (0..rows).map(move |_| coordinates.by_ref().take(rank).collect())
    }
}

impl Print for SparseElements<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        self.print_untyped(printer);
        printer.text(" : ").ty(self.ty);
    }
}

impl SparseElements<'_> {
    pub(in crate::builtin) fn print_untyped(&self, printer: &mut Printer<'_>) {
        printer.text("sparse<");
        if !self.values.is_empty() {
            let (indices, entries) = (self.indices.cells(), self.values.len());
            if indices.len == 0 {
                // A type of rank 0: MLIR prints no entry at all.
                printer.text("[").list(0..entries, |printer, _| _ = printer.text("[]")).text("]");
            } else if self.indices.is_splat() && entries == 1 {
                print_dense(printer, indices, &[]);
            } else {
                // A lone number would read back as one entry, so a splat of several is spelled out.
                print_lists(printer, &indices, self.indices.shape());
            }
            print_dense(printer.text(", "), self.values.cells(), self.values.shape());
        }
        printer.text(">");
    }
}

impl<'c> SparseElementsAttr<'c> {
    /// Makes sparse elements from a tensor of positions and one of values.
    ///
    /// If a position is listed twice, its first value counts.
    ///
    /// # Errors
    ///
    /// If `ty` has no static shape, the tensors' shapes or element types do not fit it, or a
    /// position is outside it.
    pub fn from_dense(
        ctx: &'c Context,
        ty: impl Into<Ty<'c>>,
        indices: DenseElementsAttr<'c>,
        values: DenseElementsAttr<'c>,
    ) -> Result<Self> {
        let ty = StaticType::new(ty)?;
        let given = SparseElements { ty: ty.ty, indices, values };
        given.verify(ctx)?;

        // The text holds neither tensor's type, so each gets the one that the parser will give it.
        let repeats = given.has_one_position() && values.is_splat();
        let entries = if repeats { values.len().min(1) } else { values.len() };
        let shape = [entries as i64, ty.shape.len() as i64];
        let indices_type =
            tensor_type(ctx, &shape[..if entries > 1 { indices.shape().len() } else { 2 }], indices.element_type())?;
        let values_type = tensor_type(ctx, &shape[..1], values.element_type())?;
        let retype = |dense: DenseElementsAttr<'c>, ty: StaticType<'c>| match ty.len {
            0 => DenseElementsAttr::from_slice::<crate::Attr<'_>>(ctx, ty.ty, &[]),
            _ => dense.reshape(ty.ty),
        };
        Self::unique_checked(ctx, ty.ty, retype(indices, indices_type)?, retype(values, values_type)?)
    }

    /// Makes sparse elements from values, and the coordinates of one after those of the other.
    ///
    /// # Errors
    ///
    /// As [`from_dense`](Self::from_dense).
    pub fn from_slices<T: Element<'c>>(
        ctx: &'c Context,
        ty: impl Into<Ty<'c>>,
        coordinates: &[i64],
        values: &[T],
    ) -> Result<Self> {
        let ty = StaticType::new(ty)?;
        let shape = [values.len() as i64, ty.shape.len() as i64];
        let indices_type = tensor_type(ctx, &shape, index_type(ctx))?;
        let indices = DenseElementsAttr::from_values(ctx, indices_type.ty, coordinates.iter().copied())?;
        let values = DenseElementsAttr::from_slice(ctx, tensor_type(ctx, &shape[..1], ty.encoding.ty)?.ty, values)?;
        Self::from_dense(ctx, ty.ty, indices, values)
    }

    /// The element at an index for each dimension, if there is one and `T` fits its type. This
    /// searches the listed positions.
    pub fn value_at<T: Element<'c>>(self, index: &[i64]) -> Option<T> {
        flat_index(self.ty.shape()?, index)?;
        match self.distinct_rows().position(|row| *row == *index) {
            Some(entry) => self.values.values()?.nth(entry),
            None => self.zeros().ok()?.value_at(index),
        }
    }

    fn zeros(self) -> Result<DenseElementsAttr<'c>> {
        let encoding = self.values.cells().encoding;
        match encoding.form {
            Form::String => DenseElementsAttr::from_strings(self.context(), self.ty, &[""]),
            _ => DenseElementsAttr::from_raw_bytes(self.context(), self.ty, &vec![0; encoding.size()]),
        }
    }

    /// The same elements, each one stored.
    ///
    /// # Errors
    ///
    /// If their number is past [`Limits::elements`](crate::Limits).
    pub fn to_dense(self) -> Result<DenseElementsAttr<'c>> {
        if self.values.is_empty() {
            return self.zeros();
        }
        let (ty, values) = (StaticType::new(self.ty)?, self.values.cells());
        ty.encoding.check_count(self.context(), ty.len)?;
        let mut entries: Vec<(usize, usize)> =
            self.distinct_rows().filter_map(|row| flat_index(ty.shape, &row)).zip(0..).collect();
        entries.sort_unstable();
        entries.dedup_by_key(|(position, _)| *position);

        let mut buffer = super::buffer::Buffer::new(ty.encoding);
        let (mut entries, zero) = (entries.into_iter().peekable(), vec![0; ty.encoding.size()]);
        for position in 0..ty.len {
            let entry = entries.next_if(|(listed, _)| *listed == position);
            buffer.bytes.extend_from_slice(entry.map_or(&zero, |(_, entry)| values.get(entry)));
            buffer.end_element();
        }
        DenseElementsAttr::from_buffer(self.context(), ty, buffer)
    }
}
