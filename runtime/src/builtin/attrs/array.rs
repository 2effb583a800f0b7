//! Arrays of attributes.

use std::iter::Copied;
use std::slice;

use smallvec::SmallVec;

use crate::asm::{Parser, Print, Printer};
use crate::builtin::frequent::Frequent;
use crate::builtin::{FloatAttr, IntegerAttr};
use crate::error::or_panic;
use crate::{Attr, Attribute, Context, Handle, Result};

/// `[1, "two"]`: a list of attributes of any kinds.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let array = ArrayAttr::get(&ctx, &[ctx.attr(1_i64).erase(), ctx.attr("two").erase()]);
/// assert_eq!(array.to_string(), r#"[1, "two"]"#);
/// assert!(array.elements()[1].isa::<StringAttr>());
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "array", constructor = unique)]
#[attr(format = custom, starts_with = "`[`")]
pub struct Array<'c> {
    /// The attributes.
    elements: &'c [Attr<'c>],
}

impl<'c> ArrayAttr<'c> {
    /// The array of some attributes. Panics where [`get_checked`](Self::get_checked) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, elements: &[Attr<'c>]) -> Self {
        or_panic(Self::get_checked(ctx, elements))
    }

    /// The array of some attributes.
    ///
    /// # Errors
    ///
    /// If one belongs to another context.
    #[inline]
    pub fn get_checked(ctx: &'c Context, elements: &[Attr<'c>]) -> Result<Self> {
        match elements {
            [] => Ok(Frequent::EMPTY_ARRAY.get(ctx, move || Self::unique(ctx, &[]))),
            _ => Self::unique_checked(ctx, elements),
        }
    }

    /// The number of elements.
    #[inline]
    pub fn len(self) -> usize {
        self.elements.len()
    }

    /// Whether there are no elements.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.elements.is_empty()
    }

    /// The elements, in order.
    #[inline]
    pub fn iter(self) -> Copied<slice::Iter<'c, Attr<'c>>> {
        self.elements().iter().copied()
    }
}

impl<'c> IntoIterator for ArrayAttr<'c> {
    type Item = Attr<'c>;
    type IntoIter = Copied<slice::Iter<'c, Attr<'c>>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Print for Array<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text("[").list(self.elements.iter().copied(), print_element).text("]");
    }
}

/// Prints an attribute without the `: i64` or `: f64` that the parser would assume.
#[inline]
pub(in crate::builtin) fn print_element(printer: &mut Printer<'_>, attr: Attr<'_>) {
    if let Some(integer) = attr.dyn_cast::<IntegerAttr>() {
        match integer.ty().is_signless_integer(64) {
            true => integer.print_number(printer),
            false => Print::print(&*integer, printer),
        }
    } else if let Some(float) = attr.dyn_cast::<FloatAttr>() {
        float.print_value(printer, true);
    } else {
        printer.attr(attr);
    }
}

pub(in crate::builtin) fn parse<'c>(parser: &mut Parser<'c>) -> Result<ArrayAttr<'c>> {
    let mut elements = SmallVec::<[Attr<'c>; 16]>::new();
    parser.expect("[")?;
    parser.each_until("]", |parser| parser.attr().map(|element| elements.push(element)))?;
    ArrayAttr::get_checked(parser.context(), &elements)
}
