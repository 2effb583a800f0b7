//! Consecutive operands or results.

use std::fmt;
use std::ops::{Bound, RangeBounds};

use crate::Ty;
use crate::ir::id::{Id, UseId};
use crate::ir::{Module, Op, Value, ValueId};

/// Some consecutive operands or results of one operation. It is an iterator over what is left of them.
///
/// ```
/// # let ctx = attrium::Context::new();
/// let module = attrium::ir::Module::parse(&ctx, "%0:3 = unrealized_conversion_cast to i1, i8, f32")?;
/// let results = module.body().first().unwrap().result_range().slice(1..);
/// assert_eq!(results.types().collect::<Vec<_>>(), [ctx.i8_type(), ctx.f32_type()]);
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct ValueRange<'m, 'c> {
    module: &'m Module<'c>,
    start: u32,
    end: u32,
    /// Whether the bounds are those of uses, and not of values.
    are_operands: bool,
}

impl<'m, 'c> Op<'m, 'c> {
    /// All operands, as a range.
    #[inline]
    pub fn operand_range(self) -> ValueRange<'m, 'c> {
        let run = self.data().operands;
        ValueRange { module: self.module, start: run.start, end: run.start + run.len, are_operands: true }
    }

    /// All results, as a range.
    #[inline]
    pub fn result_range(self) -> ValueRange<'m, 'c> {
        let run = self.data().results;
        ValueRange { module: self.module, start: run.start, end: run.start + run.len, are_operands: false }
    }
}

impl<'m, 'c> ValueRange<'m, 'c> {
    #[inline]
    fn at(self, position: u32) -> Value<'m, 'c> {
        let position = position as usize;
        self.module.value(if self.are_operands {
            self.module.graph.uses[UseId::new(position)].value
        } else {
            ValueId::new(position)
        })
    }

    /// Whether there are no values.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// The value at an index.
    #[inline]
    pub fn get(self, index: usize) -> Option<Value<'m, 'c>> {
        (index < self.len()).then(|| self.at(self.start + index as u32))
    }

    /// The first value.
    #[inline]
    pub fn first(self) -> Option<Value<'m, 'c>> {
        self.get(0)
    }

    /// The values at some indices, or as many of those as there are.
    #[inline]
    #[must_use]
    pub fn slice(self, indices: impl RangeBounds<usize>) -> Self {
        let end = match indices.end_bound() {
            Bound::Included(&last) => last.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => usize::MAX,
        };
        let start = match indices.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        self.split_at(end).0.split_at(start).1
    }

    /// The values before an index, and the rest. If there are fewer, the rest is empty.
    #[inline]
    pub fn split_at(self, index: usize) -> (Self, Self) {
        let middle = self.start + index.min(self.len()) as u32;
        (Self { end: middle, ..self }, Self { start: middle, ..self })
    }

    /// The types of the values.
    #[inline]
    pub fn types(self) -> impl DoubleEndedIterator<Item = Ty<'c>> + ExactSizeIterator + Clone + use<'m, 'c> {
        self.map(Value::ty)
    }

    /// The ids of the values, to build with.
    pub fn ids(self) -> Vec<ValueId> {
        self.map(Value::id).collect()
    }
}

impl<'m, 'c> Iterator for ValueRange<'m, 'c> {
    type Item = Value<'m, 'c>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let first = self.first()?;
        self.start += 1;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = (self.end - self.start) as usize;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for ValueRange<'_, '_> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        (self.start < self.end).then(|| {
            self.end -= 1;
            self.at(self.end)
        })
    }
}

impl ExactSizeIterator for ValueRange<'_, '_> {}

impl fmt::Debug for ValueRange<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(*self).finish()
    }
}
