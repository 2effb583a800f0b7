//! The `pdl` dialect: rewrite patterns, as operations.

#[rustfmt::skip]
mod generated;

pub use generated::*;
