//! The attributes and the properties of an operation, as dictionaries.

use bstr::BStr;
use smallvec::SmallVec;

use super::OpPrinter;
use crate::builtin::UnitAttr;
use crate::ir::{Op, Property};
use crate::{Attr, Handle};

pub(super) type Entries<'c> = SmallVec<[(&'c BStr, Attr<'c>); 8]>;

impl<'m, 'c> OpPrinter<'m, 'c> {
    /// Prints a blank and `{name = value, ...}` with the operation's properties and discardable attributes,
    /// except for those in `elided`, segment sizes and native properties. If none is left, it prints nothing.
    #[inline]
    pub fn attr_dict(&mut self, op: Op<'m, 'c>, elided: &[&str]) -> &mut Self {
        self.attrs_except(" ", op, elided, false)
    }

    /// [`attr_dict`](Self::attr_dict), with the keyword `attributes` first.
    pub fn attr_dict_with_keyword(&mut self, op: Op<'m, 'c>, elided: &[&str]) -> &mut Self {
        self.attrs_except(" attributes ", op, elided, false)
    }

    /// [`attr_dict`](Self::attr_dict), with the segment sizes.
    pub fn attr_dict_with_segments(&mut self, op: Op<'m, 'c>, elided: &[&str]) -> &mut Self {
        self.attrs_except(" ", op, elided, true)
    }

    /// Prints a blank and `<{name = value, ...}>` with the properties, except for those in `elided` and
    /// segment sizes. If none is left, it prints nothing.
    pub fn prop_dict(&mut self, op: Op<'m, 'c>, elided: &[&str]) -> &mut Self {
        let entries = properties(op, |_, property| !property.is_segments() && !elided.contains(&property.name));
        if entries.is_empty() { self } else { self.text(" <").sorted_entries(entries).text(">") }
    }

    #[inline]
    fn attrs_except(&mut self, prefix: &str, op: Op<'m, 'c>, elided: &[&str], has_segments: bool) -> &mut Self {
        let is_shown = |_, property: &Property| {
            !property.is_native() && (has_segments || !property.is_segments()) && !elided.contains(&property.name)
        };
        self.attrs_after(prefix, op, properties(op, is_shown), elided)
    }

    /// Prints a prefix and a dictionary of some properties and the discardable attributes, if it has entries.
    #[inline]
    pub(super) fn attrs_after(
        &mut self,
        prefix: &str,
        op: Op<'m, 'c>,
        mut entries: Entries<'c>,
        elided: &[&str],
    ) -> &mut Self {
        for entry in op.discardable_attrs() {
            if !elided.iter().any(|elided| entry.name.value() == elided) {
                entries.push((entry.name.value(), entry.value));
            }
        }
        if entries.is_empty() { self } else { self.text(prefix).sorted_entries(entries) }
    }

    pub(super) fn sorted_entries(&mut self, mut entries: Entries<'c>) -> &mut Self {
        entries.sort_by_key(|&(name, _)| name);
        self.entries(entries.iter().copied())
    }

    /// Prints `{name = value, ...}`.
    #[inline]
    pub fn entries(&mut self, entries: impl IntoIterator<Item = (&'c BStr, Attr<'c>)>) -> &mut Self {
        let unit = UnitAttr::get(self.context()).erase();
        self.text("{").list(entries, |printer, (name, value)| {
            printer.keyword_or_string(name);
            if value == unit { printer } else { printer.text(" = ").attr(value) }
        });
        self.text("}")
    }
}

/// Those properties of a known operation that have a value and pass a test.
#[inline]
pub(super) fn properties<'c>(op: Op<'_, 'c>, is_shown: impl Fn(usize, &Property) -> bool) -> Entries<'c> {
    let (listed, mut entries) = (op.definition().map_or(&[][..], |definition| definition.properties), Entries::new());
    for (slot, (property, value)) in listed.iter().zip(op.slots()).enumerate() {
        if let Some(value) = value.filter(|_| is_shown(slot, property)) {
            entries.push((BStr::new(property.name), value));
        }
    }
    entries
}

/// The properties and the discardable attributes, sorted by name.
pub(super) fn all_attrs<'c>(op: Op<'_, 'c>) -> Entries<'c> {
    let discardable = op.discardable_attrs().iter().map(|entry| (entry.name.value(), entry.value));
    let mut entries: Entries<'c> = op.properties().chain(discardable).collect();
    entries.sort_by_key(|&(name, _)| name);
    entries
}
