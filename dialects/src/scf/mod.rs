//! The `scf` dialect: loops and conditionals with regions.

#[rustfmt::skip]
mod generated;

pub use generated::*;
