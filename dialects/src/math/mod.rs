//! The `math` dialect: mathematical functions beyond arithmetic.

#[rustfmt::skip]
mod generated;
mod hooks;

pub use generated::*;
