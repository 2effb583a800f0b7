//! Affine expressions, and the maps and integer sets that are made of them.

mod evaluate;
mod expr;
mod flatten;
pub(super) mod map;
mod parse;
mod print;
pub(super) mod set;
mod simplify;
mod strides;
mod values;

pub use expr::{AffineExpr, AffineExprKind, AffineOp};
pub use map::{AffineMapAttr, BareAffineMap};
pub(crate) use parse::{parse_map, parse_over_values, parse_set};
pub(crate) use print::print_over;
pub use set::{AffineConstraint, IntegerSetAttr};
pub(crate) use values::ValueInputs;
