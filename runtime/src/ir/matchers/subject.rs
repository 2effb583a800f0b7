//! What patterns are matched against.

use super::Pattern;
use crate::ir::{Op, Trait, Value};
use crate::{Attr, Handle};

mod sealed {
    pub trait Sealed<'c>: Copy {
        fn is_present(self) -> bool {
            true
        }
    }
}

use sealed::Sealed;

/// An attribute, a value, an operation, or an `Option` of one. `None` matches no pattern.
///
/// See the [module](super) for an example.
pub trait Match<'m, 'c>: Sealed<'c> {
    /// The attribute itself, or the one that a [constant](Trait::ConstantLike) operation holds.
    fn constant(self) -> Option<Attr<'c>>;

    /// Whether the pattern matches.
    #[inline]
    fn matches(self, pattern: impl Pattern<'m, 'c, Self>) -> bool {
        self.bind(pattern).is_some()
    }

    /// What the pattern finds, if it matches.
    #[inline]
    fn bind<P: Pattern<'m, 'c, Self>>(self, pattern: P) -> Option<P::Bound> {
        if self.is_present() { pattern.try_match(self) } else { None }
    }
}

/// A value or an operation: what a pattern needs if it looks at more than a constant.
///
/// ```
/// use attrium::ir::matchers::HasOp;
///
/// let ctx = attrium::Context::new();
/// let module = attrium::ir::Module::parse(&ctx, "%0 = unrealized_conversion_cast to i8")?;
/// let cast = module.body().first().unwrap();
/// assert_eq!(cast.as_value().as_op(), Some(cast));
/// # Ok::<(), attrium::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "this pattern needs an operation, but `{Self}` is a bare attribute",
    label = "an attribute has no operation to match",
    note = "match the `Value` or the `Op` that the attribute came from, or use a pattern for constants, such as `int()`"
)]
pub trait HasOp<'m, 'c>: Match<'m, 'c> {
    /// The operation itself, or the one that defines the value.
    fn as_op(self) -> Option<Op<'m, 'c>>;

    /// The value itself, or the operation's only result.
    fn as_value(self) -> Option<Value<'m, 'c>>;
}

impl<'c, H: Handle<'c, Erased = Attr<'c>>> Sealed<'c> for H {}

impl<'c, H: Handle<'c, Erased = Attr<'c>>> Match<'_, 'c> for H {
    #[inline]
    fn constant(self) -> Option<Attr<'c>> {
        Some(self.erase())
    }
}

impl<'c> Sealed<'c> for Op<'_, 'c> {}

impl<'m, 'c> Match<'m, 'c> for Op<'m, 'c> {
    #[inline]
    fn constant(self) -> Option<Attr<'c>> {
        let definition =
            self.definition().filter(|known| known.has(Trait::ConstantLike) && self.results().len() == 1)?;
        // Folders ask this of every operand, and a comparison with a literal needs no call.
        self.slots()[definition.properties.iter().position(|property| property.name == "value")?]
    }
}

impl<'m, 'c> HasOp<'m, 'c> for Op<'m, 'c> {
    #[inline]
    fn as_op(self) -> Option<Self> {
        Some(self)
    }

    #[inline]
    fn as_value(self) -> Option<Value<'m, 'c>> {
        (self.results().len() == 1).then(|| self.result(0))
    }
}

impl<'c> Sealed<'c> for Value<'_, 'c> {}

impl<'m, 'c> Match<'m, 'c> for Value<'m, 'c> {
    #[inline]
    fn constant(self) -> Option<Attr<'c>> {
        self.defining_op()?.constant()
    }
}

impl<'m, 'c> HasOp<'m, 'c> for Value<'m, 'c> {
    #[inline]
    fn as_op(self) -> Option<Op<'m, 'c>> {
        self.defining_op()
    }

    #[inline]
    fn as_value(self) -> Option<Self> {
        Some(self)
    }
}

impl<'c, S: Sealed<'c>> Sealed<'c> for Option<S> {
    #[inline]
    fn is_present(self) -> bool {
        self.is_some_and(S::is_present)
    }
}

impl<'m, 'c, S: Match<'m, 'c>> Match<'m, 'c> for Option<S> {
    #[inline]
    fn constant(self) -> Option<Attr<'c>> {
        self?.constant()
    }
}

impl<'m, 'c, S: HasOp<'m, 'c>> HasOp<'m, 'c> for Option<S> {
    #[inline]
    fn as_op(self) -> Option<Op<'m, 'c>> {
        self?.as_op()
    }

    #[inline]
    fn as_value(self) -> Option<Value<'m, 'c>> {
        self?.as_value()
    }
}

/// A value is the pattern that matches only itself.
impl<'m, 'c, S: HasOp<'m, 'c>> Pattern<'m, 'c, S> for Value<'m, 'c> {
    type Bound = Self;

    #[inline]
    fn try_match(&self, subject: S) -> Option<Self> {
        subject.as_value().filter(|value| value == self)
    }
}
