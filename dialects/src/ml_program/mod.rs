//! The `ml_program` dialect: the functions and global state of a model.

mod external;
#[rustfmt::skip]
mod generated;
mod syntax;
mod verify;

pub use generated::*;
