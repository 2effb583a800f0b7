//! The mistakes in an operation's format.

use std::fmt;

use super::Role;
use crate::syntax;

/// What is wrong with a format. A `String` is the name of a field unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The text is no format.
    Syntax(syntax::Problem),
    /// No field has this name. The second is advice on which was meant.
    UnknownField(String, String),
    /// This directive belongs to attributes and types.
    NotForOps(&'static str),
    /// This directive, or a constant, can only be an argument of `custom`.
    OutsideCustom(&'static str),
    /// This directive cannot be inside a group.
    InGroup(&'static str),
    /// `custom` cannot take this element.
    BadArgument,
    /// A result stands outside `type`.
    BareResult(String),
    /// `type` or `functional-type` is given something that has none.
    NoType,
    /// `qualified` is given something that has no prefix.
    NotQualifiable,
    /// This text stands for a part that has been given.
    Twice(String),
    /// `ref` comes before what it refers to.
    RefTooEarly(String),
    /// A property is written that follows from its operands.
    Implied(String),
    /// `^` is outside any group.
    StrayAnchor,
    /// A group has no `^`.
    NoAnchor,
    /// A group has two.
    TwoAnchors,
    /// `^` is on something that is not a field.
    BadAnchor,
    /// A group holds a field that is always there.
    Required(String),
    /// The parser cannot tell a group by its first element.
    BadOpener,
    /// A clause of `oilist` does not open with a keyword.
    NoKeyword,
    /// There is no `attr-dict`.
    NoAttrDict,
    /// A field has no place in the text.
    Missing(Role, String),
    /// A native property has no place in the text.
    MissingNative(String),
    /// Nothing gives the type of a field.
    UnknownType(String),
    /// The parser would take some text, the second, for an earlier element, the first.
    Ambiguous(String, String),
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax(problem) => problem.fmt(f),
            Self::UnknownField(name, advice) => write!(f, "`${name}` names no field; {advice}"),
            Self::NotForOps(name) => write!(f, "`{name}` is for attributes and types; write each field as `$name`"),
            Self::OutsideCustom(what) => write!(f, "{what} can only be an argument of `custom`; move it there"),
            Self::InGroup(name) => write!(f, "`{name}` cannot be optional; move it out of the group"),
            Self::BadArgument => f.write_str("`custom` takes fields, `type`, `ref`, `attr-dict` and quoted constants"),
            Self::BareResult(name) => write!(f, "results have no text but their types; write `type({name})`"),
            Self::NoType => f.write_str("only operands and results have types; name one, or `operands` or `results`"),
            Self::NotQualifiable => f.write_str("`qualified` takes a property or `type(...)`; remove it here"),
            Self::Twice(text) => write!(f, "`{text}` is given twice; keep one"),
            Self::RefTooEarly(text) => write!(f, "`ref` needs `{text}` to have been read; move that before it"),
            Self::Implied(name) => write!(f, "`${name}` follows from its operands; remove it from the format"),
            Self::StrayAnchor => f.write_str("`^` marks the anchor of a group; remove it, or write `(... $field^)?`"),
            Self::NoAnchor => f.write_str("a group needs an anchor; put `^` after the field that decides it"),
            Self::TwoAnchors => f.write_str("a group has one anchor; remove this `^`"),
            Self::BadAnchor => f.write_str("only a field, its type or `custom` can be an anchor; move the `^` to one"),
            Self::Required(name) => write!(
                f,
                "`${name}` is always there, so it cannot be optional text; make it an `Option` or move it out of the group"
            ),
            Self::BadOpener => {
                f.write_str("the parser cannot tell this group by its first element; open it with a keyword")
            }
            Self::NoKeyword => f.write_str("a clause of `oilist` opens with a keyword; put one in backticks first"),
            Self::NoAttrDict => f.write_str("the format has no place for attributes; add `attr-dict`"),
            Self::Missing(role, name) => write!(f, "the format leaves out the {} `{name}`; add `${name}`", role.noun()),
            Self::MissingNative(name) => {
                write!(f, "`attr-dict` does not hold the native property `{name}`; add `${name}` or `prop-dict`")
            }
            Self::UnknownType(name) => write!(
                f,
                "the text never gives the type of `{name}`; add `type(${name})`, or infer it with `same_type`, \
                 `derive_type` or `ty`"
            ),
            Self::Ambiguous(earlier, later) => write!(
                f,
                "the format is ambiguous: {later} would be read as {earlier}; put a keyword between them, \
                 or add `ambiguous` to print such operations in the generic form"
            ),
        }
    }
}
