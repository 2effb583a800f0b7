//! Runs the derive's own lowering and proof on a format, so that none is written that would not compile.

use std::collections::HashMap;

use attrium::reflect::Class;
use attrium_grammar::kind::{
    self, CaseInfo, FieldInfo, FlagStyle, Flaw, Format, Grammar, KindSyntax, Lowered, Misreading, Shape, Start, Syntax,
};
use attrium_grammar::{Arena, Spacing};

use super::spell;
use crate::model::{Field, FieldDefault, FieldType, Kind, Model};

/// Kinds that hold each other are unrolled this far, which is deeper than the proof looks.
const UNROLLED: u32 = 15;

#[derive(PartialEq)]
pub(super) struct Fault {
    /// The field that is blamed, if one is.
    pub field: Option<usize>,
    misreading: Option<Misreading>,
}

impl Fault {
    /// The end of a sentence, which names the field if there is one.
    pub(super) fn place(&self, kind: &Kind) -> String {
        self.field.map(|field| format!(" at `{}`", kind.fields[field].key)).unwrap_or_default()
    }
}

/// Why the derive would refuse a kind's format, if it would.
pub(super) fn fault(model: &Model, id: usize) -> Option<Fault> {
    let arena = Arena::new();
    if lower(&arena, &model.kinds[&id]).is_none() {
        return Some(Fault { field: None, misreading: None });
    }
    let mut describer = Describer { model, arena: &arena, kinds: HashMap::new(), enums: HashMap::new() };
    let flaw = kind::prove(describer.grammar(id, UNROLLED), 0).err()?;
    let misreading = if let Flaw::Misread(_, misreading) = flaw { Some(misreading) } else { None };
    Some(Fault { field: flaw.field(), misreading })
}

fn lower<'a>(arena: &'a Arena, kind: &Kind) -> Option<Lowered<'a>> {
    let fields = kind.fields.iter().map(|field| kind::Field {
        name: &field.name,
        key: Some(&field.key),
        is_optional: field.default.is_some() && !field.is_self_type,
        // The model states each default, so a group is to add none.
        is_list: false,
        is_self_type: field.is_self_type,
    });
    kind::lower(arena, &spell(kind), &mut fields.collect::<Vec<_>>(), Spacing::AFTER_WORD).ok()
}

fn prefixed_or_bracketed<'a>(is_type: bool) -> Syntax<'a> {
    Syntax::leaf(match is_type {
        true => &[Start::Literal("!"), Start::Literal("<")],
        false => &[Start::Literal("#"), Start::Literal("<")],
    })
}

struct Describer<'a> {
    model: &'a Model,
    arena: &'a Arena,
    kinds: HashMap<(usize, u32), &'a KindSyntax<'a>>,
    enums: HashMap<usize, &'a Grammar<'a>>,
}

impl<'a> Describer<'a> {
    fn grammar(&mut self, id: usize, depth: u32) -> &'a Grammar<'a> {
        let (kind, arena) = (&self.model.kinds[&id], self.arena);
        let lowered = lower(arena, kind).filter(|_| kind.unproved.is_none());
        let members = kind.fields.iter().enumerate().map(|(position, field)| {
            let is_qualified = lowered.as_ref().is_some_and(|lowered| lowered.qualified.contains(&position));
            let syntax = match self.field_syntax(field, depth) {
                Syntax::Flags(grammar, _) if kind.as_enum.is_some() => Syntax::Flags(grammar, FlagStyle::Attribute),
                syntax if is_qualified => Syntax::Qualified(arena.alloc(syntax)),
                syntax => syntax,
            };
            FieldInfo::new([&field.name, &field.key, "", ""], syntax, field.default.as_ref().map(|_| ""))
        });
        let members = arena.alloc_slice_fill_iter(members);
        // A held kind that is refused opens with nothing, so that only it is blamed.
        let format = lowered.map_or(
            Format::Custom(if kind.unproved.is_some() { &[Start::Any] } else { &[] }),
            |Lowered { elements, bracketed, .. }| Format::Declared { source: "", elements, bracketed },
        );
        let cases = arena.alloc([CaseInfo::new("", "", 0, "").with(members, kind.fields.len(), format)]);
        arena.alloc(Grammar::new("", Shape::Struct, cases))
    }

    fn field_syntax(&mut self, field: &Field, depth: u32) -> Syntax<'a> {
        let is_type = field.holds_any_type();
        let syntax = match field.opaque.as_ref().map(|held| held.is_bracketed) {
            Some(true) => return prefixed_or_bracketed(is_type),
            Some(false) => return Syntax::leaf(&[Start::Any]),
            None => self.syntax(&field.ty, depth),
        };
        if matches!(field.default, Some(FieldDefault::Empty)) { syntax.nonempty() } else { syntax }
    }

    fn syntax(&mut self, ty: &FieldType, depth: u32) -> Syntax<'a> {
        match ty {
            FieldType::Builtin(builtin) => builtin.syntax,
            FieldType::Rust(it) => match it.class {
                Some(class) => prefixed_or_bracketed(class == Class::Type),
                None => Syntax::leaf(if it.cases.is_empty() { &[Start::Any] } else { &[Start::Keyword] }),
            },
            FieldType::Kind(_) if depth == 0 => Syntax::leaf(&[Start::Any]),
            FieldType::Kind(id) => Syntax::Kind(self.kind(*id, depth - 1), &()),
            FieldType::Enum(id) => match (self.enum_grammar(*id), &self.model.enums[id].bits) {
                (grammar, Some(bits)) => {
                    Syntax::Flags(grammar, if bits.quoted { FlagStyle::Quoted } else { FlagStyle::Bare })
                }
                (grammar, None) => Syntax::Grammar(grammar),
            },
            FieldType::Optional(inner) => Syntax::Optional(self.arena.alloc(self.syntax(inner, depth))),
            FieldType::List(element) => {
                let element = match self.syntax(element, depth) {
                    list @ Syntax::List { .. } => Syntax::Bracketed(self.arena.alloc(list)),
                    element => element,
                };
                Syntax::List { element: self.arena.alloc(element), nonempty: false, fixed: false }
            }
        }
    }

    fn kind(&mut self, id: usize, depth: u32) -> &'a KindSyntax<'a> {
        if let Some(syntax) = self.kinds.get(&(id, depth)) {
            return syntax;
        }
        let kind = &self.model.kinds[&id];
        let syntax = self.arena.alloc(KindSyntax {
            sigil: if kind.class == Class::Type { "!" } else { "#" },
            body: self.grammar(id, depth),
            is_bare: false,
            has_self_type: kind.fields.iter().any(|field| field.is_self_type),
        });
        self.kinds.insert((id, depth), syntax);
        syntax
    }

    fn enum_grammar(&mut self, id: usize) -> &'a Grammar<'a> {
        let (it, arena) = (&self.model.enums[&id], self.arena);
        self.enums.entry(id).or_insert_with(|| {
            let cases = it.cases.iter().map(|case| {
                let aliases = arena.alloc_slice_fill_iter(case.aliases.iter().map(String::as_str));
                CaseInfo::new("", &case.keyword, case.value, "").with_aliases(aliases, case.prints_aliases)
            });
            let shape = it.bits.as_ref().map_or(Shape::Enum, |bits| Shape::Flags {
                separator: &bits.separator,
                primary_groups: bits.primary_groups,
            });
            arena.alloc(Grammar::new("", shape, arena.alloc_slice_fill_iter(cases)))
        })
    }
}
