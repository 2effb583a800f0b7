//! Dense elements: a value for each position of a tensor, vector or memref.

use super::buffer::{Aligned, Buffer};
use super::element::check_fit;
use super::encoding::{Encoding, Form, Scalar, StaticType, flat_index};
use super::print::print_dense;
use super::values::{Cells, Placement, bit_as_byte};
use super::{Element, PlainElement, Values};
use crate::asm::{Print, Printer};
use crate::builtin::ShapedType;
use crate::{Attribute, Context, Error, Handle, Result, Ty, bail, ensure};

/// A value for each element of a statically shaped type: `dense<[1, 2]> : tensor<2xi32>`.
///
/// If all elements have the same bits, the attribute is a *splat* and stores just one. Elements are
/// read and written as any [`Element`] that fits their type.
///
/// ```
/// use attrium::{builtin::DenseElementsAttr, prelude::*};
///
/// let ctx = Context::new();
/// let matrix = DenseElementsAttr::from_slice(&ctx, ctx.parse_type("tensor<2x2xi32>")?, &[1, 2, 3, 4])?;
/// assert_eq!(matrix.to_string(), "dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>");
/// assert_eq!(matrix.as_slice::<i32>(), Some(&[1, 2, 3, 4][..]));
///
/// let positive = matrix.map(ctx.parse_type("i1")?, |value: i32| value > 0)?;
/// assert_eq!(positive.to_string(), "dense<true> : tensor<2x2xi1>");
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "dense", format = custom, starts_with = "`dense`")]
#[attr(constructor = unique, normalize = Self::normalize, verify = Self::verify)]
pub struct DenseElements<'c> {
    /// The type of the whole.
    #[attr(self_type)]
    ty: ShapedType<'c>,
    #[attr(no_accessor)]
    data: Aligned<'c>,
    /// See [`Encoding::family`].
    #[attr(no_accessor)]
    family: u8,
    /// Where each stored element ends, if they are strings.
    #[attr(no_accessor)]
    ends: &'c [usize],
    /// The number of elements in the type.
    len: usize,
    /// Whether one stored element stands for all.
    is_splat: bool,
}

impl<'c> DenseElements<'c> {
    pub(super) fn cells(&self) -> Cells<'c> {
        let encoding = Encoding::of(self.ty.element_type());
        let (placement, bytes) = match (self.is_splat, encoding.form) {
            (true, _) if encoding.is_bit() => (Placement::Repeated, bit_as_byte(self.data.bytes[0])),
            (true, _) => (Placement::Repeated, self.data.bytes),
            (false, _) if encoding.is_bit() => (Placement::Packed, self.data.bytes),
            (false, Form::String) => (Placement::Delimited(self.ends), self.data.bytes),
            (false, _) => (Placement::Strided(encoding.size()), self.data.bytes),
        };
        Cells { encoding, placement, bytes, len: self.len }
    }

    pub(super) fn shape(&self) -> &'c [i64] {
        self.ty.shape().unwrap_or_default()
    }

    /// A splat fits whatever shape a replacement gives it.
    fn normalize(&mut self) {
        if self.is_splat
            && let Ok(ty) = StaticType::new(self.ty)
        {
            self.len = ty.len;
        }
    }

    /// The constructors make only canonical data, but a replacement can change the type under it.
    fn verify(&self, ctx: &'c Context) -> Result<()> {
        let ty = StaticType::new(self.ty)?;
        let (encoding, data) = (ty.encoding, self.data.bytes);
        let stored = if self.is_splat { 1 } else { ty.len };
        let fits = match encoding.form {
            Form::String => self.ends.len() == stored,
            _ if !self.ends.is_empty() => false,
            _ if encoding.is_bit() && self.is_splat => matches!(data, [0 | 0xFF]),
            _ if encoding.is_bit() => {
                data.len() == stored.div_ceil(8) && data.last().is_none_or(|last| last & !last_bits(stored) == 0)
            }
            _ => stored.checked_mul(encoding.size()) == Some(data.len()) && !encoding.has_stray_bits(data),
        };
        ensure!(
            fits && ty.len == self.len && encoding.family() == self.family,
            "the elements do not fit the type '{}'",
            self.ty
        );
        encoding.check_digits(ctx, data)
    }
}

impl Print for DenseElements<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        self.print_untyped(printer);
        printer.text(" : ").ty(self.ty);
    }
}

impl DenseElements<'_> {
    pub(in crate::builtin) fn print_untyped(&self, printer: &mut Printer<'_>) {
        print_dense(printer.text("dense<"), self.cells(), self.shape());
        printer.text(">");
    }
}

impl<'c> DenseElementsAttr<'c> {
    /// Makes elements from their values in row-major order, or from one value for all.
    ///
    /// # Errors
    ///
    /// If `ty` has no static shape, the values are not of its element type, or their number is wrong.
    pub fn from_slice<T: Element<'c>>(ctx: &'c Context, ty: impl Into<Ty<'c>>, values: &[T]) -> Result<Self> {
        let ty = StaticType::new(ty)?;
        check_fit::<T>(ty.encoding)?;
        match T::memory(values) {
            Some(bytes) => Self::from_parts(ctx, ty, Aligned::new(bytes), &[], values.len()),
            None => Self::from_buffer(ctx, ty, Buffer::collect::<T>(ty.encoding, values)?),
        }
    }

    /// Makes elements from an iterator, which gives a value for each of them.
    ///
    /// # Errors
    ///
    /// As [`from_slice`](Self::from_slice), but one value does not stand for several.
    pub fn from_values<T: Element<'c>>(
        ctx: &'c Context,
        ty: impl Into<Ty<'c>>,
        values: impl IntoIterator<Item = T>,
    ) -> Result<Self> {
        let ty = StaticType::new(ty)?;
        let mut values = values.into_iter();
        let buffer = Buffer::collect::<T>(ty.encoding, values.by_ref().take(ty.len))?;
        if buffer.len < ty.len {
            return Err(wrong_count(ty, buffer.len));
        }
        ensure!(values.next().is_none(), "'{}' has {} elements, but there are more values", ty.ty, ty.len);
        Self::from_buffer(ctx, ty, buffer)
    }

    /// Makes elements that all have one value.
    ///
    /// # Errors
    ///
    /// If `ty` has no static shape, or the value is not of its element type.
    pub fn splat<T: Element<'c>>(ctx: &'c Context, ty: impl Into<Ty<'c>>, value: T) -> Result<Self> {
        Self::from_slice(ctx, ty, &[value])
    }

    /// Makes elements of a type that is no number from strings, or from one string for all.
    ///
    /// # Errors
    ///
    /// As [`from_slice`](Self::from_slice).
    pub fn from_strings(ctx: &'c Context, ty: impl Into<Ty<'c>>, strings: &[impl AsRef<[u8]>]) -> Result<Self> {
        let ty = StaticType::new(ty)?;
        check_fit::<&crate::BStr>(ty.encoding)?;
        let mut buffer = Buffer::new(ty.encoding);
        for string in strings {
            buffer.bytes.extend_from_slice(string.as_ref());
            buffer.end_element();
        }
        Self::from_buffer(ctx, ty, buffer)
    }

    /// Makes numbers from the layout of [`raw_bytes`](Self::raw_bytes). Padding bits are ignored.
    ///
    /// # Errors
    ///
    /// If `ty` has no static shape or is not of numbers, or the bytes are neither one element nor all.
    pub fn from_raw_bytes(ctx: &'c Context, ty: impl Into<Ty<'c>>, bytes: &[u8]) -> Result<Self> {
        Self::from_raw(ctx, StaticType::new(ty)?, Aligned::new(bytes))
    }

    pub(super) fn from_raw(ctx: &'c Context, ty: StaticType<'c>, data: Aligned<'_>) -> Result<Self> {
        let (encoding, bytes) = (ty.encoding, data.bytes);
        ensure!(
            encoding.form != Form::String,
            "elements of type '{}' are strings, which have no raw bytes",
            encoding.ty
        );
        let count = match *bytes {
            [byte] if encoding.is_bit() && (ty.len == 1 || matches!(byte, 0 | 0xFF)) => {
                return Self::from_bits(ctx, ty, &[u8::from(byte != 0)], 1);
            }
            _ if encoding.is_bit() => (bytes.len() == ty.len.div_ceil(8)).then_some(ty.len),
            _ => [1, ty.len].into_iter().find(|count| count.checked_mul(encoding.size()) == Some(bytes.len())),
        };
        let Some(count) = count else { bail!("elements hex data size is invalid for provided type: '{}'", ty.ty) };
        if encoding.is_bit() {
            let mut bytes = bytes.to_vec();
            if let Some(last) = bytes.last_mut() {
                *last &= last_bits(count);
            }
            return Self::from_bits(ctx, ty, &bytes, count);
        }
        if encoding.has_stray_bits(bytes) {
            let mut bytes = bytes.to_vec();
            encoding.clear_stray_bits(&mut bytes);
            return Self::from_parts(ctx, ty, Aligned::new(&bytes), &[], count);
        }
        Self::from_parts(ctx, ty, data, &[], count)
    }

    pub(super) fn from_buffer(ctx: &'c Context, ty: StaticType<'c>, buffer: Buffer<'_>) -> Result<Self> {
        Aligned::donate(buffer.bytes, |data| Self::from_parts(ctx, ty, data, &buffer.ends, buffer.len))
    }

    /// Stores `count` elements that are laid out as in a [`Buffer`].
    fn from_parts(
        ctx: &'c Context,
        ty: StaticType<'c>,
        data: Aligned<'_>,
        ends: &[usize],
        count: usize,
    ) -> Result<Self> {
        let bytes = data.bytes;
        if count != 1 && count != ty.len {
            return Err(wrong_count(ty, count));
        }
        if ty.encoding.is_bit() {
            let pack = |bits: &[u8]| bits.iter().rfold(0, |byte, bit| byte << 1 | bit);
            return Self::from_bits(ctx, ty, &bytes.chunks(8).map(pack).collect::<Vec<_>>(), count);
        }
        let size = ends.first().copied().unwrap_or(ty.encoding.size());
        // As in MLIR, numbers of no bits are never a splat.
        let is_splat = (!bytes.is_empty() || !ends.is_empty())
            && ends.windows(2).all(|pair| pair[1] - pair[0] == size)
            && bytes[size..] == bytes[..bytes.len() - size];
        let (data, ends) =
            if is_splat { (Aligned::new(&bytes[..size]), &ends[..ends.len().min(1)]) } else { (data, ends) };
        Self::store(ctx, ty, data, ends, is_splat)
    }

    /// Stores `count` packed bits, whose padding is clear.
    fn from_bits(ctx: &'c Context, ty: StaticType<'c>, bytes: &[u8], count: usize) -> Result<Self> {
        let fills = |fill: &u8| {
            bytes
                .split_last()
                .is_some_and(|(last, full)| *last == fill & last_bits(count) && full.iter().all(|byte| byte == fill))
        };
        match [0, 0xFF].into_iter().find(fills) {
            Some(fill) => Self::store(ctx, ty, Aligned::new(&[fill]), &[], true),
            None => Self::store(ctx, ty, Aligned::new(bytes), &[], false),
        }
    }

    fn store(ctx: &'c Context, ty: StaticType<'c>, data: Aligned<'_>, ends: &[usize], is_splat: bool) -> Result<Self> {
        Self::unique_checked(ctx, ty.ty, data, ty.encoding.family(), ends, ty.len, is_splat)
    }

    /// The type of one element.
    pub fn element_type(self) -> Ty<'c> {
        self.ty.element_type()
    }

    /// The size of each dimension.
    pub fn shape(self) -> &'c [i64] {
        (*self).shape()
    }

    /// Whether the type has no elements.
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The elements in row-major order, if `T` fits their type. A splat repeats its value.
    pub fn values<T: Element<'c>>(self) -> Option<Values<'c, T>> {
        self.cells().values()
    }

    /// The element at an index for each dimension, if there is one and `T` fits its type.
    pub fn value_at<T: Element<'c>>(self, index: &[i64]) -> Option<T> {
        self.values()?.nth(flat_index(self.shape(), index)?)
    }

    /// The value of a splat, if this is one and `T` fits its type.
    pub fn splat_value<T: Element<'c>>(self) -> Option<T> {
        let cells = self.cells();
        (self.is_splat && T::fits(cells.encoding)).then(|| T::read(cells.encoding, cells.get(0)))
    }

    /// All elements without a copy, if `T` fits their type and each is stored. A splat of several
    /// elements has no such slice.
    pub fn as_slice<T: PlainElement<'c>>(self) -> Option<&'c [T]> {
        let cells = self.cells();
        T::fits(cells.encoding).then(|| bytemuck::cast_slice(cells.bytes).get(..self.len))?
    }

    /// The stored numbers in the layout of MLIR's hex form: little-endian, each padded to whole
    /// bytes, and only one for a splat. One-bit integers are packed from the lowest bit, and their
    /// splat is `0x00` or `0xFF`. `None` for strings.
    pub fn raw_bytes(self) -> Option<&'c [u8]> {
        self.cells().encoding.scalar().map(|_| self.data.bytes)
    }

    /// The same elements under another type with as many of them. A splat takes any shape.
    ///
    /// # Errors
    ///
    /// If `ty` has no static shape, another element type, or the wrong number of elements.
    pub fn reshape(self, ty: impl Into<Ty<'c>>) -> Result<Self> {
        let ty = StaticType::new(ty)?;
        ensure!(
            ty.encoding.ty == self.element_type(),
            "cannot reshape '{}' to '{}': the element types differ",
            self.ty,
            ty.ty
        );
        if !self.is_splat && ty.len != self.len {
            return Err(wrong_count(ty, self.len));
        }
        Self::store(self.context(), ty, self.data, self.ends, self.is_splat)
    }

    /// The same bits as elements of another type.
    ///
    /// # Errors
    ///
    /// Unless both element types are numbers of one width, and the container can hold the new one.
    pub fn bitcast(self, element_type: impl Into<Ty<'c>>) -> Result<Self> {
        let (from, to) = (Encoding::of(self.element_type()), Encoding::of(element_type.into()));
        let footprint = |encoding: Encoding<'_>| {
            let padded_width = encoding.scalar().filter(|scalar| scalar.padding() != 0).map(Scalar::width);
            encoding.scalar().map(|_| (encoding.size(), padded_width))
        };
        ensure!(
            footprint(from).is_some() && footprint(from) == footprint(to),
            "cannot bitcast elements of type '{}' to '{}'",
            from.ty,
            to.ty
        );
        Self::store(self.context(), StaticType::new(self.ty.with_element_type(to.ty)?)?, self.data, &[], self.is_splat)
    }

    /// Applies a function to each element, or once to a splat, giving elements of `element_type`.
    ///
    /// # Errors
    ///
    /// If `T` or a result does not fit its element type, or the container cannot hold the new one.
    pub fn map<T: Element<'c>, U: Element<'c>>(
        self,
        element_type: impl Into<Ty<'c>>,
        function: impl FnMut(T) -> U,
    ) -> Result<Self> {
        let ty = StaticType::new(self.ty.with_element_type(element_type.into())?)?;
        let cells = Cells { len: if self.is_splat { 1 } else { self.len }, ..self.cells() };
        check_fit::<T>(cells.encoding)?;
        let results = cells.values().into_iter().flatten().map(function);
        Self::from_buffer(self.context(), ty, Buffer::collect::<U>(ty.encoding, results)?)
    }
}

/// The bits that `count` packed elements use of their last byte.
fn last_bits(count: usize) -> u8 {
    0xFF >> (count.wrapping_neg() % 8)
}

#[cold]
fn wrong_count(ty: StaticType<'_>, count: usize) -> Error {
    Error::new(format_args!("'{}' has {} elements, but the number of values is {count}", ty.ty, ty.len))
}
