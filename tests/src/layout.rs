//! A dialect and an interface that the tests use from another crate.

use attrium::prelude::*;

attrium::dialect! {
    /// Ways to lay a matrix out in memory.
    pub Layouts = "layout" { attributes: [RowMajor] }
}

/// A way to find an element of a matrix.
pub trait Layout {
    /// The element's distance from the first.
    fn offset(&self, row: u64, column: u64) -> u64;
}
attrium::interface!(Layout);

/// One row after another.
#[derive(Attribute)]
#[attr(mnemonic = "row_major", implements(Layout))]
pub struct RowMajor {
    /// The length of a row.
    columns: u16,
}

impl Layout for RowMajor {
    fn offset(&self, row: u64, column: u64) -> u64 {
        row * u64::from(self.columns) + column
    }
}

/// The offset of an element, if the attribute is a layout of any crate's.
pub fn offset_of(layout: Attr<'_>, row: u64, column: u64) -> Option<u64> {
    Some(layout.interface::<dyn Layout>()?.offset(row, column))
}
