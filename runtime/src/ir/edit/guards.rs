//! Refusing a misuse at the call, before anything has changed.

use std::iter;

use super::lists::Gap;
use crate::Handle;
use crate::ir::{Block, BlockId, Module, Op, OpId, Position, RegionId, ValueId};

pub(super) const FOREIGN: &str = "an attribute or type of another context was given to a module";

impl<'c> Module<'c> {
    #[inline]
    #[track_caller]
    pub(in crate::ir) fn check_context(&self, handle: impl Handle<'c>) {
        assert!(handle.context() == self.context, "{FOREIGN}");
    }

    #[inline]
    #[track_caller]
    pub(in crate::ir) fn check_op(&self, op: OpId) {
        assert!(!self.graph.ops[op].erased, "the operation is erased");
    }

    #[inline]
    #[track_caller]
    pub(in crate::ir) fn check_value(&self, value: ValueId) {
        assert!(!self.value(value).is_erased(), "the value is erased");
    }

    #[inline]
    #[track_caller]
    pub(super) fn check_block(&self, block: BlockId) {
        assert!(!self.graph.blocks[block].erased, "the block is erased");
    }

    #[track_caller]
    pub(super) fn check_region(&self, region: RegionId) {
        assert!(!self.region(region).parent().is_some_and(Op::is_erased), "the region is erased");
    }

    /// Checks that a block may leave its region.
    #[track_caller]
    pub(super) fn check_movable(&self, block: BlockId) {
        self.check_block(block);
        let region = self.block(block).parent().filter(|region| region.blocks().len() == 1);
        region.into_iter().for_each(|region| self.check_not_of_root(region.id()));
    }

    #[track_caller]
    pub(super) fn check_not_of_root(&self, region: RegionId) {
        let parent = self.graph.regions[region].parent;
        assert!(parent.is_none() || parent != self.graph.root, "the root keeps its block");
    }

    #[inline]
    #[track_caller]
    pub(in crate::ir) fn check_position(&self, position: Position) {
        self.gap_at(position);
    }

    #[inline]
    #[track_caller]
    pub(super) fn gap_at(&self, position: Position) -> Gap {
        let graph = &self.graph;
        let gap = match position {
            Position::Start(block) => graph.start_of(block),
            Position::End(block) => graph.end_of(block),
            Position::Before(anchor) | Position::After(anchor) => {
                assert!(!graph.ops[anchor].erased, "the position is beside an operation that is erased");
                let block = graph.block_of(anchor).expect("the position is beside an operation that is in no block");
                match position {
                    Position::Before(_) => Gap { block, previous: graph.ops[anchor].previous, next: Some(anchor) },
                    _ => Gap { block, previous: Some(anchor), next: graph.ops[anchor].next },
                }
            }
        };
        self.check_block(gap.block);
        gap
    }
}

/// Whether `target`, or a block around it, is one that is about to move, along with the operations in `cargo`.
///
/// A block that moves is no further up than there are operations that move. So this takes no longer than the
/// smaller of the depth and the cargo, and nesting is built in linear time from either end.
pub(super) fn is_within<'m, 'c, I: Iterator<Item = Op<'m, 'c>>>(
    target: Option<Block<'m, 'c>>,
    moves: impl Fn(Block<'m, 'c>) -> bool,
    cargo: impl FnOnce() -> I,
) -> bool {
    const USUAL_DEPTH: usize = 32;
    let steps = iter::repeat_n((), USUAL_DEPTH).chain(iter::once_with(cargo).flatten().map(drop));
    iter::successors(target, |block| block.parent_op()?.block()).zip(steps).any(|(block, ())| moves(block))
}
