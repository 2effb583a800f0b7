//! The `linalg` dialect: linear algebra, as structured loops over tensors and memrefs.

#[rustfmt::skip]
mod generated;

pub use generated::*;
