//! The format engine: one interpreter for every declared format.
//!
//! The tables that it runs on, the choices that it makes and the proof that they are right are in `attrium_grammar`.

mod cases;
mod choices;
mod opens;
mod parse;
mod print;

pub(crate) use attrium_grammar::kind::Decision;
pub use attrium_grammar::kind::{Message, blame_field, check, refuse};
pub(crate) use cases::flag_names;
pub use cases::{parse_case, parse_flags, print_flags};
pub(crate) use choices::{Choices, with_best_error};
pub(crate) use opens::may_take_type;
pub use parse::parse_fields;
pub use print::print_fields;

pub(crate) use crate::reflect::private::{Element, Start, Syntax};
