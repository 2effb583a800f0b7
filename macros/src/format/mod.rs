//! Gives each case its format. `struct`, `params` and the enum forms are spelled out in the format language, so
//! that every definition goes the same way through `attrium_grammar`.

mod known;

use attrium_grammar::kind::{self, Start};
use attrium_grammar::{Arena, Spacing};
use proc_macro2::Span;

use crate::errors::Errors;
use crate::model::{Argument, Case, Declared, Definition, Derive, Directive, Field, FieldDefault, Format, Shape};
use crate::options::FormatOption;

/// What comes before a format's text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Position {
    /// A mnemonic, or a variant's keyword.
    AfterKeyword,
    /// Nothing: it is a parameter's.
    Alone,
    /// Nothing, and no `: type` follows by itself.
    Builtin,
}

impl Position {
    /// Whether a field is for the format to write.
    fn writes(self, field: &Field<'_>) -> bool {
        self == Self::Builtin || !field.options.self_type.is_present()
    }
}

/// Gives every case its format.
pub fn resolve<'a>(definition: &mut Definition<'a>, arena: &'a Arena, errors: &mut Errors) {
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
        case.format = of_case(case, if is_enum { Position::AfterKeyword } else { position }, arena, errors);
        prove(case, None, arena);
    }
    if let Some(wrapper) = &mut definition.wrapper {
        if matches!(wrapper.format_option, FormatOption::Unstated) {
            wrapper.format_option = FormatOption::Declared(syn::LitStr::new("`<` $value `>`", wrapper.ident.span()));
        }
        wrapper.format = of_case(wrapper, position, arena, errors);
        if definition.shape == Shape::Keywords {
            prove(wrapper, Some(&definition.cases), arena);
        }
    }
    let hooks = definition.fields().filter_map(|field| field.options.starts_with.as_ref());
    for starts in definition.options.starts_with.iter().chain(hooks) {
        if let Err(fault) = kind::parse_starts(&starts.value()) {
            errors.at(starts.span(), fault);
        }
    }
}

/// What a hand-written format opens with, given its `starts_with`.
pub fn starts_of<'a>(arena: &'a Arena, starts_with: Option<&syn::LitStr>) -> &'a [Start<'a>] {
    let starts = starts_with.and_then(|starts| kind::parse_starts(arena.alloc_str(&starts.value())).ok());
    starts.map_or(&[Start::Any], |starts| arena.alloc_slice_copy(&starts))
}

fn prove(case: &mut Case<'_>, keywords: Option<&[Case<'_>]>, arena: &Arena) {
    let holds = matches!(&case.format, Format::Declared(declared) if known::proves(arena, case, declared, keywords));
    if let Format::Declared(declared) = &mut case.format {
        declared.is_proved = holds;
    }
}

fn of_case<'a>(case: &mut Case<'a>, position: Position, arena: &'a Arena, errors: &mut Errors) -> Format<'a> {
    let span = case.format_option.span().unwrap_or_else(|| case.ident.span());
    let source = match &case.format_option {
        FormatOption::Custom(_) => return Format::Custom,
        FormatOption::Declared(format) => format.value(),
        // The refused key may have been the format.
        FormatOption::Unstated if case.has_bad_key => return Format::Broken,
        shorthand => spell_out(shorthand, case, position),
    };
    let before = errors.count();
    let Some(lowered) = lower(case, &source, span, position, arena, errors) else { return Format::Broken };
    let kind::Lowered { elements, directives, mut qualified, bracketed } = lowered;
    qualified.retain(|&field| !case.fields[field].options.flag.is_present());
    let directives = directives.into_iter().map(|directive| with_expressions(directive, span, errors)).collect();
    if errors.count() > before || case.has_bad_key {
        return Format::Broken;
    }
    Format::Declared(Declared { source, span, elements, directives, qualified, bracketed, is_proved: false })
}

fn lower<'a>(
    case: &mut Case<'_>,
    source: &str,
    span: Span,
    position: Position,
    arena: &'a Arena,
    errors: &mut Errors,
) -> Option<kind::Lowered<'a>> {
    let fields = case.fields.iter().map(|field| kind::Field {
        name: &field.name,
        key: (matches!(field.member, syn::Member::Named(_)) || field.options.rename.is_some()).then_some(&field.key),
        is_optional: field.default.is_some(),
        is_list: field.is_list(),
        is_self_type: !position.writes(field),
    });
    let mut fields: Vec<_> = fields.collect();
    let spacing = if position == Position::AfterKeyword { Spacing::AFTER_WORD } else { Spacing::TIGHT };
    let lowered = kind::lower(arena, source, &mut fields, spacing);
    let optional: Vec<_> = fields.iter().map(|field| field.is_optional).collect();
    for (field, _) in case.fields.iter_mut().zip(optional).filter(|(_, is_optional)| *is_optional) {
        field.default.get_or_insert(FieldDefault::Trait(field.span));
    }
    for fault in lowered.as_ref().err().into_iter().flatten() {
        let key_span = |field: &Field<'_>| field.options.rename.as_ref().map_or(field.span, syn::LitStr::span);
        errors.at(fault.problem.keyed_field().map_or(span, |field| key_span(&case.fields[field])), fault);
    }
    lowered.ok()
}

fn with_expressions(directive: kind::Directive, span: Span, errors: &mut Errors) -> Directive {
    let arguments = directive.arguments.into_iter().filter_map(|argument| match argument {
        kind::Argument::Bound(field) => Some(Argument::Bound(field)),
        kind::Argument::Ref(field) => Some(Argument::Ref(field)),
        kind::Argument::Constant(code) => {
            let constant = syn::LitStr::new(&code, span).parse().map(Argument::Constant);
            constant.map_err(|_| errors.at(span, format_args!("\"{code}\" is not a Rust expression"))).ok()
        }
    });
    Directive(kind::Directive { name: directive.name, arguments: arguments.collect() })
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
