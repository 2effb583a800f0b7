//! Proving a format while the macro runs, where the spelling of each field's type tells how it is written.

use attrium_grammar::Arena;
use attrium_grammar::kind::{self, CaseInfo, FieldInfo, Grammar, Syntax};
use syn::{LitStr, Type};

use super::{Declared, starts_of};
use crate::model::{Case, Field, FieldDefault};
use crate::types::{Spelling, element, is_named, optional, spelling};

/// Whether the format reads back. If not, or if that depends on a type, the compiler's own proof says more.
///
/// `keywords` are the cases of the fieldless enum that `case` wraps, if it does.
pub fn proves(arena: &Arena, case: &Case<'_>, declared: &Declared<'_>, keywords: Option<&[Case<'_>]>) -> bool {
    let fields = case.fields.iter().map(|field| {
        let syntax = match keywords {
            Some(cases) => enumeration(arena, cases),
            None => of_field(arena, field)?,
        };
        let syntax = field.brackets().map_or(syntax, |(open, close)| Syntax::Enclosed {
            open: arena.alloc_str(&open),
            inner: arena.alloc(syntax),
            close: arena.alloc_str(&close),
        });
        Some(member(field, syntax, field.default.is_some()))
    });
    let directives = declared.directives.iter().map(|directive| {
        let first = &case.fields[directive.bound().next()?];
        let is_optional = directive.bound().all(|field| case.fields[field].default.is_some());
        Some(member(first, by_hand(arena, first.options.starts_with.as_ref()), is_optional))
    });
    let Some(members) = fields.chain(directives).collect::<Option<Vec<_>>>() else { return false };
    let format = kind::Format::Declared { source: "", elements: declared.elements, bracketed: declared.bracketed };
    let cases = [CaseInfo::new("", "", 0, "").with(&members, case.fields.len(), format)];
    kind::prove(&Grammar::new("", kind::Shape::Struct, &cases), 0).is_ok()
}

fn member<'a>(field: &'a Field<'_>, syntax: Syntax<'a>, is_optional: bool) -> FieldInfo<'a> {
    FieldInfo::new([&field.name, &field.key, "", ""], syntax, is_optional.then_some(""))
}

fn enumeration<'a>(arena: &'a Arena, cases: &'a [Case<'_>]) -> Syntax<'a> {
    let cases = arena.alloc_slice_fill_iter(cases.iter().map(|case| {
        let aliases = arena.alloc_slice_fill_iter(case.aliases.iter().map(|alias| &*arena.alloc_str(&alias.value())));
        CaseInfo::new("", &case.keyword, 0, "").with_aliases(aliases, false)
    }));
    Syntax::Grammar(arena.alloc(Grammar::new("", kind::Shape::Enum, cases)))
}

fn by_hand<'a>(arena: &'a Arena, starts_with: Option<&LitStr>) -> Syntax<'a> {
    Syntax::leaf(starts_of(arena, starts_with))
}

fn of_field<'a>(arena: &'a Arena, field: &'a Field<'_>) -> Option<Syntax<'a>> {
    match field.default {
        _ if field.options.flag.is_present() => Some(Syntax::Flag(&field.key)),
        _ if field.options.parse.is_some() => Some(by_hand(arena, field.options.starts_with.as_ref())),
        Some(FieldDefault::Trait(_)) => of_type(arena, field.present_type()).map(Syntax::nonempty),
        _ => of_type(arena, field.present_type()),
    }
}

fn of_type<'a>(arena: &'a Arena, ty: &Type) -> Option<Syntax<'a>> {
    let list = |element| Syntax::List { element: arena.alloc(element), nonempty: false, fixed: false };
    match spelling(ty) {
        Spelling::Vec => element(ty).and_then(scalar).map(list),
        // A slice cannot hold what owns data, which is for the compiler's proof to say.
        Spelling::Slice => element(ty).filter(|ty| spelling(ty) == Spelling::Primitive).and_then(scalar).map(list),
        _ => match optional(ty) {
            Some(inner) => scalar(inner).map(|inner| Syntax::Optional(arena.alloc(inner))),
            None => scalar(ty),
        },
    }
}

fn scalar(ty: &Type) -> Option<Syntax<'static>> {
    let is_any = |names: &[&str]| names.iter().any(|name| is_named(ty, name));
    match spelling(ty) {
        Spelling::Str | Spelling::String | Spelling::Bytes => Some(Syntax::STRING),
        Spelling::Primitive if is_any(&["bool"]) => Some(Syntax::Bool),
        Spelling::Primitive if is_any(&["f32", "f64"]) => Some(Syntax::FLOAT),
        Spelling::Primitive if is_any(&["u8", "u16", "u32", "u64", "u128", "usize"]) => Some(Syntax::UNSIGNED),
        Spelling::Primitive => Some(Syntax::SIGNED),
        _ => None,
    }
}
