//! Arrays of attributes.

use std::hint::black_box;
use std::iter::Copied;
use std::slice;

use smallvec::SmallVec;

use crate::__private::or_panic;
use crate::asm::{Parser, Print, Printer};
use crate::builtin::frequent::Frequent;
use crate::builtin::{
    DenseArrayAttr, DictionaryAttr, FloatAttr, IntegerAttr, RankedTensorType, StringAttr, SymbolRefAttr, TypeAttr,
};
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
        /// About as many cache misses as a processor can wait for at once.
        const BATCH: usize = 32;
        printer.text("[").list(self.elements.chunks(BATCH), |printer, batch| {
            if self.elements.len() > BATCH {
                warm(batch);
            }
            printer.list(batch.iter().copied(), print_element);
        });
        printer.text("]");
    }
}

/// Reads some nodes and then their parts, so that their cache misses overlap. The elements of a
/// long array lie all over the arenas, and printing would wait for each in turn.
fn warm(batch: &[Attr<'_>]) {
    for attr in batch {
        black_box(attr.kind());
    }
    for attr in batch {
        if let Some(dictionary) = attr.dyn_cast::<DictionaryAttr>() {
            dictionary.iter().for_each(|entry| _ = black_box(entry.value.kind()));
        } else if let Some(symbol) = attr.dyn_cast::<SymbolRefAttr>() {
            black_box(symbol.leaf().value().first().copied());
        } else if let Some(string) = attr.dyn_cast::<StringAttr>() {
            black_box(string.value().first().copied());
        } else if let Some(ty) = attr.dyn_cast::<TypeAttr>() {
            black_box(ty.value().dyn_cast::<RankedTensorType>().and_then(|tensor| tensor.shape().first().copied()));
        } else if let Some(array) = attr.dyn_cast::<DenseArrayAttr>() {
            black_box(array.raw_bytes().first().copied());
        }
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
