//! The JSON of `llvm-tblgen --dump-json`. A record is parsed only if it is asked for.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

pub(super) struct Dump<'t> {
    records: HashMap<String, &'t RawValue>,
    instances: HashMap<String, Vec<String>>,
}

impl<'t> Dump<'t> {
    pub(super) fn parse(text: &'t str) -> Result<Self, String> {
        let records = serde_json::from_str(text).map_err(|error| error.to_string())?;
        let mut dump = Self { records, instances: HashMap::new() };
        dump.instances = dump.get("!instanceof")?;
        Ok(dump)
    }

    /// The names of the records that derive from a class.
    pub(super) fn instances(&self, class: &str) -> &[String] {
        self.instances.get(class).map_or(&[], Vec::as_slice)
    }

    pub(super) fn get<T: DeserializeOwned>(&self, name: &str) -> Result<T, String> {
        let record = self.records.get(name).ok_or_else(|| format!("it has no `{name}`"))?;
        serde_json::from_str(record.get()).map_err(|error| format!("in `{name}`, {error}"))
    }
}

#[derive(Deserialize)]
pub(super) struct Reference {
    pub def: String,
}

/// What records of most classes have. A TableGen value that is unset is `null`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Common {
    #[serde(rename = "!superclasses")]
    pub superclasses: Vec<String>,
    #[serde(rename = "!locs", default)]
    locations: Vec<String>,
    pub summary: Option<String>,
    pub description: Option<String>,
    pub cpp_namespace: Option<String>,
}

impl Common {
    pub(super) fn is(&self, class: &str) -> bool {
        self.superclasses.iter().any(|superclass| superclass == class)
    }

    /// The file and line of the definition.
    pub(super) fn place(&self) -> (String, u32) {
        let place = self.locations.last().and_then(|location| location.rsplit_once(':'));
        place.map(|(file, line)| (file.to_owned(), line.parse().unwrap_or(0))).unwrap_or_default()
    }

    pub(super) fn namespace(&self) -> &str {
        self.cpp_namespace.as_deref().unwrap_or_default().trim_start_matches("::")
    }

    /// The full name of something in the record's namespace, with no leading `::`.
    pub(super) fn qualify(&self, name: &str) -> String {
        format!("{}::{name}", self.namespace()).trim_start_matches("::").to_owned()
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Dialect {
    pub name: String,
    #[serde(default)]
    pub dependent_dialects: Vec<String>,
    #[serde(default)]
    pub use_default_attribute_printer_parser: u8,
    #[serde(default)]
    pub use_default_type_printer_parser: u8,
    #[serde(flatten)]
    pub common: Common,
}

/// A `DialectAttr` or a `DialectType`: a definition, or a predicate on a class that may be in C++.
#[derive(Deserialize)]
pub(super) struct Constraint {
    pub dialect: Reference,
    #[serde(flatten)]
    pub common: Common,
}

/// An `AttrDef` or a `TypeDef`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Definition {
    pub dialect: Reference,
    pub cpp_class_name: String,
    pub cpp_base_class_name: String,
    pub mnemonic: Option<String>,
    pub parameters: Dag,
    pub assembly_format: Option<String>,
    pub traits: Vec<Reference>,
    pub has_custom_assembly_format: u8,
    pub gen_verify_decl: u8,
    pub skip_default_builders: u8,
    #[serde(default)]
    pub gen_mnemonic_alias: u8,
    #[serde(flatten)]
    pub common: Common,
}

#[derive(Deserialize)]
pub(super) struct Dag {
    pub args: Vec<(Argument, Option<String>)>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Argument {
    CppType(String),
    Record(Reference),
}

/// An `AttrOrTypeParameter`, or a constraint in its place.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Parameter {
    pub cpp_type: Option<String>,
    pub cpp_storage_type: Option<String>,
    pub storage_type: Option<String>,
    pub default_value: Option<String>,
    pub parser: Option<String>,
    pub printer: Option<String>,
    pub comparator: Option<String>,
    #[serde(flatten)]
    pub common: Common,
}

/// A trait, which may be an interface.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Trait {
    pub cpp_interface_name: Option<String>,
    pub verify: Option<String>,
    #[serde(flatten)]
    pub common: Common,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Enum {
    pub class_name: String,
    pub enumerants: Vec<Reference>,
    pub separator: Option<String>,
    #[serde(default)]
    pub print_bit_enum_primary_groups: u8,
    #[serde(default)]
    pub print_bit_enum_quoted: u8,
    #[serde(default)]
    pub gen_specialized_attr: u8,
    #[serde(flatten)]
    pub common: Common,
}

#[derive(Deserialize)]
pub(super) struct Case {
    pub symbol: String,
    pub str: String,
    pub value: i64,
    #[serde(flatten)]
    pub common: Common,
}
