//! Handles as plain pointers. Only the caller can know that a pointer's context is alive.

use std::ptr::NonNull;

use super::Node;
use crate::Handle;
use crate::builtin::AffineExpr;
use crate::reflect::KindInfo;

/// A uniqued value, which can cross to another language as one pointer. Equal values have equal pointers.
///
/// ```
/// use attrium::{ffi::RawHandle, prelude::*};
///
/// let ctx = Context::new();
/// let raw = UnitAttr::get(&ctx).into_raw();
/// // SAFETY: the context outlives the handles.
/// let (attr, array) = unsafe { (Attr::from_raw(raw), ArrayAttr::from_raw(raw)) };
/// assert_eq!(attr.unwrap().to_string(), "unit");
/// assert_eq!(array.unwrap_err().mnemonic(), "unit");
/// ```
pub trait RawHandle<'c>: Sized {
    /// The address of the value, which stays the same while its context lives.
    fn into_raw(self) -> NonNull<()>;

    /// The value at an address.
    ///
    /// # Errors
    ///
    /// The value's kind, if it is not a `Self`.
    ///
    /// # Safety
    ///
    /// `raw` came from `into_raw` of a handle of this crate, whose context lives for `'c`.
    unsafe fn from_raw(raw: NonNull<()>) -> Result<Self, &'static KindInfo>;
}

impl<'c, H: Handle<'c>> RawHandle<'c> for H {
    #[inline]
    fn into_raw(self) -> NonNull<()> {
        self.node().into_raw()
    }

    #[inline]
    unsafe fn from_raw(raw: NonNull<()>) -> Result<Self, &'static KindInfo> {
        // SAFETY: the caller vouches for the pointer.
        let node = unsafe { Node::from_raw(raw) };
        Self::from_node(node).ok_or_else(|| node.info())
    }
}

impl<'c> RawHandle<'c> for AffineExpr<'c> {
    #[inline]
    fn into_raw(self) -> NonNull<()> {
        self.node().into_raw()
    }

    #[inline]
    unsafe fn from_raw(raw: NonNull<()>) -> Result<Self, &'static KindInfo> {
        // SAFETY: the caller vouches for the pointer.
        let node = unsafe { Node::from_raw(raw) };
        Self::from_node(node).ok_or_else(|| node.info())
    }
}
