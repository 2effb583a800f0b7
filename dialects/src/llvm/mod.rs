//! The `llvm` dialect: LLVM's IR, with its types, intrinsics and debug info.

#[rustfmt::skip]
mod generated;

pub use generated::*;
