//! Changing a module's operations.

mod append;
mod attrs;
mod blocks;
mod clone;
mod guards;
mod journal;
mod lists;
mod pieces;
mod values;

pub use blocks::BlockPosition;
pub use clone::Mapping;
pub(super) use journal::Journal;

use super::id::{NameId, Room, Run, narrow};
use super::location::Offset;
use super::module::{OpData, Owner};
use super::state::{Parts, Place};
use super::{Block, BlockId, Module, Op, OpId, OpState, Region, ValueId};

/// Where an operation goes. See [`OpState`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// First in a block.
    Start(BlockId),
    /// Last in a block.
    End(BlockId),
    /// Just before an operation that is in a block.
    Before(OpId),
    /// Just after an operation that is in a block.
    After(OpId),
}

/// Changes are not checked against the operations' definitions until [`verify`](Self::verify).
///
/// Every edit panics, and changes nothing, if it is given a part that is erased, or an attribute
/// or type of another context.
impl<'c> Module<'c> {
    /// Makes an operation that is in no block yet.
    ///
    /// # Panics
    ///
    /// If one of its regions has a parent.
    #[track_caller]
    pub fn create_op(&mut self, mut state: OpState<'c>) -> OpId {
        self.check_state(&state);
        let name = self.settle(&mut state);
        let op = self.build(name, &mut state.parts, Offset::NONE);
        self.place_op(op, state.place);
        op
    }

    #[track_caller]
    fn check_state(&self, state: &OpState<'c>) {
        let Parts { operands, results, properties, attrs, links } = &state.parts;
        for &operand in operands {
            self.check_value(operand);
        }
        for &ty in results {
            self.check_context(ty);
        }
        let named = attrs.iter().flat_map(|entry| [entry.name.into(), entry.value]);
        for attr in properties.iter().map(|&(_, value)| value).chain(named).chain(state.properties) {
            self.check_context(attr);
        }
        if let Place::At(location) = state.place {
            self.check_context(location);
        }
        for &block in &links.successors {
            self.check_block(block);
        }
        let mut regions = links.regions.clone();
        regions.sort_unstable();
        regions.dedup();
        regions.retain(|region| self.graph.regions[*region].parent.is_none());
        assert!(regions.len() == links.regions.len(), "a region has one parent");
    }

    /// Makes an operation, and leaves `parts` empty for the next.
    #[inline]
    pub(super) fn build(&mut self, name: NameId, parts: &mut Parts<'c>, offset: Offset) -> OpId {
        self.changed();
        let op = self.graph.ops.next_id();
        let first_property = self.properties.len();
        // Most operations have one slot or none, which is not worth a call of `memcpy`.
        for default in self.graph.names[name].defaults.range() {
            self.properties.push(self.properties[default]);
        }
        let attrs = if parts.attrs.is_empty() { Run::default() } else { self.take_attrs(name, parts, first_property) };
        for &(slot, value) in &parts.properties {
            self.properties[first_property + slot] = Some(value);
        }
        let operands = self.graph.add_uses(op, &parts.operands);
        let results = Run::new(self.types.len(), parts.results.len());
        for &ty in &parts.results {
            self.add_value(Owner::Op(op), ty);
        }
        parts.properties.clear();
        parts.operands.clear();
        parts.results.clear();

        let mut links = None;
        if !parts.links.regions.is_empty() || !parts.links.successors.is_empty() {
            for &region in &parts.links.regions {
                assert!(self.graph.regions[region].parent.replace(op).is_none(), "a region has one parent");
            }
            parts.links.first_edge = self.graph.add_edges(op, &parts.links.successors);
            links = Some(self.graph.links.push(std::mem::take(&mut parts.links)));
        }
        let first_property = narrow(first_property);
        self.graph.ops.push(OpData {
            name,
            parent: None,
            previous: None,
            next: None,
            rank: 0,
            operands,
            results,
            attrs,
            first_property,
            links,
            offset,
            erased: false,
            attrs_room: Room::default(),
            operands_room: Room::default(),
        })
    }

    /// Puts an operation at a position, taking it from where it was.
    ///
    /// # Panics
    ///
    /// If it is the root, or the position is inside it or next to an operation that is in no block.
    #[inline]
    #[track_caller]
    pub fn insert_op(&mut self, op: OpId, position: Position) {
        self.check_detachable(op);
        let gap = self.gap_at(position);
        if gap.previous == Some(op) || gap.next == Some(op) {
            return;
        }
        if self.graph.ops[op].links.is_some() {
            let view = self.op(op);
            let is_inside =
                guards::is_within(Some(self.block(gap.block)), |block| block.parent_op() == Some(view), || view.walk());
            assert!(!is_inside, "an operation cannot go inside itself");
        }
        self.graph.unlink_op(op);
        self.graph.link_op(op, gap);
        self.touch(op);
    }

    /// Puts an operation that has just been made at the end of a block that is not within it.
    #[inline]
    pub(super) fn push_op(&mut self, op: OpId, block: BlockId) {
        self.graph.link_op(op, self.graph.end_of(block));
    }

    #[inline]
    #[track_caller]
    fn check_detachable(&self, op: OpId) {
        self.check_op(op);
        assert!(self.graph.root != Some(op), "the root stays where it is");
    }

    /// Takes an operation out of its block, and keeps it.
    ///
    /// # Panics
    ///
    /// If it is the root.
    #[inline]
    #[track_caller]
    pub fn detach_op(&mut self, op: OpId) {
        self.check_detachable(op);
        self.changed();
        self.graph.unlink_op(op);
    }

    /// Removes an operation with all that is in it, unless it is erased already. A use of its results
    /// that remains fails verification. Its memory is kept until [`compact`](Self::compact).
    ///
    /// # Panics
    ///
    /// If it is the root.
    #[track_caller]
    pub fn erase_op(&mut self, op: OpId) {
        if !self.graph.ops[op].erased {
            self.detach_op(op);
            self.retire_all(op);
        }
    }

    #[inline]
    fn retire_all(&mut self, op: OpId) {
        if self.graph.ops[op].links.is_none() {
            return self.retire(op);
        }
        let ops: Vec<_> = self.op(op).walk().map(Op::id).collect();
        let blocks = ops.iter().flat_map(|&op| self.op(op).regions()).flat_map(Region::blocks);
        for block in blocks.map(Block::id).collect::<Vec<_>>() {
            self.graph.blocks[block].erased = true;
        }
        for nested in ops {
            self.graph.drop_edges(nested);
            self.retire(nested);
        }
    }

    #[inline]
    fn retire(&mut self, op: OpId) {
        self.drop_uses(op);
        self.graph.ops[op].erased = true;
    }

    /// Makes the users of an operation's results use `values`, and erases it.
    ///
    /// # Panics
    ///
    /// If it is the root, there is not one value for each result, or a value would be erased with it.
    #[track_caller]
    pub fn replace_op(&mut self, op: OpId, values: &[ValueId]) {
        self.check_detachable(op);
        let view = self.op(op);
        assert!(values.len() == view.results().len(), "an operation is replaced by one value for each result");
        for &value in values {
            self.check_value(value);
            let value = self.value(value);
            let is_own = value.defining_op() == Some(view)
                || view.regions().len() > 0
                    && guards::is_within(value.block(), |block| block.parent_op() == Some(view), || view.walk());
            assert!(!is_own, "an operation cannot be replaced by a value that it defines");
        }
        for (result, &value) in view.data().results.ids().zip(values) {
            self.replace_all_uses(result, value);
        }
        self.erase_op(op);
    }
}
