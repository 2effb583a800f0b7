//! MLIR's `arith` dialect: its attributes, its 51 operations, and their folders.
//!
//! ```
//! use attrium::ir::{Func, Module};
//! use attrium_arith::Arith;
//!
//! let ctx = attrium::Context::new();
//! ctx.load::<Func>();
//! ctx.load::<Arith>();
//! let mut module = Module::parse(&ctx, "
//!     func.func @f() -> i8 {
//!       %0 = arith.constant 100 : i8
//!       %1 = arith.addi %0, %0 : i8
//!       return %1 : i8
//!     }
//! ")?;
//! module.fold()?;
//! assert!(module.to_string().contains("return %c-56_i8 : i8"));
//! # Ok::<(), attrium::Error>(())
//! ```
#![forbid(unsafe_code)]

mod attributes;
mod enums;
pub mod ops;
mod rules;
mod types;

pub use attributes::{FastMath, FastMathAttr, Overflow, OverflowAttr};
use attrium::ir::Ub;
pub use enums::{FloatPredicate, IntPredicate, RoundingMode};
use ops::*;

attrium::dialect! {
    /// Arithmetic on integers and floats, and on vectors and tensors of them.
    pub Arith = "arith" {
        attributes: [FastMath, Overflow],
        ops: [
            Constant,
            AddI, SubI, MulI, AddUIExtended, MulSIExtended, MulUIExtended, MaxSI, MaxUI, MinSI, MinUI,
            DivSI, DivUI, CeilDivSI, CeilDivUI, FloorDivSI, RemSI, RemUI,
            AndI, OrI, XOrI, ShLI, ShRSI, ShRUI,
            NegF, AddF, SubF, MulF, DivF, RemF, MaximumF, MinimumF, MaxNumF, MinNumF,
            ExtSI, ExtUI, TruncI, IndexCast, IndexCastUI, Bitcast,
            ExtF, TruncF, ScalingExtF, ScalingTruncF, SIToFP, UIToFP, FPToSI, FPToUI,
            CmpI, CmpF, Select,
        ],
        constant: materialize,
        depends_on: [Ub],
        partial: true,
    }
}
