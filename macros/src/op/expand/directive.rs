//! The glue between `custom<Name>(...)` and the author's `parse_name` and `print_name`.

use attrium_grammar::op::{Argument, Arity, Directive, Role, Target};
use heck::ToSnakeCase;
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::{Expr, LitStr, parse_quote};

use super::{Expander, local, shaped, some};
use crate::types::{self, Spelling};

impl Expander<'_, '_> {
    pub(super) fn directives(&self) -> impl Iterator<Item = TokenStream> {
        let span = self.op.options.format.as_ref().map_or_else(Span::call_site, LitStr::span);
        self.checked.program.iter().flat_map(|program| &program.directives).map(move |directive| {
            let (private, parse, print) = (&self.private, self.parse(directive, span), self.print(directive, span));
            quote!(#private::Directive { parse: #parse, print: #print })
        })
    }

    fn arity_of(&self, target: Target) -> Arity {
        if let Target::One(part) = target { self.op.field(part).arity } else { Arity::Variadic }
    }

    fn parse(&self, directive: &Directive, span: Span) -> TokenStream {
        let (parser, fields) = (local("parser"), local("fields"));
        let function = format_ident!("parse_{}", directive.name.to_snake_case(), span = span);
        let (mut inputs, mut outputs, mut types, mut stores) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (position, argument) in directive.arguments.iter().enumerate() {
            let name = local(&format!("argument{position}"));
            match *argument {
                Argument::Constant(ref code) => inputs.push((name, constant(code, span))),
                Argument::Fields { target, is_type, is_ref: true } => inputs.push((name, self.parsed(target, is_type))),
                Argument::Fields { target, is_type, is_ref: false } => {
                    let (ty, store) = self.store(target, is_type, &quote!(#name));
                    outputs.push(name);
                    types.push(ty);
                    stores.push(store);
                }
            }
        }
        let (names, values): (Vec<_>, Vec<_>) = inputs.into_iter().unzip();
        let call = quote_spanned!(span=> #function(#parser, #(#names),*)?);
        quote! {
            |#parser, #fields| {
                #(let #names = #values;)*
                #[allow(unused_parens)]
                let (#(#outputs),*): (#(#types),*) = #call;
                #(#stores)*
                ::core::result::Result::Ok(())
            }
        }
    }

    /// The type that a parser returns for an argument, and the statement that stores it.
    fn store(&self, target: Target, is_type: bool, value: &TokenStream) -> (TokenStream, TokenStream) {
        let (krate, parser, fields, arity) = (&self.krate, local("parser"), local("fields"), self.arity_of(target));
        let (role, index) = (self.role(target.role()), index(target));
        let entries = match arity {
            Arity::Single => quote!([#value]),
            Arity::Nested => quote!(#value.concat()),
            _ => value.clone(),
        };
        let (element, store) = match (target, target.role()) {
            _ if is_type => (quote!(#krate::Ty<'_>), quote!(#fields.set_types(#role, #index, #entries);)),
            (Target::One(part), Role::Property) => {
                let (field, slot) = (self.op.field(part), part.index);
                let (stored, given) = (self.stored(field), some(arity, value));
                let (ty, given) = match types::spelling(field.ty) {
                    Spelling::Slice => (shaped(Arity::Variadic, &quote!(_)), quote!(#given.as_deref())),
                    _ => (self.borrowing(field.ty, "'_"), given),
                };
                (
                    ty,
                    quote!(let #value = #stored::optional_attr(#given, #parser.context()); #fields.set_property(#parser, #slot, #value);),
                )
            }
            (Target::One(part), _) if arity == Arity::Nested => {
                let index = part.index;
                (quote!(#krate::ir::Operand), quote!(#fields.set_nested(#parser, #index, #value);))
            }
            (_, Role::Region) => (quote!(#krate::ir::RegionId), quote!(#fields.set_regions(#index, #entries);)),
            (_, Role::Successor) => (quote!(#krate::ir::BlockId), quote!(#fields.set_successors(#index, #entries);)),
            _ => (quote!(#krate::ir::Operand), quote!(#fields.set_operands(#index, #entries);)),
        };
        (shaped(arity, &element), store)
    }

    /// What `ref` hands to a parser.
    fn parsed(&self, target: Target, is_type: bool) -> TokenStream {
        let (private, parser, fields) = (&self.private, local("parser"), local("fields"));
        let (role, index, getter) =
            (self.role(target.role()), index(target), format_ident!("{}s", target.role().noun()));
        let entries = match target {
            _ if is_type => quote!(#fields.types(#role, #index)),
            Target::One(part) if part.role == Role::Property => {
                let (stored, slot) = (self.stored(self.op.field(part)), part.index);
                return quote!(#fields.property(#parser, #slot).and_then(#stored::read));
            }
            _ => quote!(#fields.#getter(#index)),
        };
        match (self.arity_of(target), target) {
            (Arity::Single, _) => quote!(#private::Fields::only(#entries)?),
            (Arity::Optional, _) => quote!(#entries.first().copied()),
            (Arity::Nested, Target::One(part)) => {
                let index = part.index;
                quote!(#fields.lists(#parser, #index, #entries))
            }
            _ => entries,
        }
    }

    fn print(&self, directive: &Directive, span: Span) -> TokenStream {
        let (krate, op, printer) = (&self.krate, local("op"), local("printer"));
        let function = format_ident!("print_{}", directive.name.to_snake_case(), span = span);
        let arguments = directive.arguments.iter().map(|argument| match *argument {
            Argument::Constant(ref code) => constant(code, span),
            Argument::Fields { target: Target::All(role), .. } => match role {
                Role::Operand => quote!(#op.operand_range()),
                Role::Result => quote!(#op.result_range()),
                Role::Region => quote!(::std::vec::Vec::from_iter(#op.regions())),
                _ => quote!(::std::vec::Vec::from_iter(#op.successors())),
            },
            Argument::Fields { target: Target::One(part), is_type, .. } => {
                let field = self.op.field(part);
                let value = self.read(field, &quote!(#op), false);
                match field.arity {
                    Arity::Single if is_type => quote!(#value.ty()),
                    Arity::Optional if is_type => quote!(#value.map(#krate::ir::Value::ty)),
                    _ => value,
                }
            }
        });
        let call =
            self.call(&parse_quote!(#function), &[quote!(#printer)].into_iter().chain(arguments).collect::<Vec<_>>());
        quote!(|#op, #printer| { #call; })
    }
}

fn index(target: Target) -> TokenStream {
    match target {
        Target::One(attrium_grammar::op::Part { index, .. }) => quote!(::core::option::Option::Some(#index)),
        Target::All(_) => quote!(::core::option::Option::None),
    }
}

fn constant(code: &str, span: Span) -> TokenStream {
    let expr: Expr = LitStr::new(code, span).parse().expect("the checks have read each constant");
    quote!(#expr)
}
