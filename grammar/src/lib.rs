//! MLIR's declarative format language, for attributes, types and operations.
//!
//! This crate serves Attrium's derives, runtime and importer, and changes with them. Depend on `attrium` instead.

pub mod advice;
pub mod builtin;
mod fault;
pub mod kind;
pub mod literal;
pub mod op;
mod spacing;
pub mod syntax;

pub use bumpalo::Bump as Arena;
pub use fault::{Fault, Span};
pub use spacing::Spacing;
