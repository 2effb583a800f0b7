//! What Attrium's macros do, as a plain library that tests and fuzzers can call. Depend on `attrium`.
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

use proc_macro2::TokenStream;
use syn::DeriveInput;

pub use crate::model::Derive;

/// `#[derive(Attribute)]`, `#[derive(Type)]` or `#[derive(Parameter)]`
pub fn derive(item: TokenStream, derive: Derive) -> TokenStream {
    for_item(item, |item| derive::expand(item, derive))
}

/// `#[derive(Op)]`
pub fn op(item: TokenStream) -> TokenStream {
    for_item(item, op::expand)
}

/// `#[derive(Storable)]`
pub fn storable(item: TokenStream) -> TokenStream {
    for_item(item, |item| storable::expand(item).unwrap_or_else(syn::Error::into_compile_error))
}

/// `dialect!`
pub fn dialect(input: TokenStream) -> TokenStream {
    dialect::expand(input)
}

fn for_item(item: TokenStream, expand: impl FnOnce(&DeriveInput) -> TokenStream) -> TokenStream {
    match syn::parse2::<DeriveInput>(item) {
        Ok(item) => show::if_asked(&item.ident, expand(&item)),
        Err(error) => error.into_compile_error(),
    }
}
