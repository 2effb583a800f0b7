//! The operations of the `builtin`, `func` and `ub` dialects.
//!
//! ```
//! use attrium::ir::{Module, ops};
//!
//! assert!(Module::new(&attrium::Context::new()).root().is(&ops::MODULE));
//! ```

mod builtin;
mod func;
mod ub;

pub(super) use builtin::BUILTIN_OPERATIONS;
pub use builtin::{
    BuiltinModule, BuiltinModule as MODULE, ModuleBuilder, ModuleOp, UnrealizedConversionCast,
    UnrealizedConversionCast as UNREALIZED_CONVERSION_CAST, UnrealizedConversionCastOp,
};
pub use func::{
    Call, Call as CALL, CallBuilder, CallIndirect, CallIndirectBuilder, CallIndirectOp, CallOp, Constant, ConstantOp,
    Func, FuncBuilder, FuncOp, Function, Function as FUNC, Return, Return as RETURN, ReturnOp,
};
pub use ub::{Poison, PoisonAttr, PoisonOp, PoisonValue, PoisonValue as POISON, Ub, Unreachable, UnreachableOp};
