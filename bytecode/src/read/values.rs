//! The values that operands can name, by their numbers.

use attrium::Result;
use attrium::builtin::NoneType;
use attrium::ir::{BlockId, Module, ValueId};

use super::cursor::Cursor;

#[derive(Default)]
pub(super) struct Values {
    /// Those of each open region, outermost first. One that is yet to be defined has a stand-in once it is used.
    slots: Vec<Option<ValueId>>,
    scope: Scope,
    /// Holds the stand-ins as its arguments, and is in no region.
    stand_ins: Option<BlockId>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    /// The slot of number 0.
    base: usize,
    /// The first slot of the innermost region.
    start: usize,
    /// The slot of the next value to be defined.
    next: usize,
}

impl Values {
    /// Opens a region of `count` values, and returns what [`close`](Self::close) needs.
    pub(super) fn open(&mut self, count: usize, is_isolated: bool) -> Scope {
        let start = self.slots.len();
        self.slots.resize(start + count, None);
        let base = if is_isolated { start } else { self.scope.base };
        std::mem::replace(&mut self.scope, Scope { base, start, next: start })
    }

    pub(super) fn close(&mut self, outer: Scope, cursor: &Cursor<'_>) -> Result<()> {
        if self.scope.next != self.slots.len() {
            return Err(cursor.error("the region defines fewer values than it declares"));
        }
        self.slots.truncate(self.scope.start);
        self.scope = outer;
        Ok(())
    }

    #[inline]
    pub(super) fn define(&mut self, value: ValueId, module: &mut Module<'_>, cursor: &Cursor<'_>) -> Result<()> {
        let Some(slot) = self.slots.get_mut(self.scope.next) else {
            return Err(cursor.error("the region defines more values than it declares"));
        };
        self.scope.next += 1;
        if let Some(stand_in) = slot.replace(value) {
            module.replace_all_uses(stand_in, value);
        }
        Ok(())
    }

    /// The value whose number comes next.
    #[inline]
    pub(super) fn operand(&mut self, module: &mut Module<'_>, cursor: &mut Cursor<'_>) -> Result<ValueId> {
        let slot = self.scope.base + cursor.index(self.slots.len() - self.scope.base, "value")?;
        Ok(self.slots[slot].unwrap_or_else(|| self.stand_in(slot, module)))
    }

    #[cold]
    fn stand_in(&mut self, slot: usize, module: &mut Module<'_>) -> ValueId {
        let block = *self.stand_ins.get_or_insert_with(|| module.create_block());
        *self.slots[slot].insert(module.add_argument(block, NoneType::get(module.context())))
    }
}
