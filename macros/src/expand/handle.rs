//! The handle type, with its constructors and accessors.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::Ident;

use super::schema::Part;
use super::{Expander, local};
use crate::model::{Derive, Field, Shape};
use crate::tokens::{doc_attributes, doc_text};
use crate::types::Spelling;

/// The handle's one field. With a name, `handle.0` still reaches the fields of a tuple struct.
pub(super) fn interned() -> Ident {
    Ident::new("__interned", Span::call_site())
}

/// The parts of `get_checked`.
struct Constructor {
    parameters: Vec<TokenStream>,
    arguments: Vec<Ident>,
    /// An expression for the `Result` of the handle.
    body: TokenStream,
}

impl Expander<'_, '_> {
    pub(super) fn handle_struct(&self) -> TokenStream {
        let (Self { c, definition, .. }, (krate, private)) = (self, self.full_paths());
        let (vis, handle, kind, interned) = (&definition.input.vis, self.handle(), self.kind(), interned());
        let docs = if definition.is_builtin() {
            let docs = doc_attributes(&definition.input.attrs);
            quote!(#(#docs)*)
        } else {
            let text = doc_text(&definition.input.attrs);
            let summary = text.split("\n\n").next().filter(|summary| !summary.contains("```")).unwrap_or_default();
            let docs = format!("{summary}\n\nThe uniqued handle of [`{}`].", definition.ident());
            let docs = docs.trim_start();
            quote!(#[doc = #docs])
        };
        let held = match definition.is_dictionary() {
            true => quote!(#krate::builtin::DictionaryAttr<#c>),
            false => quote!(#private::Interned<#c, #kind>),
        };
        quote! {
            #docs
            #[repr(transparent)]
            #vis struct #handle<#c> {
                #interned: #held,
            }
        }
    }

    pub(super) fn handle_impls(&self) -> TokenStream {
        let Self { krate, private, c, definition, .. } = self;
        let (handle, kind, stored, interned) = (self.handle(), self.kind(), self.stored(c), interned());
        let erased = if definition.derive == Derive::Type { quote!(Ty) } else { quote!(Attr) };
        let constructors = self.constructors();
        let accessors: TokenStream = match definition.shape {
            Shape::Struct => definition.fields().filter_map(|field| self.accessor(field)).collect(),
            _ => self.value_accessor(),
        };
        let traits = if definition.is_dictionary() {
            quote!(unsafe impl #private::Storable for #handle<'_> {})
        } else {
            let (Part { items, call: schema }, name) = (self.kind_schema(), handle.to_string());
            quote! {
                #items

                unsafe impl<#c> #private::Uniqued<#c> for #handle<#c> {
                    type Kind = #kind;
                    type Erased = #krate::#erased<#c>;
                    type In<'__x> = #handle<'__x>;
                    const TYPE_NAME: &'static ::core::primitive::str = #name;
                    const SCHEMA: &'static #private::Schema = #schema;
                }

                #krate::__handle!(#c, #handle.#interned, #erased, stored: #stored);
            }
        };
        quote! {
            #traits

            impl<#c> #handle<#c> {
                #constructors
                #accessors
            }
        }
    }

    fn constructors(&self) -> TokenStream {
        let Self { krate, private, c, a, ctx, definition, .. } = self;
        let Constructor { parameters, arguments, body } =
            if definition.shape == Shape::Struct { self.struct_constructor() } else { self.enum_constructor() };
        let (vis, get) = match &definition.options.constructor {
            Some(name) => (quote!(pub(crate)), name.clone()),
            None => (quote!(pub), format_ident!("get")),
        };
        let get_checked = format_ident!("{get}_checked");
        // A builtin's own constructors fix some arguments, which removes most of the comparison.
        let inline = if definition.is_builtin() { quote!(#[inline(always)]) } else { quote!(#[inline]) };
        let summary = "The one handle for this value, which is verified and stored if it is new.";
        let panics = format!("{summary}\n\n# Panics\n\nWith the error of [`{get_checked}`](Self::{get_checked}).");
        let errors = format!(
            "{summary}\n\n# Errors\n\nIf the verifier refuses the value, or it holds a handle of another context."
        );
        quote! {
            #[doc = #panics]
            #[inline]
            #[track_caller]
            #vis fn #get<#a>(#ctx: &#c #krate::Context, #(#parameters),*) -> Self where #c: #a {
                #private::or_panic(Self::#get_checked(#ctx, #(#arguments),*))
            }

            #[doc = #errors]
            #inline
            #vis fn #get_checked<#a>(#ctx: &#c #krate::Context, #(#parameters),*) -> #krate::Result<Self> where #c: #a {
                #body
            }
        }
    }

    fn enum_constructor(&self) -> Constructor {
        let Self { krate, private, a, ctx, .. } = self;
        let (stored, value) = (self.stored(a), Ident::new("value", Span::mixed_site()));
        let (ty, reference) = match self.definition.shape {
            Shape::Flags => (quote!(impl ::core::convert::Into<#stored>), quote!(&::core::convert::Into::into(#value))),
            Shape::Variants => {
                (quote!(impl ::core::borrow::Borrow<#stored>), quote!(::core::borrow::Borrow::borrow(&#value)))
            }
            _ => (stored, quote!(&#value)),
        };
        let body = match self.definition.shape {
            Shape::Keywords => {
                let position =
                    quote!(<__Stored<'_> as #krate::Keyword>::position(#private::Component::copy(#reference)));
                quote!(#private::intern_case::<Self>(#ctx, #position, #reference))
            }
            _ => quote!(#private::intern_parameter::<Self>(#ctx, #reference)),
        };
        Constructor { parameters: vec![quote!(#value: #ty)], arguments: vec![value], body }
    }

    /// A hit compares the arguments with the stored fields, so only a miss builds the author's struct.
    fn struct_constructor(&self) -> Constructor {
        let Self { private, a, ctx, .. } = self;
        let case = &self.definition.cases[0];
        let [hasher, stored, found] = ["hasher", "stored", "found"].map(local);
        let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
        let (mut bindings, mut hashes, mut comparisons, mut values) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for field in &case.fields {
            let (name, binding, member, parameter) =
                (field.ident(case.fields.len()), field.binding(), &field.member, self.as_parameter(field));
            if field.spelling() == Spelling::SetOnce {
                values.push(quote!(#parameter::from_arg(())));
                continue;
            }
            let (ty, argument) =
                (self.argument_type(&field.ty, &self.field_type(field, a)), self.convert(&field.ty, &quote!(#name)));
            parameters.push(quote!(#name: #ty));
            if field.is_plain() {
                hashes.push(quote!(#private::Component::hash_key(&#name, #hasher);));
                comparisons.push(quote!(#private::Component::same(&#stored.#member, &#name)));
                values.push(quote!(#name));
            } else {
                bindings.push(quote!(let #binding = #argument;));
                hashes.push(quote!(#parameter::hash_arg(#binding, #hasher);));
                comparisons.push(quote!(#parameter::matches(&#stored.#member, #binding)));
                values.push(quote!(#parameter::from_arg(#binding)));
            }
            arguments.push(name);
        }
        let value = self.construct(case, values);
        let intern = self.store(&value);
        let body = if case.fields.is_empty() && !self.definition.is_dictionary() {
            quote!(#private::intern_case::<Self>(#ctx, 0, &#value))
        } else if arguments.is_empty() || self.definition.is_dictionary() {
            quote!(#(#bindings)* #intern)
        } else {
            quote! {
                #(#bindings)*
                let #found = #private::find::<Self>(#ctx, |#hasher| { #(#hashes)* }, |#stored| #(#comparisons)&&*);
                match #found {
                    __attrium::Ok(#found) => __attrium::Ok(#found),
                    __attrium::Err(#found) => #found.intern(#ctx, &#value),
                }
            }
        };
        Constructor { parameters, arguments, body }
    }

    fn accessor(&self, field: &Field<'_>) -> Option<TokenStream> {
        if field.options.no_accessor.is_present() || field.is_reserved {
            return None;
        }
        let Self { krate, c, .. } = self;
        let (name, member, interned) = (field.ident(self.definition.cases[0].fields.len()), &field.member, interned());
        let (ty, parameter, docs) = (self.field_type(field, c), self.as_parameter(field), field_docs(field));
        let read = quote!(#parameter::read(&self.#interned.value().#member));
        let (ty, read) = match field.spelling() {
            _ if field.is_entry => (ty, self.read_entry(field, &quote!(self))),
            Spelling::Primitive | Spelling::Str => (ty, quote!(self.#interned.value().#member)),
            _ => (quote!(#krate::Ref<#c, #ty>), read),
        };
        Some(quote! {
            #docs
            #[inline]
            #[must_use]
            pub fn #name(self) -> #ty {
                #read
            }
        })
    }

    fn value_accessor(&self) -> TokenStream {
        let (c, stored, interned) = (self.c, self.stored(self.c), interned());
        let (private, value) = (&self.private, quote!(self.#interned.value()));
        let (ty, value) = match self.definition.shape {
            Shape::Variants => (quote!(&#c #stored), value),
            _ => (stored, quote!(#private::Component::copy(#value))),
        };
        quote! {
            /// The value that the handle stands for.
            #[inline]
            #[must_use]
            pub fn value(self) -> #ty {
                #value
            }
        }
    }
}

fn field_docs(field: &Field<'_>) -> TokenStream {
    let (docs, fallback) = (doc_attributes(field.attributes), format!("The field `{}`.", field.name));
    if docs.is_empty() { quote!(#[doc = #fallback]) } else { quote!(#(#docs)*) }
}
