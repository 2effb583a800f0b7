//! Handles as plain pointers, for bindings to other languages.

pub use crate::storage::RawHandle;
