//! The linked lists that hold a module together. Nothing here checks its arguments.

use crate::ir::id::{EdgeId, Id, Run, UseId};
use crate::ir::module::{EdgeData, Graph, UseData};
use crate::ir::{BlockId, OpId, RegionId, ValueId};

/// The gap between the ranks of operations that are added at an end of a block.
const STRIDE: u64 = 1 << 30;
/// The rank of a block's first operation, which leaves room on both sides.
const MIDDLE: u64 = 1 << 62;

/// The gap between two neighbours in a block. `None` is an end of the block.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub(super) block: BlockId,
    pub(super) previous: Option<OpId>,
    pub(super) next: Option<OpId>,
}

impl Graph {
    #[inline]
    pub(in crate::ir) fn block_of(&self, op: OpId) -> Option<BlockId> {
        self.ops[op].parent.map(|list| self.holders[list])
    }

    /// Puts an operation that is in no block into a gap.
    #[inline]
    pub(super) fn link_op(&mut self, op: OpId, Gap { block, previous, next }: Gap) {
        let data = &mut self.ops[op];
        (data.parent, data.previous, data.next) = (Some(self.blocks[block].list), previous, next);
        self.join_ops(block, previous, Some(op));
        self.join_ops(block, Some(op), next);
        let rank = match [previous, next].map(|neighbour| neighbour.map(|op| self.ops[op].rank)) {
            [None, None] => Some(MIDDLE),
            [Some(low), None] => low.checked_add(STRIDE),
            [None, Some(high)] => high.checked_sub(STRIDE),
            [Some(low), Some(high)] => (high - low > 1).then(|| low.midpoint(high)),
        };
        match rank {
            Some(rank) => self.ops[op].rank = rank,
            None => self.make_room(block, op),
        }
    }

    /// Ranks an operation that has no rank left between its neighbours'. As in Dietz and Sleator's
    /// method, the next `n` are spread out once they span over `n * n`, which takes amortised logarithmic time.
    #[cold]
    fn make_room(&mut self, block: BlockId, op: OpId) {
        let crowd = self.ops[op].previous.and_then(|previous| {
            let (low, mut count, mut next) = (self.ops[previous].rank, 2, self.ops[op].next);
            while let Some(beyond) = next.map(|op| &self.ops[op]) {
                if beyond.rank - low > count * count {
                    return Some((low, (beyond.rank - low) / count, next));
                }
                (count, next) = (count + 1, beyond.next);
            }
            low.checked_add(count * STRIDE).map(|_| (low, STRIDE, None))
        });
        let mut current = if crowd.is_some() { Some(op) } else { self.blocks[block].first };
        let (mut rank, step, end) = crowd.unwrap_or((MIDDLE, STRIDE, None));
        while let Some(op) = current.filter(|_| current != end) {
            rank += step;
            self.ops[op].rank = rank;
            current = self.ops[op].next;
        }
    }

    #[inline]
    pub(super) fn unlink_op(&mut self, op: OpId) {
        let Some(block) = self.block_of(op) else { return };
        let data = &mut self.ops[op];
        data.parent = None;
        let (previous, next) = (data.previous.take(), data.next.take());
        self.join_ops(block, previous, next);
    }

    #[inline]
    fn join_ops(&mut self, block: BlockId, previous: Option<OpId>, next: Option<OpId>) {
        match previous {
            Some(previous) => self.ops[previous].next = next,
            None => self.blocks[block].first = next,
        }
        match next {
            Some(next) => self.ops[next].previous = previous,
            None => self.blocks[block].last = previous,
        }
    }

    /// Moves the operations from `first` up to `end`, or to the end of their block, into a gap of another.
    pub(super) fn move_ops(&mut self, mut first: Option<OpId>, end: Option<OpId>, mut gap: Gap) {
        while let Some(op) = first.filter(|_| first != end) {
            first = self.ops[op].next;
            self.unlink_op(op);
            self.link_op(op, gap);
            gap.previous = Some(op);
        }
    }

    /// Gives each of two blocks the operations of the other, without touching them.
    pub(super) fn swap_ops(&mut self, left: BlockId, right: BlockId) {
        let contents = [left, right].map(|block| &self.blocks[block]).map(|data| (data.list, data.first, data.last));
        for (block, (list, first, last)) in [right, left].into_iter().zip(contents) {
            let data = &mut self.blocks[block];
            (data.list, data.first, data.last) = (list, first, last);
            self.holders[list] = block;
        }
    }

    #[inline]
    pub(super) fn start_of(&self, block: BlockId) -> Gap {
        Gap { block, previous: None, next: self.blocks[block].first }
    }

    #[inline]
    pub(super) fn end_of(&self, block: BlockId) -> Gap {
        Gap { block, previous: self.blocks[block].last, next: None }
    }

    /// Puts a block that is in no region before `next`, or else last.
    pub(super) fn link_block(&mut self, block: BlockId, region: RegionId, next: Option<BlockId>) {
        let previous = next.map_or(self.regions[region].last, |next| self.blocks[next].previous);
        let data = &mut self.blocks[block];
        (data.parent, data.previous, data.next) = (Some(region), previous, next);
        self.join_blocks(region, previous, Some(block));
        self.join_blocks(region, Some(block), next);
        self.regions[region].len += 1;
    }

    pub(super) fn unlink_block(&mut self, block: BlockId) {
        let data = &mut self.blocks[block];
        let Some(region) = data.parent.take() else { return };
        let (previous, next) = (data.previous.take(), data.next.take());
        self.join_blocks(region, previous, next);
        self.regions[region].len -= 1;
    }

    fn join_blocks(&mut self, region: RegionId, previous: Option<BlockId>, next: Option<BlockId>) {
        match previous {
            Some(previous) => self.blocks[previous].next = next,
            None => self.regions[region].first = next,
        }
        match next {
            Some(next) => self.blocks[next].previous = previous,
            None => self.regions[region].last = previous,
        }
    }

    #[inline]
    pub(super) fn add_uses(&mut self, user: OpId, values: &[ValueId]) -> Run {
        let run = Run::new(self.uses.len(), values.len());
        for &value in values {
            let operand = self.uses.push(UseData { value, user, previous: None, next: None });
            self.link_use(operand, value);
        }
        run
    }

    #[inline]
    pub(super) fn link_use(&mut self, operand: UseId, value: ValueId) {
        let next = self.values[value].first_use.replace(operand);
        let data = &mut self.uses[operand];
        (data.value, data.previous, data.next) = (value, None, next);
        if let Some(next) = next {
            self.uses[next].previous = Some(operand);
        }
    }

    #[inline]
    pub(super) fn unlink_use(&mut self, operand: UseId) {
        let UseData { value, previous, next, .. } = self.uses[operand];
        match previous {
            Some(previous) => self.uses[previous].next = next,
            None => self.values[value].first_use = next,
        }
        if let Some(next) = next {
            self.uses[next].previous = previous;
        }
    }

    /// Enters an operation's successors in their blocks' lists, and gives the first entry.
    pub(super) fn add_edges(&mut self, branch: OpId, targets: &[BlockId]) -> Option<EdgeId> {
        let first = (!targets.is_empty()).then(|| self.edges.next_id());
        for &target in targets {
            let edge = self.edges.push(EdgeData { branch, previous: None, next: None });
            self.link_edge(edge, target);
        }
        first
    }

    /// The entry of one of an operation's successors, with its block.
    pub(super) fn edge(&self, branch: OpId, index: usize) -> Option<(EdgeId, BlockId)> {
        let links = &self.links[self.ops[branch].links?];
        let target = *links.successors.get(index)?;
        Some((EdgeId::new(links.first_edge?.index() + index), target))
    }

    pub(super) fn drop_edges(&mut self, branch: OpId) {
        let Some(links) = self.ops[branch].links else { return };
        while let Some(last) = self.links[links].successors.len().checked_sub(1)
            && let Some((edge, target)) = self.edge(branch, last)
        {
            self.unlink_edge(edge, target);
            self.links[links].successors.pop();
        }
    }

    pub(super) fn link_edge(&mut self, edge: EdgeId, target: BlockId) {
        let next = self.blocks[target].first_edge.replace(edge);
        let data = &mut self.edges[edge];
        (data.previous, data.next) = (None, next);
        if let Some(next) = next {
            self.edges[next].previous = Some(edge);
        }
    }

    pub(super) fn unlink_edge(&mut self, edge: EdgeId, target: BlockId) {
        let EdgeData { previous, next, .. } = self.edges[edge];
        match previous {
            Some(previous) => self.edges[previous].next = next,
            None => self.blocks[target].first_edge = next,
        }
        if let Some(next) = next {
            self.edges[next].previous = previous;
        }
    }
}
