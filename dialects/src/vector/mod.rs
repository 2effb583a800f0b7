//! The `vector` dialect: operations on vectors of any rank.

#[rustfmt::skip]
mod generated;

pub use generated::*;
