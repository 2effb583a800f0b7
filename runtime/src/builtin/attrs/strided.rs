//! Strided memref layouts.

use smallvec::SmallVec;

use crate::asm::{Parser, Print, Printer};
use crate::builtin::ShapedType;
use crate::{Attribute, Context, Result};

/// `strided<[4, 1], offset: ?>`: a memref layout that puts an element at the offset plus the sum of
/// each subscript times its stride. Any of the numbers may be [`ShapedType::DYNAMIC`].
///
/// ```
/// use attrium::{builtin::StridedLayoutAttr, prelude::*};
///
/// let ctx = Context::new();
/// let layout = StridedLayoutAttr::get(&ctx, ShapedType::DYNAMIC, &[4, 1]);
/// assert_eq!(layout.to_string(), "strided<[4, 1], offset: ?>");
/// assert!(!layout.is_static());
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "strided_layout", constructor = unique)]
#[attr(format = custom, starts_with = "`strided`")]
pub struct StridedLayout<'c> {
    /// The position of the first element.
    offset: i64,
    /// For each dimension, the distance between neighbouring elements.
    strides: &'c [i64],
}

impl<'c> StridedLayoutAttr<'c> {
    /// The layout with an offset and strides, both counted in elements.
    #[inline]
    pub fn get(ctx: &'c Context, offset: i64, strides: &[i64]) -> Self {
        Self::unique(ctx, offset, strides)
    }

    /// Whether neither the offset nor any stride is dynamic.
    pub fn is_static(self) -> bool {
        self.offset != ShapedType::DYNAMIC && !self.strides.contains(&ShapedType::DYNAMIC)
    }
}

impl Print for StridedLayout<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text("strided<[");
        printer.list(self.strides, |printer, &stride| _ = printer.dim(stride)).text("]");
        if self.offset != 0 {
            printer.text(", offset: ").dim(self.offset);
        }
        printer.text(">");
    }
}

pub(in crate::builtin) fn parse<'c>(parser: &mut Parser<'c>) -> Result<StridedLayoutAttr<'c>> {
    let (mut strides, mut offset) = (SmallVec::<[i64; 8]>::new(), 0);
    parser.expect("strided")?;
    parser.require("<", "after 'strided'")?;
    parser.expect("[")?;
    parser.each_until("]", |parser| parse_extent(parser).map(|stride| strides.push(stride)))?;
    if parser.eat(",") {
        parser.require("offset", "after comma")?;
        parser.require(":", "after 'offset'")?;
        offset = parse_extent(parser)?;
    }
    parser.expect(">")?;
    Ok(StridedLayoutAttr::get(parser.context(), offset, &strides))
}

fn parse_extent(parser: &mut Parser<'_>) -> Result<i64> {
    if parser.eat("?") {
        return Ok(ShapedType::DYNAMIC);
    }
    // Reading the magnitude alone keeps out the one number that stands for `?`.
    let sign = if parser.eat("-") { -1 } else { 1 };
    let magnitude = parser.eat_unsigned::<i64>();
    Ok(sign * magnitude.ok_or_else(|| parser.expected("a 64-bit signed integer or '?'"))?)
}
