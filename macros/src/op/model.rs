//! An operation as the derive understands it.

use attrium_grammar::op::{Arity, Part, Program, Role};
use syn::{DeriveInput, Ident, Type};

use super::keys::{FieldOptions, Options};
use super::native::Native;

pub struct Operation<'a> {
    pub input: &'a DeriveInput,
    pub options: Options,
    /// `ScaleOp`
    pub view: Ident,
    pub fields: Vec<Field<'a>>,
}

pub struct Field<'a> {
    pub syntax: &'a syn::Field,
    pub ident: &'a Ident,
    /// The identifier without `r#`.
    pub name: String,
    pub part: Part,
    /// As the Rust type says. That of a property is single or optional, and a native one always has a value.
    pub arity: Arity,
    /// The type within the `Option` and the `Vec`s that give the arity.
    pub ty: &'a Type,
    pub native: Option<Native>,
    pub options: FieldOptions,
}

/// An operation that has passed every check.
pub struct Checked<'a> {
    pub op: Operation<'a>,
    pub program: Option<Program>,
    /// The results whose types `build` takes.
    pub stated_results: Vec<Part>,
}

impl<'a> Operation<'a> {
    pub fn of_role(&self, role: Role) -> impl Iterator<Item = &Field<'a>> + Clone {
        self.fields.iter().filter(move |field| field.part.role == role)
    }

    pub fn find(&self, ident: &Ident) -> Option<&Field<'a>> {
        self.fields.iter().find(|field| field.ident == ident)
    }

    /// The field that a checked key names.
    pub fn part(&self, ident: &Ident) -> Part {
        self.find(ident).expect("the keys name fields").part
    }

    pub fn field(&self, part: Part) -> &Field<'a> {
        self.fields.iter().find(|field| field.part == part).expect("a part names a field")
    }

    pub fn find_trait(&self, name: &str) -> Option<&Ident> {
        self.options.traits.iter().flat_map(|list| &list.0).find(|listed| *listed == name)
    }

    /// Whether the operands or the results need their segment sizes.
    pub fn has_segments(&self, role: Role) -> bool {
        let (forced, same_size) = match role {
            Role::Operand => (&self.options.operand_segments, "SameVariadicOperandSize"),
            _ => (&self.options.result_segments, "SameVariadicResultSize"),
        };
        let variable = self.of_role(role).filter(|field| field.arity != Arity::Single).count();
        forced.is_some() || (variable > 1 && self.find_trait(same_size).is_none())
    }

    /// Whether a property holds the lengths of a nested operand field.
    pub fn is_implied(&self, field: &Field<'_>) -> bool {
        self.fields.iter().any(|nested| nested.options.segments.as_ref() == Some(field.ident))
    }
}

impl Field<'_> {
    /// The property's name in the text.
    pub fn key(&self) -> String {
        self.options.rename.as_ref().map_or_else(|| self.name.clone(), syn::LitStr::value)
    }

    pub fn is_flag(&self) -> bool {
        self.options.flag.is_some() && matches!(self.native, None | Some(Native::Flag))
    }

    /// Whether it is a native `Option` with no `default`, and so is `None` unless it is given.
    pub fn is_none_by_default(&self) -> bool {
        matches!(self.native, Some(Native::Optional(..))) && self.options.default.is_none()
    }

    /// Whether the field has a value even if none is given.
    pub fn has_default(&self) -> bool {
        self.is_flag() || self.is_none_by_default() || self.options.default.is_some()
    }
}
