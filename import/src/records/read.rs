//! From the records of one dump to the catalog.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use attrium::reflect::Class;

use super::json::{self, Argument, Common, Dump};
use super::record::Records;
use super::{BitOptions, CaseDef, Catalog, DialectDef, Docs, EnumDef, KindDef, ParameterDef, ParameterSyntax};

/// How the comparators of MLIR's own parameter classes start. They compare values, as Attrium does.
const PLAIN_COMPARATORS: &[&str] =
    &["$_lhs == $_rhs", "::llvm::ArrayRef<", "$_lhs.bitwiseIsEqual(", "$_lhs.getBitWidth() =="];

/// MLIR's own classes of parameters, which have no syntax that a hook could stand for.
const GENERAL_PARAMETERS: &[&str] = &[
    "AttrOrTypeParameter",
    "AttrParameter",
    "TypeParameter",
    "OptionalParameter",
    "DefaultValuedParameter",
    "ArrayRefParameter",
];

impl Catalog {
    /// Adds the definitions in the text of a file, or says why that is no dump.
    pub(crate) fn add(&mut self, text: &str, path: &Path, chosen: &BTreeSet<&str>) -> Result<(), String> {
        let dump = &Dump::parse(text)?;
        for record in dump.instances("Dialect") {
            let dialect: json::Dialect = dump.get(record)?;
            self.dialects.entry(dialect.name.clone()).or_insert_with(|| read_dialect(record, &dialect));
        }
        for (constraints, class) in [("DialectAttr", Class::Attribute), ("DialectType", Class::Type)] {
            for record in dump.instances(constraints) {
                let json::Constraint { dialect, common } = dump.get(record)?;
                if !common.is("AttrOrTypeDef") {
                    self.dialect_of(dump, &dialect)?.1.constrained.push(class);
                }
            }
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
        self.add_ops(dump, chosen)
    }

    fn add_ops(&mut self, dump: &Dump<'_>, chosen: &BTreeSet<&str>) -> Result<(), String> {
        let mut records = Records::new(dump);
        for name in dump.instances("OpInterface") {
            let interface: json::Trait = dump.get(name)?;
            records.verified.extend(interface.cpp_interface_name.filter(|_| has_text(interface.verify.as_ref())));
        }
        for name in dump.instances("Op") {
            let record = records.get(name)?;
            let dialect = records.field(&record, "opDialect")?;
            if let Some(def) =
                self.dialects.get_mut(dialect.text("name")).filter(|_| chosen.contains(dialect.text("name")))
                && !def.ops.contains_key(record.text("opName"))
            {
                def.ops.insert(record.text("opName").to_owned(), records.op(&record)?);
            }
        }
        Ok(())
    }

    fn dialect_of(
        &mut self,
        dump: &Dump<'_>,
        reference: &json::Reference,
    ) -> Result<(json::Dialect, &mut DialectDef), String> {
        let dialect: json::Dialect = dump.get(&reference.def)?;
        let def = self.dialects.get_mut(&dialect.name).ok_or_else(|| format!("`{}` is no dialect", reference.def))?;
        Ok((dialect, def))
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
        let (dialect, _) = self.dialect_of(dump, &record.dialect)?;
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
        let traits = record.traits.iter().map(|it| dump.get(&it.def)).collect::<Result<Vec<json::Trait>, _>>()?;
        let scope = if record.common.is("EnumAttr") { &record.common } else { &dialect.common };
        Ok(KindDef {
            class,
            cpp_name: scope.qualify(&record.cpp_class_name),
            docs: docs(&record.common),
            parameters: parameters.collect::<Result<_, _>>()?,
            has_cpp_syntax: record.has_custom_assembly_format != 0,
            has_alias: record.gen_mnemonic_alias != 0,
            has_plain_get: record.skip_default_builders == 0,
            has_verifier: record.gen_verify_decl != 0 || traits.iter().any(|it| it.common.is("PredTrait")),
            is_typed: traits.iter().any(|it| it.cpp_interface_name.as_deref() == Some("TypedAttr")),
            classes: record.common.superclasses.iter().rev().cloned().collect(),
            rival: None,
            place: record.common.place(),
            dialect: dialect.name,
            class_name: record.cpp_class_name,
            mnemonic: record.mnemonic,
            format: record.assembly_format,
        })
    }
}

fn read_dialect(record: &str, dialect: &json::Dialect) -> DialectDef {
    let generated = [
        (dialect.use_default_attribute_printer_parser, Class::Attribute),
        (dialect.use_default_type_printer_parser, Class::Type),
    ];
    DialectDef {
        record: record.to_owned(),
        namespace: dialect.common.namespace().to_owned(),
        docs: docs(&dialect.common),
        ops: BTreeMap::new(),
        dependencies: dialect.dependent_dialects.iter().filter_map(|it| dialect_name(it)).collect(),
        generated: generated.into_iter().filter(|(flag, _)| *flag != 0).map(|(_, class)| class).collect(),
        constrained: Vec::new(),
    }
}

fn docs(record: &Common) -> Docs {
    // An enum's texts default to lists of its cases, which the Rust enum shows.
    let description = record.description.clone().filter(|description| !description.starts_with("Enum cases:"));
    let summary =
        record.summary.clone().filter(|summary| !(summary.starts_with("allowed ") && summary.contains(" cases: ")));
    Docs { summary: summary.unwrap_or_default(), description: description.unwrap_or_default() }
}

fn has_text(text: Option<&String>) -> bool {
    text.is_some_and(|text| !text.trim().is_empty())
}

/// The name of the dialect that is a C++ class, which is that of its namespace as a rule.
fn dialect_name(class: &str) -> Option<String> {
    let mut segments = class.rsplit("::").filter(|it| !["", "mlir"].contains(it));
    let class = segments.next()?;
    segments.next().or_else(|| class.strip_suffix("Dialect")).map(str::to_lowercase)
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
    let is_plain = |code: &str| PLAIN_COMPARATORS.iter().any(|start| code.trim().starts_with(start));
    let classes = [&reference.def].into_iter().chain(common.superclasses.iter().rev());
    let classes = classes.filter(|it| {
        syntax == ParameterSyntax::HandWritten
            && !it.starts_with("anonymous_")
            && !GENERAL_PARAMETERS.contains(&it.as_str())
    });
    Ok(ParameterDef {
        name,
        classes: classes.cloned().collect(),
        has_comparator: record.comparator.is_some_and(|code| !code.trim().is_empty() && !is_plain(&code)),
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
