//! How the values of a field's type are written.

use std::any::Any;

use super::{CaseInfo, FlagStyle, Grammar, Shape};

/// A token that a value's text may open with.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// This keyword, punctuation or sigil.
    Literal(&'a str),
    /// Any bare identifier.
    Keyword,
    /// An integer without a sign.
    Integer,
    /// A float without a sign.
    Float,
    /// A quoted string.
    String,
    /// The keyword of a builtin type.
    TypeKeyword,
    /// Whatever a type opens with.
    Type,
    /// Whatever an attribute opens with.
    Attribute,
    /// Anything but a comma or a closing bracket.
    Any,
}

/// How the values of a field's type are written.
#[derive(Clone, Copy)]
pub enum Syntax<'a> {
    /// `true` or `false`. Integers are read too.
    Bool,
    /// The key of a presence-only flag.
    Flag(&'a str),
    /// Text that the engine does not look into.
    Leaf {
        /// What it opens with.
        starts: &'a [Start<'a>],
        /// Whether a `:` after it is taken as the start of its type.
        takes_type: bool,
    },
    /// A value, or `?` for none.
    Optional(&'a Syntax<'a>),
    /// Elements separated by commas.
    List {
        /// How each is written.
        element: &'a Syntax<'a>,
        /// Whether there is at least one.
        nonempty: bool,
        /// Whether their number is part of the type.
        fixed: bool,
    },
    /// A list in square brackets.
    Bracketed(&'a Syntax<'a>),
    /// A field between two brackets, which the engine writes.
    Enclosed {
        /// The opening bracket.
        open: &'a str,
        /// How the field is written.
        inner: &'a Syntax<'a>,
        /// The closing bracket.
        close: &'a str,
    },
    /// Sizes that each end with an `x`. There may be none.
    Dims,
    /// Values in parentheses.
    Tuple(&'a [Syntax<'a>]),
    /// A derived struct or enum.
    Grammar(&'a Grammar<'a>),
    /// A set of a derived enum's cases.
    Flags(&'a Grammar<'a>, FlagStyle),
    /// A handle of one kind, with the runtime's own description of that kind.
    Kind(&'a KindSyntax<'a>, &'a (dyn Any + Sync)),
    /// A value whose handles are printed in full.
    Qualified(&'a Syntax<'a>),
    /// A type that no declared format can hold, and what to do instead.
    Unusable(&'a str),
}

/// What a format needs to know of a kind whose handle is a field.
pub struct KindSyntax<'a> {
    /// `#` or `!`
    pub sigil: &'a str,
    /// The fields and format of what follows the mnemonic.
    pub body: &'a Grammar<'a>,
    /// Whether the body is all of the text, as for builtins.
    pub is_bare: bool,
    /// Whether `: type` may follow.
    pub has_self_type: bool,
}

impl<'a> Syntax<'a> {
    /// An integer that is never negative.
    pub const UNSIGNED: Self = Self::leaf(&[Start::Integer]);
    /// An integer with a sign.
    pub const SIGNED: Self = Self::leaf(&[Start::Integer, Start::Literal("-")]);
    /// A float, or its bits.
    pub const FLOAT: Self = Self::leaf(&[Start::Float, Start::Integer, Start::Literal("-")]);
    /// A quoted string.
    pub const STRING: Self = Self::leaf(&[Start::String]);
    /// One size of [`Dims`](Self::Dims). A float opens with digits too.
    pub(super) const DIM: Self = Self::leaf(&[Start::Integer, Start::Float, Start::Literal("?")]);
    /// Any attribute, in full.
    pub const ATTRIBUTE: Self = Self::Leaf { starts: &[Start::Attribute], takes_type: true };
    /// Any type, in full.
    pub const TYPE: Self = Self::leaf(&[Start::Type]);

    /// Text that opens with one of `starts`, and ends by itself.
    pub const fn leaf(starts: &'a [Start<'a>]) -> Self {
        Self::Leaf { starts, takes_type: false }
    }

    /// The syntax of a field that is left out when it is an empty list.
    #[must_use]
    pub const fn nonempty(self) -> Self {
        match self {
            Self::List { element, fixed, .. } => Self::List { element, nonempty: true, fixed },
            other => other,
        }
    }

    /// The cases of the enum or bit set that this is, also in an option or a list.
    pub fn cases(&self) -> &'a [CaseInfo<'a>] {
        match *self {
            Self::Optional(inner)
            | Self::List { element: inner, .. }
            | Self::Bracketed(inner)
            | Self::Enclosed { inner, .. }
            | Self::Qualified(inner) => inner.cases(),
            Self::Grammar(grammar) | Self::Flags(grammar, _) if !matches!(grammar.shape, Shape::Struct) => {
                grammar.cases
            }
            _ => &[],
        }
    }
}
