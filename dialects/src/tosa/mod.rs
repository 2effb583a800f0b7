//! The `tosa` dialect: the Tensor Operator Set Architecture.

#[rustfmt::skip]
mod generated;

pub use generated::*;
