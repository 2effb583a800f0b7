//! Why a format does not fit its fields.

use std::fmt;

use super::starts::CLASSES;
use crate::advice::suggestion;
use crate::{Fault, syntax};

/// A mistake that lowering finds. Fields go by their names in the format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The string is no format.
    Syntax(syntax::Problem),
    /// This directive is only for operations.
    OpDirective(&'static str),
    /// `ref` stands outside a `custom` directive.
    MisplacedRef,
    /// A constant stands outside a `custom` directive.
    MisplacedConstant,
    /// `qualified` or `ref` holds something other than a variable.
    NotAVariable(&'static str),
    /// `struct` holds something other than `params` or values.
    InvalidMember,
    /// `params` is an argument of `custom`.
    ParamsAsArgument,
    /// Something else that cannot be an argument of `custom` is one.
    InvalidArgument,
    /// `^` stands outside any group.
    AnchorOutsideGroup,
    /// `^` follows a literal or a group.
    InvalidAnchor,
    /// A group has no `^`.
    NoAnchor,
    /// A group has no field.
    EmptyGroup,
    /// This field is in the branch without the anchor.
    LostField(String),
    /// A `,` follows a `struct` with optional fields.
    CommaAfterStruct,
    /// A directive in a `struct` parses several fields.
    SharedKey,
    /// A directive in a `struct` refers to another member of it.
    RefToSibling,
    /// The `custom` directive of this name parses no field.
    IdleDirective(String),
    /// `ref` names this field before it is parsed.
    EarlyRef(String),
    /// No field has this name.
    UnknownField {
        /// The name.
        name: String,
        /// The names of the fields.
        known: Vec<String>,
    },
    /// A field is called by its key.
    KeyAsName {
        /// The key.
        key: String,
        /// The field's name.
        name: String,
    },
    /// This field is parsed twice.
    BoundTwice(String),
    /// This field follows the attribute, and is no part of the format.
    SelfType(String),
    /// This field is in a group and has no default.
    RequiredInGroup(String),
    /// These fields are not in the format.
    Unbound(Vec<String>),
    /// A member of a `struct` has no key.
    NoKey,
    /// A field has the key of an earlier one.
    RepeatedKey {
        /// The position of the later field.
        field: usize,
        /// The earlier one.
        first: String,
        /// Their key.
        key: String,
    },
    /// A key is no identifier.
    InvalidKey {
        /// The position of its field.
        field: usize,
        /// The key.
        key: String,
    },
    /// This opening bracket has no partner.
    UnclosedBracket(char),
    /// This closing bracket has no partner.
    UnopenedBracket(String),
    /// The branches of a group leave different brackets open.
    UnevenBranches,
    /// This literal of `starts_with` is not one token.
    InvalidStart(String),
    /// This word of `starts_with` is no class of tokens.
    UnknownStart(String),
}

impl Problem {
    /// The position of the field whose key is to change, if the remedy is there and not in the format.
    pub fn keyed_field(&self) -> Option<usize> {
        match *self {
            Self::RepeatedKey { field, .. } | Self::InvalidKey { field, .. } => Some(field),
            _ => None,
        }
    }
}

impl From<Fault<syntax::Problem>> for Fault<Problem> {
    fn from(Fault { span, problem }: Fault<syntax::Problem>) -> Self {
        Self { span, problem: Problem::Syntax(problem) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const BALANCE: &str = "the brackets of a format must balance";
        match self {
            Self::Syntax(problem) => problem.fmt(f),
            Self::OpDirective("oilist") => f.write_str("there is no `oilist`; use `struct`, or a group for each keyword"),
            Self::OpDirective(name) => {
                write!(f, "`{name}` is only for operations; a keyword is written in backticks, and a field after a `$`")
            }
            Self::MisplacedRef => f.write_str("`ref` is only for the arguments of a `custom` directive"),
            Self::MisplacedConstant => {
                f.write_str("double quotes are only for the arguments of `custom`; a literal is written in backticks")
            }
            Self::NotAVariable(directive) => write!(f, "`{directive}` takes one `$field`"),
            Self::InvalidMember => f.write_str("`struct` takes either `params` alone or a list of `$field`s"),
            Self::ParamsAsArgument => f.write_str("`params` cannot be an argument of `custom`; name each `$field`"),
            Self::InvalidArgument => {
                f.write_str("an argument of `custom` is `$field`, `ref($field)` or a Rust expression in quotes")
            }
            Self::AnchorOutsideGroup => {
                f.write_str("`^` marks the anchor of a group; put the field in `( ... )?`, or remove the `^`")
            }
            Self::InvalidAnchor => f.write_str("only a field or a directive can be an anchor; move the `^` there"),
            Self::NoAnchor => {
                f.write_str("this group has no anchor; put `^` after the field that decides whether it is printed")
            }
            Self::EmptyGroup => f.write_str("this group has no field to print; remove it"),
            Self::LostField(name) => write!(
                f,
                "`{name}` would be lost whenever the other branch is printed; give it a group of its own, or use an enum"
            ),
            Self::CommaAfterStruct => f.write_str(
                "a `,` cannot follow a `struct` with optional fields; move what follows into the `struct`, or before it",
            ),
            Self::SharedKey => f.write_str("a `custom` directive in a `struct` has one key, so it takes one `$field`"),
            Self::RefToSibling => f.write_str(
                "the keys of a `struct` come in any order, so `ref` cannot name another of them; \
                move that field before it",
            ),
            Self::IdleDirective(name) => write!(f, "`custom<{name}>` parses no field; give it a `$field`"),
            Self::EarlyRef(name) => {
                write!(f, "`ref(${name})` comes before `${name}` is parsed; move the directive after it")
            }
            Self::UnknownField { name, known } => {
                let known: Vec<_> = known.iter().map(String::as_str).collect();
                write!(f, "`${name}` is not a field; {}", suggestion(name, &known, "$"))
            }
            Self::KeyAsName { key, name } => write!(f, "`${key}` is not a field; a format uses the Rust name, `${name}`"),
            Self::BoundTwice(name) => {
                write!(f, "`{name}` is in the format twice; keep one, or pass it to a `custom` directive as `ref(${name})`")
            }
            Self::SelfType(name) => {
                write!(f, "`{name}` is the self type, which follows the attribute as `: type`; remove it from the format")
            }
            Self::RequiredInGroup(name) => write!(
                f,
                "`{name}` is in an optional group but has no default; make it an `Option`, or give it `default = ...`"
            ),
            Self::Unbound(names) => write!(
                f,
                "the format leaves out `${}`, so it would print different values alike; add it",
                names.join("` and `$")
            ),
            Self::NoKey => {
                f.write_str("`struct` needs a key for each field; name the fields, give each a `rename`, or use `params`")
            }
            Self::RepeatedKey { first, key, .. } => write!(f, "`{first}` already has the key `{key}`; rename one of them"),
            Self::InvalidKey { key, .. } => write!(f, "`{key}` cannot be a key, which is an identifier; use `rename`"),
            Self::UnclosedBracket(opener) => write!(f, "the literal `{opener}` is never closed; {BALANCE}"),
            Self::UnopenedBracket(closer) => write!(f, "the literal `{closer}` has no bracket to close; {BALANCE}"),
            Self::UnevenBranches => f.write_str(
                "the brackets balance only for one branch of a group; open and close them in the same branch",
            ),
            Self::InvalidStart(text) => write!(f, "`{text}` is not one keyword or one punctuation mark"),
            Self::UnknownStart(word) => {
                let advice = suggestion(word, &CLASSES.map(|(name, _)| name), "");
                write!(f, "`starts_with` lists literals in backticks and classes of tokens; {advice}")
            }
        }
    }
}
