//! The `linalg` dialect: linear algebra, as structured loops over tensors and memrefs.
//!
//! The name of an operation such as `linalg.matmul` implies its body, and [`build_named`] makes both.

mod body;
#[rustfmt::skip]
mod generated;
mod generic_syntax;
mod maps;
mod named;
mod named_syntax;
mod names;
mod operands;
mod scalars;
mod short_syntax;
mod verify;

pub use generated::*;
pub use named_syntax::build_named;
