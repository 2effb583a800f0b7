//! The rules of `#[attr(dictionary)]`.

use std::collections::HashMap;

use syn::LitStr;

use crate::errors::Errors;
use crate::keys::{Keys, given};
use crate::model::{Definition, Derive, Shape};
use crate::options::TypeOptions;
use crate::types::optional;

const TYPE_KEYS: &[&str] = &["dictionary", "crate", "name", "rename_all", "verify", "constructor"];
/// The keys of a field that only a kind has a use for.
const TEXT_KEYS: &[&str] = &["self_type", "is_type", "brackets", "parse", "print", "starts_with"];

/// Returns whether the definition can be expanded as one.
pub fn check(definition: &Definition<'_>, errors: &mut Errors) -> bool {
    let before = errors.count();
    let has_names = definition.fields().all(|field| matches!(field.member, syn::Member::Named(_)));
    if definition.derive != Derive::Attribute || definition.shape != Shape::Struct || !has_names {
        let message =
            "a `dictionary` is a struct with named fields that derives `Attribute`; make it one, or remove this key";
        errors.at(definition.options.dictionary.span(), message);
        return false;
    }
    let is_known = |key: &syn::Ident| TypeOptions::position(&key.to_string()).is_some();
    let foreign =
        given(&definition.input.attrs, "attr").filter(|key| is_known(key) && !TYPE_KEYS.iter().any(|own| key == own));
    for key in foreign {
        errors.at(
            key.span(),
            format_args!("a `dictionary` is a view of the builtin one, so it takes no `{key}`; remove one of the two"),
        );
    }

    let mut owners = HashMap::new();
    for field in definition.fields() {
        let key_span = field.options.rename.as_ref().map_or(field.span, LitStr::span);
        if let Some(key) = given(field.attributes, "attr").find(|key| TEXT_KEYS.iter().any(|text| key == text)) {
            errors
                .at(key.span(), format_args!("an entry of a `dictionary` is written as its attribute; remove `{key}`"));
        } else if let Some(first) = owners.insert(&field.key, &field.name) {
            errors.at(key_span, format_args!("`{first}` already has the key `{}`; rename one of them", field.key));
        } else if field.key.is_empty() {
            errors.at(key_span, "a dictionary has no empty key; give it a name");
        } else if optional(&field.ty).is_some() && !field.is_absent_by_default() {
            errors.at(field.span, "a `dictionary` can only leave `None` out; remove the default, or the `Option`");
        }
    }
    errors.count() == before
}
