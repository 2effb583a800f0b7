//! The impls of an enum whose variants have no fields.

use proc_macro2::TokenStream;
use quote::quote;

use super::Expander;
use crate::model::Shape;

impl Expander<'_, '_> {
    pub(super) fn keyword_impls(&self) -> TokenStream {
        let Self { krate, private, definition, .. } = self;
        let ident = definition.ident();
        let variants: Vec<_> = definition.cases.iter().map(|case| case.ident).collect();
        let positions = 0..variants.len();
        let parameter = match definition.shape {
            Shape::Flags => self.flag_impls(),
            _ => quote!(#krate::__keyword_parameter!(#ident where __Stored<'static>);),
        };
        quote! {
            #[automatically_derived]
            impl #krate::Keyword for #ident where __Stored<'static>: ::core::marker::Copy {
                const ALL: &'static [Self] = &[#(Self::#variants),*];
                const GRAMMAR: &'static #private::Grammar = &__GRAMMAR;

                #[inline]
                fn position(self) -> ::core::primitive::usize {
                    match self { #(Self::#variants => #positions),* }
                }

                #[inline]
                fn number(self) -> ::core::primitive::i128 {
                    self as ::core::primitive::i128
                }
            }

            #parameter
        }
    }

    fn flag_impls(&self) -> TokenStream {
        let Self { krate, private, definition, .. } = self;
        let ident = definition.ident();
        let style = if definition.options.quoted.is_present() { quote!(Quoted) } else { quote!(Bare) };
        quote! {
            #[automatically_derived]
            impl #krate::Flag for #ident where __Stored<'static>: ::core::marker::Copy {
                const STYLE: #private::FlagStyle = #private::FlagStyle::#style;
            }

            #[automatically_derived]
            impl<__Other: ::core::convert::Into<#krate::Flags<Self>>> ::core::ops::BitOr<__Other> for #ident {
                type Output = #krate::Flags<Self>;

                #[inline]
                fn bitor(self, other: __Other) -> #krate::Flags<Self> {
                    <#krate::Flags<Self> as ::core::convert::From<Self>>::from(self) | other
                }
            }
        }
    }
}
