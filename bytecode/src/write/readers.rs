//! What the MLIR program that reads a file is taken to know.

use attrium::Context;

use super::WriteOptions;

/// The dialects of `mlir-opt` 22, sorted.
#[rustfmt::skip]
const MLIR_DIALECTS: &[&str] = &[
    "acc", "affine", "amdgpu", "amx", "arith", "arm_neon", "arm_sme", "arm_sve", "async", "bufferization", "builtin",
    "cf", "complex", "dlti", "emitc", "func", "gpu", "index", "irdl", "linalg", "llvm", "math", "memref", "ml_program",
    "mpi", "nvgpu", "nvvm", "omp", "pdl", "pdl_interp", "ptr", "quant", "rocdl", "scf", "shape", "shard", "smt",
    "sparse_tensor", "spirv", "tensor", "test", "tosa", "transform", "ub", "vector", "wasmssa", "x86vector", "xegpu",
    "xevm",
];

/// Its operations that have properties which are no attributes, and which it does not take from a dictionary.
#[rustfmt::skip]
const OPS_WITH_NATIVE_PROPERTIES: &[&str] = &[
    "affine.linearize_index", "llvm.add", "llvm.getelementptr", "llvm.mul", "llvm.shl", "llvm.sub", "llvm.trunc",
    "ptr.gather", "ptr.load", "ptr.masked_load", "ptr.masked_store", "ptr.ptr_add", "ptr.ptr_diff", "ptr.scatter",
    "ptr.store",
];

pub(super) struct Readers<'c> {
    context: &'c Context,
    further_dialects: Vec<String>,
}

impl<'c> Readers<'c> {
    pub(super) fn new(context: &'c Context, options: &WriteOptions) -> Self {
        Self { context, further_dialects: options.reader_dialects.clone() }
    }

    /// Whether they have a dialect. One with binary encodings is of no use to a reader that does not.
    pub(super) fn have(&self, dialect: &[u8]) -> bool {
        MLIR_DIALECTS.binary_search_by_key(&dialect, |name| name.as_bytes()).is_ok()
            || self.further_dialects.iter().any(|name| name.as_bytes() == dialect)
            || self.context.dialect(dialect).is_some_and(|loaded| loaded.encoding().is_some())
    }
}

pub(super) fn has_native_properties(op: &[u8]) -> bool {
    OPS_WITH_NATIVE_PROPERTIES.iter().any(|name| name.as_bytes() == op)
}
