//! The `nvvm` dialect: the intrinsics of NVIDIA's GPUs.

#[rustfmt::skip]
mod generated;

pub use generated::*;
