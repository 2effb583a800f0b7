//! The `cf` dialect: branches between blocks.

#[rustfmt::skip]
mod generated;
mod switch;
mod weights;

pub use generated::*;
