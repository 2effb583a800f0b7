//! The formats of attributes and types: lowering, the parser's choices, and the proof that they read back.
//!
//! [`lower`] binds a format to its fields and gives [`Element`]s, and each field's type supplies a [`Syntax`]. The
//! parser never backtracks: wherever text may be absent it puts a [`Decision`], which looks a few tokens ahead.
//! [`prove`] asks the same question about all that the printer could write in that place, and refuses the
//! definition if an answer would be wrong. It is a `const fn`, since only the compiler knows most fields' types.

mod brackets;
mod decide;
mod element;
mod flaw;
mod lower;
mod message;
mod opening;
mod output;
mod placement;
mod problem;
mod proof;
mod record;
mod starts;
#[cfg(test)]
mod tests;
mod token;
mod value;

pub use decide::{Decision, LOOKAHEAD, Verdict};
pub use element::Element;
pub use flaw::{Flaw, Misreading, check};
pub use lower::{Argument, Directive, Field, Lowered, lower};
pub use message::{Message, blame_field, refuse};
pub use problem::Problem;
pub use proof::prove;
pub use record::{CaseInfo, FieldInfo, FlagStyle, Format, Grammar, Shape, Typing};
pub use starts::parse_starts;
pub use token::{Token, same_bytes};
pub use value::{KindSyntax, Start, Syntax};

/// A `const` loop over a slice.
macro_rules! for_each {
    ($item:pat in $slice:expr => $body:block) => {{
        let mut remaining: &[_] = $slice;
        while let [$item, rest @ ..] = remaining {
            remaining = rest;
            $body
        }
    }};
}
use for_each;
