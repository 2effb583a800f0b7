//! The definitions of the operations, to build and to match them by.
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
pub use constant::CONSTANT;
pub(crate) use constant::materialize;
pub use division::*;
pub use extended::*;
pub use float::*;
pub use float_cast::*;
pub use integer::*;
pub use integer_cast::*;
pub use select::*;
