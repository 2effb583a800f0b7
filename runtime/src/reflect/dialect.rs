//! The description of a dialect.

use std::any::Any;
use std::fmt;

use once_cell::sync::OnceCell;

use super::{Class, KindInfo};

/// A namespace of attributes, types and operations. [`dialect!`](crate::dialect) implements it.
///
/// ```
/// use attrium::prelude::*;
///
/// attrium::dialect! { pub Demo = "demo" {} }
///
/// assert_eq!(Demo::INFO.name(), "demo");
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is not a dialect", note = "`attrium::dialect!` defines one")]
pub trait Dialect: 'static {
    /// The dialect's description.
    const INFO: &'static DialectInfo;
}

/// What `dialect!` was given.
pub struct DialectDescription {
    /// The namespace.
    pub name: &'static str,
    /// The module that holds the definition.
    pub module: &'static str,
    /// The doc comment.
    pub docs: &'static str,
    /// The attribute kinds.
    pub attributes: &'static [&'static KindInfo],
    /// The type kinds.
    pub types: &'static [&'static KindInfo],
    /// What the later modules keep about the dialect: its operations and its binary encodings.
    pub parts: &'static [&'static (dyn Any + Sync)],
    /// The dialects that are loaded with this one.
    pub dependencies: &'static [&'static DialectInfo],
    /// The kinds that are carried as text, as `#mnemonic` or `!mnemonic`.
    pub opaque: &'static [&'static str],
    /// Whether the dialect has members that are not defined here.
    pub partial: bool,
}

type NamedKind = (&'static str, &'static KindInfo);

/// A dialect's name, docs and members. See the [module](super) for an example.
pub struct DialectInfo {
    pub(super) description: DialectDescription,
    /// Sorted, not hashed: this is never freed, and valgrind takes a hash table's inner pointer for a leak.
    by_mnemonic: OnceCell<[Box<[NamedKind]>; 2]>,
}

impl DialectInfo {
    #[doc(hidden)]
    pub const fn new(description: DialectDescription) -> Self {
        Self { description, by_mnemonic: OnceCell::new() }
    }

    /// The namespace: `xevm` in `#xevm.target`.
    pub const fn name(&self) -> &'static str {
        self.description.name
    }

    /// The dialect's doc comment, in Markdown.
    pub fn docs(&self) -> &'static str {
        self.description.docs
    }

    /// The attribute kinds, as listed.
    pub fn attributes(&self) -> &'static [&'static KindInfo] {
        self.description.attributes
    }

    /// The type kinds, as listed.
    pub fn types(&self) -> &'static [&'static KindInfo] {
        self.description.types
    }

    /// The one of the dialect's `parts` that is a `T`.
    pub(crate) fn part<T: Any>(&self) -> Option<&'static T> {
        self.description.parts.iter().find_map(|part| (*part as &dyn Any).downcast_ref())
    }

    /// The dialects that are loaded with this one.
    pub fn dependencies(&self) -> &'static [&'static DialectInfo] {
        self.description.dependencies
    }

    /// Whether `opaque:` lists a kind, whose values are then carried as text.
    pub fn carries(&self, class: Class, mnemonic: impl AsRef<[u8]>) -> bool {
        let sigil = if class == Class::Type { '!' } else { '#' };
        let mut listed = self.description.opaque.iter().filter_map(|name| name.strip_prefix(sigil));
        listed.any(|name| name.as_bytes() == mnemonic.as_ref())
    }

    /// Whether unknown members are treated like those of an unregistered dialect.
    pub fn is_partial(&self) -> bool {
        self.description.partial
    }

    /// The attribute kinds or the type kinds.
    pub fn kinds(&self, class: Class) -> &'static [&'static KindInfo] {
        match class {
            Class::Attribute => self.attributes(),
            Class::Type => self.types(),
        }
    }

    /// The kind with a given mnemonic, or other spelling of that.
    pub fn find(&self, class: Class, mnemonic: impl AsRef<[u8]>) -> Option<&'static KindInfo> {
        // By length first, so that most steps of the search compare no bytes.
        let key = |(name, _): &NamedKind| (name.len(), name.as_bytes());
        let names = |&kind: &&'static KindInfo| {
            kind.spellings().iter().copied().chain([kind.mnemonic()]).map(move |name| (name, kind))
        };
        let sorted = |class| {
            let mut kinds: Box<[_]> =
                self.kinds(class).iter().flat_map(names).filter(|(name, _)| !name.is_empty()).collect();
            kinds.sort_unstable_by_key(key);
            kinds
        };
        let kinds = &self.by_mnemonic.get_or_init(|| [Class::Attribute, Class::Type].map(sorted))[class as usize];
        let mnemonic = mnemonic.as_ref();
        kinds.binary_search_by_key(&(mnemonic.len(), mnemonic), key).ok().map(|position| kinds[position].1)
    }
}

impl PartialEq for DialectInfo {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for DialectInfo {}

impl fmt::Debug for DialectInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
