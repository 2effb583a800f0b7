//! The `bufferization` dialect: the border between tensors and memrefs.

#[rustfmt::skip]
mod generated;
mod allocate;
mod convert;

pub use generated::*;
