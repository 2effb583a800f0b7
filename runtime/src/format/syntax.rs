//! The model that the engine runs on.

use crate::reflect::private::{FlagStyle, Grammar, Shape};
use crate::reflect::{CaseInfo, KindInfo};

/// One step of a format. A member is a position in [`CaseInfo`]'s list of fields and directives.
pub enum Element {
    /// A keyword or punctuation, and whether a blank is printed before it.
    Literal(&'static str, bool),
    /// Text that is printed and not parsed.
    Whitespace(&'static str),
    /// One member.
    Value {
        /// Which one.
        member: usize,
        /// Whether it is left out when it has its default.
        omit: bool,
        /// Whether a blank is printed before it.
        space: bool,
    },
    /// `params` or `struct`: members separated by commas.
    Members {
        /// Which ones, in the order printed.
        members: &'static [usize],
        /// Whether each is written `key = value`, so that any order can be read.
        keyed: bool,
        /// Whether a blank is printed before the first.
        space: bool,
    },
    /// `(then) : (otherwise)?`
    Group {
        /// The branch that the parser looks for.
        then: &'static [Element],
        /// The branch that it takes if it does not find that one.
        otherwise: &'static [Element],
        /// Every member within. Their branch is printed unless all have their defaults.
        members: &'static [usize],
        /// Whether the members are in `otherwise`.
        inverted: bool,
    },
}

/// A token that a value's text may open with.
#[derive(Clone, Copy)]
pub enum Start {
    /// This keyword, punctuation or sigil.
    Literal(&'static str),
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
pub enum Syntax {
    /// `true` or `false`. Integers are read too.
    Bool,
    /// The key of a presence-only flag.
    Flag(&'static str),
    /// Text that the engine does not look into.
    Leaf {
        /// What it opens with.
        starts: &'static [Start],
        /// Whether a `:` after it is taken as the start of its type.
        takes_type: bool,
    },
    /// A value, or `?` for none.
    Optional(&'static Syntax),
    /// Elements separated by commas.
    List {
        /// How each is written.
        element: &'static Syntax,
        /// Whether there is at least one.
        nonempty: bool,
        /// Whether their number is part of the type.
        fixed: bool,
    },
    /// A list in square brackets.
    Bracketed(&'static Syntax),
    /// Values in parentheses.
    Tuple(&'static [Syntax]),
    /// A derived struct or enum.
    Grammar(&'static Grammar),
    /// A set of a derived enum's cases.
    Flags(&'static Grammar, FlagStyle),
    /// A handle of one kind.
    Kind(&'static KindInfo),
    /// A value whose handles are printed in full.
    Qualified(&'static Syntax),
    /// A type that no declared format can hold, and what to do instead.
    Unusable(&'static str),
}

pub(crate) const ANY_ATTRIBUTE: Syntax = Syntax::Leaf { starts: &[Start::Attribute], takes_type: true };
pub(crate) const ANY_TYPE: Syntax = Syntax::leaf(&[Start::Type]);

impl Syntax {
    /// Text that opens with one of `starts`, and ends by itself.
    pub const fn leaf(starts: &'static [Start]) -> Self {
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

    pub(crate) fn cases(&self) -> &'static [CaseInfo] {
        match *self {
            Self::Optional(inner)
            | Self::List { element: inner, .. }
            | Self::Bracketed(inner)
            | Self::Qualified(inner) => inner.cases(),
            Self::Grammar(grammar) | Self::Flags(grammar, _) if !matches!(grammar.shape, Shape::Struct) => {
                grammar.cases
            }
            _ => &[],
        }
    }
}
