//! A format as the steps that read and print it.

use super::{Part, Role};
use crate::Span;

/// A lowered format.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The steps, in order.
    pub elements: Vec<Element>,
    /// Each `custom`, in the order of the text.
    pub directives: Vec<Directive>,
    /// The properties that have a place of their own, and so are left out of the dictionaries.
    pub placed_properties: Vec<usize>,
    /// The operands and results whose types the text gives.
    pub typed_fields: Vec<Part>,
    /// Whether `operands` stands for all operands, so that the text does not show their segments.
    pub joins_operands: bool,
    /// Whether `type(results)` stands for all results, likewise.
    pub joins_results: bool,
    /// Whether the properties go into `prop-dict`, and not into `attr-dict`.
    pub has_prop_dict: bool,
    /// Whether a group holds a field beside its anchor, which may be there when the anchor is not.
    pub may_omit: bool,
    /// Whether the text of one element may be taken for that of another.
    pub may_misread: bool,
}

/// A step, with its place and its spacing.
#[derive(Clone, Debug)]
pub struct Element {
    /// What is read and printed.
    pub step: Step,
    /// Whether a blank is printed before it.
    pub space: bool,
    /// Whether everything after it may be absent, so that the next operation may follow.
    pub is_last: bool,
    /// Where it is in the format.
    pub span: Span,
}

/// One field, or all fields of one role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// `$name`
    One(Part),
    /// `operands`, `results`, `regions` or `successors`
    All(Role),
}

impl Target {
    /// The role of the fields.
    pub const fn role(self) -> Role {
        match self {
            Self::One(Part { role, .. }) | Self::All(role) => role,
        }
    }
}

/// What is read and printed at one place.
#[derive(Clone, Debug)]
pub enum Step {
    /// A keyword or a punctuation mark.
    Literal(Box<str>),
    /// A blank, which is only printed.
    Blank,
    /// A line break, which is only printed.
    Newline,
    /// Operands.
    Operands(Target),
    /// The types of operands or results, and whether they keep their dialect's prefix.
    Types(Target, bool),
    /// `(types) -> types`
    FunctionalType(Target, Target),
    /// The property in a slot, and whether it keeps its dialect's prefix.
    Property(usize, bool),
    /// The flag in a slot, which has no text and is set by getting here.
    Flag(usize),
    /// Regions.
    Regions(Target),
    /// Successors.
    Successors(Target),
    /// `attr-dict`, and whether `attributes` comes before it.
    AttrDict(bool),
    /// `prop-dict`
    PropDict,
    /// One of [`Program::directives`].
    Custom(usize),
    /// An optional group.
    Group(Box<Group>),
    /// `oilist`: groups that open with a keyword, in any order.
    Clauses(Vec<Group>),
}

/// Elements that are there only if their anchor is.
#[derive(Clone, Debug)]
pub struct Group {
    /// The branch that the parser looks for.
    pub then: Vec<Element>,
    /// The branch that it takes if it does not find that one.
    pub otherwise: Vec<Element>,
    /// The anchor's branch is printed if any of these is present and not at its default.
    pub anchor: Vec<Part>,
    /// Whether the anchor is in `otherwise`.
    pub inverted: bool,
    /// The fields within `then`, and those within `otherwise`.
    pub members: [Vec<Part>; 2],
}

impl Group {
    /// The element by which the parser knows `then`.
    pub fn opener(&self) -> Option<&Element> {
        self.then.iter().find(|element| !matches!(element.step, Step::Blank | Step::Newline))
    }
}

/// `custom<Name>(...)`
#[derive(Clone, Debug)]
pub struct Directive {
    /// The name between the angle brackets.
    pub name: String,
    /// The arguments that its functions get or give.
    pub arguments: Vec<Argument>,
}

/// An argument of a [`Directive`].
#[derive(Clone, Debug)]
pub enum Argument {
    /// Fields, or their types.
    Fields {
        /// Which ones.
        target: Target,
        /// Whether it is `type(...)` of them.
        is_type: bool,
        /// Whether the parser is given them, and does not read them.
        is_ref: bool,
    },
    /// Code in quotes.
    Constant(String),
}
