//! The `amdgpu` dialect: the instructions of AMD's GPUs, on memrefs and vectors.

#[rustfmt::skip]
mod generated;

pub use generated::*;
