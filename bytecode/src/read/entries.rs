//! The tables of attributes and types. An entry is decoded when it is first used.

use std::ops::Range;

use attrium::encoding::FragmentParser;
use attrium::encoding::{Decoder, Encoding};
use attrium::{Attr, BStr, BString, Context, Error, Result, Ty};

use super::container::Container;
use super::cursor::{Cursor, check_index, error_at};
use super::names::Names;
use crate::builtin::FILE_POINT;
use crate::format::{NOTE_DIALECT, section};
use crate::{quoted, with_stack};

/// Text counts no level for an operation's dictionary, nor for the strings in a name or a location.
const UNCOUNTED_LEVELS: usize = 4;

/// So few bytes cost about as much as the entry or operation that asks for them.
const FREE_BYTES: usize = 512;

pub(super) struct Entries<'a, 'p, 'f, 'c> {
    pub(super) context: &'c Context,
    pub(super) names: Names<'f>,
    pub(super) parser: &'a mut FragmentParser<'p, 'c>,
    /// By handle, the names that the context has for the builtin dialect's.
    pub(super) resources: Vec<Option<BString>>,
    /// See [`NOTE_DIALECT`].
    pub(super) note: Option<Cursor<'f>>,
    file: &'f [u8],
    /// The attributes, then the types.
    places: Vec<Place>,
    attrs: Vec<Option<Attr<'c>>>,
    types: Vec<Option<Ty<'c>>>,
    /// In the innermost entry that is being decoded.
    cursor: Cursor<'f>,
    /// How many entries are being decoded.
    open: usize,
    /// The greatest depth among the parts of the innermost one so far.
    deepest: u32,
}

struct Place {
    range: Range<usize>,
    dialect: usize,
    /// 0 until the entry is decoded.
    depth: u32,
    is_binary: bool,
    is_point: bool,
    is_open: bool,
}

/// What differs between attributes and types.
pub(super) trait Entry<'c>: Copy {
    const NOUN: &'static str;

    /// The table, and the place of its first entry.
    fn table<'e>(entries: &'e mut Entries<'_, '_, '_, 'c>) -> (&'e mut [Option<Self>], usize);
    fn parse(parser: &mut FragmentParser<'_, 'c>, text: Range<usize>) -> Result<Self>;
    fn decode(encoding: &dyn Encoding, decoder: &mut dyn Decoder<'_, 'c>) -> Result<Self>;
}

impl<'c> Entry<'c> for Attr<'c> {
    const NOUN: &'static str = "attribute";

    #[inline]
    fn table<'e>(entries: &'e mut Entries<'_, '_, '_, 'c>) -> (&'e mut [Option<Self>], usize) {
        (&mut entries.attrs, 0)
    }

    fn parse(parser: &mut FragmentParser<'_, 'c>, text: Range<usize>) -> Result<Self> {
        parser.attr(text)
    }

    fn decode(encoding: &dyn Encoding, decoder: &mut dyn Decoder<'_, 'c>) -> Result<Self> {
        encoding.read_attr(decoder)
    }
}

impl<'c> Entry<'c> for Ty<'c> {
    const NOUN: &'static str = "type";

    #[inline]
    fn table<'e>(entries: &'e mut Entries<'_, '_, '_, 'c>) -> (&'e mut [Option<Self>], usize) {
        (&mut entries.types, entries.attrs.len())
    }

    fn parse(parser: &mut FragmentParser<'_, 'c>, text: Range<usize>) -> Result<Self> {
        parser.ty(text)
    }

    fn decode(encoding: &dyn Encoding, decoder: &mut dyn Decoder<'_, 'c>) -> Result<Self> {
        encoding.read_type(decoder)
    }
}

impl<'a, 'p, 'f, 'c> Entries<'a, 'p, 'f, 'c> {
    pub(super) fn read(
        context: &'c Context,
        container: &Container<'f>,
        parser: &'a mut FragmentParser<'p, 'c>,
    ) -> Result<Self> {
        let names = Names::read(context, container)?;
        let (mut sizes, mut data) = (container.section(section::ENTRY_SIZES)?, container.section(section::ENTRIES)?);
        let (start, attrs, types) = (sizes.position(), sizes.count("attributes")?, sizes.count("types")?);
        let (mut places, mut note) = (Vec::with_capacity(attrs + types), None);
        while !sizes.is_empty() {
            let dialect = sizes.index(names.dialects.len(), "dialect")?;
            let [is_note, is_builtin] = [NOTE_DIALECT, b"builtin"].map(|name| names.dialects[dialect].name == name);
            for _ in 0..sizes.count("entries")? {
                let (len, is_binary) = sizes.flagged()?;
                let entry = data.part(len)?;
                note = if is_note { Some(entry) } else { note };
                let is_point = is_builtin && is_binary && { entry }.number().is_ok_and(|code| code == FILE_POINT);
                places.push(Place { range: entry.range(), dialect, depth: 0, is_binary, is_point, is_open: false });
            }
        }
        if places.len() != attrs + types {
            let found = places.len();
            return Err(error_at(
                start,
                format_args!("expected {attrs} attributes and {types} types, found {found} entries"),
            ));
        }
        data.finish("the entries")?;
        Ok(Self {
            context,
            names,
            parser,
            resources: Vec::new(),
            note,
            file: container.file,
            places,
            attrs: vec![None; attrs],
            types: vec![None; types],
            cursor: Cursor::default(),
            open: 0,
            deepest: 0,
        })
    }

    /// The entry whose index comes next.
    #[inline]
    pub(super) fn next<E: Entry<'c>>(&mut self, cursor: &mut Cursor<'f>) -> Result<E> {
        let start = cursor.position();
        self.get(cursor.number()?, start)
    }

    /// The entry with an index that was read at `position`.
    #[inline]
    pub(super) fn get<E: Entry<'c>>(&mut self, index: u64, position: usize) -> Result<E> {
        let table = E::table(self).0;
        let index = check_index(index, table.len(), E::NOUN, position)?;
        table[index].map_or_else(|| self.first_use(index), Ok)
    }

    pub(super) fn attr_count(&self) -> usize {
        self.attrs.len()
    }

    /// Whether there is an attribute with this index that is a point in a file.
    #[inline]
    pub(super) fn is_point(&self, index: u64) -> bool {
        index < self.attrs.len().min(u32::MAX as usize) as u64 && self.places[index as usize].is_point
    }

    /// A string whose index comes next, and which is about to be copied or looked up.
    pub(super) fn string(&mut self, cursor: &mut Cursor<'f>) -> Result<&'f BStr> {
        let string = self.names.string(cursor)?;
        self.expand(string.len()).map(|()| string)
    }

    /// A part of the entry that is being decoded.
    #[inline]
    fn part<E: Entry<'c>>(&mut self, index: u64, position: usize) -> Result<E> {
        let part = self.get(index, position)?;
        let place = E::table(self).1 + index as usize;
        self.deepest = self.deepest.max(self.places[place].depth);
        Ok(part)
    }

    #[inline(never)]
    fn first_use<E: Entry<'c>>(&mut self, index: usize) -> Result<E> {
        let place = E::table(self).1 + index;
        let Place { ref range, is_binary, is_open, .. } = self.places[place];
        let (entry, start) = (Cursor::new(self.file, range.clone()), range.start);
        if is_open {
            return Err(error_at(start, format_args!("{} {index} is a part of itself", E::NOUN)));
        }
        self.check_depth(self.open + 1, start)?;

        (self.places[place].is_open, self.open) = (true, self.open + 1);
        let outer = (std::mem::replace(&mut self.cursor, entry), std::mem::take(&mut self.deepest));
        let value = match is_binary {
            // The outermost entries are most of them, and the operations' reader has looked at the stack.
            true if self.open == 1 => self.decode(place),
            true => with_stack(|| self.decode(place)),
            false => self.parse(),
        }?;
        let depth = self.deepest.saturating_add(1);
        (self.cursor, self.deepest) = outer;
        (self.places[place].is_open, self.places[place].depth, self.open) = (false, depth, self.open - 1);

        self.check_depth(depth as usize, start)?;
        E::table(self).0[index] = Some(value);
        Ok(value)
    }

    #[inline]
    fn check_depth(&self, depth: usize, position: usize) -> Result<()> {
        self.parser.check_depth(depth.saturating_sub(UNCOUNTED_LEVELS)).map_err(|error| error.at(position..position))
    }

    fn decode<E: Entry<'c>>(&mut self, place: usize) -> Result<E> {
        let (dialect, start) = (self.names.dialects[self.places[place].dialect], self.cursor.position());
        let fault = |reason: &str| {
            error_at(
                start,
                format_args!("cannot read a binary {} of the dialect {}: {reason}", E::NOUN, quoted(dialect.name)),
            )
        };
        let Some(encoding) = dialect.encoding else {
            return Err(fault("its encoding is not known here; load the dialect, or convert the file to text"));
        };
        // An error that has a place is that of the file's structure, or of a part.
        let value = E::decode(encoding, self)
            .map_err(|error| if error.span().is_some() { error } else { fault(error.message()) })?;
        match self.cursor.rest().len() {
            0 => Ok(value),
            left => Err(fault(&format!("{left} bytes are left over; it may be from another release"))),
        }
    }

    fn parse<E: Entry<'c>>(&mut self) -> Result<E> {
        let Range { start, end } = self.cursor.range();
        let [text @ .., 0] = self.cursor.rest() else {
            return Err(error_at(start, "the text of an entry does not end in a zero"));
        };
        if self.note.is_none() {
            // MLIR starts the numbers anew in each entry.
            self.parser.forget_distinct();
        }
        E::parse(self.parser, start..end - 1).map_err(|error| {
            let message = format_args!("cannot read the {} {}: {}", E::NOUN, quoted(text), error.message());
            Error::new(message).at(error.span().unwrap_or(start..start))
        })
    }
}

impl<'f, 'c> Decoder<'f, 'c> for Entries<'_, '_, 'f, 'c> {
    fn context(&self) -> &'c Context {
        self.context
    }

    #[inline]
    fn expand(&mut self, bytes: usize) -> Result<()> {
        if bytes > FREE_BYTES { self.parser.expand(bytes) } else { Ok(()) }
    }

    fn read_byte(&mut self) -> Result<u8> {
        self.cursor.byte()
    }

    fn read_number(&mut self) -> Result<u64> {
        self.cursor.number()
    }

    fn read_blob(&mut self) -> Result<&'f [u8]> {
        let len = self.cursor.number()?;
        self.cursor.bytes(len)
    }

    fn read_string(&mut self) -> Result<&'f BStr> {
        let string = self.names.string(&mut self.cursor)?;
        self.expand(string.len()).map(|()| string)
    }

    fn read_resource(&mut self) -> Result<&BStr> {
        let handle = self.cursor.index(self.resources.len(), "resource")?;
        self.expand(self.resources[handle].as_ref().map_or(0, |name| name.len()))?;
        let name = self.resources[handle].as_ref().map(BString::as_ref);
        name.ok_or_else(|| Error::new(format_args!("resource {handle} is not a builtin one")))
    }

    fn read_attr(&mut self) -> Result<Attr<'c>> {
        let (start, index) = (self.cursor.position(), self.cursor.number()?);
        self.part(index, start)
    }

    fn read_optional_attr(&mut self) -> Result<Option<Attr<'c>>> {
        let (start, (index, is_present)) = (self.cursor.position(), self.cursor.flagged()?);
        is_present.then(|| self.part(index, start)).transpose()
    }

    fn read_type(&mut self) -> Result<Ty<'c>> {
        let (start, index) = (self.cursor.position(), self.cursor.number()?);
        self.part(index, start)
    }
}
