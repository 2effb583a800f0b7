//! The macros of Attrium. Depend on `attrium`, which re-exports them.

use attrium_expand::Derive;
use proc_macro::TokenStream;

/// Makes a struct or enum an attribute, with the handle `NameAttr<'c>`.
///
/// Its keys go in `#[attr(...)]`. The crate root of `attrium` has an example, and the manual's
/// macro reference has every key.
#[proc_macro_derive(Attribute, attributes(attr, ty))]
pub fn derive_attribute(input: TokenStream) -> TokenStream {
    attrium_expand::derive(input.into(), Derive::Attribute).into()
}

/// Makes a struct or enum a type, with the handle `NameType<'c>`.
///
/// Its keys are those of [`Attribute`], and go in `#[ty(...)]`.
#[proc_macro_derive(Type, attributes(attr, ty))]
pub fn derive_type(input: TokenStream) -> TokenStream {
    attrium_expand::derive(input.into(), Derive::Type).into()
}

/// Lets a struct, enum or bit set be a field of an attribute or type.
///
/// Its keys go in `#[attr(...)]`.
#[proc_macro_derive(Parameter, attributes(attr, ty))]
pub fn derive_parameter(input: TokenStream) -> TokenStream {
    attrium_expand::derive(input.into(), Derive::Parameter).into()
}

/// Makes a struct the description of an operation, with the view `NameOp<'m, 'c>` and a static
/// `OpDefinition` that has the struct's name.
///
/// Its keys go in `#[op(...)]`. The manual's page on operations has every one.
#[proc_macro_derive(Op, attributes(op))]
pub fn derive_op(input: TokenStream) -> TokenStream {
    attrium_expand::op(input.into()).into()
}

/// For `view!` and the runtime's own handles.
#[doc(hidden)]
#[proc_macro_derive(Storable, attributes(storable))]
pub fn derive_storable(input: TokenStream) -> TokenStream {
    attrium_expand::storable(input.into()).into()
}

/// Defines a dialect, and lists its members.
#[proc_macro]
pub fn dialect(input: TokenStream) -> TokenStream {
    attrium_expand::dialect(input.into()).into()
}
