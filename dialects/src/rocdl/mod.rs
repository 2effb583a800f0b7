//! The `rocdl` dialect: the intrinsics of AMD's GPUs.

#[rustfmt::skip]
mod generated;
mod hooks;

pub use generated::*;
