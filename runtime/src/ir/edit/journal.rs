//! What a pattern has changed, for the driver to look at next.

use crate::ir::{Module, OpId, ValueId};

/// A record of the edits to a module, kept only while a pattern runs.
#[derive(Default)]
pub(in crate::ir) struct Journal {
    pub(in crate::ir) is_open: bool,
    pub(in crate::ir) has_changes: bool,
    /// The operations that were inserted or changed.
    pub(in crate::ir) touched: Vec<OpId>,
    /// The values that lost a use.
    pub(in crate::ir) released: Vec<ValueId>,
}

/// No pattern runs on the copy of a module.
impl Clone for Journal {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Module<'_> {
    /// Every edit calls this.
    #[inline]
    pub(in crate::ir) fn changed(&mut self) {
        self.verified = false;
        self.symbol_uses = None;
        self.journal.has_changes = true;
    }

    /// [`changed`](Self::changed), by an edit to one operation.
    #[inline]
    pub(in crate::ir) fn touch(&mut self, op: OpId) {
        self.changed();
        if self.journal.is_open {
            self.journal.touched.push(op);
        }
    }
}
