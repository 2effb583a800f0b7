//! A format that is bound to its fields and spaced.

/// One step of a format. A member is a position in [`CaseInfo`](super::CaseInfo)'s list of fields and directives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element<'a> {
    /// A keyword or punctuation, and whether a blank is printed before it.
    Literal(&'a str, bool),
    /// Text that is printed and not parsed.
    Whitespace(&'a str),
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
        members: &'a [usize],
        /// Whether each is written `key = value`, so that any order can be read.
        keyed: bool,
        /// Whether a blank is printed before the first.
        space: bool,
    },
    /// `(then) : (otherwise)?`
    Group {
        /// The branch that the parser looks for.
        then: &'a [Element<'a>],
        /// The branch that it takes if it does not find that one.
        otherwise: &'a [Element<'a>],
        /// Every member within. Their branch is printed unless all have their defaults.
        members: &'a [usize],
        /// Whether the members are in `otherwise`.
        inverted: bool,
    },
}
