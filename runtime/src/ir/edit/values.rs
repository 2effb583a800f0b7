//! Changing operands, types and block arguments.

use crate::Ty;
use crate::ir::id::{Id, Room, Run, UseId};
use crate::ir::location::Offset;
use crate::ir::module::{ArgumentData, Owner, UseData, ValueData};
use crate::ir::{BlockId, Module, OpId, Use, ValueId};

impl<'c> Module<'c> {
    #[inline]
    pub(in crate::ir) fn add_value(&mut self, owner: Owner, ty: Ty<'c>) -> ValueId {
        self.types.push(ty);
        self.graph.values.push(ValueData::new(owner))
    }

    /// Replaces one operand.
    ///
    /// # Panics
    ///
    /// If there is none at `index`.
    #[inline]
    #[track_caller]
    pub fn set_operand(&mut self, op: OpId, index: usize, value: ValueId) {
        self.check_op(op);
        self.check_value(value);
        self.move_use(self.graph.ops[op].operands.get(index).expect("the operation has this operand"), value);
    }

    /// Replaces all operands, whose number may change.
    #[track_caller]
    pub fn set_operands(&mut self, op: OpId, values: &[ValueId]) {
        self.check_op(op);
        for &value in values {
            self.check_value(value);
        }
        let data = &self.graph.ops[op];
        let (mut start, room) = (data.operands.start as usize, data.operands_room.of(data.operands));
        if values.len() == data.operands.len as usize {
            return data.operands.ids().zip(values).for_each(|(operand, &value)| self.move_use(operand, value));
        }
        self.drop_uses(op);
        if values.len() > room {
            start = self.graph.uses.len();
            let spare = UseData { value: values[0], user: op, previous: None, next: None };
            let data = &mut self.graph.ops[op];
            data.operands_room = Room::at_least(values.len());
            self.graph.uses.0.resize(start + data.operands_room.of(data.operands), spare);
        }
        let operands = Run::new(start, values.len());
        operands.ids().zip(values).for_each(|(operand, &value)| self.graph.link_use(operand, value));
        self.graph.ops[op].operands = operands;
        self.touch(op);
    }

    /// Makes every user of `old`, which may be erased, use `new`.
    #[inline]
    #[track_caller]
    pub fn replace_all_uses(&mut self, old: ValueId, new: ValueId) {
        self.check_value(new);
        if old == new {
            return;
        }
        let mut next = self.graph.values[old].first_use.take();
        if next.is_some() {
            self.release(old);
        }
        while let Some(operand) = next {
            let data = self.graph.uses[operand];
            next = data.next;
            self.graph.link_use(operand, new);
            self.touch(data.user);
        }
    }

    /// [`replace_all_uses`](Self::replace_all_uses), for the uses that `is_chosen` accepts.
    #[track_caller]
    pub fn replace_uses_if(&mut self, old: ValueId, new: ValueId, mut is_chosen: impl FnMut(Use<'_, 'c>) -> bool) {
        self.check_value(new);
        let chosen: Vec<_> = self.value(old).uses().filter(|&used| is_chosen(used)).map(|used| used.id).collect();
        chosen.into_iter().for_each(|operand| self.move_use(operand, new));
    }

    #[inline]
    fn move_use(&mut self, operand: UseId, value: ValueId) {
        let old = self.graph.uses[operand];
        self.graph.unlink_use(operand);
        self.graph.link_use(operand, value);
        if old.value != value {
            self.release(old.value);
            self.touch(old.user);
        }
    }

    #[inline]
    pub(super) fn drop_uses(&mut self, op: OpId) {
        for operand in self.graph.ops[op].operands.range().map(UseId::new) {
            self.release(self.graph.uses[operand].value);
            self.graph.unlink_use(operand);
        }
        self.graph.ops[op].operands.len = 0;
    }

    #[inline]
    fn release(&mut self, value: ValueId) {
        if self.journal.is_open {
            self.journal.released.push(value);
        }
    }

    /// Changes the type of a value.
    #[track_caller]
    pub fn set_type(&mut self, value: ValueId, ty: impl Into<Ty<'c>>) {
        let ty = ty.into();
        self.check_value(value);
        self.check_context(ty);
        if std::mem::replace(&mut self.types[value.index()], ty) != ty {
            match self.value(value).owner() {
                Owner::Op(op) => self.touch(op),
                Owner::Argument(_) => self.changed(),
            }
        }
    }

    /// Gives a block one more argument.
    #[track_caller]
    pub fn add_argument(&mut self, block: BlockId, ty: impl Into<Ty<'c>>) -> ValueId {
        let ty = ty.into();
        self.check_block(block);
        self.check_context(ty);
        self.add_argument_at(block, ty, Offset::NONE)
    }

    pub(in crate::ir) fn add_argument_at(&mut self, block: BlockId, ty: Ty<'c>, offset: Offset) -> ValueId {
        self.changed();
        let argument = self.graph.arguments.push(ArgumentData { block: Some(block), offset });
        let value = self.add_value(Owner::Argument(argument), ty);
        self.graph.blocks[block].arguments.push(value);
        value
    }

    /// Gives a block an argument at an index, and moves the later ones up.
    ///
    /// # Panics
    ///
    /// If `index` is past the number of arguments.
    #[track_caller]
    pub fn insert_argument(&mut self, block: BlockId, index: usize, ty: impl Into<Ty<'c>>) -> ValueId {
        assert!(index <= self.graph.blocks[block].arguments.len(), "the index is past the block's arguments");
        let value = self.add_argument(block, ty);
        self.graph.blocks[block].arguments[index..].rotate_right(1);
        value
    }

    /// Removes an argument of a block. The operands of the branches to it are the caller's to change.
    ///
    /// # Panics
    ///
    /// If there is none at `index`, or it is still used.
    #[track_caller]
    pub fn remove_argument(&mut self, block: BlockId, index: usize) {
        self.check_block(block);
        let value = self.block(block).argument(index);
        assert!(value.is_unused(), "an argument that is used cannot be removed");
        if let Owner::Argument(argument) = value.owner() {
            self.graph.arguments[argument].block = None;
        }
        self.graph.blocks[block].arguments.remove(index);
        self.changed();
    }
}
