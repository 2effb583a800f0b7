//! Changing a module.

use super::id::{Id, NameId, Run, UseId, narrow};
use super::location::Offset;
use super::module::{ArgumentData, BlockData, OpData, Owner, RegionData, UseData, ValueData};
use super::state::Parts;
use super::{BlockId, Module, Op, OpId, OpState, RegionId, ValueId};
use crate::builtin::{DictionaryAttr, NamedAttr, StringAttr};
use crate::{Attr, Handle, Ty};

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
impl<'c> Module<'c> {
    /// Makes an operation that is in no block yet.
    ///
    /// # Panics
    ///
    /// If one of its regions has a parent.
    pub fn create_op(&mut self, mut state: OpState<'c>) -> OpId {
        let name = self.name_id(state.name, state.definition);
        let op = self.build(name, &mut state.parts, Offset::NONE);
        self.place_op(op, state.place);
        op
    }

    /// Makes an operation, and leaves `parts` empty for the next.
    #[inline]
    pub(super) fn build(&mut self, name: NameId, parts: &mut Parts<'c>, offset: Offset) -> OpId {
        self.verified = false;
        let op = self.graph.ops.next_id();
        let first_property = self.properties.len();
        self.properties.extend_from_within(self.graph.names[name].defaults.range());
        let attrs = if parts.attrs.is_empty() { Run::default() } else { self.take_attrs(name, parts, first_property) };
        for &(slot, value) in &parts.properties {
            self.properties[first_property + slot] = Some(value);
        }
        let operands = self.add_uses(op, &parts.operands);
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
            links = Some(self.graph.links.push(std::mem::take(&mut parts.links)));
        }
        let first_property = narrow(first_property);
        self.graph.ops.push(OpData {
            name,
            parent: None,
            previous: None,
            next: None,
            operands,
            results,
            attrs,
            first_property,
            links,
            offset,
            erased: false,
        })
    }

    /// Stores a new operation's attributes. Those that name a property go to its slot.
    fn take_attrs(&mut self, name: NameId, parts: &mut Parts<'c>, first_property: usize) -> Run {
        let (definition, start) = (self.graph.names[name].definition, self.attrs.len());
        parts.attrs.sort_by(NamedAttr::by_name);
        for NamedAttr { name, value } in parts.attrs.drain(..) {
            match (definition.and_then(|known| known.property_index(name.value())), self.attrs[start..].last_mut()) {
                (Some(slot), _) => self.properties[first_property + slot] = Some(value),
                (None, Some(last)) if last.name == name => last.value = value,
                (None, _) => self.attrs.push(NamedAttr { name, value }),
            }
        }
        Run::new(start, self.attrs.len() - start)
    }

    #[inline]
    pub(super) fn add_value(&mut self, owner: Owner, ty: Ty<'c>) -> ValueId {
        self.types.push(ty);
        self.graph.values.push(ValueData::new(owner))
    }

    /// Puts an operation at a position, taking it from where it was. It must not go inside itself.
    ///
    /// # Panics
    ///
    /// If it is erased or the root, or the position is next to an operation that is in no block.
    #[inline]
    pub fn insert_op(&mut self, op: OpId, position: Position) {
        assert!(!self.graph.ops[op].erased, "an erased operation cannot be inserted");
        if matches!(position, Position::Before(anchor) | Position::After(anchor) if anchor == op) {
            return;
        }
        self.detach_op(op);
        let graph = &mut self.graph;
        let block_of = |anchor: OpId| graph.ops[anchor].parent.expect("a position is in a block");
        let (block, previous, next) = match position {
            Position::Start(block) => (block, None, graph.blocks[block].first),
            Position::End(block) => (block, graph.blocks[block].last, None),
            Position::Before(anchor) => (block_of(anchor), graph.ops[anchor].previous, Some(anchor)),
            Position::After(anchor) => (block_of(anchor), Some(anchor), graph.ops[anchor].next),
        };
        let data = &mut graph.ops[op];
        (data.parent, data.previous, data.next) = (Some(block), previous, next);
        self.join(block, previous, Some(op));
        self.join(block, Some(op), next);
    }

    /// Takes an operation out of its block, and keeps it.
    ///
    /// # Panics
    ///
    /// If it is the root.
    #[inline]
    pub fn detach_op(&mut self, op: OpId) {
        assert!(self.graph.root != Some(op), "the root stays where it is");
        self.verified = false;
        let data = &mut self.graph.ops[op];
        if let Some(block) = data.parent.take() {
            let (previous, next) = (data.previous.take(), data.next.take());
            self.join(block, previous, next);
        }
    }

    /// Makes two operations neighbours. `None` is an end of the block.
    #[inline]
    fn join(&mut self, block: BlockId, previous: Option<OpId>, next: Option<OpId>) {
        match previous {
            Some(previous) => self.graph.ops[previous].next = next,
            None => self.graph.blocks[block].first = next,
        }
        match next {
            Some(next) => self.graph.ops[next].previous = previous,
            None => self.graph.blocks[block].last = previous,
        }
    }

    /// Removes an operation with all that is in it. A use of its results that remains fails verification.
    ///
    /// # Panics
    ///
    /// If it is the root.
    pub fn erase_op(&mut self, op: OpId) {
        self.detach_op(op);
        if self.graph.ops[op].links.is_none() {
            return self.retire(op);
        }
        for nested in self.op(op).walk().map(Op::id).collect::<Vec<_>>() {
            self.retire(nested);
        }
    }

    #[inline]
    fn retire(&mut self, op: OpId) {
        self.drop_uses(op);
        self.graph.ops[op].erased = true;
    }

    /// Replaces one operand.
    ///
    /// # Panics
    ///
    /// If there is none at `index`.
    #[inline]
    pub fn set_operand(&mut self, op: OpId, index: usize, value: ValueId) {
        self.verified = false;
        let operand = self.graph.ops[op].operands.get(index).expect("the operation has this operand");
        self.unlink(operand);
        self.link(operand, value);
    }

    /// Replaces all operands, whose number may change.
    pub fn set_operands(&mut self, op: OpId, values: &[ValueId]) {
        self.verified = false;
        if values.len() == self.graph.ops[op].operands.len as usize {
            return values.iter().enumerate().for_each(|(index, &value)| self.set_operand(op, index, value));
        }
        self.drop_uses(op);
        self.graph.ops[op].operands = self.add_uses(op, values);
    }

    /// Makes every user of `old` use `new`.
    #[inline]
    pub fn replace_all_uses(&mut self, old: ValueId, new: ValueId) {
        self.verified = false;
        let mut next = self.graph.values[old].first_use.take();
        while let Some(operand) = next {
            next = self.graph.uses[operand].next;
            self.link(operand, new);
        }
    }

    #[inline]
    fn add_uses(&mut self, user: OpId, values: &[ValueId]) -> Run {
        let run = Run::new(self.graph.uses.len(), values.len());
        for &value in values {
            let operand = self.graph.uses.push(UseData { value, user, previous: None, next: None });
            self.link(operand, value);
        }
        run
    }

    #[inline]
    fn drop_uses(&mut self, op: OpId) {
        for operand in std::mem::take(&mut self.graph.ops[op].operands).range() {
            self.unlink(UseId::new(operand));
        }
    }

    #[inline]
    fn link(&mut self, operand: UseId, value: ValueId) {
        let next = self.graph.values[value].first_use.replace(operand);
        let data = &mut self.graph.uses[operand];
        (data.value, data.previous, data.next) = (value, None, next);
        if let Some(next) = next {
            self.graph.uses[next].previous = Some(operand);
        }
    }

    #[inline]
    fn unlink(&mut self, operand: UseId) {
        let UseData { value, previous, next, .. } = self.graph.uses[operand];
        match previous {
            Some(previous) => self.graph.uses[previous].next = next,
            None => self.graph.values[value].first_use = next,
        }
        if let Some(next) = next {
            self.graph.uses[next].previous = previous;
        }
    }

    /// Sets what [`Op::attr`] reads: the property of this name if there is one, and otherwise a
    /// discardable attribute.
    pub fn set_attr(&mut self, op: OpId, name: impl AsRef<[u8]>, value: impl Into<Attr<'c>>) {
        self.write_attr(op, name.as_ref(), Some(value.into()));
    }

    /// Removes a property or a discardable attribute. A property that has a default goes back to it.
    pub fn remove_attr(&mut self, op: OpId, name: impl AsRef<[u8]>) {
        self.write_attr(op, name.as_ref(), None);
    }

    /// Sets a property by its index in the definition's list. `None` removes it, or gives it its default.
    ///
    /// # Panics
    ///
    /// If there is none at `slot`.
    #[track_caller]
    pub fn set_property(&mut self, op: OpId, slot: usize, value: Option<Attr<'c>>) {
        self.verified = false;
        let data = self.graph.ops[op];
        let default = self.properties[self.graph.names[data.name].defaults.range()].get(slot);
        self.properties[data.first_property as usize + slot] =
            value.or(*default.expect("the operation has this property"));
    }

    fn write_attr(&mut self, op: OpId, name: &[u8], value: Option<Attr<'c>>) {
        self.verified = false;
        let (view, data) = (self.op(op), self.graph.ops[op]);
        let first_property = data.first_property as usize;
        if let Some(slot) = view.definition().and_then(|definition| definition.property_index(name)) {
            return self.set_property(op, slot, value);
        }
        let entry = value.map(|value| NamedAttr::new(StringAttr::get(self.context, name), value));
        if view.opaque_property(name).is_some() {
            let entries = view.properties().filter(|(other, _)| *other != name);
            let entries: Vec<_> = entries
                .map(|(name, value)| NamedAttr::new(StringAttr::get(self.context, name), value))
                .chain(entry)
                .collect();
            self.properties[first_property] = Some(DictionaryAttr::get(self.context, &entries).erase());
            return;
        }
        let old = data.attrs.range();
        match (self.attrs[old.clone()].binary_search_by_key(&name, |entry| entry.name.value()), entry) {
            (Ok(index), Some(entry)) => self.attrs[old.start + index] = entry,
            (Ok(index), None) => {
                self.attrs[old][index..].rotate_left(1);
                self.graph.ops[op].attrs.len -= 1;
            }
            (Err(index), Some(entry)) => {
                // Only the last run can grow.
                if old.end != self.attrs.len() {
                    self.attrs.extend_from_within(old.clone());
                }
                let start = self.attrs.len() - old.len();
                self.attrs.insert(start + index, entry);
                self.graph.ops[op].attrs = Run::new(start, old.len() + 1);
            }
            (Err(_), None) => {}
        }
    }

    /// Changes the type of a value.
    pub fn set_type(&mut self, value: ValueId, ty: impl Into<Ty<'c>>) {
        self.verified = false;
        self.types[value.index()] = ty.into();
    }

    /// Makes a region with no blocks, for [`OpState::region`].
    pub fn create_region(&mut self) -> RegionId {
        self.graph.regions.push(RegionData::default())
    }

    /// Makes a block that is in no region yet.
    pub fn create_block(&mut self) -> BlockId {
        self.graph.blocks.push(BlockData::default())
    }

    /// Puts a block last in a region.
    ///
    /// # Panics
    ///
    /// If it is in a region already.
    pub fn append_block(&mut self, region: RegionId, block: BlockId) {
        self.verified = false;
        assert!(self.graph.blocks[block].parent.replace(region).is_none(), "a block has one parent");
        self.graph.regions[region].blocks.push(block);
    }

    /// Gives a block one more argument.
    pub fn add_argument(&mut self, block: BlockId, ty: impl Into<Ty<'c>>) -> ValueId {
        self.add_argument_at(block, ty.into(), Offset::NONE)
    }

    pub(super) fn add_argument_at(&mut self, block: BlockId, ty: Ty<'c>, offset: Offset) -> ValueId {
        self.verified = false;
        let argument = self.graph.arguments.push(ArgumentData { block, offset });
        let value = self.add_value(Owner::Argument(argument), ty);
        self.graph.blocks[block].arguments.push(value);
        value
    }
}
