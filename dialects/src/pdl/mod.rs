//! The `pdl` dialect: rewrite patterns, as operations.

#[rustfmt::skip]
mod generated;
mod syntax;
mod verify;

pub use generated::*;
