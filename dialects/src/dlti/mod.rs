//! The `dlti` dialect: data layouts and descriptions of targets.

#[rustfmt::skip]
mod generated;

pub use generated::*;
