//! The `math` dialect: mathematical functions beyond arithmetic.

#[rustfmt::skip]
mod generated;

pub use generated::*;
