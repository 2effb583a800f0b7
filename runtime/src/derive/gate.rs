//! One error for a type that lacks a trait, however often generated code relies on that trait.
//!
//! The derive calls one of these functions in a constant, and from then on names the type only
//! through [`Checked`]. If the constant does not compile, rustc is silent about all that depends on it.

use std::hash::Hash;

use crate::asm::{Parse, Print};
use crate::dictionary::Entry;
use crate::reflect::private::Definition;
use crate::{Flag, Handle, Interface, Parameter, Ty};

/// The `T` of `fn(&'c ()) -> T`, once the constant `CHECK` has compiled.
///
/// As a return type, `T` may lack its lifetime: rustc has reported that at the definition.
pub type Checked<Signature, const CHECK: usize> = <Signature as Gate<CHECK>>::Same;

/// See [`Checked`].
pub trait Gate<const CHECK: usize> {
    /// The return type.
    type Same: ?Sized;
}

impl<A, T: ?Sized> Gate<0> for fn(A) -> T {
    type Same = T;
}

/// Defines a trait that stands for some bounds, and whose message says what is missing.
macro_rules! requirement {
    ($name:ident = [$($bounds:tt)*], $message:literal, $label:literal) => {
        #[doc = $message]
        #[diagnostic::on_unimplemented(message = $message, label = $label)]
        pub trait $name {}

        #[diagnostic::do_not_recommend]
        impl<T: $($bounds)*> $name for T {}
    };
}

requirement!(
    CopyEnum = [Copy],
    "an enum with no fields is passed by value; add `#[derive(Clone, Copy)]` to `{Self}`",
    "not `Copy`"
);
requirement!(
    OpaqueValue = [Clone + Eq + Hash + Send + Sync],
    "an `opaque` parameter is stored through its own traits; make `{Self}` `Clone + Eq + Hash + Send + Sync`",
    "lacks one of them"
);
requirement!(
    HandWritten = [Parse<'static> + Print],
    "a hand-written format needs a parser and a printer; implement both `Parse<'c>` and `Print` for `{Self}`",
    "asked for here"
);
requirement!(
    TypeHandle = [Handle<'static, Erased = Ty<'static>>],
    "`{Self}` cannot be a self type; use `Ty<'c>`, or the handle of one kind of type",
    "not a type"
);

/// A [`Parameter`], or a definition whose derive has failed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a field; use a number, a string, a handle or a type with `#[derive(Parameter)]`",
    label = "not a parameter",
    note = "options, lists, arrays and tuples of those are fields too; an attribute or type is held by its handle, such as `FooAttr<'c>`",
    note = "a type of another crate goes in a struct of your own, with `#[derive(Parameter)]` and `#[attr(opaque)]`"
)]
pub trait FieldType {
    /// The constant for [`Checked`].
    const CHECK: usize = 0;
}

#[diagnostic::do_not_recommend]
impl<T: Parameter<'static>> FieldType for T {}

/// The check of a field's type.
pub const fn parameter<T: FieldType>() -> usize {
    T::CHECK
}

/// The check of the `F` in `Flags<F>`.
pub const fn flag<F: Flag>() -> usize {
    0
}

/// The check of a trait that is used as an interface.
pub const fn interface<I: Interface + ?Sized>() -> usize {
    0
}

/// The check of an enum with no fields.
pub const fn keyword<T: CopyEnum>() -> usize {
    0
}

/// The check of an `opaque` parameter.
pub const fn opaque<T: OpaqueValue>() -> usize {
    0
}

/// The check of a type with `format = custom`.
pub const fn hand_written<T: HandWritten>() -> usize {
    0
}

/// The check of a self type.
pub const fn type_handle<T: TypeHandle>() -> usize {
    0
}

/// The check of a dialect's member.
pub const fn member<T: Definition>() -> usize {
    0
}

/// The check of a field of a `dictionary`.
pub const fn entry<T: Entry<'static>>() -> usize {
    0
}
