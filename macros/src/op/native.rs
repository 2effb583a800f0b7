//! The shape of a `native` property, which its spelling and its keys tell.

use syn::Type;

use super::keys::FieldOptions;
use crate::types::{self, Spelling};

pub enum Native {
    /// A signless integer of this width.
    Integer(u32),
    /// An enum or a set of its cases, in an integer of this width.
    Enum(u32),
    Flag,
    Bool,
    String,
    /// A slice of integers of this width.
    Integers(u32),
    List(Box<Self>),
    /// With whether a value is written within `some<...>`.
    Optional(Box<Self>, bool),
}

impl Native {
    /// Unless MLIR has no such property. The keys `flag` and `stored` are about the innermost type.
    pub fn of(ty: &Type, options: &FieldOptions) -> Option<Self> {
        if let Some(inner) = types::optional(ty) {
            let value = Self::of(inner, options)?;
            // These have a text of their own for being absent.
            let is_tagged = options.tagged.is_some() || matches!(value, Self::Flag | Self::Optional(..));
            return Some(Self::Optional(value.into(), is_tagged));
        }
        match (types::spelling(ty), &options.stored) {
            (Spelling::Vec, _) => Some(Self::List(Self::of(types::element(ty)?, options)?.into())),
            _ if options.flag.is_some() => types::is_named(ty, "bool").then_some(Self::Flag),
            (Spelling::Flags | Spelling::Other, Some(stored)) => width(|name| stored == name).map(Self::Enum),
            (_, Some(_)) => None,
            (Spelling::Slice, _) => integer_width(types::element(ty)?).map(Self::Integers),
            (Spelling::Str | Spelling::String, _) => Some(Self::String),
            (Spelling::Bytes, _) if !types::is_named(ty, "BString") => Some(Self::String),
            _ if types::is_named(ty, "bool") => Some(Self::Bool),
            _ => integer_width(ty).map(Self::Integer),
        }
    }
}

fn integer_width(ty: &Type) -> Option<u32> {
    width(|name| types::is_named(ty, name))
}

/// The bits of the signless integer whose name passes a test.
pub fn width(is_named: impl Fn(&str) -> bool) -> Option<u32> {
    [("i8", 8), ("i16", 16), ("i32", 32), ("i64", 64)]
        .into_iter()
        .find(|(name, _)| is_named(name))
        .map(|(_, bits)| bits)
}
