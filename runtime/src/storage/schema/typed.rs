//! The safe way into a schema: the methods of `Component` for a type that has one.

use std::mem::MaybeUninit;

use super::{Place, Schema, Source};
use crate::Result;
use crate::asm::{Parser, Printer};
use crate::param::Component;
use crate::sample::Sampler;
use crate::storage::uniqued::Stored;
use crate::storage::{Adopt, Context, Kind, Node, Uniqued, find};

#[inline]
fn schema<'c, T: Component<'c>>() -> &'static Schema {
    match T::SCHEMA {
        Some(schema) => schema,
        None => unreachable!("a type with no schema has methods of its own"),
    }
}

/// # Safety
///
/// Unless it fails, `write` initialises its place with a `T`.
#[inline]
unsafe fn make<T>(write: &mut dyn FnMut(Place) -> Result<()>) -> Result<T> {
    let mut value = MaybeUninit::<T>::uninit();
    match write(&raw mut value as Place) {
        // SAFETY: the caller's promise.
        Ok(()) => Ok(unsafe { value.assume_init() }),
        Err(error) => Err(error),
    }
}

pub(crate) fn copy<'c, T: Component<'c>>(value: &T) -> T {
    let mut copy = MaybeUninit::<T>::uninit();
    // SAFETY: by `Storable`, the schema describes `T`.
    unsafe {
        schema::<T>().copy(value as *const T as Source, &raw mut copy as Place);
        copy.assume_init()
    }
}

pub(crate) fn adopt<'c, 'x, T: Component<'c>>(value: &T, adopt: &Adopt<'x>) -> Result<T::In<'x>> {
    // SAFETY: by `Storable`, the schema describes both `T` and `T::In`.
    unsafe { make(&mut |place| schema::<T>().adopt(value as *const T as Source, adopt, place)) }
}

#[inline]
pub(crate) fn children<'c, T: Component<'c>>(value: &T, visit: &mut dyn FnMut(Node<'c>)) {
    if let Some(schema) = T::SCHEMA {
        // SAFETY: by `Storable`, the schema describes `T`.
        unsafe { schema.children(value as *const T as Source, visit) };
    }
}

pub(crate) fn print<'c, T: Component<'c>>(value: &T, printer: &mut Printer<'_>) {
    // SAFETY: by `Storable`, the schema describes `T`.
    unsafe { schema::<T>().print(value as *const T as Source, printer) };
}

pub(crate) fn parse<'c, T: Component<'c>>(parser: &mut Parser<'c>) -> Result<T> {
    // SAFETY: by `Storable`, the schema describes `T`.
    unsafe { make(&mut |place| schema::<T>().parse(parser, place)) }
}

pub(crate) fn sample<'c, T: Component<'c>>(sampler: &mut Sampler<'c>) -> Result<T> {
    // SAFETY: by `Storable`, the schema describes `T`.
    unsafe { make(&mut |place| schema::<T>().sample(sampler, place)) }
}

/// [`intern`](crate::storage::intern()), for a kind that can be a field too, and so has a hash and a comparison of its own.
#[inline]
pub fn intern_parameter<'a, 'c: 'a, H>(context: &'c Context, value: &Stored<'a, 'c, H>) -> Result<H>
where
    H: Uniqued<'c, Kind: Kind<Stored<'a>: Component<'a>>>,
{
    // SAFETY: a stored value is covariant, so it can be read as one with a shorter lifetime.
    let matches = |stored: &Stored<'c, 'c, H>| value.same(unsafe { &*(&raw const *stored).cast() });
    find(context, |hasher| value.hash_key(hasher), matches).or_else(|miss| miss.intern(context, value))
}
