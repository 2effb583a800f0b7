//! The `gpu` dialect: kernels, their launches and their threads, for any GPU.
//!
//! ```
//! use attrium::ir::Module;
//! use attrium::prelude::*;
//! use attrium_dialects::gpu::{GpuDialect, GpuFuncOp};
//!
//! let ctx = Context::new();
//! ctx.load::<GpuDialect>();
//! let text = "gpu.module @m { gpu.func @k() workgroup(%tile : memref<8xf32>) kernel { gpu.return } }";
//! let module = Module::parse(&ctx, text)?;
//! let function: GpuFuncOp<'_, '_> = module.root().walk().find_map(|op| op.dyn_cast()).unwrap();
//! assert!(function.is_kernel());
//! assert_eq!(function.workgroup_buffers().count(), 1);
//! # Ok::<(), attrium::Error>(())
//! ```

mod asynchronous;
mod binary;
mod buffers;
mod function;
#[rustfmt::skip]
mod generated;
mod launch;
mod launch_func;
mod matrix;
mod memory;
mod reduce;
mod threads;
mod types;
mod warp;

pub use binary::{Object, ObjectAttr};
pub use generated::*;
pub use matrix::{MmaMatrix, MmaMatrixType, MmaOperand};
pub use types::*;
