//! MLIR's upstream dialects, each a module behind the cargo feature of its name.
//!
//! The definitions are generated from those of MLIR 22 by `attrium import`. What MLIR leaves to C++ is written by
//! hand, beside them.
#![forbid(unsafe_code)]

#[allow(dead_code, unused_imports, unused_macros, reason = "each is used only with some of the features")]
mod hooks;

#[cfg(feature = "affine")]
pub mod affine;
#[cfg(feature = "amdgpu")]
pub mod amdgpu;
#[cfg(feature = "bufferization")]
pub mod bufferization;
#[cfg(feature = "cf")]
pub mod cf;
#[cfg(feature = "complex")]
pub mod complex;
#[cfg(feature = "dlti")]
pub mod dlti;
#[cfg(feature = "gpu")]
pub mod gpu;
#[cfg(feature = "index")]
pub mod index;
#[cfg(feature = "linalg")]
pub mod linalg;
#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "math")]
pub mod math;
#[cfg(feature = "memref")]
pub mod memref;
#[cfg(feature = "ml_program")]
pub mod ml_program;
#[cfg(feature = "nvvm")]
pub mod nvvm;
#[cfg(feature = "pdl")]
pub mod pdl;
#[cfg(feature = "quant")]
pub mod quant;
#[cfg(feature = "rocdl")]
pub mod rocdl;
#[cfg(feature = "scf")]
pub mod scf;
#[cfg(feature = "tensor")]
pub mod tensor;
#[cfg(feature = "tosa")]
pub mod tosa;
#[cfg(feature = "vector")]
pub mod vector;
#[cfg(feature = "xegpu")]
pub mod xegpu;
