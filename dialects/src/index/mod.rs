//! The `index` dialect: arithmetic on the `index` type.

#[rustfmt::skip]
mod generated;

pub use generated::*;
