//! For the constructors that have no way to return an error.

use super::{Error, Result};

/// The value of `get`, which has no way to return an error.
#[inline]
#[track_caller]
pub fn or_panic<H>(result: Result<H>) -> H {
    match result {
        Ok(handle) => handle,
        Err(error) => fail(&error),
    }
}

#[cold]
#[track_caller]
fn fail(error: &Error) -> ! {
    panic!("{error}")
}
