//! The statics that describe a definition to the runtime, and the compile-time check of them.

use attrium_grammar::Arena;
use attrium_grammar::kind::{Element, Start};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::LitStr;

use super::{Expander, lifetime, local};
use crate::format;
use crate::model::{Case, Declared, Directive, Field, FieldDefault, Format, Shape};
use crate::options::FormatOption;
use crate::tokens::{doc_text, located, pretty};
use crate::types::Spelling;

impl Expander<'_, '_> {
    /// `__GRAMMAR`, and for a kind that is an enum also `__WRAPPER`.
    pub(super) fn grammars(&self) -> TokenStream {
        let (definition, private) = (self.definition, &self.private);
        let options = &definition.options;
        let shape = match definition.shape {
            Shape::Struct | Shape::Opaque => quote!(Struct),
            Shape::Keywords | Shape::Variants => quote!(Enum),
            Shape::Flags => {
                let separator = options.separator.as_ref().map_or_else(|| "|".to_owned(), LitStr::value);
                let primary_groups = options.primary_groups.is_present();
                quote!(Flags { separator: #separator, primary_groups: #primary_groups })
            }
        };
        let name = definition.ident().to_string();
        let grammar = |ident: TokenStream, shape: TokenStream, cases: &[Case<'_>], is_wrapper: bool| {
            let infos = cases.iter().enumerate().map(|(index, case)| self.case_info(case, index, is_wrapper));
            let checks = cases.iter().enumerate().map(|(index, case)| self.check(&ident, index, case));
            quote! {
                static #ident: #private::Grammar = #private::Grammar::new(#name, #private::Shape::#shape, &[#(#infos),*])
                    .at(::core::module_path!(), ::core::line!());
                #(#checks)*
            }
        };
        let mut items = grammar(quote!(__GRAMMAR), shape, &definition.cases, false);
        items.extend(
            definition
                .wrapper
                .iter()
                .map(|wrapper| grammar(quote!(__WRAPPER), quote!(Wrapper), std::slice::from_ref(wrapper), true)),
        );
        items
    }

    /// It is a `static` because a constant may not read the statics that it checks.
    fn check(&self, grammar: &TokenStream, index: usize, case: &Case<'_>) -> TokenStream {
        let span = match &case.format {
            Format::Broken => return quote!(),
            _ if case.fields.is_empty() && self.definition.shape != Shape::Flags => return quote!(),
            Format::Declared(declared) if declared.is_proved && self.definition.shape != Shape::Flags => {
                return quote!();
            }
            Format::Declared(declared) => declared.span,
            Format::Custom => case.ident.span(),
        };
        let (private, fault) = (&self.private, local("fault"));
        let is_spelled_out = matches!(case.format_option, FormatOption::Declared(_));
        let may_be_blamed = |field: &Field<'_>| {
            !matches!(field.spelling(), Spelling::Primitive | Spelling::Str)
                || (field.default.is_some() && !is_spelled_out)
        };
        let blames = case.fields.iter().enumerate().filter(|(_, field)| may_be_blamed(field));
        let blames = blames.map(|(index, field)| located(quote!(#private::blame_field(#fault, #index)), field.span));
        let refusal = located(quote!(#private::refuse(#fault)), span);
        quote! {
            const _: () = {
                #[allow(long_running_const_eval)]
                static READS_BACK: () = {
                    let #fault = #private::check(&#grammar, #index, #is_spelled_out);
                    let #fault = #fault.as_ref();
                    #(#blames;)*
                    #refusal;
                };
            };
        }
    }

    fn case_info(&self, case: &Case<'_>, index: usize, is_wrapper: bool) -> TokenStream {
        let Self { krate, private, definition, .. } = self;
        let (ident, variant) = (definition.ident(), case.ident);
        let number = match definition.shape {
            Shape::Keywords | Shape::Flags if !is_wrapper => quote!(#ident::#variant as ::core::primitive::i128),
            _ => Literal::usize_unsuffixed(index).into_token_stream(),
        };
        let (name, keyword, docs) = (variant.to_string(), &case.keyword, doc_text(case.attributes));
        let mut info = quote!(#krate::reflect::CaseInfo::new(#name, #keyword, #number, #docs));
        if is_wrapper || definition.shape == Shape::Struct {
            info.extend(self.typing());
        }
        if !case.aliases.is_empty() {
            let (aliases, printed) = (&case.aliases, case.print_aliases.is_present());
            info.extend(quote!(.with_aliases(&[#(#aliases),*], #printed)));
        }
        let (declared, format) = match &case.format {
            Format::Declared(declared) if declared.elements.is_empty() && case.fields.is_empty() => return info,
            Format::Declared(declared @ Declared { source, bracketed, .. }) => {
                let elements = self.elements(declared.elements);
                (Some(declared), quote!(Declared { source: #source, elements: #elements, bracketed: #bracketed }))
            }
            Format::Custom => (None, self.starts(definition.options.starts_with.as_ref(), quote!(Custom))),
            // Opens with nothing, so that no format that holds this one is refused for it.
            Format::Broken => (None, quote!(Custom(&[]))),
        };
        let fields = case.fields.iter().enumerate().map(|(index, field)| {
            let syntax = if is_wrapper { self.wrapped_syntax() } else { self.syntax(field) };
            let qualified = declared.is_some_and(|declared| declared.qualified.contains(&index));
            let syntax = if qualified { quote!(#private::Syntax::Qualified(&#syntax)) } else { syntax };
            let syntax = match field.brackets() {
                Some((open, close)) => {
                    quote!(#private::Syntax::Enclosed { open: #open, inner: &#syntax, close: #close })
                }
                None => syntax,
            };
            self.field_info(field, &syntax, field.default.is_some())
        });
        let directives = declared
            .iter()
            .flat_map(|declared| &declared.directives)
            .map(|directive| self.directive_info(case, directive));
        let count = case.fields.len();
        quote!(#info.with(&[#(#fields,)* #(#directives,)*], #count, #private::Format::#format))
    }

    fn field_info(&self, field: &Field<'_>, syntax: &TokenStream, is_optional: bool) -> TokenStream {
        let default = match field.default.as_ref().filter(|_| is_optional) {
            None => None,
            Some(FieldDefault::Absent) => Some("None".to_owned()),
            Some(FieldDefault::NoType) => Some("none".to_owned()),
            Some(FieldDefault::Trait(_)) if field.is_list() => Some("[]".to_owned()),
            Some(FieldDefault::Trait(_)) if field.options.flag.is_present() => Some("false".to_owned()),
            Some(FieldDefault::Trait(_)) => Some("Default::default()".to_owned()),
            Some(FieldDefault::Value(value)) => Some(pretty(value)),
            Some(FieldDefault::With(function)) => Some(format!("{}(ctx)", pretty(function))),
        };
        let default = default.map_or_else(|| quote!(None), |default| quote!(Some(#default)));
        let (krate, name, key, docs) = (&self.krate, &field.name, &field.key, doc_text(field.attributes));
        let ty = pretty(&self.definition.relocate_type(&field.ty, self.c));
        quote!(#krate::reflect::FieldInfo::new([#name, #key, #ty, #docs], #syntax, ::core::option::Option::#default))
    }

    /// A directive goes by the name of the first field that it parses.
    fn directive_info(&self, case: &Case<'_>, directive: &Directive) -> TokenStream {
        let fields: Vec<_> = directive.bound().map(|field| &case.fields[field]).collect();
        let private = &self.private;
        let syntax = self.starts(fields[0].options.starts_with.as_ref(), quote!(#private::Syntax::leaf));
        self.field_info(fields[0], &syntax, fields.iter().all(|field| field.default.is_some()))
    }

    fn syntax(&self, field: &Field<'_>) -> TokenStream {
        let (private, key) = (&self.private, &field.key);
        let ty = self.present_type(field, &lifetime("'static"));
        let syntax = quote!(<#ty as #private::Component<'static>>::SYNTAX);
        match field.default {
            _ if field.options.flag.is_present() => quote!(#private::Syntax::Flag(#key)),
            _ if field.options.parse.is_some() => {
                self.starts(field.options.starts_with.as_ref(), quote!(#private::Syntax::leaf))
            }
            Some(FieldDefault::Trait(_)) if field.is_list() => quote!(#syntax.nonempty()),
            _ => syntax,
        }
    }

    fn wrapped_syntax(&self) -> TokenStream {
        let private = &self.private;
        match self.definition.shape {
            Shape::Flags => quote!(#private::Syntax::Flags(&__GRAMMAR, #private::FlagStyle::Attribute)),
            _ => quote!(#private::Syntax::Grammar(&__GRAMMAR)),
        }
    }

    fn starts(&self, starts_with: Option<&LitStr>, constructor: TokenStream) -> TokenStream {
        let private = &self.private;
        let arena = Arena::new();
        let starts = format::starts_of(&arena, starts_with).iter().map(|start| match start {
            Start::Literal(text) => quote!(Literal(#text)),
            class => format_ident!("{class:?}").into_token_stream(),
        });
        quote!(#constructor(&[#(#private::Start::#starts),*]))
    }

    fn elements(&self, elements: &[Element<'_>]) -> TokenStream {
        let private = &self.private;
        let elements = elements.iter().map(|element| match element {
            Element::Literal(text, space) => quote!(Literal(#text, #space)),
            Element::Whitespace(text) => quote!(Whitespace(#text)),
            Element::Value { member, omit, space } => quote!(Value { member: #member, omit: #omit, space: #space }),
            Element::Members { members, keyed, space } => {
                quote!(Members { members: &[#(#members),*], keyed: #keyed, space: #space })
            }
            Element::Group { then, otherwise, members, inverted } => {
                let (then, otherwise) = (self.elements(then), self.elements(otherwise));
                quote!(Group { then: #then, otherwise: #otherwise, members: &[#(#members),*], inverted: #inverted })
            }
        });
        quote!(&[#(#private::Element::#elements),*])
    }
}
