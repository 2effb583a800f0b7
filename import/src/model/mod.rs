//! The crate to be written. Kinds and enums go by their positions in the catalog.

mod ops;
mod spell;

use std::collections::BTreeMap;
use std::rc::Rc;

use attrium::reflect::Class;
use attrium_grammar::syntax::Node;

pub(crate) use self::ops::{Op, OpField, Ops};
use crate::builtins::Builtin;
use crate::convert::Shortfall;
use crate::gaps::{Gap, Status};
use crate::records::{BitOptions, Docs};
use crate::rust;
use crate::sources::RustType;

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
    pub struct_name: String,
    pub docs: Docs,
    /// The table's words for it.
    pub summary: Option<String>,
    pub link: Option<String>,
    pub ops: Ops,
    /// The keys of `dialect!` that are lists, and the others.
    pub lists: Vec<(&'static str, Vec<String>)>,
    pub keys: Vec<String>,
    pub statuses: Vec<Status>,
}

/// An attribute or a type.
#[derive(Clone)]
pub(crate) struct Kind {
    pub module: usize,
    pub class: Class,
    pub name: String,
    pub handle: String,
    pub mnemonic: String,
    pub docs: Docs,
    pub fields: Vec<Field>,
    /// Those that hooks and the table add.
    pub keys: Vec<String>,
    pub format: Vec<Node>,
    /// The value of the key `format`, if some of the text is written by hand. Only the derive can then judge it.
    pub unproved: Option<String>,
    /// The paths of the directives' functions, which must be in scope.
    pub directives: Vec<String>,
    /// The names and types of the hand-written methods of its handle.
    pub methods: Vec<(String, String)>,
    /// The enum that is its one field, if that is written as the definition itself.
    pub as_enum: Option<usize>,
    pub gaps: Vec<Gap>,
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
    /// Those that hooks and the table add.
    pub keys: Vec<String>,
    pub shortfalls: Vec<Shortfall>,
    /// The kind that it holds, if that is still opaque and the format writes it without its prefix.
    pub opaque: Option<OpaqueKind>,
}

#[derive(Clone)]
pub(crate) struct OpaqueKind {
    pub dialect: String,
    pub mnemonic: String,
    pub is_bracketed: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum FieldType {
    Builtin(&'static Builtin),
    Kind(usize),
    Enum(usize),
    /// What is written by hand, or is in another crate.
    Rust(Rc<RustType>),
    List(Box<FieldType>),
    Optional(Box<FieldType>),
}

#[derive(Clone)]
pub(crate) enum FieldDefault {
    /// `None`
    Absent,
    /// `Default::default()`
    Empty,
    /// What the table says.
    Given,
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

pub(crate) struct Enum {
    pub module: usize,
    pub name: String,
    pub docs: Docs,
    pub cases: Vec<Case>,
    pub bits: Option<BitOptions>,
}

#[derive(Clone)]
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
    format!("{}{dialect}.{mnemonic}", sigil(class))
}

pub(crate) fn sigil(class: Class) -> char {
    if class == Class::Type { '!' } else { '#' }
}

pub(crate) fn noun(class: Class) -> &'static str {
    if class == Class::Type { "type" } else { "attribute" }
}

/// The end of a handle's name.
pub(crate) fn suffix(class: Class) -> &'static str {
    if class == Class::Type { "Type" } else { "Attr" }
}

impl Kind {
    pub(crate) fn has(&self, name: &str) -> bool {
        self.keys.iter().any(|key| rust::key_name(key) == name)
    }

    pub(crate) fn borrows(&self) -> bool {
        self.fields.iter().any(|field| field.ty.borrows())
    }

    /// The positions of the fields that a format writes.
    pub(crate) fn written_fields(&self) -> impl Iterator<Item = usize> {
        (0..self.fields.len()).filter(|&field| !self.fields[field].is_self_type)
    }
}

impl Field {
    pub(crate) fn has(&self, name: &str) -> bool {
        self.keys.iter().any(|key| rust::key_name(key) == name)
    }

    /// Whether it holds types of any kind, alone or in a list.
    pub(crate) fn holds_any_type(&self) -> bool {
        *self.ty.innermost() == FieldType::Builtin(Builtin::any(Class::Type))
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

    /// Whether it may own data, which a slice cannot hold.
    pub(crate) fn may_own(&self) -> bool {
        matches!(self.innermost(), Self::Rust(it) if it.class.is_none() && it.cases.is_empty())
    }

    pub(crate) fn borrows(&self) -> bool {
        match self {
            Self::Rust(it) => it.borrows,
            Self::List(element) if element.may_own() => element.borrows(),
            Self::Builtin(builtin) => builtin.borrows(),
            Self::Kind(_) | Self::List(_) => true,
            Self::Enum(_) => false,
            Self::Optional(inner) => inner.borrows(),
        }
    }
}
