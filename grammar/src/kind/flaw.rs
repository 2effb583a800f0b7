//! Why a format would not read back, as data and in words.

use super::{Grammar, Message, Start, Syntax, prove};

/// What the proof found. A field is a position among its case's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw<'a> {
    /// No declared format can hold the field's type. The text says what to do instead.
    Unusable(usize, &'a str),
    /// The parser would go wrong at the field.
    Misread(usize, Misreading),
    /// The text can open with itself.
    OpensWithItself,
    /// The bits of a case of a bit set are negative or past 64.
    BitsOutOfRange,
    /// A group of a bit set has a bit that no case names.
    UnnamedBit,
}

/// How the parser would go wrong at a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    /// When it is left out, what follows looks like it.
    TakenWhenAbsent,
    /// It can be there and print nothing.
    EmptyWhenPresent,
    /// What follows the list looks like an element.
    ListRunsOn,
    /// What follows the dimensions looks like a size.
    DimsRunOn,
    /// An element of the list can print nothing.
    EmptyElement,
    /// It takes the `:` after it for its type.
    TakesColon,
    /// It takes two colons after it for a nested symbol.
    TakesScope,
    /// It looks like a key.
    TakenForKey,
    /// `None` and `Some(None)` print alike.
    NestedOption,
    /// What follows the `struct` looks like a key.
    KeyRunsOn,
    /// What follows it looks like its own optional end.
    NestedRunsOn,
}

impl Misreading {
    /// The rest of a sentence about the field, with the remedy.
    const fn explanation(self) -> &'static str {
        match self {
            Self::TakenWhenAbsent => {
                "can be left out, but the text after it could then be taken for it; \
                put a keyword of its own before it, as in (`,` `keyword` `=` $field^)?, or use `struct`"
            }
            Self::EmptyWhenPresent => {
                "can print nothing even when it is there, just as when it is left out; \
                put a keyword or brackets in its group, or use `struct`"
            }
            Self::ListRunsOn => {
                "is a list that could take the text after it for an element; put it in brackets, as in `[` $field `]`"
            }
            Self::DimsRunOn => {
                "is a list of dimensions that could take the text after it for a size; put a type or a literal after it"
            }
            Self::EmptyElement => "is a list whose elements can print nothing; give their format a literal",
            Self::TakesColon => "can end with `: type`, so it would take the `:` after it; use another literal there",
            Self::TakesScope => {
                "is a symbol, so it would take the `:` `:` after it for `::`; use another literal there"
            }
            Self::TakenForKey => {
                "can be a keyword after a comma, which the `=` after it would turn into a key; use another literal there"
            }
            Self::NestedOption => "would print `None` and `Some(None)` alike; use an enum for the inner value",
            Self::KeyRunsOn => {
                "ends a `struct` that could take the text after it for another key; put the `struct` in brackets"
            }
            Self::NestedRunsOn => {
                "may end with an optional part that could take the text after it; \
                put it in brackets, or use `qualified($field)` if it is an attribute or a type"
            }
        }
    }
}

impl Flaw<'_> {
    /// The field that is to blame, if one is.
    pub const fn field(self) -> Option<usize> {
        match self {
            Self::Unusable(field, _) | Self::Misread(field, _) => Some(field),
            Self::OpensWithItself | Self::BitsOutOfRange | Self::UnnamedBit => None,
        }
    }
}

/// [`prove`], with the flaw in words for a compile error.
///
/// Unless the format `is_spelled_out` as a string, the message is about a field.
pub const fn check(grammar: &Grammar<'_>, case: usize, is_spelled_out: bool) -> Option<Message> {
    let Err(flaw) = prove(grammar, case) else { return None };
    let case = &grammar.cases[case];
    Some(match flaw {
        Flaw::Unusable(field, advice) => {
            Message::join(&["the field `", case.members[field].name, "` ", advice]).about(field)
        }
        Flaw::Misread(field, misreading) => {
            let hint = match case.members[field].syntax {
                Syntax::Leaf { starts: [Start::Any], .. } => {
                    "; or say what its own parser opens with, in `starts_with`"
                }
                _ => "",
            };
            let (name, problem) = (case.members[field].name, misreading.explanation());
            let message = Message::join(&["this format would not read back: the field `", name, "` ", problem, hint]);
            if is_spelled_out { message } else { message.about(field) }
        }
        Flaw::OpensWithItself => Message::join(&[
            "`",
            grammar.name,
            "` can open with itself, so its parser would never start; begin its format with a literal",
        ]),
        Flaw::BitsOutOfRange => Message::join(&["the bits of `", case.name, "` do not fit a `u64`"]),
        Flaw::UnnamedBit => Message::join(&[
            "the group `",
            case.name,
            "` has a bit that no other case names; give each bit a case, as in `Bit = 1 << 2`",
        ]),
    })
}
