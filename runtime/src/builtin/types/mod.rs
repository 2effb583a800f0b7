//! The builtin types.

pub(super) mod compound;
pub(super) mod interfaces;
pub(super) mod memref;
pub(super) mod scalar;
pub(super) mod shaped;
pub(super) mod tensor;
pub(super) mod vector;
