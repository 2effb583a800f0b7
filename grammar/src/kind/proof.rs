//! The compile-time proof that a format reads back whatever it prints.

use super::decide::{Decision, is_closer};
use super::opening::{Opening, sequence_opening};
use super::output::{Rest, misleads};
use super::{
    CaseInfo, Element, FlagStyle, Flaw, Format, Grammar, KindSyntax, Misreading, Shape, Start, Syntax, Token, for_each,
    same_bytes,
};

/// The derived types whose text ends with the part that is being checked, innermost first.
#[derive(Clone, Copy)]
struct Within<'w> {
    depth: u32,
    innermost: Option<(&'w Grammar<'w>, &'w Within<'w>)>,
    /// Whether the check stops at the types within this one.
    is_shallow: bool,
}

impl Within<'_> {
    const NONE: Self = Self { depth: 0, innermost: None, is_shallow: false };
    /// From this depth on, a type that ends with itself shows nothing new.
    const REPEATING: u32 = 4;
    /// What is deeper is refused, to stay within rustc's limit on frames.
    const DEEPEST: u32 = 10;

    const fn contains(&self, grammar: &Grammar<'_>) -> bool {
        matches!(self.innermost, Some((own, outer)) if own.is(grammar) || outer.contains(grammar))
    }
}

/// Proves that one case of a type reads back whatever it prints, or says why it would not.
pub const fn prove<'a>(grammar: &Grammar<'a>, case: usize) -> Result<(), Flaw<'a>> {
    let case = &grammar.cases[case];
    for_each!(field in case.members => {
        if let Some(advice) = unusable(&field.syntax, matches!(case.format, Format::Custom(_))) {
            return Err(Flaw::Unusable(position(case, field.name), advice));
        }
    });
    if let Shape::Flags { .. } = grammar.shape {
        return check_flag(grammar, case);
    }
    if matches!(sequence_opening(case, case.elements(), Token::End, 1), Opening::Cycle) {
        return Err(Flaw::OpensWithItself);
    }
    for_each!(field in case.members => {
        // The field's own type has been refused for that, and a search through it would not end.
        if matches!(field.syntax.opening(Token::End, 0), Opening::Cycle) {
            return Ok(());
        }
    });
    match check_elements(case, case.elements(), &Rest::End, Within::NONE) {
        Some(Fault { field, problem }) => Err(Flaw::Misread(position(case, field), problem)),
        None => Ok(()),
    }
}

/// A directive has the name of its first field, and so stands for that.
const fn position(case: &CaseInfo<'_>, field: &str) -> usize {
    let mut position = 0;
    while !same_bytes(case.members[position].name.as_bytes(), field.as_bytes()) {
        position += 1;
    }
    position
}

struct Fault<'a> {
    field: &'a str,
    problem: Misreading,
}

macro_rules! refuse_if {
    ($condition:expr, $field:expr, $problem:expr) => {
        if $condition {
            return Some(Fault { field: $field, problem: $problem });
        }
    };
}

/// `?` for `const fn`, on faults.
macro_rules! pass_on {
    ($fault:expr) => {
        if let Some(fault) = $fault {
            return Some(fault);
        }
    };
}

const fn unusable<'a>(syntax: &Syntax<'a>, hand_written: bool) -> Option<&'a str> {
    match *syntax {
        Syntax::Unusable(advice) => Some(advice),
        Syntax::Leaf { starts: [], .. } if !hand_written => {
            Some("has no text of its own; write the format by hand, with `format = custom`")
        }
        Syntax::Optional(inner)
        | Syntax::List { element: inner, .. }
        | Syntax::Bracketed(inner)
        | Syntax::Enclosed { inner, .. }
        | Syntax::Qualified(inner) => unusable(inner, hand_written),
        Syntax::Tuple(values) => {
            for_each!(value in values => {
                pass_on!(unusable(value, hand_written));
            });
            None
        }
        _ => None,
    }
}

const fn check_flag(grammar: &Grammar<'_>, case: &CaseInfo<'_>) -> Result<(), Flaw<'static>> {
    if case.number < 0 || case.number > u64::MAX as i128 {
        return Err(Flaw::BitsOutOfRange);
    }
    let mut unnamed = case.number;
    if unnamed.count_ones() <= 1 {
        return Ok(());
    }
    for_each!(other in grammar.cases => {
        if other.number.count_ones() == 1 {
            unnamed &= !other.number;
        }
    });
    if unnamed == 0 { Ok(()) } else { Err(Flaw::UnnamedBit) }
}

const fn check_elements<'a>(
    case: &CaseInfo<'a>,
    mut elements: &[Element<'_>],
    next: &Rest<'_>,
    within: Within<'_>,
) -> Option<Fault<'a>> {
    while let [element, later @ ..] = elements {
        let after = &Rest::Elements(case, later, next);
        match *element {
            Element::Literal(..) | Element::Whitespace(_) => {}
            Element::Value { member, omit, .. } => {
                let field = &case.members[member];
                refuse_if!(omit && field.syntax.may_be_empty(), field.name, Misreading::EmptyWhenPresent);
                refuse_if!(
                    omit && misleads(Decision::Value(&field.syntax), after),
                    field.name,
                    Misreading::TakenWhenAbsent
                );
                pass_on!(check_value(field.name, &field.syntax, false, after, within));
            }
            Element::Members { members, keyed, .. } => pass_on!(check_members(case, members, keyed, after, within)),
            Element::Group { then, otherwise, members, inverted } => {
                let field = case.members[members[0]].name;
                refuse_if!(may_print_nothing(case, then, !inverted), field, Misreading::EmptyWhenPresent);
                let absent = &Rest::Elements(case, otherwise, after);
                refuse_if!(
                    misleads(Decision::Branch(case, then, !inverted), absent),
                    field,
                    Misreading::TakenWhenAbsent
                );
                let (then, otherwise) =
                    if within.depth > 0 { (open_end(then), open_end(otherwise)) } else { (then, otherwise) };
                pass_on!(check_elements(case, then, after, within));
                pass_on!(check_elements(case, otherwise, after, within));
            }
        }
        elements = later;
    }
    None
}

/// Whether a branch can be printed as no text at all. A branch with members prints at least one,
/// and each of those that can be left out is checked by itself to print something.
const fn may_print_nothing(case: &CaseInfo<'_>, branch: &[Element<'_>], has_members: bool) -> bool {
    let mut has_mandatory_member = false;
    for_each!(element in branch => {
        has_mandatory_member |= matches!(element, Element::Value { omit: false, .. });
    });
    (has_mandatory_member || !has_members)
        && matches!(sequence_opening(case, branch, Token::End, 0), Opening::MayBeEmpty)
}

const fn check_members<'a>(
    case: &CaseInfo<'a>,
    all: &[usize],
    keyed: bool,
    next: &Rest<'_>,
    within: Within<'_>,
) -> Option<Fault<'a>> {
    let (mut members, mut may_be_first, mut may_be_later) = (all, true, false);
    while let [member, later @ ..] = members {
        let field = &case.members[*member];
        let after = &Rest::Members { case, members: later, keyed, started: true, next };
        if !keyed && field.is_optional() {
            let opening = &Rest::Members { case, members: later, keyed, started: false, next };
            refuse_if!(field.syntax.may_be_empty(), field.name, Misreading::EmptyWhenPresent);
            refuse_if!(
                may_be_first && misleads(Decision::Value(&field.syntax), opening),
                field.name,
                Misreading::TakenWhenAbsent
            );
            refuse_if!(
                may_be_later && misleads(Decision::NextValue(&field.syntax), after),
                field.name,
                Misreading::TakenWhenAbsent
            );
            refuse_if!(may_be_later && looks_like_key(&field.syntax, after), field.name, Misreading::TakenForKey);
        }
        pass_on!(check_value(field.name, &field.syntax, false, after, within));
        may_be_first &= field.is_optional();
        may_be_later = true;
        members = later;
    }
    if let (true, [.., last]) = (keyed, all) {
        let runs_on =
            misleads(Decision::NextKey(case, all), next) || (may_be_first && misleads(Decision::Key(case, all), next));
        refuse_if!(runs_on, case.members[*last].name, Misreading::KeyRunsOn);
    }
    None
}

/// Checks the choices within a value that can see the text after it.
const fn check_value<'a>(
    field: &'a str,
    syntax: &Syntax<'_>,
    qualified: bool,
    next: &Rest<'_>,
    within: Within<'_>,
) -> Option<Fault<'a>> {
    match *syntax {
        Syntax::Bool | Syntax::Flag(_) | Syntax::Unusable(_) => {}
        Syntax::Leaf { takes_type, .. } => {
            refuse_if!(takes_type && misleads(Decision::Literal(":"), next), field, Misreading::TakesColon)
        }
        Syntax::Qualified(inner) => return check_value(field, inner, true, next, within),
        Syntax::Optional(inner) => {
            refuse_if!(misleads(Decision::Literal("?"), &Rest::Value(inner, next)), field, Misreading::NestedOption);
            return check_value(field, inner, qualified, next, within);
        }
        Syntax::List { element, nonempty, fixed } => {
            refuse_if!(element.may_be_empty(), field, Misreading::EmptyElement);
            refuse_if!(!nonempty && misleads(Decision::Value(element), next), field, Misreading::ListRunsOn);
            refuse_if!(!fixed && misleads(Decision::NextValue(element), next), field, Misreading::ListRunsOn);
            refuse_if!(!fixed && looks_like_key(element, next), field, Misreading::TakenForKey);
            return check_value(field, element, qualified, &Rest::MoreElements(element, next), within);
        }
        Syntax::Bracketed(list) => {
            return check_value(field, list, qualified, &Rest::Token(Token::of("]"), next), within);
        }
        Syntax::Enclosed { inner, close, .. } => {
            return check_value(field, inner, qualified, &Rest::Token(Token::of(close), next), within);
        }
        Syntax::Dims => refuse_if!(misleads(Decision::Value(&Syntax::DIM), next), field, Misreading::DimsRunOn),
        Syntax::Tuple(mut values) => {
            while let [value, later @ ..] = values {
                pass_on!(check_value(field, value, qualified, &Rest::TupleTail(later, next), within));
                values = later;
            }
        }
        Syntax::Flags(grammar, style) => {
            let by_comma =
                matches!(grammar.shape, Shape::Flags { separator, .. } if matches!(separator.as_bytes(), [b',', ..]));
            let is_list = by_comma && !matches!(style, FlagStyle::Quoted);
            refuse_if!(is_list && misleads(Decision::NextValue(syntax), next), field, Misreading::ListRunsOn);
            refuse_if!(is_list && looks_like_key(syntax, next), field, Misreading::TakenForKey);
        }
        Syntax::Kind(kind, _) => {
            refuse_if!(takes_type(kind) && misleads(Decision::Literal(":"), next), field, Misreading::TakesColon);
            let is_symbol = kind.is_bare && syntax.accepts(Token::of("@"));
            let scope = Decision::Branch(
                &kind.body.cases[0],
                &[Element::Literal(":", false), Element::Literal(":", false)],
                false,
            );
            refuse_if!(is_symbol && misleads(scope, next), field, Misreading::TakesScope);
            if !kind.is_bare && !qualified {
                return check_value(field, &Syntax::Grammar(kind.body), false, next, within);
            }
        }
        Syntax::Grammar(_) if within.is_shallow => {}
        Syntax::Grammar(grammar) if within.depth >= Within::REPEATING && within.contains(grammar) => {}
        Syntax::Grammar(grammar) => for_each!(case in grammar.cases => {
            let end = open_end(case.elements());
            refuse_if!(!end.is_empty() && within.depth == Within::DEEPEST, field, Misreading::NestedRunsOn);
            let inner = Within { depth: within.depth + 1, innermost: Some((grammar, &within)), ..within };
            if check_elements(case, end, next, inner).is_some() {
                // A fault of the type by itself is reported there. One that lies deeper may lead back here.
                let own_fault = check_elements(case, end, &Rest::End, Within { is_shallow: true, ..inner });
                refuse_if!(own_fault.is_none(), field, Misreading::NestedRunsOn);
            }
        }),
    }
    None
}

/// What follows the last closing bracket. No choice sees past one, so only this can see the text after it.
const fn open_end<'a>(elements: &'a [Element<'a>]) -> &'a [Element<'a>] {
    let mut start = elements.len();
    while start > 0 && !matches!(elements[start - 1], Element::Literal(text, _) if is_closer(text)) {
        start -= 1;
    }
    elements.split_at(start).1
}

/// Whether a value after a comma could be printed as `, keyword =`, which the parser leaves to a `struct`.
const fn looks_like_key(syntax: &Syntax<'_>, next: &Rest<'_>) -> bool {
    syntax.accepts(Token::AnyKeyword) && misleads(Decision::Literal("="), next)
}

/// Whether a kind's `: type` is optional. Of the builtins, only strings and opaque attributes can lack theirs.
const fn takes_type(kind: &KindSyntax<'_>) -> bool {
    kind.has_self_type
        && (!kind.is_bare
            || matches!(kind.body.cases[0].format, Format::Custom([Start::String | Start::Any]))
            || {
                matches!(kind.body.cases[0].format, Format::Custom([Start::Literal(start)]) if matches!(start.as_bytes(), b"#"))
            })
}
