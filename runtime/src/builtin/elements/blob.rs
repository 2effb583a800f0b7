//! The data of a resource.

use std::fmt;
use std::sync::Arc;

use crate::{Result, ensure};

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
    memory: Arc<Vec<u8>>,
    start: usize,
    len: usize,
    alignment: u32,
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

    pub(super) fn filled(len: usize, alignment: u32, fill: impl FnOnce(&mut [u8]) -> Result<()>) -> Result<Self> {
        ensure!(alignment.is_power_of_two(), "expected an alignment that is a power of two, but got {alignment}");
        // At least that of every number, so that `as_slice` depends on the length alone.
        let placement = (alignment as usize).clamp(align_of::<u128>(), GREATEST_ALIGNMENT);
        let mut memory = vec![0; len + placement];
        let start = memory.as_ptr().addr().wrapping_neg() % placement;
        fill(&mut memory[start..start + len])?;
        Ok(Self { memory: Arc::new(memory), start, len, alignment })
    }

    /// The data.
    pub fn bytes(&self) -> &[u8] {
        &self.memory[self.start..][..self.len]
    }

    /// The data as little-endian numbers, if it is a whole number of them.
    pub fn as_slice<'c, T: super::PlainElement<'c>>(&self) -> Option<&[T]> {
        bytemuck::try_cast_slice(self.bytes()).ok()
    }

    /// The alignment that the blob was made with, and is printed with.
    pub fn alignment(&self) -> u32 {
        self.alignment
    }
}

impl fmt::Debug for Blob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blob").field("len", &self.len).field("alignment", &self.alignment).finish_non_exhaustive()
    }
}
