//! The `Kind` impl and its slot, which tie a definition to the uniquer and to its dialect.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::LitStr;
use syn::spanned::Spanned;

use super::{Expander, blame, lifetime, local};
use crate::format::Format;
use crate::model::{Derive, Shape};
use crate::types::optional;

impl Expander<'_, '_> {
    pub(super) fn kind_impls(&self) -> TokenStream {
        let Self { krate, private, c, definition, .. } = self;
        let (value, adopt) = (local("value"), local("adopt"));
        let (short, long) = (lifetime("'__s"), lifetime("'__l"));
        let (kind, own) = (self.kind(), definition.type_in(c));
        let [stored, stored_short, stored_long] = [c, &short, &long].map(|lifetime| self.stored(lifetime));
        let (slot, cases, hooks, body) = (self.slot(), self.cases(), self.hooks(), self.wrapper_text());
        quote! {
            #slot

            #[automatically_derived]
            impl #private::Kind for #kind {
                type Stored<#c> = #stored;
                const SLOT: &'static #private::Slot<Self> = &__SLOT;

                #[inline]
                fn shorten<#short, #long: #short>(#value: &#short Self::Stored<#long>) -> &#short Self::Stored<#short> {
                    let #value: &#short #stored_long = #value;
                    #value as &#short #stored_short
                }

                #[inline]
                fn adopt<#c>(#value: &Self::Stored<'_>, #adopt: &#private::Adopt<#c>) -> #krate::Result<Self::Stored<#c>> {
                    #private::Value::adopt(#value, #adopt)
                }

                #cases
                #hooks
                #body
            }

            #[automatically_derived]
            impl<#c> #private::Definition for #own {
                const INFO: &'static #krate::reflect::KindInfo = __SLOT.info();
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
        let elided = definition.type_in(&lifetime("'_"));
        let dialect = quote_spanned!(blame(definition.ident().span())=> #private::dialect_of::<_, fn(#elided)>());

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
        let self_type =
            optional_reader(definition.fields().find(|field| field.options.self_type.is_present()).map(|field| {
                let member = &field.member;
                let ty = if optional(&field.ty).is_some() { quote!(#value.#member?) } else { quote!(#value.#member) };
                quote_spanned!(blame(field.ty.span())=> ::core::option::Option::Some(::core::convert::Into::into(#ty)))
            }));
        let fixed_alias = options
            .alias
            .as_ref()
            .map(|alias| quote!(::core::option::Option::Some(::core::convert::From::from(#alias))));
        let alias = optional_reader(fixed_alias.or_else(|| {
            let function = definition.relocate(&options.alias_with.as_ref()?.0);
            Some(quote_spanned!(blame(function.span())=> #function(#value)))
        }));
        let casters = options.implements.iter().flat_map(|traits| &traits.0).map(|path| {
            let interface = definition.relocate_type(path, &lifetime("'static"));
            let blamed = syn::Ident::new(&value.to_string(), value.span().located_at(path.span()));
            let reader = read(quote!(::core::option::Option::Some(#blamed)));
            quote_spanned!(blame(path.span())=> &#private::Caster::<dyn #interface>(#reader))
        });
        quote! {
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
        let (krate, value, count) = (self.krate, local("value"), self.definition.cases.len());
        let position = match self.definition.shape {
            Shape::Keywords => quote!(#krate::Keyword::position(*#value)),
            Shape::Struct if self.definition.cases[0].fields.is_empty() => quote!(0),
            _ => return None,
        };
        Some(quote! {
            const CASES: ::core::primitive::usize = #count;

            #[inline]
            fn case(#value: &Self::Stored<'_>) -> ::core::option::Option<::core::primitive::usize> {
                ::core::option::Option::Some(#position)
            }
        })
    }

    fn hooks(&self) -> TokenStream {
        let Self { krate, private, c, ctx, definition, .. } = self;
        let (value, scratch) = (local("value"), local("scratch"));
        let verify = definition.options.verify.as_ref().map(|function| {
            let function = definition.relocate(&function.0);
            quote_spanned! {blame(function.span())=>
                fn verify<#c>(#value: &Self::Stored<#c>, #ctx: &#c #krate::Context) -> #krate::Result<()> {
                    #private::Verifier::verify(#function, #value, #ctx)
                }
            }
        });
        let normalize = definition.options.normalize.as_ref().map(|function| {
            let function = definition.relocate(&function.0);
            quote_spanned! {blame(function.span())=>
                fn normalize<#c>(#value: &Self::Stored<#c>, #scratch: &#c #krate::Scratch<#c>) -> ::core::option::Option<Self::Stored<#c>> {
                    let mut #value = #private::Value::copy(#value);
                    #private::Normalizer::normalize(#function, &mut #value, #scratch);
                    ::core::option::Option::Some(#value)
                }
            }
        });
        quote!(#verify #normalize)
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
            fn print(#value: &Self::Stored<'_>, #io: &mut #krate::asm::Printer<'_>) { #print; }

            fn parse<#c>(#io: &mut #krate::asm::Parser<#c>) -> #krate::Result<Self::Stored<#c>> { #parse }
        })
    }
}
