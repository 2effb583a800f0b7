//! An enum, defaults, and an interface that two attributes implement.

use attrium::prelude::*;

use crate::shape::ShapeAttr;

/// A way to lay a tile out. Attributes of other crates can implement it too.
pub trait Layout {
    /// How many elements come before this one.
    fn offset(&self, shape: ShapeAttr<'_>, row: u64, column: u64) -> u64;
}
attrium::interface!(Layout);

/// Which neighbours are next to each other in memory.
#[derive(Parameter, Clone, Copy)]
#[attr(rename_all = "snake_case")]
pub enum Order {
    /// Those in a row.
    RowMajor,
    /// Those in a column.
    ColumnMajor,
}

/// A layout with no gaps.
#[derive(Attribute)]
#[attr(mnemonic = "dense", format = params, implements(Layout))]
pub struct Dense {
    /// The order of the elements.
    #[attr(default = Order::RowMajor)]
    order: Order,
}

impl Layout for Dense {
    fn offset(&self, shape: ShapeAttr<'_>, row: u64, column: u64) -> u64 {
        match self.order {
            Order::RowMajor => row * u64::from(shape.columns()) + column,
            Order::ColumnMajor => column * u64::from(shape.rows()) + row,
        }
    }
}

/// One row after another, with a gap between them.
#[derive(Attribute)]
#[attr(mnemonic = "padded", implements(Layout))]
pub struct Padded {
    /// The gap, in elements.
    by: u16,
}

impl Layout for Padded {
    fn offset(&self, shape: ShapeAttr<'_>, row: u64, column: u64) -> u64 {
        row * (u64::from(shape.columns()) + u64::from(self.by)) + column
    }
}
