//! The `index` dialect: arithmetic on the `index` type.

#[rustfmt::skip]
mod generated;
mod hooks;

pub use generated::*;
