//! The types that have no parameters.

use attrium::prelude::*;

/// `!gpu.async.token`: stands for work that has been started, so that other work can wait for it.
#[derive(Type)]
#[ty(mnemonic = "async.token")]
pub struct AsyncToken;

/// `!gpu.sparse.dntensor_handle`: a dense vector or matrix, as a sparse library knows it.
#[derive(Type)]
#[ty(mnemonic = "sparse.dntensor_handle")]
pub struct SparseDnTensorHandle;

/// `!gpu.sparse.spmat_handle`: a sparse matrix.
#[derive(Type)]
#[ty(mnemonic = "sparse.spmat_handle")]
pub struct SparseSpMatHandle;

/// `!gpu.sparse.spgemmop_handle`: a product of two sparse matrices, while it is being computed.
#[derive(Type)]
#[ty(mnemonic = "sparse.spgemmop_handle")]
pub struct SparseSpGemmOpHandle;
