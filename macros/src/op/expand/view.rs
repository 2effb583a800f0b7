//! The typed view, with its accessors and setters.

use attrium_grammar::op::{Arity, Part, Role};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{Expander, local, shaped, some};
use crate::op::model::Field;
use crate::tokens::{doc_attributes, doc_text};

impl Expander<'_, '_> {
    pub(super) fn view(&self) -> TokenStream {
        let Self { private, op, .. } = self;
        let (vis, ident, view) = (&op.input.vis, &op.input.ident, &op.view);
        let (docs, accessors) = (self.view_docs(), op.fields.iter().map(|field| self.accessor(field)));
        let setters = op.of_role(Role::Property).filter(|field| !op.is_implied(field)).map(|field| self.setter(field));
        let constructors = self.constructors();
        quote!(#private::view! { #docs #view #ident { #(#accessors)* #(#setters)* #constructors } #vis })
    }

    fn view_docs(&self) -> String {
        let options = &self.op.options;
        let mnemonic = options.mnemonic.as_ref().map(syn::LitStr::value).unwrap_or_default();
        let mut docs = doc_text(&self.op.input.attrs);
        // The struct has the whole text, whose examples would otherwise run twice.
        docs.truncate(docs.find("\n\n").unwrap_or(docs.len()));
        if docs.is_empty() {
            docs = format!("A view of the operation `{mnemonic}`.");
        }
        if let Some(format) = &options.format {
            docs += &format!(
                "\n\n```text\n{mnemonic} {}\n```",
                format.value().split_ascii_whitespace().collect::<Vec<_>>().join(" ")
            );
        }
        docs
    }

    fn accessor(&self, field: &Field<'_>) -> TokenStream {
        let (krate, vis, ident) = (&self.krate, &self.op.input.vis, field.ident);
        let ty = match (field.part.role, field.arity) {
            (Role::Property, _) if field.has_default() => self.borrowing(field.ty, "'c"),
            (Role::Property, _) => self.borrowing(&field.syntax.ty, "'c"),
            (Role::Region, arity) => shaped(arity, &quote!(#krate::ir::Region<'m, 'c>)),
            (Role::Successor, arity) => shaped(arity, &quote!(#krate::ir::Block<'m, 'c>)),
            (_, Arity::Variadic) => quote!(#krate::ir::ValueRange<'m, 'c>),
            (_, Arity::Nested) => quote!(::std::vec::Vec<#krate::ir::ValueRange<'m, 'c>>),
            (_, arity) => shaped(arity, &quote!(#krate::ir::Value<'m, 'c>)),
        };
        let docs = match doc_attributes(&field.syntax.attrs)[..] {
            [] => {
                let summary = format!("The {} `{}`.", field.part.role.noun(), field.key());
                quote!(#[doc = #summary])
            }
            ref docs => quote!(#(#docs)*),
        };
        let value = self.read(field, &quote!(self.0), field.has_default());
        quote!(#docs #[inline] #vis fn #ident(self) -> #ty { #value })
    }

    /// The value of a field of `op`. An absent property is read as its default if `takes_default`.
    pub(super) fn read(&self, field: &Field<'_>, op: &TokenStream, takes_default: bool) -> TokenStream {
        let (private, Part { role, index }) = (&self.private, field.part);
        let is_fixed = self.op.of_role(role).take(index + 1).all(|field| field.arity == Arity::Single);
        match (role, field.arity) {
            (Role::Property, arity) => {
                let stored = self.stored(field);
                match arity {
                    _ if field.is_flag() => quote!(#stored::optional_in(#op, #index).unwrap_or(false)),
                    Arity::Optional if !takes_default => quote!(#stored::optional_in(#op, #index)),
                    _ => quote!(#stored::value_in(#op, #index)),
                }
            }
            _ if is_fixed => {
                let one = format_ident!("{}", role.noun());
                quote!(#op.#one(#index))
            }
            (Role::Region | Role::Successor, arity) => {
                let all = format_ident!("{}s", role.noun());
                match arity {
                    Arity::Optional => quote!(::core::iter::Iterator::nth(&mut #op.#all(), #index)),
                    _ => quote!(#private::from(#op.#all(), #index)),
                }
            }
            (_, arity) => {
                let role = self.role(role);
                match arity {
                    Arity::Single => quote!(#private::one(#op, #role, #index)),
                    Arity::Optional => quote!(#private::range(#op, #role, #index).first()),
                    Arity::Variadic => quote!(#private::range(#op, #role, #index)),
                    Arity::Nested => quote!(#private::nested(#op, #index)),
                }
            }
        }
    }

    fn setter(&self, field: &Field<'_>) -> TokenStream {
        let (krate, vis, definition) = (&self.krate, &self.op.input.vis, &self.op.input.ident);
        let (name, ty, slot) =
            (format_ident!("set_{}", field.name), shaped(field.arity, &self.argument_type(field)), field.part.index);
        let (module, op, value) = (local("module"), local("op"), local("value"));
        let (stored, given) = (self.stored(field), some(field.arity, &value));
        let docs = format!("Sets `{}`. It panics if `op` is of another kind.", field.key());
        quote! {
            #[doc = #docs]
            #[inline]
            #[track_caller]
            #vis fn #name(#module: &mut #krate::ir::Module<'c>, #op: #krate::ir::OpId, #value: #ty) {
                #stored::store_in(#module, #op, &#definition, #slot, #given)
            }
        }
    }
}
