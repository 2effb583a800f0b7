//! The steps that write one entry.

use crate::builtin::DenseResourceElementsAttr;
use crate::num::Int;
use crate::{Attr, Ty};

/// Writes the fields of one entry. A writer of bytecode implements the `write_` methods, and an
/// [`Encoding`](super::Encoding) chains the others. Each has its namesake in [`Decoder`](super::Decoder).
pub trait Encoder<'c> {
    /// Writes one raw byte.
    fn write_byte(&mut self, byte: u8);

    /// Writes an unsigned number of variable length.
    fn write_number(&mut self, number: u64);

    /// Writes a length and that many bytes.
    fn write_blob(&mut self, bytes: &'c [u8]);

    /// Writes an index into the table of strings.
    fn write_string(&mut self, string: &'c [u8]);

    /// Writes the index of the builtin resource that an attribute names.
    fn write_resource(&mut self, user: DenseResourceElementsAttr<'c>);

    /// Writes an index into the table of attributes.
    fn write_attr(&mut self, attr: Attr<'c>);

    /// Writes such an index with a flag that says whether it counts.
    fn write_optional_attr(&mut self, attr: Option<Attr<'c>>);

    /// Writes an index into the table of types.
    fn write_type(&mut self, ty: Ty<'c>);
}

impl<'c> dyn Encoder<'c> + '_ {
    /// An unsigned number.
    #[inline]
    pub fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        self.write_number(number.into());
        self
    }

    /// A signed number.
    #[inline]
    pub fn signed(&mut self, number: i64) -> &mut Self {
        self.number(((number << 1) ^ (number >> 63)).cast_unsigned())
    }

    /// A byte that is 0 or 1.
    #[inline]
    pub fn bool(&mut self, value: bool) -> &mut Self {
        self.write_byte(value.into());
        self
    }

    /// An `f64`.
    pub fn f64(&mut self, value: f64) -> &mut Self {
        self.signed(value.to_bits().cast_signed())
    }

    /// An integer, or the bits of a float, without its width.
    #[inline]
    pub fn int(&mut self, int: &Int) -> &mut Self {
        match int.width() {
            ..=8 => self.write_byte(int.low_u64() as u8),
            9..=64 => _ = self.signed(int.low_u64().cast_signed()),
            _ => self.wide_int(int),
        }
        self
    }

    fn wide_int(&mut self, int: &Int) {
        let mut bytes = Vec::new();
        int.write_le_bytes(&mut bytes);
        bytes.resize(int.unsigned_bits().div_ceil(64).max(1) as usize * 8, 0);
        self.list(bytes.as_chunks().0, |encoder, word| encoder.signed(i64::from_le_bytes(word)));
    }

    /// A run of bytes, which are not copied until the file is written.
    #[inline]
    pub fn blob(&mut self, bytes: &'c [u8]) -> &mut Self {
        self.write_blob(bytes);
        self
    }

    /// A string, which the file holds once however often it is used.
    #[inline]
    pub fn string(&mut self, string: &'c (impl AsRef<[u8]> + ?Sized)) -> &mut Self {
        self.write_string(string.as_ref());
        self
    }

    /// An attribute.
    #[inline]
    pub fn attr(&mut self, attr: impl Into<Attr<'c>>) -> &mut Self {
        self.write_attr(attr.into());
        self
    }

    /// An attribute, or none.
    #[inline]
    pub fn optional_attr(&mut self, attr: Option<impl Into<Attr<'c>>>) -> &mut Self {
        self.write_optional_attr(attr.map(Into::into));
        self
    }

    /// A type.
    #[inline]
    pub fn ty(&mut self, ty: impl Into<Ty<'c>>) -> &mut Self {
        self.write_type(ty.into());
        self
    }

    /// A count, and that many elements.
    #[inline]
    pub fn list<T: Copy>(&mut self, elements: &[T], element: impl Fn(&mut Self, T) -> &mut Self) -> &mut Self {
        self.write_number(elements.len() as u64);
        elements.iter().copied().fold(self, element)
    }
}
