//! MLIR's `spirv` dialect: all its types, attributes and operations. `BitwiseAnd` and `BitwiseOr` have folds.
//!
//! ```
//! use attrium::ir::{Func, Module};
//!
//! let ctx = attrium::Context::new();
//! ctx.load::<Func>();
//! ctx.load::<attrium_spirv::Spirv>();
//! let mut module = Module::parse(&ctx, "
//!     func.func @f(%x: i8) -> i32 {
//!       %mask = spirv.Constant 255 : i32
//!       %wide = spirv.UConvert %x : i8 to i32
//!       %low = spirv.BitwiseAnd %wide, %mask : i32
//!       return %low : i32
//!     }
//! ")?;
//! module.fold()?;
//! assert!(!module.to_string().contains("BitwiseAnd"));
//! # Ok::<(), attrium::Error>(())
//! ```
#![forbid(unsafe_code)]

pub mod ops;
mod spirv;

pub use spirv::*;
