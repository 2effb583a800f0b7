//! The operations, and the dialect that lists them beside the attributes.

#[rustfmt::skip]
mod generated;
mod tile;
mod verify;

pub use generated::*;
