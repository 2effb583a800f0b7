//! What happens between a C caller and the safe body of a function.
//!
//! # The caller's contract
//!
//! Every exported function is `unsafe`, on the same terms:
//!
//! - a handle is null, or came from this library and its owner is not yet destroyed;
//! - a pointer is null, or points to as many values as the function is told, for the whole call;
//! - a callback is null, or may be called with the user data that comes with it.
//!
//! The fields of the C handle types are private to this module, so the rest of the crate cannot
//! forge one, and may convert them safely.

#[macro_use]
mod convert;
mod handles;
mod memory;
mod report;

pub(crate) use attrium::builtin::*;
pub(crate) use attrium::reflect::Class;
pub(crate) use attrium::{Attr, BStr, Context, Error, Handle, Result, Ty, ensure};
pub(crate) use convert::{FromC, IntoC, List, Size, at, list, owned};
pub(crate) use handles::*;
pub(crate) use memory::*;
pub(crate) use report::{dump, guard, located, parsed, text};

/// Exports functions to C.
///
/// An argument has the Rust type that the body wants, which [`FromC`] makes from the C type, or
/// refuses. A pointer followed by `[length]` becomes a slice. The result has its C type, which
/// [`IntoC`] makes from the value of the body. The body may use `?`: an error or a panic is
/// reported, and the result is then null or zero.
macro_rules! exports {
    ($(
        $(#[doc = $doc:expr])*
        fn $name:ident($($arg:ident: $ty:ty $([$length:expr])?),* $(,)?) $(-> $result:ty)? $body:block
    )*) => {
        $(
            #[unsafe(no_mangle)]
            pub(crate) unsafe extern "C" fn $name($($arg: <$ty as FromC>::Raw),*) $(-> $result)? {
                guard(stringify!($name), || {
                    $(let $arg = <$ty as FromC>::from_c($arg)?;)*
                    $($(
                        let length = $length;
                        // SAFETY: the caller's contract covers the pointer, for this length.
                        let $arg = unsafe { $arg.slice(length) }?;
                    )?)*
                    Ok(IntoC::into_c($body))
                })
            }
        )*

        #[cfg(test)]
        inventory::submit!($crate::header::Group {
            module: module_path!(),
            line: line!(),
            functions: &[$($crate::header::Function {
                name: stringify!($name),
                docs: &[$($doc),*],
                result: <($($result)?) as $crate::header::CType>::declare,
                arguments: &[$((stringify!($arg), <<$ty as FromC>::Raw as $crate::header::CType>::declare)),*],
            }),*],
        });
    };
}

/// Exports what kinds of attribute or type have in common: a test, and for most a TypeID.
macro_rules! kinds {
    ($erased:ident in $class:path; $($handle:ident => $is_a:ident $(, $id:ident = $mnemonic:literal)?;)*) => {
        exports! {$(
            fn $is_a(value: Option<$erased>) -> bool { value.is_some_and(Handle::isa::<$handle>) }
            $(fn $id() -> MlirTypeID { MlirTypeID::builtin($class, $mnemonic)? })?
        )*}
    };
}

/// Exports the names that MLIR gives builtin kinds.
macro_rules! names {
    ($($function:ident = $name:literal;)*) => {
        exports! {$(fn $function() -> MlirStringRef { concat!("builtin.", $name) })*}
    };
}

/// Exports what every uniqued value has: its context, equality and text. As in MLIR, a null handle has a text too.
macro_rules! common {
    ($rust:ident, $c:ident, $text:path, $null:literal: $context:ident, $equal:ident, $print:ident $(, $dump:ident)?) => {
        exports! {
            fn $context(value: $rust) -> MlirContext { value.context() }
            fn $equal(lhs: $c, rhs: $c) -> bool { lhs == rhs }
            /// Hands the text to the callback.
            fn $print(value: Option<$rust>, callback: MlirStringCallback, user_data: UserData) {
                callback.send(&value.map_or_else(|| Ok($null.into()), $text)?, user_data)?
            }
            $(
                /// Writes the text and a newline to stderr.
                fn $dump(value: Option<$rust>) { dump(value.map_or_else(|| Ok($null.into()), $text)?) }
            )?
        }
    };
}

/// Exports constructors twice: as they are, and with a first argument that locates their error.
macro_rules! checked {
    ($(
        $(#[doc = $doc:expr])*
        fn $plain:ident, $checked:ident($($arg:ident: $ty:ty $([$length:expr])?),* $(,)?) $body:block
    )*) => {
        exports! {$(
            $(#[doc = $doc])*
            fn $plain($($arg: $ty $([$length])?),*) -> MlirType { $body? }
            fn $checked(location: LocationAttr, $($arg: $ty $([$length])?),*) -> MlirType { located(location, $body) }
        )*}
    };
}
