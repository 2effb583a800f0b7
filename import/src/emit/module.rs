//! The source of one dialect.

use std::collections::BTreeSet;

use attrium::reflect::Class;
use heck::{ToKebabCase, ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase};

use super::layout::{Code, version_order};
use crate::builtins::{Home, Sort};
use crate::format;
use crate::model::{Enum, Expression, Field, FieldDefault, FieldType, Kind, Model, Piece, noun, suffix};
use crate::records::Docs;

/// The widest call that rustfmt is sure to leave on one line.
const CALL_WIDTH: usize = 60;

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

pub(super) fn source(model: &Model, module: usize) -> String {
    let own_names = model.kinds_in(module).flat_map(|kind| [&*kind.name, &*kind.handle]);
    let own_names = own_names.chain(model.plain_enums_in(module).map(|it| &*it.name)).collect();
    let mut writer = Writer {
        model,
        module,
        own_names,
        imports: BTreeSet::new(),
        dependencies: BTreeSet::new(),
        functions: BTreeSet::new(),
    };
    let mut definitions = Code::default();
    for kind in model.kinds_in(module) {
        definitions.line("");
        writer.kind(&mut definitions, kind);
    }
    for it in model.plain_enums_in(module) {
        definitions.line("");
        if !definitions.docs("///", &it.docs) {
            definitions.line(format!("/// The cases of `{}`.", it.name));
        }
        enumeration(&mut definitions, it, "Parameter", Vec::new());
    }
    writer.header().finish() + &definitions.finish()
}

struct Writer<'m> {
    model: &'m Model,
    module: usize,
    /// What the module defines, and so hides from its imports.
    own_names: BTreeSet<&'m str>,
    /// From `attrium::builtin`.
    imports: BTreeSet<&'static str>,
    dependencies: BTreeSet<usize>,
    functions: BTreeSet<String>,
}

impl Writer<'_> {
    fn header(&self) -> Code {
        let (model, module, mut code) = (self.model, &self.model.modules[self.module], Code::default());
        code.line(format!("//! The `{}` dialect.", module.dialect));
        code.line("");
        let mut imports: Vec<_> = self.imports.iter().map(|&name| name.to_owned()).collect();
        imports.sort_by(|a, b| version_order(a).cmp(&version_order(b)));
        match imports.as_slice() {
            [] => {}
            [only] => code.line(format!("use attrium::builtin::{only};")),
            _ => code.list("use attrium::builtin::{", &imports, "};"),
        }
        if !self.own_names.is_empty() {
            code.line("use attrium::prelude::*;");
            code.line("");
        }
        for skipped in &module.skipped {
            code.todo(&format!("`{}` was skipped: {}", skipped.label, skipped.reason));
        }
        code.block("attrium::dialect! {", "}", |code| {
            if !code.docs("///", &module.docs) {
                code.line(format!("/// The `{}` dialect.", module.dialect));
            }
            code.block(format!("pub {}Dialect = {:?} {{", module.prefix, module.dialect), "}", |code| {
                let of_class = |class| {
                    model
                        .kinds_in(self.module)
                        .filter(|kind| kind.class == class)
                        .map(|kind| kind.name.clone())
                        .collect()
                };
                let dependencies =
                    self.dependencies.iter().map(|&other| format!("crate::{}", super::dialect_path(model, other)));
                let lists: [(_, Vec<_>); 3] = [
                    ("attributes: [", of_class(Class::Attribute)),
                    ("types: [", of_class(Class::Type)),
                    ("depends_on: [", dependencies.collect()),
                ];
                for (open, names) in lists.iter().filter(|(_, names)| !names.is_empty()) {
                    code.list(open, names, "],");
                }
                if module.is_partial {
                    code.line("partial: true,");
                }
            });
        });
        code
    }

    fn kind(&mut self, code: &mut Code, kind: &Kind) {
        let as_enum = kind.as_enum.map(|id| &self.model.enums[&id]);
        let notes = if as_enum.is_some() { kind.all_notes() } else { kind.notes.clone() };
        notes.iter().for_each(|note| code.todo(note));
        let (derive, key) = if kind.class == Class::Type { ("Type", "ty") } else { ("Attribute", "attr") };
        if !code.docs("///", &kind.docs) && !as_enum.is_some_and(|it| code.docs("///", &it.docs)) {
            code.line(format!("/// The `{}` {}.", self.model.label(kind), noun(kind.class)));
        }
        let mut keys = vec![format!("mnemonic = {:?}", kind.mnemonic)];
        keys.extend((kind.handle != kind.name.clone() + suffix(kind.class)).then(|| format!("name = {}", kind.handle)));
        keys.extend(format::option(kind).map(|format| format!("format = {format}")));
        keys.extend(kind.has_alias.then(|| format!("alias = {:?}", kind.mnemonic)));
        if let Some(it) = as_enum {
            return enumeration(code, it, derive, keys);
        }

        let has_key = |position| format::has_key(&kind.format, position);
        let keyed = kind.fields.iter().enumerate().filter(|(position, _)| has_key(*position));
        let rule = best_rule(&keyed.map(|(_, field)| (&*field.name, &*field.key)).collect::<Vec<_>>());
        let rule = rule.filter(|(name, _)| *name == "camelCase");
        keys.extend(rename_all(rule));
        code.line(format!("#[derive({derive})]"));
        code.attribute(key, &keys);
        if kind.fields.is_empty() {
            return code.line(format!("pub struct {};", kind.name));
        }
        let lifetime = if kind.fields.iter().any(|field| field.ty.borrows()) { "<'c>" } else { "" };
        let mut functions = Vec::new();
        code.block(format!("pub struct {}{lifetime} {{", kind.name), "}", |code| {
            for (position, field) in kind.fields.iter().enumerate() {
                let mut keys = Vec::from_iter(rename(&field.name, &field.key, rule).filter(|_| has_key(position)));
                keys.extend(field.is_self_type.then(|| "self_type".to_owned()));
                keys.extend(match &field.default {
                    None | Some(FieldDefault::Absent) => None,
                    Some(FieldDefault::Empty) => Some("default".to_owned()),
                    Some(FieldDefault::Value(value)) => Some(format!("default = {}", self.expression(value))),
                    Some(FieldDefault::Built(value)) => {
                        let name = self.function_name(kind, field);
                        functions.push((name.clone(), field, value));
                        Some(format!("default_with = {name}"))
                    }
                });
                self.field(code, field, key, &keys);
            }
        });
        for (name, field, value) in functions {
            self.default_function(code, &name, &field.ty, value);
        }
    }

    fn field(&mut self, code: &mut Code, field: &Field, key: &str, keys: &[String]) {
        field.sentences().for_each(|note| code.todo(&note));
        code.docs("///", &Docs { summary: field.docs.clone(), description: String::new() });
        code.attribute(key, keys);
        let ty = match self.ty(&field.ty, "'c") {
            ty if matches!(field.default, Some(FieldDefault::Absent)) => format!("Option<{ty}>"),
            ty => ty,
        };
        match format!("{}: {ty},", field.name) {
            line if code.fits(&line) => code.line(line),
            _ => [format!("{}:", field.name), format!("    {ty},")].iter().for_each(|line| code.line(line)),
        }
    }

    fn function_name(&mut self, kind: &Kind, field: &Field) -> String {
        let field = field.name.trim_end_matches('_');
        let long = format!("default_{}_{field}", kind.name.to_snake_case());
        let names =
            [format!("default_{field}"), long.clone()].into_iter().chain((2..).map(|number| format!("{long}{number}")));
        { names }.find(|name| self.functions.insert(name.clone())).expect("the numbers do not end")
    }

    fn default_function(&mut self, code: &mut Code, name: &str, ty: &FieldType, value: &Expression) {
        let (ty, body) = (self.ty(ty, "'_"), self.expression(value));
        let signature = format!("fn {name}(ctx: &Context) -> {ty} {{");
        code.line("");
        if body.len() > CALL_WIDTH || !code.fits(&signature) {
            code.line("#[rustfmt::skip]");
        }
        // Clippy would have `3.14` be π, which is another number.
        if body.as_bytes().windows(3).any(|text| matches!(text, [b'.', b'0'..=b'9', b'0'..=b'9'])) {
            code.line("#[allow(clippy::approx_constant)]");
        }
        code.block(signature, "}", |code| code.line(body));
    }

    fn expression(&mut self, expression: &Expression) -> String {
        let pieces = expression.iter().map(|piece| match piece {
            Piece::Code(code) => code.clone(),
            Piece::Name(ty) => self.path(ty),
        });
        pieces.collect()
    }

    fn ty(&mut self, ty: &FieldType, lifetime: &str) -> String {
        match ty {
            FieldType::List(element) => format!("&{lifetime} [{}]", self.ty(element, lifetime)),
            FieldType::Optional(inner) => format!("Option<{}>", self.ty(inner, lifetime)),
            FieldType::Enum(id) if self.model.enums[id].bits.is_some() => format!("Flags<{}>", self.path(ty)),
            FieldType::Builtin(builtin) if builtin.sort == Sort::String => format!("&{lifetime} {}", self.path(ty)),
            _ if ty.borrows() => format!("{}<{lifetime}>", self.path(ty)),
            _ => self.path(ty),
        }
    }

    /// The name by which this module knows the innermost type.
    fn path(&mut self, ty: &FieldType) -> String {
        let (module, name) = match ty {
            FieldType::List(inner) | FieldType::Optional(inner) => return self.path(inner),
            FieldType::Builtin(builtin) if builtin.home == Home::Num => {
                return format!("attrium::num::{}", builtin.rust);
            }
            FieldType::Builtin(builtin) if self.own_names.contains(builtin.rust) => {
                return format!("attrium::builtin::{}", builtin.rust);
            }
            FieldType::Builtin(builtin) => {
                self.imports.extend((builtin.home == Home::Builtin).then_some(builtin.rust));
                return builtin.rust.to_owned();
            }
            FieldType::Enum(id) => (self.model.enums[id].module, &self.model.enums[id].name),
            FieldType::Kind(id) => {
                let kind = &self.model.kinds[id];
                self.dependencies.extend((kind.module != self.module).then_some(kind.module));
                (kind.module, &kind.handle)
            }
        };
        if module == self.module { name.clone() } else { format!("crate::{}::{name}", self.model.modules[module].name) }
    }
}

fn enumeration(code: &mut Code, it: &Enum, derive: &str, mut keys: Vec<String>) {
    let rule = best_rule(&it.cases.iter().map(|case| (&*case.name, &*case.keyword)).collect::<Vec<_>>());
    keys.extend(rename_all(rule));
    if let Some(bits) = &it.bits {
        keys.push("flags".to_owned());
        keys.extend((bits.separator != "|").then(|| format!("separator = {:?}", bits.separator)));
        keys.extend(bits.primary_groups.then(|| "primary_groups".to_owned()));
        keys.extend(bits.quoted.then(|| "quoted".to_owned()));
    }
    code.line(format!("#[derive({derive}, Clone, Copy, Debug, PartialEq, Eq, Hash)]"));
    code.attribute("attr", &keys);
    if it.cases.iter().any(|case| i32::try_from(case.value).is_err()) {
        code.line(if it.bits.is_some() { "#[repr(u64)]" } else { "#[repr(i64)]" });
    }
    let counts_from_zero = it.bits.is_none() && it.cases.iter().zip(0..).all(|(case, position)| case.value == position);
    code.block(format!("pub enum {} {{", it.name), "}", |code| {
        for case in &it.cases {
            let mut keys = Vec::from_iter(rename(&case.name, &case.keyword, rule));
            let aliases: Vec<_> = case.aliases.iter().map(|alias| format!("{alias:?}")).collect();
            keys.extend((!aliases.is_empty()).then(|| format!("aliases({})", aliases.join(", "))));
            keys.extend(case.prints_aliases.then(|| "print_aliases".to_owned()));
            code.attribute("attr", &keys);
            let value = match case.value {
                _ if counts_from_zero => String::new(),
                value if it.bits.is_none() || value <= 1 => format!(" = {value}"),
                bit if bit.count_ones() == 1 => format!(" = 1 << {}", bit.trailing_zeros()),
                bits => format!(" = {bits:#b}"),
            };
            code.line(format!("{}{value},", case.name));
        }
    });
}
