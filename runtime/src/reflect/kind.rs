//! The description of a kind.

use std::any::Any;
use std::borrow::Cow;
use std::fmt;

use attrium_grammar::kind::KindSyntax;

use super::record::{Format, Grammar, Shape};
use super::{CaseInfo, DialectInfo, FieldInfo};
use crate::reflect::private::Syntax;
use crate::storage::{KindIndex, Node, Schema};

/// Whether a kind is one of attributes or of types.
///
/// ```
/// use attrium::{prelude::*, reflect::Class};
///
/// assert_eq!(NoneType::get(&Context::new()).kind().class(), Class::Type);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    /// Written with `#`.
    Attribute,
    /// Written with `!`.
    Type,
}

impl Class {
    pub(crate) const fn sigil(self) -> u8 {
        match self {
            Self::Attribute => b'#',
            Self::Type => b'!',
        }
    }

    pub(crate) const fn noun(self) -> &'static str {
        match self {
            Self::Attribute => "attribute",
            Self::Type => "type",
        }
    }
}

type SuggestAlias = fn(Node<'_>) -> Option<Cow<'static, str>>;

/// What the derive knows about a kind.
pub struct KindDescription {
    /// Attribute or type.
    pub class: Class,
    /// The dialect that lists it.
    pub dialect: &'static DialectInfo,
    /// The name in assembly text.
    pub mnemonic: &'static str,
    /// The name of the handle type.
    pub handle: &'static str,
    /// The fields and format of what follows the mnemonic.
    pub body: &'static Grammar,
    /// How its values are taken apart and put together.
    pub schema: &'static Schema,
    /// Whether the body is all of the text, as for builtins.
    pub bare: bool,
    /// Reads the self type.
    pub self_type: Option<for<'c> fn(Node<'c>) -> Option<Node<'c>>>,
    /// Suggests an alias.
    pub alias: Option<SuggestAlias>,
    /// A `Caster` for each interface.
    pub casters: &'static [&'static (dyn Any + Sync)],
}

/// One kind of attribute or type. See the [module](super) for an example.
pub struct KindInfo {
    pub(super) description: KindDescription,
    syntax: KindSyntax<'static>,
    index: KindIndex,
}

impl KindInfo {
    #[doc(hidden)]
    pub const fn new(description: KindDescription) -> Self {
        Self {
            syntax: KindSyntax {
                sigil: if matches!(description.class, Class::Type) { "!" } else { "#" },
                body: description.body,
                is_bare: description.bare,
                has_self_type: description.self_type.is_some(),
            },
            description,
            index: KindIndex::unassigned(),
        }
    }

    /// Whether this is a kind of attribute or of type.
    #[inline]
    pub const fn class(&self) -> Class {
        self.description.class
    }

    /// The dialect that the kind belongs to.
    pub const fn dialect(&self) -> &'static DialectInfo {
        self.description.dialect
    }

    /// The kind's name in assembly text: `target` in `#xevm.target`. It is empty if the kind has none.
    pub const fn mnemonic(&self) -> &'static str {
        self.description.mnemonic
    }

    /// Further names that are read as the mnemonic.
    pub const fn spellings(&self) -> &'static [&'static str] {
        self.body().aliases
    }

    /// The name of the Rust type that defines the kind.
    pub const fn name(&self) -> &'static str {
        self.description.body.name
    }

    /// The name of the kind's handle type.
    pub const fn handle_name(&self) -> &'static str {
        self.description.handle
    }

    /// The kind's doc comment, in Markdown.
    pub fn docs(&self) -> &'static str {
        self.body().docs()
    }

    /// The fields, as declared. An enum has one, `value`.
    pub fn fields(&self) -> &'static [FieldInfo] {
        self.body().fields()
    }

    /// The cases of a kind that is defined by an enum, and otherwise none.
    pub fn cases(&self) -> &'static [CaseInfo] {
        match (self.description.body.shape, self.fields()) {
            (Shape::Wrapper, [value]) => value.cases(),
            _ => &[],
        }
    }

    /// The format in MLIR's declarative language, unless it is hand-written.
    pub fn format(&self) -> Option<&'static str> {
        self.body().format()
    }

    /// Whether the kind's text ends with `: type`.
    pub const fn has_self_type(&self) -> bool {
        self.description.self_type.is_some()
    }

    pub(crate) const fn body(&self) -> &'static CaseInfo {
        &self.description.body.cases[0]
    }

    pub(crate) const fn grammar(&self) -> &'static Grammar {
        self.description.body
    }

    /// How the kind's handle is written as a field.
    #[doc(hidden)]
    pub const fn syntax(&'static self) -> Syntax {
        Syntax::Kind(&self.syntax, self)
    }

    /// The kind whose [`syntax`](Self::syntax) this is.
    #[inline]
    pub(crate) fn of(syntax: &Syntax) -> Option<&'static Self> {
        let Syntax::Kind(_, info) = *syntax else { return None };
        (info as &dyn Any).downcast_ref()
    }

    /// Whether the kind is written without `#dialect.mnemonic`.
    pub(crate) const fn is_bare(&self) -> bool {
        self.description.bare
    }

    /// Whether the body is empty or one pair of angle brackets, whatever the value.
    pub(crate) const fn is_bracketed(&self) -> bool {
        matches!(self.body().format, Format::Declared { bracketed: true, .. })
    }

    pub(crate) fn casters(&self) -> &'static [&'static (dyn Any + Sync)] {
        self.description.casters
    }

    #[inline]
    pub(crate) fn type_node<'c>(&self, node: Node<'c>) -> Option<Node<'c>> {
        self.description.self_type?(node)
    }

    /// The name that the value would like to be printed under in a module.
    #[inline]
    pub(crate) fn alias(&self, node: Node<'_>) -> Option<Cow<'static, str>> {
        self.description.alias?(node)
    }

    #[inline]
    pub(crate) fn schema(&self) -> &'static Schema {
        self.description.schema
    }

    #[inline]
    pub(crate) fn index(&self) -> &KindIndex {
        &self.index
    }
}

impl PartialEq for KindInfo {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for KindInfo {}

impl fmt::Debug for KindInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sigil, dialect) = (char::from(self.class().sigil()), self.dialect().name());
        match self.mnemonic() {
            "" => write!(f, "{sigil}{dialect}<{}>", self.name()),
            mnemonic => write!(f, "{sigil}{dialect}.{mnemonic}"),
        }
    }
}
