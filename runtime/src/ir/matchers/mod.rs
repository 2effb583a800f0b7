//! Patterns that recognise constants and trees of operations.
//!
//! One pattern works on an attribute, an absent attribute, a value or an operation, and on scalars
//! and splats alike. [`Match::matches`] tests it, and [`Match::bind`] returns what it found.
//!
//! ```
//! use attrium::ir::matchers::{Match, any, int, op_named, zero};
//! use attrium::ir::Module;
//!
//! let ctx = attrium::Context::new();
//! assert!(ctx.parse_attr("dense<0> : vector<4xi8>")?.matches(zero()));
//! assert_eq!(ctx.parse_attr("7 : i8")?.bind(int()).and_then(|seven| seven.to_i64()), Some(7));
//!
//! ctx.allow_unregistered_dialects(true);
//! let module = Module::parse(&ctx, r#"
//!     %0 = "demo.input"() : () -> i8
//!     %1 = "demo.neg"(%0) : (i8) -> i8
//!     %2 = "demo.add"(%0, %1) : (i8, i8) -> i8
//! "#)?;
//! let sum = module.body().last().unwrap();
//! let (x, (y,)) = sum.bind(op_named("demo.add").with((any(), op_named("demo.neg").with((any(),))))).unwrap();
//! assert_eq!(x, y);
//! # Ok::<(), attrium::Error>(())
//! ```

mod combine;
mod constant;
mod op;
mod subject;

pub use combine::{Any, Both, Either, any, both, either};
pub use constant::{
    Constant, Scalar, ScalarIf, all_ones, any_zero_float, constant, constant_of, float, float_if, int, int_if, nan,
    negative_infinity, negative_zero, non_zero, one, one_float, poison, positive_infinity, positive_zero, zero,
};
pub use op::{Commuted, OpAs, OpAttr, OpPattern, Operands, With, op_as, op_attr, op_named, op_of, op_with_attr};
pub use subject::{HasOp, Match};

use super::Value;

/// A shape that a subject of type `S` may have. Implement it for a pattern of your own.
///
/// ```
/// use attrium::ir::Value;
/// use attrium::ir::matchers::Pattern;
///
/// /// A block argument.
/// struct Argument;
///
/// impl<'m, 'c> Pattern<'m, 'c> for Argument {
///     type Bound = Value<'m, 'c>;
///
///     fn try_match(&self, value: Value<'m, 'c>) -> Option<Self::Bound> {
///         value.defining_op().is_none().then_some(value)
///     }
/// }
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is not a pattern for `{S}`")]
pub trait Pattern<'m, 'c, S = Value<'m, 'c>> {
    /// What a match finds.
    type Bound;

    /// What the pattern finds in `subject`, if it matches.
    fn try_match(&self, subject: S) -> Option<Self::Bound>;
}
