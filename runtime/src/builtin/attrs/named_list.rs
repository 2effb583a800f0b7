//! A list of named attributes that can be changed.

use std::ops::Deref;

use crate::builtin::{DictionaryAttr, NamedAttr, StringAttr};
use crate::{Attr, Context, Result};

/// Named attributes in the order in which they were added, to be frozen into a dictionary.
///
/// It dereferences to a slice of its entries. Looking for a name takes linear time.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let mut list = ctx.parse_attr("{a = 1, b = 2}")?.cast::<DictionaryAttr>()?.to_list();
/// list.set(ctx.attr("b"), ctx.attr(true));
/// list.remove("a");
/// list.push(ctx.named("Z", "last in, first out"));
/// assert_eq!(list.freeze(&ctx)?.to_string(), r#"{Z = "last in, first out", b = true}"#);
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamedAttrList<'c>(Vec<NamedAttr<'c>>);

impl<'c> NamedAttrList<'c> {
    /// An empty list.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds an entry without looking for its name. If that repeats one, [`freeze`](Self::freeze) fails.
    pub fn push(&mut self, entry: NamedAttr<'c>) {
        self.0.push(entry);
    }

    /// Gives a name a value, and returns the one that it had.
    pub fn set(&mut self, name: StringAttr<'c>, value: impl Into<Attr<'c>>) -> Option<Attr<'c>> {
        let new = NamedAttr::new(name, value);
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.name == name) {
            return Some(std::mem::replace(entry, new).value);
        }
        self.0.push(new);
        None
    }

    /// The first attribute with a name.
    pub fn lookup(&self, name: impl AsRef<[u8]>) -> Option<Attr<'c>> {
        self.position(name.as_ref()).map(|position| self.0[position].value)
    }

    /// Takes out the first attribute with a name.
    pub fn remove(&mut self, name: impl AsRef<[u8]>) -> Option<Attr<'c>> {
        self.position(name.as_ref()).map(|position| self.0.remove(position).value)
    }

    /// Keeps only the entries that `keep` accepts.
    pub fn retain(&mut self, keep: impl FnMut(&NamedAttr<'c>) -> bool) {
        self.0.retain(keep);
    }

    /// Removes every entry.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The first entry whose name an earlier one has.
    pub fn find_duplicate(&self) -> Option<NamedAttr<'c>> {
        DictionaryAttr::find_duplicate(self).map(|position| self.0[position])
    }

    /// The dictionary of the entries.
    ///
    /// # Errors
    ///
    /// As for [`DictionaryAttr::get_checked`].
    pub fn freeze(&self, ctx: &'c Context) -> Result<DictionaryAttr<'c>> {
        DictionaryAttr::get_checked(ctx, self)
    }

    fn position(&self, name: &[u8]) -> Option<usize> {
        self.0.iter().position(|entry| entry.name.value() == name)
    }
}

impl<'c> Deref for NamedAttrList<'c> {
    type Target = [NamedAttr<'c>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'c> From<DictionaryAttr<'c>> for NamedAttrList<'c> {
    fn from(dictionary: DictionaryAttr<'c>) -> Self {
        dictionary.to_list()
    }
}

impl<'c> FromIterator<NamedAttr<'c>> for NamedAttrList<'c> {
    fn from_iter<I: IntoIterator<Item = NamedAttr<'c>>>(entries: I) -> Self {
        Self(Vec::from_iter(entries))
    }
}

impl<'c> Extend<NamedAttr<'c>> for NamedAttrList<'c> {
    fn extend<I: IntoIterator<Item = NamedAttr<'c>>>(&mut self, entries: I) {
        self.0.extend(entries);
    }
}

impl<'c> IntoIterator for NamedAttrList<'c> {
    type Item = NamedAttr<'c>;
    type IntoIter = std::vec::IntoIter<NamedAttr<'c>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
