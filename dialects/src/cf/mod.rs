//! The `cf` dialect: branches between blocks.

#[rustfmt::skip]
mod generated;

pub use generated::*;
