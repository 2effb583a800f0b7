//! Patterns that are made of others, or of nothing.

use super::Pattern;

/// The pattern of [`any`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Any;

/// Matches anything, and binds it.
///
/// ```
/// use attrium::ir::matchers::{Match, any};
///
/// let ctx = attrium::Context::new();
/// assert!(ctx.parse_attr("unit")?.matches(any()));
/// assert!(!None::<attrium::Attr<'_>>.matches(any()));
/// # Ok::<(), attrium::Error>(())
/// ```
pub const fn any() -> Any {
    Any
}

impl<S> Pattern<'_, '_, S> for Any {
    type Bound = S;

    #[inline]
    fn try_match(&self, subject: S) -> Option<S> {
        Some(subject)
    }
}

/// The pattern of [`both`].
#[derive(Clone, Copy, Debug)]
pub struct Both<A, B>(A, B);

/// Matches what both patterns match, and binds a pair.
///
/// ```
/// use attrium::ir::matchers::{Match, both, int, non_zero};
///
/// let ctx = attrium::Context::new();
/// let (divisor, _) = ctx.parse_attr("4")?.bind(both(int(), non_zero())).unwrap();
/// assert_eq!(divisor.to_i64(), Some(4));
/// # Ok::<(), attrium::Error>(())
/// ```
pub const fn both<A, B>(first: A, second: B) -> Both<A, B> {
    Both(first, second)
}

impl<'m, 'c, S: Copy, A: Pattern<'m, 'c, S>, B: Pattern<'m, 'c, S>> Pattern<'m, 'c, S> for Both<A, B> {
    type Bound = (A::Bound, B::Bound);

    #[inline]
    fn try_match(&self, subject: S) -> Option<Self::Bound> {
        Some((self.0.try_match(subject)?, self.1.try_match(subject)?))
    }
}

/// The pattern of [`either`].
#[derive(Clone, Copy, Debug)]
pub struct Either<A, B>(A, B);

/// Tries one pattern and then another that binds the same type.
///
/// ```
/// use attrium::ir::matchers::{Match, any_zero_float, either, zero};
///
/// let ctx = attrium::Context::new();
/// assert!(ctx.parse_attr("-0.0")?.matches(either(zero(), any_zero_float())));
/// # Ok::<(), attrium::Error>(())
/// ```
pub const fn either<A, B>(first: A, second: B) -> Either<A, B> {
    Either(first, second)
}

impl<'m, 'c, S: Copy, A: Pattern<'m, 'c, S>, B: Pattern<'m, 'c, S, Bound = A::Bound>> Pattern<'m, 'c, S>
    for Either<A, B>
{
    type Bound = A::Bound;

    #[inline]
    fn try_match(&self, subject: S) -> Option<Self::Bound> {
        self.0.try_match(subject).or_else(|| self.1.try_match(subject))
    }
}
