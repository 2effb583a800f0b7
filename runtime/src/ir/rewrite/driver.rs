//! Applying folders and patterns to a whole module.
//!
//! A round takes each isolated operation by itself, while its parts are in the cache. What a change
//! touches is visited again within the round. A pattern may look further than that, so rounds go on
//! until one changes nothing.

use smallvec::SmallVec;

use super::{Patterns, Rewriter, Worklist};
use crate::ir::fold::Folding;
use crate::ir::verify::is_valid;
use crate::ir::{Block, Module, Op, OpId, Region, Trait, Value};
use crate::{Result, bail, ensure};

impl<'c> Module<'c> {
    /// Folds operations until nothing changes, merges equal constants, and removes
    /// [dead](Op::is_trivially_dead) operations. It is [`rewrite`](Self::rewrite) with no patterns. See
    /// [`fold`](crate::ir::fold) for an example.
    ///
    /// A fold is skipped if it would replace a result by a value of another type, or by a constant
    /// that its dialect cannot make. Once [`Limits::expanded_bytes`](crate::Limits) are spent, large
    /// constants stay unfolded.
    ///
    /// # Errors
    ///
    /// If the module does not verify, and is then unchanged. Also if a folder or a materializer
    /// breaks its contract; the module is then folded in part.
    pub fn fold(&mut self) -> Result<()> {
        self.rewrite(&Patterns::new())
    }

    /// Applies folders and patterns, and removes dead operations, until nothing changes. What the
    /// patterns leave is not verified. See [`Patterns`] for an example.
    ///
    /// # Errors
    ///
    /// Those of [`fold`](Self::fold), and the first of a pattern. Also if the patterns go past one of
    /// their bounds, or one calls this on its own module. The module is then rewritten in part.
    pub fn rewrite(&mut self, patterns: &Patterns<'_, 'c>) -> Result<()> {
        ensure!(!self.journal.is_open, "a pattern cannot fold or rewrite its whole module");
        if !self.verified {
            self.verify()?;
        }
        self.journal.is_open = !patterns.is_empty();
        let mut driver = Driver {
            folding: Folding::new(self),
            worklist: Worklist::new(self),
            patterns,
            candidates: Vec::new(),
            isolated: Vec::new(),
            rewrites: 0,
            most_rewrites: patterns.most_rewrites(self.op_bound()),
            has_changed: false,
            module: self,
        };
        for _ in 0..patterns.most_rounds {
            if !driver.round()? || patterns.is_empty() {
                return Ok(());
            }
        }
        bail!("the patterns still change the module after {} rounds; see `Patterns::max_rounds`", patterns.most_rounds)
    }
}

struct Driver<'a, 'c> {
    module: &'a mut Module<'c>,
    patterns: &'a Patterns<'a, 'c>,
    /// By name: the indices of the patterns for it.
    candidates: Vec<SmallVec<[usize; 2]>>,
    folding: Folding<'c>,
    worklist: Worklist,
    /// The isolated operations whose regions are yet to be rewritten in this round.
    isolated: Vec<OpId>,
    rewrites: usize,
    most_rewrites: usize,
    has_changed: bool,
}

/// The module can be used again after a pattern has failed or panicked.
impl Drop for Driver<'_, '_> {
    fn drop(&mut self) {
        self.module.journal = Default::default();
    }
}

impl<'c> Driver<'_, 'c> {
    /// Tells whether anything changed.
    fn round(&mut self) -> Result<bool> {
        let first_new = self.module.op_bound();
        self.isolated.push(self.module.root().id());
        while let Some(scope) = self.isolated.pop() {
            if self.module.op(scope).is_erased() {
                continue;
            }
            self.collect(scope);
            self.visit_all()?;
            while let Some(poisons) = self.folding.take_poisons() {
                poisons.into_iter().try_for_each(|poison| self.fold(poison).map(drop))?;
                self.visit_all()?;
            }
            self.sweep(first_new);
            self.folding.forget_constants();
        }
        Ok(std::mem::take(&mut self.has_changed))
    }

    /// Lists the operations in `scope`, without looking into the isolated ones.
    fn collect(&mut self, scope: OpId) {
        let mut firsts: SmallVec<[Op<'_, 'c>; 8]> = first_ops(self.module.op(scope)).collect();
        while let Some(op) = firsts.pop() {
            firsts.extend(op.next());
            self.worklist.enqueue(op.id());
            if op.has(Trait::Isolated) {
                self.isolated.push(op.id());
            } else if op.regions().len() > 0 {
                firsts.extend(first_ops(op));
            }
        }
    }

    #[inline]
    fn visit_all(&mut self) -> Result<()> {
        while let Some(op) = self.worklist.next(self.module) {
            let is_folded = self.fold(op)?;
            self.worklist.finish(op);
            if !self.patterns.is_empty() {
                self.follow_up(is_folded);
                self.apply_patterns(op)?;
            }
        }
        Ok(())
    }

    /// Tells whether the operation changed.
    #[inline]
    fn fold(&mut self, id: OpId) -> Result<bool> {
        let op = self.module.op(id);
        // A pattern may leave an operation invalid for a while, and folders count on valid ones.
        let may_fold = self.patterns.folds
            && Folding::applies_to(op)
            && is_live(op)
            && !op.is_trivially_dead()
            && (self.rewrites == 0 || is_valid(op));
        let is_folded = may_fold && self.folding.fold(self.module, &mut self.worklist, id)?;
        self.has_changed |= is_folded;
        Ok(is_folded)
    }

    fn apply_patterns(&mut self, id: OpId) -> Result<()> {
        let op = self.module.op(id);
        if !is_live(op) {
            return Ok(());
        }
        if op.is_trivially_dead() {
            self.module.erase_op(id);
            self.follow_up(true);
            return Ok(());
        }
        let name = op.data().name.index();
        let new_names = &self.module.graph.names.0[self.candidates.len()..];
        self.candidates.extend(new_names.iter().map(|name| self.patterns.indices_for(name).collect()));
        for position in 0..self.candidates[name].len() {
            self.module.journal.has_changes = false;
            let applied = self.patterns.apply(self.candidates[name][position], id, &mut Rewriter::at(self.module, id));
            applied.map_err(|error| self.module.op(id).claim(error))?;
            if self.module.journal.has_changes {
                return self.count_rewrite(id);
            }
        }
        Ok(())
    }

    fn count_rewrite(&mut self, id: OpId) -> Result<()> {
        self.rewrites += 1;
        if self.rewrites > self.most_rewrites {
            return Err(self.module.op(id).error(format_args!(
                "is still being rewritten after {} rewrites; see `Patterns::max_rewrites`",
                self.most_rewrites
            )));
        }
        self.folding.forget_structure();
        self.follow_up(true);
        self.worklist.enqueue(id);
        Ok(())
    }

    /// Schedules what the last edits may have enabled, unless they only moved a constant.
    ///
    /// What they left dead goes at once, so that the next pattern sees the true number of uses.
    fn follow_up(&mut self, is_change: bool) {
        self.has_changed |= is_change;
        if !is_change {
            self.module.journal.touched.clear();
            self.module.journal.released.clear();
        }
        while let Some(value) = self.module.journal.released.pop() {
            let value = self.module.value(value);
            if value.has_one_use() {
                value.uses().for_each(|operand| _ = self.worklist.enqueue(operand.user().id()));
            }
            match value.defining_op().filter(|&source| is_live(source)) {
                Some(source) if source.is_trivially_dead() => self.module.erase_op(source.id()),
                Some(source) => _ = self.worklist.enqueue(source.id()),
                None => {}
            }
        }
        let mut touched = std::mem::take(&mut self.module.journal.touched);
        for op in touched.drain(..) {
            // One that has a turn coming may be touched very often, and have very many users.
            if self.worklist.enqueue(op) {
                let uses = self.module.op(op).results().flat_map(Value::uses);
                uses.for_each(|operand| _ = self.worklist.enqueue(operand.user().id()));
            }
        }
        self.module.journal.touched = touched;
    }

    /// Erases the dead operations, and those that only they kept alive. A constant that this round
    /// made in vain is no change.
    fn sweep(&mut self, first_new: usize) {
        self.worklist.drain_with(|ops| {
            while let Some(id) = ops.pop() {
                let op = self.module.op(id);
                if !op.is_trivially_dead() || !is_live(op) {
                    continue;
                }
                let mut add_sources = |user: Op<'_, 'c>| {
                    ops.extend(user.operands().filter_map(Value::defining_op).map(Op::id));
                };
                match op.regions().len() {
                    0 => add_sources(op),
                    _ => op.walk().for_each(add_sources),
                }
                self.module.erase_op(id);
                self.has_changed |= id.index() < first_new;
            }
        });
        self.follow_up(false);
    }
}

/// The first operation of each block, the last block's first.
fn first_ops<'m, 'c>(op: Op<'m, 'c>) -> impl Iterator<Item = Op<'m, 'c>> {
    op.regions().flat_map(Region::blocks).rev().filter_map(Block::first)
}

#[inline]
fn is_live(op: Op<'_, '_>) -> bool {
    !op.is_erased() && op.data().parent.is_some()
}
