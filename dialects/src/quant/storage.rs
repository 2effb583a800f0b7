//! The integers that hold quantized values.

use std::ops::RangeInclusive;

use attrium::prelude::*;
use attrium::{Result, ensure};

/// The integers that hold quantized values, written as `i8`, `u4` or, with a narrower range, `i8<-127:127>`.
#[derive(Parameter, Clone, Copy, Debug, PartialEq, Eq)]
#[attr(format = custom)]
pub struct Storage {
    /// The number of bits, from 1 to 32.
    pub width: u32,
    /// Whether the bits are read as two's complement.
    pub is_signed: bool,
    /// The least value that is used.
    pub min: i64,
    /// The greatest value that is used.
    pub max: i64,
}

impl Storage {
    const WIDTHS: RangeInclusive<u32> = 1..=32;

    /// All signed integers of a width.
    pub fn signed(width: u32) -> Self {
        Self::whole(width, true)
    }

    /// All unsigned integers of a width.
    pub fn unsigned(width: u32) -> Self {
        Self::whole(width, false)
    }

    fn whole(width: u32, is_signed: bool) -> Self {
        // A type refuses a width past the limit, whatever its range.
        let count = 1_i64 << width.min(*Self::WIDTHS.end());
        let min = if is_signed { -count / 2 } else { 0 };
        Self { width, is_signed, min, max: min + count - 1 }
    }

    /// The signless type of that width.
    pub(super) fn ty(self, ctx: &Context) -> IntegerType<'_> {
        IntegerType::get(ctx, self.width)
    }

    pub(super) fn verify(self) -> Result<()> {
        let (Self { width, min, max, .. }, whole) = (self, Self::whole(self.width, self.is_signed));
        ensure!(Self::WIDTHS.contains(&width), "a storage type has 1 to 32 bits, but this has {width}");
        ensure!(
            whole.min <= min && min < max && max <= whole.max,
            "the storage range {min}:{max} must rise, and lie within {}:{}",
            whole.min,
            whole.max
        );
        Ok(())
    }
}

impl<'c> Parse<'c> for Storage {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        let start = p.position();
        let mut storage = match p.peek_keyword().and_then(|word| word.strip_prefix('u')?.parse().ok()) {
            Some(width) => p.keyword().map(|_| Self::unsigned(width))?,
            None => match p.ty()?.dyn_cast::<IntegerType<'c>>() {
                Some(ty) => Self::whole(ty.width(), !ty.is_unsigned()),
                None => return Err(p.error("expected a storage type, such as 'i8' or 'u8'").at(p.span_from(start))),
            },
        };
        if p.eat("<") {
            storage.min = p.value()?;
            storage.max = p.expect(":").and_then(|()| p.value())?;
            p.expect(">")?;
        }
        storage.verify().map(|()| storage).map_err(|error| error.at(p.span_from(start)))
    }
}

impl Print for Storage {
    fn print(&self, p: &mut Printer<'_>) {
        p.text(if self.is_signed { "i" } else { "u" }).value(&self.width);
        if *self != Self::whole(self.width, self.is_signed) {
            p.text("<").value(&self.min).text(":").value(&self.max).text(">");
        }
    }
}
