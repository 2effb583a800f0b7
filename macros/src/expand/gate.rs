//! Checks of the author's types that fail with one error. The runtime's `gate` module explains how.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::Ident;

use super::{Expander, lifetime};
use crate::model::{Format, Shape};
use crate::tokens::respan;

impl Expander<'_, '_> {
    /// Defines `alias<'c>` as `ty`, provided that the runtime's function `check` accepts `subject`.
    pub(super) fn gate(&self, alias: &Ident, ty: &TokenStream, check: &str, subject: &TokenStream) -> TokenStream {
        let Self { private, c, .. } = self;
        let (check, constant) = (format_ident!("{check}"), format_ident!("{}", alias.to_string().to_uppercase()));
        // The plain alias keeps the check out of the signatures that rustdoc shows.
        quote! {
            const #constant: ::core::primitive::usize = #private::gate::#check::<#subject>();
            #[cfg(not(doc))]
            type #alias<#c> = #private::Checked<fn(&#c ()) -> #ty, #constant>;
            #[cfg(doc)]
            type #alias<#c> = #ty;
        }
    }

    /// `__Stored`, whose own traits store it, and `__Written`, whose own traits parse and print it.
    pub(super) fn own_gates(&self) -> TokenStream {
        let definition = self.definition;
        let gate = |alias: &str, check: &str, span: Span| {
            let subject = respan(definition.type_in(&lifetime("'_")), span);
            self.gate(&format_ident!("{alias}"), &definition.type_in(self.c), check, &subject)
        };
        let mut gates = match definition.shape {
            Shape::Keywords | Shape::Flags => gate("__Stored", "keyword", definition.ident().span()),
            Shape::Opaque => gate("__Stored", "opaque", definition.ident().span()),
            Shape::Struct | Shape::Variants => quote!(),
        };
        let body = definition.body();
        if let (Format::Custom, Some(span), false) = (&body.format, body.format_option.span(), definition.is_builtin())
        {
            gates.extend(gate("__Written", "hand_written", span));
        }
        gates
    }
}
