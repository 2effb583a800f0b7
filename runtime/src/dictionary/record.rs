//! Between a struct and its dictionary.

use smallvec::SmallVec;

use super::Entry;
use crate::asm::{Parser, brief};
use crate::builtin::{DictionaryAttr, NamedAttr, StringAttr, UnitAttr};
use crate::error::excerpt;
use crate::sample::Sampler;
use crate::{Attr, Context, Error, Handle, Result};

/// What one key of a dictionary must hold.
pub struct Key {
    /// The name in the dictionary.
    pub name: &'static str,
    /// The field's Rust type, as written.
    pub type_name: &'static str,
    /// Whether the key must be there.
    pub is_required: bool,
    /// Whether an attribute can be its value.
    pub fits: fn(Attr<'_>) -> bool,
}

/// A struct with `#[attr(dictionary)]`.
pub trait Record<'c>: Sized {
    /// A key for each field.
    const KEYS: &'static [Key];

    /// Adds each field that does not have its default.
    fn write(&self, entries: &mut Entries<'c>) -> Result<()>;

    /// Runs the author's verifier on a dictionary whose keys fit.
    #[inline]
    fn verify(_dictionary: DictionaryAttr<'c>) -> Result<()> {
        Ok(())
    }

    /// A random value.
    fn sample(sampler: &mut Sampler<'c>) -> Result<Self>;
}

/// The entries of a dictionary that is being made.
pub struct Entries<'c> {
    context: &'c Context,
    entries: SmallVec<[NamedAttr<'c>; 16]>,
}

impl<'c> Entries<'c> {
    /// The context that the dictionary goes into.
    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// Adds a field.
    pub fn add(&mut self, key: &str, value: &impl Entry<'c>) -> Result<()> {
        self.entries.push(self.context.named(key, value.to_attr(self.context)?));
        Ok(())
    }

    /// Adds a `flag` that is set.
    pub fn flag(&mut self, key: &str) -> Result<()> {
        self.add(key, &UnitAttr::get(self.context))
    }
}

/// The dictionary of a value, if its verifier accepts it.
pub fn store<'a, 'c: 'a, R: Record<'a>>(context: &'c Context, value: &R) -> Result<DictionaryAttr<'c>> {
    let mut entries = Entries { context, entries: SmallVec::new() };
    value.write(&mut entries)?;
    let dictionary = DictionaryAttr::sort_and_get(entries.context, &mut entries.entries)?;
    R::verify(dictionary)?;
    Ok(dictionary.node().owned_by(context).and_then(Handle::from_node).expect("it was made in this context"))
}

/// A field of a dictionary that has been cast, unless it is left out.
#[inline]
pub fn entry<'c, T: Entry<'c>>(dictionary: DictionaryAttr<'c>, key: &str) -> Option<T> {
    dictionary.lookup(key).and_then(T::from_attr)
}

/// Such a field, if it has no default.
#[inline]
pub fn required_entry<'c, T: Entry<'c>>(dictionary: DictionaryAttr<'c>, key: &str) -> T {
    entry(dictionary, key).expect("the cast found this entry")
}

enum Misfit<'c> {
    Unknown(StringAttr<'c>),
    Wrong(&'static Key, Attr<'c>),
    Missing(&'static Key),
}

fn misfit<'c>(dictionary: DictionaryAttr<'c>, keys: &'static [Key]) -> Option<Misfit<'c>> {
    let mut required = keys.iter().filter(|key| key.is_required);
    let mut found = 0;
    for NamedAttr { name, value } in dictionary {
        match keys.iter().find(|key| name.value() == key.name) {
            None => return Some(Misfit::Unknown(name)),
            Some(key) if !(key.fits)(value) => return Some(Misfit::Wrong(key, value)),
            Some(key) => found += usize::from(key.is_required),
        }
    }
    if found == required.clone().count() {
        return None;
    }
    required.find(|key| !dictionary.contains(key.name)).map(Misfit::Missing)
}

/// Whether a dictionary is an `R`.
pub fn fits<'c, R: Record<'c>>(dictionary: DictionaryAttr<'c>) -> bool {
    misfit(dictionary, R::KEYS).is_none() && R::verify(dictionary).is_ok()
}

/// Why a dictionary is no `R`, if it is none.
pub fn check<'c, R: Record<'c>>(dictionary: DictionaryAttr<'c>) -> Result<()> {
    Err(match misfit(dictionary, R::KEYS) {
        None => return R::verify(dictionary),
        Some(Misfit::Unknown(name)) => {
            let name = excerpt(name.value());
            Error::new(format_args!("unknown key `{name}`")).suggest(&name, R::KEYS.iter().map(|key| key.name))
        }
        Some(Misfit::Wrong(Key { name, type_name, .. }, found)) => {
            Error::new(format_args!("expected `{type_name}` for the key `{name}`, found `{}`", brief(found.node())))
        }
        Some(Misfit::Missing(Key { name, .. })) => Error::new(format_args!("the required key `{name}` is missing")),
    })
}

/// Parses the dictionary of an `R`.
pub fn parse<'c, R: Record<'c>>(parser: &mut Parser<'c>) -> Result<DictionaryAttr<'c>> {
    let start = parser.position();
    let dictionary = parser.value()?;
    check::<R>(dictionary).map(|()| dictionary).map_err(|error| error.at(parser.span_from(start)))
}

/// The dictionary of a random `R`.
pub fn sample<'c, R: Record<'c>>(sampler: &mut Sampler<'c>) -> Result<DictionaryAttr<'c>> {
    sampler.retry(|sampler| store(sampler.context(), &R::sample(sampler)?))
}
