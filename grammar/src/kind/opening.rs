//! Which tokens a value's text can open with. All of it runs both at compile time and in the parser.

use super::{CaseInfo, Element, FlagStyle, Format, Grammar, Shape, Start, Syntax, Token, for_each};
use crate::builtin::{AttrKeyword, opens_type};

/// How many derived types may open with one another. Only a cycle gets this far.
pub(super) const DEEPEST: u32 = 12;

const TYPE_STARTS: &[Start<'_>] = &[Start::TypeKeyword, Start::Literal("!"), Start::Literal("(")];

const ATTRIBUTE_STARTS: &[Start<'_>] = &{
    use Start::{Float, Integer, Literal, String, Type};
    const OTHERS: &[Start<'_>] =
        &[Integer, Float, String, Type, Literal("#"), Literal("@"), Literal("["), Literal("{"), Literal("-")];
    let mut starts = [Integer; OTHERS.len() + AttrKeyword::ALL.len()];
    let mut index = 0;
    while index < starts.len() {
        starts[index] = match index.checked_sub(OTHERS.len()) {
            None => OTHERS[index],
            Some(keyword) => Literal(AttrKeyword::ALL[keyword].text()),
        };
        index += 1;
    }
    starts
};

const ANY_STARTS: &[Start<'_>] = {
    use Start::Literal;
    &[Start::Keyword, Start::Attribute, Literal("<"), Literal("?"), Literal("*"), Literal("+")]
};

impl Start<'_> {
    /// The starts that this one stands for, if it is a group of them.
    pub(super) const fn members(self) -> Option<&'static [Start<'static>]> {
        match self {
            Self::Type => Some(TYPE_STARTS),
            Self::Attribute => Some(ATTRIBUTE_STARTS),
            Self::Any => Some(ANY_STARTS),
            _ => None,
        }
    }

    const fn accepts(self, token: Token<'_>) -> bool {
        match (self, token) {
            (Self::Literal(text), _) => token.is(text),
            (Self::TypeKeyword, Token::Keyword(word)) => opens_type(word),
            (_, Token::Unknown)
            | (Self::Keyword, Token::Keyword(_))
            | (Self::Keyword | Self::TypeKeyword, Token::AnyKeyword | Token::TypeKeyword)
            | (Self::Integer, Token::Integer)
            | (Self::Float, Token::Float)
            | (Self::String, Token::String) => true,
            _ => matches!(self.members(), Some(members) if any_accepts(members, token)),
        }
    }
}

const fn any_accepts(starts: &[Start<'_>], token: Token<'_>) -> bool {
    for_each!(start in starts => {
        if start.accepts(token) {
            return true;
        }
    });
    false
}

/// What is known about some text and one token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    /// The parser takes the token as the text's first.
    Accepts,
    /// It does not, but the text may be empty.
    MayBeEmpty,
    Refuses,
    /// The text opens with itself.
    Cycle,
}

impl Opening {
    const fn of(accepts: bool) -> Self {
        if accepts { Self::Accepts } else { Self::Refuses }
    }

    const fn or_empty(self, may_be_empty: bool) -> Self {
        if may_be_empty && matches!(self, Self::Refuses) { Self::MayBeEmpty } else { self }
    }

    const fn never_empty(self) -> Self {
        if matches!(self, Self::MayBeEmpty) { Self::Refuses } else { self }
    }
}

impl Syntax<'_> {
    #[inline]
    /// Whether the text of a value may open with a token.
    pub const fn accepts(&self, token: Token<'_>) -> bool {
        matches!(self.opening(token, 0), Opening::Accepts)
    }

    pub(super) const fn may_be_empty(&self) -> bool {
        matches!(self.opening(Token::End, 0), Opening::MayBeEmpty)
    }

    pub(super) const fn opening(&self, token: Token<'_>, depth: u32) -> Opening {
        match *self {
            Self::Bool => Opening::of(token.is("true") || token.is("false") || matches!(token, Token::Integer)),
            Self::Flag(key) => Opening::of(token.is(key)),
            Self::Leaf { starts, .. } => Opening::of(any_accepts(starts, token)),
            Self::Optional(_) if token.is("?") => Opening::Accepts,
            Self::Optional(inner) | Self::Qualified(inner) => inner.opening(token, depth),
            Self::List { element, nonempty, .. } => element.opening(token, depth).or_empty(!nonempty),
            Self::Bracketed(_) => Opening::of(token.is("[")),
            Self::Enclosed { open, .. } => Opening::of(token.is(open)),
            Self::Dims => Self::DIM.opening(token, depth).or_empty(true),
            Self::Tuple(_) => Opening::of(token.is("(")),
            Self::Flags(grammar, style) => Opening::of(match token {
                // With no case for the empty set, even the bare style has to print `""`.
                Token::String => !matches!(style, FlagStyle::Bare) || grammar.empty_case().is_none(),
                _ => grammar.case_of(token).is_some(),
            }),
            Self::Grammar(grammar) => grammar.opening(token, depth + 1),
            Self::Kind(kind, _) if token.is(kind.sigil) => Opening::Accepts,
            Self::Kind(kind, _) => Syntax::Grammar(kind.body).opening(token, depth).never_empty(),
            Self::Unusable(_) => Opening::Refuses,
        }
    }
}

impl<'a> Grammar<'a> {
    #[inline]
    pub(super) const fn case_of(&self, token: Token<'_>) -> Option<&'a CaseInfo<'a>> {
        if token.is_keyword() || matches!(token, Token::Unknown) {
            for_each!(case in self.cases => {
                if token.is(case.keyword) {
                    return Some(case);
                }
                for_each!(alias in case.aliases => {
                    if token.is(alias) {
                        return Some(case);
                    }
                });
            });
        }
        None
    }

    /// The case of a bit set that stands for no bits.
    pub const fn empty_case(&self) -> Option<&'a CaseInfo<'a>> {
        for_each!(case in self.cases => {
            if case.number == 0 {
                return Some(case);
            }
        });
        None
    }

    const fn opening(&self, token: Token<'_>, depth: u32) -> Opening {
        if depth > DEEPEST {
            return Opening::Cycle;
        }
        match self.shape {
            Shape::Enum | Shape::Flags { .. } => {
                Opening::of(matches!(token, Token::String) || self.case_of(token).is_some())
            }
            Shape::Struct | Shape::Wrapper => match self.cases[0].format {
                Format::Custom(starts) => Opening::of(any_accepts(starts, token)),
                Format::Declared { elements, .. } => sequence_opening(&self.cases[0], elements, token, depth),
            },
        }
    }
}

pub(super) const fn sequence_opening(
    case: &CaseInfo<'_>,
    elements: &[Element<'_>],
    token: Token<'_>,
    depth: u32,
) -> Opening {
    for_each!(element in elements => {
        let opening = match *element {
            Element::Whitespace(_) => Opening::MayBeEmpty,
            Element::Literal(text, _) => Opening::of(token.is(text)),
            Element::Value { member, omit, .. } => case.members[member].syntax.opening(token, depth).or_empty(omit),
            Element::Members { members, keyed, .. } => members_opening(case, members, keyed, token, depth),
            Element::Group { then, otherwise, .. } => match sequence_opening(case, then, token, depth) {
                Opening::Refuses | Opening::MayBeEmpty => sequence_opening(case, otherwise, token, depth),
                settled => settled,
            },
        };
        if !matches!(opening, Opening::MayBeEmpty) {
            return opening;
        }
    });
    Opening::MayBeEmpty
}

#[inline]
pub(super) const fn members_opening(
    case: &CaseInfo<'_>,
    members: &[usize],
    keyed: bool,
    token: Token<'_>,
    depth: u32,
) -> Opening {
    let mut has_required = false;
    for_each!(member in members => {
        let field = &case.members[*member];
        let opening = if keyed {
            Opening::of(token.is(field.key))
        } else if has_required {
            // The required member before this one printed nothing.
            return Opening::of(token.is(",")).or_empty(field.is_optional());
        } else {
            field.syntax.opening(token, depth)
        };
        match opening {
            Opening::Accepts | Opening::Cycle => return opening,
            Opening::Refuses if !keyed && !field.is_optional() => return opening,
            _ => has_required |= !field.is_optional(),
        }
    });
    Opening::Refuses.or_empty(!(keyed && has_required))
}
