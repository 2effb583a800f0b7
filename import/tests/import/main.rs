//! The importer, run as its users run it, and the code that it wrote for the fixtures.

mod common;
mod dumps;
mod files;
mod folder;
mod inputs;
mod kinds;
mod ops;
mod tables;

// These have the paths that they would have in a crate of their own.
#[path = "../fixtures/imported/async_dialect/mod.rs"]
pub mod async_dialect;
#[path = "../fixtures/imported/busy/mod.rs"]
pub mod busy;
#[path = "../fixtures/imported/odd/mod.rs"]
pub mod odd;
#[path = "../fixtures/imported/toy/mod.rs"]
pub mod toy;
