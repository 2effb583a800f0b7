//! Keeping one operation for each constant.

use std::collections::hash_map::Entry;

use crate::ir::id::NameId;
use crate::ir::matchers::Match;
use crate::ir::{BlockId, Module, Op, OpId, Position, Trait, ValueId};
use crate::{Attr, Ty};

/// The constants of one isolated operation. Each sits at the start of a block, its *home*, from
/// where it dominates every use that it can get.
#[derive(Default)]
pub(super) struct Constants<'c> {
    values: ahash::HashMap<(BlockId, NameId, Attr<'c>, Ty<'c>), ValueId>,
    /// By block.
    blocks: Vec<BlockState>,
}

#[derive(Clone, Copy, Default)]
struct BlockState {
    /// Where this block's constants go, if not to the block itself.
    home: Option<BlockId>,
    /// The last of the constants that have come here.
    last: Option<OpId>,
}

impl<'c> Constants<'c> {
    pub(super) fn new(module: &Module<'c>) -> Self {
        Self { blocks: vec![BlockState::default(); module.graph.blocks.len()], ..Self::default() }
    }

    /// Forgets all values, at a cost that does not depend on how large an earlier function was.
    pub(super) fn clear(&mut self) {
        let used = self.values.len();
        self.values.clear();
        self.values.shrink_to(2 * used.max(128));
    }

    /// Chooses the homes of an operation's blocks, once those around it have theirs.
    ///
    /// An unknown operation may be isolated, and may have rules for what its entry block holds,
    /// so a constant in one of its blocks stays in that block.
    pub(super) fn enter(&mut self, op: Op<'_, 'c>) {
        if op.definition().is_none() {
            return;
        }
        let outer = op.block().filter(|_| !op.has(Trait::Isolated)).map(|block| self.home(block.id()));
        for region in op.regions() {
            let home = outer.or(region.entry().map(|entry| entry.id()));
            for block in region.blocks() {
                self.blocks[block.id().index()].home = home;
            }
        }
    }

    fn home(&self, block: BlockId) -> BlockId {
        self.blocks[block.index()].home.unwrap_or(block)
    }

    /// Takes in a constant operation that is in `block` or is meant for it. Returns its result, or
    /// that of an equal operation, which leaves this one redundant.
    #[inline]
    pub(super) fn adopt(&mut self, module: &mut Module<'c>, id: OpId, block: BlockId) -> Option<ValueId> {
        let (op, home) = (module.op(id), self.home(block));
        let value = op.constant()?;
        let result = op.result(0);
        match self.values.entry((home, op.data().name, value, result.ty())) {
            Entry::Occupied(equal) => Some(*equal.get()),
            Entry::Vacant(entry) => {
                let result = *entry.insert(result.id());
                let previous = self.blocks[home.index()].last.replace(id);
                module.insert_op(id, previous.map_or(Position::Start(home), Position::After));
                Some(result)
            }
        }
    }
}
