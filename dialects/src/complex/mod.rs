//! The `complex` dialect: arithmetic on complex numbers.

#[rustfmt::skip]
mod generated;

pub use generated::*;
