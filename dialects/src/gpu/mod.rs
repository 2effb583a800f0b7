//! The `gpu` dialect: kernels, their launches and their threads, for any GPU.

#[rustfmt::skip]
mod generated;

pub use generated::*;
