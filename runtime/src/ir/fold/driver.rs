//! Applying folders to a whole module.
//!
//! Each isolated operation is folded by itself, while its parts are in the cache. An operation is
//! visited after those that define its operands, whatever the order of the text. So one visit
//! is enough, and a use is moved only once, unless operands form a cycle.

use smallvec::SmallVec;

use super::budget::Budget;
use super::constants::Constants;
use super::folded::Outcome;
use super::{Change, Folded, Materializer, Replacement};
use crate::ir::matchers::Match;
use crate::ir::module::OpName;
use crate::ir::op::dialect_of;
use crate::ir::ops::{POISON, PoisonAttr};
use crate::ir::{Block, Module, Op, OpId, OpState, Position, Region, Trait, Value, ValueId};
use crate::{Attr, Handle, Result, Ty};

impl Module<'_> {
    /// Folds operations until nothing changes, merges equal constants, and removes pure operations
    /// whose results are unused. See the [module](super) for an example.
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
        if !self.verified {
            self.verify()?;
        }
        let materializer = |name: &OpName| self.context.dialect(dialect_of(&name.text))?.materializer();
        let mut driver = Driver {
            constants: Constants::new(self),
            materializers: self.graph.names.0.iter().map(materializer).collect(),
            states: vec![State::Done; self.op_bound()],
            isolated: vec![self.root().id()],
            ops: Vec::new(),
            pending: Vec::new(),
            new_poisons: Vec::new(),
            budget: Budget::new(self.context),
            module: self,
        };
        while let Some(scope) = driver.isolated.pop() {
            driver.fold_inside(scope)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Not reached yet.
    Waiting,
    /// On the stack, to be visited.
    Pending,
    /// Visited, and to be visited again only if an operand changes.
    Done,
}

struct Driver<'a, 'c> {
    module: &'a mut Module<'c>,
    constants: Constants<'c>,
    /// By the name of the operation that is folded.
    materializers: Vec<Option<Materializer>>,
    /// By operation. Constants that are made later have no entry.
    states: Vec<State>,
    /// The isolated operations whose regions are yet to be folded.
    isolated: Vec<OpId>,
    /// The operations of the current one.
    ops: Vec<OpId>,
    /// The operations to visit, each with the number of its operands that have been seen to.
    pending: Vec<(OpId, usize)>,
    /// As in MLIR, these join their equals only once nothing else folds: `p - (p + 1)` is poison, not 0.
    new_poisons: Vec<OpId>,
    budget: Budget,
}

impl<'c> Driver<'_, 'c> {
    fn fold_inside(&mut self, scope: OpId) -> Result<()> {
        if self.module.op(scope).is_erased() {
            return Ok(());
        }
        self.collect(scope);
        for index in 0..self.ops.len() {
            self.schedule_if(State::Waiting, self.ops[index]);
            self.visit_pending()?;
        }
        while !self.new_poisons.is_empty() {
            std::mem::take(&mut self.new_poisons).into_iter().try_for_each(|poison| self.visit(poison))?;
            self.visit_pending()?;
        }
        self.sweep();
        self.constants.clear();
        Ok(())
    }

    #[inline]
    fn visit_pending(&mut self) -> Result<()> {
        while let Some((op, seen)) = self.pending.last_mut() {
            let op = self.module.op(*op);
            if *seen < op.operands().len() && !op.is_erased() {
                let source = op.operand(*seen).defining_op().map(Op::id);
                *seen += 1;
                source.into_iter().for_each(|source| self.schedule_if(State::Waiting, source));
            } else {
                let op = op.id();
                self.pending.pop();
                self.visit(op)?;
                self.states[op.index()] = State::Done;
            }
        }
        Ok(())
    }

    /// Lists the operations in `scope`, without looking into the isolated ones.
    fn collect(&mut self, scope: OpId) {
        let scope = self.module.op(scope);
        self.constants.enter(scope);
        let mut firsts: SmallVec<[Op<'_, 'c>; 8]> = first_ops(scope).collect();
        while let Some(op) = firsts.pop() {
            firsts.extend(op.next());
            self.ops.push(op.id());
            self.states[op.id().index()] = State::Waiting;
            if op.has(Trait::Isolated) {
                self.isolated.push(op.id());
            } else if op.regions().len() > 0 {
                self.constants.enter(op);
                firsts.extend(first_ops(op));
            }
        }
    }

    #[inline]
    fn schedule_if(&mut self, wanted: State, op: OpId) {
        if let Some(state) = self.states.get_mut(op.index()).filter(|state| **state == wanted) {
            *state = State::Pending;
            self.pending.push((op, 0));
        }
    }

    /// Schedules the users that were visited too early, as part of a cycle.
    #[inline]
    fn revisit_users(&mut self, value: ValueId) {
        for user in self.module.value(value).uses().map(|operand| operand.user().id()) {
            if let Some(state @ State::Done) = self.states.get_mut(user.index()) {
                *state = State::Pending;
                self.pending.push((user, 0));
            }
        }
    }

    fn visit(&mut self, id: OpId) -> Result<()> {
        let op = self.module.op(id);
        let (Some(definition), Some(block)) = (op.definition(), op.block().map(Block::id)) else { return Ok(()) };
        if op.is_erased() || is_dead(op) {
            return Ok(());
        }
        if definition.has(Trait::ConstantLike) {
            if let Some(value) = self.constants.adopt(self.module, id, block) {
                self.replace(id, &[value]);
            }
            return Ok(());
        }
        let folder = definition.fold.filter(|_| self.budget.affords(op));
        // A change that makes progress moves an operand up a chain of operations, at the most.
        for _ in 0..self.states.len() + 64 {
            let op = self.module.op(id);
            match folder.and_then(|folder| folder.call(op)) {
                Some(Folded(Outcome::InPlace(change))) if self.change(id, &change)? => continue,
                Some(Folded(Outcome::Results(results))) => {
                    if let Some(values) = self.resolve(id, &results)? {
                        self.replace(id, &values);
                        return Ok(());
                    }
                }
                _ => {}
            }
            if !(definition.has(Trait::Commutative) && self.move_constants_right(id)) {
                return Ok(());
            }
        }
        Err(self.module.op(id).error("has a folder that never stops changing it"))
    }

    /// Applies a change in place, and tells whether it made a difference.
    fn change(&mut self, id: OpId, change: &Change<'c>) -> Result<bool> {
        let mut is_changed = false;
        for &(index, value) in &change.operands {
            let op = self.module.op(id);
            let Some(old) = op.operands().nth(index) else {
                return Err(op.error(format_args!("has a folder that sets operand #{index}, which it does not have")));
            };
            is_changed |= old.id() != value;
            self.module.set_operand(id, index, value);
        }
        for &(name, value) in &change.attrs {
            let old = self.module.op(id).attr(name);
            match value {
                Some(value) => self.module.set_attr(id, name, value),
                None => self.module.remove_attr(id, name),
            }
            is_changed |= self.module.op(id).attr(name) != old;
        }
        if is_changed {
            self.revisit_users_of(id);
        }
        Ok(is_changed)
    }

    fn move_constants_right(&mut self, id: OpId) -> bool {
        let is_constant = |operand: &Value<'_, 'c>| operand.constant().is_some();
        let operands = self.module.op(id).operands();
        if operands.clone().is_sorted_by_key(|operand| is_constant(&operand)) {
            return false;
        }
        let sorted = operands.clone().filter(|operand| !is_constant(operand)).chain(operands.filter(is_constant));
        let sorted: SmallVec<[ValueId; 4]> = sorted.map(Value::id).collect();
        self.module.set_operands(id, &sorted);
        self.revisit_users_of(id);
        true
    }

    fn revisit_users_of(&mut self, id: OpId) {
        let count = self.module.op(id).results().len();
        for index in 0..count {
            self.revisit_users(self.module.op(id).result(index).id());
        }
    }

    /// The values for an operation's results, unless one of them cannot be had.
    fn resolve(&mut self, id: OpId, results: &[Replacement<'c>]) -> Result<Option<SmallVec<[ValueId; 2]>>> {
        let op = self.module.op(id);
        if results.len() != op.results().len() {
            let (found, wanted) = (results.len(), op.results().len());
            return Err(op.error(format_args!("has {wanted} results, but its folder gave {found}")));
        }
        let mut values = SmallVec::new();
        for (index, &replacement) in results.iter().enumerate() {
            let ty = self.module.op(id).result(index).ty();
            let value = match replacement {
                Replacement::Constant(attr) => self.materialize(id, attr, ty)?,
                // In a cycle, an operation can fold to its own result.
                Replacement::Value(value) => Some(self.module.value(value))
                    .filter(|value| value.ty() == ty && value.defining_op().is_none_or(|source| source.id() != id))
                    .map(Value::id),
            };
            let Some(value) = value else { return Ok(None) };
            values.push(value);
        }
        Ok(Some(values))
    }

    fn materialize(&mut self, id: OpId, attr: Attr<'c>, ty: Ty<'c>) -> Result<Option<ValueId>> {
        if attr.isa::<PoisonAttr<'c>>() {
            let poison = self.module.create_op(OpState::new(&POISON).results([ty]).location_of(id));
            self.module.insert_op(poison, Position::Before(id));
            self.ops.push(poison);
            self.new_poisons.push(poison);
            return Ok(Some(self.module.op(poison).result(0).id()));
        }
        let op = self.module.op(id);
        let state = self.materializers[op.data().name.index()].and_then(|materialize| materialize(attr, ty));
        let (Some(state), Some(block)) = (state, op.block().map(Block::id)) else { return Ok(None) };
        let constant = self.module.create_op(state.location_of(id));
        let value = self.constants.adopt(self.module, constant, block);
        if value.is_none_or(|value| self.module.value(value).ty() != ty) {
            self.module.erase_op(constant);
            let message = "was folded, but its dialect's materializer made no constant of the result's type";
            return Err(self.module.op(id).error(message));
        }
        if self.module.op(constant).block().is_some() {
            self.ops.push(constant);
        } else {
            self.module.erase_op(constant);
        }
        Ok(value)
    }

    /// Erases an operation in favour of `values`, unless they are its own results.
    #[inline]
    fn replace(&mut self, id: OpId, values: &[ValueId]) {
        for (index, &value) in values.iter().enumerate() {
            let result = self.module.op(id).result(index).id();
            if result == value {
                return;
            }
            self.revisit_users(result);
            self.module.replace_all_uses(result, value);
        }
        self.module.erase_op(id);
    }

    /// Erases the dead operations, and those that only they kept alive.
    fn sweep(&mut self) {
        while let Some(id) = self.ops.pop() {
            let op = self.module.op(id);
            if op.is_erased() || !is_dead(op) {
                continue;
            }
            let sources = |user: Op<'_, 'c>, ops: &mut Vec<OpId>| {
                ops.extend(user.operands().filter_map(Value::defining_op).map(Op::id));
            };
            match op.regions().len() {
                0 => sources(op, &mut self.ops),
                _ => op.walk().for_each(|nested| sources(nested, &mut self.ops)),
            }
            self.module.erase_op(id);
        }
    }
}

/// The first operation of each block, the last block's first.
fn first_ops<'m, 'c>(op: Op<'m, 'c>) -> impl Iterator<Item = Op<'m, 'c>> {
    op.regions().flat_map(Region::blocks).rev().filter_map(Block::first)
}

#[inline]
fn is_dead(op: Op<'_, '_>) -> bool {
    op.definition()
        .is_some_and(|known| known.has(Trait::Pure) && !known.has(Trait::Terminator) && !known.has(Trait::Symbol))
        && op.results().all(Value::is_unused)
}
