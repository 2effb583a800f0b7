//! Everything that the printer could write from some point on, explored at compile time.

use super::decide::{Decision, LOOKAHEAD, Verdict};
use super::{CaseInfo, Element, FlagStyle, Format, Grammar, Shape, Start, Syntax, Token, for_each};
use crate::literal::is_identifier;

/// The text that may follow a point in a format, as a list of what is still to be printed.
#[derive(Clone, Copy)]
pub(super) enum Rest<'r> {
    End,
    /// Text that nothing is known of.
    Unknown,
    Token(Token<'r>, &'r Rest<'r>),
    Value(&'r Syntax<'r>, &'r Rest<'r>),
    Elements(&'r CaseInfo<'r>, &'r [Element<'r>], &'r Rest<'r>),
    /// The rest of a `params` or `struct`. `started` says that each is preceded by a comma.
    Members {
        case: &'r CaseInfo<'r>,
        members: &'r [usize],
        keyed: bool,
        started: bool,
        next: &'r Rest<'r>,
    },
    /// Any number of further list elements.
    MoreElements(&'r Syntax<'r>, &'r Rest<'r>),
    /// The remaining values of a tuple, and its `)`.
    TupleTail(&'r [Syntax<'r>], &'r Rest<'r>),
    /// Is reached only if more than this many tokens have been printed.
    AfterToken(usize, &'r Rest<'r>),
}

/// Whether some text of `rest` makes the parser answer yes.
pub(super) const fn misleads(decision: Decision<'_>, rest: &Rest<'_>) -> bool {
    Search { decision, tokens: [Token::End; LOOKAHEAD], len: 0, depth: 0 }.explore(rest)
}

#[derive(Clone, Copy)]
struct Search<'d> {
    decision: Decision<'d>,
    tokens: [Token<'d>; LOOKAHEAD],
    len: usize,
    depth: u32,
}

/// Keeps the search within rustc's default limit of 128 frames. Only a cycle gets this far.
const DEEPEST: u32 = 32;

const COMMA: Token<'static> = Token::of(",");

impl Search<'_> {
    const fn emit(self, token: Token<'_>, next: &Rest<'_>) -> bool {
        let mut search = Search { decision: self.decision, tokens: self.tokens, len: self.len + 1, depth: self.depth };
        search.tokens[self.len] = token;
        match search.decision.decide(search.tokens.split_at(search.len).0) {
            Verdict::Yes => true,
            Verdict::No(_) => false,
            Verdict::NeedsMore => search.explore(next),
        }
    }

    const fn explore(mut self, rest: &Rest<'_>) -> bool {
        self.depth += 1;
        if self.depth > DEEPEST {
            return false;
        }
        match *rest {
            Rest::End => self.emit(Token::End, rest),
            Rest::Unknown => self.emit(Token::Unknown, rest),
            Rest::Token(token, next) => self.emit(token, next),
            Rest::Value(syntax, next) => self.value(syntax, next),
            Rest::Elements(case, elements, next) => self.elements(case, elements, next),
            Rest::Members { case, members, keyed, started, next } => self.members(case, members, keyed, started, next),
            Rest::MoreElements(element, next) => self.emit(COMMA, &Rest::Value(element, rest)) || self.explore(next),
            Rest::TupleTail([], next) => self.emit(Token::of(")"), next),
            Rest::TupleTail([first, others @ ..], next) => {
                self.emit(COMMA, &Rest::Value(first, &Rest::TupleTail(others, next)))
            }
            Rest::AfterToken(len, next) => self.len > len && self.explore(next),
        }
    }

    const fn elements(self, case: &CaseInfo<'_>, mut elements: &[Element<'_>], next: &Rest<'_>) -> bool {
        while let [element, later @ ..] = elements {
            let after = &Rest::Elements(case, later, next);
            match *element {
                Element::Whitespace(_) => {}
                Element::Literal(text, _) => return self.emit(Token::of(text), after),
                Element::Members { members, keyed, .. } => return self.members(case, members, keyed, false, after),
                Element::Value { member, omit, .. } => {
                    let found = self.value(&case.members[member].syntax, after);
                    if found || !omit {
                        return found;
                    }
                }
                Element::Group { then, otherwise, .. } => {
                    if self.explore(&Rest::Elements(case, then, &Rest::AfterToken(self.len, after))) {
                        return true;
                    }
                    if !otherwise.is_empty() {
                        return self.explore(&Rest::Elements(case, otherwise, after));
                    }
                }
            }
            elements = later;
        }
        self.explore(next)
    }

    const fn members(
        self,
        case: &CaseInfo<'_>,
        mut members: &[usize],
        keyed: bool,
        started: bool,
        next: &Rest<'_>,
    ) -> bool {
        while let [member, later @ ..] = members {
            let field = &case.members[*member];
            let value = Rest::Value(&field.syntax, &Rest::Members { case, members: later, keyed, started: true, next });
            let pair = Rest::Token(Token::of(field.key), &Rest::Token(Token::of("="), &value));
            let entry = if keyed && !matches!(field.syntax, Syntax::Flag(_)) { &pair } else { &value };
            let found = if started { self.emit(COMMA, entry) } else { self.explore(entry) };
            if found || !field.is_optional() {
                return found;
            }
            members = later;
        }
        self.explore(next)
    }

    const fn value(self, syntax: &Syntax<'_>, next: &Rest<'_>) -> bool {
        match *syntax {
            Syntax::Bool => self.emit(Token::of("true"), next) || self.emit(Token::of("false"), next),
            Syntax::Flag(key) => self.emit(Token::of(key), next),
            Syntax::Leaf { starts, .. } => self.starts(starts),
            Syntax::Optional(inner) => self.emit(Token::of("?"), next) || self.value(inner, next),
            Syntax::Qualified(Syntax::Kind(kind, _)) if !kind.is_bare => {
                self.emit(Token::of(kind.sigil), &Rest::Unknown)
            }
            Syntax::Qualified(inner) => self.value(inner, next),
            Syntax::List { element, nonempty, .. } => {
                self.value(element, &Rest::MoreElements(element, next)) || (!nonempty && self.explore(next))
            }
            Syntax::Bracketed(list) => {
                self.emit(Token::of("["), &Rest::Value(list, &Rest::Token(Token::of("]"), next)))
            }
            Syntax::Enclosed { open, inner, close } => {
                self.emit(Token::of(open), &Rest::Value(inner, &Rest::Token(Token::of(close), next)))
            }
            Syntax::Dims => self.value(&Syntax::DIM, next) || self.explore(next),
            Syntax::Tuple([first, others @ ..]) => {
                self.emit(Token::of("("), &Rest::Value(first, &Rest::TupleTail(others, next)))
            }
            Syntax::Flags(grammar, style) => {
                let may_quote = matches!(style, FlagStyle::Quoted) || grammar.empty_case().is_none();
                (may_quote && self.emit(Token::String, next)) || self.cases(grammar, &Rest::Unknown)
            }
            Syntax::Grammar(grammar) if matches!(grammar.shape, Shape::Enum) => self.cases(grammar, next),
            Syntax::Grammar(grammar) => {
                self.explore(&fields(&grammar.cases[0], next, &Syntax::leaf(custom_starts(&grammar.cases[0]))))
            }
            Syntax::Kind(kind, _) => {
                self.emit(Token::of(kind.sigil), &Rest::Unknown)
                    || self.value(&Syntax::Grammar(kind.body), &Rest::AfterToken(self.len, next))
            }
            Syntax::Tuple([]) | Syntax::Unusable(_) => false,
        }
    }

    const fn cases(self, grammar: &Grammar<'_>, next: &Rest<'_>) -> bool {
        for_each!(case in grammar.cases => {
            let keyword = case.keyword.as_bytes();
            let token = if is_identifier(keyword) { Token::Keyword(keyword) } else { Token::String };
            if self.emit(token, &fields(case, next, &Syntax::leaf(custom_starts(case)))) {
                return true;
            }
        });
        false
    }

    const fn starts(self, starts: &[Start<'_>]) -> bool {
        for_each!(start in starts => {
            let token = match *start {
                Start::Literal(text) => Token::of(text),
                Start::Keyword => Token::AnyKeyword,
                Start::TypeKeyword => Token::TypeKeyword,
                Start::Integer => Token::Integer,
                Start::Float => Token::Float,
                Start::String => Token::String,
                Start::Type | Start::Attribute | Start::Any => Token::Unknown,
            };
            let found = match start.members() {
                Some(members) => self.starts(members),
                None => self.emit(token, &Rest::Unknown),
            };
            if found {
                return true;
            }
        });
        false
    }
}

const fn custom_starts<'r>(case: &CaseInfo<'r>) -> &'r [Start<'r>] {
    match case.format {
        Format::Custom(starts) => starts,
        Format::Declared { .. } => &[],
    }
}

/// The text of a case's fields, which is `custom` if its format is hand-written.
const fn fields<'r>(case: &'r CaseInfo<'r>, next: &'r Rest<'r>, custom: &'r Syntax<'r>) -> Rest<'r> {
    match case.format {
        Format::Custom(_) => Rest::Value(custom, next),
        Format::Declared { elements, .. } => Rest::Elements(case, elements, next),
    }
}
