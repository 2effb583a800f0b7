//! Whether the parser can take the text of one element for that of another.
//!
//! Where text may be absent, the parser decides by the next token. So each such place leaves a token
//! that it would take, and whatever is printed next must not open with one of those.

use super::{Arity, Element, Group, Opening, Part, Problem, Role, Signature, Step, Target};
use crate::Fault;

/// Each place where the parser may go wrong, with its fault if it will do so whatever the values are.
pub(super) fn conflicts(elements: &[Element], signature: &Signature<'_>) -> Vec<Option<Fault<Problem>>> {
    let mut search = Search { signature, conflicts: Vec::new() };
    search.sequence(elements, Vec::new(), &[]);
    search.conflicts
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Literal(&'a str),
    Class(Opening),
}

/// A token that the parser would take here, and what it would take it for.
#[derive(Clone, PartialEq)]
struct Expected<'a> {
    token: Token<'a>,
    /// Whether it goes on with a list, and so comes after a comma.
    after_comma: bool,
    meaning: String,
}

impl Token<'_> {
    /// Whether text that opens with `found` is taken: always, for some values, or never.
    fn takes(self, found: Self) -> Option<bool> {
        use Opening::{Attribute, Type, Unknown};
        let is_never_a_value = |text| matches!(text, "%" | "^" | "," | ":" | "=" | "->" | ")" | "]" | "}" | ">");
        match (self, found) {
            (Self::Literal(a), Self::Literal(b)) => (a == b).then_some(true),
            (Self::Literal(text), Self::Class(class)) | (Self::Class(class), Self::Literal(text)) => match class {
                _ if is_never_a_value(text) => None,
                Attribute => Some(matches!(text, "[" | "{" | "(" | "@") && self == Self::Class(class)),
                Type if text == "(" => Some(self == Self::Class(class)),
                Type => crate::literal::is_keyword(text).then_some(false),
                Unknown => Some(false),
                _ => (class == Opening::Number && text == "-").then_some(false),
            },
            (Self::Class(Unknown), _) | (_, Self::Class(Unknown)) => Some(false),
            (Self::Class(a), Self::Class(b)) if a == b || a == Attribute => Some(true),
            (_, Self::Class(other)) => (other == Attribute).then_some(false),
        }
    }
}

struct Search<'a> {
    signature: &'a Signature<'a>,
    conflicts: Vec<Option<Fault<Problem>>>,
}

impl<'a> Search<'a> {
    /// Steps over elements, of which the fields in `present` are known to have text.
    fn sequence(
        &mut self,
        elements: &'a [Element],
        mut open: Vec<Expected<'a>>,
        present: &[Part],
    ) -> Vec<Expected<'a>> {
        for element in elements {
            open = match &element.step {
                Step::Blank | Step::Newline | Step::Flag(_) => open,
                Step::Custom(_) => Vec::new(),
                Step::Group(group) => self.group(group, open),
                Step::Clauses(clauses) => clauses.iter().fold(open, |open, clause| self.group(clause, open)),
                _ => self.leaf(element, open, present),
            };
        }
        open
    }

    fn group(&mut self, group: &'a Group, mut open: Vec<Expected<'a>>) -> Vec<Expected<'a>> {
        // The other fields of a branch are taken to come and go with its anchor.
        let mut after = self.sequence(&group.then, open.clone(), &group.members[0]);
        if let Some((token, meaning)) = group.opener().and_then(|opener| self.opening(opener)) {
            let meaning = format!("the optional group that opens with {meaning}");
            open.push(Expected { token, after_comma: false, meaning });
        }
        for expected in self.sequence(&group.otherwise, open, &group.members[1]) {
            if !after.contains(&expected) {
                after.push(expected);
            }
        }
        after
    }

    fn leaf(&mut self, element: &'a Element, open: Vec<Expected<'a>>, present: &[Part]) -> Vec<Expected<'a>> {
        let Some((token, meaning)) = self.opening(element) else { return open };
        for expected in open.iter().filter(|expected| !expected.after_comma) {
            let fault =
                || Fault { span: element.span, problem: Problem::Ambiguous(expected.meaning.clone(), meaning.clone()) };
            self.conflicts.extend(expected.token.takes(token).map(|is_certain| is_certain.then(fault)));
        }
        if token == Token::Literal(",") {
            let lists = open.into_iter().filter(|expected| expected.after_comma);
            return lists.map(|list| Expected { after_comma: false, ..list }).collect();
        }

        let (arity, part) = self.arity(&element.step);
        let mut after = Vec::new();
        if arity != Arity::Single && !part.is_some_and(|part| present.contains(&part)) {
            after = open;
            after.push(Expected { token, after_comma: false, meaning: meaning.clone() });
        }
        if matches!(arity, Arity::Variadic | Arity::Nested) {
            after.push(Expected { token, after_comma: true, meaning: format!("more of {meaning}") });
        } else if part.is_some_and(|part| self.signature.field(part).takes_type) {
            after.push(Expected {
                token: Token::Literal(":"),
                after_comma: false,
                meaning: format!("the type of {meaning}"),
            });
        }
        after
    }

    fn arity(&self, step: &Step) -> (Arity, Option<Part>) {
        let target = match *step {
            Step::AttrDict(_) | Step::PropDict => return (Arity::Optional, None),
            Step::Property(index, _) => Target::One(Part { role: Role::Property, index }),
            Step::Operands(target) | Step::Types(target, _) | Step::Regions(target) | Step::Successors(target) => {
                target
            }
            _ => return (Arity::Single, None),
        };
        match target {
            Target::One(part) => (self.signature.field(part).arity, Some(part)),
            Target::All(role) => match self.signature.parts(role).collect::<Vec<_>>()[..] {
                [(part, only)] => (only.arity, Some(part)),
                ref all if all.iter().all(|(_, field)| field.arity == Arity::Single) => (Arity::Single, None),
                _ => (Arity::Variadic, None),
            },
        }
    }

    /// The first token of an element, and what a message calls the element.
    fn opening(&self, element: &'a Element) -> Option<(Token<'a>, String)> {
        let name = |target| match target {
            Target::One(part) => format!("${}", self.signature.field(part).name),
            Target::All(role) => format!("{}s", Role::noun(role)),
        };
        let is_nested = self.arity(&element.step).0 == Arity::Nested;
        let (token, text) = match element.step {
            Step::Literal(ref text) => (Token::Literal(text), text.to_string()),
            Step::Operands(target) => (Token::Literal(if is_nested { "(" } else { "%" }), name(target)),
            Step::Types(target, _) if is_nested => (Token::Literal("("), format!("type({})", name(target))),
            Step::Types(target, _) => (Token::Class(Opening::Type), format!("type({})", name(target))),
            Step::FunctionalType(..) => (Token::Literal("("), "functional-type".to_owned()),
            Step::Regions(target) => (Token::Literal("{"), name(target)),
            Step::Successors(target) => (Token::Literal("^"), name(target)),
            Step::AttrDict(false) => (Token::Literal("{"), "attr-dict".to_owned()),
            Step::AttrDict(true) => (Token::Literal("attributes"), "attr-dict-with-keyword".to_owned()),
            Step::PropDict => (Token::Literal("<"), "prop-dict".to_owned()),
            Step::Property(index, _) => {
                let part = Part { role: Role::Property, index };
                match self.signature.field(part).opening {
                    Opening::Mark(mark) => (Token::Literal(mark), name(Target::One(part))),
                    class => (Token::Class(class), name(Target::One(part))),
                }
            }
            _ => return None,
        };
        Some((token, format!("`{text}`")))
    }
}
