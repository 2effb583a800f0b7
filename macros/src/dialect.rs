//! `dialect!`

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, Ident, LitBool, LitStr, Path, Token, Visibility, parse_quote};

use crate::check::is_plain_name;
use crate::errors::{Errors, any_type, suggestion};
use crate::keys::{KeyReader, keys};
use crate::tokens::{doc_text, located, pretty};

const KEYS: &[&str] = &["attributes", "types", "ops", "constant", "bytecode", "depends_on", "opaque", "partial"];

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
        Err(error) => [error.into_compile_error(), mark_all()].into_iter().collect(),
    }
}

fn definition(dialect: &Dialect) -> TokenStream {
    let Dialect { attributes, vis, ident, name, members } = dialect;
    let mut errors = Errors::default();
    members.errors.iter().for_each(|error| errors.add(error.clone()));
    let options: Options = KeyReader::new("attr", &mut errors).read(attributes);
    let krate = options.krate.unwrap_or_else(|| parse_quote!(::attrium));
    if !is_plain_name(&name.value(), false) {
        errors.at(name.span(), "a dialect's name is a letter followed by letters, digits and `_`");
    }

    let mut listed = std::collections::HashSet::new();
    let mut marks = if members.has_unread_key { mark_all() } else { quote!() };
    let [attribute_infos, type_infos] =
        [(&members.attributes, quote!(Attribute)), (&members.types, quote!(Type))].map(|(paths, class)| {
            let (mut infos, clashes) = (Vec::new(), format_ident!("__{}_CLASHES", class.to_string().to_uppercase()));
            for path in paths {
                let text = pretty(path);
                if listed.contains(&text) {
                    errors.at(path.span(), format_args!("`{text}` is listed twice; keep one"));
                    continue;
                }
                let (alias, index) = (format_ident!("__Member{}", listed.len()), infos.len());
                let place = quote!(#krate::reflect::Class::#class, #index, &#clashes);
                marks.extend(mark(&krate, ident, path, &alias, listed.len(), &place));
                listed.insert(text);
                infos.push(quote!(<#alias as #krate::__private::Definition>::INFO));
            }
            let (private, len, slots) = (quote!(#krate::__private), infos.len(), 2 * infos.len() + 1);
            marks.extend((len > 0).then(|| quote! {
                static #clashes: [#private::Clash; #len] = #private::clashes::<#len, #slots>(&__INFO, #krate::reflect::Class::#class);
            }));
            infos
        });

    let ops = members.ops.iter().map(|op| marked_op(&krate, ident, name, op));
    marks.extend(check_ops(&krate, &members.ops));
    let constant = match &members.constant {
        Some(hook) => quote_spanned!(hook.span()=> ::core::option::Option::Some(#hook)),
        None => quote!(::core::option::Option::None),
    };

    let bytecode = match &members.bytecode {
        Some(encoding) => quote_spanned!(encoding.span()=> ::core::option::Option::Some(&#encoding)),
        None => quote!(::core::option::Option::None),
    };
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
                ops: &[#(#ops),*],
                constant: #constant,
                bytecode: #bytecode,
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

/// Defines `alias` as a member, marks that as listed, and checks that it belongs in its list.
///
/// `position` counts both lists. It spares rustc from comparing each mark with every other.
fn mark(
    krate: &Path,
    dialect: &Ident,
    member: &Path,
    alias: &Ident,
    position: usize,
    place: &TokenStream,
) -> TokenStream {
    let (private, check) = (quote!(#krate::__private), format_ident!("__MEMBER{position}"));
    let belongs = assertion(krate, member, &quote!(#private::check_listing::<#alias>(&__INFO, #place)));
    let mark = quote_spanned! {member.span()=>
        #[diagnostic::do_not_recommend]
        impl #private::ListedIn<#dialect, [(); #position]> for <#alias as #private::Definition>::Kind {
            const DIALECT: &'static #krate::reflect::DialectInfo = &__INFO;
        }
    };
    quote! {
        const #check: ::core::primitive::usize = #private::gate::member::<#member>();
        type #alias = #private::Checked<fn(&'static ()) -> #member, #check>;
        #mark
        #belongs
    }
}

/// A reference to an operation's static, and a mark on the struct of that name.
///
/// `use` takes whatever a path names. A static that is written by hand has no struct, so the mark falls to a stand-in.
fn marked_op(krate: &Path, dialect: &Ident, name: &LitStr, op: &Path) -> TokenStream {
    let alias = Ident::new("StructWithoutDeriveOp", op.span());
    quote_spanned! {op.span()=>
        {
            #[allow(dead_code)]
            struct #alias;
            {
                use #op as #alias;
                #[allow(non_local_definitions)]
                #[diagnostic::do_not_recommend]
                impl #krate::__private::op::ListedOp<#dialect> for fn(&'static ()) -> #alias {
                    const DIALECT: &'static ::core::primitive::str = #name;
                }
                &#alias
            }
        }
    }
}

/// A compile error at the first operation that does not belong in the list.
fn check_ops(krate: &Path, ops: &[Path]) -> Option<TokenStream> {
    let (private, slots) = (quote!(#krate::__private::op), 2 * ops.len() + 1);
    let blames =
        ops.iter().enumerate().map(|(index, op)| located(quote!(#private::blame_op(&__FAULT, #index);), op.span()));
    (!ops.is_empty()).then(|| {
        quote! {
            static __FAULT: #private::ListingFault = #private::check_ops::<#slots>(&__INFO);
            static __OPS_BELONG: () = { #(#blames)* };
        }
    })
}

/// A compile error at `member` if `fault`, a constant, is some message.
fn assertion(krate: &Path, member: &Path, fault: &TokenStream) -> TokenStream {
    let refusal = located(quote!(#krate::__private::refuse(#fault.as_ref())), member.span());
    quote!(const _: () = { static BELONGS: () = #refusal; };)
}

/// Lists everything, so that a mistake in `dialect!` is not reported again at each definition.
fn mark_all() -> TokenStream {
    let any = any_type();
    quote! {
        impl<__Member> ::attrium::__private::ListedIn<#any, ()> for __Member {}
        impl<__Member> ::attrium::__private::op::ListedOp<#any> for __Member {}
    }
}
