//! Choosing the printed names of values and blocks.

use std::fmt;

use smallvec::SmallVec;

use crate::asm::{self, Printer, sanitize};
use crate::ir::id::{Arena, Id, Run, narrow};
use crate::ir::model::Role;
use crate::ir::{Block, BlockId, Op, Region, ValueId};

/// Takes an operation's suggestions for the names of its results, or of an entry block's arguments.
/// See [`OpDefinition`](crate::ir::OpDefinition) for an example.
pub struct ResultNames<'c> {
    printer: Printer<'c>,
    /// A result, and where its name starts in the printer's text.
    starts: SmallVec<[(usize, usize); 2]>,
}

impl<'c> ResultNames<'c> {
    /// Starts the name of one result, for the printer to write. The name is then made valid and
    /// unique. It also covers the results that follow, up to the next that has one.
    #[inline]
    pub fn result(&mut self, index: usize) -> &mut Printer<'c> {
        self.starts.push((index, self.printer.out.len()));
        &mut self.printer
    }

    /// Starts the name of one argument of the entry block, likewise.
    pub fn argument(&mut self, index: usize) -> &mut Printer<'c> {
        self.result(index)
    }
}

impl fmt::Debug for ResultNames<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ResultNames").finish_non_exhaustive()
    }
}

/// A number or a word, in one `u32`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stem(u32);

impl Stem {
    const NONE: Self = Self(u32::MAX);
    const WORD: u32 = 1 << 31;
}

#[derive(Clone, Copy)]
struct Name {
    stem: Stem,
    /// The position in a group of results, from 1, or 0 for a value that has the stem to itself.
    member: u32,
}

pub(super) struct Names {
    values: Arena<ValueId, Name>,
    blocks: Arena<BlockId, Option<u32>>,
    words: Vec<Run>,
    letters: Vec<u8>,
}

impl Names {
    pub(super) fn new(scope: Op<'_, '_>, generic: bool) -> Self {
        let module = scope.module();
        let names = Self {
            values: Arena::filled(module.graph.values.len(), Name { stem: Stem::NONE, member: 0 }),
            blocks: Arena::filled(module.graph.blocks.len(), None),
            words: Vec::new(),
            letters: Vec::new(),
        };
        let printer = Printer::new(module.context, Vec::new(), asm::PrintOptions::default());
        let mut namer = Namer {
            names,
            generic,
            next: Counters::default(),
            suggestions: ResultNames { printer, starts: SmallVec::new() },
            word_ids: ahash::HashMap::default(),
            argument_ids: Vec::new(),
            is_taken: Vec::new(),
            taken: Vec::new(),
            word: Vec::new(),
        };
        namer.name_results(scope);
        namer.name_all(scope);
        namer.names
    }

    pub(super) fn block_number(&self, block: BlockId) -> Option<u32> {
        self.blocks[block]
    }

    #[inline(always)]
    fn print_stem(&self, stem: Stem, printer: &mut Printer<'_>) {
        match stem {
            Stem(number @ ..10) => printer.bytes(&[b'%', b'0' + number as u8]),
            Stem(number @ ..100) => printer.bytes(&[b'%', b'0' + number as u8 / 10, b'0' + number as u8 % 10]),
            Stem(number @ ..Stem::WORD) => printer.text("%").integer(number),
            Stem::NONE => printer.text("<<UNKNOWN SSA VALUE>>"),
            Stem(word) => {
                let Run { start, len } = self.words[(word - Stem::WORD) as usize];
                printer.prefix(&self.letters[start as usize..], len as usize)
            }
        };
    }

    #[inline]
    pub(super) fn print_use(&self, value: ValueId, printer: &mut Printer<'_>) {
        let Name { stem, member } = self.values[value];
        self.print_stem(stem, printer);
        if member > 0 {
            printer.text("#").integer(member - 1);
        }
    }

    /// Prints `%a, %b:2 = `, unless there are no results.
    #[inline]
    pub(super) fn print_results(&self, results: Run, printer: &mut Printer<'_>) {
        let mut rest = &self.values.0[results.range()];
        while let [first, others @ ..] = rest {
            let followers = others.iter().take_while(|name| name.member > 1).count();
            self.print_stem(first.stem, printer);
            if followers > 0 {
                printer.text(":").integer(followers + 1);
            }
            rest = &others[followers..];
            _ = if rest.is_empty() { printer.text(" = ") } else { printer.text(", ") };
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
}

struct Namer<'c> {
    names: Names,
    generic: bool,
    next: Counters,
    suggestions: ResultNames<'c>,
    word_ids: ahash::HashMap<Box<[u8]>, u32>,
    /// Those of `arg0`, `arg1` and so on.
    argument_ids: Vec<u32>,
    /// By word: whether the current region or one around it uses it.
    is_taken: Vec<bool>,
    /// The words that are taken, those of outer regions first.
    taken: Vec<u32>,
    /// The word being chosen.
    word: Vec<u8>,
}

impl<'c> Namer<'c> {
    /// As in MLIR, a region is named in full before those inside it, and the last of those first.
    /// Each goes on from its parent's numbers, except that the generic form never repeats one.
    fn name_all(&mut self, root: Op<'_, 'c>) {
        let mut pending: Vec<_> = root.regions().map(|region| (region, self.next, self.taken.len())).collect();
        let mut inner = Vec::new();
        while let Some((region, next, taken)) = pending.pop() {
            if !self.generic {
                self.next = next;
            }
            for word in self.taken.drain(taken..) {
                self.is_taken[word as usize] = false;
            }
            self.name_region(region, &mut inner);
            pending.extend(inner.drain(..).map(|region| (region, self.next, self.taken.len())));
        }
    }

    fn name_region<'m>(&mut self, region: Region<'m, 'c>, inner: &mut Vec<Region<'m, 'c>>) {
        if let Some((op, entry)) = region.parent().zip(region.entry()).filter(|_| !self.generic)
            && let Some(suggest) = op.definition().and_then(|definition| definition.argument_names)
        {
            suggest(op, region, &mut self.suggestions);
            self.take_suggestions(|index| Block::arguments(entry).nth(index).map(|argument| argument.id()));
        }
        for (number, block) in (0..).zip(region.blocks()) {
            self.names.blocks[block.id()] = Some(number);
            for argument in block.arguments() {
                if self.names.values[argument.id()].stem == Stem::NONE {
                    let stem = if number == 0 { self.argument_word() } else { self.number() };
                    self.names.values[argument.id()].stem = stem;
                }
            }
            for op in block.ops() {
                self.name_results(op);
                if op.data().links.is_some() {
                    inner.extend(op.regions());
                }
            }
        }
    }

    #[inline(always)]
    fn name_results(&mut self, op: Op<'_, 'c>) {
        let results = op.data().results;
        if results.len == 0 {
            return;
        }
        if let Some(definition) = op.definition().filter(|_| !self.generic) {
            for (index, field) in definition.result_side.fields.iter().enumerate() {
                if let Some(name) = field.result_name
                    && let Some(range) = op.layout(Role::Result).map(|layout| layout.range(index))
                    && !range.is_empty()
                {
                    self.suggestions.result(range.start).text(name);
                }
            }
            if let Some(suggest) = definition.result_names {
                suggest(op, &mut self.suggestions);
            }
            self.take_suggestions(|index| results.get(index));
        }
        let first = results.start as usize;
        if self.names.values.0[first].stem == Stem::NONE {
            self.names.values.0[first].stem = self.number();
        }
        let names = &mut self.names.values.0[results.range()];
        for index in 1..names.len() {
            if names[index].stem == Stem::NONE {
                let previous = &mut names[index - 1];
                previous.member = previous.member.max(1);
                names[index] = Name { stem: previous.stem, member: previous.member + 1 };
            }
        }
    }

    #[inline]
    fn take_suggestions(&mut self, value: impl Fn(usize) -> Option<ValueId>) {
        for position in 0..self.suggestions.starts.len() {
            let ResultNames { printer, starts } = &self.suggestions;
            let (index, start) = starts[position];
            let end = starts.get(position + 1).map_or(printer.out.len(), |&(_, end)| end);
            let Some(result) = value(index) else { continue };
            sanitize(&printer.out[start..end], b"$.-", &mut self.word);
            self.names.values.0[result.position()].stem =
                if self.word.is_empty() { self.number() } else { self.unique_word() };
        }
        self.suggestions.starts.clear();
        self.suggestions.printer.out.clear();
    }

    #[inline]
    fn number(&mut self) -> Stem {
        self.next.value += 1;
        Stem(self.next.value - 1)
    }

    fn argument_word(&mut self) -> Stem {
        let number = self.next.argument as usize;
        if let Some(stem) = self.argument_ids.get(number).copied().and_then(|id| self.take(id)) {
            self.next.argument += 1;
            return stem;
        }
        self.word.clear();
        self.word.extend_from_slice(b"arg");
        self.word.extend_from_slice(itoa::Buffer::new().format(self.next.argument).as_bytes());
        self.next.argument += 1;
        if number == self.argument_ids.len() {
            let id = self.word_id();
            self.argument_ids.push(id);
        }
        self.unique_word()
    }

    #[inline]
    fn take(&mut self, id: u32) -> Option<Stem> {
        let was_taken = std::mem::replace(&mut self.is_taken[id as usize], true);
        self.taken.extend((!was_taken).then_some(id));
        (!was_taken).then_some(Stem(Stem::WORD + id))
    }

    /// Takes `word`, with a number after it if it is taken.
    fn unique_word(&mut self) -> Stem {
        let len = self.word.len();
        loop {
            let id = self.word_id();
            if let Some(stem) = self.take(id) {
                return stem;
            }
            self.word.truncate(len);
            self.word.push(b'_');
            self.word.extend_from_slice(itoa::Buffer::new().format(self.next.conflict).as_bytes());
            self.next.conflict += 1;
        }
    }

    fn word_id(&mut self) -> u32 {
        if let Some(&id) = self.word_ids.get(&self.word[..]) {
            return id;
        }
        let id = narrow(self.names.words.len());
        self.names.words.push(Run::new(self.names.letters.len(), 1 + self.word.len()));
        self.names.letters.push(b'%');
        self.names.letters.extend_from_slice(&self.word);
        self.word_ids.insert(self.word[..].into(), id);
        self.is_taken.push(false);
        id
    }
}
