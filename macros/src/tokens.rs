//! Small operations on syntax.

pub use attrium_grammar::literal::is_keyword;
use proc_macro2::{Delimiter, Group, Ident, Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Attribute, Expr, Lifetime, Lit, Meta};

/// An expression without the invisible brackets that `macro_rules!` puts around it.
pub fn ungroup(expr: &Expr) -> &Expr {
    match expr {
        Expr::Group(group) => ungroup(&group.expr),
        _ => expr,
    }
}

/// Whether an expression calls a function, a method, `vec!` or `format!`.
pub fn is_call(expr: &Expr) -> bool {
    match ungroup(expr) {
        Expr::Call(_) | Expr::MethodCall(_) => true,
        Expr::Macro(call) => {
            call.mac.path.segments.last().is_some_and(|name| name.ident == "vec" || name.ident == "format")
        }
        _ => false,
    }
}

/// The doc comments among some attributes.
pub fn doc_attributes(attributes: &[Attribute]) -> Vec<&Attribute> {
    attributes
        .iter()
        .filter(|attribute| attribute.path().is_ident("doc") && matches!(attribute.meta, Meta::NameValue(_)))
        .collect()
}

/// The text of the doc comments.
pub fn doc_text(attributes: &[Attribute]) -> String {
    let lines = doc_attributes(attributes).into_iter().filter_map(|attribute| {
        match ungroup(&attribute.meta.require_name_value().ok()?.value) {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        }
    });
    let lines: Vec<_> = lines.map(|line| line.strip_prefix(' ').unwrap_or(&line).to_owned()).collect();
    lines.join("\n").trim().to_owned()
}

/// Rewrites each identifier for which `replace` has an answer. It is told if that names a lifetime.
fn rewrite(tokens: TokenStream, replace: &impl Fn(&Ident, bool) -> Option<TokenStream>) -> TokenStream {
    let mut after_tick = false;
    let rewritten = tokens.into_iter().map(|token| {
        let is_lifetime =
            std::mem::replace(&mut after_tick, matches!(&token, TokenTree::Punct(punct) if punct.as_char() == '\''));
        match token {
            TokenTree::Ident(ident) => replace(&ident, is_lifetime).unwrap_or_else(|| ident.into_token_stream()),
            TokenTree::Group(group) => {
                let mut rewritten = Group::new(group.delimiter(), rewrite(group.stream(), replace));
                rewritten.set_span(group.span());
                rewritten.into_token_stream()
            }
            other => other.into_token_stream(),
        }
    });
    rewritten.collect()
}

/// The same syntax with one lifetime in place of another.
pub fn with_lifetime(syntax: &impl ToTokens, old: &Lifetime, new: &Lifetime) -> TokenStream {
    rewrite(syntax.to_token_stream(), &|ident, is_lifetime| {
        let renamed = Ident::new(&new.ident.to_string(), ident.span());
        (is_lifetime && *ident == old.ident).then(|| renamed.into_token_stream())
    })
}

/// The same syntax with a type in place of `Self`, for use outside an `impl` of that type.
pub fn without_self(syntax: &impl ToTokens, name: &Ident, generics: &TokenStream) -> TokenStream {
    rewrite(syntax.to_token_stream(), &|ident, _| {
        let mut name = name.clone();
        name.set_span(name.span().located_at(ident.span()));
        (ident == "Self").then(|| quote::quote!(#name #generics))
    })
}

/// A type or expression as a person would write it.
pub fn pretty(syntax: &impl ToTokens) -> String {
    let mut text = String::new();
    let mut after_word = false;
    for token in syntax.to_token_stream() {
        let is_word = matches!(token, TokenTree::Ident(_) | TokenTree::Literal(_));
        let is_slice = matches!(&token, TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket);
        if after_word && (is_word || is_slice) {
            text.push(' ');
        }
        match token {
            TokenTree::Group(group) => {
                let inner = pretty(&group.stream());
                text += &match group.delimiter() {
                    Delimiter::Parenthesis => format!("({inner})"),
                    Delimiter::Bracket => format!("[{inner}]"),
                    Delimiter::Brace => format!(" {{ {inner} }}"),
                    Delimiter::None => inner,
                };
            }
            TokenTree::Punct(punct) => match (punct.as_char(), punct.spacing()) {
                (',' | ';', _) => text += &format!("{punct} "),
                (':', Spacing::Alone) if !text.ends_with(':') => text += ": ",
                ('|' | '+' | '*', Spacing::Alone) => text += &format!(" {punct} "),
                _ => text.push(punct.as_char()),
            },
            word => text += &word.to_string(),
        }
        after_word = is_word;
    }
    text.trim_end().to_owned()
}

/// The same tokens, with errors about them pointing at `span`.
pub fn respan(tokens: TokenStream, span: Span) -> TokenStream {
    let moved = tokens.into_iter().map(|mut token| {
        token.set_span(token.span().located_at(span));
        token
    });
    moved.collect()
}

/// A call whose failure at compile time is shown at `span`, as if the author had written it there.
pub fn located(call: TokenStream, span: Span) -> TokenStream {
    let moved = call.into_iter().map(|mut token| {
        token.set_span(span);
        token
    });
    moved.collect()
}

/// Whether the syntax names any lifetime.
pub fn has_lifetime(syntax: &impl ToTokens) -> bool {
    syntax.to_token_stream().into_iter().any(|token| match token {
        TokenTree::Punct(punct) => punct.as_char() == '\'',
        TokenTree::Group(group) => has_lifetime(&group.stream()),
        _ => false,
    })
}
