//! The order in which operations are visited.
//!
//! An operation is visited after those that define its operands, whatever the order of the text. So
//! for folding one visit is enough, and a use is moved only once, unless operands form a cycle.

use crate::ir::{Module, Op, OpId, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// In the queue.
    Waiting,
    /// On the stack, to be visited.
    Pending,
    /// To be visited again only if something changes.
    Done,
}

pub(in crate::ir) struct Worklist {
    /// By operation. One that has no entry is done.
    states: Vec<State>,
    /// The operations of the isolated one that is being rewritten. Those before `next` have had their turn.
    queue: Vec<OpId>,
    next: usize,
    /// The operations to visit, each with the number of its operands that have been seen to.
    pending: Vec<(OpId, usize)>,
}

impl Worklist {
    pub(super) fn new(module: &Module<'_>) -> Self {
        Self { states: vec![State::Done; module.op_bound()], queue: Vec::new(), next: 0, pending: Vec::new() }
    }

    #[inline]
    fn state(&mut self, op: OpId) -> &mut State {
        if self.states.len() <= op.index() {
            self.states.resize(op.index() + 1, State::Done);
        }
        &mut self.states[op.index()]
    }

    /// Gives an operation a turn after all others, unless it has one coming. Tells whether it had none.
    #[inline]
    pub(super) fn enqueue(&mut self, op: OpId) -> bool {
        let state @ State::Done = self.state(op) else { return false };
        *state = State::Waiting;
        self.queue.push(op);
        true
    }

    /// Lists a new operation that needs no visit, and may end up unused.
    pub(in crate::ir) fn remember(&mut self, op: OpId) {
        self.queue.push(op);
    }

    /// Visits next the users that were visited too early, as part of a cycle.
    #[inline]
    pub(in crate::ir) fn revisit_users(&mut self, value: Value<'_, '_>) {
        value.uses().for_each(|operand| self.schedule_if(State::Done, operand.user().id()));
    }

    #[inline]
    fn schedule_if(&mut self, wanted: State, op: OpId) {
        let state = self.state(op);
        if *state == wanted {
            *state = State::Pending;
            self.pending.push((op, 0));
        }
    }

    /// The operation to visit now. It is not scheduled again until it is [finished](Self::finish).
    #[inline]
    pub(super) fn next(&mut self, module: &Module<'_>) -> Option<OpId> {
        loop {
            let Some((op, seen)) = self.pending.last_mut() else {
                let &op = self.queue.get(self.next)?;
                self.next += 1;
                self.schedule_if(State::Waiting, op);
                continue;
            };
            let op = module.op(*op);
            if *seen >= op.operands().len() {
                self.pending.pop();
                return Some(op.id());
            }
            let source = op.operand(*seen).defining_op().map(Op::id);
            *seen += 1;
            source.into_iter().for_each(|source| self.schedule_if(State::Waiting, source));
        }
    }

    #[inline]
    pub(super) fn finish(&mut self, op: OpId) {
        *self.state(op) = State::Done;
    }

    /// Empties the queue once every operation has had its turn, and lends what was in it.
    pub(super) fn drain_with(&mut self, drain: impl FnOnce(&mut Vec<OpId>)) {
        drain(&mut self.queue);
        self.queue.clear();
        self.next = 0;
    }
}
