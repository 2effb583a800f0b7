//! Functions and traits that exist only for the derives' output to call.

pub(crate) mod arguments;
pub mod gate;
pub(crate) mod signatures;
pub(crate) mod text;
