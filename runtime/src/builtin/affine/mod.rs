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

pub use expr::{AffineExpr, AffineExprKind, AffineOp};
pub use map::{AffineMapAttr, BareAffineMap};
pub(crate) use parse::{parse_map, parse_set};
pub use set::{AffineConstraint, IntegerSetAttr};
