//! Dimension lists, whose tokens end where no others do: `0xf32` is a size, an `x` and a type.

use smallvec::SmallVec;

use super::{Parser, Printer};
use crate::Result;

pub(crate) type DimBuffer = SmallVec<[i64; 8]>;

/// The size that is written `?`.
pub(crate) const DYNAMIC_SIZE: i64 = i64::MIN;

impl<'c> Parser<'c> {
    /// Parses the `4x?x` before an element type. There may be no sizes. A `?` is [`ShapedType::DYNAMIC`](crate::builtin::ShapedType::DYNAMIC).
    ///
    /// # Errors
    ///
    /// If a size is too large, or has no `x` after it.
    pub fn dims(&mut self) -> Result<&'c [i64]> {
        let mut dims = DimBuffer::new();
        self.dims_into(&mut dims)?;
        Ok(self.scratch().slice(&dims))
    }

    #[inline]
    pub(crate) fn dims_into(&mut self, dims: &mut DimBuffer) -> Result<()> {
        while matches!(self.lexer.byte(), b'0'..=b'9' | b'?') {
            dims.push(self.dim()?);
            self.expect_x()?;
        }
        Ok(())
    }

    /// Parses `4x?x8`, or `[]` for no sizes, as MLIR's `custom<DimensionList>` does.
    ///
    /// # Errors
    ///
    /// If a size is missing or too large.
    pub fn bare_dims(&mut self) -> Result<&'c [i64]> {
        if self.eat("[") {
            return self.expect("]").map(|()| &[][..]);
        }
        let mut dims = DimBuffer::new();
        while dims.is_empty() || self.eat_x() {
            dims.push(self.dim()?);
        }
        Ok(self.scratch().slice(&dims))
    }

    /// Parses one size, or `?`. Only decimal digits are taken, so an `x` may touch them.
    ///
    /// # Errors
    ///
    /// If there is none, or it is too large.
    #[inline]
    pub fn dim(&mut self) -> Result<i64> {
        self.parts = self.parts.saturating_add(1);
        if self.lexer.eat_byte(b'?') { Ok(DYNAMIC_SIZE) } else { self.static_dim() }
    }

    #[inline]
    pub(crate) fn static_dim(&mut self) -> Result<i64> {
        let (mut size, mut len) = (0_i64, 0);
        for digit in self.lexer.rest().iter().take_while(|byte| byte.is_ascii_digit()) {
            size = (size.checked_mul(10))
                .and_then(|size| size.checked_add((digit - b'0').into()))
                .ok_or_else(|| self.error("invalid dimension: a size must fit a signed 64-bit integer"))?;
            len += 1;
        }
        if len == 0 {
            return Err(self.expected("dimension size"));
        }
        self.lexer.advance(len);
        Ok(size)
    }

    /// Takes the `x` after a size if it comes next, even from the front of an identifier.
    #[inline]
    pub fn eat_x(&mut self) -> bool {
        self.lexer.eat_byte(b'x')
    }

    /// Takes the `x` after a size, even from the front of an identifier.
    ///
    /// # Errors
    ///
    /// If something else comes next.
    #[inline]
    pub fn expect_x(&mut self) -> Result<()> {
        if self.eat_x() { Ok(()) } else { Err(self.expected("'x' in dimension list")) }
    }
}

impl Printer<'_> {
    /// Prints the `4x?x` before an element type.
    #[inline]
    pub fn dims(&mut self, dims: &[i64]) -> &mut Self {
        dims.iter().fold(self, |printer, &size| printer.dim(size).text("x"))
    }

    /// Prints `4x?x8`, or `[]` for no sizes.
    pub fn bare_dims(&mut self, dims: &[i64]) -> &mut Self {
        match dims.split_last() {
            Some((&last, others)) => self.dims(others).dim(last),
            None => self.text("[]"),
        }
    }

    /// Prints a size, stride or offset, or `?` for [`ShapedType::DYNAMIC`](crate::builtin::ShapedType::DYNAMIC).
    #[inline]
    pub fn dim(&mut self, size: i64) -> &mut Self {
        if size == DYNAMIC_SIZE { self.text("?") } else { self.integer(size) }
    }
}
