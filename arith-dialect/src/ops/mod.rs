//! The operations. For each, such as `arith.addi`, there is the view [`AddIOp`] to read and build it, and
//! the definition [`ADDI`](static@ADDI) to match it by.
//!
//! ```
//! use attrium::ir::Module;
//! use attrium::ir::matchers::{Match, int, op_of};
//! use attrium_arith::{Arith, ops};
//!
//! let ctx = attrium::Context::new();
//! ctx.load::<Arith>();
//! let module = Module::parse(&ctx, "%0 = arith.constant 3  %1 = arith.muli %0, %0 : i64")?;
//! assert!(module.body().last().matches(op_of(&ops::MULI).with((int(), int()))));
//! # Ok::<(), attrium::Error>(())
//! ```

#[macro_use]
mod families;

mod bitwise;
mod compare;
mod constant;
mod division;
mod extended;
mod float;
mod float_cast;
mod integer;
mod integer_cast;
mod select;

pub use bitwise::*;
pub use compare::*;
pub(crate) use constant::materialize;
pub use constant::{Constant, ConstantOp};
pub use division::*;
pub use extended::*;
pub use float::*;
pub use float_cast::*;
pub use integer::*;
pub use integer_cast::*;
pub use select::*;

#[rustfmt::skip]
pub use self::{
    AddI as ADDI, SubI as SUBI, MulI as MULI,
    MaxSI as MAXSI, MaxUI as MAXUI, MinSI as MINSI,
    MinUI as MINUI, DivSI as DIVSI, DivUI as DIVUI,
    CeilDivSI as CEILDIVSI, CeilDivUI as CEILDIVUI, FloorDivSI as FLOORDIVSI,
    RemSI as REMSI, RemUI as REMUI, AndI as ANDI,
    OrI as ORI, XOrI as XORI, ShLI as SHLI,
    ShRSI as SHRSI, ShRUI as SHRUI, AddF as ADDF,
    SubF as SUBF, MulF as MULF, DivF as DIVF,
    RemF as REMF, MaximumF as MAXIMUMF, MinimumF as MINIMUMF,
    MaxNumF as MAXNUMF, MinNumF as MINNUMF, Constant as CONSTANT,
    AddUIExtended as ADDUI_EXTENDED, MulSIExtended as MULSI_EXTENDED, MulUIExtended as MULUI_EXTENDED,
    NegF as NEGF, ExtSI as EXTSI, ExtUI as EXTUI,
    TruncI as TRUNCI, IndexCast as INDEX_CAST, IndexCastUI as INDEX_CASTUI,
    Bitcast as BITCAST, ExtF as EXTF, TruncF as TRUNCF,
    ScalingExtF as SCALING_EXTF, ScalingTruncF as SCALING_TRUNCF, SIToFP as SITOFP,
    UIToFP as UITOFP, FPToSI as FPTOSI, FPToUI as FPTOUI,
    CmpI as CMPI, CmpF as CMPF, Select as SELECT,
};
