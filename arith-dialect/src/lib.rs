//! MLIR's `arith` dialect.
//!
//! ```
//! use attrium_arith::{FastMath, FastMathAttr};
//!
//! let ctx = attrium::Context::new();
//! let flags = FastMathAttr::get(&ctx, FastMath::Ninf | FastMath::Nnan);
//! assert_eq!(flags.to_string(), "#arith.fastmath<nnan,ninf>");
//! ```
#![forbid(unsafe_code)]

mod attributes;

pub use attributes::{FastMath, FastMathAttr, Overflow, OverflowAttr};

attrium::dialect! {
    /// Arithmetic on integers and floats, and on vectors and tensors of them.
    pub Arith = "arith" {
        attributes: [FastMath, Overflow],
    }
}
