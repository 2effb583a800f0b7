//! `dialect!`

mod listing;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, Ident, LitBool, LitStr, Path, Token, Visibility, parse_quote};

use crate::check::is_plain_name;
use crate::errors::{Errors, suggestion};
use crate::keys::{KeyReader, keys};
use crate::options::PLACES;
use crate::tokens::{doc_text, pretty};

const KEYS: &[&str] =
    &["attributes", "types", "ops", "constant", "verify_op_attr", "bytecode", "depends_on", "opaque", "partial"];

/// `pub Name = "name" { key: value, ... }`
struct Dialect {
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
    verify_op_attr: Option<Path>,
    bytecode: Option<Path>,
    depends_on: Vec<Path>,
    opaque: Vec<LitStr>,
    partial: bool,
    /// Whether the value of an unknown key, which may have listed members, was skipped.
    has_unread_key: bool,
    errors: Vec<syn::Error>,
}

keys! {
    struct Options {
        #[darling(rename = "crate")]
        pub krate: Option<Path>,
    }
}

impl Parse for Dialect {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (attributes, vis, ident): (_, _, Ident) = (Attribute::parse_outer(input)?, input.parse()?, input.parse()?);
        let name = input.parse::<Token![=]>().and_then(|_| input.parse()).map_err(|error| {
            let example = ident.to_string().to_lowercase();
            syn::Error::new(
                error.span(),
                format_args!("expected the dialect's name; write `{ident} = \"{example}\" {{ ... }}`"),
            )
        })?;
        let members = syn::parse::Parser::parse2(Members::parse, braced(input)?)?;
        Ok(Self { attributes, vis, ident, name, members })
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
                "verify_op_attr" => members.verify_op_attr = Some(input.parse()?),
                "bytecode" => members.bytecode = Some(input.parse()?),
                "depends_on" => members.depends_on.extend(paths(input)?),
                "opaque" => members.opaque.extend(sigil_names(input)?),
                "partial" => members.partial = input.parse::<LitBool>()?.value,
                _ => members.has_unread_key = input.parse::<syn::Expr>().map(|_| true)?,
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
    if !input.peek(syn::token::Bracket) {
        return Err(input.error("expected a list in square brackets; write `[First, Second]`"));
    }
    let content;
    syn::bracketed!(content in input);
    Punctuated::parse_terminated(&content)
}

/// `["#attribute", "!type"]`
fn sigil_names(input: ParseStream<'_>) -> syn::Result<Vec<LitStr>> {
    let content;
    syn::bracketed!(content in input);
    let checked = |name: LitStr| match name.value().strip_prefix(['#', '!']) {
        Some(mnemonic) if is_plain_name(mnemonic, true) => Ok(name),
        _ => Err(syn::Error::new(name.span(), "expected a mnemonic after its sigil; write `\"#name\"` or `\"!name\"`")),
    };
    Punctuated::<LitStr, Token![,]>::parse_terminated(&content)?.into_iter().map(checked).collect()
}

pub fn expand(input: TokenStream) -> TokenStream {
    match syn::parse2(input) {
        Ok(dialect) => definition(&dialect),
        Err(error) => [error.into_compile_error(), listing::mark_all()].into_iter().collect(),
    }
}

fn definition(dialect: &Dialect) -> TokenStream {
    let Dialect { attributes, vis, ident, name, members } = dialect;
    let mut errors = Errors::default();
    members.errors.iter().for_each(|error| errors.add(error.clone()));
    let options: Options = KeyReader::new("attr", PLACES, &mut errors).read(attributes);
    let krate = options.krate.unwrap_or_else(|| parse_quote!(::attrium));
    if !is_plain_name(&name.value(), false) {
        errors.at(name.span(), "a dialect's name is a letter followed by letters, digits and `_`");
    }

    let mut listed = std::collections::HashSet::new();
    // The position of a path among all the lists, unless it is a repeat.
    let mut enter = |path: &Path| {
        let (text, position) = (pretty(path), listed.len());
        if listed.contains(&text) {
            errors.at(path.span(), format_args!("`{text}` is listed twice; keep one"));
        }
        listed.insert(text).then_some(position)
    };
    let mut marks = if members.has_unread_key { listing::mark_all() } else { quote!() };
    let [attribute_infos, type_infos] =
        [(&members.attributes, "Attribute"), (&members.types, "Type")].map(|(paths, class)| {
            let member = |path| Some(listing::Member::new(&krate, ident, path, enter(path)?));
            let list: Vec<_> = paths.iter().filter_map(member).collect();
            marks.extend(listing::check_kinds(&krate, class, &list));
            list.into_iter().map(|member| member.info).collect::<Vec<_>>()
        });

    let mut parts = Vec::new();
    let hooks = [members.constant.as_ref(), members.verify_op_attr.as_ref()];
    if !members.ops.is_empty() || hooks.iter().any(Option::is_some) {
        let ops: Vec<_> = members.ops.iter().filter(|path| enter(path).is_some()).cloned().collect();
        marks.extend(listing::operations(&krate, ident, name, &ops, hooks));
        parts.push(quote!(&__OPERATIONS));
    }
    parts.extend(
        members
            .bytecode
            .iter()
            .map(|encoding| quote_spanned!(encoding.span()=> &#krate::__private::Encodings(&#encoding))),
    );
    let (docs, dependencies, partial) = (doc_text(attributes), &members.depends_on, members.partial);
    let opaque = &members.opaque;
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
                parts: &[#(#parts),*],
                dependencies: &[#(<#dependencies as #krate::Dialect>::INFO),*],
                opaque: &[#(#opaque),*],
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
