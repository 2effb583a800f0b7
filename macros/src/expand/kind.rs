//! The `Kind` impl and its description, which tie a definition to the uniquer and to its dialect.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::LitStr;
use syn::spanned::Spanned;

use super::schema::Part;
use super::{Expander, blame, lifetime, local};
use crate::model::Derive;
use crate::tokens::respan;

impl Expander<'_, '_> {
    pub(super) fn kind_impls(&self) -> TokenStream {
        let Self { krate, private, c, definition, .. } = self;
        let (kind, own, stored, info) = (self.kind(), definition.type_in(c), self.stored(c), self.info());
        quote! {
            #info

            #[automatically_derived]
            unsafe impl #private::Kind for #kind {
                type Stored<#c> = #stored;
                const INFO: &'static #krate::reflect::KindInfo = &__INFO;
            }

            #[automatically_derived]
            impl<#c> #private::Definition for #own {
                type Kind = #kind;
            }
        }
    }

    fn info(&self) -> TokenStream {
        let Self { krate, private, definition, .. } = self;
        let (options, kind) = (&definition.options, self.kind());
        let (node, value) = (local("node"), local("value"));
        let class = if definition.derive == Derive::Type { quote!(Type) } else { quote!(Attribute) };
        // Without a mnemonic, which has been reported, the type's name at least clashes with no other.
        let mnemonic = options.mnemonic.as_ref().map_or_else(|| definition.ident().to_string(), LitStr::value);
        let (handle, bare) = (self.handle().to_string(), definition.is_builtin());
        let own_handle = self.handle();
        let body = if definition.wrapper.is_some() { quote!(__WRAPPER) } else { quote!(__GRAMMAR) };
        let listed = respan(kind.clone(), definition.ident().span());
        let dialect = quote_spanned!(blame(definition.ident().span())=> #private::the_one_dialect_that_lists::<fn(&'static ()) -> #listed, _, _>());

        let read = |result: TokenStream| {
            quote!(|#node| {
                let #value = #private::Interned::<#kind>::from_node(#node)?.value();
                #result
            })
        };
        let optional_reader = |result: Option<TokenStream>| match result.map(read) {
            Some(reader) => quote!(__attrium::Some(#reader)),
            None => quote!(__attrium::None),
        };
        let self_type = optional_reader(self.own_type(&value, &node));
        let fixed_alias =
            options.alias.as_ref().map(|alias| quote!(__attrium::Some(::core::convert::From::from(#alias))));
        let computed_alias = options.alias_with.as_ref().map(|with| self.call(with, &quote!(#value)));
        let computed_alias = computed_alias.map(|name| {
            quote!({
                let #node: ::core::option::Option<::std::string::String> = #name;
                #node.map(::core::convert::From::from)
            })
        });
        let alias = optional_reader(fixed_alias.or(computed_alias));
        let (mut gates, mut casters) = (Vec::new(), Vec::new());
        for (index, path) in options.implements.iter().flat_map(|traits| &traits.0).enumerate() {
            let (alias, interface) =
                (format_ident!("__Interface{index}"), definition.relocate_type(path, &lifetime("'static")));
            let interface = quote_spanned!(path.span()=> (dyn #interface + 'static));
            gates.push(self.gate(&alias, &interface, "interface", &interface));
            let blamed = respan(quote!(#value), path.span());
            let reader = read(quote!(__attrium::Some(#blamed)));
            casters.push(quote!(&#private::Caster::<#alias<'static>>(#reader)));
        }
        quote! {
            #(#gates)*
            static __INFO: #krate::reflect::KindInfo = #krate::reflect::KindInfo::new(#private::KindDescription {
                class: #krate::reflect::Class::#class,
                dialect: #dialect,
                mnemonic: #mnemonic,
                handle: #handle,
                body: &#body,
                schema: <#own_handle<'static> as #private::Uniqued<'static>>::SCHEMA,
                bare: #bare,
                self_type: #self_type,
                alias: #alias,
                casters: &[#(#casters),*],
            });
        }
    }

    /// `__verify`, if the author has a verifier.
    pub(super) fn verifier(&self) -> Option<Part> {
        let Self { krate, private, c, ctx, definition, .. } = self;
        let function = definition.relocate(&definition.options.verify.as_ref().filter(|_| definition.is_kind())?.0);
        let (value, stored) = (local("value"), self.stored(c));
        let call = quote_spanned!(blame(function.span())=> #private::Verifier::verify(#function, #value, #ctx));
        Some(Part {
            items: quote!(fn __verify<#c>(#value: &#stored, #ctx: &#c #krate::Context) -> #krate::Result<()> { #call }),
            call: quote!(.verifier(__verify)),
        })
    }

    /// `__normalize`, if the author has a normaliser.
    pub(super) fn normalizer(&self) -> Option<Part> {
        let Self { krate, private, c, definition, .. } = self;
        let function = definition.relocate(&definition.options.normalize.as_ref().filter(|_| definition.is_kind())?.0);
        let (value, scratch, stored) = (local("value"), local("scratch"), self.stored(c));
        let call =
            quote_spanned!(blame(function.span())=> #private::Normalizer::normalize(#function, #value, #scratch));
        Some(Part {
            items: quote!(fn __normalize<#c>(#value: &mut #stored, #scratch: &#c #krate::Scratch<#c>) { #call; }),
            call: quote!(.normalizer(__normalize)),
        })
    }
}
