//! The small steps between a derived operation and its author's hooks.

use super::{OpView, Role};
use crate::ir::fold::{Binary, Ternary, Unary};
use crate::ir::{Op, Value};

/// What a hook can take for an operation whose view is `V`, and which has `OPERANDS` operands.
#[diagnostic::on_unimplemented(
    message = "this hook takes `{Self}`, which is not its operation; take `{V}` or `Op`",
    label = "wrong first parameter",
    note = "a folder may also take `Unary`, `Binary` or `Ternary`, if the operation has that many operands"
)]
pub trait Subject<'v, V, const OPERANDS: usize> {
    /// The operation, as the hook takes it.
    fn of(view: &'v V) -> Self;
}

/// The first argument of a hook.
#[inline]
pub fn subject<'v, S: Subject<'v, V, OPERANDS>, V, const OPERANDS: usize>(view: &'v V) -> S {
    S::of(view)
}

macro_rules! subjects {
    ($($subject:ty [$($generic:tt)*] with $count:tt: |$view:ident| $make:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<'v, 'm, 'c: 'm, V: OpView<'m, 'c>, $($generic)*> Subject<'v, V, $count> for $subject {
            #[inline]
            fn of($view: &'v V) -> Self {
                $make
            }
        }
    )*};
}

subjects! {
    V [const OPERANDS: usize] with OPERANDS: |view| *view;
    &'v V [const OPERANDS: usize] with OPERANDS: |view| view;
    Op<'m, 'c> [const OPERANDS: usize] with OPERANDS: |view| view.op();
    Unary<'m, 'c> [] with 1: |view| Unary::new(view.op());
    Binary<'m, 'c> [] with 2: |view| Binary::new(view.op());
    Ternary<'m, 'c> [] with 3: |view| Ternary::new(view.op());
}

/// Calls a closure, whose parameters get their types from the arguments before it.
#[inline]
pub fn call1<A, R>(a: A, hook: impl FnOnce(A) -> R) -> R {
    hook(a)
}

/// [`call1`], with two arguments.
#[inline]
pub fn call2<A, B, R>(a: A, b: B, hook: impl FnOnce(A, B) -> R) -> R {
    hook(a, b)
}

/// [`call1`], with three arguments.
#[inline]
pub fn call3<A, B, C, R>(a: A, b: B, c: C, hook: impl FnOnce(A, B, C) -> R) -> R {
    hook(a, b, c)
}

/// The value of a single field that comes after an optional or variadic one.
#[inline]
pub fn one<'m, 'c>(op: Op<'m, 'c>, role: Role, index: usize) -> Value<'m, 'c> {
    super::fields::range(op, role, index).first().expect("the cast found this value")
}

/// The regions or the successors of a variadic field.
pub fn from<T>(all: impl Iterator<Item = T>, index: usize) -> Vec<T> {
    all.skip(index).collect()
}

/// A view, with its trait impls and the methods that it is given.
///
/// The compiler copies these tokens far faster than an unoptimised derive makes them.
#[doc(hidden)]
#[macro_export]
macro_rules! __op_view {
    ($docs:tt $view:ident $definition:ident $methods:tt $($vis:tt)*) => {
        #[doc = $docs]
        $($vis)* struct $view<'m, 'c>($crate::ir::Op<'m, 'c>);

        #[allow(unused, non_snake_case, clippy::all)]
        impl<'m, 'c> $view<'m, 'c> $methods

        impl ::core::marker::Copy for $view<'_, '_> {}

        impl ::core::clone::Clone for $view<'_, '_> {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl ::core::fmt::Debug for $view<'_, '_> {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Debug::fmt(&self.0, f)
            }
        }

        impl<'m, 'c> ::core::ops::Deref for $view<'m, 'c> {
            type Target = $crate::ir::Op<'m, 'c>;

            #[inline]
            fn deref(&self) -> &$crate::ir::Op<'m, 'c> {
                &self.0
            }
        }

        impl<'m, 'c> $crate::ir::OpView<'m, 'c> for $view<'m, 'c> {
            type In<'__m, '__c: '__m> = $view<'__m, '__c>;
            const KIND: (&'static $crate::ir::OpDefinition, fn($crate::ir::Op<'m, 'c>) -> Self) = (&$definition, Self);
        }
    };
}
