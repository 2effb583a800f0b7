//! The `quant` dialect: quantized types, and casts to and from them.

#[rustfmt::skip]
mod generated;

pub use generated::*;
