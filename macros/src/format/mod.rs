//! The format language. `struct`, `params` and the enum forms are spelled in it too, so that every
//! definition goes the same way: `parse` reads the string, and `lower` binds it to the fields.

mod brackets;
mod lower;
mod parse;
mod starts;

use proc_macro2::Span;
pub use starts::Start;

use self::lower::Position;
use crate::errors::Errors;
use crate::model::{Case, Definition, Derive, Shape};
use crate::options::FormatOption;

pub enum Format {
    Declared(Declared),
    /// Hand-written.
    Custom,
    /// Refused, so that no parser or printer is generated.
    Broken,
}

pub struct Declared {
    pub source: String,
    pub span: Span,
    pub elements: Vec<Element>,
    /// Numbered after the fields, as members.
    pub directives: Vec<Directive>,
    /// The fields under `qualified(...)`.
    pub qualified: Vec<usize>,
    /// Whether the text is empty or one pair of angle brackets, whatever the value.
    pub bracketed: bool,
}

/// The runtime's `Element`, whose docs explain the fields.
pub enum Element {
    Literal { text: String, space: bool },
    Whitespace(&'static str),
    Value { member: usize, omit: bool, space: bool },
    Members { members: Vec<usize>, keyed: bool, space: bool },
    Group { then: Vec<Element>, otherwise: Vec<Element>, members: Vec<usize>, inverted: bool },
}

/// `custom<Name>(...)`
pub struct Directive {
    pub name: String,
    pub arguments: Vec<Argument>,
}

pub enum Argument {
    /// A field that the directive parses.
    Bound(usize),
    /// A field that was parsed before it.
    Ref(usize),
    Constant(syn::Expr),
}

impl Directive {
    pub fn bound(&self) -> impl Iterator<Item = usize> {
        self.arguments.iter().filter_map(|argument| match argument {
            Argument::Bound(field) => Some(*field),
            _ => None,
        })
    }
}

/// Gives every case its format.
pub fn resolve(definition: &mut Definition<'_>, errors: &mut Errors) {
    if definition.is_dictionary() {
        return;
    }
    let position = match definition.shape {
        _ if definition.is_builtin() => Position::Builtin,
        Shape::Struct if definition.derive == Derive::Parameter => Position::Alone,
        _ => Position::AfterKeyword,
    };
    let is_enum = !matches!(definition.shape, Shape::Struct | Shape::Opaque);
    for case in &mut definition.cases {
        case.format = of_case(case, if is_enum { Position::AfterKeyword } else { position }, errors);
    }
    if let Some(wrapper) = &mut definition.wrapper {
        if matches!(wrapper.format_option, FormatOption::Unstated) {
            wrapper.format_option = FormatOption::Declared(syn::LitStr::new("`<` $value `>`", wrapper.ident.span()));
        }
        wrapper.format = of_case(wrapper, position, errors);
    }
    let hooks = definition.fields().filter_map(|field| field.options.starts_with.as_ref());
    for starts in definition.options.starts_with.iter().chain(hooks) {
        if let Err(message) = starts::parse(&starts.value()) {
            errors.at(starts.span(), message);
        }
    }
}

/// What a hand-written format opens with, given its `starts_with`.
pub fn starts_of(starts_with: Option<&syn::LitStr>) -> Vec<Start> {
    starts_with.and_then(|starts| starts::parse(&starts.value()).ok()).unwrap_or_else(|| vec![Start::Class("Any")])
}

fn of_case(case: &mut Case<'_>, position: Position, errors: &mut Errors) -> Format {
    let span = case.format_option.span().unwrap_or_else(|| case.ident.span());
    let source = match &case.format_option {
        FormatOption::Custom(_) => return Format::Custom,
        FormatOption::Declared(format) => format.value(),
        // The refused key may have been the format.
        FormatOption::Unstated if case.has_bad_key => return Format::Broken,
        shorthand => spell_out(shorthand, case, position),
    };
    let before = errors.count();
    let items = parse::format(&source).map_err(|message| errors.at(span, message));
    let declared = items.map(|items| lower::format(&items, source, span, case, position, errors));
    declared.ok().filter(|_| errors.count() == before && !case.has_bad_key).map_or(Format::Broken, Format::Declared)
}

/// The format string that `struct`, `params` or no format at all stands for.
fn spell_out(shorthand: &FormatOption, case: &Case<'_>, position: Position) -> String {
    let fields: Vec<_> = case.fields.iter().filter(|field| position.writes(field)).collect();
    let directive = match (shorthand, fields.first().map(|field| &field.member)) {
        (_, None) if position == Position::Alone => return "`<` `>`".to_owned(),
        (_, None) => return String::new(),
        (FormatOption::Params(_), _) | (FormatOption::Unstated, Some(syn::Member::Unnamed(_))) => "params",
        _ => "struct(params)",
    };
    // A parameter keeps its brackets, since nothing else would show that it is there.
    if position != Position::Alone && fields.iter().all(|field| field.default.is_some()) {
        format!("(`<` {directive}^ `>`)?")
    } else {
        format!("`<` {directive} `>`")
    }
}
