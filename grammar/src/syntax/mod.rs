//! The syntax tree of a format, for attributes, types and operations alike.
//!
//! The parser knows every directive and allows each anywhere. Lowering decides what may stand where.

mod cursor;
mod parse;
mod problem;
#[cfg(test)]
mod tests;

pub(crate) use cursor::Cursor;
pub use parse::{DEEPEST, parse};
pub use problem::Problem;

use crate::Span;

/// One element of a format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// What it is.
    pub kind: NodeKind,
    /// Its text, without the `^`.
    pub span: Span,
    /// Whether `^` follows.
    pub is_anchor: bool,
}

/// The elements of the language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// A keyword or a punctuation mark in backticks.
    Literal(String),
    /// A literal that affects only printing.
    Whitespace(Whitespace),
    /// `$name`, without the `$`.
    Variable(String),
    /// `"code"`, unescaped.
    Constant(String),
    /// `( ... )?` or `( ... ) : ( ... )?`
    Group {
        /// The first branch.
        then: Vec<Node>,
        /// The second branch, which is empty if there is none.
        otherwise: Vec<Node>,
    },
    /// `params`
    Params,
    /// `struct(a, b)`
    Struct(Vec<Node>),
    /// `qualified(a)`
    Qualified(Box<Node>),
    /// `ref(a)`
    Ref(Box<Node>),
    /// `custom<Name>(a, b)`
    Custom {
        /// The name between the angle brackets.
        name: String,
        /// What is between the parentheses.
        arguments: Vec<Node>,
    },
    /// `type(a)`
    Type(Box<Node>),
    /// `functional-type(a, b)`
    FunctionalType {
        /// The first argument.
        inputs: Box<Node>,
        /// The second argument.
        results: Box<Node>,
    },
    /// `operands`
    Operands,
    /// `results`
    Results,
    /// `regions`
    Regions,
    /// `successors`
    Successors,
    /// `attr-dict` or `attr-dict-with-keyword`
    AttrDict {
        /// Whether it is the second.
        with_keyword: bool,
    },
    /// `prop-dict`
    PropDict,
    /// `oilist(a b | c d)`, as its clauses.
    OiList(Vec<Vec<Node>>),
}

/// The three literals that are no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whitespace {
    /// Two backticks with nothing between them.
    Empty,
    /// One blank.
    Space,
    /// `\n`, as an escape or as the character.
    Newline,
}

impl NodeKind {
    /// The name that a directive is written by. Other nodes have none.
    pub fn directive(&self) -> Option<&'static str> {
        Some(match self {
            Self::Literal(_) | Self::Whitespace(_) | Self::Variable(_) | Self::Constant(_) | Self::Group { .. } => {
                return None;
            }
            Self::Params => "params",
            Self::Struct(_) => "struct",
            Self::Qualified(_) => "qualified",
            Self::Ref(_) => "ref",
            Self::Custom { .. } => "custom",
            Self::Type(_) => "type",
            Self::FunctionalType { .. } => "functional-type",
            Self::Operands => "operands",
            Self::Results => "results",
            Self::Regions => "regions",
            Self::Successors => "successors",
            Self::AttrDict { with_keyword: false } => "attr-dict",
            Self::AttrDict { with_keyword: true } => "attr-dict-with-keyword",
            Self::PropDict => "prop-dict",
            Self::OiList(_) => "oilist",
        })
    }
}
