//! The `amdgpu` dialect: the instructions of AMD's GPUs, on memrefs and vectors.

#[rustfmt::skip]
mod generated;
mod lanes;
mod matrix;
mod memory;

pub use generated::*;
