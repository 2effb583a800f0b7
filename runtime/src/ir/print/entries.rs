//! The attributes of an operation.

use bstr::BStr;

use super::OpPrinter;
use crate::builtin::UnitAttr;
use crate::ir::memo::Pair;
use crate::{Attr, Handle};

/// How many bits of a [`Pair`]'s hash are a hash. The rest is the length of the text.
const HASH_BITS: u32 = 24;

impl<'c> OpPrinter<'_, 'c> {
    /// Prints `{name = value, ...}`.
    #[inline]
    pub(super) fn entries(&mut self, entries: impl Iterator<Item = (&'c BStr, Attr<'c>)> + Clone) -> &mut Self {
        self.printed.fetch(entries.clone().map(|(_, value)| self.hash(value)), &self.out);
        let unit = UnitAttr::get(self.context()).erase();
        self.text("{").list(entries, |printer, (name, value)| {
            printer.keyword_or_string(name);
            if value == unit { printer } else { printer.text(" = ").repeated_attr(value) }
        });
        self.text("}")
    }

    #[inline]
    fn hash(&self, attr: Attr<'c>) -> u32 {
        self.printed.hash(attr) % (1 << HASH_BITS)
    }

    /// Prints an attribute, as a copy of its text if it has been printed before.
    #[inline]
    fn repeated_attr(&mut self, attr: Attr<'c>) -> &mut Self {
        if !self.printed.pays() {
            return self.attr(attr);
        }
        let (hash, start) = (self.hash(attr), self.out.len());
        if let Some(pair) = self.printed.find(hash, |pair| pair.attr == attr) {
            self.printer
                .out
                .extend_from_within(pair.start as usize..pair.start as usize + (pair.hash >> HASH_BITS) as usize);
        } else if let (Ok(len), Ok(start)) = (u8::try_from(self.attr(attr).out.len() - start), u32::try_from(start))
            && !self.collecting
            && !self.gaps.has_any_after(start as usize)
        {
            self.printed.insert(Pair { attr, start, hash: hash | u32::from(len) << HASH_BITS });
        }
        self
    }
}
