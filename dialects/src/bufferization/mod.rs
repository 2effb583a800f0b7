//! The `bufferization` dialect: the border between tensors and memrefs.

#[rustfmt::skip]
mod generated;

pub use generated::*;
