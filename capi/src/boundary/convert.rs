//! Conversions between C's values and Rust's.

use smallvec::SmallVec;

use super::{Context, Error, Handle, Result, ensure};

/// The type of an argument, as the body of a function sees it.
pub(crate) trait FromC: Sized {
    /// What C passes.
    type Raw;

    fn from_c(raw: Self::Raw) -> Result<Self>;
}

/// A value that C can be given as `Raw`.
pub(crate) trait IntoC<Raw> {
    fn into_c(self) -> Raw;
}

/// Lets types cross in both directions unchanged.
macro_rules! as_is {
    ($($ty:ty),*) => {$(
        impl FromC for $ty {
            type Raw = Self;

            fn from_c(raw: Self) -> Result<Self> {
                Ok(raw)
            }
        }

        impl IntoC<Self> for $ty {
            fn into_c(self) -> Self {
                self
            }
        }
    )*};
}

/// A `size_t`.
#[repr(transparent)]
#[derive(Clone, Copy, Default)]
pub(crate) struct Size(pub(crate) usize);

as_is!((), bool, i8, i16, i32, i64, u8, u16, u32, u64, f32, f64, Size);

/// Counts and positions are `intptr_t` in C.
impl FromC for usize {
    type Raw = isize;

    fn from_c(raw: isize) -> Result<Self> {
        raw.try_into().map_err(|_| Error::new(format_args!("a count or position is negative: {raw}")))
    }
}

impl IntoC<isize> for usize {
    fn into_c(self) -> isize {
        self.cast_signed()
    }
}

/// `None` is a null handle that is no error.
impl<T: IntoC<Raw>, Raw: Default> IntoC<Raw> for Option<T> {
    fn into_c(self) -> Raw {
        self.map(T::into_c).unwrap_or_default()
    }
}

/// Converted arguments, on the stack while they are few.
pub(crate) type List<T> = SmallVec<[T; 16]>;

/// Converts each element of an array.
pub(crate) fn list<T: FromC<Raw: Copy>>(raw: &[T::Raw]) -> Result<List<T>> {
    raw.iter().copied().map(T::from_c).collect()
}

/// Checks the parts of a value whose constructor would panic on those of another context.
pub(crate) fn owned<'c, H: Handle<'c>>(ctx: &Context, parts: &[H]) -> Result<()> {
    ensure!(parts.iter().all(|part| part.context() == ctx), "a part of the value belongs to another context");
    Ok(())
}

/// The item at a position that C asked for.
pub(crate) fn at<T>(items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>, position: usize) -> Result<T> {
    let mut items = items.into_iter();
    let len = items.len();
    items.nth(position).ok_or_else(|| Error::new(format_args!("position {position} is out of range for length {len}")))
}
