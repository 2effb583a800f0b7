//! What a pattern edits with.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use crate::ir::{Builder, Module, OpId, OpState, Position, Value, ValueId};

/// A [`Builder`] that starts just before the operation that a pattern is given, with its location.
///
/// The driver sees every edit, also one through [`module_mut`](Builder::module_mut). See
/// [`Patterns`](super::Patterns) for an example.
#[derive(Debug)]
pub struct Rewriter<'m, 'c>(Builder<'m, 'c>);

impl<'m, 'c> Rewriter<'m, 'c> {
    /// A rewriter as the driver makes it for an operation, to call a pattern without the driver.
    pub fn at(module: &'m mut Module<'c>, op: OpId) -> Self {
        let mut builder = Builder::at(module, Position::Before(op));
        builder.set_location_of(op);
        Self(builder)
    }

    /// [`Module::erase_op`]. An insertion point beside the operation stays where it is.
    ///
    /// # Panics
    ///
    /// As that does.
    #[track_caller]
    pub fn erase_op(&mut self, op: impl Into<OpId>) {
        let op = op.into();
        self.step_away_from(op);
        self.module_mut().erase_op(op);
    }

    /// [`Module::replace_op`]. An insertion point beside the operation stays where it is.
    ///
    /// # Panics
    ///
    /// As that does.
    #[track_caller]
    pub fn replace_op(&mut self, op: impl Into<OpId>, values: &[ValueId]) {
        let op = op.into();
        self.step_away_from(op);
        self.module_mut().replace_op(op, values);
    }

    /// Inserts a new operation, and replaces `op` by its results.
    ///
    /// # Panics
    ///
    /// As [`insert`](Builder::insert) and [`replace_op`](Self::replace_op) do.
    #[track_caller]
    pub fn replace_with(&mut self, op: impl Into<OpId>, state: OpState<'c>) -> OpId {
        let new = self.insert(state);
        let results: SmallVec<[ValueId; 4]> = self.op(new).results().map(Value::id).collect();
        self.replace_op(op, &results);
        new
    }

    fn step_away_from(&mut self, id: OpId) {
        let op = self.op(id);
        let is_anchor =
            matches!(self.position(), Some(Position::Before(anchor) | Position::After(anchor)) if anchor == id);
        if let Some(block) = op.block().filter(|_| is_anchor) {
            let position = op.next().map_or(Position::End(block.id()), |next| Position::Before(next.id()));
            self.set_position(position);
        }
    }
}

impl<'m, 'c> Deref for Rewriter<'m, 'c> {
    type Target = Builder<'m, 'c>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Rewriter<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
