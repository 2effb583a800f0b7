//! Integers of any width and floats of every MLIR format.
//!
//! These are the values inside integer, float and dense attributes, and what folders compute
//! with. Both types give the results that LLVM's `APInt` and `APFloat` give, and both are equal
//! exactly when their bits are.
//!
//! ```
//! use attrium::num::{Float, FloatFormat, Int};
//!
//! let sum = Int::from_i64(8, 127).wrapping_add(&Int::one(8));
//! assert_eq!(sum, Int::signed_min(8));
//! assert_eq!(Float::from_signed(FloatFormat::BF16, &sum).to_f64(), -128.0);
//! ```

mod float;
mod int;
#[cfg(test)]
mod testing;

pub(crate) use float::POWERS_OF_TEN;
pub use float::{Float, FloatFormat};
pub use int::Int;
