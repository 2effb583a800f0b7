//! Integer, index, float and none types.

use crate::asm::{Print, Printer};
use crate::builtin::frequent::Frequent;
use crate::error::or_panic;
use crate::num::{FloatFormat, Int};
use crate::{Context, Error, Handle, Parameter, Result, Ty, Type, ensure};

/// How the bits of an integer type are read.
///
/// ```
/// use attrium::{builtin::Signedness, prelude::*};
///
/// assert_eq!(IntegerType::unsigned(&Context::new(), 8).signedness(), Signedness::Unsigned);
/// ```
#[derive(Parameter, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(crate = crate, rename_all = "lowercase")]
pub enum Signedness {
    /// `i8`: each operation decides.
    Signless,
    /// `si8`.
    Signed,
    /// `ui8`.
    Unsigned,
}

/// An integer type of any width: `i32`, `si8`, `ui200`.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// assert_eq!(IntegerType::get(&ctx, 32).to_string(), "i32");
/// assert_eq!(IntegerType::signed(&ctx, 7).width(), 7);
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "integer", constructor = unique, verify = Self::verify)]
#[ty(format = custom, starts_with = "type_keyword")]
pub struct Integer {
    /// The number of bits.
    width: u32,
    /// How the bits are read.
    signedness: Signedness,
}

impl Integer {
    fn verify(&self) -> Result<()> {
        ensure!(self.width <= Int::MAX_WIDTH, "integer bitwidth is limited to {} bits", Int::MAX_WIDTH);
        Ok(())
    }
}

impl<'c> IntegerType<'c> {
    /// The signless type of a width.
    ///
    /// # Panics
    ///
    /// If the width is past [`Int::MAX_WIDTH`].
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, width: u32) -> Self {
        or_panic(Self::get_checked(ctx, width, Signedness::Signless))
    }

    /// The signed type of a width. Panics like [`get`](Self::get).
    #[inline]
    #[track_caller]
    pub fn signed(ctx: &'c Context, width: u32) -> Self {
        Self::unique(ctx, width, Signedness::Signed)
    }

    /// The unsigned type of a width. Panics like [`get`](Self::get).
    #[inline]
    #[track_caller]
    pub fn unsigned(ctx: &'c Context, width: u32) -> Self {
        Self::unique(ctx, width, Signedness::Unsigned)
    }

    /// The type of a width and signedness.
    ///
    /// # Errors
    ///
    /// If the width is past [`Int::MAX_WIDTH`].
    #[inline]
    pub fn get_checked(ctx: &'c Context, width: u32, signedness: Signedness) -> Result<Self> {
        match Frequent::integer_type(width) {
            Some(cell) if signedness == Signedness::Signless => {
                Ok(cell.get(ctx, move || Self::unique(ctx, width, signedness)))
            }
            _ => Self::unique_checked(ctx, width, signedness),
        }
    }

    /// Whether the type is `iN`.
    #[inline]
    pub fn is_signless(self) -> bool {
        self.signedness == Signedness::Signless
    }

    /// Whether the type is `siN`.
    #[inline]
    pub fn is_signed(self) -> bool {
        self.signedness == Signedness::Signed
    }

    /// Whether the type is `uiN`.
    #[inline]
    pub fn is_unsigned(self) -> bool {
        self.signedness == Signedness::Unsigned
    }
}

impl Print for Integer {
    #[inline]
    fn print(&self, printer: &mut Printer<'_>) {
        match self.signedness {
            Signedness::Signless => printer.text("i"),
            Signedness::Signed => printer.text("si"),
            Signedness::Unsigned => printer.text("ui"),
        }
        .integer(self.width);
    }
}

/// `index`: the integer type of sizes and subscripts, as wide as the target makes it.
///
/// ```
/// use attrium::prelude::*;
///
/// assert_eq!(IndexType::get(&Context::new()).to_string(), "index");
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "index", constructor = unique, format = "`` `index`")]
pub struct Index;

impl<'c> IndexType<'c> {
    /// The number of bits in which an attribute of this type is kept.
    pub const STORAGE_WIDTH: u32 = 64;

    /// The type.
    #[inline]
    pub fn get(ctx: &'c Context) -> Self {
        Frequent::INDEX.get(ctx, move || Self::unique(ctx))
    }
}

/// A float type of any of MLIR's formats: `f32`, `bf16`, `f8E4M3FN`.
///
/// ```
/// use attrium::{num::FloatFormat, prelude::*};
///
/// let ctx = Context::new();
/// let ty = FloatType::get(&ctx, FloatFormat::TF32);
/// assert_eq!((ty.to_string().as_str(), ty.width()), ("tf32", 19));
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "float", constructor = unique, verify = Self::verify)]
#[ty(format = custom, starts_with = "type_keyword")]
pub struct Float {
    /// The position of the format in `FloatFormat::ALL`.
    #[ty(no_accessor)]
    format: u8,
}

impl Float {
    fn verify(&self) -> Result<()> {
        ensure!(usize::from(self.format) < FloatFormat::ALL.len(), "unknown float format");
        Ok(())
    }
}

impl<'c> FloatType<'c> {
    /// The type of a format.
    #[inline]
    pub fn get(ctx: &'c Context, format: FloatFormat) -> Self {
        Frequent::float_type(format).get(ctx, move || Self::unique(ctx, format as u8))
    }

    /// The format of the type's values.
    #[inline]
    pub fn format(self) -> FloatFormat {
        FloatFormat::ALL[usize::from(self.format)]
    }

    /// The number of bits.
    #[inline]
    pub fn width(self) -> u32 {
        self.format().width()
    }
}

impl Print for Float {
    #[inline]
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text(FloatFormat::ALL[usize::from(self.format)].keyword());
    }
}

/// `none`: the type with no values.
///
/// ```
/// use attrium::prelude::*;
///
/// assert_eq!(NoneType::get(&Context::new()).to_string(), "none");
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, name = NoneType, mnemonic = "none", constructor = unique)]
#[ty(format = "`` `none`")]
pub struct Nothing;

impl<'c> NoneType<'c> {
    /// The type.
    #[inline]
    pub fn get(ctx: &'c Context) -> Self {
        Frequent::NONE.get(ctx, move || Self::unique(ctx))
    }
}

impl Ty<'_> {
    /// The number of bits of an integer or float type, or 64 for `index`.
    #[inline]
    pub fn bit_width(self) -> Option<u32> {
        if let Some(integer) = self.dyn_cast::<IntegerType>() {
            Some(integer.width)
        } else if let Some(float) = self.dyn_cast::<FloatType>() {
            Some(float.width())
        } else {
            self.isa::<IndexType>().then_some(IndexType::STORAGE_WIDTH)
        }
    }

    /// Whether this is `iN` for the given width.
    #[inline]
    pub fn is_signless_integer(self, width: u32) -> bool {
        self.dyn_cast::<IntegerType>().is_some_and(|ty| ty.width == width && ty.is_signless())
    }
}

/// The integer or float type that a keyword names, if it names one.
#[inline]
pub(in crate::builtin) fn from_keyword<'c>(ctx: &'c Context, keyword: &[u8]) -> Result<Option<Ty<'c>>> {
    let float = |format| FloatType::get(ctx, format).erase();
    let (signedness, digits) = match keyword {
        [b'i', digits @ ..] => (Signedness::Signless, digits),
        [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
        [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
        b"f32" => return Ok(Some(float(FloatFormat::F32))),
        _ => return Ok(str::from_utf8(keyword).ok().and_then(FloatFormat::from_keyword).map(float)),
    };
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Ok(None);
    }
    let width = digits
        .iter()
        .try_fold(0_u32, |width, digit| width.checked_mul(10)?.checked_add((digit - b'0').into()))
        .ok_or_else(|| Error::new("invalid integer width"))?;
    Ok(Some(IntegerType::get_checked(ctx, width, signedness)?.erase()))
}
