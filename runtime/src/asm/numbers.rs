//! Numbers whose width or format the text around them gives.

use super::{Parser, Printer};
use crate::num::{Float, FloatFormat, Int};
use crate::{Error, Result};

impl Parser<'_> {
    /// Parses an integer of any size, with no type after it. The result is signed, at the least width that holds it.
    ///
    /// # Errors
    ///
    /// If there is none, or it is past the limit on digits.
    pub fn big_integer(&mut self) -> Result<Int> {
        let start = self.position();
        let number = self.whole_number()?;
        let magnitude = number.big_magnitude();
        if magnitude.width() >= Int::MAX_WIDTH {
            return Err(Error::new("integer value too large for any type").at(self.span_from(start)));
        }
        let value = magnitude.zero_extend(magnitude.width() + 1);
        let value = if number.negative { value.wrapping_neg() } else { value };
        Ok(value.signed_resize(value.signed_bits().max(1)))
    }

    /// [`big_integer`](Self::big_integer), at a given width. It may be written with a sign or without.
    ///
    /// # Errors
    ///
    /// If there is none, or it has more bits either way.
    pub fn integer_of_width(&mut self, width: u32) -> Result<Int> {
        let (start, value) = (self.position(), self.big_integer()?);
        if value.signed_bits() > width + u32::from(!value.is_negative()) {
            return Err(Error::new(format_args!("this integer does not fit in {width} bits")).at(self.span_from(start)));
        }
        Ok(value.signed_resize(width))
    }

    /// Parses a float of a given format, or its bits in hex, with no type after it.
    ///
    /// # Errors
    ///
    /// If there is none, or it does not fit the format.
    pub fn float(&mut self, format: FloatFormat) -> Result<Float> {
        let start = self.position();
        self.number("floating point literal")?.to_float(format).map_err(|error| error.at(self.span_from(start)))
    }
}

impl Printer<'_> {
    /// Prints an integer as a signed one, with no type after it.
    pub fn big_integer(&mut self, value: &Int) -> &mut Self {
        value.write_decimal(true, &mut self.out);
        self
    }

    /// Prints a float with no type after it.
    pub fn float(&mut self, value: &Float) -> &mut Self {
        value.write(&mut self.out);
        self
    }
}
