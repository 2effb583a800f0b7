//! The names that a kind goes by in assembly text.

use heck::ToSnakeCase;
use syn::LitStr;

use super::is_plain_name;
use crate::errors::Errors;
use crate::model::Definition;
use crate::options::FormatOption;

const FORM: &str = "is a letter followed by letters, digits, `_` and `.`, without the dialect's name";

/// Gives a kind with `no_mnemonic` the empty one, and its body the other spellings.
pub fn check(definition: &mut Definition<'_>, errors: &mut Errors) {
    let options = &mut definition.options;
    let unnamed = options.no_mnemonic.is_present().then(|| options.no_mnemonic.span());
    match (&options.mnemonic, unnamed) {
        (Some(_), Some(span)) => errors.at(span, "this kind has a mnemonic; remove that, or `no_mnemonic`"),
        (Some(mnemonic), None) if !is_plain_name(&mnemonic.value(), true) => {
            errors.at(mnemonic.span(), format_args!("a mnemonic {FORM}"));
        }
        (None, Some(span)) => {
            if !matches!(options.format, FormatOption::Custom(_)) && !definition.has_bad_key {
                errors.at(span, "a kind with no mnemonic tells its own text from others'; add `format = custom`");
            } else if let Some(spelling) = options.spellings.first() {
                errors.at(
                    spelling.span(),
                    "a kind with no mnemonic has no other spelling of it; read that in its parser",
                );
            }
            options.mnemonic = Some(LitStr::new("", span));
            return;
        }
        (None, None) if !definition.has_bad_key => {
            let (ident, namespace) = (&definition.input.ident, definition.derive.namespace());
            let example = ident.to_string().to_snake_case();
            errors.at(
                ident.span(),
                format_args!("the mnemonic is missing; add `#[{namespace}(mnemonic = \"{example}\")]`"),
            );
        }
        _ => {}
    }

    let mut spellings: Vec<LitStr> = Vec::new();
    for spelling in &options.spellings {
        let name = spelling.value();
        if !is_plain_name(&name, true) {
            errors.at(spelling.span(), format_args!("a spelling {FORM}"));
        } else if options.mnemonic.iter().chain(&spellings).any(|other| other.value() == name) {
            errors.at(spelling.span(), format_args!("the kind is already spelled `{name}`; remove this one"));
        } else {
            spellings.push(spelling.clone());
        }
    }
    if let Some(body) = definition.wrapper.as_mut().or(definition.cases.first_mut()) {
        body.aliases = spellings;
    }
}
