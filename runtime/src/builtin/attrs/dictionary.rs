//! Dictionaries of attributes.

use std::cmp::Ordering;
use std::iter::Copied;
use std::{fmt, slice};

use smallvec::SmallVec;

use crate::asm::{Parse, Parser, Print, Printer};
use crate::builtin::frequent::Frequent;
use crate::builtin::{NamedAttrList, StringAttr, UnitAttr};
use crate::error::excerpt;
use crate::error::or_panic;
use crate::{Attr, Attribute, Context, Error, Handle, Parameter, Result, Scratch, ensure};

type Entries<'c> = SmallVec<[NamedAttr<'c>; 16]>;

/// An attribute with a name: one entry of a dictionary.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let entry = NamedAttr::new(ctx.attr("size"), ctx.attr(4_i32));
/// assert_eq!(entry, ctx.named("size", 4_i32));
/// assert_eq!(entry.name.value(), "size");
/// ```
#[derive(Parameter, Clone, Copy, PartialEq, Eq, Hash)]
#[attr(crate = crate, format = custom, starts_with = "keyword string")]
pub struct NamedAttr<'c> {
    /// The name. In a dictionary it is not empty and has no type.
    pub name: StringAttr<'c>,
    /// The attribute.
    pub value: Attr<'c>,
}

impl<'c> NamedAttr<'c> {
    /// Pairs a name with an attribute.
    #[inline]
    pub fn new(name: StringAttr<'c>, value: impl Into<Attr<'c>>) -> Self {
        Self { name, value: value.into() }
    }

    #[inline]
    pub(crate) fn by_name(&self, other: &Self) -> Ordering {
        SortKey::new(*self).compare(&SortKey::new(*other))
    }
}

/// An entry beside the first bytes of its name, which settle most comparisons without a load.
#[derive(Clone, Copy)]
struct SortKey<'c> {
    head: u64,
    entry: NamedAttr<'c>,
}

impl<'c> SortKey<'c> {
    #[inline]
    fn new(entry: NamedAttr<'c>) -> Self {
        let name = entry.name.value();
        let head = match name.first_chunk() {
            Some(head) => u64::from_be_bytes(*head),
            None => short_head(name),
        };
        Self { head, entry }
    }

    #[inline]
    fn compare(&self, other: &Self) -> Ordering {
        self.head.cmp(&other.head).then_with(|| self.entry.name.value().cmp(other.entry.name.value()))
    }
}

/// Fewer than eight bytes as the high end of a number. Reads that overlap take the place of a loop.
#[inline]
fn short_head(name: &[u8]) -> u64 {
    let at = |bytes: u64, end: usize| bytes << (64 - 8 * end);
    let word = |bytes: &[u8; 4]| u64::from(u32::from_be_bytes(*bytes));
    match (name.first_chunk(), name.last_chunk(), name.len()) {
        (Some(first), Some(last), len) => at(word(first), 4) | at(word(last), len),
        (_, _, 0) => 0,
        (_, _, len) => [0, len / 2, len - 1].into_iter().fold(0, |head, i| head | at(name[i].into(), i + 1)),
    }
}

#[inline]
fn sort(entries: &mut [NamedAttr<'_>]) {
    let mut keys = SmallVec::<[SortKey<'_>; 16]>::new();
    keys.extend(entries.iter().copied().map(SortKey::new));
    keys.sort_unstable_by(SortKey::compare);
    entries.iter_mut().zip(&keys).for_each(|(entry, key)| *entry = key.entry);
}

#[inline]
fn is_sorted(entries: &[NamedAttr<'_>]) -> bool {
    entries.iter().copied().map(SortKey::new).is_sorted_by(|a, b| a.compare(b).is_le())
}

impl fmt::Debug for NamedAttr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.name, self.value)
    }
}

/// `name = value`, or the name alone if the value is `unit`.
impl Print for NamedAttr<'_> {
    #[inline]
    fn print(&self, printer: &mut Printer<'_>) {
        printer.keyword_or_string(self.name);
        if !self.value.isa::<UnitAttr>() {
            printer.text(" = ").attr(self.value);
        }
    }
}

impl<'c> Parse<'c> for NamedAttr<'c> {
    #[inline]
    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        Self::parse_with(parser, Parser::attr)
    }
}

impl<'c> NamedAttr<'c> {
    #[inline]
    pub(crate) fn parse_with(
        parser: &mut Parser<'c>,
        value: impl FnOnce(&mut Parser<'c>) -> Result<Attr<'c>>,
    ) -> Result<Self> {
        let (ctx, start) = (parser.context(), parser.position());
        let name = match parser.lexer.peek_keyword() {
            [] if parser.lexer.byte() == b'"' => parser.string()?,
            [] => return Err(parser.expected("attribute name")),
            keyword => {
                parser.lexer.advance(keyword.len());
                keyword
            }
        };
        if name.is_empty() {
            return Err(empty_name().at(parser.span_from(start)));
        }
        // A verifier may search a name, so a long one counts as several.
        parser.parts = parser.parts.saturating_add(name.len().div_ceil(64));
        let name = StringAttr::get(ctx, name);
        let value = if parser.eat("=") { value(parser)? } else { UnitAttr::get(ctx).erase() };
        Ok(Self { name, value })
    }
}

#[cold]
fn empty_name() -> Error {
    Error::new("expected valid attribute name, found an empty one")
}

#[cold]
fn duplicate_key(name: StringAttr<'_>) -> Error {
    Error::new(format_args!("duplicate key '{}' in dictionary attribute", excerpt(name.value())))
}

/// `{a = 1, flag}`: attributes by name, sorted by the bytes of their names.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let entries = [ctx.named("size", 4_i32), ctx.named("flag", ())];
/// let dictionary = DictionaryAttr::get(&ctx, &entries);
/// assert_eq!(dictionary.to_string(), "{flag, size = 4 : i32}");
/// assert_eq!(dictionary.lookup("size"), Some(entries[0].value));
/// assert!(DictionaryAttr::get_checked(&ctx, &[entries[0], entries[0]]).is_err());
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "dictionary", constructor = unique)]
#[attr(normalize = Self::normalize, verify = Self::verify, format = custom, starts_with = "`{`")]
pub struct Dictionary<'c> {
    /// The entries, sorted by name.
    entries: &'c [NamedAttr<'c>],
}

impl<'c> Dictionary<'c> {
    fn normalize(&mut self, scratch: &'c Scratch<'c>) {
        if !is_sorted(self.entries) {
            let entries = scratch.slice(self.entries);
            sort(entries);
            self.entries = entries;
        }
    }

    fn verify(&self) -> Result<()> {
        let mut previous = None;
        for NamedAttr { name, .. } in self.entries {
            name.verify_untyped("a dictionary key")?;
            if name.value().is_empty() {
                return Err(empty_name());
            }
            if previous.replace(name) == Some(name) {
                return Err(duplicate_key(*name));
            }
        }
        Ok(())
    }
}

impl<'c> DictionaryAttr<'c> {
    /// The dictionary of entries in any order. Panics where [`get_checked`](Self::get_checked) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, entries: &[NamedAttr<'c>]) -> Self {
        or_panic(Self::get_checked(ctx, entries))
    }

    /// The dictionary of entries in any order.
    ///
    /// # Errors
    ///
    /// If a name is repeated, empty or has a type.
    #[inline]
    pub fn get_checked(ctx: &'c Context, entries: &[NamedAttr<'c>]) -> Result<Self> {
        match entries {
            [] => Ok(Self::empty(ctx)),
            _ => Self::sort_and_get(ctx, &mut Entries::from_slice(entries)),
        }
    }

    /// The dictionary of entries that are sorted by name already, which saves copying them.
    ///
    /// # Errors
    ///
    /// If they are not sorted, and as for [`get_checked`](Self::get_checked).
    #[inline]
    pub fn from_sorted(ctx: &'c Context, entries: &[NamedAttr<'c>]) -> Result<Self> {
        let dictionary = Self::unique_checked(ctx, entries)?;
        ensure!(dictionary.entries == entries, "the entries of the dictionary are not sorted by name");
        Ok(dictionary)
    }

    /// The dictionary of entries in any order, which are sorted in place.
    pub(crate) fn sort_and_get(ctx: &'c Context, entries: &mut [NamedAttr<'c>]) -> Result<Self> {
        if entries.is_empty() {
            return Ok(Self::empty(ctx));
        }
        sort(entries);
        Self::unique_checked(ctx, entries)
    }

    /// `{}`.
    #[inline]
    pub fn empty(ctx: &'c Context) -> Self {
        Frequent::EMPTY_DICTIONARY.get(ctx, move || Self::unique(ctx, &[]))
    }

    /// The position of the first entry whose name an earlier one has.
    pub fn find_duplicate(entries: &[NamedAttr<'c>]) -> Option<usize> {
        let mut names = ahash::HashSet::default();
        entries.iter().position(|entry| !names.insert(entry.name.value()))
    }

    /// The attribute with a name, which may be a string, bytes or a [`StringAttr`].
    #[inline]
    pub fn lookup(self, name: impl AsRef<[u8]>) -> Option<Attr<'c>> {
        /// Up to this many entries, comparing lengths rules most out faster than bisecting does.
        const LINEAR: usize = 16;
        let (name, entries) = (name.as_ref(), self.entries());
        let position = match entries.len() <= LINEAR {
            true => entries.iter().position(|entry| entry.name.value() == name),
            false => entries.binary_search_by(|entry| (**entry.name.value()).cmp(name)).ok(),
        };
        Some(entries[position?].value)
    }

    /// The attribute with a name, if there is one and it is an `H`.
    #[inline]
    pub fn lookup_as<H: Handle<'c, Erased = Attr<'c>>>(self, name: impl AsRef<[u8]>) -> Option<H> {
        self.lookup(name)?.dyn_cast()
    }

    /// Whether an entry has a name.
    #[inline]
    pub fn contains(self, name: impl AsRef<[u8]>) -> bool {
        self.lookup(name).is_some()
    }

    /// The number of entries.
    #[inline]
    pub fn len(self) -> usize {
        self.entries.len()
    }

    /// Whether there are no entries.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.entries.is_empty()
    }

    /// The entries, sorted by name.
    #[inline]
    pub fn iter(self) -> Copied<slice::Iter<'c, NamedAttr<'c>>> {
        self.entries().iter().copied()
    }

    /// A copy of the entries that can be changed.
    pub fn to_list(self) -> NamedAttrList<'c> {
        self.iter().collect()
    }
}

impl<'c> IntoIterator for DictionaryAttr<'c> {
    type Item = NamedAttr<'c>;
    type IntoIter = Copied<slice::Iter<'c, NamedAttr<'c>>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Print for Dictionary<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text("{").list(self.entries, |printer, entry| Print::print(entry, printer)).text("}");
    }
}

pub(in crate::builtin) fn parse<'c>(parser: &mut Parser<'c>) -> Result<DictionaryAttr<'c>> {
    let (mut entries, mut starts) = (Entries::new(), SmallVec::<[(usize, StringAttr<'c>); 16]>::new());
    parser.expect("{")?;
    let mut more = !parser.peek("}");
    while more {
        let start = parser.position();
        let entry: NamedAttr<'c> = Parse::parse(parser)?;
        entries.push(entry);
        starts.push((start, entry.name));
        more = parser.eat(",");
    }
    parser.require("}", "in attribute dictionary")?;
    DictionaryAttr::sort_and_get(parser.context(), &mut entries).map_err(|error| blame_repeat(error, &starts))
}

/// Moves the error of a parsed dictionary to the first name that is repeated.
#[cold]
fn blame_repeat(error: Error, starts: &[(usize, StringAttr<'_>)]) -> Error {
    let mut names = ahash::HashSet::default();
    let repeat = starts.iter().find(|(_, name)| !names.insert(*name));
    repeat.map_or(error, |&(start, name)| duplicate_key(name).at(start..start + 1))
}
