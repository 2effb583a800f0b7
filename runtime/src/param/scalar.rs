//! Numbers and bools as fields.

use super::{ByValue, Component, Parameter};
use crate::asm::{Parser, Printer};
use crate::format::Syntax;
use crate::num::{Float, FloatFormat, Int};
use crate::sample::Sampler;
use crate::{__passed_by_reference, __stored_by_key, Error, Result};

macro_rules! integers {
    ($syntax:ident: $($integer:ty),*) => {$(
        impl<'c> Component<'c> for $integer {
            const SYNTAX: Syntax = Syntax::$syntax;

            __stored_by_key!(|value| *value);

            fn print(&self, printer: &mut Printer<'_>) {
                printer.integer(*self);
            }

            fn parse(parser: &mut Parser<'c>) -> Result<Self> {
                parser.integer()
            }

            fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
                Ok(sampler.bits(Self::BITS) as Self)
            }
        }

        impl<'c> ByValue<'c> for $integer {}
    )*};
}

integers!(SIGNED: i8, i16, i32, i64, i128, isize);
integers!(UNSIGNED: u8, u16, u32, u64, u128, usize);

macro_rules! floats {
    ($($float:ty: $format:ident),*) => {$(
        impl<'c> Component<'c> for $float {
            const SYNTAX: Syntax = Syntax::FLOAT;

            __stored_by_key!(|value| value.to_bits());

            fn print(&self, printer: &mut Printer<'_>) {
                Float::from(*self).write(&mut printer.out);
            }

            fn parse(parser: &mut Parser<'c>) -> Result<Self> {
                let start = parser.position();
                let float = parser.number("floating point literal")?.to_float(FloatFormat::$format);
                Ok(Self::from_bits(float.map_err(|error| error.at(parser.span_from(start)))?.bits() as _))
            }

            fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
                Ok(Self::from_bits(sampler.float(FloatFormat::$format).bits() as _))
            }
        }

        impl<'c> ByValue<'c> for $float {}
    )*};
}

floats!(f32: F32, f64: F64);

impl<'c> Component<'c> for bool {
    const SYNTAX: Syntax = Syntax::Bool;

    __stored_by_key!(|value| *value);

    fn print(&self, printer: &mut Printer<'_>) {
        printer.text(if *self { "true" } else { "false" });
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        if let Some(value) = [false, true].into_iter().find(|value| parser.eat(if *value { "true" } else { "false" })) {
            return Ok(value);
        }
        let start = parser.lexer;
        if let Ok(bit @ (0 | 1)) = parser.integer::<u8>() {
            return Ok(bit == 1);
        }
        parser.lexer = start;
        Err(parser.expected("`true` or `false`").suggest(parser.peek_keyword().unwrap_or(""), ["true", "false"]))
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        Ok(sampler.below(2) == 1)
    }
}

impl<'c> ByValue<'c> for bool {}

/// The width is part of the value, so it is written too: `-5 : i200`.
impl<'c> Component<'c> for Int {
    const SYNTAX: Syntax = Syntax::SIGNED;

    __stored_by_key!(|value| value);

    fn print(&self, printer: &mut Printer<'_>) {
        self.write_decimal(true, &mut printer.out);
        printer.text(" : i").integer(self.width());
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        let start = parser.position();
        let number = parser.whole_number()?;
        parser.expect(":")?;
        let width = parser.peek_keyword().and_then(|keyword| keyword.strip_prefix('i')?.parse().ok());
        let width =
            width.filter(|&width| width <= Int::MAX_WIDTH).ok_or_else(|| parser.expected("a signless integer type"))?;
        parser.keyword()?;
        let magnitude = number.big_magnitude();
        let value = (magnitude.unsigned_bits() <= width).then(|| magnitude.unsigned_resize(width));
        let value = if number.negative {
            value.map(|value| value.wrapping_neg()).filter(|value| value.is_negative() || value.is_zero())
        } else {
            value
        };
        value.ok_or_else(|| {
            Error::new(format_args!("integer value too large for `i{width}`")).at(parser.span_from(start))
        })
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        let width = *sampler.pick(&[32, 1, 8, 64, 65, 200]);
        Ok(Int::from_i128(width, sampler.bits(128) as i128))
    }
}

impl<'c> Parameter<'c> for Int {
    __passed_by_reference!('c);
}

/// The format is part of the value, so it is written too: `1.5 : bf16`.
impl<'c> Component<'c> for Float {
    const SYNTAX: Syntax = Syntax::FLOAT;

    __stored_by_key!(|value| *value);

    fn print(&self, printer: &mut Printer<'_>) {
        self.write(&mut printer.out);
        printer.text(" : ").text(self.format().keyword());
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        let start = parser.position();
        let number = parser.number("floating point literal")?;
        parser.expect(":")?;
        let format =
            parser.peek_keyword().and_then(FloatFormat::from_keyword).ok_or_else(|| parser.expected("a float type"))?;
        parser.keyword()?;
        number.to_float(format).map_err(|error| error.at(parser.span_from(start)))
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        let format = *sampler.pick(&[
            FloatFormat::F32,
            FloatFormat::F64,
            FloatFormat::F16,
            FloatFormat::BF16,
            FloatFormat::F128,
        ]);
        Ok(sampler.float(format))
    }
}

impl<'c> ByValue<'c> for Float {}
