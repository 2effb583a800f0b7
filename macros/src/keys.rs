//! Reading the keys of `#[attr(...)]` and `#[ty(...)]`, with an error for each wrong one.

use darling::FromMeta;
use darling::ast::NestedMeta;
use darling::util::{Flag, SpannedValue};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Attribute, Ident, LitStr, Path};

use crate::errors::{Errors, suggestion};

/// The keys that one place takes.
pub trait Keys: FromMeta + Default {
    /// Each key's field, with what the key takes.
    const KEYS: &'static [(&'static str, Option<&'static str>)];

    fn names() -> impl Iterator<Item = &'static str> {
        Self::KEYS.iter().map(|(field, _)| if *field == "krate" { "crate" } else { field })
    }

    fn position(key: &str) -> Option<usize> {
        Self::names().position(|name| name == key)
    }
}

/// Defines a struct of options that implements [`Keys`].
macro_rules! keys {
    ($(#[$meta:meta])* $vis:vis struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $ty:ty,)* }) => {
        $(#[$meta])*
        #[derive(Default, darling::FromMeta)]
        #[darling(default)]
        $vis struct $name { $($(#[$field_meta])* pub $field: $ty,)* }

        impl $crate::keys::Keys for $name {
            const KEYS: &'static [(&'static str, Option<&'static str>)] =
                &[$((stringify!($field), <$ty as $crate::keys::KeyValue>::TAKES)),*];
        }
    };
}
pub(crate) use keys;

/// The value of a key.
pub trait KeyValue {
    /// How the key is written, with `KEY` for its name, unless the type's own errors say so.
    const TAKES: Option<&'static str> = None;
}

impl<T: KeyValue> KeyValue for Option<T> {
    const TAKES: Option<&'static str> = T::TAKES;
}

impl<T: KeyValue> KeyValue for SpannedValue<T> {
    const TAKES: Option<&'static str> = T::TAKES;
}

impl KeyValue for Flag {
    const TAKES: Option<&'static str> = Some("no value; write `KEY` alone, or leave it out");
}

impl KeyValue for LitStr {
    const TAKES: Option<&'static str> = Some("a string; write `KEY = \"...\"`");
}

impl KeyValue for Vec<LitStr> {
    const TAKES: Option<&'static str> = Some("strings; write `KEY = [\"...\"]`");
}

impl KeyValue for Ident {
    const TAKES: Option<&'static str> = Some("an identifier; write `KEY = Name`");
}

impl KeyValue for Path {
    const TAKES: Option<&'static str> = Some("a path; write `KEY = path::to::it`");
}

/// The keys that some attributes give, whether they are valid or not.
pub fn given(attributes: &[Attribute], namespace: &str) -> impl Iterator<Item = Ident> {
    let lists = attributes.iter().filter(move |attribute| attribute.path().is_ident(namespace));
    let items =
        lists.filter_map(|list| NestedMeta::parse_meta_list(list.meta.require_list().ok()?.tokens.clone()).ok());
    items.flatten().filter_map(|item| match item.to_token_stream().into_iter().next()? {
        proc_macro2::TokenTree::Ident(key) => Some(key),
        _ => None,
    })
}

/// Somewhere that keys go: the position of a key among those that it takes, and its name in a message.
pub type Place = (fn(&str) -> Option<usize>, &'static str);

pub struct KeyReader<'e> {
    /// Where a misplaced key may belong. The first is the struct or enum.
    places: &'static [Place],
    /// The attribute that holds the keys.
    pub namespace: &'static str,
    pub errors: &'e mut Errors,
    /// Whether a key of the struct or enum was found further in.
    pub met_type_key: bool,
}

impl<'e> KeyReader<'e> {
    pub fn new(namespace: &'static str, places: &'static [Place], errors: &'e mut Errors) -> Self {
        Self { places, namespace, errors, met_type_key: false }
    }

    /// Each key is tried alone, so that a wrong one costs only itself.
    pub fn read<T: Keys>(&mut self, attributes: &[Attribute]) -> T {
        let (mut seen, mut valid) = (Vec::new(), Vec::new());
        let items: Vec<_> = attributes.iter().flat_map(|attribute| self.items(attribute)).collect();
        for item in items {
            let key = match item.to_token_stream().into_iter().next() {
                Some(key) if !matches!(item, NestedMeta::Lit(_)) => key,
                _ => {
                    self.errors.at(item.span(), "expected a key; write `key = value`, such as `mnemonic = \"name\"`");
                    continue;
                }
            };
            let name = key.to_string();
            let Some(position) = T::position(&name) else {
                let message = self.unknown::<T>(&name);
                self.errors.at(key.span(), message);
                continue;
            };
            match (T::from_list(std::slice::from_ref(&item)), T::KEYS[position].1) {
                _ if seen.contains(&position) => {
                    self.errors.at(key.span(), format_args!("`{name}` is given twice; keep one"));
                }
                (Ok(_), _) => {
                    seen.push(position);
                    valid.push(item);
                }
                (Err(_), Some(takes)) => {
                    self.errors.spanning(&item, format_args!("`{name}` takes {}", takes.replace("KEY", &name)));
                }
                (Err(error), None) => self.errors.add(error.with_span(&item)),
            }
        }
        T::from_list(&valid).unwrap_or_default()
    }

    /// The keys of the other derive's attribute are reported, and then read all the same.
    fn items(&mut self, attribute: &Attribute) -> Vec<NestedMeta> {
        let (namespace, path) = (self.namespace, attribute.path());
        if !path.is_ident("attr") && !path.is_ident("ty") {
            return Vec::new();
        }
        if !path.is_ident(namespace) {
            let owner = if namespace == "ty" { "`#[derive(Type)]`" } else { "this definition" };
            self.errors
                .at(path.span(), format_args!("{owner} has another place for its keys; write `#[{namespace}(...)]`"));
        }
        let Ok(list) = attribute.meta.require_list() else {
            self.errors
                .spanning(attribute, format_args!("keys go in parentheses; write `#[{namespace}(key = value)]`"));
            return Vec::new();
        };
        NestedMeta::parse_meta_list(list.tokens.clone()).unwrap_or_else(|error| {
            self.errors.at(error.span(), "expected keys separated by commas, each written `key` or `key = value`");
            Vec::new()
        })
    }

    fn unknown<T: Keys>(&mut self, key: &str) -> String {
        self.met_type_key |= self.places[0].0(key).is_some();
        let places: Vec<_> =
            self.places.iter().filter_map(|(position, place)| position(key).and(Some(*place))).collect();
        if places.is_empty() {
            let names: Vec<_> = T::names().filter(|name| *name != "builtin").collect();
            format!("unknown key `{key}`; {}", suggestion(key, &names, ""))
        } else {
            format!("`{key}` does not belong here; move it to {}", places.join(" or "))
        }
    }
}
