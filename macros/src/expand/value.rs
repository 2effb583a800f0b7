//! The `Component` impl of a struct or an enum with data.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};

use super::{Expander, lifetime, local};
use crate::model::{Case, Field, Shape};

impl Expander<'_, '_> {
    /// Only what a hit needs is spelled out. The trait's defaults leave the rest to the schema.
    pub(super) fn value_impl(&self) -> TokenStream {
        let Self { private, c, definition, .. } = self;
        if !definition.is_value() {
            return quote!();
        }
        let (own, adopted) = (definition.type_in(c), definition.type_in(&lifetime("'__x")));
        let key = self.key_methods();
        let specialized = definition.is_hot().then(|| self.specialized_methods());
        let parameter = definition.is_parameter().then(|| self.passed_by_reference());
        quote! {
            #[automatically_derived]
            impl<#c> #private::Component<#c> for #own {
                type In<'__x> = #adopted;
                const SYNTAX: #private::Syntax = #private::Syntax::Grammar(&__GRAMMAR);

                #key
                #specialized
            }

            #parameter
        }
    }

    fn key_methods(&self) -> TokenStream {
        let Self { private, definition, .. } = self;
        let [hasher, other] = ["hasher", "other"].map(local);
        let hash = self.match_value(&quote!(self), |index, case| {
            let tag =
                (definition.shape == Shape::Variants).then_some(index as u32).map(|tag| quote!(#hasher.add(&#tag);));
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
        quote! {
            #[inline]
            fn hash_key(&self, #hasher: &mut #private::KeyHasher) { #hash }

            #[inline]
            fn same(&self, #other: &Self) -> ::core::primitive::bool {
                match (self, #other) { #(#same)* #differ }
            }
        }
    }

    fn specialized_methods(&self) -> TokenStream {
        let Self { krate, private, c, definition, .. } = self;
        let (adopted, [adopt, visit]) = (definition.type_in(&lifetime("'__x")), ["adopt", "visit"].map(local));
        let copy = self.match_value(&quote!(self), |_, case| {
            self.construct(case, self.each_field(case, |value, binding| quote!(#value::copy(#binding))))
        });
        let adoption = self.match_value(&quote!(self), |_, case| {
            self.construct(case, self.each_field(case, |value, binding| quote!(#value::adopt(#binding, #adopt)?)))
        });
        let children = self.match_value(&quote!(self), |_, case| {
            let calls = self.each_field(case, |value, binding| quote!(#value::children(#binding, #visit);));
            quote!({ #(#calls)* })
        });
        quote! {
            #[inline]
            fn copy(&self) -> Self { #copy }

            #[inline]
            fn adopt<'__x>(&self, #adopt: &#private::Adopt<'__x>) -> #krate::Result<#adopted> {
                __attrium::Ok(#adoption)
            }

            #[inline]
            fn children(&self, #visit: &mut dyn ::core::ops::FnMut(#private::Node<#c>)) { #children }
        }
    }

    pub(super) fn opaque_impls(&self) -> TokenStream {
        let Self { krate, private, c, definition, io, .. } = self;
        let (own, name) = (definition.ident(), definition.ident().to_string());
        let (print, parse) = (self.custom_print(&quote!(self)), self.custom_parse());
        let parameter = self.passed_by_reference();
        let sample = definition.options.sample.as_ref().map_or_else(
            || quote!(#io.unknown(#name)),
            |function| {
                let call = self.call(function, &quote!(#io.seed()));
                quote!(__attrium::Ok(#call))
            },
        );
        quote! {
            fn __sample(#io: &mut #private::Sampler<'_>) -> #krate::Result<#own> { #sample }

            #[automatically_derived]
            impl<#c> #private::Component<#c> for #own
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
        let (krate, c, own) = (&self.krate, self.c, self.definition.type_in(self.c));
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
            __attrium::Ok(#value)
        }
    }

    /// The pattern that binds each field of a case.
    pub(super) fn pattern(&self, case: &Case<'_>) -> TokenStream {
        self.construct(case, case.fields.iter().map(Field::binding))
    }

    /// A `match` on a reference to a value, with the fields bound.
    pub(super) fn match_value(
        &self,
        value: &TokenStream,
        arm: impl Fn(usize, &Case<'_>) -> TokenStream,
    ) -> TokenStream {
        let arms = self.definition.cases.iter().enumerate().map(|(index, case)| {
            let (pattern, body) = (self.pattern(case), arm(index, case));
            quote!(#pattern => #body,)
        });
        quote!(match #value { #(#arms)* })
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
