//! The `tensor` dialect: making, slicing and reshaping tensors.

#[rustfmt::skip]
mod generated;
mod create;
mod gather;
mod reshape;
mod slice;

pub use generated::*;
