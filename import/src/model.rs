//! The crate to be written. Kinds and enums go by their positions in the catalog.

use std::collections::BTreeMap;

use attrium::reflect::Class;

use super::builtins::Builtin;
use super::records::{BitOptions, Docs};

#[derive(Default)]
pub(crate) struct Model {
    /// Sorted by name.
    pub modules: Vec<Module>,
    pub kinds: BTreeMap<usize, Kind>,
    pub enums: BTreeMap<usize, Enum>,
}

/// A dialect.
pub(crate) struct Module {
    pub dialect: String,
    pub name: String,
    /// The start of the dialect's Rust name: `XeVm`.
    pub prefix: String,
    pub docs: Docs,
    pub skipped: Vec<Skipped>,
    /// Whether it lacks some of its attributes or types.
    pub is_partial: bool,
}

pub(crate) struct Skipped {
    /// As the report calls it.
    pub label: String,
    /// None for what is not counted as one attribute or type.
    pub class: Option<Class>,
    pub reason: String,
}

/// An attribute or a type.
#[derive(Clone)]
pub(crate) struct Kind {
    pub module: usize,
    pub class: Class,
    pub name: String,
    pub handle: String,
    pub mnemonic: String,
    pub has_alias: bool,
    pub docs: Docs,
    pub fields: Vec<Field>,
    pub format: Vec<Item>,
    /// The enum that is its one field, if that is written as the definition itself.
    pub as_enum: Option<usize>,
    /// What was not carried over.
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct Field {
    pub name: String,
    pub key: String,
    pub docs: String,
    /// Without the `Option` of a field that is [`FieldDefault::Absent`].
    pub ty: FieldType,
    pub default: Option<FieldDefault>,
    pub is_self_type: bool,
    /// What was not carried over, as the rest of a sentence about the field.
    pub notes: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum FieldType {
    Builtin(&'static Builtin),
    Kind(usize),
    Enum(usize),
    List(Box<FieldType>),
    Optional(Box<FieldType>),
}

#[derive(Clone)]
pub(crate) enum FieldDefault {
    /// `None`
    Absent,
    /// `Default::default()`
    Empty,
    Value(Expression),
    /// An expression that needs the context, `ctx`.
    Built(Expression),
}

/// Rust code, in which the paths of names are left to the module that holds it.
pub(crate) type Expression = Vec<Piece>;

#[derive(Clone)]
pub(crate) enum Piece {
    Code(String),
    /// A builtin, a handle or an enum.
    Name(FieldType),
}

/// A part of a format.
#[derive(Clone, PartialEq)]
pub(crate) enum Item {
    Literal(String),
    Value(Member),
    /// `struct(...)` if `keyed`, and otherwise `params`.
    Members {
        members: Vec<Member>,
        keyed: bool,
    },
    /// The members are all in `otherwise` if it is `inverted`, and else all in `then`.
    Group {
        then: Vec<Item>,
        otherwise: Vec<Item>,
        inverted: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Member {
    pub field: usize,
    pub qualified: bool,
}

pub(crate) struct Enum {
    pub module: usize,
    pub name: String,
    pub docs: Docs,
    pub cases: Vec<Case>,
    pub bits: Option<BitOptions>,
}

pub(crate) struct Case {
    pub name: String,
    pub keyword: String,
    /// The keywords of the other cases with this value.
    pub aliases: Vec<String>,
    pub prints_aliases: bool,
    pub value: i128,
}

impl Model {
    pub(crate) fn kinds_in(&self, module: usize) -> impl Iterator<Item = &Kind> {
        self.kinds.values().filter(move |kind| kind.module == module)
    }

    /// The enums of a module that are no attribute.
    pub(crate) fn plain_enums_in(&self, module: usize) -> impl Iterator<Item = &Enum> {
        let attributes: Vec<_> = self.kinds_in(module).filter_map(|kind| kind.as_enum).collect();
        self.enums.iter().filter(move |(id, it)| it.module == module && !attributes.contains(id)).map(|(_, it)| it)
    }

    /// `#dialect.mnemonic`
    pub(crate) fn label(&self, kind: &Kind) -> String {
        label(kind.class, &self.modules[kind.module].dialect, &kind.mnemonic)
    }
}

pub(crate) fn label(class: Class, dialect: &str, mnemonic: &str) -> String {
    format!("{}{dialect}.{mnemonic}", if class == Class::Type { '!' } else { '#' })
}

pub(crate) fn noun(class: Class) -> &'static str {
    if class == Class::Type { "type" } else { "attribute" }
}

/// The end of a handle's name.
pub(crate) fn suffix(class: Class) -> &'static str {
    if class == Class::Type { "Type" } else { "Attr" }
}

impl Kind {
    /// Its own notes, then those of its fields.
    pub(crate) fn all_notes(&self) -> Vec<String> {
        self.notes.iter().cloned().chain(self.fields.iter().flat_map(Field::sentences)).collect()
    }

    /// The positions of the fields that a format writes.
    pub(crate) fn written_fields(&self) -> impl Iterator<Item = usize> {
        (0..self.fields.len()).filter(|&field| !self.fields[field].is_self_type)
    }
}

impl Field {
    pub(crate) fn sentences(&self) -> impl Iterator<Item = String> {
        self.notes.iter().map(|note| format!("`{}` {note}", self.key))
    }
}

impl FieldType {
    /// The type within any lists and options.
    pub(crate) fn innermost(&self) -> &Self {
        match self {
            Self::List(inner) | Self::Optional(inner) => inner.innermost(),
            _ => self,
        }
    }

    pub(crate) fn borrows(&self) -> bool {
        match self {
            Self::Builtin(builtin) => builtin.borrows(),
            Self::Kind(_) | Self::List(_) => true,
            Self::Enum(_) => false,
            Self::Optional(inner) => inner.borrows(),
        }
    }
}
