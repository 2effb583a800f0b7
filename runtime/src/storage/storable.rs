//! The one trait about an author's types on which memory safety rests.

use std::marker::PhantomData;
use std::sync::Arc;

use bstr::{BStr, BString};

use super::{Node, Schema, SetOnce};
use crate::num::{Float, Int};
use crate::reflect::KindInfo;

/// A type that a context can hold. The traits that build on it are safe to implement: with them a
/// mistake gives wrong answers, not memory errors.
///
/// # Safety
///
/// - Whatever the type borrows from a context, it holds as plain data: references, nodes and
///   [`SetOnce`] cells. It hides none in a closure, a trait object or another kind of cell. So it
///   is covariant, and no stored value comes to refer to a younger one, which is dropped first.
/// - If there is a `SCHEMA`, it describes `Self`, which has a `Component` impl whose `In` is `Self` with
///   another lifetime.
/// - If there is a `KIND`, `Self` is a transparent wrapper of any node of that kind.
#[diagnostic::on_unimplemented(
    message = "a context cannot hold `{Self}`; derive `Parameter` for it, or define a handle with `view!`",
    label = "not derived"
)]
pub unsafe trait Storable {
    /// The table by which the runtime handles a derived type.
    const SCHEMA: Option<&'static Schema> = None;
    /// The kind of a derived handle.
    const KIND: Option<&'static KindInfo> = None;
}

macro_rules! storable {
    ($([$($generics:tt)*] $ty:ty),* $(,)?) => {$(
        // SAFETY: it holds only what its type shows, and that is plain data or `Storable`.
        #[diagnostic::do_not_recommend]
        unsafe impl<$($generics)*> Storable for $ty {}
    )*};
}

storable!([] i8, [] i16, [] i32, [] i64, [] i128, [] isize, [] u8, [] u16, [] u32, [] u64, [] u128, [] usize);
storable!([] bool, [] f32, [] f64, [] Int, [] Float, [] &str, [] String, [] &BStr, [] BString, [] &Arc<Vec<u8>>);
storable!([] Node<'_>, [H] SetOnce<'_, H>, [T: ?Sized] PhantomData<T>);
storable! {
    [T: Storable] Option<T>,
    [T: Storable] Vec<T>,
    [T: Storable] &[T],
    [T: Storable, const N: usize] [T; N],
    [A: Storable] (A,),
    [A: Storable, B: Storable] (A, B),
    [A: Storable, B: Storable, C: Storable] (A, B, C),
    [A: Storable, B: Storable, C: Storable, D: Storable] (A, B, C, D),
    [A: Storable, B: Storable, C: Storable, D: Storable, E: Storable] (A, B, C, D, E),
    [A: Storable, B: Storable, C: Storable, D: Storable, E: Storable, F: Storable] (A, B, C, D, E, F),
}
