//! One field of a derived type, with its type erased.
//!
//! The functions here are instantiated once for each type of field, however many kinds have one.

use std::alloc::Layout;

use super::{Function, Place, Source, erase};
use crate::asm::{Parser, Printer};
use crate::param::{Sampler, Value};
use crate::storage::{Adopt, KeyHasher, Node};
use crate::{Context, Parameter, Result};

/// The methods of one [`Value`] type. Each takes pointers to values of that type.
#[derive(Clone, Copy)]
pub(super) struct Methods {
    pub(super) layout: Layout,
    pub(super) drop: Option<unsafe fn(Place)>,
    pub(super) hash: unsafe fn(Source, &mut KeyHasher),
    pub(super) same: unsafe fn(Source, Source) -> bool,
    pub(super) copy: unsafe fn(Source, Place),
    pub(super) adopt: unsafe fn(Source, &Adopt<'_>, Place) -> Result<()>,
    pub(super) children: for<'c> unsafe fn(Source, &mut dyn FnMut(Node<'c>)),
    pub(super) print: unsafe fn(Source, &mut Printer<'_>),
    pub(super) parse: unsafe fn(&mut Parser<'_>, Place) -> Result<()>,
    pub(super) sample: unsafe fn(&mut Sampler<'_>, Place) -> Result<()>,
    pub(super) fill_cells: for<'c> unsafe fn(Source, &mut Sampler<'c>, Node<'c>),
}

impl Methods {
    pub(super) const fn of<'c, T: Value<'c>>() -> Self {
        // SAFETY: a reference to a sized type is passed as a pointer is.
        unsafe {
            Self {
                layout: Layout::new::<T>(),
                drop: destructor::<T>(),
                hash: erase(T::hash_key as fn(_, _)),
                same: erase(T::same as fn(_, _) -> _),
                copy: erase(copy::<T> as unsafe fn(_, _)),
                adopt: erase(adopt::<T> as unsafe fn(_, _, _) -> _),
                children: erase(T::children as fn(_, _)),
                print: erase(T::print as fn(_, _)),
                parse: erase(parse::<T> as unsafe fn(_, _) -> _),
                sample: erase(sample::<T> as unsafe fn(_, _) -> _),
                fill_cells: erase(T::fill_cells as fn(_, _, _)),
            }
        }
    }

    /// For an `Option` whose format leaves `None` out, so that it is never written `?`.
    const fn of_optional<'c, T: Value<'c>>() -> Self {
        // SAFETY: as in `of`.
        unsafe {
            Self {
                print: erase(print_present::<T> as fn(_, _)),
                parse: erase(parse_present::<T> as unsafe fn(_, _) -> _),
                ..Self::of::<Option<T>>()
            }
        }
    }
}

pub(super) const fn destructor<T>() -> Option<unsafe fn(Place)> {
    if std::mem::needs_drop::<T>() {
        // SAFETY: pointers to all sized types are passed alike.
        Some(unsafe { erase(std::ptr::drop_in_place::<T> as unsafe fn(_)) })
    } else {
        None
    }
}

/// How a field gets its value when it is left out.
#[derive(Clone, Copy)]
pub(super) enum Fallback {
    /// It is `None`, which a sample of an `Option` may be by itself.
    Absent(Computed),
    /// `default = ...`, for a literal.
    Constant(Source),
    /// `default = ...`, for any other expression.
    Computed(Computed),
}

// SAFETY: a constant is a `Value`, which is `Sync`.
unsafe impl Sync for Fallback {}

/// A generated function that gives a default, and the functions that know its signature.
#[derive(Clone, Copy)]
pub(super) struct Computed {
    function: Function,
    make: unsafe fn(Function, &Context, Place),
    matches: unsafe fn(Function, &Context, Source) -> bool,
}

/// A field in a [`Schema`](super::Schema).
///
/// Each constructor takes the field's offset in its struct, or zero in an enum. The derive calls it
/// where `'c` is generic, so its bounds prove what the schema relies on: the field's impl holds for
/// any lifetime, and adopting the field gives the same type in the new context.
#[derive(Clone, Copy)]
pub struct Member {
    pub(super) methods: &'static Methods,
    pub(super) offset: usize,
    pub(super) default: Option<Fallback>,
    /// The member of the format as which the schema's [`Hooks`](super::Hooks) read and write the
    /// field: the field itself, or a directive.
    pub(super) hook: Option<usize>,
}

impl Member {
    /// A field that has no default.
    pub const fn required<'c, T: Value<'c, In<'c> = T>>(offset: usize) -> Self {
        Self { methods: const { &Methods::of::<T>() }, offset, default: None, hook: None }
    }

    /// An `Option<T>` that is left out when it is `None`.
    pub const fn optional<'c, T: Value<'c, In<'c> = T>>(offset: usize) -> Self {
        let default = Fallback::Absent(Computed { function: no_function, make: make_none::<T>, matches: is_none::<T> });
        Self { methods: const { &Methods::of_optional::<T>() }, offset, default: Some(default), hook: None }
    }

    /// A field whose default is a literal.
    pub const fn with_constant<'c, T: Value<'c, In<'c> = T>>(offset: usize, default: &'c T) -> Self {
        Self { default: Some(Fallback::Constant(default as *const T as Source)), ..Self::required::<T>(offset) }
    }

    /// A field whose default a function makes.
    pub const fn with_default<'c, T: Value<'c, In<'c> = T>>(offset: usize, default: fn(&'c Context) -> T) -> Self {
        // SAFETY: only `make` and `is_same` call it, and they cast it back.
        let default = Computed { function: unsafe { erase(default) }, make: make::<T>, matches: is_same::<T> };
        Self { default: Some(Fallback::Computed(default)), ..Self::required::<T>(offset) }
    }

    /// A field whose default is written as `get` takes it, so that comparing allocates nothing.
    pub const fn with_borrowed_default<'c, T>(offset: usize, default: fn(&'c Context) -> T::Arg) -> Self
    where
        T: Parameter<'c, In<'c> = T>,
    {
        // SAFETY: only `make_owned` and `matches` call it, and they cast it back.
        let default = Computed { function: unsafe { erase(default) }, make: make_owned::<T>, matches: matches::<T> };
        Self { default: Some(Fallback::Computed(default)), ..Self::required::<T>(offset) }
    }

    /// Leaves the field's text to the hooks of `member`.
    #[must_use]
    pub const fn hooked(self, member: usize) -> Self {
        Self { hook: Some(member), ..self }
    }

    /// Writes the field's default, and returns whether it has one.
    #[inline]
    pub(super) unsafe fn make_default(&self, context: &Context, out: Place) -> bool {
        // SAFETY: the module's promise. The constructors made all of these for the field's type.
        unsafe {
            match self.default {
                None => return false,
                Some(Fallback::Constant(value)) => (self.methods.copy)(value, out),
                Some(Fallback::Absent(it) | Fallback::Computed(it)) => (it.make)(it.function, context, out),
            }
        }
        true
    }

    #[inline]
    pub(super) unsafe fn is_default(&self, context: &Context, value: Source) -> bool {
        // SAFETY: as in `make_default`.
        unsafe {
            match self.default {
                None => false,
                Some(Fallback::Constant(default)) => (self.methods.same)(value, default),
                Some(Fallback::Absent(it) | Fallback::Computed(it)) => (it.matches)(it.function, context, value),
            }
        }
    }
}

fn no_function() {}

// In all that follows, `out` has room for the result, `value` is of the field's type, and
// `function` has the signature that it is cast to.

unsafe fn copy<'c, T: Value<'c>>(value: &T, out: *mut T) {
    // SAFETY: see above.
    unsafe { out.write(value.copy()) };
}

unsafe fn adopt<'c, T: Value<'c>>(value: &T, adopt: &Adopt<'c>, out: *mut T::In<'c>) -> Result<()> {
    // SAFETY: see above.
    unsafe { put(value.adopt(adopt), out) }
}

unsafe fn parse<'c, T: Value<'c>>(parser: &mut Parser<'c>, out: *mut T) -> Result<()> {
    // SAFETY: see above.
    unsafe { put(T::parse(parser), out) }
}

unsafe fn sample<'c, T: Value<'c>>(sampler: &mut Sampler<'c>, out: *mut T) -> Result<()> {
    // SAFETY: see above.
    unsafe { put(T::sample(sampler), out) }
}

#[inline]
pub(super) unsafe fn put<T>(result: Result<T>, out: *mut T) -> Result<()> {
    match result {
        // SAFETY: see above.
        Ok(value) => unsafe { out.write(value) },
        Err(error) => return Err(error),
    }
    Ok(())
}

fn print_present<'c, T: Value<'c>>(value: &Option<T>, printer: &mut Printer<'_>) {
    if let Some(value) = value {
        value.print(printer);
    }
}

unsafe fn parse_present<'c, T: Value<'c>>(parser: &mut Parser<'c>, out: *mut Option<T>) -> Result<()> {
    match T::parse(parser) {
        // SAFETY: see above.
        Ok(value) => unsafe { out.write(Some(value)) },
        Err(error) => return Err(error),
    }
    Ok(())
}

unsafe fn make_none<T>(_: Function, _: &Context, out: Place) {
    // SAFETY: see above.
    unsafe { (out as *mut Option<T>).write(None) };
}

unsafe fn is_none<T>(_: Function, _: &Context, value: Source) -> bool {
    // SAFETY: see above.
    unsafe { (*(value as *const Option<T>)).is_none() }
}

#[inline]
unsafe fn call<T>(function: Function, context: &Context) -> T {
    // SAFETY: see above.
    unsafe { std::mem::transmute::<Function, fn(&Context) -> T>(function)(context) }
}

unsafe fn make<T>(function: Function, context: &Context, out: Place) {
    // SAFETY: see above.
    unsafe { (out as *mut T).write(call(function, context)) };
}

unsafe fn is_same<'c, T: Value<'c>>(function: Function, context: &Context, value: Source) -> bool {
    // SAFETY: see above.
    unsafe { (*(value as *const T)).same(&call(function, context)) }
}

unsafe fn make_owned<'c, T: Parameter<'c>>(function: Function, context: &Context, out: Place) {
    // SAFETY: see above.
    unsafe { (out as *mut T).write(T::from_arg(call(function, context))) };
}

unsafe fn matches<'c, T: Parameter<'c>>(function: Function, context: &Context, value: Source) -> bool {
    // SAFETY: see above.
    unsafe { (*(value as *const T)).matches(call(function, context)) }
}
