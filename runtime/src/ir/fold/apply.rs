//! Folding one operation.

use smallvec::SmallVec;

use super::budget::Budget;
use super::constants::Constants;
use super::folded::Outcome;
use super::laws::{by_law, has_law};
use super::{Change, Folded, Materializer, Replacement};
use crate::ir::matchers::Match;
use crate::ir::op::dialect_of;
use crate::ir::ops::{POISON, PoisonAttr};
use crate::ir::rewrite::Worklist;
use crate::ir::verify::is_valid;
use crate::ir::{Module, Op, OpId, OpState, Position, Trait, Value, ValueId};
use crate::{Attr, Handle, Result, Ty};

/// What the driver keeps from one fold to the next.
pub(in crate::ir) struct Folding<'c> {
    constants: Constants<'c>,
    /// By the name of the operation that is folded.
    materializers: Vec<Option<Materializer>>,
    /// As in MLIR, these join their equals only once nothing else folds: `p - (p + 1)` is poison, not 0.
    new_poisons: Vec<OpId>,
    budget: Budget,
}

impl<'c> Folding<'c> {
    pub(in crate::ir) fn new(module: &Module<'c>) -> Self {
        Self {
            constants: Constants::new(module.journal.is_open),
            materializers: Vec::new(),
            new_poisons: Vec::new(),
            budget: Budget::new(module.context),
        }
    }

    #[inline]
    pub(in crate::ir) fn applies_to(op: Op<'_, '_>) -> bool {
        op.definition().is_some_and(|known| {
            known.fold.is_some() || known.has(Trait::ConstantLike) || known.has(Trait::Commutative) || has_law(known)
        })
    }

    /// Folds an operation that is valid and in a block. Tells whether it was changed or replaced.
    #[inline]
    pub(in crate::ir) fn fold(&mut self, module: &mut Module<'c>, worklist: &mut Worklist, op: OpId) -> Result<bool> {
        Step { folding: self, module, worklist, id: op }.run()
    }

    pub(in crate::ir) fn take_poisons(&mut self) -> Option<Vec<OpId>> {
        Some(std::mem::take(&mut self.new_poisons)).filter(|poisons| !poisons.is_empty())
    }

    /// For when an isolated operation is done.
    pub(in crate::ir) fn forget_constants(&mut self) {
        self.constants.clear();
    }

    /// For when blocks or regions may have moved.
    pub(in crate::ir) fn forget_structure(&mut self) {
        self.constants.forget_homes();
    }
}

struct Step<'a, 'c> {
    folding: &'a mut Folding<'c>,
    module: &'a mut Module<'c>,
    worklist: &'a mut Worklist,
    id: OpId,
}

impl<'c> Step<'_, 'c> {
    #[inline]
    fn op(&self) -> Op<'_, 'c> {
        self.module.op(self.id)
    }

    fn run(&mut self) -> Result<bool> {
        let Some(definition) = self.op().definition() else { return Ok(false) };
        if definition.has(Trait::ConstantLike) {
            let equal = self.folding.constants.adopt(self.module, self.id);
            return Ok(equal.inspect(|&equal| self.replace(&[equal])).is_some());
        }
        let folder = definition.fold.filter(|_| self.folding.budget.affords(self.module.op(self.id)));
        // A change that makes progress moves an operand up a chain of operations, at the most.
        for changes in 0..self.module.op_bound() + 64 {
            match folder.and_then(|folder| folder.call(self.op())).or_else(|| by_law(self.op(), definition)) {
                Some(Folded(Outcome::InPlace(change))) if self.change(&change)? => continue,
                Some(Folded(Outcome::Results(results))) => {
                    if let Some(values) = self.resolve(&results)? {
                        self.replace(&values);
                        return Ok(true);
                    }
                }
                _ => {}
            }
            if !(definition.has(Trait::Commutative) && self.move_constants_right()) {
                return Ok(changes > 0);
            }
        }
        Err(self.op().error("has a folder that never stops changing it"))
    }

    /// Applies a change in place, and tells whether it made a difference.
    fn change(&mut self, change: &Change<'c>) -> Result<bool> {
        let mut is_changed = false;
        for &(index, value) in &change.operands {
            let Some(old) = self.op().operands().nth(index).map(Value::id) else {
                let message = format_args!("has a folder that sets operand #{index}, which it does not have");
                return Err(self.op().error(message));
            };
            is_changed |= old != value;
            self.module.set_operand(self.id, index, value);
        }
        for &(name, value) in &change.attrs {
            let old = self.op().attr(name);
            match value {
                Some(value) => self.module.set_attr(self.id, name, value),
                None => self.module.remove_attr(self.id, name),
            }
            is_changed |= self.op().attr(name) != old;
        }
        if is_changed {
            self.revisit_users();
        }
        Ok(is_changed)
    }

    fn move_constants_right(&mut self) -> bool {
        let is_constant = |operand: &Value<'_, 'c>| operand.constant().is_some();
        let operands = self.op().operands();
        if operands.clone().is_sorted_by_key(|operand| is_constant(&operand)) {
            return false;
        }
        let sorted = operands.clone().filter(|operand| !is_constant(operand)).chain(operands.filter(is_constant));
        let sorted: SmallVec<[ValueId; 4]> = sorted.map(Value::id).collect();
        self.module.set_operands(self.id, &sorted);
        self.revisit_users();
        true
    }

    #[inline]
    fn revisit_users(&mut self) {
        self.module.op(self.id).results().for_each(|result| self.worklist.revisit_users(result));
    }

    /// The values for the operation's results, unless one of them cannot be had.
    fn resolve(&mut self, results: &[Replacement<'c>]) -> Result<Option<SmallVec<[ValueId; 2]>>> {
        let (found, wanted) = (results.len(), self.op().results().len());
        if found != wanted {
            return Err(self.op().error(format_args!("has {wanted} results, but its folder gave {found}")));
        }
        let mut values = SmallVec::new();
        for (index, &replacement) in results.iter().enumerate() {
            let ty = self.op().result(index).ty();
            let value = match replacement {
                Replacement::Constant(attr) => self.materialize(attr, ty)?,
                Replacement::Value(value) => Some(value).filter(|&value| self.can_stand_in(value, ty)),
            };
            let Some(value) = value else { return Ok(None) };
            values.push(value);
        }
        Ok(Some(values))
    }

    /// In a cycle, an operation can fold to its own result.
    fn can_stand_in(&self, value: ValueId, ty: Ty<'c>) -> bool {
        let value = self.module.value(value);
        value.ty() == ty && !value.is_erased() && value.defining_op() != Some(self.op())
    }

    fn insert(&mut self, state: OpState<'c>) -> OpId {
        let op = self.module.create_op(state.location_of(self.id));
        self.module.insert_op(op, Position::Before(self.id));
        op
    }

    fn materializer(&mut self) -> Option<Materializer> {
        let (known, context) = (&mut self.folding.materializers, self.module.context);
        let new_names = &self.module.graph.names.0[known.len()..];
        known.extend(new_names.iter().map(|name| context.dialect(dialect_of(&name.text))?.materializer()));
        known[self.module.graph.ops[self.id].name.index()]
    }

    fn materialize(&mut self, attr: Attr<'c>, ty: Ty<'c>) -> Result<Option<ValueId>> {
        if attr.isa::<PoisonAttr<'c>>() {
            let poison = self.insert(OpState::new(&POISON).results([ty]));
            self.worklist.remember(poison);
            self.folding.new_poisons.push(poison);
            return Ok(Some(self.module.op(poison).result(0).id()));
        }
        let Some(state) = self.materializer().and_then(|materialize| materialize(attr, ty)) else { return Ok(None) };
        let id = self.insert(state);
        let constant = self.module.op(id);
        if constant.constant().is_none() || constant.result(0).ty() != ty {
            self.module.erase_op(id);
            let message = "was folded, but its dialect's materializer made no constant of the result's type";
            return Err(self.op().error(message));
        }
        let own = constant.result(0).id();
        let value = is_valid(constant).then(|| self.folding.constants.adopt(self.module, id).unwrap_or(own));
        if value == Some(own) {
            self.worklist.remember(id);
        } else {
            self.module.erase_op(id);
        }
        Ok(value)
    }

    #[inline]
    fn replace(&mut self, values: &[ValueId]) {
        self.revisit_users();
        for (result, &value) in self.op().data().results.ids().zip(values) {
            self.module.replace_all_uses(result, value);
        }
        self.module.erase_op(self.id);
    }
}
