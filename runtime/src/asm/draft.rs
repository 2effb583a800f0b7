//! Printing a module's lines before its aliases are named, in any order and on any thread.
//!
//! A draft has a hole for each value that may get an alias, and notes the order in which it met them.
//! A line that depends on earlier ones in any other way, as by numbering a `distinct` attribute, is
//! *spoiled*: all of it becomes a hole, and it is printed in its turn.

use std::mem;
use std::ops::{DerefMut, Range};

use super::alias_collector::suggestion;
use super::recent_texts::RecentTexts;
use super::{Aliases, PrintOptions, Printer};
use crate::builtin::is_opaque;
use crate::storage::Node;
use crate::{Context, Handle};

/// The length of a [`placeholder`].
const PLACEHOLDER_LEN: usize = 2;
/// What each line adds to a draft's limit.
const LINE_BYTES: usize = 1 << 10;

/// What stands in the place of a value. It starts and ends as an alias does.
fn placeholder(node: Node<'_>) -> [u8; PLACEHOLDER_LEN] {
    [node.info().class().sigil(), b'a']
}

/// Some consecutive lines.
#[derive(Default)]
pub(crate) struct Draft<'p> {
    text: Vec<u8>,
    /// In the order of their positions.
    holes: Vec<(usize, Hole<'p>)>,
    /// In the order in which MLIR would meet them.
    mentions: Vec<Mention<'p>>,
    lines: usize,
}

#[derive(Clone, Copy)]
enum Hole<'p> {
    Value(Node<'p>),
    NestedValue(Node<'p>),
    Line(usize),
}

#[derive(Clone, Copy)]
pub(crate) enum Mention<'p> {
    Value(Node<'p>),
    Deferrable(Node<'p>),
    Line(usize),
}

/// The state of a printer that makes drafts.
pub(crate) struct Drafter<'p> {
    draft: Draft<'p>,
    has_aliases: bool,
    /// Whether a value is being printed, which stands for those within it.
    is_within_value: bool,
    /// The printer's limit, unless the line is spoiled.
    limit: usize,
    recent: RecentTexts,
}

/// The lengths of a draft's parts at some point.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    text: usize,
    holes: usize,
    mentions: usize,
    lines: usize,
}

impl<'p> Printer<'p> {
    /// A printer for [`start_draft`](Self::start_draft).
    pub(crate) fn for_drafts(context: &'p Context, options: PrintOptions, has_aliases: bool) -> Self {
        let (draft, recent) = (Draft::default(), RecentTexts::default());
        let drafter = Drafter { draft, has_aliases, is_within_value: false, limit: 0, recent };
        let mut printer = Self::new(context, Vec::new(), options);
        printer.aliases = Aliases::Drafting(Box::new(drafter));
        printer
    }

    #[inline]
    fn drafter(&mut self) -> Option<&mut Drafter<'p>> {
        if let Aliases::Drafting(drafter) = &mut self.aliases { Some(drafter) } else { None }
    }

    #[inline]
    pub(crate) fn is_drafting(&self) -> bool {
        matches!(self.aliases, Aliases::Drafting(_))
    }

    /// Starts a draft that may print `budget` bytes more than ordinary lines have.
    pub(crate) fn start_draft(&mut self, budget: usize) {
        if let Some(drafter) = self.drafter() {
            drafter.limit = budget;
        }
        self.restart_with_only(budget);
    }

    /// The draft, and what is left of its budget.
    pub(crate) fn finish_draft(&mut self) -> (Draft<'p>, usize) {
        let (text, limit) = (mem::take(&mut self.out), self.limit);
        self.longest_envelope = 0..0;
        let draft = self.drafter().map(|drafter| mem::take(&mut drafter.draft)).unwrap_or_default();
        let left = limit.saturating_sub(text.len());
        (Draft { text, ..draft }, left)
    }

    #[inline]
    pub(crate) fn mark(&mut self) -> Mark {
        let text = self.out.len();
        let draft = self.drafter().map(|drafter| &drafter.draft);
        let (holes, mentions, lines) = draft.map_or((0, 0, 0), |it| (it.holes.len(), it.mentions.len(), it.lines));
        Mark { text, holes, mentions, lines }
    }

    /// Where the text since a mark is, if it is whole and would be the same anywhere.
    pub(crate) fn plain_text_since(&mut self, start: Mark) -> Option<Range<usize>> {
        let end = self.mark();
        let is_plain = (end.holes, end.mentions) == (start.holes, start.mentions) && !self.is_exhausted();
        is_plain.then_some(start.text..end.text)
    }

    /// Starts a line of a draft that is not spoiled.
    #[inline]
    pub(crate) fn start_line(&mut self) -> Mark {
        let mark = self.mark();
        self.limit += LINE_BYTES;
        if let Some(drafter) = self.drafter() {
            drafter.limit += LINE_BYTES;
            drafter.draft.lines += 1;
        }
        mark
    }

    /// Makes a spoiled line a hole, which [`fill`](Self::fill) asks for by `index`.
    #[cold]
    pub(crate) fn leave_out_line(&mut self, start: Mark, index: usize) {
        let wasted = self.out.len() - start.text;
        self.cut_text(start);
        let Some(Drafter { draft, limit, .. }) = self.drafter() else { return };
        draft.mentions.truncate(start.mentions);
        draft.mentions.push(Mention::Line(index));
        draft.holes.push((start.text, Hole::Line(index)));
        draft.lines = start.lines;
        // Without this, each line could use up the whole budget again.
        *limit = limit.saturating_sub(wasted).max(start.text);
        let limit = *limit;
        self.restart_with_only(limit);
    }

    fn cut_text(&mut self, mark: Mark) {
        self.out.truncate(mark.text);
        self.longest_envelope = 0..0;
        if let Some(drafter) = self.drafter() {
            drafter.draft.holes.truncate(mark.holes);
        }
    }

    /// In a draft, gives up the current line and returns true.
    #[inline]
    pub(crate) fn spoil_line(&mut self) -> bool {
        let is_drafting = self.is_drafting();
        if is_drafting {
            self.text("?").stop_at(0);
        }
        is_drafting
    }

    /// Runs `print`, which writes one form of a value. In a draft, its text may be at hand.
    #[inline]
    pub(super) fn in_form(&mut self, node: Node<'_>, is_stripped: bool, print: impl FnOnce(&mut Self)) {
        let Aliases::Drafting(drafter) = &mut self.aliases else { return print(self) };
        if drafter.is_within_value || !self.open_cells.is_empty() {
            return print(self);
        }
        let key = node.address() | usize::from(is_stripped);
        if let Some((texts, len)) = drafter.recent.get(key) {
            return super::printer::push_prefix(&mut self.out, texts, len);
        }
        drafter.is_within_value = true;
        let start = self.mark();
        print(self);
        self.end_value(node, key, start);
    }

    fn end_value(&mut self, node: Node<'_>, key: usize, start: Mark) {
        let (is_whole, node) = (!self.is_exhausted(), node.owned_by(self.context()));
        let Aliases::Drafting(drafter) = &mut self.aliases else { return };
        drafter.is_within_value = false;
        if drafter.draft.holes.len() > start.holes {
            drafter.draft.mentions.extend(node.map(Mention::Value));
        } else if is_whole && node.is_some() {
            drafter.recent.insert(key, &self.out[start.text..]);
        }
    }

    /// Leaves a hole for a value that may get an alias, and says whether it did.
    pub(super) fn leave_hole(&mut self, node: Node<'_>) -> bool {
        let (position, is_nested, is_in_cell) = (self.out.len(), self.is_within_level(), !self.open_cells.is_empty());
        let Some((node, drafter)) = node.owned_by(self.context()).zip(self.drafter()) else { return false };
        // Opaque text elsewhere may give an opaque value a name.
        if !(is_opaque(node) || drafter.has_aliases && suggestion(node).is_some()) {
            return false;
        }
        if is_in_cell {
            return self.spoil_line();
        }
        drafter.draft.holes.push((position, if is_nested { Hole::NestedValue(node) } else { Hole::Value(node) }));
        drafter.draft.mentions.extend((!drafter.is_within_value).then_some(Mention::Value(node)));
        self.bytes(&placeholder(node));
        true
    }

    /// Follows the text from `position` on as it moves by `distance`.
    pub(super) fn shift_holes(&mut self, position: usize, distance: usize) {
        let Some(Drafter { draft, .. }) = self.drafter() else { return };
        let unmoved = draft.holes.iter().rposition(|&(at, _)| at < position).map_or(0, |last| last + 1);
        draft.holes[unmoved..].iter_mut().for_each(|(at, _)| *at += distance);
        // What has to come between a value and the next token depends on the value's text.
        if draft.holes[..unmoved].last().is_some_and(|&(at, _)| at + PLACEHOLDER_LEN == position) {
            self.spoil_line();
        }
    }

    /// Notes a value that MLIR looks for aliases in, though the text does not show it here.
    pub(crate) fn mention<'c>(&mut self, value: impl Handle<'c>) {
        if let Aliases::Collecting(_) | Aliases::Drafting(_) = self.aliases {
            let start = self.mark();
            if !self.node(value.node()).is_exhausted() {
                self.cut_text(start);
            }
        }
    }

    #[inline]
    pub(crate) fn add_mentions(&mut self, mentions: impl IntoIterator<Item = Mention<'p>>) {
        if let Some(drafter) = self.drafter() {
            drafter.draft.mentions.extend(mentions);
        }
    }

    /// Takes back what has been mentioned since a mark.
    #[inline]
    pub(crate) fn take_mentions(&mut self, start: Mark) -> smallvec::SmallVec<[Mention<'p>; 2]> {
        match self.drafter().map(|drafter| &mut drafter.draft.mentions) {
            Some(mentions) if mentions.len() > start.mentions => mentions.drain(start.mentions..).collect(),
            _ => smallvec::SmallVec::new(),
        }
    }
}

impl<'p> Draft<'p> {
    /// Has a collecting printer meet what the draft has met. `line` is to do so for one that was left out.
    pub(crate) fn collect<P: DerefMut<Target = Printer<'p>>>(
        &mut self,
        printer: &mut P,
        mut line: impl FnMut(&mut P, usize),
    ) {
        for mention in mem::take(&mut self.mentions) {
            match mention {
                _ if printer.is_exhausted() => break,
                Mention::Value(node) => _ = printer.collect(node),
                Mention::Deferrable(node) => printer.collect_deferrable(node),
                Mention::Line(index) => line(printer, index),
            }
        }
    }

    /// Prints the text with its holes filled. `line` is to print one that was left out.
    pub(crate) fn fill<P: DerefMut<Target = Printer<'p>>>(self, printer: &mut P, mut line: impl FnMut(&mut P, usize)) {
        printer.allow_ops(self.lines);
        if self.holes.is_empty() {
            return printer.owned_bytes(self.text);
        }
        let mut copied = 0;
        for (position, hole) in self.holes {
            if printer.bytes(&self.text[copied..position]).is_exhausted() {
                return;
            }
            copied = position + if let Hole::Line(_) = hole { 0 } else { PLACEHOLDER_LEN };
            match hole {
                Hole::Value(node) => _ = printer.node(node),
                Hole::NestedValue(node) => _ = printer.nested(|printer| _ = printer.node(node)),
                Hole::Line(index) => line(printer, index),
            }
        }
        printer.bytes(&self.text[copied..]);
    }

    /// How much of its own text [`fill`](Self::fill) copies into a printer.
    pub(crate) fn copied_len(&self, printer: &Printer<'_>) -> usize {
        if self.holes.is_empty() && printer.keeps(self.text.len()) { 0 } else { self.text.len() }
    }
}
