//! The compile-time proof that a format reads back whatever it prints.

use super::decide::{Decision, is_closer};
use super::output::{Rest, misleads};
use super::tokens::{Opening, for_each, same_bytes, sequence_opening};
use super::{Element, Message, Start, Syntax};
use crate::asm::Token;
use crate::reflect::private::{FlagStyle, Format, Grammar, Shape};
use crate::reflect::{CaseInfo, KindInfo};

/// The derived types whose text ends with the part that is being checked, innermost first.
#[derive(Clone, Copy)]
struct Within<'w> {
    depth: u32,
    innermost: Option<(&'static str, &'w Within<'w>)>,
    /// Whether the check stops at the types within this one.
    is_shallow: bool,
}

impl Within<'_> {
    const NONE: Self = Self { depth: 0, innermost: None, is_shallow: false };
    /// From this depth on, a type that ends with itself shows nothing new.
    const REPEATING: u32 = 4;
    /// What is deeper is refused, to stay within rustc's limit on frames.
    const DEEPEST: u32 = 10;

    const fn contains(&self, name: &str) -> bool {
        matches!(self.innermost, Some((own, outer)) if same_bytes(own.as_bytes(), name.as_bytes()) || outer.contains(name))
    }
}

/// Why one case of a type would not read back, if it would not.
///
/// Unless the format `is_spelled_out` as a string, the message is about a field.
pub const fn check(grammar: &'static Grammar, case: usize, is_spelled_out: bool) -> Option<Message> {
    let case = &grammar.cases[case];
    for_each!(field in case.members => {
        if let Some(advice) = unusable(&field.syntax, matches!(case.format, Format::Custom(_))) {
            return Some(Message::join(&["the field `", field.name, "` ", advice]).about(position(case, field.name)));
        }
    });
    if let Shape::Flags { .. } = grammar.shape {
        return check_flag(grammar, case);
    }
    if matches!(sequence_opening(case, case.elements(), Token::End, 1), Opening::Cycle) {
        return Some(Message::join(&[
            "`",
            grammar.name,
            "` can open with itself, so its parser would never start; begin its format with a literal",
        ]));
    }
    for_each!(field in case.members => {
        // The field's own type has been refused for that, and a search through it would not end.
        if matches!(field.syntax.opening(Token::End, 0), Opening::Cycle) {
            return None;
        }
    });
    let Some(Fault { field, problem }) = check_elements(case, case.elements(), &Rest::End, Within::NONE) else {
        return None;
    };
    let hint = match case.members[position(case, field)].syntax {
        Syntax::Leaf { starts: [Start::Any], .. } => "; or say what its own parser opens with, in `starts_with`",
        _ => "",
    };
    let message = Message::join(&["this format would not read back: the field `", field, "` ", problem, hint]);
    Some(if is_spelled_out { message } else { message.about(position(case, field)) })
}

const fn position(case: &CaseInfo, field: &str) -> usize {
    let mut position = 0;
    while !same_bytes(case.members[position].name.as_bytes(), field.as_bytes()) {
        position += 1;
    }
    position
}

struct Fault {
    field: &'static str,
    problem: &'static str,
}

const TAKEN_WHEN_ABSENT: &str = "can be left out, but the text after it could then be taken for it; \
    put a keyword of its own before it, as in (`,` `keyword` `=` $field^)?, or use `struct`";
const EMPTY_WHEN_PRESENT: &str = "can print nothing even when it is there, just as when it is left out; \
    put a keyword or brackets in its group, or use `struct`";
const LIST_RUNS_ON: &str =
    "is a list that could take the text after it for an element; put it in brackets, as in `[` $field `]`";
const EMPTY_ELEMENT: &str = "is a list whose elements can print nothing; give their format a literal";
const TAKES_COLON: &str = "can end with `: type`, so it would take the `:` after it; use another literal there";
const TAKES_SCOPE: &str = "is a symbol, so it would take the `:` `:` after it for `::`; use another literal there";
const TAKEN_FOR_KEY: &str =
    "can be a keyword after a comma, which the `=` after it would turn into a key; use another literal there";
const NESTED_OPTION: &str = "would print `None` and `Some(None)` alike; use an enum for the inner value";
const KEY_RUNS_ON: &str =
    "ends a `struct` that could take the text after it for another key; put the `struct` in brackets";
const NESTED_RUNS_ON: &str = "may end with an optional part that could take the text after it; \
    put it in brackets, or use `qualified($field)` if it is an attribute or a type";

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

const fn unusable(syntax: &Syntax, hand_written: bool) -> Option<&'static str> {
    match *syntax {
        Syntax::Unusable(advice) => Some(advice),
        Syntax::Leaf { starts: [], .. } if !hand_written => {
            Some("has no text of its own; write the format by hand, with `format = custom`")
        }
        Syntax::Optional(inner)
        | Syntax::List { element: inner, .. }
        | Syntax::Bracketed(inner)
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

const fn check_flag(grammar: &Grammar, case: &CaseInfo) -> Option<Message> {
    if case.number < 0 || case.number > u64::MAX as i128 {
        return Some(Message::join(&["the bits of `", case.name, "` do not fit a `u64`"]));
    }
    let mut unnamed = case.number;
    if unnamed.count_ones() <= 1 {
        return None;
    }
    for_each!(other in grammar.cases => {
        if other.number.count_ones() == 1 {
            unnamed &= !other.number;
        }
    });
    if unnamed == 0 {
        return None;
    }
    Some(Message::join(&[
        "the group `",
        case.name,
        "` has a bit that no other case names; give each bit a case, as in `Bit = 1 << 2`",
    ]))
}

const fn check_elements(
    case: &'static CaseInfo,
    mut elements: &'static [Element],
    next: &Rest<'_>,
    within: Within<'_>,
) -> Option<Fault> {
    while let [element, later @ ..] = elements {
        let after = &Rest::Elements(case, later, next);
        match *element {
            Element::Literal(..) | Element::Whitespace(_) => {}
            Element::Value { member, omit, .. } => {
                let field = &case.members[member];
                refuse_if!(omit && field.syntax.may_be_empty(), field.name, EMPTY_WHEN_PRESENT);
                refuse_if!(omit && misleads(Decision::Value(&field.syntax), after), field.name, TAKEN_WHEN_ABSENT);
                pass_on!(check_value(field.name, &field.syntax, false, after, within));
            }
            Element::Members { members, keyed, .. } => pass_on!(check_members(case, members, keyed, after, within)),
            Element::Group { then, otherwise, members, inverted } => {
                let field = case.members[members[0]].name;
                refuse_if!(may_print_nothing(case, then, !inverted), field, EMPTY_WHEN_PRESENT);
                let absent = &Rest::Elements(case, otherwise, after);
                refuse_if!(misleads(Decision::Branch(case, then, !inverted), absent), field, TAKEN_WHEN_ABSENT);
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
const fn may_print_nothing(case: &CaseInfo, branch: &[Element], has_members: bool) -> bool {
    let mut has_mandatory_member = false;
    for_each!(element in branch => {
        has_mandatory_member |= matches!(element, Element::Value { omit: false, .. });
    });
    (has_mandatory_member || !has_members)
        && matches!(sequence_opening(case, branch, Token::End, 0), Opening::MayBeEmpty)
}

const fn check_members(
    case: &'static CaseInfo,
    all: &'static [usize],
    keyed: bool,
    next: &Rest<'_>,
    within: Within<'_>,
) -> Option<Fault> {
    let (mut members, mut may_be_first, mut may_be_later) = (all, true, false);
    while let [member, later @ ..] = members {
        let field = &case.members[*member];
        let after = &Rest::Members { case, members: later, keyed, started: true, next };
        if !keyed && field.is_optional() {
            let opening = &Rest::Members { case, members: later, keyed, started: false, next };
            refuse_if!(field.syntax.may_be_empty(), field.name, EMPTY_WHEN_PRESENT);
            refuse_if!(
                may_be_first && misleads(Decision::Value(&field.syntax), opening),
                field.name,
                TAKEN_WHEN_ABSENT
            );
            refuse_if!(
                may_be_later && misleads(Decision::NextValue(&field.syntax), after),
                field.name,
                TAKEN_WHEN_ABSENT
            );
            refuse_if!(may_be_later && looks_like_key(&field.syntax, after), field.name, TAKEN_FOR_KEY);
        }
        pass_on!(check_value(field.name, &field.syntax, false, after, within));
        may_be_first &= field.is_optional();
        may_be_later = true;
        members = later;
    }
    if let (true, [.., last]) = (keyed, all) {
        let runs_on =
            misleads(Decision::NextKey(case, all), next) || (may_be_first && misleads(Decision::Key(case, all), next));
        refuse_if!(runs_on, case.members[*last].name, KEY_RUNS_ON);
    }
    None
}

/// Checks the choices within a value that can see the text after it.
const fn check_value(
    field: &'static str,
    syntax: &Syntax,
    qualified: bool,
    next: &Rest<'_>,
    within: Within<'_>,
) -> Option<Fault> {
    match *syntax {
        Syntax::Bool | Syntax::Flag(_) | Syntax::Unusable(_) => {}
        Syntax::Leaf { takes_type, .. } => {
            refuse_if!(takes_type && misleads(Decision::Literal(":"), next), field, TAKES_COLON)
        }
        Syntax::Qualified(inner) => return check_value(field, inner, true, next, within),
        Syntax::Optional(inner) => {
            refuse_if!(misleads(Decision::Literal("?"), &Rest::Value(inner, next)), field, NESTED_OPTION);
            return check_value(field, inner, qualified, next, within);
        }
        Syntax::List { element, nonempty, fixed } => {
            refuse_if!(element.may_be_empty(), field, EMPTY_ELEMENT);
            refuse_if!(!nonempty && misleads(Decision::Value(element), next), field, LIST_RUNS_ON);
            refuse_if!(!fixed && misleads(Decision::NextValue(element), next), field, LIST_RUNS_ON);
            refuse_if!(!fixed && looks_like_key(element, next), field, TAKEN_FOR_KEY);
            return check_value(field, element, qualified, &Rest::MoreElements(element, next), within);
        }
        Syntax::Bracketed(list) => {
            return check_value(field, list, qualified, &Rest::Token(Token::of("]"), next), within);
        }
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
            refuse_if!(is_list && misleads(Decision::NextValue(syntax), next), field, LIST_RUNS_ON);
            refuse_if!(is_list && looks_like_key(syntax, next), field, TAKEN_FOR_KEY);
        }
        Syntax::Kind(kind) => {
            refuse_if!(takes_type(kind) && misleads(Decision::Literal(":"), next), field, TAKES_COLON);
            let is_symbol = kind.is_bare() && syntax.accepts(Token::of("@"));
            let scope =
                Decision::Branch(kind.body(), &[Element::Literal(":", false), Element::Literal(":", false)], false);
            refuse_if!(is_symbol && misleads(scope, next), field, TAKES_SCOPE);
            if !kind.is_bare() && !qualified {
                return check_value(field, &kind.body_syntax(), false, next, within);
            }
        }
        Syntax::Grammar(_) if within.is_shallow => {}
        Syntax::Grammar(grammar) if within.depth >= Within::REPEATING && within.contains(grammar.name) => {}
        Syntax::Grammar(grammar) => for_each!(case in grammar.cases => {
            let end = open_end(case.elements());
            refuse_if!(!end.is_empty() && within.depth == Within::DEEPEST, field, NESTED_RUNS_ON);
            let inner = Within { depth: within.depth + 1, innermost: Some((grammar.name, &within)), ..within };
            if check_elements(case, end, next, inner).is_some() {
                // A fault of the type by itself is reported there. One that lies deeper may lead back here.
                let own_fault = check_elements(case, end, &Rest::End, Within { is_shallow: true, ..inner });
                refuse_if!(own_fault.is_none(), field, NESTED_RUNS_ON);
            }
        }),
    }
    None
}

/// What follows the last closing bracket. No choice sees past one, so only this can see the text after it.
const fn open_end(elements: &'static [Element]) -> &'static [Element] {
    let mut start = elements.len();
    while start > 0 && !matches!(elements[start - 1], Element::Literal(text, _) if is_closer(text)) {
        start -= 1;
    }
    elements.split_at(start).1
}

/// Whether a value after a comma could be printed as `, keyword =`, which the parser leaves to a `struct`.
const fn looks_like_key(syntax: &Syntax, next: &Rest<'_>) -> bool {
    syntax.accepts(Token::AnyKeyword) && misleads(Decision::Literal("="), next)
}

/// Whether a kind's `: type` is optional. Of the builtins, only strings and opaque attributes can lack theirs.
const fn takes_type(kind: &KindInfo) -> bool {
    kind.has_self_type()
        && (!kind.is_bare() || matches!(kind.body().format, Format::Custom([Start::String | Start::Any])) || {
            matches!(kind.body().format, Format::Custom([Start::Literal(start)]) if matches!(start.as_bytes(), b"#"))
        })
}
