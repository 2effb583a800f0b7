//! Binds a format to its fields, and decides its spacing.

use proc_macro2::Span;

use super::parse::{self, Item, ItemKind, Value};
use super::{Argument, Declared, Directive, Element, brackets};
use crate::errors::{Errors, nearest, suggestion};
use crate::model::{Case, Field, FieldDefault};
use crate::tokens::is_keyword;

/// What comes before a format's text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    /// A mnemonic, or a variant's keyword.
    AfterKeyword,
    /// Nothing: it is a parameter's.
    Alone,
    /// Nothing, and no `: type` follows by itself.
    Builtin,
}

impl Position {
    /// Whether a field is for the format to write.
    pub fn writes(self, field: &Field<'_>) -> bool {
        self == Self::Builtin || !field.options.self_type.is_present()
    }
}

pub fn format(
    items: &[Item],
    source: String,
    span: Span,
    case: &mut Case<'_>,
    position: Position,
    errors: &mut Errors,
) -> Declared {
    let after_keyword = position == Position::AfterKeyword;
    let mut lowering = Lowering {
        bound: vec![false; case.fields.len()],
        fields: &mut case.fields,
        position,
        span,
        errors,
        spacing: Spacing { space: after_keyword, punct: !after_keyword },
        directives: Vec::new(),
        qualified: Vec::new(),
        has_unknown_name: false,
    };
    if items.iter().any(|item| item.is_anchor) {
        lowering.error("`^` marks the anchor of a group; put the field in `( ... )?`, or remove the `^`");
    }
    let elements = lowering.sequence(items, false);
    lowering.report_unbound();
    if let Err(message) = brackets::check(&elements) {
        lowering.error(message);
    }
    let Lowering { directives, qualified, .. } = lowering;
    Declared { source, span, bracketed: brackets::is_bracketed(&elements), elements, directives, qualified }
}

/// The two flags from which MLIR decides where blanks go.
#[derive(Clone, Copy)]
struct Spacing {
    space: bool,
    punct: bool,
}

impl Spacing {
    fn before_value(&mut self) -> bool {
        let before = std::mem::replace(self, Self { space: true, punct: false });
        before.space || !before.punct
    }

    fn before_literal(&mut self, text: &str) -> bool {
        let opens = matches!(text, "<" | "(" | "{" | "[");
        let tight = matches!(text, ">" | ")" | "}" | "]" | ",") || (opens && !self.punct);
        std::mem::replace(self, Self { space: !opens, punct: !is_keyword(text) }).space && !tight
    }
}

struct Lowering<'l, 'a> {
    fields: &'l mut [Field<'a>],
    position: Position,
    span: Span,
    errors: &'l mut Errors,
    spacing: Spacing,
    bound: Vec<bool>,
    directives: Vec<Directive>,
    qualified: Vec<usize>,
    /// Whether a name matched no field, which may be why one is left out.
    has_unknown_name: bool,
}

impl Lowering<'_, '_> {
    fn error(&mut self, message: impl std::fmt::Display) {
        self.errors.at(self.span, message);
    }

    fn sequence(&mut self, items: &[Item], in_group: bool) -> Vec<Element> {
        let mut elements: Vec<Element> = Vec::new();
        for item in items {
            if item.is_anchor && matches!(item.kind, ItemKind::Literal(_) | ItemKind::Group { .. }) && in_group {
                self.error("only a field or a directive can be an anchor; move the `^` there");
            }
            if let (ItemKind::Literal(text), Some(Element::Members { members, keyed: true, .. })) =
                (&item.kind, elements.last())
                && text == ","
                && members.iter().any(|&member| self.is_optional(member))
            {
                self.error("a `,` cannot follow a `struct` with optional fields; move what follows into the `struct`, or before it");
            }
            elements.extend(self.item(&item.kind, in_group));
        }
        elements
    }

    fn item(&mut self, item: &ItemKind, in_group: bool) -> Option<Element> {
        Some(match item {
            ItemKind::Literal(text) => return self.literal(text),
            ItemKind::Value(value) => {
                let member = self.value(value, in_group)?;
                let omit = member < self.fields.len() && self.is_optional(member);
                Element::Value { member, omit, space: self.spacing.before_value() }
            }
            ItemKind::Params => Element::Members {
                members: self.all_fields(in_group),
                keyed: false,
                space: self.spacing.before_value(),
            },
            ItemKind::Struct(values) => {
                let members = match values {
                    Some(values) => self.struct_values(values, in_group),
                    None => self.all_fields(in_group),
                };
                self.check_keys(&members);
                Element::Members { members, keyed: true, space: self.spacing.before_value() }
            }
            ItemKind::Group { then, otherwise } => self.group(then, otherwise),
        })
    }

    fn literal(&mut self, text: &str) -> Option<Element> {
        match text {
            "" => {
                self.spacing = Spacing { space: false, punct: true };
                None
            }
            " " | "\n" => {
                self.spacing.space = false;
                Some(Element::Whitespace(if text == " " { " " } else { "\n" }))
            }
            _ => Some(Element::Literal { text: text.to_owned(), space: self.spacing.before_literal(text) }),
        }
    }

    fn group(&mut self, then_items: &[Item], otherwise_items: &[Item]) -> Element {
        let before = (self.spacing, self.errors.count());
        let mut then = self.sequence(then_items, true);
        self.spacing = before.0;
        let mut otherwise = self.sequence(otherwise_items, true);

        let inverted = !has_anchor(then_items) && has_anchor(otherwise_items);
        let (anchored, other) = if inverted { (&mut otherwise, &then) } else { (&mut then, &otherwise) };
        let members = members_of(anchored);
        if !has_anchor(then_items) && !inverted {
            self.error("this group has no anchor; put `^` after the field that decides whether it is printed");
        } else if let Some(&lost) = members_of(other).first() {
            let lost = self.name(lost);
            self.error(format_args!("`{lost}` would be lost whenever the other branch is printed; give it a group of its own, or use an enum"));
        } else if members.is_empty() && self.errors.count() == before.1 {
            self.error("this group has no field to print; remove it");
        }
        // The group is printed only if its one member is there.
        for element in anchored.iter_mut().filter(|_| members.len() == 1) {
            if let Element::Value { omit, .. } = element {
                *omit = false;
            }
        }
        Element::Group { then, otherwise, members, inverted }
    }

    fn all_fields(&mut self, in_group: bool) -> Vec<usize> {
        let fields: Vec<_> =
            (0..self.fields.len()).filter(|&field| self.position.writes(&self.fields[field])).collect();
        // A second `params` is one mistake, however many fields it repeats.
        let repeated = fields.iter().copied().find(|&field| self.bound[field]);
        for &field in &fields {
            if !self.bound[field] || repeated == Some(field) {
                self.bind(field, in_group);
            }
        }
        fields
    }

    fn struct_values(&mut self, values: &[Value], in_group: bool) -> Vec<usize> {
        let bound_before = self.bound.clone();
        let members: Vec<_> = values.iter().filter_map(|value| self.value(value, in_group)).collect();
        for index in members.iter().filter_map(|member| member.checked_sub(self.fields.len())).collect::<Vec<_>>() {
            let directive = &self.directives[index];
            let refers_to_sibling = |argument: &Argument| matches!(argument, Argument::Ref(field) if !bound_before[*field] && self.bound[*field]);
            if directive.bound().count() > 1 {
                self.error("a `custom` directive in a `struct` has one key, so it takes one `$field`");
            } else if directive.arguments.iter().any(refers_to_sibling) {
                self.error("the keys of a `struct` come in any order, so `ref` cannot name another of them; move that field before it");
            }
        }
        members
    }

    fn value(&mut self, value: &Value, in_group: bool) -> Option<usize> {
        match value {
            Value::Variable { name, qualified } => {
                let field = self.find(name)?;
                self.bind(field, in_group);
                let is_flag = self.fields[field].options.flag.is_present();
                self.qualified.extend((*qualified && !is_flag).then_some(field));
                Some(field)
            }
            Value::Custom { name, arguments } => {
                let (before, bound_before) = (self.errors.count(), self.bound.clone());
                let arguments =
                    arguments.iter().filter_map(|argument| self.argument(argument, &bound_before, in_group)).collect();
                let directive = Directive { name: name.clone(), arguments };
                if directive.bound().next().is_none() {
                    if self.errors.count() == before {
                        self.error(format_args!("`custom<{name}>` parses no field; give it a `$field`"));
                    }
                    return None;
                }
                self.directives.push(directive);
                Some(self.fields.len() + self.directives.len() - 1)
            }
        }
    }

    fn argument(&mut self, argument: &parse::Argument, bound_before: &[bool], in_group: bool) -> Option<Argument> {
        match argument {
            parse::Argument::Variable(name) => {
                self.find(name).inspect(|&field| self.bind(field, in_group)).map(Argument::Bound)
            }
            parse::Argument::Ref(name) => {
                let field = self.find(name)?;
                if !bound_before[field] && self.position.writes(&self.fields[field]) {
                    self.error(format_args!(
                        "`ref(${name})` comes before `${name}` is parsed; move the directive after it"
                    ));
                }
                Some(Argument::Ref(field))
            }
            parse::Argument::Constant(code) => {
                let constant = syn::LitStr::new(code, self.span).parse();
                constant
                    .map_err(|_| self.error(format_args!("\"{code}\" is not a Rust expression")))
                    .ok()
                    .map(Argument::Constant)
            }
        }
    }

    fn find(&mut self, name: &str) -> Option<usize> {
        let position = |name: &str| self.fields.iter().position(|field| field.name == name);
        if let Some(field) = position(name) {
            return Some(field);
        }
        let names: Vec<_> = self.fields.iter().map(|field| field.name.as_str()).collect();
        let by_key = self.fields.iter().position(|field| field.key == name);
        let meant = by_key.or_else(|| position(nearest(name, names.iter().copied())?));
        let advice = by_key.map_or_else(
            || suggestion(name, &names, "$"),
            |field| format!("a format uses the Rust name, `${}`", names[field]),
        );
        self.error(format_args!("`${name}` is not a field; {advice}"));
        match meant {
            Some(field) => self.bound[field] = true,
            None => self.has_unknown_name = true,
        }
        None
    }

    fn bind(&mut self, index: usize, in_group: bool) {
        let field = &mut self.fields[index];
        if in_group && field.default.is_none() && field.is_list() {
            field.default = Some(FieldDefault::Trait(field.span));
        }
        let name = &field.name;
        let problem = if std::mem::replace(&mut self.bound[index], true) {
            format!("`{name}` is in the format twice; keep one, or pass it to a `custom` directive as `ref(${name})`")
        } else if !self.position.writes(field) {
            format!("`{name}` is the self type, which follows the attribute as `: type`; remove it from the format")
        } else if in_group && field.default.is_none() {
            format!(
                "`{name}` is in an optional group but has no default; make it an `Option`, or give it `default = ...`"
            )
        } else {
            return;
        };
        self.error(problem);
    }

    fn report_unbound(&mut self) {
        let unbound =
            self.fields.iter().zip(&self.bound).filter(|(field, bound)| !**bound && self.position.writes(field));
        let names: Vec<_> = unbound.map(|(field, _)| format!("`${}`", field.name)).collect();
        if !names.is_empty() && !self.has_unknown_name {
            self.error(format_args!(
                "the format leaves out {}, so it would print different values alike; add it",
                names.join(" and ")
            ));
        }
    }

    fn check_keys(&mut self, members: &[usize]) {
        let mut fields: Vec<_> = members.iter().map(|&member| self.first_field(member)).collect();
        fields.sort_unstable();
        fields.dedup();
        for (position, &index) in fields.iter().enumerate() {
            let field = &self.fields[index];
            let span = field.options.rename.as_ref().map_or(field.span, syn::LitStr::span);
            if let Some(first) =
                fields[..position].iter().map(|&other| &self.fields[other]).find(|other| other.key == field.key)
            {
                self.errors
                    .at(span, format_args!("`{}` already has the key `{}`; rename one of them", first.name, field.key));
            } else if matches!(field.member, syn::Member::Unnamed(_)) && field.options.rename.is_none() {
                return self.error(
                    "`struct` needs a key for each field; name the fields, give each a `rename`, or use `params`",
                );
            } else if !is_keyword(&field.key) {
                self.errors
                    .at(span, format_args!("`{}` cannot be a key, which is an identifier; use `rename`", field.key));
            }
        }
    }

    /// The field that a member is, or the first that it parses.
    fn first_field(&self, member: usize) -> usize {
        member
            .checked_sub(self.fields.len())
            .and_then(|directive| self.directives[directive].bound().next())
            .unwrap_or(member)
    }

    fn name(&self, member: usize) -> String {
        self.fields[self.first_field(member)].name.clone()
    }

    fn is_optional(&self, member: usize) -> bool {
        self.fields[self.first_field(member)].default.is_some()
    }
}

fn has_anchor(items: &[Item]) -> bool {
    items.iter().any(|item| {
        item.is_anchor
            || matches!(&item.kind, ItemKind::Group { then, otherwise } if has_anchor(then) || has_anchor(otherwise))
    })
}

fn members_of(elements: &[Element]) -> Vec<usize> {
    let members = elements.iter().flat_map(|element| match element {
        Element::Value { member, .. } => std::slice::from_ref(member),
        Element::Members { members, .. } | Element::Group { members, .. } => members,
        Element::Literal { .. } | Element::Whitespace(_) => &[],
    });
    members.copied().collect()
}
