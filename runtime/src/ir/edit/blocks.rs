//! Changing blocks, regions and the branches between them.

use std::iter::successors;

use super::guards::is_within;
use super::lists::Gap;
use crate::ir::module::{BlockData, Links, RegionData};
use crate::ir::{Block, BlockId, Module, OpId, Position, RegionId, ValueId};

/// Where a block goes.
///
/// ```
/// use attrium::ir::{BlockPosition, Module};
///
/// let ctx = attrium::Context::new();
/// let mut module = Module::new(&ctx);
/// let (region, exit, entry) = (module.create_region(), module.create_block(), module.create_block());
/// module.append_block(region, exit);
/// module.insert_block(entry, BlockPosition::Before(exit));
/// assert!(module.block(entry).is_entry());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockPosition {
    /// First in a region, as its entry.
    Start(RegionId),
    /// Last in a region.
    End(RegionId),
    /// Just before a block that is in a region.
    Before(BlockId),
    /// Just after a block that is in a region.
    After(BlockId),
}

impl Module<'_> {
    /// Makes a region with no blocks, for [`OpState::region`](crate::ir::OpState::region).
    pub fn create_region(&mut self) -> RegionId {
        self.graph.regions.push(RegionData::default())
    }

    /// Makes a block that is in no region yet.
    pub fn create_block(&mut self) -> BlockId {
        let list = self.graph.holders.push(self.graph.blocks.next_id());
        self.graph.blocks.push(BlockData::new(list))
    }

    /// Puts a block last in a region.
    ///
    /// # Panics
    ///
    /// If it is in a region already, or the region is inside it.
    #[track_caller]
    pub fn append_block(&mut self, region: RegionId, block: BlockId) {
        assert!(self.graph.blocks[block].parent.is_none(), "a block has one parent");
        self.insert_block(block, BlockPosition::End(region));
    }

    /// The region of a position, and the block that follows it.
    #[track_caller]
    fn block_gap_at(&self, position: BlockPosition) -> (RegionId, Option<BlockId>) {
        let (region, next) = match position {
            BlockPosition::Start(region) => (region, self.graph.regions[region].first),
            BlockPosition::End(region) => (region, None),
            BlockPosition::Before(anchor) | BlockPosition::After(anchor) => {
                self.check_block(anchor);
                let data = &self.graph.blocks[anchor];
                let region = data.parent.expect("the position is beside a block that is in no region");
                (region, if position == BlockPosition::Before(anchor) { Some(anchor) } else { data.next })
            }
        };
        self.check_region(region);
        (region, next)
    }

    fn block_around(&self, region: RegionId) -> Option<Block<'_, '_>> {
        self.region(region).parent()?.block()
    }

    /// Puts a block at a position, taking it from where it was.
    ///
    /// # Panics
    ///
    /// If it is the root's, or the position is inside it or next to a block that is in no region.
    #[track_caller]
    pub fn insert_block(&mut self, block: BlockId, position: BlockPosition) {
        self.check_movable(block);
        let ((region, next), data) = (self.block_gap_at(position), &self.graph.blocks[block]);
        if next == Some(block) || (data.parent, data.next) == (Some(region), next) {
            return;
        }
        let is_inside = is_within(self.block_around(region), |other| other.id() == block, || self.block(block).walk());
        assert!(!is_inside, "a block cannot go inside itself");
        self.graph.unlink_block(block);
        self.graph.link_block(block, region, next);
        self.changed();
    }

    /// Takes a block out of its region, and keeps it.
    ///
    /// # Panics
    ///
    /// If it is the root's.
    #[track_caller]
    pub fn detach_block(&mut self, block: BlockId) {
        self.check_movable(block);
        self.graph.unlink_block(block);
        self.changed();
    }

    /// Removes a block with all that is in it, unless it is erased already. A branch to it, or a use of one
    /// of its values, that remains fails verification. So the blocks of a dead loop can go in any order.
    ///
    /// # Panics
    ///
    /// If it is the root's.
    #[track_caller]
    pub fn erase_block(&mut self, block: BlockId) {
        if self.graph.blocks[block].erased {
            return;
        }
        self.detach_block(block);
        while let Some(op) = self.graph.blocks[block].last {
            self.erase_op(op);
        }
        self.graph.blocks[block].erased = true;
    }

    /// Moves the operations from a position on to a new block, which follows theirs. No branch is added.
    ///
    /// # Panics
    ///
    /// If the position is next to an operation that is in no block.
    #[track_caller]
    pub fn split_block(&mut self, position: Position) -> BlockId {
        let Gap { block, previous, next } = self.gap_at(position);
        let new = self.create_block();
        let graph = &mut self.graph;
        // Only the shorter part is moved, so splitting a block at every operation takes linear time from either end.
        let head = successors(previous, |&op| graph.ops[op].previous);
        if is_shorter(head, successors(next, |&op| graph.ops[op].next)) {
            graph.move_ops(graph.blocks[block].first, next, graph.end_of(new));
            graph.swap_ops(block, new);
        } else {
            graph.move_ops(next, None, graph.end_of(new));
        }
        if let Some(region) = graph.blocks[block].parent {
            graph.link_block(new, region, graph.blocks[block].next);
        }
        self.changed();
        new
    }

    /// Moves a block's operations to a position, replaces its arguments by `arguments`, and erases it.
    ///
    /// # Panics
    ///
    /// If it is the root's, a branch goes to it, the position is inside it, or there is not one value
    /// for each argument. Also if one of the values is an argument of the block.
    #[track_caller]
    pub fn inline_block(&mut self, block: BlockId, position: Position, arguments: &[ValueId]) {
        self.check_movable(block);
        let (gap, source) = (self.gap_at(position), self.block(block));
        assert!(source.branches().next().is_none(), "a block that a branch goes to cannot be inlined");
        assert!(arguments.len() == source.arguments().len(), "a block is inlined with one value for each argument");
        for &value in arguments {
            self.check_value(value);
            let value = self.value(value);
            let is_own = value.defining_op().is_none() && value.block() == Some(source);
            assert!(!is_own, "a block cannot be inlined with one of its own arguments");
        }
        let is_inside = is_within(Some(self.block(gap.block)), |other| other == source, || source.walk());
        assert!(!is_inside, "a block cannot go inside itself");

        let is_longer = is_shorter(self.block(gap.block).ops(), source.ops());
        let graph = &mut self.graph;
        if is_longer {
            graph.move_ops(gap.next, None, graph.end_of(block));
            graph.move_ops(graph.blocks[gap.block].first, None, graph.start_of(block));
            graph.swap_ops(block, gap.block);
        } else {
            graph.move_ops(graph.blocks[block].first, None, gap);
        }
        for (index, &value) in arguments.iter().enumerate() {
            self.replace_all_uses(self.graph.blocks[block].arguments[index], value);
        }
        self.erase_block(block);
    }

    /// [`inline_block`](Self::inline_block) at the end of another block, whose branch is to be erased first.
    ///
    /// # Panics
    ///
    /// As `inline_block` does.
    #[track_caller]
    pub fn merge_block(&mut self, block: BlockId, into: BlockId, arguments: &[ValueId]) {
        self.inline_block(block, Position::End(into), arguments);
    }

    /// Moves all blocks of a region to a position, in order, and leaves it empty.
    ///
    /// # Panics
    ///
    /// If it is the root's, or the position is inside it or next to a block that is in no region.
    #[track_caller]
    pub fn inline_region(&mut self, region: RegionId, position: BlockPosition) {
        self.check_region(region);
        self.check_not_of_root(region);
        let (target, next) = self.block_gap_at(position);
        let moves = |block: Block<'_, '_>| block.parent().is_some_and(|parent| parent.id() == region);
        let is_inside = target == region || is_within(self.block_around(target), moves, || self.region(region).walk());
        assert!(!is_inside, "a region cannot go inside itself");
        while let Some(block) = self.graph.regions[region].first {
            self.graph.unlink_block(block);
            self.graph.link_block(block, target, next);
            self.changed();
        }
    }

    /// Moves all blocks of a region to a new one, for [`OpState::region`](crate::ir::OpState::region).
    ///
    /// # Panics
    ///
    /// If it is the root's.
    #[track_caller]
    pub fn take_region(&mut self, region: RegionId) -> RegionId {
        let new = self.create_region();
        self.inline_region(region, BlockPosition::End(new));
        new
    }

    /// Replaces one successor.
    ///
    /// # Panics
    ///
    /// If there is none at `index`.
    #[track_caller]
    pub fn set_successor(&mut self, op: OpId, index: usize, block: BlockId) {
        self.check_op(op);
        self.check_block(block);
        let found = self.graph.edge(op, index).zip(self.graph.ops[op].links);
        let ((edge, old), links) = found.expect("the operation has this successor");
        if old != block {
            self.graph.unlink_edge(edge, old);
            self.graph.link_edge(edge, block);
            self.graph.links[links].successors[index] = block;
            self.touch(op);
        }
    }

    /// Replaces all successors, whose number may change.
    #[track_caller]
    pub fn set_successors(&mut self, op: OpId, blocks: &[BlockId]) {
        self.check_op(op);
        for &block in blocks {
            self.check_block(block);
        }
        if blocks.len() == self.op(op).successors().len() {
            return blocks.iter().enumerate().for_each(|(index, &block)| self.set_successor(op, index, block));
        }
        self.graph.drop_edges(op);
        self.attach_successors(op, blocks);
        self.touch(op);
    }

    /// For an operation that has none.
    pub(super) fn attach_successors(&mut self, op: OpId, blocks: &[BlockId]) {
        let graph = &mut self.graph;
        let links = *graph.ops[op].links.get_or_insert_with(|| graph.links.push(Links::default()));
        graph.links[links].first_edge = graph.add_edges(op, blocks);
        graph.links[links].successors = blocks.into();
    }

    /// Makes every branch to `old`, which may be erased, go to `new`.
    #[track_caller]
    pub fn redirect_branches(&mut self, old: BlockId, new: BlockId) {
        self.check_block(new);
        let branches: Vec<_> = self.block(old).branches().map(|(branch, index)| (branch.id(), index)).collect();
        branches.into_iter().for_each(|(branch, index)| self.set_successor(branch, index, new));
    }
}

/// Takes as long as the shorter of the two.
fn is_shorter(mut left: impl Iterator, mut right: impl Iterator) -> bool {
    right.any(|_| left.next().is_none())
}
