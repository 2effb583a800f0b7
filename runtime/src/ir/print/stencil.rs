//! Printing an operation from the text of an earlier one that has its [likeness](Op::likeness).

use std::mem;
use std::ops::Range;

use smallvec::SmallVec;

use super::OpPrinter;
use crate::asm::{PREFIX_CHUNK, may_fuse};
use crate::ir::likeness::Recent;
use crate::ir::model::CustomForm;
use crate::ir::{Op, OpDefinition, ValueId};

/// A longer text is seldom met twice.
const LONGEST: usize = 1 << 9;
/// With this many bytes after it, any short piece is copied without a call.
const PADDING: [u8; PREFIX_CHUNK] = [0; _];

#[derive(Default)]
pub(super) struct Stencils {
    recent: Recent<Stencil>,
    /// Those of the operation whose text may become a stencil.
    uses: Option<SmallVec<[PrintedUse; 4]>>,
}

/// Where the name of an operand stands in the text.
type PrintedUse = (Range<usize>, ValueId);

/// An operation's text without its operands.
#[derive(Default)]
struct Stencil {
    default_dialect: &'static str,
    text: Vec<u8>,
    /// How much of the text comes before each operand, and its index.
    gaps: SmallVec<[(u16, u16); 4]>,
}

impl Stencils {
    #[inline]
    pub(super) fn note_use(&mut self, text: Range<usize>, value: ValueId) {
        if let Some(uses) = &mut self.uses {
            uses.push((text, value));
        }
    }
}

impl<'m, 'c> OpPrinter<'m, 'c> {
    /// Prints an operation of a draft by a stencil, or else by `print`, whose text may become one.
    #[inline]
    pub(super) fn by_stencil(&mut self, op: Op<'m, 'c>, print: impl FnOnce(&mut Self)) {
        let is_declared = || self.options.generic || op.definition().is_none_or(is_all_declared);
        let Some(likeness) = (self.is_drafting() && is_declared()).then(|| op.likeness()).flatten() else {
            return print(self);
        };
        let fits = |stencil: &&Stencil| std::ptr::eq(stencil.default_dialect, self.default_dialect);
        if let Some(Stencil { text, gaps, .. }) = self.stencils.recent.get(&likeness).filter(fits) {
            let (mut rest, uses) = (&text[..], &op.module().graph.uses.0[op.data().operands.range()]);
            for &(len, index) in gaps {
                self.names.print_use(uses[usize::from(index)].value, self.printer.prefix(rest, len.into()));
                rest = &rest[len.into()..];
            }
            self.printer.prefix(rest, rest.len() - PADDING.len());
            return;
        }
        let (start, insertions) = (self.mark(), self.printer.insertions);
        self.stencils.uses = Some(SmallVec::new());
        print(self);
        let uses = self.stencils.uses.take().unwrap_or_default();
        let Some(text) = self.printer.plain_text_since(start).filter(|_| self.printer.insertions == insertions) else {
            return;
        };
        let out = &self.printer.out;
        let stands_apart = |(name, _): &PrintedUse| !out.get(name.end).is_some_and(|&next| may_fuse(next));
        if text.len() <= LONGEST
            && !out[text.clone()].contains(&b'\n')
            && uses.iter().all(stands_apart)
            && has_distinct_operands(op)
        {
            let stencil = self.stencils.recent.insert(likeness);
            stencil.default_dialect = self.default_dialect;
            stencil.cut(op, out, text.start, &uses);
        }
    }
}

impl Stencil {
    fn cut(&mut self, op: Op<'_, '_>, out: &[u8], mut start: usize, uses: &[PrintedUse]) {
        self.text.clear();
        self.gaps.clear();
        for (name, value) in uses {
            let before = &out[mem::replace(&mut start, name.end)..name.start];
            let index = op.operands().position(|operand| operand.id() == *value);
            self.text.extend_from_slice(before);
            self.gaps.push((before.len() as u16, index.expect("a format prints only its own operands") as u16));
        }
        self.text.extend_from_slice(&out[start..]);
        self.text.extend_from_slice(&PADDING);
    }
}

/// Whether no hook, which may look anywhere, has a say in an operation's text, nor the block that follows it.
#[inline]
fn is_all_declared(definition: &OpDefinition) -> bool {
    let has_hook = match definition.syntax {
        CustomForm::None => false,
        CustomForm::Declared(format) => !format.directives.is_empty(),
        CustomForm::HandWritten(..) => true,
    };
    !has_hook
        && definition.fits_syntax.is_none()
        && (definition.infer.is_none() || definition.checks_inference)
        && definition.successor_fields.is_empty()
}

/// Only then does a value tell which operand has been printed.
fn has_distinct_operands(op: Op<'_, '_>) -> bool {
    op.operands().enumerate().all(|(index, value)| op.operands().take(index).all(|earlier| earlier != value))
}
