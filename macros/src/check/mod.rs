//! The rules that span several keys. A key that is refused is also dropped, to spare the expansion.

mod dictionary;
mod names;
mod typing;

use darling::util::Flag;
use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{DeriveInput, LitStr};

use crate::errors::Errors;
use crate::keys::given;
use crate::model::{Case, Definition, Derive, Field, Format, Shape};
use crate::options::{FormatOption, Function};
use crate::tokens::is_keyword;
use crate::types::{element, is_named};

/// Methods of a handle or its builder, which an accessor or setter would collide with or hide.
const RESERVED: &[&str] = &[
    "build",
    "builder",
    "cast",
    "clone",
    "context",
    "dyn_cast",
    "erase",
    "get",
    "get_checked",
    "into",
    "isa",
    "to_builder",
    "to_string",
];

/// A derive cannot see the other derives of its item, so this may mean that both are there. Their
/// errors are then the same, and rustc shows one.
pub fn mnemonic_of_other_derive(input: &DeriveInput, derive: Derive) -> Option<syn::Error> {
    let mnemonic = |namespace| given(&input.attrs, namespace).find(|key| key == "mnemonic");
    let (key, message) = match (derive, mnemonic("attr"), mnemonic("ty")) {
        (Derive::Parameter, ..) => return None,
        (_, Some(_), Some(key)) => (key, "a definition is an attribute or a type, not both; define each by itself"),
        (Derive::Type, Some(key), _) => {
            (key, "these keys are an attribute's; write `#[ty(...)]`, or derive only `Attribute`")
        }
        (Derive::Attribute, _, Some(key)) => {
            (key, "these keys are a type's; write `#[attr(...)]`, or derive only `Type`")
        }
        _ => return None,
    };
    Some(syn::Error::new(key.span(), message))
}

pub fn definition(definition: &mut Definition<'_>, errors: &mut Errors) {
    if !definition.is_dictionary() {
        kind_keys(definition, errors);
        flag_keys(definition, errors);
        format_keys(definition, errors);
    } else if !dictionary::check(definition, errors) {
        definition.is_unusable = true;
        return;
    }
    keywords(definition, errors);
    typing::check(definition, errors);
    let (derive, shape) = (definition.derive, definition.shape);
    let constructor = definition.options.constructor.as_ref().map(ToString::to_string);
    for case in &mut definition.cases {
        let before = errors.count();
        for field in &mut case.fields {
            brackets(field, errors);
            field_keys(field, errors);
        }
        case.has_bad_key |= errors.count() > before;
        if derive != Derive::Parameter && shape == Shape::Struct {
            reserved_names(case, constructor.as_deref(), errors);
        }
    }
}

/// The keys of a field that its format, now resolved, would ignore.
pub fn hooks(definition: &Definition<'_>, errors: &mut Errors) {
    for case in &definition.cases {
        let directives = match &case.format {
            Format::Declared(declared) => declared.directives.as_slice(),
            Format::Custom => &[],
            Format::Broken => continue,
        };
        let is_custom = matches!(definition.body().format, Format::Custom) && definition.shape == Shape::Struct;
        for (index, field) in case.fields.iter().enumerate() {
            let place = directives.iter().find_map(|directive| directive.bound().position(|bound| bound == index));
            let options = &field.options;
            if let Some(span) = function_span(options.parse.as_ref()).filter(|_| is_custom || place.is_some()) {
                errors
                    .at(span, "`parse` and `print` would never be called, as `custom` writes this field; remove them");
            } else if let Some(brackets) = options.brackets.as_ref().filter(|_| is_custom || place.is_some()) {
                errors.at(brackets.span(), "`brackets` has no effect, as `custom` writes this field; remove it");
            } else if let Some(starts) =
                options.starts_with.as_ref().filter(|_| options.parse.is_none() && place != Some(0))
            {
                errors.at(
                    starts.span(),
                    "`starts_with` has no effect here; put it beside `parse`, or on the first field of a `custom` directive",
                );
            }
        }
    }
}

fn flag_span(flag: &Flag) -> Option<Span> {
    flag.is_present().then(|| flag.span())
}

fn function_span(function: Option<&Function>) -> Option<Span> {
    function.map(|function| function.0.span())
}

fn kind_keys(definition: &mut Definition<'_>, errors: &mut Errors) {
    let options = &mut definition.options;
    if definition.derive == Derive::Parameter {
        if let Some(mnemonic) = &options.mnemonic {
            errors.at(mnemonic.span(), "a parameter has no mnemonic; remove it, or derive `Attribute` alone");
            // The other keys, and any impls, would then be those of the other derive.
            definition.is_unusable = true;
            return;
        }
        let keys = [
            ("spellings", options.spellings.first().map(LitStr::span)),
            ("no_mnemonic", flag_span(&options.no_mnemonic)),
            ("name", options.name.as_ref().map(Spanned::span)),
            ("verify", function_span(options.verify.as_ref())),
            ("normalize", function_span(options.normalize.as_ref())),
            ("constructor", options.constructor.as_ref().map(Spanned::span)),
            ("alias", options.alias.as_ref().map(LitStr::span)),
            ("alias_with", function_span(options.alias_with.as_ref())),
            ("implements", options.implements.as_ref().map(|traits| traits.span())),
        ];
        for (key, span) in keys.into_iter().filter_map(|(key, span)| Some((key, span?))) {
            errors.at(
                span,
                format_args!("a parameter has no handle, so it takes no `{key}`; remove it, or derive `Attribute`"),
            );
        }
        if let (Some(span), false) = (function_span(options.sample.as_ref()), options.opaque.is_present()) {
            errors.at(span, "`sample` is for `opaque` parameters; others are sampled field by field");
        }
        if definition.shape == Shape::Opaque && definition.borrows {
            errors.at(
                definition.lifetime.span(),
                "an `opaque` parameter cannot borrow; own the data, or remove `opaque`",
            );
            definition.is_unusable = true;
        }
        return;
    }

    for span in [flag_span(&options.opaque), function_span(options.sample.as_ref())].into_iter().flatten() {
        errors.at(span, "this key is for `#[derive(Parameter)]`; wrap the value in a parameter, and make that a field");
    }
    names::check(definition, errors);
    let options = &mut definition.options;
    if let Some(name) = options.name.take_if(|name| *name == definition.input.ident) {
        errors.at(name.span(), "`name` is the name of the handle, which must differ from that of the definition");
    }
    if let Some(alias) = options.alias.as_ref().filter(|alias| !is_plain_name(&alias.value(), false)) {
        errors.at(alias.span(), "an alias is a letter followed by letters, digits and `_`");
    }
    if let Some(function) = options.alias_with.take_if(|_| options.alias.is_some()) {
        errors.at(function.0.span(), "`alias` and `alias_with` both name the alias; keep one");
    }
}

pub fn is_plain_name(name: &str, allow_dots: bool) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|next| next.is_ascii_alphanumeric() || next == '_' || (allow_dots && next == '.'))
}

fn flag_keys(definition: &mut Definition<'_>, errors: &mut Errors) {
    let options = &mut definition.options;
    if options.flags.is_present() && definition.shape != Shape::Flags {
        errors.at(options.flags.span(), "`flags` is for an enum with no fields, whose discriminants are its bits");
    } else if !options.flags.is_present() && !definition.has_bad_key {
        let spans = [
            options.separator.as_ref().map(LitStr::span),
            flag_span(&options.primary_groups),
            flag_span(&options.quoted),
        ];
        if let Some(span) = spans.into_iter().flatten().next() {
            errors.at(span, "this key is for bit sets; add `flags`, or remove it");
        }
    }
    if let Some(separator) =
        options.separator.take_if(|separator| !matches!(separator.value().trim_matches(' '), "," | "|"))
    {
        errors.at(separator.span(), "a separator is `,` or `|`, with any blanks around it");
    }
    if let (Shape::Flags, syn::Data::Enum(data)) = (definition.shape, &definition.input.data)
        && let Some(variant) = data.variants.iter().find(|variant| variant.discriminant.is_none())
    {
        let name = &variant.ident;
        errors.at(name.span(), format_args!("each case of a bit set states its bits, as in `{name} = 1 << 0`"));
    }
}

fn format_keys(definition: &mut Definition<'_>, errors: &mut Errors) {
    let options = &definition.options;
    let is_custom = matches!(options.format, FormatOption::Custom(_)) || definition.shape == Shape::Opaque;
    if let Some(starts) = options.starts_with.as_ref().filter(|_| !is_custom && !definition.has_bad_key) {
        errors.at(starts.span(), "`starts_with` describes a hand-written format; add `format = custom`, or remove it");
    }
    match (options.format.span(), definition.shape) {
        (Some(span), Shape::Opaque) if !matches!(options.format, FormatOption::Custom(_)) => {
            errors.at(span, "an `opaque` parameter implements `Parse` and `Print` by hand; remove the format");
        }
        (Some(span), Shape::Keywords | Shape::Flags | Shape::Variants) if definition.derive == Derive::Parameter => {
            errors.at(
                span,
                "an enum parameter is written as the keyword of its case; put the format on a variant, or use `opaque`",
            );
        }
        (Some(span), Shape::Flags) if is_custom => {
            errors.at(span, "no crate can implement `Parse` for `Flags`; write `format = \"custom<Name>($value)\"`");
            definition.is_unusable = true;
        }
        _ => {}
    }
    if matches!(definition.shape, Shape::Struct | Shape::Opaque) {
        return;
    }
    for case in &mut definition.cases {
        match case.format_option.span() {
            Some(span) if case.fields.is_empty() => {
                errors.at(span, "a variant with no fields is only its keyword; use `rename` to change that")
            }
            Some(span) if matches!(case.format_option, FormatOption::Custom(_)) => {
                errors.at(span, "a variant cannot have `format = custom`; use `parse` and `print` on a field, or a `custom` directive");
            }
            _ => continue,
        }
        case.format_option = FormatOption::Unstated;
    }
}

fn keywords(definition: &Definition<'_>, errors: &mut Errors) {
    if matches!(definition.shape, Shape::Struct | Shape::Opaque) {
        return;
    }
    let mut owners = std::collections::HashMap::new();
    for case in &definition.cases {
        let aliases = case.aliases.iter().map(|alias| (alias.value(), alias.span()));
        for (keyword, span) in [(case.keyword.clone(), case.keyword_span)].into_iter().chain(aliases) {
            if let Some(first) = owners.insert(keyword.clone(), case.ident) {
                errors.at(span, format_args!("`{first}` already has the keyword `{keyword}`; rename one of them"));
            } else if definition.shape == Shape::Flags && !is_keyword(&keyword) {
                errors.at(span, "the keyword of a flag must be an identifier, since several are written in a row");
            }
        }
        if case.print_aliases.is_present() && (definition.shape != Shape::Flags || case.aliases.is_empty()) {
            errors.at(case.print_aliases.span(), "`print_aliases` is for a case of a bit set that has `aliases`");
        }
    }
}

fn brackets(field: &mut Field<'_>, errors: &mut Errors) {
    let Some(brackets) = &field.options.brackets else { return };
    let problem = if !["[]", "()", "{}", "<>"].contains(&brackets.value().as_str()) {
        "`brackets` takes a pair; write `\"[]\"`, `\"()\"`, `\"{}\"` or `\"<>\"`"
    } else if element(field.present_type()).is_none() {
        "`brackets` is for a `Vec`, a slice or an array; for another field, put literals in the format"
    } else {
        return;
    };
    errors.at(brackets.span(), problem);
    field.options.brackets = None;
}

fn field_keys(field: &mut Field<'_>, errors: &mut Errors) {
    let options = &mut field.options;
    if let (Some(_), Some(span)) = (&options.default, function_span(options.default_with.as_ref())) {
        errors.at(span, "`default` and `default_with` both give the default; keep one");
    }
    match (&options.parse, &options.print) {
        (Some(hook), None) => errors.at(hook.0.span(), "`parse` needs a `print` that writes what it reads"),
        (None, Some(hook)) => errors.at(hook.0.span(), "`print` needs a `parse` that reads what it writes"),
        _ => {}
    }
    let problem = if !options.flag.is_present() {
        return;
    } else if !is_named(&field.ty, "bool") {
        "a `flag` is either there or not, so its field is a `bool`"
    } else if options.default.is_some() || options.default_with.is_some() {
        "a `flag` is `false` when it is left out; remove the default"
    } else if options.parse.is_some() || options.print.is_some() {
        "a `flag` is written as its key; remove `parse` and `print`"
    } else if !is_keyword(&field.key) && !field.is_entry {
        "a `flag` is written as its key, which must be an identifier; add `rename = \"...\"`"
    } else {
        return;
    };
    errors.at(options.flag.span(), problem);
    if options.default.is_none() && options.default_with.is_none() {
        field.default = None;
    }
    options.flag = Flag::default();
}

fn reserved_names(case: &mut Case<'_>, constructor: Option<&str>, errors: &mut Errors) {
    let is_reserved = |name: &str| {
        RESERVED.contains(&name) || constructor.is_some_and(|own| name == own || name == format!("{own}_checked"))
    };
    for field in case.fields.iter_mut().filter(|field| is_reserved(&field.name)) {
        let name = &field.name;
        let advice = format_args!("rename the field, and keep its key with `rename = \"{name}\"`");
        errors.at(
            field.span,
            format_args!("`{name}` is reserved, as it is a method of the handle or its builder; {advice}"),
        );
        field.is_reserved = true;
    }
}
