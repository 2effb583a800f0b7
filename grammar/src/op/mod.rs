//! The format of an operation.
//!
//! The derive and the importer [`check`] a format. The runtime only [`lower`]s it, when the operation is
//! first read or printed, so a format costs its author's build no more than a string.

mod ambiguity;
mod coverage;
mod lower;
mod problem;
mod program;
mod signature;

pub use problem::Problem;
pub use program::{Argument, Directive, Element, Group, Program, Step, Target};
pub use signature::{Arity, Field, Opening, Part, Role, Signature};

use crate::Fault;

/// The steps of a format.
///
/// # Errors
///
/// The first element that is malformed, names no field, or cannot stand where it does.
pub fn lower(format: &str, signature: &Signature<'_>) -> Result<Program, Fault<Problem>> {
    let mut program = lower::lower(format, signature)?.0;
    program.may_misread = !ambiguity::conflicts(&program.elements, signature).is_empty();
    Ok(program)
}

/// [`lower`], and a proof that the text gives every part of the operation and tells them apart.
///
/// # Errors
///
/// Every fault. [`Problem::Ambiguous`] is reported only if there is no other.
pub fn check(format: &str, signature: &Signature<'_>, allow_ambiguity: bool) -> Result<Program, Vec<Fault<Problem>>> {
    let (program, bound) = lower::lower(format, signature).map_err(|fault| vec![fault])?;
    let mut faults = coverage::faults(&bound, signature, format);
    if faults.is_empty() && !allow_ambiguity {
        faults.extend(ambiguity::conflicts(&program.elements, signature).into_iter().flatten().next());
    }
    if faults.is_empty() { Ok(program) } else { Err(faults) }
}
