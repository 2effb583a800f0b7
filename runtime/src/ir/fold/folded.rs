//! What a folder returns.

use smallvec::{SmallVec, smallvec};

use crate::ir::{Value, ValueId};
use crate::{Attr, Handle};

/// What becomes of an operation: a [`Replacement`] for each result, or a [`Change`] in place.
///
/// It is made with `into` from a value, an attribute, a pair of those or a change, and with
/// `collect` from any number of results.
///
/// ```
/// use attrium::ir::Op;
/// use attrium::ir::fold::Folded;
///
/// /// An operation whose results are its operands.
/// fn forward<'c>(op: Op<'_, 'c>) -> Option<Folded<'c>> {
///     Some(op.operands().collect())
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folded<'c>(pub(super) Outcome<'c>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Outcome<'c> {
    Results(SmallVec<[Replacement<'c>; 2]>),
    InPlace(Change<'c>),
}

/// What stands for one result.
///
/// ```
/// use attrium::{ir::fold::Replacement, prelude::*};
///
/// let ctx = Context::new();
/// assert_eq!(Replacement::from(BoolAttr::get(&ctx, true)), Replacement::Constant(ctx.parse_attr("true")?));
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacement<'c> {
    /// A value that exists, and has the type of the result.
    Value(ValueId),
    /// A constant, for the dialect's [`Materializer`](super::Materializer) to make a value of.
    Constant(Attr<'c>),
}

/// New operands and attributes for an operation that stays. It is then folded again.
///
/// ```
/// use attrium::ir::fold::{Change, Folded, Unary};
/// use attrium::ir::matchers::{Match, any, op_named};
///
/// /// `reshape(reshape(x))` is `reshape(x)`.
/// fn reshape<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
///     let (source,) = op.operand.bind(op_named("demo.reshape").with((any(),)))?;
///     Some(Change::new().operand(0, source).into())
/// }
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Change<'c> {
    pub(super) operands: SmallVec<[(usize, ValueId); 2]>,
    pub(super) attrs: Vec<(&'static str, Option<Attr<'c>>)>,
}

impl<'c> Change<'c> {
    /// A change of nothing so far.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces an operand.
    pub fn operand(mut self, index: usize, value: Value<'_, 'c>) -> Self {
        self.operands.push((index, value.id()));
        self
    }

    /// Sets a property or a discardable attribute.
    pub fn attr(mut self, name: &'static str, value: impl Into<Attr<'c>>) -> Self {
        self.attrs.push((name, Some(value.into())));
        self
    }

    /// Removes a property or a discardable attribute.
    pub fn remove_attr(mut self, name: &'static str) -> Self {
        self.attrs.push((name, None));
        self
    }
}

impl<'c> From<Value<'_, 'c>> for Replacement<'c> {
    #[inline]
    fn from(value: Value<'_, 'c>) -> Self {
        Self::Value(value.id())
    }
}

impl<'c, H: Handle<'c, Erased = Attr<'c>>> From<H> for Replacement<'c> {
    #[inline]
    fn from(attr: H) -> Self {
        Self::Constant(attr.erase())
    }
}

impl<'c> From<Replacement<'c>> for Folded<'c> {
    #[inline]
    fn from(result: Replacement<'c>) -> Self {
        Self(Outcome::Results(smallvec![result]))
    }
}

impl<'c> From<Value<'_, 'c>> for Folded<'c> {
    #[inline]
    fn from(value: Value<'_, 'c>) -> Self {
        Replacement::from(value).into()
    }
}

impl<'c, H: Handle<'c, Erased = Attr<'c>>> From<H> for Folded<'c> {
    #[inline]
    fn from(attr: H) -> Self {
        Replacement::from(attr).into()
    }
}

impl<'c, A: Into<Replacement<'c>>, B: Into<Replacement<'c>>> From<(A, B)> for Folded<'c> {
    #[inline]
    fn from((first, second): (A, B)) -> Self {
        Self(Outcome::Results([first.into(), second.into()].into()))
    }
}

impl<'c, R: Into<Replacement<'c>>> FromIterator<R> for Folded<'c> {
    fn from_iter<I: IntoIterator<Item = R>>(results: I) -> Self {
        Self(Outcome::Results(results.into_iter().map(Into::into).collect()))
    }
}

impl<'c> From<Change<'c>> for Folded<'c> {
    #[inline]
    fn from(change: Change<'c>) -> Self {
        Self(Outcome::InPlace(change))
    }
}
