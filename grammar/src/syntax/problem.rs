//! Why a string is no format.

use std::fmt;

use super::DEEPEST;
use crate::advice::{nearest, suggestion};
use crate::literal::PUNCTUATION;

const DIRECTIVES: [&str; 15] = [
    "params",
    "struct",
    "qualified",
    "ref",
    "custom",
    "type",
    "functional-type",
    "operands",
    "results",
    "regions",
    "successors",
    "attr-dict",
    "attr-dict-with-keyword",
    "prop-dict",
    "oilist",
];

/// A mistake of syntax.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A token is missing.
    Expected {
        /// The token.
        token: &'static str,
        /// Where it belongs, in words.
        place: String,
        /// The text that is there instead, up to the next blank, unless the format ends.
        found: Option<String>,
    },
    /// No element starts here. It holds the text up to the next blank, unless the format ends.
    ExpectedElement(Option<String>),
    /// A `)` closes nothing.
    UnopenedGroup,
    /// A backtick has no partner.
    UnclosedLiteral,
    /// A double quote has no partner.
    UnclosedConstant,
    /// This text between backticks is not one token.
    InvalidLiteral(String),
    /// A `$` has no name after it.
    UnnamedVariable,
    /// `custom<>` has no name in its brackets.
    UnnamedCustom,
    /// This bare word is no directive.
    UnknownDirective(String),
    /// Groups and directives nest deeper than [`DEEPEST`].
    TooDeep,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let instead = |found: &Option<String>| {
            found.as_ref().map_or_else(|| "but the format ends".to_owned(), |word| format!("found \"{word}\""))
        };
        match self {
            Self::Expected { token, place, found } => write!(f, "expected `{token}` {place}, {}", instead(found)),
            Self::ExpectedElement(found) => {
                write!(f, "expected a `$field`, a directive or a literal in backticks, {}", instead(found))
            }
            Self::UnopenedGroup => f.write_str("this `)` closes no group; a literal is written in backticks"),
            Self::UnclosedLiteral => f.write_str("a ` is not closed; end the literal with another"),
            Self::UnclosedConstant => f.write_str("a constant is not closed; end it with a `\"`"),
            Self::InvalidLiteral(text) if text.chars().count() == 1 => {
                write!(f, "`{text}` cannot be a literal; {}", suggestion("", PUNCTUATION, ""))
            }
            Self::InvalidLiteral(text) => {
                write!(f, "`{text}` is not one keyword or one punctuation mark; give each its own backticks")
            }
            Self::UnnamedVariable => f.write_str("expected the name of a field after `$`"),
            Self::UnnamedCustom => {
                f.write_str("name the directive's functions, as in `custom<Sizes>` for `parse_sizes` and `print_sizes`")
            }
            Self::UnknownDirective(word) => match nearest(word, DIRECTIVES) {
                Some(directive) => write!(f, "unknown directive `{word}`; did you mean `{directive}`?"),
                None => {
                    write!(f, "unknown directive `{word}`; a keyword is written in backticks, and a field as `${word}`")
                }
            },
            Self::TooDeep => {
                write!(f, "groups nest more than {DEEPEST} deep; move some into a parameter of their own")
            }
        }
    }
}
