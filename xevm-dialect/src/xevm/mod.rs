//! The `xevm` dialect: intel GPU extensions to the LLVM dialect.

#[rustfmt::skip]
mod generated;

pub use generated::*;
