//! The macros of Attrium. Depend on `attrium`, which re-exports them.
//!
//! A derive goes through four stages: `keys` reads the `options`, `read` builds the `model`, `check`
//! and `format` refuse what is wrong with it, and `expand` writes the code. Expansion runs even
//! after an error, on what could be salvaged, so that one mistake does not break every use.

mod check;
mod derive;
mod dialect;
mod errors;
mod expand;
mod format;
mod keys;
mod model;
mod op;
mod options;
mod read;
mod show;
mod storable;
mod tokens;
mod types;

use proc_macro::TokenStream;
use syn::parse_macro_input;

use crate::model::Derive;

/// Makes a struct or enum an attribute, with the handle `NameAttr<'c>`.
///
/// Its keys go in `#[attr(...)]`. The crate root of `attrium` has an example, and the manual's
/// macro reference has every key.
#[proc_macro_derive(Attribute, attributes(attr, ty))]
pub fn derive_attribute(input: TokenStream) -> TokenStream {
    derive::expand(&parse_macro_input!(input), Derive::Attribute).into()
}

/// Makes a struct or enum a type, with the handle `NameType<'c>`.
///
/// Its keys are those of [`Attribute`], and go in `#[ty(...)]`.
#[proc_macro_derive(Type, attributes(attr, ty))]
pub fn derive_type(input: TokenStream) -> TokenStream {
    derive::expand(&parse_macro_input!(input), Derive::Type).into()
}

/// Lets a struct, enum or bit set be a field of an attribute or type.
///
/// Its keys go in `#[attr(...)]`.
#[proc_macro_derive(Parameter, attributes(attr, ty))]
pub fn derive_parameter(input: TokenStream) -> TokenStream {
    derive::expand(&parse_macro_input!(input), Derive::Parameter).into()
}

/// Makes a struct the description of an operation, with the view `NameOp<'m, 'c>` and a static
/// `OpDefinition` that has the struct's name.
///
/// Its keys go in `#[op(...)]`. The manual's page on operations has every one.
#[proc_macro_derive(Op, attributes(op))]
pub fn derive_op(input: TokenStream) -> TokenStream {
    op::expand(&parse_macro_input!(input)).into()
}

/// For `view!` and the runtime's own handles.
#[doc(hidden)]
#[proc_macro_derive(Storable, attributes(storable))]
pub fn derive_storable(input: TokenStream) -> TokenStream {
    storable::expand(&parse_macro_input!(input)).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Defines a dialect, and lists its members.
#[proc_macro]
pub fn dialect(input: TokenStream) -> TokenStream {
    dialect::expand(input.into()).into()
}
