//! Parsing the contents of a [`SetOnce`], within which its owner is written by its name alone.

use super::Parser;
use crate::{Handle, Result, SetOnce};

impl<'c> Parser<'c> {
    /// Parses a cell's contents and sets it: the counterpart of [`Printer::once`](super::Printer::once).
    ///
    /// # Errors
    ///
    /// The error of `contents`, or if the cell holds something else or is being filled further out.
    pub fn fill<H: Handle<'c>>(
        &mut self,
        cell: &SetOnce<'c, H>,
        contents: impl FnOnce(&mut Self) -> Result<H>,
    ) -> Result<()> {
        if self.is_filling(cell) {
            return Err(self.error("this name is already used for an enclosing value"));
        }
        let start = self.position();
        self.open_cells.push(std::ptr::from_ref(cell).addr());
        let contents = contents(self);
        self.open_cells.pop();
        cell.set(contents?).map_err(|error| error.at(self.span_from(start)))
    }

    /// Whether the parser is within [`fill`](Self::fill) for this cell.
    pub fn is_filling<H>(&self, cell: &SetOnce<'c, H>) -> bool {
        self.open_cells.contains(&std::ptr::from_ref(cell).addr())
    }
}
