//! The keys of `#[attr(...)]` and `#[ty(...)]`, as written.

use darling::FromMeta;
use darling::ast::NestedMeta;
use darling::util::{Flag, SpannedValue};
use heck::{ToKebabCase, ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase};
use proc_macro2::Span;
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, Expr, Ident, Lit, LitStr, Meta, Path, Token};

use crate::errors::{Errors, suggestion};
use crate::tokens::ungroup;

/// The keys on a struct or enum.
#[derive(Default, FromMeta)]
#[darling(default)]
pub struct TypeOptions {
    #[darling(rename = "crate")]
    pub krate: Option<Path>,
    pub mnemonic: Option<LitStr>,
    pub name: Option<Ident>,
    pub format: FormatOption,
    pub starts_with: Option<LitStr>,
    pub rename_all: Option<SpannedValue<RenameRule>>,
    pub verify: Option<Function>,
    pub normalize: Option<Function>,
    pub constructor: Option<Ident>,
    pub alias: Option<LitStr>,
    pub alias_with: Option<Function>,
    pub implements: Option<SpannedValue<Traits>>,
    pub flags: Flag,
    pub separator: Option<LitStr>,
    pub primary_groups: Flag,
    pub quoted: Flag,
    pub opaque: Flag,
    pub sample: Option<Function>,
    /// For the runtime's own kinds, whose format is all of their text.
    pub builtin: Flag,
}

/// The keys on a variant.
#[derive(Default, FromMeta)]
#[darling(default)]
pub struct VariantOptions {
    pub rename: Option<LitStr>,
    pub aliases: Vec<LitStr>,
    pub print_aliases: Flag,
    pub format: FormatOption,
}

/// The keys on a field.
#[derive(Default, FromMeta)]
#[darling(default)]
pub struct FieldOptions {
    pub rename: Option<LitStr>,
    pub default: Option<DefaultOption>,
    pub default_with: Option<Function>,
    pub self_type: Flag,
    pub flag: Flag,
    pub parse: Option<Function>,
    pub print: Option<Function>,
    pub starts_with: Option<LitStr>,
    pub no_accessor: Flag,
}

/// Reads the keys in `#[namespace(...)]`. Each is tried alone, so that a wrong one costs only itself.
pub fn read<T: FromMeta + Default>(attributes: &[Attribute], namespace: &str, errors: &mut Errors) -> T {
    let (mut keys, mut valid) = (Vec::new(), Vec::new());
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident(namespace)) {
        let items = attribute.meta.require_list().and_then(|list| NestedMeta::parse_meta_list(list.tokens.clone()));
        for item in items.map_err(|error| errors.add(error)).unwrap_or_default() {
            let key = item.to_token_stream().into_iter().next().map(|key| key.to_string()).unwrap_or_default();
            if keys.contains(&key) {
                errors.at(item.span(), format_args!("`{key}` is given twice; keep one"));
            } else if let Err(error) = T::from_list(std::slice::from_ref(&item)) {
                errors.add(error.with_span(&item));
            } else {
                keys.push(key);
                valid.push(item);
            }
        }
    }
    T::from_list(&valid).unwrap_or_default()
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

impl FromMeta for FormatOption {
    fn from_expr(expr: &Expr) -> darling::Result<Self> {
        match ungroup(expr) {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(format), .. }) => Ok(Self::Declared(format.clone())),
            word => Self::from_word(word),
        }
    }

    /// `struct` is a keyword, and so no expression.
    fn from_invalid_expr(value: &darling::ast::MetaNameValueInvalidExpr) -> darling::Result<Self> {
        Self::from_word(&value.value)
    }
}

/// `default`, or `default = expression`. A string is a value here, not code.
pub enum DefaultOption {
    Trait(Span),
    Value(Expr),
}

impl FromMeta for DefaultOption {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        match meta {
            Meta::Path(word) => Ok(Self::Trait(word.span())),
            Meta::NameValue(pair) => Ok(Self::Value(pair.value.clone())),
            Meta::List(_) => Err(darling::Error::custom("write `default`, or `default = value`")),
        }
    }
}

/// The path of a function.
pub struct Function(pub Expr);

impl FromMeta for Function {
    fn from_expr(expr: &Expr) -> darling::Result<Self> {
        match ungroup(expr) {
            Expr::Path(_) => Ok(Self(expr.clone())),
            Expr::Lit(_) => Err(darling::Error::custom("write the function's path without quotes").with_span(expr)),
            _ => Err(darling::Error::custom("expected the path of a function, such as `Self::verify`").with_span(expr)),
        }
    }
}

/// `implements(Trait, Other<'c>)`
pub struct Traits(pub Vec<Path>);

impl FromMeta for Traits {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        let Meta::List(list) = meta else {
            return Err(darling::Error::custom("list the traits in parentheses: `implements(Trait, Other)`"));
        };
        Ok(Self(list.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated)?.into_iter().collect()))
    }
}

/// The value of `rename_all`: how a variant's name becomes its keyword, or a field's its key.
#[derive(Clone, Copy)]
pub struct RenameRule(pub fn(&str) -> String);

impl FromMeta for RenameRule {
    fn from_string(rule: &str) -> darling::Result<Self> {
        let rules = [
            ("lowercase", Self(str::to_lowercase)),
            ("UPPERCASE", Self(str::to_uppercase)),
            ("snake_case", Self(ToSnakeCase::to_snake_case)),
            ("SCREAMING_SNAKE_CASE", Self(ToShoutySnakeCase::to_shouty_snake_case)),
            ("camelCase", Self(ToLowerCamelCase::to_lower_camel_case)),
            ("PascalCase", Self(heck::ToUpperCamelCase::to_upper_camel_case)),
            ("kebab-case", Self(ToKebabCase::to_kebab_case)),
        ];
        let found = rules.iter().find(|(name, _)| *name == rule).map(|(_, rule)| *rule);
        found.ok_or_else(|| {
            darling::Error::custom(format_args!("unknown rule; {}", suggestion(rule, &rules.map(|(name, _)| name), "")))
        })
    }
}
