//! Part of MLIR's `spirv` dialect: constants, `UConvert`, and the folds of `BitwiseAnd` and `BitwiseOr`.
//!
//! Its other operations, attributes and types pass through where unregistered dialects are allowed.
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
mod types;

use attrium::ir::Ub;

attrium::dialect! {
    /// The binary language of Vulkan and OpenCL. Only a few of its operations are defined here.
    pub Spirv = "spirv" {
        ops: [ops::BITWISE_AND, ops::BITWISE_OR, ops::CONSTANT, ops::U_CONVERT],
        constant: ops::materialize,
        depends_on: [Ub],
        partial: true,
    }
}
