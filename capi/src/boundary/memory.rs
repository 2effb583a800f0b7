//! Memory that C lends for a call: arrays, strings and a callback's data.

use std::ffi::{CStr, c_char, c_void};
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use super::{AffineMap, BStr, Error, FromC, IntoC, MlirAffineMap, Result, ensure};

/// A pointer to the first of some values.
pub(crate) trait Array<'a> {
    type Slice;

    /// # Safety
    ///
    /// The pointer is null, or is valid for `len` values during `'a`.
    unsafe fn slice(self, len: usize) -> Result<Self::Slice>;
}

/// The checks of a slice that need no trust. An empty one may start anywhere, even at null.
fn span<T>(start: *mut T, len: usize) -> Result<NonNull<[T]>> {
    let start = if len == 0 { Some(NonNull::dangling()) } else { NonNull::new(start) };
    let start = start.ok_or_else(|| Error::new(format_args!("an array of length {len} is null")))?;
    ensure!(start.is_aligned(), "an array of length {len} is not aligned");
    ensure!(std::alloc::Layout::array::<T>(len).is_ok(), "{len} values cannot be in memory");
    Ok(NonNull::slice_from_raw_parts(start, len))
}

/// An array that the function fills.
#[repr(transparent)]
pub(crate) struct Out<T>(*mut MaybeUninit<T>);

impl<'a, T: 'a> Array<'a> for Out<T> {
    type Slice = &'a mut [MaybeUninit<T>];

    unsafe fn slice(self, len: usize) -> Result<Self::Slice> {
        // SAFETY: `span` checks what it can, and the caller vouches for the rest.
        span(self.0, len).map(|mut span| unsafe { span.as_mut() })
    }
}

impl<T> FromC for Out<T> {
    type Raw = Self;

    fn from_c(raw: Self) -> Result<Self> {
        Ok(raw)
    }
}

/// Lets both kinds of pointer be read: MLIR leaves `const` off some arrays that it only reads.
macro_rules! readable {
    ($($pointer:ty),*) => {$(
        impl<'a, T: 'a> Array<'a> for $pointer {
            type Slice = &'a [T];

            unsafe fn slice(self, len: usize) -> Result<Self::Slice> {
                // SAFETY: `span` checks what it can, and the caller vouches for the rest.
                span(self as *mut T, len).map(|span| unsafe { span.as_ref() })
            }
        }

        impl<T> FromC for $pointer {
            type Raw = Self;

            fn from_c(raw: Self) -> Result<Self> {
                Ok(raw)
            }
        }
    )*};
}

readable!(*const T, *mut T);

/// Defines C's `char` and `void`, whose arrays are read as bytes.
macro_rules! bytes {
    ($($name:ident),*) => {$(
        #[repr(transparent)]
        #[derive(Clone, Copy)]
        pub(crate) struct $name(u8);

        // SAFETY: it is a `u8`.
        unsafe impl bytemuck::Zeroable for $name {}
        // SAFETY: it is a `u8`.
        unsafe impl bytemuck::Pod for $name {}
    )*};
}

bytes!(Char, Void);

impl IntoC<Self> for *const c_void {
    fn into_c(self) -> Self {
        self
    }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct MlirStringRef {
    data: *const u8,
    length: usize,
}

impl Default for MlirStringRef {
    fn default() -> Self {
        "".into_c()
    }
}

impl FromC for &BStr {
    type Raw = MlirStringRef;

    fn from_c(raw: MlirStringRef) -> Result<Self> {
        // SAFETY: the caller's contract covers the pointer, for this length.
        unsafe { raw.data.slice(raw.length) }.map(BStr::new)
    }
}

impl<T: AsRef<[u8]> + ?Sized> IntoC<MlirStringRef> for &T {
    fn into_c(self) -> MlirStringRef {
        let bytes = self.as_ref();
        // C may hand even an empty string to `memcpy` or `printf`, so it points to real memory.
        let data = if bytes.is_empty() { c"".as_ptr().cast() } else { bytes.as_ptr() };
        MlirStringRef { data, length: bytes.len() }
    }
}

impl FromC for &CStr {
    type Raw = *const Char;

    fn from_c(raw: *const Char) -> Result<Self> {
        // SAFETY: by the contract, a C string that is not null ends in a zero byte.
        Ok(if raw.is_null() { c"" } else { unsafe { CStr::from_ptr(raw.cast::<c_char>()) } })
    }
}

/// What a callback is to be given back.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub(crate) struct UserData(*mut c_void);

#[repr(transparent)]
pub(crate) struct MlirStringCallback(Option<unsafe extern "C" fn(MlirStringRef, UserData)>);

impl MlirStringCallback {
    pub(crate) fn send(self, text: &[u8], user_data: UserData) -> Result<()> {
        let callback = self.0.ok_or_else(no_callback)?;
        // SAFETY: the caller's contract covers the callback, and the text outlives the call.
        unsafe { callback(text.into_c(), user_data) };
        Ok(())
    }
}

#[repr(transparent)]
pub(crate) struct MapCallback(Option<unsafe extern "C" fn(UserData, isize, MlirAffineMap)>);

impl MapCallback {
    pub(crate) fn send(&self, user_data: UserData, position: usize, map: AffineMap<'_>) -> Result<()> {
        let callback = self.0.ok_or_else(no_callback)?;
        // SAFETY: the caller's contract covers the callback.
        unsafe { callback(user_data, position.into_c(), map.into_c()) };
        Ok(())
    }
}

fn no_callback() -> Error {
    Error::new("the callback is null")
}

#[repr(transparent)]
pub(crate) struct Deleter(Option<unsafe extern "C" fn(UserData, *const c_void, usize, usize)>);

/// A buffer that C gave away, and that goes back to its deleter when this is dropped.
pub(crate) struct Gift {
    pub(crate) deleter: Deleter,
    pub(crate) user_data: UserData,
    pub(crate) data: *const c_void,
    pub(crate) size: usize,
    pub(crate) alignment: usize,
}

// SAFETY: the pointers are only handed to the deleter, on whichever thread destroys the context.
unsafe impl Send for Gift {}

impl Drop for Gift {
    fn drop(&mut self) {
        if let Some(deleter) = self.deleter.0 {
            // SAFETY: the caller's contract covers the deleter, which gets its own buffer, once.
            unsafe { deleter(self.user_data, self.data, self.size, self.alignment) };
        }
    }
}

as_is!(UserData, MlirStringCallback, MapCallback, Deleter);
