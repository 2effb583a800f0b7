//! The model's types and expressions as Rust. Every path is full, and a file shortens those that it can.

use std::rc::Rc;

use super::{Enum, Expression, FieldDefault, FieldType, Kind, Model, Piece};
use crate::builtins::{Home, Sort};
use crate::sources::RustType;

impl Model {
    pub(crate) fn spell(&self, ty: &FieldType, lifetime: &str) -> String {
        let path = self.path(ty);
        match ty {
            FieldType::List(element) if element.may_own() => format!("Vec<{}>", self.spell(element, lifetime)),
            FieldType::List(element) => format!("&{lifetime} [{}]", self.spell(element, lifetime)),
            FieldType::Optional(inner) => format!("Option<{}>", self.spell(inner, lifetime)),
            FieldType::Builtin(builtin) if builtin.sort == Sort::String => format!("&{lifetime} {path}"),
            FieldType::Rust(_) if path.contains("'c") => path.replace("'c", lifetime),
            FieldType::Rust(it) if it.is_flags => format!("attrium::Flags<{path}>"),
            FieldType::Enum(id) if self.enums[id].bits.is_some() => format!("attrium::Flags<{path}>"),
            _ if ty.borrows() => format!("{path}<{lifetime}>"),
            _ => path,
        }
    }

    /// The fields' names and types.
    pub(crate) fn spell_fields(&self, kind: &Kind) -> Vec<(String, String)> {
        let spelled = kind.fields.iter().map(|field| match (self.spell(&field.ty, "'c"), &field.default) {
            (ty, Some(FieldDefault::Absent)) => (field.name.clone(), format!("Option<{ty}>")),
            (ty, _) => (field.name.clone(), ty),
        });
        spelled.collect()
    }

    pub(crate) fn code(&self, expression: &Expression) -> String {
        let pieces = expression.iter().map(|piece| match piece {
            Piece::Code(code) => code.clone(),
            Piece::Name(ty) => self.path(ty),
        });
        pieces.collect()
    }

    /// That of the innermost type.
    fn path(&self, ty: &FieldType) -> String {
        match ty {
            FieldType::List(inner) | FieldType::Optional(inner) => self.path(inner),
            FieldType::Builtin(builtin) => match builtin.home {
                Home::Language => builtin.rust.to_owned(),
                Home::Num => format!("attrium::num::{}", builtin.rust),
                _ if ["Attr", "Ty", "BStr"].contains(&builtin.rust) => format!("attrium::{}", builtin.rust),
                _ => format!("attrium::builtin::{}", builtin.rust),
            },
            FieldType::Rust(it) => it.path.clone(),
            FieldType::Enum(id) => self.path_in(self.enums[id].module, &self.enums[id].name),
            FieldType::Kind(id) => self.path_in(self.kinds[id].module, &self.kinds[id].handle),
        }
    }

    fn path_in(&self, module: usize, name: &str) -> String {
        format!("crate::{}::{name}", self.modules[module].name)
    }

    /// What is known of a type, whether it is generated or written by hand.
    pub(crate) fn describe(&self, ty: &FieldType) -> Rc<RustType> {
        Rc::new(match ty {
            FieldType::Rust(it) => return it.clone(),
            FieldType::Builtin(builtin) => {
                let class = if let Sort::Handle(class) = builtin.sort { Some(class) } else { None };
                RustType { path: self.path(ty), borrows: builtin.borrows(), class, ..RustType::default() }
            }
            FieldType::Enum(id) => self.enums.get(id).map(|it| self.describe_enum(it)).unwrap_or_default(),
            FieldType::Kind(id) => {
                let kind = &self.kinds[id];
                let (fields, value) =
                    (self.spell_fields(kind), kind.as_enum.map(|id| self.describe(&FieldType::Enum(id))));
                let (path, class, accessors) = (self.path(ty), Some(kind.class), [&*fields, &kind.methods].concat());
                RustType { path, borrows: true, class, value, fields, accessors, ..RustType::default() }
            }
            FieldType::List(_) | FieldType::Optional(_) => RustType::default(),
        })
    }

    fn describe_enum(&self, it: &Enum) -> RustType {
        let (path, cases) =
            (self.path_in(it.module, &it.name), it.cases.iter().map(|case| case.name.clone()).collect());
        RustType { path, cases, is_flags: it.bits.is_some(), ..RustType::default() }
    }
}
