//! Collecting every mistake of one definition.

use std::fmt::Display;

pub use attrium_grammar::advice::{nearest, suggestion};
use proc_macro2::{Span, TokenStream};
use quote::ToTokens;

/// The errors found so far.
#[derive(Default)]
pub struct Errors(Vec<syn::Error>);

impl Errors {
    pub fn at(&mut self, span: Span, message: impl Display) {
        self.0.push(syn::Error::new(span, message));
    }

    pub fn spanning(&mut self, syntax: &impl ToTokens, message: impl Display) {
        self.0.push(syn::Error::new_spanned(syntax, message));
    }

    pub fn add(&mut self, error: impl Into<syn::Error>) {
        self.0.push(error.into());
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn into_tokens(self) -> TokenStream {
        self.0.into_iter().map(syn::Error::into_compile_error).collect()
    }
}

/// A type that agrees with whatever is asked of it, for use beside an error.
///
/// It names nothing, and rustc does not report that in a module where a macro has failed.
pub fn any_type() -> TokenStream {
    quote::quote!(__AfterAnError)
}
