//! From the model to code. It describes the type, and leaves the work to the runtime.

mod builder;
mod dictionary;
mod fallback;
mod field;
mod gate;
mod grammar;
mod handle;
mod keyword;
mod kind;
mod schema;
mod text;
mod typing;
mod value;

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::{Ident, Lifetime};

use crate::model::{Case, Definition, Derive, Shape};

pub use fallback::stand_in;

pub fn definition(definition: &Definition<'_>) -> TokenStream {
    let expander = Expander::new(definition);
    if definition.is_unusable {
        return expander.fallback();
    }
    let mut hidden: TokenStream = definition.fields().map(|field| expander.field_items(field)).collect();
    if definition.is_dictionary() {
        hidden.extend(expander.dictionary_impls());
    } else {
        hidden.extend([expander.own_gates(), expander.grammars()]);
        hidden.extend(definition.is_value().then(|| expander.storable_impl()));
        hidden.extend(match definition.shape {
            Shape::Struct | Shape::Variants => expander.value_impl(),
            Shape::Keywords | Shape::Flags => expander.keyword_impls(),
            Shape::Opaque => expander.opaque_impls(),
        });
        hidden.extend(definition.is_kind().then(|| expander.kind_impls()));
    }
    let mut visible = TokenStream::new();
    if definition.is_kind() {
        visible.extend([expander.handle_struct(), expander.builder_struct()]);
        hidden.extend([expander.handle_impls(), expander.builder_impls()]);
    }
    let (path, Expander { krate, private, .. }) = (&definition.krate, &expander);
    quote! {
        #visible

        #[allow(dead_code, unused_imports, deprecated, non_snake_case, unused_variables, unused_parens, unused_qualifications, clippy::all, clippy::pedantic)]
        const _: () = {
            use #path as #krate;
            use #krate::__private as #private;
            #hidden
        };
    }
}

/// A local name that the author's code can neither see nor capture.
fn local(name: &str) -> Ident {
    format_ident!("__{name}", span = Span::mixed_site())
}

/// The span of generated code whose errors are to point at the author's `span`.
fn blame(span: Span) -> Span {
    Span::call_site().located_at(span)
}

fn lifetime(name: &str) -> Lifetime {
    Lifetime::new(name, Span::call_site())
}

struct Expander<'d, 'a> {
    definition: &'d Definition<'a>,
    /// The runtime crate, as the hidden items name it. Paths are short, since every token takes time.
    krate: Ident,
    /// The same for its `__private` module.
    private: Ident,
    /// The lifetime of the context.
    c: &'d Lifetime,
    /// The lifetime of a constructor's arguments.
    a: Lifetime,
    ctx: Ident,
    /// The parser or the printer.
    io: Ident,
}

impl<'d, 'a> Expander<'d, 'a> {
    fn new(definition: &'d Definition<'a>) -> Self {
        Self {
            definition,
            krate: format_ident!("__runtime"),
            private: format_ident!("__attrium"),
            c: &definition.lifetime,
            a: lifetime(if definition.lifetime.ident == "a" { "'b" } else { "'a" }),
            ctx: Ident::new("ctx", Span::mixed_site()),
            io: local("io"),
        }
    }

    /// The paths of the runtime and of its `__private` module, for the items that the author sees.
    fn full_paths(&self) -> (&syn::Path, TokenStream) {
        let krate = &self.definition.krate;
        (krate, quote!(#krate::__private))
    }

    /// The name of the handle type.
    fn handle(&self) -> Ident {
        let suffix = if self.definition.derive == Derive::Type { "Type" } else { "Attr" };
        self.definition.options.name.clone().unwrap_or_else(|| format_ident!("{}{suffix}", self.definition.ident()))
    }

    /// The type that implements `Kind`.
    fn kind(&self) -> TokenStream {
        self.definition.type_in(&lifetime("'static"))
    }

    /// The type that a node holds.
    fn stored(&self, lifetime: &Lifetime) -> TokenStream {
        let (krate, own) = (&self.krate, self.definition.type_in(lifetime));
        if self.definition.shape == Shape::Flags { quote!(#krate::Flags<#own>) } else { own }
    }

    /// The `Result` of a handle, given an expression for the author's struct. `ctx` is in scope.
    fn store(&self, value: &TokenStream) -> TokenStream {
        let (private, ctx, handle, interned) = (&self.private, &self.ctx, self.handle(), handle::interned());
        if self.definition.is_dictionary() {
            quote!(#private::dictionary::store(#ctx, &#value).map(|#interned| #handle { #interned }))
        } else {
            quote!(#private::intern::<#handle<'_>>(#ctx, &#value))
        }
    }

    /// A struct expression or pattern for a case, from one value for each field.
    fn construct(&self, case: &Case<'_>, values: impl IntoIterator<Item = impl quote::ToTokens>) -> TokenStream {
        let (ident, variant) = (self.definition.ident(), case.ident);
        let path = if self.definition.shape == Shape::Struct { quote!(#ident) } else { quote!(#ident::#variant) };
        let (members, values) = (case.fields.iter().map(|field| &field.member), values.into_iter());
        quote!(#path { #(#members: #values),* })
    }
}
