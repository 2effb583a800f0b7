//! The description of a derived struct or enum: its cases, their fields and their formats.

use std::fmt;
use std::sync::atomic::AtomicBool;

use crate::format::{Element, Start, Syntax};

/// A derived type. It is kept in a `static`, through which types may refer to each other.
pub struct Grammar {
    pub(crate) name: &'static str,
    pub(crate) shape: Shape,
    /// A struct has one.
    pub(crate) cases: &'static [CaseInfo],
    /// rustc looks into an immutable static that a constant points to, and would report a type
    /// that holds its own kind as a cycle.
    _interior_mutability: AtomicBool,
}

impl Grammar {
    /// Describes a type.
    pub const fn new(name: &'static str, shape: Shape, cases: &'static [CaseInfo]) -> Self {
        Self { name, shape, cases, _interior_mutability: AtomicBool::new(false) }
    }
}

/// How the cases of a [`Grammar`] combine.
#[derive(Clone, Copy)]
pub enum Shape {
    /// One case, with no keyword.
    Struct,
    /// The body of a kind that an enum defines: a struct whose one field is that enum.
    Wrapper,
    /// One of the cases: its keyword, then its format.
    Enum,
    /// Any number of the cases.
    Flags {
        /// What is printed between two cases.
        separator: &'static str,
        /// Whether a complete group is printed in place of its members.
        primary_groups: bool,
    },
}

/// The three ways in which MLIR writes a bit set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FlagStyle {
    /// As the value of its own attribute: separated keywords, though strings are read too.
    Attribute,
    /// As a field: separated keywords.
    Bare,
    /// As a field: one keyword, or a string that holds several.
    Quoted,
}

/// How a case is written.
pub enum Format {
    /// By the format engine.
    Declared {
        /// The format string that `elements` stands for.
        source: &'static str,
        /// The checked format.
        elements: &'static [Element],
        /// Whether the text is empty or one pair of angle brackets, whatever the value.
        bracketed: bool,
    },
    /// By hand. The text opens with one of these tokens.
    Custom(&'static [Start]),
}

/// One case of an enum or bit set.
///
/// ```
/// use attrium::prelude::*;
/// # attrium::dialect! { pub Demo = "demo" { attributes: [Axis] } }
///
/// #[derive(Attribute, Clone, Copy)]
/// #[attr(mnemonic = "axis", rename_all = "lowercase")]
/// pub enum Axis { X = 1, Y = 2 }
///
/// # fn main() {
/// let y = &Demo::INFO.attributes()[0].cases()[1];
/// assert_eq!((y.name(), y.keyword(), y.number()), ("Y", "y", 2));
/// # }
/// ```
pub struct CaseInfo {
    pub(crate) name: &'static str,
    pub(crate) keyword: &'static str,
    pub(crate) aliases: &'static [&'static str],
    /// Whether a bit set prints the aliases after the keyword.
    pub(crate) prints_aliases: bool,
    pub(crate) number: i128,
    docs: &'static str,
    /// The fields, then the format's `custom` directives. Elements refer to both by position.
    pub(crate) members: &'static [FieldInfo],
    field_count: usize,
    pub(crate) format: Format,
}

impl CaseInfo {
    /// A case with no fields.
    #[doc(hidden)]
    pub const fn new(name: &'static str, keyword: &'static str, number: i128, docs: &'static str) -> Self {
        let format = Format::Declared { source: "", elements: &[], bracketed: true };
        Self { name, keyword, aliases: &[], prints_aliases: false, number, docs, members: &[], field_count: 0, format }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn with_aliases(self, aliases: &'static [&'static str], prints_aliases: bool) -> Self {
        Self { aliases, prints_aliases, ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn with(self, members: &'static [FieldInfo], field_count: usize, format: Format) -> Self {
        Self { members, field_count, format, ..self }
    }

    /// The variant's name in Rust.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The case's name in assembly text.
    pub fn keyword(&self) -> &'static str {
        self.keyword
    }

    /// Further names that are read as this case.
    pub fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// The discriminant or bits of a fieldless enum's case, and otherwise its position.
    pub fn number(&self) -> i128 {
        self.number
    }

    /// The case's doc comment, in Markdown.
    pub fn docs(&self) -> &'static str {
        self.docs
    }

    /// The data that the case carries.
    pub fn fields(&self) -> &'static [FieldInfo] {
        &self.members[..self.field_count]
    }

    /// The format of what follows the keyword, unless it is hand-written.
    pub fn format(&self) -> Option<&'static str> {
        match self.format {
            Format::Declared { source, .. } => Some(source),
            Format::Custom(_) => None,
        }
    }

    pub(crate) const fn elements(&self) -> &'static [Element] {
        match self.format {
            Format::Declared { elements, .. } => elements,
            Format::Custom(_) => &[],
        }
    }
}

impl fmt::Debug for CaseInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// One field of a kind or of a case. See the [module](super) for an example.
pub struct FieldInfo {
    pub(crate) name: &'static str,
    pub(crate) key: &'static str,
    type_name: &'static str,
    docs: &'static str,
    /// How the field is written when it is not left out.
    pub(crate) syntax: Syntax,
    default: Option<&'static str>,
}

impl FieldInfo {
    #[doc(hidden)]
    pub const fn new(
        [name, key, type_name, docs]: [&'static str; 4],
        syntax: Syntax,
        default: Option<&'static str>,
    ) -> Self {
        Self { name, key, type_name, docs, syntax, default }
    }

    /// The field's name in Rust; in a tuple struct, its position.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The field's name in assembly text.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The field's Rust type, as written.
    pub fn type_name(&self) -> &'static str {
        self.type_name
    }

    /// The field's doc comment, in Markdown.
    pub fn docs(&self) -> &'static str {
        self.docs
    }

    /// The Rust expression for the field's value when it is left out, if it may be.
    pub fn default(&self) -> Option<&'static str> {
        self.default
    }

    /// Whether the field may be left out.
    pub const fn is_optional(&self) -> bool {
        self.default.is_some()
    }

    /// The cases of the enum or bit set that the field holds, also in an option or a list.
    pub fn cases(&self) -> &'static [CaseInfo] {
        self.syntax.cases()
    }
}

impl fmt::Debug for FieldInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.type_name)
    }
}
