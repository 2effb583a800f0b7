//! The operations of a block, one to a line.
//!
//! Aliases are named only when all of the module has been seen, so it is gone through twice. Most lines
//! are [drafted](crate::asm::Draft) in the first pass, and only copied in the second.

use std::mem;

use super::OpPrinter;
use super::region::INDENT;
use crate::asm::{Draft, Printer};
use crate::ir::{Block, BlockId, Op, Trait, threads};

/// What all drafts together may print, besides their ordinary lines.
const BUDGET: usize = 32 << 20;

/// The drafts of one text.
pub(super) struct Drafts<'m, 'c> {
    by_block: ahash::HashMap<BlockId, Vec<Share<'m, 'c>>>,
    budget: usize,
}

impl Default for Drafts<'_, '_> {
    fn default() -> Self {
        Self { by_block: ahash::HashMap::default(), budget: BUDGET }
    }
}

struct Share<'m, 'c> {
    draft: Draft<'c>,
    left_out: Vec<Line<'m, 'c>>,
}

/// An operation, with all that its text depends on.
#[derive(Clone, Copy)]
pub(super) struct Line<'m, 'c> {
    op: Op<'m, 'c>,
    indent: usize,
    default_dialect: &'static str,
}

/// Whether the bulk of a block is likely to be in a symbol table within it.
fn wraps_tables(block: Block<'_, '_>) -> bool {
    !threads::has_shares(block) && block.ops().any(|op| op.has(Trait::SymbolTable))
}

impl<'m, 'c> OpPrinter<'m, 'c> {
    pub(super) fn block_body(&mut self, block: Block<'m, 'c>, implied: Option<Op<'m, 'c>>) {
        self.indent += INDENT;
        let ops = block.ops().take_while(|&op| Some(op) != implied);
        if self.is_drafting() {
            self.draft_lines(ops);
        } else if let Some(mut drafts) = self.drafts.take_if(|_| !wraps_tables(block)) {
            let shares = drafts.by_block.remove(&block.id());
            let mut shares = shares.unwrap_or_else(|| self.draft_block(block, ops.collect(), &mut drafts.budget));
            if self.collecting {
                for Share { draft, left_out } in &mut shares {
                    draft.collect(self, |printer, index| printer.left_out_line(left_out[index]));
                }
                drafts.by_block.insert(block.id(), shares);
            } else {
                self.fill(shares);
            }
            self.drafts = Some(drafts);
        } else {
            for op in ops {
                if self.is_exhausted() {
                    break;
                }
                self.line(op);
            }
        }
        self.indent -= INDENT;
    }

    fn draft_block(&self, block: Block<'m, 'c>, ops: Vec<Op<'m, 'c>>, budget: &mut usize) -> Vec<Share<'m, 'c>> {
        let (module, options, names) = (block.module(), self.options, self.names);
        let (indent, default_dialect, shares) = (self.indent, self.default_dialect, threads::shares(module, &ops));
        let each = *budget / shares.len().max(2);
        let drafter = || {
            let printer = Printer::for_drafts(module.context, options.attributes.clone(), !options.local_scope);
            Self { indent, default_dialect, ..Self::new(printer, options, names) }
        };
        let drafted = threads::map(module.is_worth_threads(), shares, drafter, |drafter, ops| {
            drafter.start_draft(each);
            drafter.draft_lines(ops.iter().copied());
            let (draft, left) = drafter.finish_draft();
            (Share { draft, left_out: mem::take(&mut drafter.left_out) }, each.saturating_sub(left))
        });
        *budget -= drafted.iter().map(|(_, used)| used).sum::<usize>();
        drafted.into_iter().map(|(share, _)| share).collect()
    }

    fn draft_lines(&mut self, ops: impl Iterator<Item = Op<'m, 'c>>) {
        if self.is_exhausted() {
            return;
        }
        for op in ops {
            let (start, earlier) = (self.start_line(), self.left_out.len());
            self.newline().operation(op);
            if self.is_exhausted() {
                self.leave_out_line(start, earlier);
                self.left_out.truncate(earlier);
                self.left_out.push(Line { op, indent: self.indent, default_dialect: self.default_dialect });
            }
        }
    }

    fn fill(&mut self, shares: Vec<Share<'m, 'c>>) {
        let len: usize = shares.iter().map(|share| share.draft.copied_len(self)).sum();
        // Aliases are longer than their placeholders.
        self.reserve(len + len / 4);
        for Share { draft, left_out } in shares {
            draft.fill(self, |printer, index| printer.left_out_line(left_out[index]));
        }
    }

    fn left_out_line(&mut self, Line { op, indent, default_dialect }: Line<'m, 'c>) {
        let outer = (mem::replace(&mut self.indent, indent), mem::replace(&mut self.default_dialect, default_dialect));
        self.line(op);
        (self.indent, self.default_dialect) = outer;
    }

    fn line(&mut self, op: Op<'m, 'c>) {
        let start = self.out.len();
        self.allow_ops(1);
        self.newline().operation(op);
        if self.collecting && !self.is_exhausted() {
            self.out.truncate(start);
        }
    }
}
