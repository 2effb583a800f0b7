//! The definitions in a set of record dumps, still in C++'s terms.

mod json;
mod ops;
mod read;
mod record;

use std::collections::BTreeMap;

use attrium::reflect::Class;

pub(crate) use self::ops::*;

/// Each definition once, however many dumps hold it. C++ names are full, with no leading `::`.
#[derive(Default)]
pub(crate) struct Catalog {
    pub dialects: BTreeMap<String, DialectDef>,
    pub kinds: Vec<KindDef>,
    pub enums: Vec<EnumDef>,
    /// Interfaces and base classes, which several kinds share.
    pub families: BTreeMap<String, Class>,
    /// Where in `kinds` each dialect's C++ class is.
    kind_positions: BTreeMap<(String, String), usize>,
}

pub(crate) struct DialectDef {
    pub record: String,
    pub namespace: String,
    pub docs: Docs,
    /// By name. They are read only for a dialect that is being imported.
    pub ops: BTreeMap<String, OpDef>,
    /// The names that the dialects which it loads are likely to have.
    pub dependencies: Vec<String>,
    /// The classes whose parser TableGen generates.
    generated: Vec<Class>,
    /// The classes for which there are predicates on C++ classes, beside any definitions.
    constrained: Vec<Class>,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Docs {
    pub summary: String,
    pub description: String,
}

/// An attribute or a type.
pub(crate) struct KindDef {
    pub dialect: String,
    pub class: Class,
    pub class_name: String,
    pub cpp_name: String,
    pub mnemonic: Option<String>,
    pub docs: Docs,
    pub parameters: Vec<ParameterDef>,
    pub format: Option<String>,
    pub has_cpp_syntax: bool,
    pub has_alias: bool,
    /// Whether C++'s `get` takes the parameters as they are.
    pub has_plain_get: bool,
    /// Whether C++ checks it, by a verifier or by a predicate.
    pub has_verifier: bool,
    pub is_typed: bool,
    /// The TableGen classes, from the most derived to the least.
    pub classes: Vec<String>,
    /// A later dump that defines it otherwise.
    pub rival: Option<String>,
    place: (String, u32),
}

#[derive(Default, PartialEq)]
pub(crate) struct ParameterDef {
    pub name: String,
    pub cpp_type: String,
    pub summary: String,
    /// A C++ expression.
    pub default: Option<String>,
    /// The record and the TableGen classes that give it a parser of its own, if any do.
    pub classes: Vec<String>,
    pub is_self_type: bool,
    pub syntax: ParameterSyntax,
    /// Whether a C++ predicate narrows the type.
    pub is_constrained: bool,
    /// Whether C++ code, rather than the type's own equality, tells if it has its default.
    pub has_comparator: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum ParameterSyntax {
    #[default]
    OfItsType,
    /// That of `EnumParameter`, which reads strings and never prints one.
    EnumValue,
    HandWritten,
}

pub(crate) struct EnumDef {
    pub class_name: String,
    pub namespace: String,
    pub cpp_name: String,
    pub docs: Docs,
    pub cases: Vec<CaseDef>,
    pub bits: Option<BitOptions>,
    /// Whether C++ has a subclass of `IntegerAttr` for it.
    pub has_integer_attr: bool,
    place: (String, u32),
}

pub(crate) struct CaseDef {
    pub symbol: String,
    pub keyword: String,
    pub value: i64,
    pub is_group: bool,
}

#[derive(Clone)]
pub(crate) struct BitOptions {
    pub separator: String,
    pub primary_groups: bool,
    pub quoted: bool,
}

impl Catalog {
    /// Puts definitions in the order of their sources, whatever the order of the dumps.
    pub(crate) fn sort(&mut self) {
        self.kind_positions.clear();
        self.kinds.sort_by(|a, b| (&a.place, &a.cpp_name, &a.dialect).cmp(&(&b.place, &b.cpp_name, &b.dialect)));
        self.enums.sort_by(|a, b| a.cpp_name.cmp(&b.cpp_name));
        self.enums.dedup_by(|a, b| a.cpp_name == b.cpp_name);
        self.enums.sort_by(|a, b| a.place.cmp(&b.place));
    }

    /// The names of the dialects, for a message.
    pub(crate) fn dialect_list(&self) -> String {
        let names: Vec<_> = self.dialects.keys().map(|name| name.escape_debug().to_string()).collect();
        format!("the dialects found are: {}", if names.is_empty() { "none".to_owned() } else { names.join(", ") })
    }

    /// Whether the records point to attributes or types of a dialect that they do not define.
    pub(crate) fn has_cpp_members(&self, dialect: &str, class: Class) -> bool {
        let def = &self.dialects[dialect];
        let has_definitions = self.kinds.iter().any(|kind| kind.class == class && kind.dialect == dialect);
        def.constrained.contains(&class) && !(has_definitions && def.generated.contains(&class))
    }
}
