//! The numbers of the builtins among the cells in which a context keeps values at hand.

use crate::num::FloatFormat;
use crate::storage::BUILTIN_CELLS;
use crate::{Context, Handle};

/// The place of a value among the context's cells.
#[derive(Clone, Copy)]
pub(super) struct Frequent(usize);

const _: () = assert!(Frequent::FIRST_FLOAT + FloatFormat::ALL.len() <= BUILTIN_CELLS);

impl Frequent {
    pub(super) const UNIT: Self = Self(0);
    pub(super) const EMPTY_STRING: Self = Self(1);
    pub(super) const EMPTY_ARRAY: Self = Self(2);
    pub(super) const EMPTY_DICTIONARY: Self = Self(3);
    pub(super) const UNKNOWN_LOCATION: Self = Self(4);
    pub(super) const INDEX: Self = Self(5);
    pub(super) const NONE: Self = Self(6);
    const FIRST_BOOL: usize = 7;
    const FIRST_INTEGER: usize = Self::FIRST_BOOL + 2;
    const FIRST_FLOAT: usize = Self::FIRST_INTEGER + 8;

    #[inline]
    pub(super) fn bool(value: bool) -> Self {
        Self(Self::FIRST_BOOL + usize::from(value))
    }

    /// The signless types whose width is a power of two, up to `i128`.
    #[inline]
    pub(super) fn integer_type(width: u32) -> Option<Self> {
        (width.is_power_of_two() && width <= 128).then(|| Self(Self::FIRST_INTEGER + width.trailing_zeros() as usize))
    }

    #[inline]
    pub(super) fn float_type(format: FloatFormat) -> Self {
        Self(Self::FIRST_FLOAT + format as usize)
    }

    /// The value in this cell, which `make` uniques on first use.
    #[inline]
    pub(super) fn get<'c, H: Handle<'c>>(self, ctx: &'c Context, make: impl FnOnce() -> H) -> H {
        match ctx.frequent(self.0).and_then(H::from_node) {
            Some(value) => value,
            None => self.fill(ctx, make),
        }
    }

    #[cold]
    fn fill<'c, H: Handle<'c>>(self, ctx: &'c Context, make: impl FnOnce() -> H) -> H {
        let value = make();
        ctx.set_frequent(self.0, value.node());
        value
    }
}
