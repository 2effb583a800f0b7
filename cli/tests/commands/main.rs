//! The `attrium` command, run as its users run it.

mod attr;
mod common;
mod doc;
mod dumps;
mod import;
mod imported;
mod opt;
mod tool;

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
