//! The `rocdl` dialect: the intrinsics of AMD's GPUs.

#[rustfmt::skip]
mod generated;

pub use generated::*;
