//! The `attrium` command, run as its users run it.

mod attr;
mod common;
mod doc;
mod opt;
mod output;
mod tool;
