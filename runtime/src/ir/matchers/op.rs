//! Patterns for operations.

use std::marker::PhantomData;

use super::{HasOp, Pattern};
use crate::Attr;
use crate::ir::{Op, OpDefinition, OpKind};

/// The pattern of [`op_of`], [`op_named`] and [`op_with_attr`]. It binds the [`Op`].
#[derive(Clone, Copy, Debug)]
pub struct OpPattern<'a>(Test<'a>);

#[derive(Clone, Copy, Debug)]
enum Test<'a> {
    Kind(&'a OpDefinition),
    Name(&'a str),
    Attr(&'a str),
}

/// Matches an operation of one kind, or a result of one.
///
/// ```
/// use attrium::ir::matchers::{Match, op_of};
/// use attrium::ir::{Module, ops};
///
/// let ctx = attrium::Context::new();
/// assert!(Module::new(&ctx).root().matches(op_of(&ops::MODULE)));
/// ```
#[inline]
pub const fn op_of(definition: &OpDefinition) -> OpPattern<'_> {
    OpPattern(Test::Kind(definition))
}

/// Matches an operation by its full name, even an unknown one.
///
/// ```
/// use attrium::ir::matchers::{Match, op_named};
///
/// let ctx = attrium::Context::new();
/// assert!(attrium::ir::Module::new(&ctx).root().matches(op_named("builtin.module")));
/// ```
#[inline]
pub const fn op_named(name: &str) -> OpPattern<'_> {
    OpPattern(Test::Name(name))
}

/// Matches an operation that has a property or a discardable attribute of this name.
///
/// ```
/// use attrium::ir::matchers::{Match, op_with_attr};
///
/// let ctx = attrium::Context::new();
/// assert!(attrium::ir::Module::parse(&ctx, "module @m {}")?.root().matches(op_with_attr("sym_name")));
/// # Ok::<(), attrium::Error>(())
/// ```
#[inline]
pub const fn op_with_attr(name: &str) -> OpPattern<'_> {
    OpPattern(Test::Attr(name))
}

impl<'a> OpPattern<'a> {
    /// Also matches the operands against a tuple of as many patterns, and binds a tuple in place of
    /// the operation. See the [module](super) for an example.
    #[inline]
    pub const fn with<P>(self, operands: P) -> With<'a, P> {
        With(self, operands)
    }

    /// Like [`with`](Self::with), for two operands in either order. The pair that it binds is in
    /// the order of the patterns.
    #[inline]
    pub const fn with_commuted<A, B>(self, operands: (A, B)) -> Commuted<'a, A, B> {
        Commuted(self, operands)
    }
}

impl<'m, 'c: 'm, S: HasOp<'m, 'c>> Pattern<'m, 'c, S> for OpPattern<'_> {
    type Bound = Op<'m, 'c>;

    #[inline]
    fn try_match(&self, subject: S) -> Option<Op<'m, 'c>> {
        subject.as_op().filter(|op| match self.0 {
            Test::Kind(definition) => op.is(definition),
            Test::Name(name) => op.name() == name,
            Test::Attr(name) => op.attr(name).is_some(),
        })
    }
}

/// The pattern of [`op_as`].
pub struct OpAs<K>(PhantomData<K>);

/// Matches a derived operation, or a result of one, and binds its typed view.
///
/// ```
/// use attrium::ir::matchers::{Match, op_as};
/// use attrium::ir::{Module, ops::ModuleOp};
///
/// let ctx = attrium::Context::new();
/// let module = Module::parse(&ctx, "module @m {}")?;
/// assert_eq!(module.root().bind(op_as::<ModuleOp>()).unwrap().sym_name().unwrap(), "m");
/// # Ok::<(), attrium::Error>(())
/// ```
#[inline]
pub const fn op_as<K: OpKind>() -> OpAs<K> {
    OpAs(PhantomData)
}

impl<K> Clone for OpAs<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for OpAs<K> {}

impl<'m, 'c: 'm, S: HasOp<'m, 'c>, K: OpKind> Pattern<'m, 'c, S> for OpAs<K> {
    type Bound = K::View<'m, 'c>;

    #[inline]
    fn try_match(&self, subject: S) -> Option<Self::Bound> {
        subject.as_op()?.dyn_cast()
    }
}

/// The pattern of [`OpPattern::with`].
#[derive(Clone, Copy, Debug)]
pub struct With<'a, P>(OpPattern<'a>, P);

impl<'m, 'c: 'm, S: HasOp<'m, 'c>, P: Operands<'m, 'c>> Pattern<'m, 'c, S> for With<'_, P> {
    type Bound = P::Bound;

    #[inline]
    fn try_match(&self, subject: S) -> Option<P::Bound> {
        self.1.try_operands(self.0.try_match(subject)?)
    }
}

/// The pattern of [`OpPattern::with_commuted`].
#[derive(Clone, Copy, Debug)]
pub struct Commuted<'a, A, B>(OpPattern<'a>, (A, B));

impl<'m, 'c: 'm, S: HasOp<'m, 'c>, A: Pattern<'m, 'c>, B: Pattern<'m, 'c>> Pattern<'m, 'c, S> for Commuted<'_, A, B> {
    type Bound = (A::Bound, B::Bound);

    #[inline]
    fn try_match(&self, subject: S) -> Option<Self::Bound> {
        let (op, (a, b)) = (self.0.try_match(subject).filter(|op| op.operands().len() == 2)?, &self.1);
        let order = |first, second| Some((a.try_match(op.operand(first))?, b.try_match(op.operand(second))?));
        order(0, 1).or_else(|| order(1, 0))
    }
}

mod sealed {
    pub trait Sealed {}
}

/// A tuple of up to six patterns, one for each operand. See the [module](super) for an example.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a tuple of patterns for values",
    note = "one operand takes a tuple too: `(any(),)`"
)]
pub trait Operands<'m, 'c>: sealed::Sealed {
    /// The tuple of what each pattern binds.
    type Bound;

    #[doc(hidden)]
    fn try_operands(&self, op: Op<'m, 'c>) -> Option<Self::Bound>;
}

macro_rules! tuples {
    ($($count:literal: ($($pattern:ident $index:tt),*);)*) => {$(
        impl<$($pattern),*> sealed::Sealed for ($($pattern,)*) {}

        impl<'m, 'c: 'm, $($pattern: Pattern<'m, 'c>),*> Operands<'m, 'c> for ($($pattern,)*) {
            type Bound = ($($pattern::Bound,)*);

            #[inline]
            fn try_operands(&self, op: Op<'m, 'c>) -> Option<Self::Bound> {
                if op.operands().len() != $count {
                    return None;
                }
                Some(($(self.$index.try_match(op.operand($index))?,)*))
            }
        }
    )*};
}

tuples! {
    0: ();
    1: (A 0);
    2: (A 0, B 1);
    3: (A 0, B 1, C 2);
    4: (A 0, B 1, C 2, D 3);
    5: (A 0, B 1, C 2, D 3, E 4);
    6: (A 0, B 1, C 2, D 3, E 4, F 5);
}

/// The pattern of [`op_attr`].
#[derive(Clone, Copy, Debug)]
pub struct OpAttr<'a, P>(&'a str, P);

/// Matches an operation whose attribute of this name matches a pattern, and binds what that binds.
///
/// ```
/// use attrium::ir::matchers::{Match, int, op_attr};
///
/// let ctx = attrium::Context::new();
/// let module = attrium::ir::Module::parse(&ctx, "module attributes {demo.lanes = 8} {}")?;
/// assert_eq!(module.root().bind(op_attr("demo.lanes", int())).and_then(|lanes| lanes.to_i64()), Some(8));
/// # Ok::<(), attrium::Error>(())
/// ```
#[inline]
pub const fn op_attr<P>(name: &str, pattern: P) -> OpAttr<'_, P> {
    OpAttr(name, pattern)
}

impl<'m, 'c: 'm, S: HasOp<'m, 'c>, P: Pattern<'m, 'c, Attr<'c>>> Pattern<'m, 'c, S> for OpAttr<'_, P> {
    type Bound = P::Bound;

    #[inline]
    fn try_match(&self, subject: S) -> Option<P::Bound> {
        self.1.try_match(subject.as_op()?.attr(self.0)?)
    }
}
