//! The data of a resource.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::storage::large_zeros;
use crate::{Result, bail, ensure};

/// No use of memory needs more alignment than a page's, whatever a text asks for.
const GREATEST_ALIGNMENT: usize = 4096;

/// The bytes of a resource, which are neither uniqued nor copied by `clone`.
///
/// ```
/// let blob = attrium::builtin::Blob::new(&[1, 0, 2, 0], 64)?;
/// assert_eq!(blob.bytes().as_ptr().addr() % 64, 0);
/// assert_eq!(blob.as_slice::<u16>(), Some(&[1, 2][..]));
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone)]
pub struct Blob {
    memory: Arc<dyn AsRef<[u8]> + Send + Sync>,
    start: usize,
    len: usize,
    alignment: u32,
    /// A copy for [`as_slice`](Self::as_slice), if shared memory is not aligned for the numbers that are asked for.
    aligned: Arc<OnceLock<Self>>,
}

impl Blob {
    /// Copies `bytes`. They are placed at a multiple of `alignment` or of 4,096, whichever is less.
    ///
    /// # Errors
    ///
    /// If `alignment` is not a power of two.
    pub fn new(bytes: &[u8], alignment: u32) -> Result<Self> {
        Self::filled(bytes.len(), alignment, |memory| {
            memory.copy_from_slice(bytes);
            Ok(())
        })
    }

    /// Copies numbers, with the alignment of their type.
    pub fn from_slice<'c, T: super::PlainElement<'c>>(values: &[T]) -> Self {
        Self::new(bytemuck::cast_slice(values), align_of::<T>() as u32).expect("a type's alignment is a power of two")
    }

    /// Takes over memory without copying or reading it, such as a vector or a mapped file. The alignment is 1.
    pub fn from_owner(owner: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self { start: 0, len: owner.as_ref().len(), memory: Arc::new(owner), alignment: 1, aligned: Arc::default() }
    }

    /// A part of the data, with an alignment of its own. It shares this blob's memory, and keeps all
    /// of that alive, if it lies where [`new`](Self::new) could have placed it. Otherwise it is a copy.
    ///
    /// ```
    /// let file = attrium::builtin::Blob::from_owner(vec![9, 1, 0, 2, 0]);
    /// assert_eq!(file.slice(1..5, 2)?.as_slice::<u16>(), Some(&[1, 2][..]));
    /// # Ok::<(), attrium::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the range is not within the data, or `alignment` is not a power of two.
    pub fn slice(&self, range: Range<usize>, alignment: u32) -> Result<Self> {
        let Some(bytes) = self.bytes().get(range.clone()) else {
            bail!("the range {range:?} is not within a blob of {} bytes", self.len);
        };
        if !bytes.as_ptr().addr().is_multiple_of(placement(alignment)?) {
            return Self::new(bytes, alignment);
        }
        let (memory, start) = (Arc::clone(&self.memory), self.start + range.start);
        Ok(Self { memory, start, len: bytes.len(), alignment, aligned: Arc::default() })
    }

    pub(super) fn filled(len: usize, alignment: u32, fill: impl FnOnce(&mut [u8]) -> Result<()>) -> Result<Self> {
        // At least that of every number, so that `as_slice` needs no copy.
        let placement = placement(alignment)?.max(align_of::<u128>());
        let mut memory = large_zeros(len + placement);
        let start = memory.as_ptr().addr().wrapping_neg() % placement;
        fill(&mut memory[start..start + len])?;
        Ok(Self { start, len, alignment, ..Self::from_owner(memory) })
    }

    /// The data.
    pub fn bytes(&self) -> &[u8] {
        &(*self.memory).as_ref()[self.start..][..self.len]
    }

    /// The data as little-endian numbers, if it is a whole number of them.
    pub fn as_slice<'c, T: super::PlainElement<'c>>(&self) -> Option<&[T]> {
        let is_aligned = self.bytes().as_ptr().cast::<T>().is_aligned();
        let aligned = if is_aligned { self } else { self.aligned.get_or_init(|| Self::from_slice(self.bytes())) };
        bytemuck::try_cast_slice(aligned.bytes()).ok()
    }

    /// The alignment that the blob was made with, and is printed with.
    pub fn alignment(&self) -> u32 {
        self.alignment
    }
}

/// What the address of data with this alignment is a multiple of.
pub(super) fn placement(alignment: u32) -> Result<usize> {
    ensure!(alignment.is_power_of_two(), "expected an alignment that is a power of two, but got {alignment}");
    Ok((alignment as usize).min(GREATEST_ALIGNMENT))
}

impl fmt::Debug for Blob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blob").field("len", &self.len).field("alignment", &self.alignment).finish_non_exhaustive()
    }
}
