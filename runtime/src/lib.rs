//! MLIR-compatible IR attributes and types, defined in plain Rust.

pub mod num;
