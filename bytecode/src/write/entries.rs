//! The tables of attributes and types, and all that their entries refer to.

use std::ops::Range;

use attrium::Result;
use attrium::builtin::DenseResourceElementsAttr;
use attrium::encoding::{Encoder, Encoding};
use attrium::prelude::*;
use attrium::reflect::DialectInfo;

use super::readers::Readers;
use super::resources::Weights;
use super::table::Table;
use super::tape::{Step, Tape};
use super::texts::Texts;
use crate::format::encoding_of;

/// The id of the builtin dialect. Text entries are listed under it too, since their group is never looked at.
pub(super) const BUILTIN: u32 = 0;

pub(super) struct Entries<'c> {
    pub(super) readers: Readers<'c>,
    pub(super) attrs: Table<Attr<'c>>,
    pub(super) types: Table<Ty<'c>>,
    /// By id. Those of values that have been met but not yet encoded are missing.
    pub(super) attr_bodies: Vec<Body>,
    pub(super) type_bodies: Vec<Body>,
    pub(super) tape: Tape,
    pub(super) texts: Texts<'c>,
    pub(super) strings: Table<&'c [u8]>,
    /// The ids of the strings that name dialects.
    pub(super) dialects: Table<u32>,
    pub(super) blobs: Vec<&'c [u8]>,
    pub(super) weights: Weights<'c>,
}

pub(super) struct Body {
    pub(super) dialect: u32,
    pub(super) is_binary: bool,
    /// In the tape if it is binary, and otherwise in the text.
    pub(super) range: Range<usize>,
}

impl Body {
    fn text(range: Range<usize>) -> Self {
        Self { dialect: BUILTIN, is_binary: false, range }
    }
}

impl<'c> Entries<'c> {
    pub(super) fn new(context: &'c Context, readers: Readers<'c>) -> Self {
        let mut entries = Self {
            readers,
            attrs: Table::default(),
            types: Table::default(),
            attr_bodies: Vec::new(),
            type_bodies: Vec::new(),
            tape: Tape::default(),
            texts: Texts::new(context),
            strings: Table::default(),
            dialects: Table::default(),
            blobs: Vec::new(),
            weights: Weights::default(),
        };
        entries.dialect(b"builtin");
        entries
    }

    /// The id of a dialect, which is also its index.
    pub(super) fn dialect(&mut self, name: &'c [u8]) -> u32 {
        self.dialects.id(self.strings.id(name))
    }

    /// Encodes each value that has been met, and those that are met on the way. Nothing recurses.
    pub(super) fn encode_all(&mut self) -> Result<()> {
        loop {
            if let Some(&attr) = self.attrs.items.get(self.attr_bodies.len()) {
                let body = self.encode(attr, |encoding, entries| encoding.write_attr(attr, entries))?;
                self.attr_bodies.push(body);
            } else if let Some(&ty) = self.types.items.get(self.type_bodies.len()) {
                let body = self.encode(ty, |encoding, entries| encoding.write_type(ty, entries))?;
                self.type_bodies.push(body);
            } else {
                break;
            }
        }
        // Only its number can tie a distinct attribute to the text that mentions it.
        for distinct in self.texts.mentioned().to_vec() {
            if let Some(id) = self.attrs.find(distinct.erase()) {
                self.attr_bodies[id as usize] =
                    Body::text(self.texts.add(distinct, &self.readers, &mut self.weights)?);
            }
        }
        Ok(())
    }

    #[inline]
    fn encode(
        &mut self,
        value: impl Handle<'c>,
        write: impl FnOnce(&dyn Encoding, &mut Self) -> Option<()>,
    ) -> Result<Body> {
        let (dialect, start) = (value.kind().dialect(), self.tape.0.len());
        if encoding_of(dialect).and_then(|encoding| write(encoding, self)).is_some() {
            return Ok(Body { dialect: self.id_of(dialect), is_binary: true, range: start..self.tape.0.len() });
        }
        self.tape.0.truncate(start);
        self.texts.add(value, &self.readers, &mut self.weights).map(Body::text)
    }

    #[inline]
    fn id_of(&mut self, dialect: &DialectInfo) -> u32 {
        if dialect.name() == "builtin" { BUILTIN } else { self.dialect(dialect.name().as_bytes()) }
    }
}

impl<'c> Encoder<'c> for Entries<'c> {
    fn write_byte(&mut self, byte: u8) {
        self.tape.byte(byte);
    }

    fn write_number(&mut self, number: u64) {
        self.tape.number(number);
    }

    fn write_blob(&mut self, bytes: &'c [u8]) {
        self.tape.push(Step::Blob, self.blobs.len() as u32);
        self.blobs.push(bytes);
    }

    fn write_string(&mut self, string: &'c [u8]) {
        self.tape.push(Step::String, self.strings.id(string));
    }

    fn write_resource(&mut self, user: DenseResourceElementsAttr<'c>) {
        self.tape.number(self.weights.handle(user).into());
    }

    fn write_attr(&mut self, attr: Attr<'c>) {
        self.tape.push(Step::Attr, self.attrs.id(attr));
    }

    fn write_optional_attr(&mut self, attr: Option<Attr<'c>>) {
        match attr {
            Some(attr) => self.tape.push(Step::PresentAttr, self.attrs.id(attr)),
            None => self.tape.number(0),
        }
    }

    fn write_type(&mut self, ty: Ty<'c>) {
        self.tape.push(Step::Type, self.types.id(ty));
    }
}
