//! The `complex` dialect: arithmetic on complex numbers.

#[rustfmt::skip]
mod generated;
mod hooks;
mod number;

pub use generated::*;
