//! Attributes, types and enums.

use attrium::reflect::Class;
use heck::{ToKebabCase, ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase};

use super::file::File;
use super::{Writer, attribute, docs};
use crate::format;
use crate::model::{Enum, Field, FieldDefault, FieldType, Kind, OpaqueKind, noun, suffix};
use crate::names::Namespace;

type Rule = (&'static str, fn(&str) -> String);

/// The derive's `rename_all` rules.
const RULES: &[Rule] = &[
    ("snake_case", ToSnakeCase::to_snake_case),
    ("lowercase", str::to_lowercase),
    ("UPPERCASE", str::to_uppercase),
    ("SCREAMING_SNAKE_CASE", ToShoutySnakeCase::to_shouty_snake_case),
    ("camelCase", ToLowerCamelCase::to_lower_camel_case),
    ("kebab-case", ToKebabCase::to_kebab_case),
];

/// The rule that spares the most `rename` keys, if one spares any.
fn best_rule(names_and_keys: &[(&str, &str)]) -> Option<Rule> {
    let renames = |rule: fn(&str) -> String| names_and_keys.iter().filter(|(name, key)| rule(name) != *key).count();
    RULES
        .iter()
        .copied()
        .min_by_key(|(_, rule)| renames(*rule))
        .filter(|(_, rule)| renames(*rule) < renames(str::to_owned))
}

fn rename(name: &str, key: &str, rule: Option<Rule>) -> Option<String> {
    (rule.map_or_else(|| name.to_owned(), |(_, rule)| rule(name)) != key).then(|| format!("rename = {key:?}"))
}

fn rename_all(rule: Option<Rule>) -> Option<String> {
    rule.map(|(name, _)| format!("rename_all = {name:?}"))
}

impl Writer<'_> {
    /// `functions` holds the names of the file's functions.
    pub(super) fn kind(&self, file: &mut File, kind: &Kind, functions: &mut Namespace) {
        let as_enum = kind.as_enum.map(|id| &self.model.enums[&id]);
        let (derive, key) = if kind.class == Class::Type { ("Type", "ty") } else { ("Attribute", "attr") };
        let docs = self.prose(&kind.docs).or_else(|| self.prose(&as_enum?.docs));
        let docs = docs.unwrap_or_else(|| format!("/// The `{}` {}.\n", self.model.label(kind), noun(kind.class)));
        let mut keys = vec![format!("mnemonic = {:?}", kind.mnemonic)];
        keys.extend((kind.handle != kind.name.clone() + suffix(kind.class)).then(|| format!("name = {}", kind.handle)));
        keys.extend(kind.unproved.clone().or_else(|| format::option(kind)).map(|format| format!("format = {format}")));
        keys.extend(kind.keys.iter().cloned());
        if let Some(it) = as_enum {
            return file.add(&(docs + &enumeration(it, derive, keys)));
        }

        // A table's rule for keys replaces the records' names.
        let has_key = |position| {
            !kind.has("rename_all")
                && (format::has_key(kind, position) || kind.unproved.as_ref().is_some_and(|it| it.contains("struct")))
        };
        let keyed = kind.fields.iter().enumerate().filter(|(position, _)| has_key(*position));
        let rule = best_rule(&keyed.map(|(_, field)| (&*field.name, &*field.key)).collect::<Vec<_>>());
        let rule = rule.filter(|(name, _)| *name == "camelCase");
        keys.extend(rename_all(rule));
        let (mut fields, mut defaults) = (String::new(), Vec::new());
        for (position, (field, (name, ty))) in kind.fields.iter().zip(self.model.spell_fields(kind)).enumerate() {
            let mut keys =
                Vec::from_iter(rename(&name, &field.key, rule).filter(|_| has_key(position) && !field.has("rename")));
            keys.extend(field.is_self_type.then(|| "self_type".to_owned()));
            keys.extend(self.default(field, functions, &mut defaults));
            keys.extend(opaque_text(field, kind, functions, &mut defaults));
            keys.extend(field.keys.iter().cloned());
            let docs = docs::sentence(&field.docs).filter(|_| self.has_prose).unwrap_or_default();
            fields += &format!("{docs}{} pub(crate) {name}: {ty},\n", attribute(key, &keys));
        }
        let lifetime = if kind.borrows() { "<'c>" } else { "" };
        let body = if fields.is_empty() { ";".to_owned() } else { format!("{lifetime} {{\n{fields}}}") };
        file.add(&format!("{docs}#[derive({derive})] {} pub struct {}{body}", attribute(key, &keys), kind.name));
        defaults.iter().for_each(|function| file.add(function));
    }

    /// The key for a field's default. Any function that it needs goes to `items`.
    fn default(&self, field: &Field, functions: &mut Namespace, items: &mut Vec<String>) -> Option<String> {
        match field.default.as_ref()? {
            FieldDefault::Absent | FieldDefault::Given => None,
            FieldDefault::Empty => Some("default".to_owned()),
            FieldDefault::Value(value) => Some(format!("default = {}", self.model.code(value))),
            FieldDefault::Built(value) => {
                let name = functions.claim(&format!("default_{}", field.name.trim_end_matches('_')), "");
                let (ty, body) = (self.model.spell(&field.ty, "'_"), self.model.code(value));
                items.push(format!("fn {name}(ctx: &Context) -> {ty} {{ {body} }}"));
                Some(format!("default_with = {name}"))
            }
        }
    }

    pub(super) fn plain_enum(&self, it: &Enum) -> String {
        let docs = self.prose(&it.docs).unwrap_or_else(|| format!("/// The cases of `{}`.\n", it.name));
        docs + &enumeration(it, "Parameter", Vec::new())
    }
}

/// The keys for a field of a kind that is still opaque. The functions that they name go to `items`.
fn opaque_text(field: &Field, kind: &Kind, functions: &mut Namespace, items: &mut Vec<String>) -> Option<String> {
    let (OpaqueKind { dialect, mnemonic, is_bracketed }, stem) = (field.opaque.as_ref()?, kind.name.to_snake_case());
    let form = if *is_bracketed { "bracketed" } else { "delimited" };
    let held = format!("attrium::builtin::OpaqueField::{form}({dialect:?}, {mnemonic:?})");
    let is_type = field.holds_any_type();
    let (one, sigil) = if is_type { ("attrium::Ty", '!') } else { ("attrium::Attr", '#') };
    let [parse, print] =
        ["parse", "print"].map(|verb| functions.claim(&format!("{verb}_{stem}_{}", field.name.trim_matches('_')), ""));
    let (parsed, given, read, write) = match field.ty {
        FieldType::List(_) => (
            format!("&'c [{one}<'c>]"),
            format!("[{one}<'_>]"),
            "let mut all = vec![held.parse(p)?]; while p.eat(\",\") { all.push(held.parse(p)?); } Ok(p.scratch().slice(&all))",
            "p.list(value, |p, one| held.print(p, one));",
        ),
        _ => (format!("{one}<'c>"), format!("{one}<'_>"), "held.parse(p)", "held.print(p, value);"),
    };
    items.push(format!(
        "fn {parse}<'c>(p: &mut attrium::asm::Parser<'c>) -> attrium::Result<{parsed}> {{ let held = {held}; {read} }}"
    ));
    items.push(format!(
        "fn {print}(p: &mut attrium::asm::Printer<'_>, value: &{given}) {{ let held = {held}; {write} }}"
    ));
    let starts = if *is_bracketed { format!(", starts_with = \"`<` `{sigil}`\"") } else { String::new() };
    Some(format!("parse = {parse}, print = {print}{starts}"))
}

fn enumeration(it: &Enum, derive: &str, mut keys: Vec<String>) -> String {
    let rule = best_rule(&it.cases.iter().map(|case| (&*case.name, &*case.keyword)).collect::<Vec<_>>());
    keys.extend(rename_all(rule));
    if let Some(bits) = &it.bits {
        keys.push("flags".to_owned());
        keys.extend((bits.separator != "|").then(|| format!("separator = {:?}", bits.separator)));
        keys.extend(bits.primary_groups.then(|| "primary_groups".to_owned()));
        keys.extend(bits.quoted.then(|| "quoted".to_owned()));
    }
    let mut code = format!("#[derive({derive}, Clone, Copy, Debug, PartialEq, Eq, Hash)] {}", attribute("attr", &keys));
    if it.cases.iter().any(|case| i32::try_from(case.value).is_err()) {
        code += if it.bits.is_some() { "#[repr(u64)]" } else { "#[repr(i64)]" };
    }
    let counts_from_zero = it.bits.is_none() && it.cases.iter().zip(0..).all(|(case, position)| case.value == position);
    code += &format!("pub enum {} {{", it.name);
    for case in &it.cases {
        let mut keys = Vec::from_iter(rename(&case.name, &case.keyword, rule));
        let aliases: Vec<_> = case.aliases.iter().map(|alias| format!("{alias:?}")).collect();
        keys.extend((!aliases.is_empty()).then(|| format!("aliases({})", aliases.join(", "))));
        keys.extend(case.prints_aliases.then(|| "print_aliases".to_owned()));
        let value = match case.value {
            _ if counts_from_zero => String::new(),
            value if it.bits.is_none() || value <= 1 => format!(" = {value}"),
            bit if bit.count_ones() == 1 => format!(" = 1 << {}", bit.trailing_zeros()),
            bits => format!(" = {bits:#b}"),
        };
        code += &format!("{} {}{value},", attribute("attr", &keys), case.name);
    }
    code + "}"
}
