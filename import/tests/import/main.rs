//! The importer, run as its users run it.

mod common;
mod dumps;
mod files;
mod imported;

// What the importer wrote, under the paths that it has in its own crate.
#[path = "../fixtures/expected/async_dialect.rs"]
#[rustfmt::skip]
mod async_dialect;
#[path = "../fixtures/expected/odd.rs"]
#[rustfmt::skip]
mod odd;
#[path = "../fixtures/expected/toy.rs"]
#[rustfmt::skip]
mod toy;
