//! The `xegpu` dialect: block loads, layouts and matrix instructions of Intel's GPUs.

#[rustfmt::skip]
mod generated;

pub use generated::*;
