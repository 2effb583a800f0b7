//! The `spirv` dialect: the binary language of Vulkan and OpenCL.

#[rustfmt::skip]
mod generated;

pub use generated::*;
