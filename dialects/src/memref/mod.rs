//! The `memref` dialect: allocating, viewing and accessing memory.

#[rustfmt::skip]
mod generated;
mod access;
mod allocate;
mod cast;
mod dma;
mod global;
mod layout;
mod reshape;
mod view;

pub use generated::*;
