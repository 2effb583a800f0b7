//! The builder of a struct with named fields.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Ident, Member};

use super::handle::interned;
use super::{Expander, lifetime, local};
use crate::model::{Field, Shape};
use crate::tokens::has_lifetime;
use crate::types::Spelling;

/// Whether the type may be a handle or a reference whose lifetime the author forgot.
fn may_lack_lifetime(field: &Field<'_>) -> bool {
    let is_owned = matches!(field.spelling(), Spelling::Primitive | Spelling::String | Spelling::Flags);
    !has_lifetime(&field.ty) && !field.is_known_type() && !is_owned
}

impl Expander<'_, '_> {
    /// The builder's name, if the definition has one.
    fn builder(&self) -> Option<Ident> {
        let definition = self.definition;
        let has_names = definition.shape == Shape::Struct
            && definition.fields().any(|field| matches!(field.member, Member::Named(_)));
        (has_names && definition.options.constructor.is_none()).then(|| format_ident!("{}Builder", self.handle()))
    }

    pub(super) fn builder_struct(&self) -> TokenStream {
        let Some(builder) = self.builder() else { return quote!() };
        let (Self { c, a, definition, .. }, (krate, private)) = (self, self.full_paths());
        let vis = &definition.input.vis;
        let docs = format!("Makes a [`{}`] field by field. A field that is not set has its default.", self.handle());
        let types = definition.fields().map(|field| match definition.relocate_type(field.present_type(), a) {
            ty if may_lack_lifetime(field) => quote!(#private::Checked<fn(&'static ()) -> #ty, 0>),
            ty => ty,
        });
        quote! {
            #[doc = #docs]
            #[must_use = "a builder does nothing until `build` is called"]
            #[allow(clippy::type_complexity, clippy::option_option)]
            #vis struct #builder<#a, #c>(
                &#c #krate::Context,
                ::core::marker::PhantomData<&#a &#c ()>,
                #(::core::option::Option<#types>,)*
            );
        }
    }

    pub(super) fn builder_impls(&self) -> TokenStream {
        let Some(builder) = self.builder() else { return quote!() };
        let Self { krate, private, c, a, ctx, definition, .. } = self;
        let (handle, interned, case) = (self.handle(), interned(), &definition.cases[0]);
        let slot = |index: usize| {
            let index = syn::Index::from(index + 2);
            quote!(self.#index)
        };
        let unset = case.fields.iter().map(|_| quote!(__attrium::None));
        let stored = local("stored");
        let read = (!definition.is_dictionary()).then(|| quote!(let #stored = self.#interned.value();));
        let copies = case.fields.iter().map(|field| {
            let (value, member) = (self.as_value(field), &field.member);
            let copy = match field.is_entry {
                true => self.read_entry(field, &quote!(self)),
                false if field.is_plain() => quote!(#stored.#member),
                false => quote!(#value::copy(&#stored.#member)),
            };
            if field.is_absent_by_default() { copy } else { quote!(__attrium::Some(#copy)) }
        });
        let setters = case.fields.iter().enumerate().map(|(index, field)| self.setters(field, &slot(index)));
        let value = self
            .construct(case, case.fields.iter().enumerate().map(|(index, field)| self.or_default(field, &slot(index))));
        let (name, built) = (builder.to_string(), self.store(&value));
        quote! {
            impl<#c> #handle<#c> {
                /// Starts a value that is made field by field.
                #[inline]
                pub fn builder<#a>(#ctx: &#c #krate::Context) -> #builder<#a, #c> {
                    #builder(#ctx, ::core::marker::PhantomData, #(#unset),*)
                }

                /// Starts a value from the fields of this one.
                #[inline]
                pub fn to_builder<#a>(self) -> #builder<#a, #c> {
                    #read
                    #builder(#krate::Handle::context(self), ::core::marker::PhantomData, #(#copies),*)
                }
            }

            impl<#a, #c> #builder<#a, #c> {
                #(#setters)*

                #[doc = "The one handle for the value.\n\n# Errors\n\n\
                         If a field with no default is not set, or the verifier refuses the value."]
                #[inline]
                pub fn build(self) -> #krate::Result<#handle<#c>> {
                    let #ctx = self.0;
                    #built
                }
            }

            #[automatically_derived]
            impl ::core::fmt::Debug for #builder<'_, '_> {
                #[inline]
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    #private::debug_builder(#name, f)
                }
            }
        }
    }

    /// The field's setter, and for an `Option` also one that can clear it.
    fn setters(&self, field: &Field<'_>, slot: &TokenStream) -> TokenStream {
        if field.is_reserved || field.spelling() == Spelling::SetOnce {
            return quote!();
        }
        let Self { krate, a, .. } = self;
        let (name, written) = (field.ident(0), field.present_type());
        let (ty, value) =
            (self.argument_type(written, &self.present_type(field, a)), self.convert(written, &quote!(#name)));
        let present = self.present_type(field, &lifetime("'_"));
        let value =
            if field.is_plain() { value } else { quote!(<#present as #krate::Parameter<'_>>::from_arg(#value)) };
        let docs = format!("Sets `{}`.", field.name);
        // If the field lacks its lifetime, naming it spares a second error here.
        let (own, member) = (self.definition.ident(), &field.member);
        let mention = may_lack_lifetime(field)
            .then(|| quote!(if let __attrium::Some(#own { #member: _, .. }) = __attrium::None {}));
        let mut setters = quote! {
            #[doc = #docs]
            #[inline]
            pub fn #name(mut self, #name: #ty) -> Self {
                #mention
                #slot = __attrium::Some(#value);
                self
            }
        };
        let maybe = format!("maybe_{}", field.name);
        if field.is_absent_by_default() && self.definition.fields().all(|other| other.name != maybe) {
            let (maybe, docs) = (format_ident!("{maybe}"), format!("Sets or clears `{}`.", field.name));
            let (ty, parameter) = (self.field_type(field, a), self.as_parameter(field));
            setters.extend(quote! {
                #[doc = #docs]
                #[inline]
                pub fn #maybe(mut self, #name: #krate::Arg<#a, #ty>) -> Self {
                    #mention
                    #slot = #parameter::from_arg(#name);
                    self
                }
            });
        }
        setters
    }
}
