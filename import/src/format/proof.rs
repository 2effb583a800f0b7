//! Runs the derive's own proof on a format, so that none is written that would not compile.
//!
//! The proof takes descriptions that live in statics. Here they are leaked, as a command ends soon.

use std::collections::HashMap;

use attrium::__private::{Element, FlagStyle, Format, Grammar, KindDescription, Shape, Start, Syntax, check};
use attrium::reflect::{CaseInfo, FieldInfo, KindInfo};
use attrium::{Attribute, Dialect};

use super::fields;
use crate::model::{Field, FieldDefault, FieldType, Item, Kind, Model};

/// Kinds that hold each other are unrolled this far, which is deeper than the proof looks.
const UNROLLED: u32 = 15;
/// How deep the derive lets groups nest.
const DEEPEST_GROUP: usize = 16;

attrium::dialect! { Imported = "imported" { attributes: [Described] } }

/// Lends its functions, which the proof never calls, to every description.
#[derive(Attribute)]
#[attr(mnemonic = "described")]
struct Described;

#[derive(PartialEq)]
pub(super) struct Fault {
    message: String,
    /// The field that is blamed, if one is.
    pub field: Option<usize>,
}

impl Fault {
    /// The end of a sentence, which names the field if there is one.
    pub(super) fn place(&self, kind: &Kind) -> String {
        self.field.map(|field| format!(" at `{}`", kind.fields[field].key)).unwrap_or_default()
    }
}

/// Why the derive would refuse a kind's format, if it would.
pub(super) fn fault(model: &Model, id: usize) -> Option<Fault> {
    let kind = &model.kinds[&id];
    let mut open = String::new();
    if !is_well_formed(&kind.format, kind, &mut open, 0) || !open.is_empty() {
        return Some(Fault { message: "its brackets or groups are malformed".to_owned(), field: None });
    }
    let grammar = Describer { model, kinds: HashMap::new(), enums: HashMap::new() }.grammar(id, UNROLLED);
    let message = check(grammar, 0, true)?.as_str().to_owned();
    let blamed = message.split('`').nth(1);
    Some(Fault { field: kind.fields.iter().position(|field| Some(&*field.name) == blamed), message })
}

/// The rules that the derive checks before the proof. `open` holds the closers that are due.
fn is_well_formed(items: &[Item], kind: &Kind, open: &mut String, depth: usize) -> bool {
    let is_optional = |field: &usize| kind.fields[*field].default.is_some();
    let is_comma_after_keys = |pair: &[Item]| {
        matches!(pair, [Item::Members { keyed: true, .. }, Item::Literal(text)] if text == ",")
            && fields(pair).iter().any(is_optional)
    };
    let solid: Vec<_> = items.iter().filter(|item| **item != super::literal("")).cloned().collect();
    depth <= DEEPEST_GROUP
        && !solid.windows(2).any(is_comma_after_keys)
        && items.iter().all(|item| match item {
            Item::Literal(text) => match (["<", "(", "[", "{"].iter().position(|opener| opener == text), text.as_str())
            {
                (Some(bracket), _) => {
                    open.push(['>', ')', ']', '}'][bracket]);
                    true
                }
                (None, ">" | ")" | "]" | "}") => open.pop() == text.chars().next(),
                _ => true,
            },
            Item::Group { then, otherwise, .. } => {
                let mut after_then = open.clone();
                fields(std::slice::from_ref(item)).iter().all(is_optional)
                    && is_well_formed(then, kind, &mut after_then, depth + 1)
                    && is_well_formed(otherwise, kind, open, depth + 1)
                    && after_then == *open
            }
            Item::Value(_) | Item::Members { .. } => true,
        })
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

fn leak_text(text: &str) -> &'static str {
    text.to_owned().leak()
}

struct Describer<'m> {
    model: &'m Model,
    kinds: HashMap<(usize, u32), &'static KindInfo>,
    enums: HashMap<usize, &'static Grammar>,
}

impl Describer<'_> {
    fn grammar(&mut self, id: usize, depth: u32) -> &'static Grammar {
        let kind = &self.model.kinds[&id];
        let members = kind.fields.iter().enumerate().map(|(position, field)| {
            let syntax = match self.field_syntax(field, depth) {
                Syntax::Flags(grammar, _) if kind.as_enum.is_some() => Syntax::Flags(grammar, FlagStyle::Attribute),
                syntax if is_qualified(&kind.format, position) => Syntax::Qualified(leak(syntax)),
                syntax => syntax,
            };
            FieldInfo::new(
                [leak_text(&field.name), leak_text(&field.key), "", ""],
                syntax,
                field.default.as_ref().map(|_| ""),
            )
        });
        let members = members.collect::<Vec<_>>().leak();
        let format = Format::Declared { source: "", elements: elements(&kind.format, kind, false), bracketed: false };
        let case = CaseInfo::new("", "", 0, "").with(members, kind.fields.len(), format);
        leak(Grammar::new("", Shape::Struct, std::slice::from_ref(leak(case))))
    }

    fn field_syntax(&mut self, field: &Field, depth: u32) -> Syntax {
        let syntax = self.syntax(&field.ty, depth);
        if matches!(field.default, Some(FieldDefault::Empty)) { syntax.nonempty() } else { syntax }
    }

    fn syntax(&mut self, ty: &FieldType, depth: u32) -> Syntax {
        match ty {
            FieldType::Builtin(builtin) => builtin.syntax,
            FieldType::Kind(_) if depth == 0 => Syntax::leaf(&[Start::Any]),
            FieldType::Kind(id) => Syntax::Kind(self.kind(*id, depth - 1)),
            FieldType::Enum(id) => match (self.enum_grammar(*id), &self.model.enums[id].bits) {
                (grammar, Some(bits)) => {
                    Syntax::Flags(grammar, if bits.quoted { FlagStyle::Quoted } else { FlagStyle::Bare })
                }
                (grammar, None) => Syntax::Grammar(grammar),
            },
            FieldType::Optional(inner) => Syntax::Optional(leak(self.syntax(inner, depth))),
            FieldType::List(element) => {
                let element = match self.syntax(element, depth) {
                    list @ Syntax::List { .. } => Syntax::Bracketed(leak(list)),
                    element => element,
                };
                Syntax::List { element: leak(element), nonempty: false, fixed: false }
            }
        }
    }

    fn kind(&mut self, id: usize, depth: u32) -> &'static KindInfo {
        if let Some(info) = self.kinds.get(&(id, depth)) {
            return info;
        }
        let kind = &self.model.kinds[&id];
        let info = leak(KindInfo::new::<Described>(KindDescription {
            class: kind.class,
            dialect: Imported::INFO,
            mnemonic: "",
            handle: "",
            body: self.grammar(id, depth),
            bare: false,
            self_type: if kind.fields.iter().any(|field| field.is_self_type) { Some(|_| None) } else { None },
            alias: None,
            casters: &[],
        }));
        self.kinds.insert((id, depth), info);
        info
    }

    fn enum_grammar(&mut self, id: usize) -> &'static Grammar {
        let it = &self.model.enums[&id];
        self.enums.entry(id).or_insert_with(|| {
            let cases = it.cases.iter().map(|case| {
                let aliases = case.aliases.iter().map(|alias| leak_text(alias)).collect::<Vec<_>>().leak();
                CaseInfo::new("", leak_text(&case.keyword), case.value, "").with_aliases(aliases, case.prints_aliases)
            });
            let shape = it.bits.as_ref().map_or(Shape::Enum, |bits| Shape::Flags {
                separator: leak_text(&bits.separator),
                primary_groups: bits.primary_groups,
            });
            leak(Grammar::new("", shape, cases.collect::<Vec<_>>().leak()))
        })
    }
}

fn is_qualified(items: &[Item], field: usize) -> bool {
    items.iter().any(|item| match item {
        Item::Literal(_) => false,
        Item::Value(member) => member.field == field && member.qualified,
        Item::Members { members, .. } => members.iter().any(|member| member.field == field && member.qualified),
        Item::Group { then, otherwise, .. } => is_qualified(then, field) || is_qualified(otherwise, field),
    })
}

/// The engine's form of the items, without the spacing that the proof has no use for.
/// `is_sole` says that they are a branch with one member, which is there whenever the branch is.
fn elements(items: &[Item], kind: &Kind, is_sole: bool) -> &'static [Element] {
    let elements = items.iter().filter_map(|item| {
        let members = fields(std::slice::from_ref(item)).leak();
        Some(match item {
            Item::Literal(text) if text.is_empty() => return None,
            Item::Literal(text) if text == " " || text == r"\n" => Element::Whitespace(" "),
            Item::Literal(text) => Element::Literal(leak_text(text), false),
            Item::Value(member) => Element::Value {
                member: member.field,
                omit: !is_sole && kind.fields[member.field].default.is_some(),
                space: false,
            },
            Item::Members { keyed, .. } => Element::Members { members, keyed: *keyed, space: false },
            Item::Group { then, otherwise, inverted } => {
                let [then, otherwise] = [then, otherwise].map(|branch| elements(branch, kind, members.len() == 1));
                Element::Group { then, otherwise, members, inverted: *inverted }
            }
        })
    });
    elements.collect::<Vec<_>>().leak()
}
