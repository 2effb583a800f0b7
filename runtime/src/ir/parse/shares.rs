//! Reading the later functions of a large module on other threads.
//!
//! Lines at the indentation of a table's first operation probably start its others. The helpers take
//! shares of the text between such lines, from the last one back, and read each into a module of its
//! own. That is a guess. The parser uses it only if it arrives at that very place, and only if nothing
//! before the place could have changed the outcome. Otherwise, as after any error, it reads the share itself.
//!
//! Debug info defines a place in a file for each operation, after the module. A helper reads those first.

use std::mem;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

use super::{Located, OpParser, name_at};
use crate::asm::{Outset, Parser};
use crate::builtin::FileLineColRange;
use crate::ir::location::Source;
use crate::ir::{BlockId, Module, threads};
use crate::storage::ahead_of_turn;
use crate::{Context, Handle, Result, Scratch};

/// A shorter text is read in about the time that starting threads takes.
const SHORTEST: usize = 256 << 10;

/// How many symbol tables are searched for shares, each to the end of the text.
pub(super) const MOST_SEARCHES: usize = 4;

/// All that a helper knows of the parser.
struct Start<'s, 'c> {
    context: &'c Context,
    text: &'c [u8],
    source: &'s Source,
    outset: Outset<'c>,
    default_dialect: &'static str,
    depth: usize,
}

#[derive(Default)]
enum Share<'c> {
    #[default]
    Free,
    Read(Box<Piece<'c>>),
    /// The parser has taken it, or is to read it.
    Closed,
}

/// Some operations, in the first block of a module that has no root.
struct Piece<'c> {
    module: Module<'c>,
    deferred_locations: Vec<(Located, usize)>,
    /// Where their last token ends.
    end: usize,
    expanded: usize,
}

/// `#name = loc("file":1:2)`, which means the same whatever comes before it.
pub(super) struct Place<'c> {
    span: Range<usize>,
    value: FileLineColRange<'c>,
}

impl<'c> Start<'_, 'c> {
    /// The places that some lines define, the last one first.
    fn read_places(&self, lines: &[usize]) -> Vec<Place<'c>> {
        let scratch = Scratch::new(self.context);
        let mut parser = Parser::new(&scratch, self.text);
        let mut read = |line: usize| {
            parser.lexer.seek(line);
            let name = parser.lexer.peek_suffix();
            (parser.lexer.byte() == b'#' && parser.position() == line && !name.is_empty() && !name.contains(&b'.'))
                .then(|| parser.lexer.advance(1 + name.len()))?;
            let file = parser.lexer.eat_byte(b'=').then(|| parser.lexer.rest().strip_prefix(b"loc(\""))??;
            // Any other location may hold any attribute.
            file[memchr::memchr2(b'"', b'\\', file)?..].starts_with(b"\":").then_some(())?;
            let value = FileLineColRange::from_node(parser.attr().ok()?.node().owned_by(self.context)?)?;
            Some(Place { span: line..parser.lexer.token_end(), value })
        };
        let mut places: Vec<_> = lines.iter().filter_map(|&line| read(line)).collect();
        places.reverse();
        places
    }

    fn read(&self, range: Range<usize>) -> Option<Box<Piece<'c>>> {
        let scratch = Scratch::new(self.context);
        let mut parser = OpParser::new(&scratch, self.text);
        parser.module.locations.source = self.source.clone();
        parser.parser.set_out(&self.outset, range.start);
        (parser.default_dialect, parser.depth, parser.searches_left) = (self.default_dialect, self.depth, 0);
        parser.remember_values();
        let body = parser.module.create_block();
        ahead_of_turn(|| {
            while parser.position() < range.end && parser.at_operation() {
                parser.append_operation(body).ok()?;
            }
            Some(())
        })??;
        let expanded = parser.parser.expanded_since(&self.outset)?;
        if !(parser.values.is_empty() && parser.labels.is_none() && parser.at_limit.is_none()) {
            return None;
        }
        let (deferred_locations, end) = (parser.deferred_locations, parser.parser.lexer.token_end());
        let module = parser.module.outliving_parser(self.context).ok()?;
        Some(Box::new(Piece { module, deferred_locations, end, expanded }))
    }
}

impl<'c> OpParser<'c> {
    /// Reads operations into a symbol table's block for as long as that can be shared, which may be not at all.
    pub(super) fn shared_operations(&mut self, block: BlockId) -> Result<()> {
        if self.searches_left == 0 || self.lexer.rest().len() < SHORTEST || !self.context().allows_threads() {
            return Ok(());
        }
        self.searches_left -= 1;
        let source = self.module.locations.source.clone();
        let (bounds, later_lines) =
            bounds_of_shares(self.lexer.source(), source.lines_from(self.position()), self.position());
        if bounds.len() <= threads::FEWEST_SHARES {
            return Ok(());
        }
        let start = Start {
            context: self.context(),
            text: self.lexer.source(),
            source: &source,
            outset: self.parser.outset(threads::SHARES),
            default_dialect: self.default_dialect,
            depth: self.depth,
        };
        let shares: Vec<_> = bounds.windows(2).map(|ends| (ends[0]..ends[1], Mutex::<Share<'c>>::default())).collect();
        let left = AtomicUsize::new(shares.len());
        let (places, has_places) = (OnceLock::new(), AtomicBool::new(true));
        let help = || {
            if has_places.swap(false, Ordering::Relaxed) {
                places.get_or_init(|| start.read_places(later_lines));
            }
            while let Ok(count) = left.try_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1))
                && let (range, share) = &shares[count - 1]
                && let Ok(mut share) = share.lock()
                && let Share::Free = *share
            {
                *share = start.read(range.clone()).map_or(Share::Closed, Share::Read);
            }
        };
        let searches_left = mem::take(&mut self.searches_left);
        let outcome = threads::with_helpers(help, || {
            let outcome = self.read_or_take(block, &shares, &start.outset);
            left.store(0, Ordering::Relaxed);
            outcome
        });
        self.searches_left = searches_left;
        self.places = places.into_inner().unwrap_or_default();
        self.parser.expect_aliases(self.places.len());
        outcome
    }

    /// Parses `#name = attribute` or `!name = type`, unless a helper has.
    pub(super) fn definition_of_alias(&mut self) -> Result<()> {
        let position = self.position();
        while let Some(Place { span, value }) = self.places.pop_if(|place| place.span.start <= position) {
            if span.start == position && self.parser.define_place(name_at(&self.parser, position), value) {
                self.lexer.seek(span.end);
                return Ok(());
            }
        }
        self.alias_definition()
    }

    fn read_or_take(
        &mut self,
        block: BlockId,
        shares: &[(Range<usize>, Mutex<Share<'c>>)],
        outset: &Outset<'c>,
    ) -> Result<()> {
        for (range, share) in shares {
            while self.position() < range.start {
                if !self.at_operation() {
                    return Ok(());
                }
                self.append_operation(block)?;
            }
            // This waits for a helper that is at work on the share.
            let share = share.lock().map(|mut share| mem::replace(&mut *share, Share::Closed));
            if let Ok(Share::Read(piece)) = share
                && self.position() == range.start
                && self.values.is_empty()
                && self.parser.go_on_from(outset, piece.end, piece.expanded)
            {
                let shift = self.module.append(piece.module, block);
                self.deferred_locations.extend(piece.deferred_locations.into_iter().map(|(target, position)| {
                    match target {
                        Located::Op(op) => (Located::Op(shift.op(op)), position),
                        Located::Argument(value) => (Located::Argument(shift.value(value)), position),
                    }
                }));
            }
        }
        Ok(())
    }

    fn at_operation(&self) -> bool {
        starts_operation(self.lexer.byte())
    }
}

/// Where each share starts and the last ends, and the lines after them. The operation at `position` is on the
/// first of the `lines`, and the parser keeps what comes before the first share.
fn bounds_of_shares<'l>(text: &[u8], lines: &'l [usize], position: usize) -> (Vec<usize>, &'l [usize]) {
    let Some((&first, lines)) = lines.split_first() else { return (Vec::new(), lines) };
    let margin = &text[first..position];
    let start_of_op = |&line: &usize| {
        let start = line + margin.len();
        (starts_operation(*text.get(start)?) && text[line..start] == *margin).then_some(start)
    };
    let (lines, later) =
        lines.split_at(lines.iter().rposition(|line| start_of_op(line).is_some()).map_or(0, |last| last + 1));
    let runs = lines.chunks(lines.len().div_ceil(threads::SHARES).max(1)).skip(1);
    (runs.filter_map(|lines| lines.iter().find_map(start_of_op)).chain([text.len()]).collect(), later)
}

fn starts_operation(byte: u8) -> bool {
    matches!(byte, b'%' | b'"' | b'_') || byte.is_ascii_alphabetic()
}
