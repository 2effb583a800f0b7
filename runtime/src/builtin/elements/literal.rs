//! Reading the literals inside `dense<>`, `sparse<>` and `array<>` straight into a buffer.

use smallvec::SmallVec;

use super::DenseElementsAttr;
use super::buffer::{Aligned, Buffer};
use super::decimal::read_integers;
use super::element::write_float;
use super::encoding::{Encoding, Form, ORDINARY_SIZE, Scalar, StaticType};
use crate::asm::{Number, NumberForm, Parser};
use crate::builtin::Signedness;
use crate::limits::with_stack;
use crate::num::Int;
use crate::storage::large_zeros;
use crate::{Context, Error, Result, bail, ensure};

pub(super) type Shape = SmallVec<[i64; 4]>;

/// The elements of a tensor as they were written.
pub(super) enum Literal<'c> {
    /// One element for all.
    Splat(Buffer<'c>),
    /// Nested lists of this shape.
    Lists(Buffer<'c>, Shape),
    /// The bytes of a hex string.
    Hex(Vec<u8>),
}

impl<'c> Literal<'c> {
    pub(super) fn parse(parser: &mut Parser<'c>, encoding: Encoding<'c>, rank: usize) -> Result<Self> {
        let (start, mut buffer) = (parser.position(), Buffer::new(encoding));
        match parser.lexer.byte() {
            b'[' => {
                let shape = parse_lists(parser, &mut buffer, rank)?;
                Ok(Self::Lists(buffer, shape))
            }
            b'"' if encoding.form != Form::String => {
                let digits = hex_digits(parser)?;
                let mut bytes = large_zeros(digits.len() / 2);
                decode_hex(digits, &mut bytes).map_err(|error| error.at(parser.span_from(start)))?;
                Ok(Self::Hex(bytes))
            }
            _ => buffer.element(parser).map(|()| Self::Splat(buffer)),
        }
    }

    /// The shape that the brackets give, if there are any.
    pub(super) fn shape(&self) -> Option<&[i64]> {
        if let Self::Lists(_, shape) = self { Some(shape) } else { None }
    }

    pub(super) fn into_attr(self, ctx: &'c Context, ty: StaticType<'c>) -> Result<DenseElementsAttr<'c>> {
        match self {
            Self::Lists(_, shape) if *shape != *ty.shape => {
                bail!("inferred shape of elements literal ({shape:?}) does not match type ({:?})", ty.shape)
            }
            Self::Splat(buffer) | Self::Lists(buffer, _) => DenseElementsAttr::from_buffer(ctx, ty, buffer),
            Self::Hex(bytes) => Aligned::donate(bytes, |data| DenseElementsAttr::from_raw(ctx, ty, data)),
        }
    }
}

/// Parses `"0x..."`, and returns the digits unchecked.
pub(super) fn hex_digits<'c>(parser: &mut Parser<'c>) -> Result<&'c [u8]> {
    let digits = parser.lexer.rest().strip_prefix(b"\"0x").and_then(|rest| Some(&rest[..memchr::memchr(b'"', rest)?]));
    let digits = digits.ok_or_else(|| parser.error(NOT_HEX))?;
    parser.lexer.advance(digits.len() + "\"0x\"".len());
    Ok(digits)
}

const NOT_HEX: &str = "expected string containing hex digits starting with `0x`";

pub(super) fn check_hex(digits: &[u8]) -> Result<()> {
    ensure!(digits.len().is_multiple_of(2) && const_hex::check_raw(digits), "{NOT_HEX}");
    Ok(())
}

pub(super) fn decode_hex(digits: &[u8], bytes: &mut [u8]) -> Result<()> {
    // The library would skip a second prefix, but then finds the length wrong.
    const_hex::decode_to_slice(digits, bytes).map_err(|_| Error::new(NOT_HEX))
}

/// Takes the elements of a literal.
pub(super) trait Sink<'c> {
    /// Parses one element.
    fn element(&mut self, parser: &mut Parser<'c>) -> Result<()>;

    /// Parses any number of elements, each with the comma after it, and returns that number.
    fn leading_elements(&mut self, _: &mut Parser<'c>) -> usize {
        0
    }

    /// Parses one or more elements between commas, and returns their number.
    fn row(&mut self, parser: &mut Parser<'c>) -> Result<usize> {
        let mut count = 0;
        loop {
            count += self.leading_elements(parser) + 1;
            if parser.peek("[") {
                return Err(parser.error(INCONSISTENT));
            }
            self.element(parser)?;
            if !parser.lexer.eat_byte(b',') {
                return Ok(count);
            }
        }
    }
}

const INCONSISTENT: &str = "tensor literal is invalid; ranks are not consistent between elements";

/// Parses nested lists, and returns their shape. The `rank` levels that the type spells out are not
/// nesting, or else elements that were read in hex could print as lists that are too deep to read.
fn parse_lists<'c>(parser: &mut Parser<'c>, sink: &mut impl Sink<'c>, rank: usize) -> Result<Shape> {
    let mut shape = Shape::new();
    parse_level(parser, sink, 0, rank, &mut shape, true).map(|()| shape)
}

/// Parses the list at `depth`. The first one to get there sets the shape, which the others must have.
fn parse_level<'c>(
    parser: &mut Parser<'c>,
    sink: &mut impl Sink<'c>,
    depth: usize,
    rank: usize,
    shape: &mut Shape,
    is_first: bool,
) -> Result<()> {
    let start = parser.position();
    if !parser.lexer.eat_byte(b'[') {
        return Err(if parser.peek("]") { parser.expected("'['") } else { parser.error(INCONSISTENT) });
    }
    let has_lists = parser.peek("[");
    if is_first {
        shape.push(0);
    } else if has_lists != (depth + 1 < shape.len()) {
        return Err(parser.error(INCONSISTENT));
    }
    let mut count = 0;
    if has_lists {
        while count == 0 || parser.lexer.eat_byte(b',') {
            let mut level = |parser: &mut _| parse_level(parser, sink, depth + 1, rank, shape, is_first && count == 0);
            if depth + 1 < rank { with_stack(|| level(parser)) } else { parser.nested(level) }?;
            count += 1;
        }
    } else if !parser.peek("]") {
        count = sink.row(parser)?;
    }
    parser.expect("]")?;
    if !is_first && shape[depth] != count as i64 {
        return Err(Error::new(INCONSISTENT).at(parser.span_from(start)));
    }
    shape[depth] = count as i64;
    Ok(())
}

/// Takes elements of any type, and keeps none.
pub(super) struct Skipped;

impl Skipped {
    /// Checks the syntax of a literal whose type is not known.
    pub(super) fn literal(&mut self, parser: &mut Parser<'_>) -> Result<()> {
        if parser.peek("[") { parse_lists(parser, self, 0).map(drop) } else { self.element(parser) }
    }
}

impl<'c> Sink<'c> for Skipped {
    fn element(&mut self, parser: &mut Parser<'c>) -> Result<()> {
        let mut part = |parser: &mut Parser<'c>| match parser.lexer.byte() {
            b'"' => parser.string().map(drop),
            _ if parser.eat("true") || parser.eat("false") => Ok(()),
            _ => parser.number(AN_ELEMENT).map(drop),
        };
        if parser.peek("(") { parse_complex(parser, &mut part) } else { part(parser) }
    }
}

const AN_ELEMENT: &str = "element literal of primitive type";

fn parse_complex<'c>(parser: &mut Parser<'c>, part: &mut impl FnMut(&mut Parser<'c>) -> Result<()>) -> Result<()> {
    for (token, expected) in [("(", "'(' before complex elements"), (",", "',' between complex elements")] {
        if !parser.eat(token) {
            return Err(parser.expected(expected));
        }
        part(parser)?;
    }
    if parser.eat(")") { Ok(()) } else { Err(parser.expected("')' after complex elements")) }
}

impl<'c> Sink<'c> for Buffer<'c> {
    #[inline]
    fn element(&mut self, parser: &mut Parser<'c>) -> Result<()> {
        match self.encoding.form {
            Form::Scalar(scalar) => parse_scalar(parser, scalar, &mut self.bytes)?,
            Form::Complex(scalar) => {
                parse_complex(parser, &mut |parser| parse_scalar(parser, scalar, &mut self.bytes))?
            }
            Form::String => self.bytes.extend_from_slice(parser.string()?),
        }
        self.end_element();
        Ok(())
    }

    #[inline]
    fn leading_elements(&mut self, parser: &mut Parser<'c>) -> usize {
        /// The digits that `read_integers` takes at most.
        const DIGITS: usize = 16;
        let Form::Scalar(scalar @ Scalar::Int { width: width @ 2..=64, signedness }) = self.encoding.form else {
            return 0;
        };
        if parser.limits.digits < DIGITS {
            return 0;
        }
        let mask = u64::MAX >> (64 - width);
        let (signed_max, unsigned_max) = ((mask >> 1) as i64, i64::try_from(mask).unwrap_or(i64::MAX));
        let range = match signedness {
            Signedness::Signless => !signed_max..=unsigned_max,
            Signedness::Signed => !signed_max..=signed_max,
            Signedness::Unsigned => 0..=unsigned_max,
        };
        let (len, count) = read_integers(parser.lexer.rest(), range, mask, scalar.size(), &mut self.bytes);
        if count > 0 {
            parser.lexer.advance(len - " ".len());
            self.len += count;
        }
        count
    }
}

#[inline]
fn parse_scalar(parser: &mut Parser<'_>, scalar: Scalar, out: &mut Vec<u8>) -> Result<()> {
    let start = parser.position();
    // A few digits can stand for megabytes of a very wide type.
    if scalar.size() > ORDINARY_SIZE {
        parser.expand(scalar.size() - ORDINARY_SIZE, "wide elements")?;
    }
    let parsed = match scalar {
        Scalar::Float(format) => {
            parser.number("floating point literal")?.to_float(format).map(|value| write_float(value, out))
        }
        Scalar::Int { width, signedness } => match parse_bool(parser) {
            Some(value) if width == 1 => Ok(Int::from_bool(value)),
            Some(_) => Err(Error::new("expected i1 type for 'true' or 'false' values")),
            None => to_integer(parser.number(AN_ELEMENT)?, width, signedness),
        }
        .map(|value| value.write_le_bytes(out)),
    };
    parsed.map_err(|error| error.at(parser.span_from(start)))
}

#[inline]
fn parse_bool(parser: &mut Parser<'_>) -> Option<bool> {
    [false, true].into_iter().find(|&value| parser.eat(if value { "true" } else { "false" }))
}

fn to_integer(number: Number<'_>, width: u32, signedness: Signedness) -> Result<Int> {
    ensure!(number.form != NumberForm::Float, "expected integer elements, but parsed floating-point");
    ensure!(
        !number.negative || signedness != Signedness::Unsigned,
        "expected unsigned integer elements, but parsed negative value"
    );
    let magnitude = number.big_magnitude();
    let value = magnitude.unsigned_resize(width);
    let value = if number.negative { value.wrapping_neg() } else { value };
    let keeps_sign = value.is_negative() == number.negative || (!number.negative && signedness != Signedness::Signed);
    ensure!(magnitude.width() <= width && keeps_sign, "integer constant out of range for type");
    Ok(value)
}
