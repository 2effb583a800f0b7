//! Strings and TypeIDs.

use std::ffi::{CStr, c_void};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::boundary::*;

/// Owns the addresses that it has handed out as TypeIDs.
#[derive(Default)]
pub(crate) struct TypeIdAllocator(Mutex<std::collections::LinkedList<u64>>);

/// Locks a value that no panic can leave half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

exports! {
    /// Borrows the bytes before the terminating zero.
    fn mlirStringRefCreateFromCString(string: &CStr) -> MlirStringRef { string.to_bytes() }
    fn mlirStringRefEqual(lhs: &BStr, rhs: &BStr) -> bool { lhs == rhs }

    /// Makes a TypeID of an address, which is never read.
    fn mlirTypeIDCreate(address: *const c_void) -> MlirTypeID { MlirTypeID(address) }
    fn mlirTypeIDEqual(lhs: MlirTypeID, rhs: MlirTypeID) -> bool { lhs == rhs }
    fn mlirTypeIDHashValue(id: MlirTypeID) -> Size { Size(id.0.addr() / align_of::<u64>()) }
    fn mlirTypeIDAllocatorCreate() -> MlirTypeIDAllocator { Box::<TypeIdAllocator>::default() }
    fn mlirTypeIDAllocatorDestroy(allocator: Option<Box<TypeIdAllocator>>) { drop(allocator) }
    /// The TypeID is unique until the allocator is destroyed.
    fn mlirTypeIDAllocatorAllocateTypeID(allocator: &TypeIdAllocator) -> MlirTypeID {
        MlirTypeID::at(lock(&allocator.0).push_back_mut(0))
    }
}
