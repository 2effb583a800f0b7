//! The `tosa` dialect: the Tensor Operator Set Architecture.

#[rustfmt::skip]
mod generated;
mod block_scaled;
mod control;
mod elementwise;
mod layout;
mod reduce;
mod shape;
mod syntax;
mod tensors;
mod variable;
mod window;
mod zero_point;

pub use generated::*;
