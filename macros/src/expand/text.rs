//! The bodies of `print` and `parse`, which hand the fields to the runtime's format engine.

use heck::ToSnakeCase;
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};

use super::{Expander, blame, lifetime, local};
use crate::format::{Argument, Declared, Directive, Format};
use crate::model::{Case, Field, Shape};

impl Declared<'_> {
    /// The fields that the engine asks for by themselves, with their positions.
    fn plain_fields<'f, 'a>(&self, case: &'f Case<'a>) -> impl Iterator<Item = (usize, &'f Field<'a>)> {
        let bound: Vec<_> = self.directives.iter().flat_map(|directive| directive.bound()).collect();
        case.fields.iter().enumerate().filter(move |(index, _)| !bound.contains(index))
    }

    /// The directives, with their positions.
    fn numbered_directives(&self, case: &Case<'_>) -> impl Iterator<Item = (usize, &Directive)> {
        (case.fields.len()..).zip(&self.directives)
    }
}

impl Directive {
    /// `parse_name` or `print_name`, looked up where the format is written.
    fn function(&self, verb: &str, span: Span) -> syn::Ident {
        format_ident!("{verb}_{}", self.name.to_snake_case(), span = span)
    }
}

impl Expander<'_, '_> {
    pub(super) fn print_body(&self) -> TokenStream {
        match &self.definition.cases[0].format {
            Format::Custom => self.custom_print(&quote!(self)),
            _ => self.match_self(|index, case| self.print_case(index, case)),
        }
    }

    pub(super) fn parse_body(&self) -> TokenStream {
        let Self { private, io, .. } = self;
        match &self.definition.cases[0].format {
            Format::Custom => self.custom_parse(),
            _ => {
                self.select(&quote!(#private::parse_case(#io, &__GRAMMAR)?), |index, case| self.parse_case(index, case))
            }
        }
    }

    pub(super) fn custom_print(&self, value: &TokenStream) -> TokenStream {
        let (krate, io) = (self.krate, &self.io);
        let ty = if self.definition.is_builtin() { self.stored(&lifetime("'_")) } else { quote!(__Written<'_>) };
        quote!(<#ty as #krate::asm::Print>::print(#value, #io))
    }

    pub(super) fn custom_parse(&self) -> TokenStream {
        let Self { krate, private, io, .. } = self;
        let kind = self.kind();
        if self.definition.is_builtin() {
            quote!(#private::parse_builtin::<#kind>(#io))
        } else {
            quote!(<__Written<'_> as #krate::asm::Parse<'_>>::parse(#io))
        }
    }

    /// The calls that print and parse an enum whose kind hands `$value` to a directive.
    pub(super) fn wrapped_directive(
        &self,
        directive: &Directive,
        span: Span,
        value: &syn::Ident,
    ) -> (TokenStream, TokenStream) {
        let constant = |argument: &Argument| match argument {
            Argument::Constant(constant) => Some(self.definition.relocate(constant)),
            _ => None,
        };
        let arguments = directive.arguments.iter().map(|argument| constant(argument).unwrap_or_else(|| quote!(#value)));
        let constants = directive.arguments.iter().filter_map(constant);
        let (io, print, parse) = (&self.io, directive.function("print", span), directive.function("parse", span));
        (
            quote_spanned!(blame(span)=> #print(#io, #(#arguments),*)),
            quote_spanned!(blame(span)=> #parse(#io, #(#constants),*)),
        )
    }

    fn print_case(&self, index: usize, case: &Case<'_>) -> TokenStream {
        let Format::Declared(declared) = &case.format else { return quote!(::core::unreachable!()) };
        let Self { private, ctx, io, .. } = self;
        let member = local("member");
        let (mut defaults, mut prints) = (Vec::new(), Vec::new());
        for (position, field) in declared.plain_fields(case) {
            let (is_default, print) = (self.is_default(field), self.print_field(field));
            defaults.extend(field.default.is_some().then(|| quote!(#position => #is_default,)));
            prints.push(quote!(#position => { #print }));
        }
        for (position, directive) in declared.numbered_directives(case) {
            let is_default = directive.bound().map(|field| self.is_default(&case.fields[field]));
            defaults.push(quote!(#position => #(#is_default)&&*,));
            let arguments = directive.arguments.iter().map(|argument| match argument {
                Argument::Bound(field) | Argument::Ref(field) => case.fields[*field].binding().into_token_stream(),
                Argument::Constant(constant) => self.definition.relocate(constant),
            });
            let function = directive.function("print", declared.span);
            prints.push(quote_spanned!(blame(declared.span)=> #position => { #function(#io, #(#arguments),*); }));
        }
        quote!({
            let #ctx = #io.context();
            #private::print_fields(
                #io,
                &__GRAMMAR,
                #index,
                &|#member| match #member { #(#defaults)* _ => false },
                &|#io, #member| match #member { #(#prints)* _ => {} },
            );
        })
    }

    fn print_field(&self, field: &Field<'_>) -> TokenStream {
        let Self { private, io, .. } = self;
        let (binding, ty) = (field.binding(), self.present_type(field, &lifetime("'_")));
        let print = match &field.options.print {
            Some(_) => {
                let hook = field.function("print");
                quote!(#hook(#io, #binding);)
            }
            None => quote!(<#ty as #private::Value<'_>>::print(#binding, #io);),
        };
        if field.is_absent_by_default() {
            quote!(if let ::core::option::Option::Some(#binding) = #binding { #print })
        } else {
            print
        }
    }

    /// Each field is gathered in an `Option` of its present type.
    fn parse_case(&self, index: usize, case: &Case<'_>) -> TokenStream {
        let Format::Declared(declared) = &case.format else { return quote!(::core::unreachable!()) };
        let Self { private, ctx, io, c, .. } = self;
        let member = local("member");
        let has_envelope = self.definition.shape == Shape::Struct && !self.definition.is_builtin();
        let slots = case.fields.iter().map(|field| {
            let (binding, ty) = (field.binding(), self.present_type(field, c));
            let initial = if field.options.self_type.is_present() && has_envelope {
                quote!(Some(#private::self_type(#io)?))
            } else {
                quote!(None)
            };
            quote!(let mut #binding: ::core::option::Option<#ty> = ::core::option::Option::#initial;)
        });
        let fields = declared.plain_fields(case).map(|(position, field)| {
            let (binding, value) = (field.binding(), self.parse_field(field));
            quote!(#position => #binding = ::core::option::Option::Some(#value),)
        });
        let directives = declared.numbered_directives(case).map(|(position, directive)| {
            let parse = self.parse_directive(case, directive, declared.span);
            quote!(#position => { #parse })
        });
        let value = self.construct(
            case,
            case.fields.iter().map(|field| self.or_default(field, &field.binding().into_token_stream())),
        );
        quote!({
            let #ctx = #io.context();
            #(#slots)*
            #private::parse_fields(#io, &__GRAMMAR, #index, &mut |#io, #member| {
                match #member { #(#fields)* #(#directives)* _ => {} }
                ::core::result::Result::Ok(())
            })?;
            ::core::result::Result::Ok(#value)
        })
    }

    fn parse_field(&self, field: &Field<'_>) -> TokenStream {
        let Self { private, io, c, .. } = self;
        let ty = self.present_type(field, c);
        match &field.options.parse {
            _ if field.options.flag.is_present() => quote!(true),
            Some(_) => {
                let hook = field.function("parse");
                quote!(#hook(#io)?)
            }
            None => quote!(<#ty as #private::Value<#c>>::parse(#io)?),
        }
    }

    fn parse_directive(&self, case: &Case<'_>, directive: &Directive, span: Span) -> TokenStream {
        let Self { krate, private, io, c, .. } = self;
        let arguments = directive.arguments.iter().filter_map(|argument| match argument {
            Argument::Bound(_) => None,
            Argument::Constant(constant) => Some(self.definition.relocate(constant)),
            Argument::Ref(field) => {
                let field = &case.fields[*field];
                let (binding, name, default) = (field.binding(), &field.name, self.default_value(field));
                Some(match field.default {
                    None => quote!(#private::required(#binding.as_ref(), #name)?),
                    _ if field.is_absent_by_default() => quote!(&#binding),
                    _ => quote!(&*#binding.get_or_insert_with(|| #default)),
                })
            }
        });
        let fields: Vec<_> = directive.bound().map(|field| &case.fields[field]).collect();
        let types = fields.iter().map(|field| self.field_type(field, c));
        let values: Vec<_> = fields.iter().map(|field| local(&format!("parsed{}", field.id))).collect();
        let stores = fields.iter().zip(&values).map(|(field, value)| {
            let binding = field.binding();
            if field.is_absent_by_default() {
                quote!(#binding = #value;)
            } else {
                quote!(#binding = ::core::option::Option::Some(#value);)
            }
        });
        let (ty, pattern) = if fields.len() == 1 {
            (quote!(#(#types)*), quote!(#(#values)*))
        } else {
            (quote!((#(#types),*)), quote!((#(#values),*)))
        };
        let (function, parsed) = (directive.function("parse", span), local("parsed"));
        quote_spanned! {blame(span)=>
            let #parsed: #krate::Result<#ty> = #function(#io, #(#arguments),*);
            let #pattern = #parsed?;
            #(#stores)*
        }
    }
}
