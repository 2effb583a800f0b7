//! The operations, and the dialect that lists them beside the attributes.

#[rustfmt::skip]
mod generated;
mod syntax;
mod tile;
mod verify;

pub use generated::*;
