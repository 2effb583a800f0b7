//! A struct that is stored as a plain dictionary. Its constructors and builder are those of any kind.

use proc_macro2::TokenStream;
use quote::quote;

use super::handle::interned;
use super::{Expander, lifetime, local};
use crate::model::Field;
use crate::tokens::pretty;

impl Expander<'_, '_> {
    pub(super) fn dictionary_impls(&self) -> TokenStream {
        let Self { krate, private, c, ctx, io, definition, .. } = self;
        let (own, handle, interned) = (definition.type_in(c), self.handle(), interned());
        let (case, view) = (&definition.cases[0], local("view"));
        let keys = case.fields.iter().map(|field| self.key(field));
        let (pattern, writes) = (self.pattern(case), case.fields.iter().map(|field| self.write_entry(field)));
        let unpacked = self.construct(case, case.fields.iter().map(|field| self.read_entry(field, &quote!(#view))));
        let verifier = self.verifier().map(|part| part.items);
        let verify = verifier.is_some().then(|| {
            quote! {
                fn verify(#interned: #krate::builtin::DictionaryAttr<#c>) -> #krate::Result<()> {
                    __verify(&::core::convert::From::from(#handle { #interned }), #krate::Handle::context(#interned))
                }
            }
        });
        let sample = self.sample_body();
        quote! {
            #krate::__dictionary_handle!(#c, #handle.#interned, #own);
            #verifier

            #[automatically_derived]
            impl<#c> #private::dictionary::Record<#c> for #own {
                const KEYS: &'static [#private::dictionary::Key] = &[#(#keys),*];

                fn write(&self, #io: &mut #private::dictionary::Entries<#c>) -> #krate::Result<()> {
                    let (#ctx, #pattern) = (#io.context(), self);
                    #(#writes)*
                    __attrium::Ok(())
                }

                #verify

                fn sample(#io: &mut #private::Sampler<#c>) -> #krate::Result<Self> { #sample }
            }

            #[automatically_derived]
            impl<#c> ::core::convert::From<#handle<#c>> for #own {
                fn from(#view: #handle<#c>) -> Self { #unpacked }
            }
        }
    }

    fn key(&self, field: &Field<'_>) -> TokenStream {
        let Self { krate, private, .. } = self;
        let (ty, type_name) = match field.options.flag.is_present() {
            true => (quote!(#krate::builtin::UnitAttr<'_>), "unit".to_owned()),
            false => (self.present_type(field, &lifetime("'_")), pretty(field.present_type())),
        };
        let (name, is_required, attr) = (&field.key, field.default.is_none(), local("attr"));
        quote! {
            #private::dictionary::Key {
                name: #name,
                type_name: #type_name,
                is_required: #is_required,
                fits: |#attr| <#ty as #private::dictionary::Entry<'_>>::fits(#attr),
            }
        }
    }

    fn write_entry(&self, field: &Field<'_>) -> TokenStream {
        let (io, key, binding, is_default) = (&self.io, &field.key, field.binding(), self.is_default(field));
        let ty = self.present_type(field, self.c);
        let add = quote!({ let #binding: &#ty = #binding; #io.add(#key, #binding)?; });
        match field.default {
            _ if field.options.flag.is_present() => quote!(if *#binding { #io.flag(#key)?; }),
            _ if field.is_absent_by_default() => quote!(if let __attrium::Some(#binding) = #binding #add),
            Some(_) => quote!(if !#is_default #add),
            None => add,
        }
    }

    /// The value of a field, given its handle.
    pub(super) fn read_entry(&self, field: &Field<'_>, handle: &TokenStream) -> TokenStream {
        let Self { krate, private, ctx, .. } = self;
        let (interned, key, ty) = (interned(), &field.key, self.present_type(field, self.c));
        let dictionary = quote!(#handle.#interned);
        match field.default {
            _ if field.options.flag.is_present() => quote!(#dictionary.contains(#key)),
            None => quote!(#private::dictionary::required_entry::<#ty>(#dictionary, #key)),
            Some(_) => {
                let value = self.or_default(field, &quote!(#private::dictionary::entry::<#ty>(#dictionary, #key)));
                quote!({ let #ctx = #krate::Handle::context(#dictionary); #value })
            }
        }
    }
}
