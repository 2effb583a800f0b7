//! Where operations and block arguments come from.
//!
//! A parsed part keeps only its offset in the text. That becomes a location attribute when asked for.

use std::fmt;
use std::sync::Arc;

use super::module::Owner;
use super::state::Place;
use super::{Module, Op, OpId, ParseOptions, Value, ValueId};
use crate::asm::brief;
use crate::builtin::{FileLineColLoc, FileLineColRange, LocationAttr, UnknownLoc};
use crate::error::BOM;
use crate::{Error, Handle, SourceLocation};

/// A place in the parsed text. Five bytes fit the padding of an operation, which eight would not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Offset([u8; 5]);

impl Offset {
    /// The length of the longest text, which is just under 1 TiB.
    pub(super) const LIMIT: u64 = (1 << 40) - 3;
    /// Of a part that was not parsed.
    pub(super) const NONE: Self = Self::pack(Self::LIMIT + 2);
    /// Of the module that is implied by the text as a whole.
    pub(super) const WHOLE: Self = Self::pack(Self::LIMIT + 1);

    #[inline]
    pub(super) fn new(position: usize) -> Self {
        debug_assert!(position as u64 <= Self::LIMIT);
        Self::pack(position as u64)
    }

    #[inline]
    const fn pack(number: u64) -> Self {
        let [low @ .., _, _, _] = number.to_le_bytes();
        Self(low)
    }

    fn position(self) -> usize {
        self.0.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte))
    }
}

/// What is kept of the parsed text.
#[derive(Clone, Default)]
pub(super) struct Source {
    name: Box<[u8]>,
    line_offset: usize,
    column_offset: usize,
    /// Shared by the modules whose offsets are in this text.
    line_starts: Arc<Vec<usize>>,
}

impl Source {
    pub(super) fn new(text: &[u8], options: &ParseOptions<'_>) -> Self {
        let first = if text.starts_with(BOM) { BOM.len() } else { 0 };
        let others = memchr::memchr_iter(b'\n', text).map(|newline| newline + 1);
        Self {
            name: options.file_name.as_bytes().into(),
            line_offset: options.line_offset,
            column_offset: options.column_offset,
            line_starts: Arc::new([first].into_iter().chain(others).collect()),
        }
    }

    /// The line and the column, both from 1.
    fn position(&self, offset: usize) -> (usize, usize) {
        let line = self.line_starts.partition_point(|&start| start <= offset).max(1);
        let column = offset.saturating_sub(self.line_starts[line - 1]) + 1;
        (line.saturating_add(self.line_offset), column.saturating_add(if line == 1 { self.column_offset } else { 0 }))
    }

    /// Where each line starts, from the one that has an offset.
    pub(super) fn lines_from(&self, offset: usize) -> &[usize] {
        &self.line_starts[self.line_starts.partition_point(|&start| start <= offset).saturating_sub(1)..]
    }

    /// Gives an error and its notes the lines and columns of their spans.
    pub(super) fn locate(&self, error: Error) -> Error {
        error.map_all(&|error| match error.span() {
            Some(span) if !self.line_starts.is_empty() => error.with_position(self.position(span.start)),
            _ => error,
        })
    }
}

/// The locations that were given. Both tables end at their last entry, so are usually empty.
#[derive(Clone, Default)]
pub(super) struct Locations<'c> {
    pub(super) source: Source,
    pub(super) of_ops: Vec<Option<LocationAttr<'c>>>,
    pub(super) of_arguments: Vec<Option<LocationAttr<'c>>>,
}

/// Tells whether the entry changed.
fn set<'c>(table: &mut Vec<Option<LocationAttr<'c>>>, index: usize, location: LocationAttr<'c>) -> bool {
    if table.len() <= index {
        table.resize(index + 1, None);
    }
    table[index].replace(location) != Some(location)
}

/// The place of one part, as it is stored.
#[derive(Clone, Copy)]
pub(super) struct Stored<'c> {
    given: Option<LocationAttr<'c>>,
    offset: Offset,
}

impl<'c> Stored<'c> {
    const UNKNOWN: Self = Self { given: None, offset: Offset::NONE };

    /// The same place for a part of `target`, whose offsets may be in another text than those of `source`.
    pub(super) fn seen_from(self, source: &Module<'c>, target: &Module<'c>) -> Self {
        let [from, to] = [source, target].map(|module| &module.locations.source.line_starts);
        if self.offset == Offset::NONE || Arc::ptr_eq(from, to) {
            return self;
        }
        Self { given: Some(source.location(self)), offset: Offset::NONE }
    }
}

impl<'c> Module<'c> {
    /// Sets the location of an operation.
    #[track_caller]
    pub fn set_location(&mut self, op: OpId, location: impl Into<LocationAttr<'c>>) {
        let location = location.into();
        self.check_op(op);
        self.check_context(location);
        if set(&mut self.locations.of_ops, op.index(), location) {
            self.changed();
        }
    }

    /// Sets the location of a block argument.
    ///
    /// # Panics
    ///
    /// If the value is a result.
    #[track_caller]
    pub fn set_argument_location(&mut self, value: ValueId, location: impl Into<LocationAttr<'c>>) {
        let location = location.into();
        self.check_value(value);
        self.check_context(location);
        let Owner::Argument(argument) = self.value(value).owner() else {
            panic!("a result has the location of its operation");
        };
        if set(&mut self.locations.of_arguments, argument.index(), location) {
            self.changed();
        }
    }

    fn stored(&self, place: Place<'c>) -> Stored<'c> {
        match place {
            Place::Unknown => Stored::UNKNOWN,
            Place::At(location) => Stored { given: Some(location), offset: Offset::NONE },
            Place::Like(op) => self.op(op).place(),
            Place::Parsed(offset) => Stored { given: None, offset },
        }
    }

    pub(super) fn resolve(&self, place: Place<'c>) -> LocationAttr<'c> {
        self.location(self.stored(place))
    }

    /// Gives a new operation its place.
    pub(super) fn place_op(&mut self, op: OpId, place: Place<'c>) {
        self.store_op_place(op, self.stored(place));
    }

    pub(super) fn store_op_place(&mut self, op: OpId, place: Stored<'c>) {
        self.graph.ops[op].offset = place.offset;
        if let Some(location) = place.given {
            self.set_location(op, location);
        }
    }

    /// Gives a new block argument its place.
    pub(super) fn place_argument(&mut self, value: ValueId, place: Place<'c>) {
        self.store_argument_place(value, self.stored(place));
    }

    pub(super) fn store_argument_place(&mut self, value: ValueId, place: Stored<'c>) {
        if let Owner::Argument(argument) = self.value(value).owner() {
            self.graph.arguments[argument].offset = place.offset;
        }
        if let Some(location) = place.given {
            self.set_argument_location(value, location);
        }
    }

    fn location(&self, place: Stored<'c>) -> LocationAttr<'c> {
        let source = &self.locations.source;
        let (line, column) = match (place.given, place.offset) {
            (Some(location), _) => return location,
            (_, Offset::NONE) => return UnknownLoc::get(self.context).into(),
            (_, Offset::WHOLE) if (source.line_offset, source.column_offset) == (0, 0) => (0, 0),
            (_, Offset::WHOLE) => source.position(0),
            (_, offset) => source.position(offset.position()),
        };
        let [line, column] = [line, column].map(|number| u32::try_from(number).unwrap_or(u32::MAX));
        FileLineColLoc::get(self.context, &source.name, line, column).into()
    }
}

impl<'c> Op<'_, 'c> {
    pub(super) fn place(self) -> Stored<'c> {
        let given = self.module.locations.of_ops.get(self.id.index()).copied().flatten();
        Stored { given, offset: self.data().offset }
    }

    /// The location that was given, or else the place in the parsed text.
    pub fn location(self) -> LocationAttr<'c> {
        self.module.location(self.place())
    }

    /// A note at the operation, for [`Error::with_note`].
    #[cold]
    pub fn note(self, message: impl fmt::Display) -> Error {
        self.locate(Error::new(message))
    }

    /// Puts an error at the operation. A note names its location, if the place does not say all of that.
    #[cold]
    pub(super) fn blame(self, error: Error) -> Error {
        let (error, Stored { given, offset }) = (self.locate(self.blame_dialect(error)), self.place());
        let is_shown = |given: &LocationAttr<'c>| {
            given.isa::<UnknownLoc<'c>>() || offset == Offset::NONE && given.isa::<FileLineColRange<'c>>()
        };
        let Some(given) = given.filter(|given| !is_shown(given)) else { return error };
        let note = Error::new(format_args!("the operation's location is {}", brief(given.node())));
        error.with_note(note.with_location(in_file(given)))
    }

    /// An error that opens with a known operation's name comes from its dialect, and not from the rules for all.
    fn blame_dialect(self, error: Error) -> Error {
        let is_own = self.definition().is_some() && error.message().starts_with(&format!("'{}' op ", self.name()));
        match self.context().dialect(self.dialect_name()).filter(|_| is_own) {
            Some(dialect) => error.in_dialect(dialect.name()),
            None => error,
        }
    }

    /// Puts a hook's error at the operation, after `'dialect.name' op `, unless it is at one already.
    #[cold]
    pub(super) fn claim(self, error: Error) -> Error {
        if error.op().is_some() {
            return error;
        }
        let message = Error::new(format_args!("'{}' op {}", self.name().to_string().escape_debug(), error.message()));
        self.blame(error.with_message(message.message()))
    }

    /// An operation that is neither in the parsed text nor in a file takes the place of the nearest around it.
    fn locate(self, error: Error) -> Error {
        let mut places = std::iter::successors(Some(self), |op| op.parent())
            .map(|op| (op.place().offset, op.place().given.and_then(in_file)));
        let known = places.find(|(offset, location)| *offset != Offset::NONE || location.is_some());
        let (offset, location) = known.unwrap_or((Offset::NONE, None));
        let error = error.about(self.id, location);
        let start = match offset {
            Offset::NONE => return error,
            Offset::WHOLE => 0,
            offset => offset.position(),
        };
        let error = error.at(start..start);
        let start = error.span().map_or(start, |span| span.start);
        let source = &self.module.locations.source;
        if source.line_starts.is_empty() { error } else { error.with_position(source.position(start)) }
    }
}

fn in_file(location: LocationAttr<'_>) -> Option<SourceLocation> {
    location.find_file().map(|range| SourceLocation {
        file: range.filename().value().to_string(),
        line: range.start_line() as usize,
        column: range.start_column() as usize,
    })
}

impl<'c> Value<'_, 'c> {
    pub(super) fn place(self) -> Stored<'c> {
        match self.owner() {
            Owner::Op(op) => self.module.op(op).place(),
            Owner::Argument(argument) => Stored {
                given: self.module.locations.of_arguments.get(argument.index()).copied().flatten(),
                offset: self.module.graph.arguments[argument].offset,
            },
        }
    }

    /// A note at the value's place in the text that is being parsed.
    #[cold]
    pub(super) fn note_in_text(self, message: impl fmt::Display) -> Error {
        match self.place().offset {
            Offset::NONE | Offset::WHOLE => Error::new(message),
            offset => Error::new(message).at(offset.position()..offset.position()),
        }
    }

    /// The location of the block argument, or of the operation whose result this is.
    pub fn location(self) -> LocationAttr<'c> {
        self.module.location(self.place())
    }
}
