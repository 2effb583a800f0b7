//! Reading stored elements.

use std::fmt;
use std::iter::FusedIterator;
use std::marker::PhantomData;
use std::ops::Range;

use super::Element;
use super::encoding::Encoding;

/// Where in a buffer each element is.
#[derive(Clone, Copy)]
pub(super) enum Placement<'c> {
    /// The whole buffer is every element.
    Repeated,
    /// Each takes this many bytes.
    Strided(usize),
    /// Eight to a byte, from the lowest bit.
    Packed,
    /// Each ends at its entry in this list.
    Delimited(&'c [usize]),
}

/// Stored elements, by position.
#[derive(Clone, Copy)]
pub(super) struct Cells<'c> {
    pub(super) encoding: Encoding<'c>,
    pub(super) placement: Placement<'c>,
    pub(super) bytes: &'c [u8],
    pub(super) len: usize,
}

impl<'c> Cells<'c> {
    /// The bytes of one element. A bit is given as a byte of 0 or 1.
    #[inline]
    pub(super) fn get(&self, index: usize) -> &'c [u8] {
        match self.placement {
            Placement::Repeated => self.bytes,
            Placement::Strided(size) => &self.bytes[index * size..][..size],
            Placement::Packed => bit_as_byte(self.bytes[index / 8] >> (index % 8)),
            Placement::Delimited(ends) => {
                &self.bytes[index.checked_sub(1).map_or(0, |previous| ends[previous])..ends[index]]
            }
        }
    }

    pub(super) fn values<T: Element<'c>>(self) -> Option<Values<'c, T>> {
        T::fits(self.encoding).then_some(Values { cells: self, positions: 0..self.len, element: PhantomData })
    }
}

/// The lowest bit of `bits`.
#[inline]
pub(super) fn bit_as_byte(bits: u8) -> &'static [u8] {
    if bits & 1 == 0 { &[0] } else { &[1] }
}

/// The elements of a dense attribute as `T`, in row-major order. Skipping takes constant time.
///
/// ```
/// use attrium::{builtin::DenseElementsAttr, prelude::*};
///
/// let ctx = Context::new();
/// let dense: DenseElementsAttr = ctx.parse_attr("dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>")?.cast()?;
/// assert_eq!(dense.values::<i32>().unwrap().rev().collect::<Vec<_>>(), [4, 3, 2, 1]);
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone)]
pub struct Values<'c, T> {
    cells: Cells<'c>,
    positions: Range<usize>,
    element: PhantomData<fn() -> T>,
}

impl<'c, T: Element<'c>> Values<'c, T> {
    #[inline]
    fn at(&self, index: usize) -> T {
        T::read(self.cells.encoding, self.cells.get(index))
    }
}

impl<'c, T: Element<'c>> Iterator for Values<'c, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.positions.next().map(|index| self.at(index))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.positions.size_hint()
    }

    fn nth(&mut self, skipped: usize) -> Option<T> {
        self.positions.nth(skipped).map(|index| self.at(index))
    }

    fn count(self) -> usize {
        self.positions.len()
    }

    fn last(mut self) -> Option<T> {
        self.next_back()
    }
}

impl<'c, T: Element<'c>> DoubleEndedIterator for Values<'c, T> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.positions.next_back().map(|index| self.at(index))
    }

    fn nth_back(&mut self, skipped: usize) -> Option<T> {
        self.positions.nth_back(skipped).map(|index| self.at(index))
    }
}

impl<'c, T: Element<'c>> ExactSizeIterator for Values<'c, T> {}

impl<'c, T: Element<'c>> FusedIterator for Values<'c, T> {}

impl<T> fmt::Debug for Values<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Values")
            .field("element_type", &self.cells.encoding.ty)
            .field("positions", &self.positions)
            .finish()
    }
}
