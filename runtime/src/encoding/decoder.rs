//! The steps that read one entry.

use crate::num::Int;
use crate::{Attr, BStr, Context, Error, Handle, Result, Ty};

/// Reads the fields of one entry from a file that lives for `'f`. A reader of bytecode implements
/// the `read_` methods, and an [`Encoding`](super::Encoding) calls the others.
///
/// Every step fails if the entry ends too soon, or does not hold what is asked for.
pub trait Decoder<'f, 'c> {
    /// The context that values go into.
    fn context(&self) -> &'c Context;

    /// Counts work or memory that the entry's own bytes do not pay for, such as a copy of another
    /// entry's elements, against [`Limits::expanded_bytes`](crate::Limits).
    fn expand(&mut self, bytes: usize) -> Result<()>;

    /// Reads one raw byte.
    fn read_byte(&mut self) -> Result<u8>;

    /// Reads an unsigned number of variable length.
    fn read_number(&mut self) -> Result<u64>;

    /// Reads a length and that many bytes.
    fn read_blob(&mut self) -> Result<&'f [u8]>;

    /// Reads an index into the table of strings.
    fn read_string(&mut self) -> Result<&'f BStr>;

    /// Reads an index into the builtin resources, and gives that one's name in the context.
    fn read_resource(&mut self) -> Result<&BStr>;

    /// Reads an index into the table of attributes.
    fn read_attr(&mut self) -> Result<Attr<'c>>;

    /// Reads such an index with a flag that says whether it counts.
    fn read_optional_attr(&mut self) -> Result<Option<Attr<'c>>>;

    /// Reads an index into the table of types.
    fn read_type(&mut self) -> Result<Ty<'c>>;
}

impl<'f, 'c> dyn Decoder<'f, 'c> + '_ {
    /// An unsigned number that fits `T`.
    #[inline]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T> {
        let number = self.read_number()?;
        T::try_from(number).map_err(|_| Error::new(format_args!("the number {number} is out of range")))
    }

    /// A signed number.
    #[inline]
    pub fn signed(&mut self) -> Result<i64> {
        self.read_number().map(|number| (number >> 1).cast_signed() ^ -(number & 1).cast_signed())
    }

    /// A byte that is 0 or 1.
    #[inline]
    pub fn bool(&mut self) -> Result<bool> {
        match self.read_byte()? {
            byte @ (0 | 1) => Ok(byte == 1),
            byte => crate::bail!("expected 0 or 1, found {byte}"),
        }
    }

    /// An `f64`.
    pub fn f64(&mut self) -> Result<f64> {
        self.signed().map(|bits| f64::from_bits(bits.cast_unsigned()))
    }

    /// An integer, or the bits of a float, whose width is known.
    #[inline]
    pub fn int(&mut self, width: u32) -> Result<Int> {
        match width {
            ..=8 => Ok(Int::from_i64(width, self.read_byte()?.into())),
            9..=64 => Ok(Int::from_i64(width, self.signed()?)),
            _ => self.wide_int(width),
        }
    }

    fn wide_int(&mut self, width: u32) -> Result<Int> {
        let words = self.list(|decoder| decoder.signed().map(i64::to_le_bytes))?;
        crate::ensure!(words.len() <= width.div_ceil(64) as usize, "{} words are more than {width} bits", words.len());
        self.expand(width as usize / 8)?;
        let (int, limits) = (Int::from_le_bytes(width, words.as_flattened()), self.context().limits());
        if limits.has_digits_for(int.signed_bits()) { Ok(int) } else { Err(limits.too_many_digits("this number")) }
    }

    /// A run of bytes.
    #[inline]
    pub fn blob(&mut self) -> Result<&'f [u8]> {
        self.read_blob()
    }

    /// A string.
    #[inline]
    pub fn string(&mut self) -> Result<&'f BStr> {
        self.read_string()
    }

    /// An attribute that is an `H`.
    #[inline]
    pub fn attr<H: Handle<'c, Erased = Attr<'c>>>(&mut self) -> Result<H> {
        self.read_attr()?.cast()
    }

    /// An attribute that is an `H`, or none.
    #[inline]
    pub fn optional_attr<H: Handle<'c, Erased = Attr<'c>>>(&mut self) -> Result<Option<H>> {
        self.read_optional_attr()?.map(Handle::cast).transpose()
    }

    /// A type that is an `H`.
    #[inline]
    pub fn ty<H: Handle<'c, Erased = Ty<'c>>>(&mut self) -> Result<H> {
        self.read_type()?.cast()
    }

    /// A count, and that many elements. Each has to read at least a byte.
    #[inline]
    pub fn list<T>(&mut self, mut element: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        /// The count is only a claim, so no more than this is set aside on its word.
        const TRUSTED: usize = 32;
        let count: usize = self.number()?;
        let mut elements = Vec::with_capacity(count.min(TRUSTED));
        for _ in 0..count {
            elements.push(element(self)?);
        }
        Ok(elements)
    }
}
