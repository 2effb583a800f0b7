//! The description of a derived struct or enum: its cases, their fields and their formats.

use std::fmt;
use std::sync::atomic::AtomicBool;

use super::{Element, Start, Syntax};

/// A derived type. It is kept in a `static`, through which types may refer to each other.
pub struct Grammar<'a> {
    /// Its name in Rust.
    pub name: &'a str,
    /// How its cases combine.
    pub shape: Shape<'a>,
    /// A struct has one.
    pub cases: &'a [CaseInfo<'a>],
    /// The module and the line of the definition, which tell it from a namesake.
    place: (&'a str, u32),
    /// rustc looks into an immutable static that a constant points to, and would report a type
    /// that holds its own kind as a cycle.
    _interior_mutability: AtomicBool,
}

impl<'a> Grammar<'a> {
    /// Describes a type.
    pub const fn new(name: &'a str, shape: Shape<'a>, cases: &'a [CaseInfo<'a>]) -> Self {
        Self { name, shape, cases, place: ("", 0), _interior_mutability: AtomicBool::new(false) }
    }

    /// Says where the type is defined.
    #[must_use]
    pub const fn at(self, module: &'a str, line: u32) -> Self {
        Self { place: (module, line), ..self }
    }

    /// Whether two descriptions are of one type. A `const fn` cannot compare their addresses.
    pub(super) const fn is(&self, other: &Grammar<'_>) -> bool {
        self.place.1 == other.place.1
            && super::same_bytes(self.name.as_bytes(), other.name.as_bytes())
            && super::same_bytes(self.place.0.as_bytes(), other.place.0.as_bytes())
    }
}

/// How the cases of a [`Grammar`] combine.
#[derive(Clone, Copy)]
pub enum Shape<'a> {
    /// One case, with no keyword.
    Struct,
    /// The body of a kind that an enum defines: a struct whose one field is that enum.
    Wrapper,
    /// One of the cases: its keyword, then its format.
    Enum,
    /// Any number of the cases.
    Flags {
        /// What is printed between two cases.
        separator: &'a str,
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
#[derive(Clone, Copy)]
pub enum Format<'a> {
    /// By the format engine.
    Declared {
        /// The format string that `elements` stands for.
        source: &'a str,
        /// The checked format.
        elements: &'a [Element<'a>],
        /// Whether the text is empty or one pair of angle brackets, whatever the value.
        bracketed: bool,
    },
    /// By hand. The text opens with one of these tokens.
    Custom(&'a [Start<'a>]),
}

/// Where the type of an attribute that has one comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    /// From the `: type` after it, which is `none` if it is left out.
    Trailing,
    /// From the `: type` after it, which has a default of its own.
    Defaulted,
    /// From its body. The `: type` after it only repeats that.
    Implied,
}

/// One case of an enum or bit set.
pub struct CaseInfo<'a> {
    #[doc(hidden)]
    pub name: &'a str,
    #[doc(hidden)]
    pub keyword: &'a str,
    #[doc(hidden)]
    pub aliases: &'a [&'a str],
    /// Whether a bit set prints the aliases after the keyword.
    #[doc(hidden)]
    pub prints_aliases: bool,
    #[doc(hidden)]
    pub number: i128,
    docs: &'a str,
    /// The fields, then the format's `custom` directives. Elements refer to both by position.
    #[doc(hidden)]
    pub members: &'a [FieldInfo<'a>],
    field_count: usize,
    #[doc(hidden)]
    pub format: Format<'a>,
    #[doc(hidden)]
    pub typing: Typing,
}

impl<'a> CaseInfo<'a> {
    /// A case with no fields.
    #[doc(hidden)]
    pub const fn new(name: &'a str, keyword: &'a str, number: i128, docs: &'a str) -> Self {
        let format = Format::Declared { source: "", elements: &[], bracketed: true };
        Self {
            name,
            keyword,
            aliases: &[],
            prints_aliases: false,
            number,
            docs,
            members: &[],
            field_count: 0,
            format,
            typing: Typing::Trailing,
        }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn with_aliases(self, aliases: &'a [&'a str], prints_aliases: bool) -> Self {
        Self { aliases, prints_aliases, ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn with(self, members: &'a [FieldInfo<'a>], field_count: usize, format: Format<'a>) -> Self {
        Self { members, field_count, format, ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn with_typing(self, typing: Typing) -> Self {
        Self { typing, ..self }
    }

    /// The variant's name in Rust.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The case's name in assembly text.
    pub fn keyword(&self) -> &'a str {
        self.keyword
    }

    /// Further names that are read as this case.
    pub fn aliases(&self) -> &'a [&'a str] {
        self.aliases
    }

    /// The discriminant or bits of a fieldless enum's case, and otherwise its position.
    pub fn number(&self) -> i128 {
        self.number
    }

    /// The case's doc comment, in Markdown.
    pub fn docs(&self) -> &'a str {
        self.docs
    }

    /// The data that the case carries.
    pub fn fields(&self) -> &'a [FieldInfo<'a>] {
        &self.members[..self.field_count]
    }

    /// The format of what follows the keyword, unless it is hand-written.
    pub fn format(&self) -> Option<&'a str> {
        match self.format {
            Format::Declared { source, .. } => Some(source),
            Format::Custom(_) => None,
        }
    }

    #[doc(hidden)]
    pub const fn elements(&self) -> &'a [Element<'a>] {
        match self.format {
            Format::Declared { elements, .. } => elements,
            Format::Custom(_) => &[],
        }
    }
}

impl fmt::Debug for CaseInfo<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// One field of a kind or of a case.
pub struct FieldInfo<'a> {
    #[doc(hidden)]
    pub name: &'a str,
    #[doc(hidden)]
    pub key: &'a str,
    type_name: &'a str,
    docs: &'a str,
    /// How the field is written when it is not left out.
    #[doc(hidden)]
    pub syntax: Syntax<'a>,
    default: Option<&'a str>,
}

impl<'a> FieldInfo<'a> {
    #[doc(hidden)]
    pub const fn new([name, key, type_name, docs]: [&'a str; 4], syntax: Syntax<'a>, default: Option<&'a str>) -> Self {
        Self { name, key, type_name, docs, syntax, default }
    }

    /// The field's name in Rust; in a tuple struct, its position.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The field's name in assembly text.
    pub fn key(&self) -> &'a str {
        self.key
    }

    /// The field's Rust type, as written.
    pub fn type_name(&self) -> &'a str {
        self.type_name
    }

    /// The field's doc comment, in Markdown.
    pub fn docs(&self) -> &'a str {
        self.docs
    }

    /// The Rust expression for the field's value when it is left out, if it may be.
    pub fn default(&self) -> Option<&'a str> {
        self.default
    }

    /// Whether the field may be left out.
    pub const fn is_optional(&self) -> bool {
        self.default.is_some()
    }

    /// The cases of the enum or bit set that the field holds, also in an option or a list.
    pub fn cases(&self) -> &'a [CaseInfo<'a>] {
        self.syntax.cases()
    }
}

impl fmt::Debug for FieldInfo<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.type_name)
    }
}
