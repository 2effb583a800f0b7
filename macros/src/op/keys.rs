//! The keys of `#[op(...)]`, as written.

use attrium_grammar::advice::suggestion;
use proc_macro2::Span;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, Expr, Ident, LitInt, LitStr, Meta, Path, Token};

use crate::errors::Errors;
use crate::tokens::ungroup;

/// The value of a key.
trait Value: Sized {
    /// How the key is written, with `KEY` for its name.
    const USAGE: &'static str;

    fn read(meta: &Meta) -> syn::Result<Self>;
}

/// Where the values of a key go. Each refuses what it has no room for.
trait Slot {
    fn fill(&mut self, meta: &Meta, key: &str) -> Result<(), String>;
}

fn value<T: Value>(meta: &Meta, key: &str) -> Result<T, String> {
    T::read(meta).map_err(|_| format!("`{key}` takes {}", T::USAGE.replace("KEY", key)))
}

impl<T: Value> Slot for Option<T> {
    fn fill(&mut self, meta: &Meta, key: &str) -> Result<(), String> {
        self.replace(value(meta, key)?).map_or(Ok(()), |_| Err(format!("`{key}` is given twice; keep one")))
    }
}

impl<T: Value> Slot for Vec<T> {
    fn fill(&mut self, meta: &Meta, key: &str) -> Result<(), String> {
        value(meta, key).map(|value| self.push(value))
    }
}

fn after_equals<T: Parse>(meta: &Meta) -> syn::Result<T> {
    syn::parse2(quote::ToTokens::to_token_stream(ungroup(&meta.require_name_value()?.value)))
}

macro_rules! values {
    ($($ty:ty: $usage:literal, $read:expr;)*) => {$(
        impl Value for $ty {
            const USAGE: &'static str = $usage;

            fn read(meta: &Meta) -> syn::Result<Self> {
                let read: fn(&Meta) -> syn::Result<Self> = $read;
                read(meta)
            }
        }
    )*};
}

/// A key that stands alone.
pub struct Word(pub Span);

/// A path or a closure.
pub struct Function(pub Expr);

/// `default`, or `default = expression`.
pub struct DefaultValue(pub Option<Expr>, pub Span);

/// `key(A, B)`
pub struct List<T>(pub Vec<T>, pub Span);

/// `derive_type(to = function(from), "summary")`
pub struct Derivation {
    pub to: Ident,
    pub function: Path,
    pub from: Ident,
    pub summary: Option<LitStr>,
    pub is_checked: bool,
}

/// `require(function, "summary")`
pub struct Requirement(pub Expr, pub LitStr);

values! {
    Word: "no value; write `KEY` alone", |meta| meta.require_path_only().map(|word| Word(word.span()));
    LitStr: "a string; write `KEY = \"...\"`", after_equals;
    LitInt: "a number; write `KEY = 1`", |meta| after_equals::<LitInt>(meta).and_then(|n| n.base10_parse::<usize>().map(|_| n));
    Ident: "a name; write `KEY = name`", after_equals;
    Path: "a path; write `KEY = path::to::it`", after_equals;
    Function: "a function, without quotes; write `KEY = function`", |meta| function(after_equals(meta)?).map(Function);
    DefaultValue: "one expression or none; write `KEY = value`, or `KEY` alone", |meta| match meta {
        Meta::Path(word) => Ok(DefaultValue(None, word.span())),
        _ => Ok(DefaultValue(Some(after_equals(meta)?), meta.path().span())),
    };
    List<Ident>: "names in parentheses; write `KEY(a, b)`", list;
    List<Path>: "paths in parentheses; write `KEY(A, B)`", list;
    Derivation: "a rule; write `KEY(to = function(from))`, and after a comma a summary or `unchecked`",
        |meta| meta.require_list()?.parse_args_with(derivation);
    Requirement: "a function and what it tests; write `KEY(function, \"the sizes agree\")`", |meta| {
        meta.require_list()?.parse_args_with(|input: ParseStream<'_>| {
            let (test, _, summary) = (function(input.parse()?)?, input.parse::<Token![,]>()?, input.parse()?);
            input.parse::<Option<Token![,]>>().map(|_| Requirement(test, summary))
        })
    };
}

fn function(expr: Expr) -> syn::Result<Expr> {
    match ungroup(&expr) {
        Expr::Path(_) | Expr::Closure(_) => Ok(expr),
        other => Err(syn::Error::new(other.span(), "expected a function")),
    }
}

fn list<T: Parse>(meta: &Meta) -> syn::Result<List<T>> {
    let entries = meta.require_list()?.parse_args_with(Punctuated::<T, Token![,]>::parse_terminated)?;
    Ok(List(entries.into_iter().collect(), meta.path().span()))
}

fn derivation(input: ParseStream<'_>) -> syn::Result<Derivation> {
    let (to, _, function) = (input.parse()?, input.parse::<Token![=]>()?, input.parse()?);
    let argument;
    syn::parenthesized!(argument in input);
    let mut rule = Derivation { to, function, from: argument.parse()?, summary: None, is_checked: true };
    while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
        if input.peek(LitStr) {
            rule.summary = Some(input.parse()?);
        } else if input.parse::<Ident>()? == "unchecked" {
            rule.is_checked = false;
        } else {
            return Err(input.error("expected `unchecked`"));
        }
    }
    Ok(rule)
}

/// Defines the keys of one place, and the function that reads them.
macro_rules! keys {
    ($(#[$docs:meta])* $name:ident, $read:ident, else $other:ident on $elsewhere:literal { $($key:ident: $slot:ty,)* }) => {
        $(#[$docs])*
        #[derive(Default)]
        pub struct $name {
            $(pub $key: $slot,)*
            /// Each key that is given.
            pub given: Vec<Ident>,
        }

        impl $name {
            const KEYS: &[&str] = &[$(stringify!($key)),*];
        }

        pub fn $read(attributes: &[Attribute], errors: &mut Errors) -> $name {
            let mut options = $name::default();
            for (ident, meta) in entries(attributes, errors) {
                let key = ident.unraw().to_string();
                let filled = match if key == "crate" { "krate" } else { key.as_str() } {
                    $(stringify!($key) => options.$key.fill(&meta, &key),)*
                    _ if $other::KEYS.contains(&key.as_str()) => {
                        Err(format!("`{key}` does not belong here; move it to {}", $elsewhere))
                    }
                    _ => Err(format!("unknown key `{key}`; {}", suggestion(&key, $name::KEYS, "").replace("krate", "crate"))),
                };
                filled.unwrap_or_else(|message| errors.at(ident.span(), message));
                options.given.push(ident);
            }
            options
        }
    };
}

keys! {
    /// The keys on the struct.
    Options, of_struct, else FieldOptions on "a field" {
        mnemonic: Option<LitStr>,
        name: Option<Ident>,
        format: Option<LitStr>,
        ambiguous: Option<Word>,
        parse: Option<Function>,
        print: Option<Function>,
        syntax_if: Option<Function>,
        traits: Vec<List<Ident>>,
        effects: Option<List<Ident>>,
        parent: Option<List<Path>>,
        terminator: Option<Path>,
        operand_segments: Option<Word>,
        result_segments: Option<Word>,
        same_type: Vec<List<Ident>>,
        same_element_type: Vec<List<Ident>>,
        same_shape: Vec<List<Ident>>,
        same_rank: Vec<List<Ident>>,
        same_element_count: Vec<List<Ident>>,
        derive_type: Vec<Derivation>,
        require: Vec<Requirement>,
        infer: Option<Function>,
        infer_unchecked: Option<Function>,
        verify: Vec<Function>,
        verify_regions: Vec<Function>,
        verify_symbols: Option<Function>,
        missing_check: Vec<LitStr>,
        fold: Option<Function>,
        result_names: Option<Function>,
        argument_names: Option<Function>,
        default_dialect: Option<LitStr>,
        implements: Vec<List<Path>>,
        krate: Option<Path>,
    }
}

keys! {
    /// The keys on a field.
    FieldOptions, of_field, else Options on "the struct" {
        operand: Option<Word>,
        result: Option<Word>,
        region: Option<Word>,
        successor: Option<Word>,
        is: Option<Path>,
        ty: Option<Function>,
        qualified: Option<Word>,
        effects: Option<List<Ident>>,
        segments: Option<Ident>,
        named: Option<LitStr>,
        blocks: Option<LitInt>,
        min_blocks: Option<LitInt>,
        max_blocks: Option<LitInt>,
        operands: Option<Ident>,
        rename: Option<LitStr>,
        default: Option<DefaultValue>,
        stored: Option<Ident>,
        flag: Option<Word>,
        symbol: Option<Word>,
        native: Option<Word>,
        tagged: Option<Word>,
        accept: Option<Function>,
    }
}

fn entries(attributes: &[Attribute], errors: &mut Errors) -> Vec<(Ident, Meta)> {
    let mut entries = Vec::new();
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("op")) {
        let Ok(list) = attribute.meta.require_list() else {
            errors.spanning(attribute, "keys go in parentheses; write `#[op(key = value)]`");
            continue;
        };
        match Punctuated::<Meta, Token![,]>::parse_terminated.parse2(list.tokens.clone()) {
            Ok(metas) => entries.extend(metas.into_iter().map(|meta| (meta.path().segments[0].ident.clone(), meta))),
            Err(error) => errors
                .at(error.span(), "expected keys separated by commas, each written `key`, `key = value` or `key(...)`"),
        }
    }
    entries
}
