//! Ties an error to an operation.

use super::OpId;
use super::id::Id;
use crate::{Error, SourceLocation};

impl Error {
    /// The operation at fault, in the module that was checked.
    pub fn op(&self) -> Option<OpId> {
        self.op_index().map(OpId::new)
    }

    /// Ties the error to an operation. A place in some other text is forgotten.
    pub(crate) fn about(mut self, op: OpId, location: Option<SourceLocation>) -> Self {
        self.forget_fragment();
        self.with_op_index(Some(op.index())).with_location(location)
    }

    /// Makes an error about some operation one about `function`, and keeps its place.
    pub(crate) fn within(self, function: OpId) -> Self {
        let op = self.op_index().and(Some(function.index()));
        self.with_op_index(op)
    }
}
