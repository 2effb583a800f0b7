//! Keeping one operation for each constant.
//!
//! Constants gather at the start of their function, their *home*, from where they dominate every use that
//! they can get. Where that is not known to be legal, a constant stays, and merges only within its block.

use std::iter::successors;

use ahash::{HashMap, HashSet};

use crate::ir::id::NameId;
use crate::ir::matchers::Match;
use crate::ir::verify::is_valid;
use crate::ir::{Block, BlockId, Module, Op, OpId, Position, Trait, ValueId, ops};
use crate::{Attr, Ty};

/// The block in which a constant is kept, and what it is.
type Key<'c> = (BlockId, NameId, Attr<'c>, Ty<'c>);

/// The constants of one isolated operation.
#[derive(Default)]
pub(super) struct Constants<'c> {
    ops: HashMap<Key<'c>, OpId>,
    /// By home: the last of the constants that have come there.
    fronts: HashMap<BlockId, OpId>,
    /// The homes that turned out to have a rule for what comes first.
    closed: HashSet<BlockId>,
    /// By block, for those in operations that are not isolated.
    homes: HashMap<BlockId, Option<BlockId>>,
    /// Whether patterns may have changed, moved or erased what these tables name.
    may_be_stale: bool,
}

impl<'c> Constants<'c> {
    pub(super) fn new(may_be_stale: bool) -> Self {
        Self { may_be_stale, ..Self::default() }
    }

    /// Forgets all constants, at a cost that does not depend on how large an earlier function was.
    pub(super) fn clear(&mut self) {
        clear(&mut self.ops);
        clear(&mut self.fronts);
        self.forget_homes();
    }

    pub(super) fn forget_homes(&mut self) {
        clear(&mut self.homes);
    }

    /// Takes in a constant operation that is in a block. Returns the result of an equal one, if that
    /// leaves this one redundant.
    #[inline]
    pub(super) fn adopt(&mut self, module: &mut Module<'c>, id: OpId) -> Option<ValueId> {
        let op = module.op(id);
        let block = op.block()?;
        let home = self.home(block).filter(|home| !self.closed.contains(home));
        let key = key_of(op, home.unwrap_or(block.id()))?;
        let equal = self.ops.get(&key).map(|&equal| module.op(equal)).filter(|&equal| {
            equal.slots() == op.slots()
                && (!self.may_be_stale || equal.block().and_then(|block| key_of(equal, block.id())) == Some(key))
        });
        let Some(equal) = equal.filter(|equal| !equal.is_erased()) else {
            if let Some(home) = home
                && !self.hoist(module, id, home)
            {
                self.closed.insert(home);
                return self.adopt(module, id);
            }
            self.ops.insert(key, id);
            return None;
        };
        if equal == op {
            return None;
        }
        let (equal_id, result) = (equal.id(), equal.result(0).id());
        if home.is_none() || self.may_be_stale {
            match lifted(op, key.0).filter(|&user| user.is_before(equal)) {
                Some(_) if home.is_some() => module.insert_op(equal_id, Position::Start(key.0)),
                Some(_) => module.insert_op(equal_id, Position::Before(id)),
                None => {}
            }
        }
        Some(result)
    }

    /// Moves a constant to its home, unless that makes the first operation there, or the function, invalid.
    fn hoist(&mut self, module: &mut Module<'c>, id: OpId, home: BlockId) -> bool {
        let op = module.op(id);
        let is_in_front = |&last: &OpId| {
            let last = module.op(last);
            !self.may_be_stale
                || last.block() == Some(module.block(home)) && lifted(op, home).is_some_and(|user| last.is_before(user))
        };
        if let Some(last) = self.fronts.get(&home).copied().filter(is_in_front) {
            module.insert_op(id, Position::After(last));
        } else if let Some(first) = module.block(home).first().filter(|&first| first != op).map(Op::id) {
            let back = op.next().map(|next| Position::Before(next.id()));
            let back = back.or(op.block().map(|block| Position::End(block.id())));
            let is_first_time = !self.fronts.contains_key(&home);
            module.insert_op(id, Position::Start(home));
            let first = module.op(first);
            if is_first_time && !(is_valid(first) && first.parent().is_none_or(is_valid)) {
                back.into_iter().for_each(|back| module.insert_op(id, back));
                return false;
            }
        }
        self.fronts.insert(home, id);
        true
    }

    /// An unknown operation may be isolated, or have rules for what its blocks hold. So may a symbol
    /// that is not isolated, and a symbol table.
    fn home(&mut self, block: Block<'_, 'c>) -> Option<BlockId> {
        let (mut current, mut passed) = (block, Vec::new());
        let home = loop {
            let Some(op) = current.parent_op().filter(|op| op.definition().is_some()) else { break None };
            if op.has(Trait::SymbolTable) && !op.is(&ops::MODULE) {
                break None;
            }
            if op.has(Trait::Isolated) {
                break current.parent().and_then(|region| region.entry()).map(Block::id);
            }
            if let Some(&home) = self.homes.get(&current.id()) {
                break home;
            }
            let Some(outer) = op.block().filter(|_| !op.has(Trait::Symbol)) else { break None };
            passed.push(std::mem::replace(&mut current, outer).id());
        };
        self.homes.extend(passed.into_iter().map(|block| (block, home)));
        home
    }
}

#[inline]
fn key_of<'c>(op: Op<'_, 'c>, block: BlockId) -> Option<Key<'c>> {
    Some((block, op.data().name, op.constant()?, op.result(0).ty()))
}

/// The operation of a block that is `op` or has it inside.
fn lifted<'m, 'c>(op: Op<'m, 'c>, block: BlockId) -> Option<Op<'m, 'c>> {
    successors(Some(op), |op| op.parent()).find(|op| op.block().is_some_and(|own| own.id() == block))
}

fn clear<K: Eq + std::hash::Hash, V>(map: &mut HashMap<K, V>) {
    let used = map.len();
    map.clear();
    map.shrink_to(2 * used.max(128));
}
