//! The functions through which the format engine reaches the author's parsers and printers.
//!
//! A definition with none has none of these.

use heck::ToSnakeCase;
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};

use super::schema::Part;
use super::{Expander, blame, lifetime, local};
use crate::model::{Argument, Case, Declared, Directive, Field, Format, Shape};

impl<'a> Case<'a> {
    fn declared(&self) -> Option<&Declared<'a>> {
        match &self.format {
            Format::Declared(declared) => Some(declared),
            Format::Custom | Format::Broken => None,
        }
    }

    /// The directives, with their positions among the members and the span of the format.
    fn directives(&self) -> impl Iterator<Item = (usize, &Directive, Span)> {
        self.declared().into_iter().flat_map(|declared| {
            (self.fields.len()..)
                .zip(&declared.directives)
                .map(|(member, directive)| (member, directive, declared.span))
        })
    }

    /// The member as which generated code reads the field at `index`, unless its type does that.
    pub(super) fn hook_of(&self, index: usize) -> Option<usize> {
        self.declared()?;
        let options = &self.fields[index].options;
        let has_own = options.parse.is_some() || options.print.is_some() || options.flag.is_present();
        let directive = self.directives().find(|(_, directive, _)| directive.bound().any(|bound| bound == index));
        directive.map(|(member, ..)| member).or(has_own.then_some(index))
    }

    /// The fields that have hooks of their own, with their positions.
    fn hooked_fields(&self) -> impl Iterator<Item = (usize, &Field<'a>)> {
        self.fields.iter().enumerate().filter(|&(index, _)| self.hook_of(index) == Some(index))
    }
}

impl Directive {
    /// `parse_name` or `print_name`, looked up where the format is written.
    fn function(&self, verb: &str, span: Span) -> syn::Ident {
        format_ident!("{verb}_{}", self.name.to_snake_case(), span = span)
    }
}

impl Expander<'_, '_> {
    /// A struct with `format = custom`.
    pub(super) fn custom(&self) -> Option<Part> {
        matches!(self.definition.cases[0].format, Format::Custom).then(|| Part {
            items: self.text_functions(&self.custom_print(&local("value").into_token_stream()), &self.custom_parse()),
            call: quote!(.custom(__print, __parse)),
        })
    }

    /// An enum as a kind, if it is written by hand or its format hands `$value` to a directive.
    pub(super) fn wrapped(&self) -> Option<Part> {
        let (wrapper, value) = (self.definition.wrapper.as_ref()?, local("value"));
        let (print, parse) = match wrapper.directives().next() {
            Some((_, directive, span)) => self.wrapped_directive(directive, span, &value),
            None if matches!(wrapper.format, Format::Custom) => {
                (self.custom_print(&quote!(#value)), self.custom_parse())
            }
            None => return None,
        };
        Some(Part { items: self.text_functions(&print, &parse), call: quote!(.wrapped(__print, __parse)) })
    }

    fn text_functions(&self, print: &TokenStream, parse: &TokenStream) -> TokenStream {
        let Self { krate, c, io, .. } = self;
        let (value, stored) = (local("value"), self.stored(c));
        quote! {
            fn __print<#c>(#value: &#stored, #io: &mut #krate::asm::Printer<'_>) { #print; }
            fn __parse<#c>(#io: &mut #krate::asm::Parser<#c>) -> #krate::Result<#stored> { #parse }
        }
    }

    pub(super) fn custom_print(&self, value: &TokenStream) -> TokenStream {
        let (krate, io) = (&self.krate, &self.io);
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

    fn wrapped_directive(&self, directive: &Directive, span: Span, value: &syn::Ident) -> (TokenStream, TokenStream) {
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

    /// The self type, which is parsed before the body that it follows.
    pub(super) fn start(&self) -> Option<Part> {
        let Self { krate, private, c, io, definition, .. } = self;
        let case = &definition.cases[0];
        case.declared().filter(|_| definition.shape == Shape::Struct && !definition.is_builtin())?;
        let index = case.fields.iter().position(|field| field.options.self_type.is_present())?;
        let (draft, field) = (local("draft"), &case.fields[index]);
        let store = self.store_present(index, field, &quote!(#private::self_type(#io)?));
        let store =
            if field.is_defaulted_self_type() { quote!(if #io.self_type().is_some() { #store }) } else { store };
        let items = quote! {
            fn __start<#c>(#io: &mut #krate::asm::Parser<#c>, #draft: &mut #private::Draft<'_, #c>) -> #krate::Result<()> {
                #store
                __attrium::Ok(())
            }
        };
        Some(Part { items, call: quote!(.start(__start)) })
    }

    /// Directives, flags, and fields with `parse` and `print`.
    pub(super) fn hooks(&self) -> Option<Part> {
        let Self { krate, private, c, io, definition, .. } = self;
        definition.cases.iter().find(|case| (0..case.fields.len()).any(|index| case.hook_of(index).is_some()))?;
        let [value, position, member, draft] = ["value", "case", "member", "draft"].map(local);
        let print = self.match_value(&quote!(#value), |_, case| {
            let arms = self.print_arms(case);
            quote!(match #member { #arms _ => {} })
        });
        let parse = self.select(&quote!(#position), |_, case| {
            let arms = self.parse_arms(case);
            quote!(match #member { #arms _ => {} })
        });
        let (own, usize) = (definition.type_in(c), quote!(::core::primitive::usize));
        let items = quote! {
            fn __print_member<#c>(#value: &#own, #io: &mut #krate::asm::Printer<'_>, #member: #usize) { #print }

            fn __parse_member<#c>(
                #io: &mut #krate::asm::Parser<#c>,
                #draft: &mut #private::Draft<'_, #c>,
                #position: #usize,
                #member: #usize,
            ) -> #krate::Result<()> {
                #parse;
                __attrium::Ok(())
            }
        };
        Some(Part { items, call: quote!(.hooks(__print_member, __parse_member)) })
    }

    fn print_arms(&self, case: &Case<'_>) -> TokenStream {
        let io = &self.io;
        let fields = case.hooked_fields().filter(|(_, field)| field.options.print.is_some()).map(|(member, field)| {
            let (binding, hook) = (field.binding(), field.function("print"));
            match field.is_absent_by_default() {
                true => quote!(#member => if let __attrium::Some(#binding) = #binding { #hook(#io, #binding) },),
                false => quote!(#member => #hook(#io, #binding),),
            }
        });
        let directives = case.directives().map(|(member, directive, span)| {
            let arguments = directive.arguments.iter().map(|argument| match argument {
                Argument::Bound(field) | Argument::Ref(field) => case.fields[*field].binding().into_token_stream(),
                Argument::Constant(constant) => self.definition.relocate(constant),
            });
            let function = directive.function("print", span);
            quote_spanned!(blame(span)=> #member => { #function(#io, #(#arguments),*); })
        });
        fields.chain(directives).collect()
    }

    fn parse_arms(&self, case: &Case<'_>) -> TokenStream {
        let io = &self.io;
        let fields = case.hooked_fields().filter_map(|(member, field)| {
            let hook = field.function("parse");
            let value = match &field.options.parse {
                _ if field.options.flag.is_present() => quote!(true),
                Some(_) => quote!(#hook(#io)?),
                None => return None,
            };
            let store = self.store_present(member, field, &value);
            Some(quote!(#member => { #store }))
        });
        let directives = case.directives().map(|(member, directive, span)| {
            let parse = self.parse_directive(case, directive, span);
            quote!(#member => { #parse })
        });
        fields.chain(directives).collect()
    }

    /// Puts a value of the field's present type into the draft.
    fn store_present(&self, index: usize, field: &Field<'_>, value: &TokenStream) -> TokenStream {
        let (binding, ty) = (field.binding(), self.present_type(field, self.c));
        let whole = match field.is_absent_by_default() {
            true => quote!(__attrium::Some(#binding)),
            false => quote!(#binding),
        };
        let store = self.store_field(index, field, &whole);
        quote!(let #binding: #ty = #value; #store)
    }

    fn store_field(&self, index: usize, field: &Field<'_>, value: &TokenStream) -> TokenStream {
        let (draft, ty) = (local("draft"), self.field_type(field, self.c));
        quote!(unsafe { #draft.set::<#ty>(#index, #value) };)
    }

    fn parse_directive(&self, case: &Case<'_>, directive: &Directive, span: Span) -> TokenStream {
        let Self { krate, private, io, c, .. } = self;
        let (draft, mut defaults) = (local("draft"), quote!());
        let arguments = directive.arguments.iter().filter_map(|argument| match argument {
            Argument::Bound(_) => None,
            Argument::Constant(constant) => Some(self.definition.relocate(constant)),
            Argument::Ref(index) => {
                let (name, ty) = (&case.fields[*index].name, self.field_type(&case.fields[*index], c));
                defaults.extend(quote!(#draft.complete(#index, #io.context());));
                Some(quote!(#private::required(unsafe { #draft.get::<#ty>(#index) }, #name)?))
            }
        });
        let arguments: Vec<_> = arguments.collect();
        let fields: Vec<_> = directive.bound().map(|index| (index, &case.fields[index])).collect();
        let types = fields.iter().map(|(_, field)| self.field_type(field, c));
        let values = fields.iter().map(|(_, field)| field.binding());
        let stores =
            fields.iter().map(|&(index, field)| self.store_field(index, field, &field.binding().into_token_stream()));
        let (ty, pattern) = if fields.len() == 1 {
            (quote!(#(#types)*), quote!(#(#values)*))
        } else {
            (quote!((#(#types),*)), quote!((#(#values),*)))
        };
        let (function, parsed) = (directive.function("parse", span), local("parsed"));
        quote_spanned! {blame(span)=>
            #defaults
            let #parsed: #krate::Result<#ty> = #function(#io, #(#arguments),*);
            let #pattern = #parsed?;
            #(#stores)*
        }
    }
}
