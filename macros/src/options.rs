//! The keys of `#[attr(...)]` and `#[ty(...)]`, as written.

use darling::FromMeta;
use darling::util::{Flag, SpannedValue};
use heck::{ToKebabCase, ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase};
use proc_macro2::Span;
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Expr, Ident, Lit, LitStr, Meta, Path, Token};

use crate::errors::suggestion;
use crate::keys::{KeyValue, Keys, Place, keys};
use crate::tokens::ungroup;

/// Where the keys of the derives go.
pub const PLACES: &[Place] = &[
    (TypeOptions::position, "the struct or enum"),
    (VariantOptions::position, "a variant"),
    (FieldOptions::position, "a field"),
];

keys! {
    /// The keys on a struct or enum.
    pub struct TypeOptions {
        #[darling(rename = "crate")]
        pub krate: Option<Path>,
        pub mnemonic: Option<LitStr>,
        pub spellings: Vec<LitStr>,
        pub no_mnemonic: Flag,
        pub name: Option<Ident>,
        pub format: FormatOption,
        pub starts_with: Option<LitStr>,
        pub rename_all: Option<SpannedValue<RenameRule>>,
        pub verify: Option<Function>,
        pub normalize: Option<Function>,
        pub constructor: Option<Ident>,
        pub alias: Option<LitStr>,
        pub alias_with: Option<Function>,
        pub type_with: Option<Function>,
        pub implements: Option<SpannedValue<Traits>>,
        pub flags: Flag,
        pub separator: Option<LitStr>,
        pub primary_groups: Flag,
        pub quoted: Flag,
        pub dictionary: Flag,
        pub opaque: Flag,
        pub sample: Option<Function>,
        /// For the runtime's own kinds, whose format is all of their text.
        pub builtin: Flag,
    }
}

keys! {
    /// The keys on a variant.
    pub struct VariantOptions {
        pub rename: Option<LitStr>,
        pub aliases: Vec<LitStr>,
        pub print_aliases: Flag,
        pub format: FormatOption,
    }
}

keys! {
    /// The keys on a field.
    pub struct FieldOptions {
        pub rename: Option<LitStr>,
        pub default: Option<DefaultOption>,
        pub default_with: Option<Function>,
        pub self_type: Flag,
        pub is_type: Flag,
        pub flag: Flag,
        pub brackets: Option<LitStr>,
        pub parse: Option<Function>,
        pub print: Option<Function>,
        pub starts_with: Option<LitStr>,
        pub no_accessor: Flag,
    }
}

/// The value of `format`.
#[derive(Clone, Default)]
pub enum FormatOption {
    #[default]
    Unstated,
    Struct(Span),
    Params(Span),
    Custom(Span),
    Declared(LitStr),
}

impl FormatOption {
    pub fn span(&self) -> Option<Span> {
        match self {
            Self::Unstated => None,
            Self::Struct(span) | Self::Params(span) | Self::Custom(span) => Some(*span),
            Self::Declared(format) => Some(format.span()),
        }
    }

    fn from_word(word: &impl ToTokens) -> darling::Result<Self> {
        match word.to_token_stream().to_string().as_str() {
            "struct" => Ok(Self::Struct(word.span())),
            "params" => Ok(Self::Params(word.span())),
            "custom" => Ok(Self::Custom(word.span())),
            other => {
                let advice = suggestion(other, &["struct", "params", "custom"], "");
                Err(darling::Error::custom(format_args!("a format is a word or a string; {advice}")).with_span(word))
            }
        }
    }
}

impl KeyValue for FormatOption {}

impl FromMeta for FormatOption {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        Self::from_expr(value_of(meta, "`format = struct`, `params`, `custom` or a string")?)
    }

    fn from_expr(expr: &Expr) -> darling::Result<Self> {
        match ungroup(expr) {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(format), .. }) => match format.value().as_str() {
                word @ ("struct" | "custom") => {
                    Err(darling::Error::custom(format_args!("write `format = {word}` without quotes"))
                        .with_span(format))
                }
                _ => Ok(Self::Declared(format.clone())),
            },
            word => Self::from_word(word),
        }
    }

    /// `struct` is a keyword, and so no expression.
    fn from_invalid_expr(value: &darling::ast::MetaNameValueInvalidExpr) -> darling::Result<Self> {
        Self::from_word(&value.value)
    }
}

/// `default`, or `default = expression`. A string is a value here, not code.
#[allow(clippy::large_enum_variant, reason = "there is at most one for each field")]
pub enum DefaultOption {
    Trait(Span),
    Value(Expr),
}

impl KeyValue for DefaultOption {
    const TAKES: Option<&'static str> = Some("one expression or none; write `KEY = value`, or `KEY` alone");
}

impl FromMeta for DefaultOption {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        match meta {
            Meta::Path(word) => Ok(Self::Trait(word.span())),
            _ => Ok(Self::Value(meta.require_name_value()?.value.clone())),
        }
    }
}

/// The path of a function.
pub struct Function(pub Expr);

impl KeyValue for Function {
    const TAKES: Option<&'static str> = Some("the path of a function, without quotes; write `KEY = Self::function`");
}

impl FromMeta for Function {
    fn from_expr(expr: &Expr) -> darling::Result<Self> {
        match ungroup(expr) {
            Expr::Path(_) => Ok(Self(expr.clone())),
            other => Err(darling::Error::unexpected_expr_type(other)),
        }
    }
}

/// `implements(Trait, Other<'c>)`
pub struct Traits(pub Vec<Path>);

impl KeyValue for Traits {
    const TAKES: Option<&'static str> = Some("traits in parentheses; write `KEY(Trait, Other)`");
}

impl FromMeta for Traits {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        let traits = meta.require_list()?.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated)?;
        Ok(Self(traits.into_iter().collect()))
    }
}

/// The value of `rename_all`: how a variant's name becomes its keyword, or a field's its key.
#[derive(Clone, Copy)]
pub struct RenameRule(pub fn(&str) -> String);

impl KeyValue for RenameRule {}

impl FromMeta for RenameRule {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        let usage = "`rename_all = \"snake_case\"`, or another rule in quotes";
        let rule = &String::from_expr(value_of(meta, usage)?).map_err(|_| misused(usage))?;
        let rules = [
            ("lowercase", Self(str::to_lowercase)),
            ("UPPERCASE", Self(str::to_uppercase)),
            ("snake_case", Self(ToSnakeCase::to_snake_case)),
            ("SCREAMING_SNAKE_CASE", Self(ToShoutySnakeCase::to_shouty_snake_case)),
            ("camelCase", Self(ToLowerCamelCase::to_lower_camel_case)),
            ("PascalCase", Self(heck::ToUpperCamelCase::to_upper_camel_case)),
            ("kebab-case", Self(ToKebabCase::to_kebab_case)),
        ];
        let found = rules.iter().find(|(name, _)| name == rule).map(|(_, rule)| *rule);
        found.ok_or_else(|| {
            darling::Error::custom(format_args!("unknown rule; {}", suggestion(rule, &rules.map(|(name, _)| name), "")))
        })
    }
}

/// What follows the `=` of a key.
fn value_of<'m>(meta: &'m Meta, usage: &str) -> darling::Result<&'m Expr> {
    meta.require_name_value().map(|pair| &pair.value).map_err(|_| misused(usage))
}

fn misused(usage: &str) -> darling::Error {
    darling::Error::custom(format_args!("write {usage}"))
}
