//! The `tensor` dialect: making, slicing and reshaping tensors.

#[rustfmt::skip]
mod generated;

pub use generated::*;
