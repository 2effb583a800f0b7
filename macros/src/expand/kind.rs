//! The `Kind` impl and its slot, which tie a definition to the uniquer and to its dialect.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::LitStr;
use syn::spanned::Spanned;

use super::{Expander, blame, lifetime, local};
use crate::format::Format;
use crate::model::{Derive, Shape};
use crate::tokens::{has_lifetime, respan};

impl Expander<'_, '_> {
    pub(super) fn kind_impls(&self) -> TokenStream {
        let Self { krate, private, c, definition, .. } = self;
        let (value, adopt) = (local("value"), local("adopt"));
        let (short, long) = (lifetime("'__s"), lifetime("'__l"));
        let (kind, own) = (self.kind(), definition.type_in(c));
        let [stored, stored_short, stored_long] = [c, &short, &long].map(|lifetime| self.stored(lifetime));
        let (slot, cases, (functions, hooks), body) = (self.slot(), self.cases(), self.hooks(), self.wrapper_text());
        // Naming a type that failed its check spares a second error about its variance.
        let checked = definition.fields().filter(|field| has_lifetime(&field.ty) && !field.is_known_type());
        let checked = checked.map(|field| self.core_type(field, &short));
        // `Self::Stored` would be ambiguous in an enum that has such a variant.
        quote! {
            type __Held<#c> = <#kind as #private::Kind>::Stored<#c>;
            #slot
            #functions

            #[automatically_derived]
            impl #private::Kind for #kind {
                type Stored<#c> = #stored;
                const SLOT: &'static #private::Slot<Self> = &__SLOT;

                #[inline]
                fn shorten<#short, #long: #short>(#value: &#short __Held<#long>) -> &#short __Held<#short> {
                    #(let _: #checked;)*
                    let #value: &#short #stored_long = #value;
                    #value as &#short #stored_short
                }

                #[inline]
                fn adopt<#c>(#value: &__Held<'_>, #adopt: &#private::Adopt<#c>) -> #krate::Result<__Held<#c>> {
                    #private::Value::adopt(#value, #adopt)
                }

                #cases
                #hooks
                #body
            }

            #[automatically_derived]
            impl<#c> #private::Definition for #own {
                type Kind = #kind;
            }
        }
    }

    fn slot(&self) -> TokenStream {
        let Self { krate, private, definition, .. } = self;
        let (options, kind) = (&definition.options, self.kind());
        let (node, value) = (local("node"), local("value"));
        let class = if definition.derive == Derive::Type { quote!(Type) } else { quote!(Attribute) };
        // Without a mnemonic, which has been reported, the type's name at least clashes with no other.
        let mnemonic = options.mnemonic.as_ref().map_or_else(|| definition.ident().to_string(), LitStr::value);
        let (handle, bare) = (self.handle().to_string(), definition.is_builtin());
        let body = if definition.wrapper.is_some() { quote!(__WRAPPER) } else { quote!(__GRAMMAR) };
        let listed = respan(kind.clone(), definition.ident().span());
        let dialect =
            quote_spanned!(blame(definition.ident().span())=> #private::the_one_dialect_that_lists::<#listed, _, _>());

        let read = |result: TokenStream| {
            quote!(|#node| {
                let #value = #private::Interned::<#kind>::from_node(#node)?.value();
                #result
            })
        };
        let optional_reader = |result: Option<TokenStream>| match result.map(read) {
            Some(reader) => quote!(::core::option::Option::Some(#reader)),
            None => quote!(::core::option::Option::None),
        };
        let self_type = optional_reader(self.own_type(&value, &node));
        let fixed_alias = options
            .alias
            .as_ref()
            .map(|alias| quote!(::core::option::Option::Some(::core::convert::From::from(#alias))));
        let alias =
            optional_reader(fixed_alias.or_else(|| Some(self.call(options.alias_with.as_ref()?, &quote!(#value)))));
        let (mut gates, mut casters) = (Vec::new(), Vec::new());
        for (index, path) in options.implements.iter().flat_map(|traits| &traits.0).enumerate() {
            let (alias, interface) =
                (format_ident!("__Interface{index}"), definition.relocate_type(path, &lifetime("'static")));
            let interface = quote_spanned!(path.span()=> (dyn #interface + 'static));
            gates.push(self.gate(&alias, &interface, "interface", &interface));
            let blamed = respan(quote!(#value), path.span());
            let reader = read(quote!(::core::option::Option::Some(#blamed)));
            casters.push(quote!(&#private::Caster::<#alias<'static>>(#reader)));
        }
        quote! {
            #(#gates)*
            static __SLOT: #private::Slot<#kind> = #private::Slot::new(#krate::reflect::KindInfo::new::<#kind>(#private::KindDescription {
                class: #krate::reflect::Class::#class,
                dialect: #dialect,
                mnemonic: #mnemonic,
                handle: #handle,
                body: &#body,
                bare: #bare,
                self_type: #self_type,
                alias: #alias,
                casters: &[#(#casters),*],
            }));
        }
    }

    /// Kinds with few values keep them where no lookup is needed.
    fn cases(&self) -> Option<TokenStream> {
        let Self { krate, private, .. } = self;
        let (value, count) = (local("value"), self.definition.cases.len());
        let position = match self.definition.shape {
            Shape::Keywords => quote!(<__Stored<'_> as #krate::Keyword>::position(#private::Value::copy(#value))),
            Shape::Struct if self.definition.cases[0].fields.is_empty() => quote!(0),
            _ => return None,
        };
        Some(quote! {
            const CASES: ::core::primitive::usize = #count;

            #[inline]
            fn case(#value: &__Held<'_>) -> ::core::option::Option<::core::primitive::usize> {
                ::core::option::Option::Some(#position)
            }
        })
    }

    /// `__verify`, if the author has a verifier.
    pub(super) fn verifier(&self) -> Option<TokenStream> {
        let Self { krate, private, c, ctx, definition, .. } = self;
        let (function, value, stored) =
            (definition.relocate(&definition.options.verify.as_ref()?.0), local("value"), self.stored(c));
        let call = quote_spanned!(blame(function.span())=> #private::Verifier::verify(#function, #value, #ctx));
        Some(quote!(fn __verify<#c>(#value: &#stored, #ctx: &#c #krate::Context) -> #krate::Result<()> { #call }))
    }

    /// The functions that call the author's, and the items of `Kind` that call those. Within the
    /// impl, a `Self::verify` that the author forgot would resolve to the trait's own.
    fn hooks(&self) -> (TokenStream, TokenStream) {
        let Self { krate, private, c, ctx, definition, .. } = self;
        let (value, scratch, stored) = (local("value"), local("scratch"), self.stored(c));
        let (mut functions, mut items) = (quote!(), quote!());
        if let Some(verifier) = self.verifier() {
            functions.extend(verifier);
            items.extend(quote! {
                fn verify<#c>(#value: &__Held<#c>, #ctx: &#c #krate::Context) -> #krate::Result<()> {
                    __verify(#value, #ctx)
                }
            });
        }
        if let Some(function) = &definition.options.normalize {
            let function = definition.relocate(&function.0);
            let call = quote_spanned!(blame(function.span())=> #private::Normalizer::normalize(#function, &mut #value, #scratch));
            functions.extend(quote! {
                fn __normalize<#c>(mut #value: #stored, #scratch: &#c #krate::Scratch<#c>) -> #stored { #call; #value }
            });
            items.extend(quote! {
                fn normalize<#c>(#value: &__Held<#c>, #scratch: &#c #krate::Scratch<#c>) -> ::core::option::Option<__Held<#c>> {
                    ::core::option::Option::Some(__normalize(#private::Value::copy(#value), #scratch))
                }
            });
        }
        (functions, items)
    }

    /// The printer and parser of an enum as a kind, which wrap those of the enum as a field.
    fn wrapper_text(&self) -> Option<TokenStream> {
        let Self { krate, private, c, io, definition, .. } = self;
        let (value, stored) = (local("value"), self.stored(c));
        let (print_value, parse_value) = match definition.shape {
            Shape::Flags => {
                let style = quote!(#private::FlagStyle::Attribute);
                (quote!(#value.print_as(#io, #style)), quote!(<#stored>::parse_as(#io, #style)))
            }
            _ => (quote!(#private::Value::print(#value, #io)), quote!(<#stored as #private::Value<#c>>::parse(#io))),
        };
        let (print, parse) = match &definition.wrapper.as_ref()?.format {
            Format::Broken => return None,
            Format::Custom => (self.custom_print(&quote!(#value)), self.custom_parse()),
            Format::Declared(declared) => {
                let (print_value, parse_value) = match declared.directives.first() {
                    Some(directive) => self.wrapped_directive(directive, declared.span, &value),
                    None => (print_value, parse_value),
                };
                let print = quote!(#private::print_fields(#io, &__WRAPPER, 0, &|_| false, &|#io, _| { #print_value; }));
                (print, quote!(#private::parse_wrapped(#io, &__WRAPPER, |#io| #parse_value)))
            }
        };
        Some(quote! {
            fn print(#value: &__Held<'_>, #io: &mut #krate::asm::Printer<'_>) { #print; }

            fn parse<#c>(#io: &mut #krate::asm::Parser<#c>) -> #krate::Result<__Held<#c>> { #parse }
        })
    }
}
