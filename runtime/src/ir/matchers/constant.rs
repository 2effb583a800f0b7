//! Patterns for constants.

use std::marker::PhantomData;

use super::{Match, Pattern};
use crate::ir::fold::Lane;
use crate::ir::ops::PoisonAttr;
use crate::num::{Float, Int};
use crate::{Attr, Handle};

/// The pattern of [`constant`], [`constant_of`] and [`poison`].
#[derive(Clone, Copy, Debug)]
pub struct Constant<H>(PhantomData<H>);

impl<'m, 'c, S: Match<'m, 'c>, H: Handle<'c, Erased = Attr<'c>>> Pattern<'m, 'c, S> for Constant<H> {
    type Bound = H;

    #[inline]
    fn try_match(&self, subject: S) -> Option<H> {
        subject.constant()?.dyn_cast()
    }
}

/// The pattern of [`int`] and [`float`].
#[derive(Debug)]
pub struct Scalar<T>(PhantomData<T>);

impl<'m, 'c, S: Match<'m, 'c>, T: Lane> Pattern<'m, 'c, S> for Scalar<T> {
    type Bound = T;

    #[inline]
    fn try_match(&self, subject: S) -> Option<T> {
        T::of(subject.constant()?)
    }
}

/// The pattern of [`int_if`], [`float_if`], [`zero`] and their like. It binds the attribute.
#[derive(Debug)]
pub struct ScalarIf<T, F = fn(&T) -> bool>(F, PhantomData<T>);

impl<'m, 'c, S: Match<'m, 'c>, T: Lane, F: Fn(&T) -> bool> Pattern<'m, 'c, S> for ScalarIf<T, F> {
    type Bound = Attr<'c>;

    #[inline]
    fn try_match(&self, subject: S) -> Option<Attr<'c>> {
        let attr = subject.constant()?;
        self.0(&T::of(attr)?).then_some(attr)
    }
}

// Derived impls would ask for a `T` that is `Copy`.
impl<T> Clone for Scalar<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Scalar<T> {}

impl<T, F: Clone> Clone for ScalarIf<T, F> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T, F: Copy> Copy for ScalarIf<T, F> {}

/// Defines patterns, each with an example in which it takes one attribute and refuses another.
macro_rules! patterns {
    ($(
        $(#[$docs:meta])*
        fn $name:ident[$($generics:tt)*]($($parameters:tt)*) -> $pattern:ty = $value:expr,
        example $call:literal takes $taken:literal not $refused:literal;
    )*) => {$(
        $(#[$docs])*
        ///
        /// ```
        /// use attrium::{ir::matchers::*, prelude::*};
        ///
        /// let ctx = Context::new();
        #[doc = concat!("assert!(ctx.parse_attr(\"", $taken, "\")?.matches(", $call, "));")]
        #[doc = concat!("assert!(!ctx.parse_attr(\"", $refused, "\")?.matches(", $call, "));")]
        /// # Ok::<(), attrium::Error>(())
        /// ```
        #[inline]
        pub const fn $name<$($generics)*>($($parameters)*) -> $pattern {
            $value
        }
    )*};
}

/// Matches any constant, poison included, and binds its attribute.
///
/// ```
/// use attrium::ir::matchers::{Match, constant};
///
/// let ctx = attrium::Context::new();
/// ctx.load::<attrium::ir::Ub>();
/// let module = attrium::ir::Module::parse(&ctx, "%0 = ub.poison : i8")?;
/// assert_eq!(module.body().first().bind(constant()), Some(ctx.parse_attr("#ub.poison")?));
/// # Ok::<(), attrium::Error>(())
/// ```
#[inline]
pub const fn constant<'c>() -> Constant<Attr<'c>> {
    constant_of()
}

/// Matches poison, and binds its attribute.
///
/// ```
/// use attrium::ir::matchers::{Match, poison};
///
/// let ctx = attrium::Context::new();
/// assert!(attrium::ir::ops::PoisonAttr::get(&ctx).matches(poison()));
/// ```
#[inline]
pub const fn poison<'c>() -> Constant<PoisonAttr<'c>> {
    constant_of()
}

patterns! {
    /// Matches a constant whose attribute is an `H`, and binds that.
    fn constant_of[H]() -> Constant<H> = Constant(PhantomData),
    example "constant_of::<BoolAttr>()" takes "true" not "1";

    /// Matches an integer or a splat of one, and binds the [`Int`].
    fn int[]() -> Scalar<Int> = Scalar(PhantomData),
    example "int()" takes "dense<3> : vector<2xi8>" not "dense<[3, 4]> : vector<2xi8>";

    /// Matches a float or a splat of one, and binds the [`Float`].
    fn float[]() -> Scalar<Float> = Scalar(PhantomData),
    example "float()" takes "3.0 : f16" not "3";

    /// Matches an integer that passes a test, or a splat of one.
    fn int_if[F: Fn(&Int) -> bool](test: F) -> ScalarIf<Int, F> = ScalarIf(test, PhantomData),
    example "int_if(|n| n.is_signed_max())" takes "127 : i8" not "127 : i9";

    /// Matches a float that passes a test, or a splat of one.
    fn float_if[F: Fn(&Float) -> bool](test: F) -> ScalarIf<Float, F> = ScalarIf(test, PhantomData),
    example "float_if(|x| x.is_sign_negative())" takes "-2.0" not "2.0";

    /// Matches the integer 0.
    fn zero[]() -> ScalarIf<Int> = int_if(Int::is_zero),
    example "zero()" takes "0 : index" not "0.0";

    /// Matches an integer other than 0.
    fn non_zero[]() -> ScalarIf<Int> = int_if(|value| !value.is_zero()),
    example "non_zero()" takes "-3" not "0";

    /// Matches the integer 1, and `true`.
    fn one[]() -> ScalarIf<Int> = int_if(Int::is_one),
    example "one()" takes "true" not "-1";

    /// Matches the integer whose bits are all set: -1, and `true`.
    fn all_ones[]() -> ScalarIf<Int> = int_if(Int::is_all_ones),
    example "all_ones()" takes "255 : ui8" not "255 : i9";

    /// Matches `0.0` and `-0.0`.
    fn any_zero_float[]() -> ScalarIf<Float> = float_if(|value| value.is_zero()),
    example "any_zero_float()" takes "-0.0" not "0";

    /// Matches `0.0`.
    fn positive_zero[]() -> ScalarIf<Float> = float_if(|value| value.is_positive_zero()),
    example "positive_zero()" takes "0.0" not "-0.0";

    /// Matches `-0.0`.
    fn negative_zero[]() -> ScalarIf<Float> = float_if(|value| value.is_negative_zero()),
    example "negative_zero()" takes "-0.0" not "0.0";

    /// Matches `1.0`.
    fn one_float[]() -> ScalarIf<Float> = float_if(|value| value.is_one()),
    example "one_float()" takes "dense<1.0> : tensor<3xbf16>" not "1";

    /// Matches positive infinity.
    fn positive_infinity[]() -> ScalarIf<Float> = float_if(|value| value.is_infinite() && !value.is_sign_negative()),
    example "positive_infinity()" takes "0x7C00 : f16" not "0xFC00 : f16";

    /// Matches negative infinity.
    fn negative_infinity[]() -> ScalarIf<Float> = float_if(|value| value.is_infinite() && value.is_sign_negative()),
    example "negative_infinity()" takes "0xFC00 : f16" not "0x7C00 : f16";

    /// Matches any NaN.
    fn nan[]() -> ScalarIf<Float> = float_if(|value| value.is_nan()),
    example "nan()" takes "0x7E00 : f16" not "0x7C00 : f16";
}
