//! One field of a derived type: where it lies, and its default.

use super::methods::Methods;
use super::{Function, Place, Source, erase, handles};
use crate::param::Component;
use crate::{Context, Parameter};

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

// SAFETY: a constant is a `Component`, which is `Sync`.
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
    pub const fn required<'c, T: Component<'c, In<'c> = T>>(offset: usize) -> Self {
        Self { methods: const { &Methods::shared::<T>() }, offset, default: None, hook: None }
    }

    /// An `Option<T>` that is left out when it is `None`.
    pub const fn optional<'c, T: Component<'c, In<'c> = T>>(offset: usize) -> Self {
        let default = Fallback::Absent(match T::KIND {
            Some(_) => Computed { function: no_function, make: handles::make_none, matches: handles::is_none },
            None => Computed { function: no_function, make: make_none::<T>, matches: is_none::<T> },
        });
        Self { methods: const { &Methods::optional::<T>() }, offset, default: Some(default), hook: None }
    }

    /// A field whose default is a literal.
    pub const fn with_constant<'c, T: Component<'c, In<'c> = T>>(offset: usize, default: &'c T) -> Self {
        Self { default: Some(Fallback::Constant(default as *const T as Source)), ..Self::required::<T>(offset) }
    }

    /// A field whose default a function makes.
    pub const fn with_default<'c, T: Component<'c, In<'c> = T>>(offset: usize, default: fn(&'c Context) -> T) -> Self {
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

unsafe fn is_same<'c, T: Component<'c>>(function: Function, context: &Context, value: Source) -> bool {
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
