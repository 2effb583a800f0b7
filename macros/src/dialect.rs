//! `dialect!`

use darling::FromMeta;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, Ident, LitBool, LitStr, Path, Token, Visibility, parse_quote};

use crate::check::is_plain_name;
use crate::errors::{Errors, suggestion};
use crate::options;
use crate::tokens::{doc_text, pretty};

const KEYS: &[&str] = &["attributes", "types", "ops", "constant", "depends_on", "partial"];

/// `pub Name = "name" { key: value, ... }`
pub struct Dialect {
    attributes: Vec<Attribute>,
    vis: Visibility,
    ident: Ident,
    name: LitStr,
    members: Members,
}

#[derive(Default)]
struct Members {
    attributes: Vec<Path>,
    types: Vec<Path>,
    ops: Vec<Path>,
    constant: Option<Path>,
    depends_on: Vec<Path>,
    partial: bool,
    errors: Vec<syn::Error>,
}

#[derive(Default, FromMeta)]
#[darling(default)]
struct Options {
    #[darling(rename = "crate")]
    krate: Option<Path>,
}

impl Parse for Dialect {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (attributes, vis, ident) = (Attribute::parse_outer(input)?, input.parse()?, input.parse()?);
        input.parse::<Token![=]>()?;
        let (name, body) = (input.parse()?, syn::parse::Parser::parse2(Members::parse, braced(input)?)?);
        Ok(Self { attributes, vis, ident, name, members: body })
    }
}

fn braced(input: ParseStream<'_>) -> syn::Result<TokenStream> {
    let content;
    syn::braced!(content in input);
    content.parse()
}

impl Parse for Members {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (mut members, mut seen) = (Self::default(), Vec::new());
        while !input.is_empty() {
            let key: Ident = input.parse()?;
            input.parse::<Token![:]>()?;
            let mut name = key.to_string();
            if !KEYS.contains(&name.as_str()) {
                members.errors.push(syn::Error::new(
                    key.span(),
                    format_args!("unknown key `{name}`; {}", suggestion(&name, KEYS, "")),
                ));
                // Its members are still listed, so that none of them is reported as missing.
                name = crate::errors::nearest(&name, KEYS.iter().copied()).unwrap_or_default().to_owned();
            } else if seen.contains(&name) {
                members
                    .errors
                    .push(syn::Error::new(key.span(), format_args!("`{name}` is given twice; merge the two")));
            }
            match name.as_str() {
                "attributes" => members.attributes.extend(paths(input)?),
                "types" => members.types.extend(paths(input)?),
                "ops" => members.ops.extend(paths(input)?),
                "constant" => members.constant = Some(input.parse()?),
                "depends_on" => members.depends_on.extend(paths(input)?),
                "partial" => members.partial = input.parse::<LitBool>()?.value,
                _ => _ = input.parse::<syn::Expr>()?,
            }
            seen.push(name);
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
        }
        Ok(members)
    }
}

fn paths(input: ParseStream<'_>) -> syn::Result<Punctuated<Path, Token![,]>> {
    let content;
    syn::bracketed!(content in input);
    Punctuated::parse_terminated(&content)
}

pub fn expand(dialect: &Dialect) -> TokenStream {
    let Dialect { attributes, vis, ident, name, members } = dialect;
    let mut errors = Errors::default();
    members.errors.iter().for_each(|error| errors.add(error.clone()));
    let options: Options = options::read(attributes, "attr", &mut errors);
    let krate = options.krate.unwrap_or_else(|| parse_quote!(::attrium));
    if !is_plain_name(&name.value(), false) {
        errors.at(name.span(), "a dialect's name is a letter followed by letters, digits and `_`");
    }

    let mut listed = Vec::new();
    let mut marks = TokenStream::new();
    let [attribute_infos, type_infos] =
        [(&members.attributes, quote!(Attribute)), (&members.types, quote!(Type))].map(|(paths, class)| {
            let mut infos = Vec::new();
            for path in paths {
                let text = pretty(path);
                if listed.contains(&text) {
                    errors.at(path.span(), format_args!("`{text}` is listed twice; keep one"));
                    continue;
                }
                listed.push(text);
                marks.extend(mark(&krate, ident, path, &class, infos.len()));
                infos.push(quote!(<#path as #krate::__private::Definition>::INFO));
            }
            infos
        });

    let ops = members.ops.iter().map(|op| quote_spanned!(op.span()=> &#op));
    for (index, op) in members.ops.iter().enumerate() {
        marks.extend(assertion(op, &quote!(#krate::__private::check_op_listing(&__INFO, #index))));
    }
    let constant = match &members.constant {
        Some(hook) => quote_spanned!(hook.span()=> ::core::option::Option::Some(#hook)),
        None => quote!(::core::option::Option::None),
    };

    let (docs, dependencies, partial) = (doc_text(attributes), &members.depends_on, members.partial);
    let attributes = attributes.iter().filter(|attribute| !attribute.path().is_ident("attr"));
    let errors = errors.into_tokens();
    quote! {
        #(#attributes)*
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug)]
        #vis struct #ident;

        #[allow(elided_lifetimes_in_paths)]
        const _: () = {
            static __INFO: #krate::reflect::DialectInfo = #krate::reflect::DialectInfo::new(#krate::__private::DialectDescription {
                name: #name,
                module: ::core::module_path!(),
                docs: #docs,
                attributes: &[#(#attribute_infos),*],
                types: &[#(#type_infos),*],
                ops: &[#(#ops),*],
                constant: #constant,
                dependencies: &[#(<#dependencies as #krate::Dialect>::INFO),*],
                partial: #partial,
            });

            #[automatically_derived]
            impl #krate::Dialect for #ident {
                const INFO: &'static #krate::reflect::DialectInfo = &__INFO;
            }

            #marks
        };

        #errors
    }
}

/// Marks a member as listed, and checks that it belongs in its list.
fn mark(krate: &Path, dialect: &Ident, member: &Path, class: &TokenStream, index: usize) -> TokenStream {
    let belongs =
        assertion(member, &quote!(#krate::__private::check_listing(&__INFO, #krate::reflect::Class::#class, #index)));
    quote! {
        #[automatically_derived]
        impl #krate::__private::ListedIn<#dialect> for fn(#member) {}

        #belongs
    }
}

/// A compile error at `member` if `fault`, a constant, is some message.
fn assertion(member: &Path, fault: &TokenStream) -> TokenStream {
    let message = Ident::new("__message", member.span());
    let fail = quote_spanned!(member.span()=> ::core::panic!("{}", #message.as_str()));
    quote! {
        const _: () = {
            static BELONGS: () = if let ::core::option::Option::Some(#message) = #fault {
                #fail
            };
        };
    }
}
