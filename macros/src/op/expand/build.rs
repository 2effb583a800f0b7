//! `build`, and the builder of an operation with several optional parts.

use attrium_grammar::op::{Arity, Part, Role};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;

use super::{Expander, local, shaped, some};
use crate::op::model::Field;
use crate::types;

/// The longest tuple that `build` returns. An operation with more result fields gives its id.
const MOST_RESULTS: usize = 6;

fn is_optional(field: &Field<'_>) -> bool {
    field.arity == Arity::Optional || field.has_default()
}

impl<'a> Expander<'_, 'a> {
    /// The fields that cannot be inferred.
    fn inputs(&self) -> impl Iterator<Item = &Field<'a>> + Clone {
        self.op.fields.iter().filter(|field| match field.part.role {
            Role::Result => self.checked.stated_results.contains(&field.part),
            _ => !self.op.is_implied(field),
        })
    }

    fn builder_name(&self) -> Option<Ident> {
        let view = self.op.view.to_string();
        let name = format_ident!("{}Builder", view.strip_suffix("Op").unwrap_or(&view), span = self.op.view.span());
        (self.inputs().filter(|field| is_optional(field)).count() > 1).then_some(name)
    }

    fn output(&self) -> TokenStream {
        let krate = &self.krate;
        let results: Vec<_> =
            self.op.of_role(Role::Result).map(|field| shaped(field.arity, &quote!(#krate::ir::ValueId))).collect();
        match &results[..] {
            [only] => only.clone(),
            [_, ..] if results.len() <= MOST_RESULTS => quote!((#(#results),*)),
            _ => quote!(#krate::ir::OpId),
        }
    }

    /// The parameter for a field, and the statement that gives it to `draft`.
    fn input(&self, field: &Field<'_>, arity: Arity, draft: &TokenStream) -> (TokenStream, TokenStream) {
        let (krate, ident, index) = (&self.krate, field.ident, field.part.index);
        let element = match field.part.role {
            Role::Property => {
                let (ty, stored, value) =
                    (shaped(arity, &self.argument_type(field)), self.stored(field), some(arity, ident));
                return (quote!(#ident: #ty), quote!(#stored::give_to(&mut #draft, #index, #value);));
            }
            Role::Result if arity == Arity::Single => {
                let statement = quote!(#draft.results(#index, &[::core::convert::Into::into(#ident)]););
                return (quote!(#ident: impl ::core::convert::Into<#krate::Ty<'c>>), statement);
            }
            Role::Result => quote!(#krate::Ty<'c>),
            Role::Operand => quote!(#krate::ir::ValueId),
            Role::Region => quote!(#krate::ir::RegionId),
            Role::Successor => quote!(#krate::ir::BlockId),
        };
        let method = format_ident!("{}s", field.part.role.noun());
        match arity {
            Arity::Single => (quote!(#ident: #element), quote!(#draft.#method(#index, &[#ident]);)),
            Arity::Optional => {
                (quote!(#ident: ::core::option::Option<#element>), quote!(#draft.#method(#index, #ident.as_slice());))
            }
            Arity::Variadic => (quote!(#ident: &[#element]), quote!(#draft.#method(#index, #ident);)),
            Arity::Nested => (quote!(#ident: &[&[#element]]), quote!(#draft.nested(#index, #ident);)),
        }
    }

    /// [`input`](Self::input) for a builder's method, whose call says that the part is there.
    fn named_input(&self, field: &Field<'_>) -> (TokenStream, TokenStream) {
        let (parameter, statement) = self.input(field, Arity::Single, &quote!(self.0));
        match (field.ident, types::optional(field.ty).filter(|_| field.is_none_by_default())) {
            (ident, Some(value)) => {
                let (ty, present) = (self.borrowing(value, "'_"), some(Arity::Single, ident));
                (quote!(#ident: #ty), quote!(let #ident = #present; #statement))
            }
            _ => (parameter, statement),
        }
    }

    /// The parameters for some of the inputs, and the statements that make `draft` of them.
    fn start(&self, is_taken: impl Fn(&&Field<'a>) -> bool) -> (Vec<TokenStream>, TokenStream) {
        let (Self { krate, private, .. }, definition) = (self, &self.op.input.ident);
        let (builder, draft) = (local("builder"), local("draft"));
        let (mut parameters, mut leading, mut statements) = (Vec::new(), Vec::new(), Vec::new());
        for field @ Field { ident, .. } in self.inputs().filter(is_taken) {
            // These go in at once, since each call adds to the time that the operation takes to compile.
            if field.part == (Part { role: Role::Operand, index: leading.len() }) && field.arity == Arity::Single {
                parameters.push(quote!(#ident: #krate::ir::ValueId));
                leading.push(ident);
            } else {
                let (parameter, statement) = self.input(field, field.arity, &quote!(#draft));
                parameters.push(parameter);
                statements.push(statement);
            }
        }
        (
            parameters,
            quote!(let mut #draft = #private::Draft::new(#builder, &#definition, [#(#leading),*]); #(#statements)*),
        )
    }

    pub(super) fn constructors(&self) -> TokenStream {
        let (krate, vis, definition) = (&self.krate, &self.op.input.vis, &self.op.input.ident);
        let (builder, draft, output) = (local("builder"), local("draft"), self.output());
        let (parameters, statements) = self.start(|_| true);
        let named = self.builder_name().map(|name| {
            let (parameters, statements) = self.start(|field| !is_optional(field));
            quote! {
                /// Starts an operation from the parts that it must have. The others are given by name.
                #[inline]
                #vis fn builder<'b>(#builder: &'b mut #krate::ir::Builder<'m, 'c>, #(#parameters),*) -> #name<'b, 'm, 'c> {
                    #statements
                    #name(#draft)
                }
            }
        });
        // The struct only describes the operation, and a pattern keeps its fields from counting as unused. For each
        // unused name with no `_`, rustc searches the whole crate for what was meant, even where that is allowed.
        let fields = self.op.fields.iter().map(|field| field.ident);
        let unused = (0..self.op.fields.len()).map(|position| local(&format!("_{position}")));
        quote! {
            #[doc = "Makes the operation at the builder's insertion point, and gives its results or else its id. \
                     It panics if the types of the results cannot be inferred."]
            #[inline]
            #[track_caller]
            #vis fn build(#builder: &mut #krate::ir::Builder<'_, 'c>, #(#parameters),*) -> #output {
                let #definition { #(#fields: #unused),* };
                #statements
                #draft.finish()
            }

            #named
        }
    }

    pub(super) fn builder(&self) -> TokenStream {
        let Some(name) = self.builder_name() else { return quote!() };
        let (private, vis, output) = (&self.private, &self.op.input.vis, self.output());
        let methods = self.inputs().filter(|field| is_optional(field)).map(|field| {
            let (ident, (parameter, statement)) = (field.ident, self.named_input(field));
            let docs = format!("Gives the {} `{}`.", field.part.role.noun(), field.key());
            quote!(#[doc = #docs] #[inline] #vis fn #ident(mut self, #parameter) -> Self { #statement self })
        });
        let docs = format!("A [`{}`] that is yet to be made.", self.op.view);
        quote! {
            #[doc = #docs]
            #[must_use = "nothing is made until `build`"]
            #vis struct #name<'b, 'm, 'c>(#private::Draft<'b, 'm, 'c>);

            #[automatically_derived]
            #[allow(dead_code, non_snake_case, clippy::all)]
            impl<'c> #name<'_, '_, 'c> {
                #(#methods)*

                /// Makes the operation, and gives its results or else its id.
                #[inline]
                #[track_caller]
                #vis fn build(self) -> #output {
                    self.0.finish()
                }
            }
        }
    }
}
