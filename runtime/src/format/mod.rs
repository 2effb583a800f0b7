//! The format engine: one interpreter for every declared format, and the proof that it reads back.
//!
//! The derive lowers a format to [`Element`]s, and each field's type supplies a [`Syntax`]. The
//! parser never backtracks: wherever text may be absent it asks `decide`, which looks a few tokens
//! ahead. At compile time, `check` asks the same function about all that the printer could write
//! in that place, and refuses the definition if an answer would be wrong.

mod cases;
mod check;
mod choices;
mod decide;
mod message;
mod output;
mod parse;
mod print;
mod syntax;
mod tokens;

pub(crate) use cases::flag_names;
pub use cases::{parse_case, parse_flags, print_flags};
pub use check::check;
pub(crate) use choices::{Choices, with_best_error};
pub(crate) use decide::Decision;
pub use message::{Message, blame_field, refuse};
pub use parse::parse_fields;
pub use print::print_fields;
pub(crate) use syntax::{ANY_ATTRIBUTE, ANY_TYPE};
pub use syntax::{Element, Start, Syntax};
pub(crate) use tokens::same_bytes;
