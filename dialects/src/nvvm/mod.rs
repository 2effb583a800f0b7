//! The `nvvm` dialect: the intrinsics of NVIDIA's GPUs.

mod attributes;
#[rustfmt::skip]
mod generated;
mod matrix;
mod mma_syntax;
mod threads;

pub use generated::*;
