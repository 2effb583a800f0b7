//! The `memref` dialect: allocating, viewing and accessing memory.

#[rustfmt::skip]
mod generated;

pub use generated::*;
