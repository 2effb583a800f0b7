//! Reading a module's text.

mod affine;
mod arguments;
mod declared;
mod dictionary;
mod fields;
mod names;
mod operation;
mod property;
mod region;
mod shares;
mod steps;
mod values;

use std::ops::{Deref, DerefMut};

pub use arguments::{Argument, UntypedArgument};
pub(super) use declared::opens;
pub use fields::Fields;
pub use values::Operand;

use super::id::NameId;
use super::location::{Offset, Source};
use super::state::Parts;
use super::{BlockId, Module, OpDefinition, OpId, ValueId, ops, threads};
use crate::asm::{Parser, check_encoding};
use crate::builtin::{AddedResources, FileLineColRange, LocationAttr, PendingBlob};
use crate::{Context, Error, Handle, Result, Scratch, ensure};

/// What the locations in a parsed module say.
///
/// ```
/// use attrium::ir::{Module, ParseOptions};
///
/// let mut options = ParseOptions::default();
/// options.file_name = "a.mlir";
/// options.line_offset = 10;
/// let ctx = attrium::Context::new();
/// let module = Module::parse_with(&ctx, "  module {}", &options)?;
/// assert_eq!(module.root().location().to_string(), r#"loc("a.mlir":11:3)"#);
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseOptions<'a> {
    /// The name of the file. Default: `-`.
    pub file_name: &'a str,
    /// How many lines of the file come before the text. It counts in locations and in
    /// [`Error::line`], but not in [`Error::span`]. Default: 0.
    pub line_offset: usize,
    /// How many bytes of its first line come before the text. It counts likewise. Default: 0.
    pub column_offset: usize,
}

impl Default for ParseOptions<'_> {
    fn default() -> Self {
        Self { file_name: "-", line_offset: 0, column_offset: 0 }
    }
}

/// Reads the custom form of an operation, and gathers its parts. It dereferences to a [`Parser`]
/// for keywords, attributes and types. See [`OpDefinition`] for an example.
pub struct OpParser<'c> {
    parser: Parser<'c>,
    module: Module<'c>,
    /// The operation being read.
    parts: Parts<'c>,
    definition: Option<&'static OpDefinition>,
    /// Where its name is.
    start: usize,
    default_dialect: &'static str,
    /// Names as the text has them, with or without their dialect.
    spellings: ahash::HashMap<&'c [u8], NameId>,
    /// Those that are short and have their dialect, in a form that is quick to find and compare.
    short_names: ahash::HashMap<u128, NameId>,
    values: values::Values<'c>,
    /// Those of the innermost region, if it has any.
    labels: Option<region::Labels<'c>>,
    entries: Vec<dictionary::Entry<'c>>,
    spare_fields: Option<Box<Fields<'c>>>,
    /// Locations that are aliases, which may be defined further on, by the position of the alias.
    deferred_locations: Vec<(Located, usize)>,
    depth: usize,
    /// Where a region first opened at the greatest depth allowed.
    at_limit: Option<usize>,
    /// How many more symbol tables may be shared among threads.
    searches_left: usize,
    /// Definitions after the module that another thread has read, the last one first.
    places: Vec<shares::Place<'c>>,
}

#[derive(Clone, Copy)]
enum Located {
    Op(OpId),
    Argument(ValueId),
}

/// What `loc(...)` after an operation or argument says.
#[derive(Clone, Copy, Debug)]
enum Trailing<'c> {
    Absent,
    Location(LocationAttr<'c>),
    AliasAt(usize),
}

impl<'c> Module<'c> {
    /// Parses and verifies a text. Unless that is one `builtin.module`, it is wrapped in one.
    ///
    /// # Errors
    ///
    /// With the line and column of the first fault.
    pub fn parse(context: &'c Context, text: impl AsRef<[u8]>) -> Result<Self> {
        Self::parse_with(context, text, &ParseOptions::default())
    }

    /// [`parse`](Self::parse), with a file name and a first line for locations.
    ///
    /// # Errors
    ///
    /// With the line and column of the first fault.
    pub fn parse_with(context: &'c Context, text: impl AsRef<[u8]>, options: &ParseOptions<'_>) -> Result<Self> {
        let text = text.as_ref();
        parse(context, text, options, None)?.verify(text)
    }

    /// [`parse_with`](Self::parse_with) for a text that is not needed afterwards. On Linux, the memory
    /// of each resource's digits is given up as they are decoded, so that weights are never held twice.
    ///
    /// Those digits may be overwritten. The rest of the text stays, for showing errors.
    ///
    /// # Errors
    ///
    /// With the line and column of the first fault.
    pub fn parse_consuming(context: &'c Context, text: &mut [u8], options: &ParseOptions<'_>) -> Result<Self> {
        const MANY_DIGITS: usize = 4 << 20;
        let mut parsed = parse(context, text, options, Some(Vec::new()))?;
        let is_worth_threads = text.len() >= MANY_DIGITS && context.allows_threads();
        let shares = parsed.pending.iter().zip(PendingBlob::digits_in(&parsed.pending, text)).collect();
        let blobs = threads::map(is_worth_threads, shares, || (), |(), (pending, digits)| pending.decode(digits));
        for (pending, blob) in parsed.pending.drain(..).zip(blobs) {
            parsed.module.resources.add_blob(pending.finish(context, blob?));
        }
        parsed.verify(text)
    }
}

/// A module that has been read, and is yet to be verified.
struct Parsed<'c> {
    module: Module<'c>,
    resources: AddedResources<'c>,
    pending: Vec<PendingBlob>,
}

impl<'c> Parsed<'c> {
    fn verify(mut self, text: &[u8]) -> Result<Module<'c>> {
        self.module.verify().map_err(|error| names::underline_name(error, text))?;
        self.module.verified = true;
        self.resources.keep();
        Ok(self.module)
    }
}

fn parse<'c>(
    context: &'c Context,
    text: &[u8],
    options: &ParseOptions<'_>,
    pending: Option<Vec<PendingBlob>>,
) -> Result<Parsed<'c>> {
    ensure!(text.len() as u64 <= Offset::LIMIT, "the text is past the limit of {} bytes", Offset::LIMIT);
    let scratch = Scratch::new(context);
    let mut parser = OpParser::new(&scratch, text);
    parser.module.locations.source = Source::new(text, options);
    parser.builtin.resources.pending = pending;
    let parsed = parser.top_level();
    let pending = parser.builtin.resources.pending.take().unwrap_or_default();
    let resources = parser.builtin.resources.added(context);
    parsed.map_err(|error| parser.module.locations.source.locate(check_encoding(text).err().unwrap_or(error)))?;
    let module = parser.module.outliving_parser(context)?;
    Ok(Parsed { module, resources, pending })
}

impl<'c> OpParser<'c> {
    fn new(scratch: &'c Scratch<'c>, text: &'c [u8]) -> Self {
        Self {
            parser: Parser::new(scratch, text),
            module: Module::without_root(scratch.context()),
            parts: Parts::default(),
            definition: None,
            start: 0,
            default_dialect: "builtin",
            spellings: ahash::HashMap::default(),
            short_names: ahash::HashMap::default(),
            values: values::Values::default(),
            labels: None,
            entries: Vec::new(),
            spare_fields: None,
            deferred_locations: Vec::new(),
            depth: 0,
            at_limit: None,
            searches_left: shares::MOST_SEARCHES,
            places: Vec::new(),
        }
    }

    fn top_level(&mut self) -> Result<()> {
        let (body, mut is_first) = (self.module.create_block(), true);
        while !self.lexer.at_end() {
            match self.lexer.rest() {
                [b'#' | b'!', ..] => self.definition_of_alias()?,
                [b'{', b'-', b'#', ..] => self.module.resources.parse(&mut self.parser)?,
                _ if std::mem::take(&mut is_first) => {
                    self.remember_values();
                    self.shared_operations(body)?;
                }
                _ => self.append_operation(body)?,
            }
        }
        self.values.check_all_defined(&self.parser)?;
        self.check_labels()?;
        self.resolve_deferred_locations()?;
        self.choose_root(body)
    }

    #[inline]
    fn append_operation(&mut self, block: BlockId) -> Result<()> {
        let (start, outer_parts) = (self.position(), std::mem::take(&mut self.parser.parts));
        let op = self.operation()?;
        let (parts, parsed) = (std::mem::replace(&mut self.parser.parts, outer_parts), self.module.op(op));
        // An alias costs only what is done with it: a verifier may read all of it, and a function type makes results.
        let read = if parsed.definition().is_some() { parts } else { parsed.results().len() };
        self.parser.read_parts(read).map_err(|error| error.at(start..start))?;
        self.module.push_op(op, block);
        Ok(())
    }

    fn choose_root(&mut self, body: BlockId) -> Result<()> {
        let only = self.module.block(body).first().filter(|op| op.next().is_none() && op.is(&ops::MODULE));
        if let Some(root) = only.map(|op| op.id()) {
            self.module.detach_op(root);
            self.module.graph.root = Some(root);
        } else if let Some(brace) = self.at_limit {
            // The implied module is a level too, or else the printed text could not be read back.
            return Err(self.too_deep(brace));
        } else {
            let root = self.module.wrap(body);
            self.module.graph.ops[root].offset = Offset::WHOLE;
        }
        Ok(())
    }

    #[inline]
    fn trailing_location(&mut self) -> Result<Trailing<'c>> {
        if self.lexer.byte() == b'l' && self.peek("loc") { self.location() } else { Ok(Trailing::Absent) }
    }

    fn location(&mut self) -> Result<Trailing<'c>> {
        let start = self.lexer;
        self.expect("loc")?;
        self.expect("(")?;
        let (position, name) = (self.position(), self.lexer.peek_suffix());
        if self.lexer.byte() == b'#' && !name.is_empty() && !name.contains(&b'.') {
            self.lexer.advance(1 + name.len());
            if self.eat(")") {
                return Ok(Trailing::AliasAt(position));
            }
        }
        self.lexer = start;
        self.attr()?.cast().map(Trailing::Location)
    }

    #[inline]
    fn set_location(&mut self, target: Located, trailing: Trailing<'c>) {
        match (target, trailing) {
            (_, Trailing::Absent) => {}
            (_, Trailing::AliasAt(position)) => self.deferred_locations.push((target, position)),
            (Located::Op(op), Trailing::Location(location)) => self.module.set_location(op, location),
            (Located::Argument(value), Trailing::Location(location)) => {
                self.module.set_argument_location(value, location)
            }
        }
    }

    fn resolve_deferred_locations(&mut self) -> Result<()> {
        for (target, position) in std::mem::take(&mut self.deferred_locations) {
            let defined = self.defined_alias(name_at(self, position));
            if let Some(place) = defined.and_then(FileLineColRange::from_node) {
                self.set_location(target, Trailing::Location(place.into()));
                continue;
            }
            self.lexer.seek(position);
            let fault = |parser: &Parser<'_>, message| error_at_name(parser, position, message);
            let attr = self.attr().map_err(|_| fault(self, "operation location alias was never defined".to_owned()))?;
            let found = || format!("expected location, but found '{}'", crate::asm::brief(attr.node()));
            let location = attr.dyn_cast().ok_or_else(|| fault(self, found()))?;
            self.set_location(target, Trailing::Location(location));
        }
        Ok(())
    }
}

/// The name, with its sigil, that starts at `position`.
fn name_at<'c>(parser: &Parser<'c>, position: usize) -> &'c [u8] {
    let mut lexer = parser.lexer;
    lexer.seek(position);
    &lexer.rest()[..=lexer.peek_suffix().len()]
}

#[cold]
fn error_at_name(parser: &Parser<'_>, position: usize, message: impl std::fmt::Display) -> Error {
    Error::new(message).at(position..position + name_at(parser, position).len())
}

impl<'c> Deref for OpParser<'c> {
    type Target = Parser<'c>;

    #[inline]
    fn deref(&self) -> &Parser<'c> {
        &self.parser
    }
}

impl DerefMut for OpParser<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.parser
    }
}

impl std::fmt::Debug for OpParser<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("OpParser").field("position", &self.position()).finish_non_exhaustive()
    }
}
