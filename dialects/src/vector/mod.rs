//! The `vector` dialect: operations on vectors of any rank.

#[rustfmt::skip]
mod generated;
mod cast;
mod contract;
mod elements;
mod mask;
mod memory;
mod reduce;
mod shapes;
mod slice;
mod transfer;

pub use generated::*;
