//! The `affine` dialect: loops and memory accesses whose bounds and indices are affine maps.

#[rustfmt::skip]
mod generated;

pub use generated::*;
