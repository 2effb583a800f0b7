//! The definitions in a set of record dumps, still in C++'s terms.

mod json;

use std::collections::BTreeMap;
use std::path::Path;

use attrium::reflect::Class;

use self::json::{Argument, Common, Dump};
use crate::failure::{Failure, Outcome};

/// Each definition once, however many dumps hold it. C++ names are full, with no leading `::`.
#[derive(Default)]
pub(super) struct Catalog {
    pub dialects: BTreeMap<String, DialectDef>,
    pub kinds: Vec<KindDef>,
    pub enums: Vec<EnumDef>,
    /// Interfaces and base classes, which several kinds share.
    pub families: BTreeMap<String, Class>,
    /// Where in `kinds` each dialect's C++ class is.
    kind_positions: BTreeMap<(String, String), usize>,
}

pub(super) struct DialectDef {
    pub record: String,
    pub namespace: String,
    pub docs: Docs,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Docs {
    pub summary: String,
    pub description: String,
}

/// An attribute or a type.
pub(super) struct KindDef {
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
    /// What only C++ has, such as "the verifier".
    pub cpp_parts: Vec<String>,
    /// A later dump that defines it otherwise.
    pub rival: Option<String>,
    place: (String, u32),
}

#[derive(Default, PartialEq)]
pub(super) struct ParameterDef {
    pub name: String,
    pub cpp_type: String,
    pub summary: String,
    /// A C++ expression.
    pub default: Option<String>,
    pub is_self_type: bool,
    pub syntax: ParameterSyntax,
    /// Whether a C++ predicate narrows the type.
    pub is_constrained: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum ParameterSyntax {
    #[default]
    OfItsType,
    /// That of `EnumParameter`, which reads strings and never prints one.
    EnumValue,
    HandWritten,
}

pub(super) struct EnumDef {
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

pub(super) struct CaseDef {
    pub symbol: String,
    pub keyword: String,
    pub value: i64,
    pub is_group: bool,
}

#[derive(Clone)]
pub(super) struct BitOptions {
    pub separator: String,
    pub primary_groups: bool,
    pub quoted: bool,
}

const ADVICE: &str = "`llvm-tblgen --dump-json FILE.td` writes one";

impl Catalog {
    pub(super) fn read(&mut self, path: &Path) -> Outcome {
        let text = std::fs::read(path).map_err(|error| Failure::read(path, &error))?;
        Dump::parse(&text).and_then(|dump| self.add(&dump, path)).map_err(|problem| {
            Failure::new(format_args!(
                "{} is not a dump of MLIR's TableGen records: {problem}\n{ADVICE}",
                path.display()
            ))
        })
    }

    /// Puts definitions in the order of their sources, whatever the order of the dumps.
    pub(super) fn sort(&mut self) {
        self.kind_positions.clear();
        self.kinds.sort_by(|a, b| (&a.place, &a.cpp_name, &a.dialect).cmp(&(&b.place, &b.cpp_name, &b.dialect)));
        self.enums.sort_by(|a, b| a.cpp_name.cmp(&b.cpp_name));
        self.enums.dedup_by(|a, b| a.cpp_name == b.cpp_name);
        self.enums.sort_by(|a, b| a.place.cmp(&b.place));
    }

    fn add(&mut self, dump: &Dump<'_>, path: &Path) -> Result<(), String> {
        for record in dump.instances("Dialect") {
            let json::Dialect { name, common } = dump.get(record)?;
            let dialect =
                DialectDef { record: record.clone(), namespace: common.namespace().to_owned(), docs: docs(&common) };
            self.dialects.entry(name).or_insert(dialect);
        }
        for (interfaces, class) in [("AttrInterface", Class::Attribute), ("TypeInterface", Class::Type)] {
            for record in dump.instances(interfaces) {
                let interface: json::Trait = dump.get(record)?;
                self.families.extend(interface.cpp_interface_name.map(|name| (interface.common.qualify(&name), class)));
            }
        }
        for record in dump.instances("EnumInfo") {
            self.enums.push(read_enum(dump, &dump.get(record)?)?);
        }
        for record in dump.instances("AttrOrTypeDef") {
            let kind = self.read_kind(dump, dump.get(record)?)?;
            self.add_kind(kind, path);
        }
        Ok(())
    }

    fn add_kind(&mut self, kind: KindDef, path: &Path) {
        let key = (kind.dialect.clone(), kind.cpp_name.clone());
        let position = *self.kind_positions.entry(key).or_insert(self.kinds.len());
        match self.kinds.get_mut(position) {
            None => self.kinds.push(kind),
            Some(first)
                if (&first.mnemonic, &first.parameters, &first.format)
                    == (&kind.mnemonic, &kind.parameters, &kind.format) => {}
            Some(first) => first.rival = path.file_name().map(|name| name.display().to_string()),
        }
    }

    fn read_kind(&mut self, dump: &Dump<'_>, record: json::Definition) -> Result<KindDef, String> {
        let dialect: json::Dialect = dump.get(&record.dialect.def)?;
        let class = if record.common.is("TypeDef") { Class::Type } else { Class::Attribute };
        let base = match record.cpp_base_class_name.strip_prefix("::") {
            Some(full) => full.to_owned(),
            None => dialect.common.qualify(&record.cpp_base_class_name),
        };
        if !base.ends_with("mlir::Attribute") && !base.ends_with("mlir::Type") {
            self.families.insert(base, class);
        }
        let parameters =
            record.parameters.args.iter().map(|(argument, name)| read_parameter(dump, argument, name.as_deref()));
        let scope = if record.common.is("EnumAttr") { &record.common } else { &dialect.common };
        Ok(KindDef {
            class,
            cpp_name: scope.qualify(&record.cpp_class_name),
            docs: docs(&record.common),
            parameters: parameters.collect::<Result<_, _>>()?,
            has_cpp_syntax: record.has_custom_assembly_format != 0,
            has_alias: record.gen_mnemonic_alias != 0,
            has_plain_get: record.skip_default_builders == 0,
            cpp_parts: cpp_parts(dump, &record)?,
            rival: None,
            place: record.common.place(),
            dialect: dialect.name,
            class_name: record.cpp_class_name,
            mnemonic: record.mnemonic,
            format: record.assembly_format,
        })
    }
}

fn docs(record: &Common) -> Docs {
    // An enum's texts default to lists of its cases, which the Rust enum shows.
    let description = record.description.clone().filter(|description| !description.starts_with("Enum cases:\n"));
    let summary =
        record.summary.clone().filter(|summary| !(summary.starts_with("allowed ") && summary.contains(" cases: ")));
    Docs { summary: summary.unwrap_or_default(), description: description.unwrap_or_default() }
}

fn has_text(text: Option<&String>) -> bool {
    text.is_some_and(|text| !text.trim().is_empty())
}

fn cpp_parts(dump: &Dump<'_>, record: &json::Definition) -> Result<Vec<String>, String> {
    let parts = [
        (record.gen_verify_decl != 0, "the verifier"),
        (record.builders.as_ref().is_some_and(|builders| !builders.is_empty()), "builders"),
        (record.gen_storage_class == 0 || record.has_storage_custom_constructor != 0, "hand-written storage"),
        // Those of `ArrayOfAttr` are a slice's.
        (has_text(record.extra_class_declaration.as_ref()) && !record.common.is("ArrayOfAttr"), "extra members"),
    ];
    let mut parts: Vec<_> =
        parts.into_iter().filter(|(present, _)| *present).map(|(_, part)| part.to_owned()).collect();
    let has_self_type =
        |argument: &(Argument, _)| read_parameter(dump, &argument.0, None).is_ok_and(|it| it.is_self_type);
    for reference in &record.traits {
        let json::Trait { cpp_interface_name, r#trait, common } = dump.get(&reference.def)?;
        let part = match cpp_interface_name.or(r#trait) {
            Some(name) if name == "TypedAttr" && record.parameters.args.iter().any(has_self_type) => continue,
            Some(name) => format!("`{name}`"),
            None if has_text(common.summary.as_ref()) => {
                format!("the check \"{}\"", common.summary.unwrap_or_default())
            }
            None => "a list of traits".to_owned(),
        };
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    Ok(parts)
}

fn read_parameter(dump: &Dump<'_>, argument: &Argument, name: Option<&str>) -> Result<ParameterDef, String> {
    let name = name.unwrap_or_default().to_owned();
    let reference = match argument {
        Argument::CppType(cpp_type) => {
            return Ok(ParameterDef { name, cpp_type: cpp_type.clone(), ..ParameterDef::default() });
        }
        Argument::Record(reference) => reference,
    };
    let record: json::Parameter = dump.get(&reference.def)?;
    let common = &record.common;
    let cpp_type = record.cpp_type.or(record.storage_type).unwrap_or_default();
    let empty = format!("{}()", record.cpp_storage_type.as_ref().unwrap_or(&cpp_type));
    let default = record.default_value.filter(|default| !default.trim().is_empty());
    let prints_string = record.printer.as_deref() == Some("$_printer.printString($_self);");
    let syntax = match has_text(record.parser.as_ref()) || (has_text(record.printer.as_ref()) && !prints_string) {
        false => ParameterSyntax::OfItsType,
        true if common.is("EnumParameter") => ParameterSyntax::EnumValue,
        true => ParameterSyntax::HandWritten,
    };
    let is_exact =
        common.is("AttrOrTypeDef") || common.is("EnumInfo") || matches!(&*reference.def, "AnyType" | "AnyAttr");
    let is_described = common.is("AttrOrTypeParameter") && !common.is("EnumParameter");
    Ok(ParameterDef {
        name,
        summary: common
            .summary
            .clone()
            .filter(|_| is_described || !is_exact && common.is("Constraint"))
            .unwrap_or_default(),
        default: default.map(|default| if default == empty { "{}".to_owned() } else { default }),
        is_self_type: common.is("AttributeSelfTypeParameter"),
        is_constrained: common.is("Constraint") && !is_exact,
        syntax,
        cpp_type,
    })
}

fn read_enum(dump: &Dump<'_>, record: &json::Enum) -> Result<EnumDef, String> {
    let common = &record.common;
    let cases = record.enumerants.iter().map(|reference| {
        let json::Case { symbol, str, value, common } = dump.get(&reference.def)?;
        let is_group = common.is("BitEnumCaseGroup") || common.is("BitEnumAttrCaseGroup");
        Ok(CaseDef { symbol, keyword: str, value, is_group })
    });
    Ok(EnumDef {
        class_name: record.class_name.clone(),
        namespace: common.namespace().to_owned(),
        cpp_name: common.qualify(&record.class_name),
        docs: docs(common),
        cases: cases.collect::<Result<_, String>>()?,
        bits: common.is("BitEnumBase").then(|| BitOptions {
            separator: record.separator.clone().unwrap_or_default(),
            primary_groups: record.print_bit_enum_primary_groups != 0,
            quoted: record.print_bit_enum_quoted != 0,
        }),
        has_integer_attr: record.gen_specialized_attr != 0,
        place: common.place(),
    })
}
