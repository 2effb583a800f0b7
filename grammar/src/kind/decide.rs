//! The choices that the parser makes by looking ahead.

use super::opening::{Opening, members_opening};
use super::{CaseInfo, Element, Format, Shape, Start, Syntax, Token, for_each};

/// The most tokens that a choice looks at. If all of them fit, the answer is yes.
pub const LOOKAHEAD: usize = 8;

/// A question about the text ahead.
#[derive(Clone, Copy)]
pub enum Decision<'a> {
    /// Is it this keyword or punctuation?
    Literal(&'a str),
    /// Is it a value?
    Value(&'a Syntax<'a>),
    /// Is it a comma and a value?
    NextValue(&'a Syntax<'a>),
    /// Is it the key of one of these members?
    Key(&'a CaseInfo<'a>, &'a [usize]),
    /// Is it a comma and such a key?
    NextKey(&'a CaseInfo<'a>, &'a [usize]),
    /// Is it this branch of a group? The flag says whether the group's members are in it.
    Branch(&'a CaseInfo<'a>, &'a [Element<'a>], bool),
}

/// The answer to a [`Decision`].
#[derive(Clone, Copy)]
pub enum Verdict {
    /// It is there.
    Yes,
    /// The token at this index does not fit.
    No(usize),
    /// The tokens so far do not tell.
    NeedsMore,
}

impl Verdict {
    const fn of(fits: bool, index: usize) -> Self {
        if fits { Self::Yes } else { Self::No(index) }
    }
}

impl Decision<'_> {
    /// The answer, given at least one token.
    #[inline]
    pub const fn decide(self, tokens: &[Token<'_>]) -> Verdict {
        let verdict = match (self, tokens) {
            (Self::Branch(case, elements, has_members), _) => branch(case, elements, has_members, tokens, 0),
            (Self::Literal(text), [first, ..]) => Verdict::of(first.is(text), 0),
            (Self::Value(syntax), [first, ..]) => Verdict::of(syntax.accepts(*first), 0),
            (Self::Key(case, members), [first, ..]) => Verdict::of(is_key(case, members, *first), 0),
            (_, [first, ..]) if !first.is(",") => Verdict::No(0),
            (Self::NextKey(case, members), [_, second, ..]) => Verdict::of(is_key(case, members, *second), 1),
            (Self::NextValue(syntax), [_, second, ..]) if !syntax.accepts(*second) => Verdict::No(1),
            (Self::NextValue(syntax), [_, second, after @ ..])
                if second.is_keyword() && never_assigns(syntax, *second) =>
            {
                match after {
                    [] => Verdict::NeedsMore,
                    // `, key =` belongs to the struct around this value.
                    [third, ..] => Verdict::of(!matches!(third, Token::Punct(b"=")), 0),
                }
            }
            (Self::NextValue(_), [_, _, ..]) => Verdict::Yes,
            _ => Verdict::NeedsMore,
        };
        if matches!(verdict, Verdict::NeedsMore) && tokens.len() == LOOKAHEAD { Verdict::Yes } else { verdict }
    }
}

#[inline]
const fn is_key(case: &CaseInfo<'_>, members: &[usize], token: Token<'_>) -> bool {
    matches!(members_opening(case, members, true, token, 0), Opening::Accepts)
}

/// Whether a value that opens with this keyword never goes on with `=`.
const fn never_assigns(syntax: &Syntax<'_>, keyword: Token<'_>) -> bool {
    match *syntax {
        Syntax::Bool
        | Syntax::Flag(_)
        | Syntax::Flags(..)
        | Syntax::Leaf { starts: [Start::Attribute | Start::Type], .. } => true,
        Syntax::Optional(inner) | Syntax::Qualified(inner) | Syntax::List { element: inner, .. } => {
            never_assigns(inner, keyword)
        }
        Syntax::Kind(kind, _) => kind.is_bare,
        Syntax::Grammar(grammar) if matches!(grammar.shape, Shape::Enum) => {
            matches!(grammar.case_of(keyword), Some(CaseInfo { format: Format::Declared { bracketed: true, .. }, .. }))
        }
        _ => false,
    }
}

/// A branch is there if its leading literals are, up to a closing bracket or the start of a member.
const fn branch(
    case: &CaseInfo<'_>,
    elements: &[Element<'_>],
    has_members: bool,
    tokens: &[Token<'_>],
    start: usize,
) -> Verdict {
    let mut progress = Progress { next: start, passed_member: false };
    match progress.advance(case, elements, tokens) {
        Some(verdict) => verdict,
        None => Verdict::of(progress.next > start && (progress.passed_member || !has_members), progress.next),
    }
}

struct Progress {
    next: usize,
    /// Whether a member that cannot be left out has matched the empty text.
    passed_member: bool,
}

impl Progress {
    /// Matches elements until the answer is known, or to their end.
    const fn advance(
        &mut self,
        case: &CaseInfo<'_>,
        elements: &[Element<'_>],
        tokens: &[Token<'_>],
    ) -> Option<Verdict> {
        for_each!(element in elements => {
            if matches!(element, Element::Whitespace(_)) {
                continue;
            }
            if self.next == tokens.len() {
                return Some(Verdict::NeedsMore);
            }
            let token = tokens[self.next];
            match *element {
                Element::Whitespace(_) => {}
                Element::Literal(text, _) if !token.is(text) => return Some(Verdict::No(self.next)),
                Element::Literal(text, _) if is_closer(text) => return Some(Verdict::Yes),
                Element::Literal(..) => self.next += 1,
                Element::Value { member, omit, .. } => match case.members[member].syntax.opening(token, 0) {
                    Opening::Accepts => return Some(Verdict::Yes),
                    _ if omit => {}
                    Opening::MayBeEmpty => self.passed_member = true,
                    _ => return Some(Verdict::No(self.next)),
                },
                Element::Members { members, keyed, .. } => {
                    if matches!(members_opening(case, members, keyed, token, 0), Opening::Accepts) {
                        return Some(Verdict::Yes);
                    }
                    // As in MLIR, a `struct` may be empty after its group's literals: `<a,>`.
                    self.passed_member |= keyed && matches!(token, Token::Punct(b">" | b"]" | b")" | b"}"));
                }
                Element::Group { then, otherwise, inverted, .. } => {
                    let verdict = branch(case, then, !inverted, tokens, self.next);
                    if !matches!(verdict, Verdict::No(_)) {
                        return Some(verdict);
                    }
                    if let Some(verdict) = self.advance(case, otherwise, tokens) {
                        return Some(verdict);
                    }
                }
            }
        });
        None
    }
}

pub(super) const fn is_closer(literal: &str) -> bool {
    matches!(literal.as_bytes(), b">" | b"]" | b")" | b"}")
}
