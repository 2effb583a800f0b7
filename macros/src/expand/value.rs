//! The `Value` impl of a struct or an enum with data.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};

use super::{Expander, lifetime, local};
use crate::model::{Case, Derive, Field, Shape};
use crate::types::Spelling;

impl Expander<'_, '_> {
    pub(super) fn value_impl(&self) -> TokenStream {
        let Self { krate, private, c, definition, io, .. } = self;
        let x = lifetime("'__x");
        let (own, adopted) = (definition.type_in(c), definition.type_in(&x));
        let [hasher, other, adopt, visit] = ["hasher", "other", "adopt", "visit"].map(local);
        let is_enum = definition.shape == Shape::Variants;

        let hash = self.match_self(|index, case| {
            let tag = is_enum.then_some(index as u32).map(|tag| quote!(#hasher.add(&#tag);));
            let fields = self.each_field(case, |value, binding| quote!(#value::hash_key(#binding, #hasher);));
            quote!({ #tag #(#fields)* })
        });
        let same = definition.cases.iter().map(|case| {
            let others: Vec<_> = case
                .fields
                .iter()
                .map(|field| format_ident!("__other{}", field.id, span = Span::mixed_site()))
                .collect();
            let (left, right) = (self.pattern(case), self.construct(case, &others));
            let calls = self.each_field(case, |value, binding| quote!(#value::same(#binding, #other)));
            quote!((#left, #right) => true #(&& { let #other = #others; #calls })*,)
        });
        let differ = (definition.cases.len() > 1).then(|| quote!(_ => false));
        let copy = self.match_self(|_, case| {
            self.construct(case, self.each_field(case, |value, binding| quote!(#value::copy(#binding))))
        });
        let adoption = self.match_self(|_, case| {
            self.construct(case, self.each_field(case, |value, binding| quote!(#value::adopt(#binding, #adopt)?)))
        });
        let children = self.match_self(|_, case| {
            let calls = self.each_field(case, |value, binding| quote!(#value::children(#binding, #visit);));
            quote!({ #(#calls)* })
        });
        let (print, parse, sample) = (self.print_body(), self.parse_body(), self.sample_body());
        let cells: Vec<_> = definition
            .fields()
            .filter(|field| field.spelling() == Spelling::SetOnce)
            .map(|field| {
                let (value, member) = (self.as_value(field), &field.member);
                quote!(#value::fill_cells(&self.#member, #io, #other);)
            })
            .collect();
        let fill_cells = (!cells.is_empty() && !is_enum).then(|| {
            quote! {
                fn fill_cells(&self, #io: &mut #private::Sampler<#c>, #other: #private::Node<#c>) {
                    #(#cells)*
                }
            }
        });
        // A struct that is a kind is no parameter: as a bare field it would skip its verifier.
        let parameter = (is_enum || definition.derive == Derive::Parameter).then(|| self.passed_by_reference());

        quote! {
            #[automatically_derived]
            impl<#c> #private::Value<#c> for #own {
                type In<#x> = #adopted;
                const SYNTAX: #private::Syntax = #private::Syntax::Grammar(&__GRAMMAR);

                #[inline]
                fn hash_key(&self, #hasher: &mut #private::KeyHasher) { #hash }

                #[inline]
                fn same(&self, #other: &Self) -> ::core::primitive::bool {
                    match (self, #other) { #(#same)* #differ }
                }

                #[inline]
                fn copy(&self) -> Self { #copy }

                #[inline]
                fn adopt<#x>(&self, #adopt: &#private::Adopt<#x>) -> #krate::Result<#adopted> {
                    ::core::result::Result::Ok(#adoption)
                }

                #[inline]
                fn children(&self, #visit: &mut dyn ::core::ops::FnMut(#private::Node<#c>)) { #children }

                fn print(&self, #io: &mut #krate::asm::Printer<'_>) { #print }

                fn parse(#io: &mut #krate::asm::Parser<#c>) -> #krate::Result<Self> { #parse }

                fn sample(#io: &mut #private::Sampler<#c>) -> #krate::Result<Self> { #sample }

                #fill_cells
            }

            #parameter
        }
    }

    pub(super) fn opaque_impls(&self) -> TokenStream {
        let Self { krate, private, c, definition, io, .. } = self;
        let (own, name) = (definition.ident(), definition.ident().to_string());
        let (print, parse, parameter) = (self.print_body(), self.parse_body(), self.passed_by_reference());
        let sample = definition.options.sample.as_ref().map_or_else(
            || quote!(#io.unknown(#name)),
            |function| {
                let call = self.call(function, &quote!(#io.seed()));
                quote!(::core::result::Result::Ok(#call))
            },
        );
        quote! {
            fn __sample(#io: &mut #private::Sampler<'_>) -> #krate::Result<#own> { #sample }

            #[automatically_derived]
            impl<#c> #private::Value<#c> for #own
            where
                __Stored<'static>: ::core::clone::Clone + ::core::cmp::PartialEq + ::core::hash::Hash,
            {
                const SYNTAX: #private::Syntax = #private::Syntax::Grammar(&__GRAMMAR);

                #krate::__stored_by_key!(|value| value);

                fn print(&self, #io: &mut #krate::asm::Printer<'_>) { #print }

                fn parse(#io: &mut #krate::asm::Parser<#c>) -> #krate::Result<Self> { #parse }

                fn sample(#io: &mut #private::Sampler<#c>) -> #krate::Result<Self> { __sample(#io) }
            }

            #parameter
        }
    }

    fn passed_by_reference(&self) -> TokenStream {
        let (krate, c, own) = (self.krate, self.c, self.definition.type_in(self.c));
        quote! {
            #[automatically_derived]
            impl<#c> #krate::Parameter<#c> for #own {
                #krate::__passed_by_reference!(#c);
            }
        }
    }

    pub(super) fn sample_body(&self) -> TokenStream {
        let Self { private, ctx, io, definition, .. } = self;
        let sample = |field: &Field<'_>| {
            let value = self.as_value(field);
            let default = self.default_value(field);
            match field.default.is_some() && !field.is_absent_by_default() {
                true => quote!(if #io.keeps_default() { #default } else { #value::sample(#io)? }),
                false => quote!(#value::sample(#io)?),
            }
        };
        let count = definition.cases.len();
        let value =
            self.select(&quote!(#io.below(#count)), |_, case| self.construct(case, case.fields.iter().map(sample)));
        quote! {
            let #ctx = #private::Sampler::context(#io);
            ::core::result::Result::Ok(#value)
        }
    }

    /// The pattern that binds each field of a case.
    pub(super) fn pattern(&self, case: &Case<'_>) -> TokenStream {
        self.construct(case, case.fields.iter().map(Field::binding))
    }

    /// `match self`, with the fields bound.
    pub(super) fn match_self(&self, arm: impl Fn(usize, &Case<'_>) -> TokenStream) -> TokenStream {
        let arms = self.definition.cases.iter().enumerate().map(|(index, case)| {
            let (pattern, body) = (self.pattern(case), arm(index, case));
            quote!(#pattern => #body,)
        });
        quote!(match self { #(#arms)* })
    }

    /// The arm for the case at `position`, which a struct does not evaluate.
    pub(super) fn select(&self, position: &TokenStream, arm: impl Fn(usize, &Case<'_>) -> TokenStream) -> TokenStream {
        let cases = &self.definition.cases;
        if self.definition.shape == Shape::Struct {
            return arm(0, &cases[0]);
        }
        let arms = cases.iter().enumerate().map(|(index, case)| {
            let (pattern, body) = (if index + 1 == cases.len() { quote!(_) } else { quote!(#index) }, arm(index, case));
            quote!(#pattern => #body,)
        });
        quote!(match #position { #(#arms)* })
    }

    fn each_field(&self, case: &Case<'_>, call: impl Fn(TokenStream, syn::Ident) -> TokenStream) -> Vec<TokenStream> {
        case.fields.iter().map(|field| call(self.as_value(field), field.binding())).collect()
    }
}
