//! The `scf` dialect: loops and conditionals with regions.

#[rustfmt::skip]
mod generated;
mod branches;
mod build;
mod forall;
mod loops;
mod parallel;

pub use build::Values;
pub use generated::*;
