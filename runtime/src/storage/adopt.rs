//! Copying borrowed data into memory that outlives it.

use std::alloc::Layout;
use std::cell::Cell;
use std::ptr::NonNull;
use std::slice;
use std::sync::Arc;

use super::arena::{Arena, InlineArena};
use super::sync::{Mutex, lock};
use super::{Context, Node};
use crate::{Error, Result};

/// Memory that lasts while one value is parsed or normalised, for its borrowed fields to point to.
///
/// ```
/// use attrium::prelude::*;
/// # attrium::dialect! { pub Demo = "demo" { attributes: [Axes] } }
///
/// #[derive(Attribute)]
/// #[attr(mnemonic = "axes", format = params, normalize = Self::sort)]
/// pub struct Axes<'c> {
///     axes: &'c [u32],
/// }
///
/// impl<'c> Axes<'c> {
///     fn sort(&mut self, scratch: &'c attrium::Scratch<'c>) {
///         let axes = scratch.slice(self.axes);
///         axes.sort_unstable();
///         self.axes = axes;
///     }
/// }
///
/// # fn main() {
/// let ctx = Context::new();
/// assert_eq!(AxesAttr::get(&ctx, &[2, 0]), AxesAttr::get(&ctx, &[0, 2]));
/// # }
/// ```
pub struct Scratch<'c> {
    context: &'c Context,
    arena: InlineArena,
}

impl<'c> Scratch<'c> {
    #[inline]
    pub(crate) fn new(context: &'c Context) -> Self {
        Self { context, arena: InlineArena::new() }
    }

    /// The context that the value is meant for.
    #[inline]
    pub fn context(&self) -> &'c Context {
        self.context
    }

    #[inline]
    pub(super) fn arena(&self) -> &InlineArena {
        &self.arena
    }

    /// A copy of a list.
    #[expect(clippy::mut_from_ref, reason = "each call returns fresh memory")]
    pub fn slice<T: Copy>(&self, items: &[T]) -> &mut [T] {
        let start = self.arena.allocate(Layout::for_value(items)).cast::<T>().as_ptr();
        // SAFETY: the block is fresh, fits the items and lives as long as `self`.
        unsafe {
            start.copy_from_nonoverlapping(items.as_ptr(), items.len());
            slice::from_raw_parts_mut(start, items.len())
        }
    }

    /// A copy of a string.
    pub fn str<'s>(&'s self, text: &str) -> &'s str {
        Adopt::temporary(self).str(text)
    }
}

/// The only source of data that lives for `'c`, for a value that is being stored.
pub struct Adopt<'c> {
    context: &'c Context,
    memory: Memory<'c>,
    /// While a value is rebuilt: the nodes that take the place of its remaining handles.
    substitutes: Cell<&'c [Node<'c>]>,
}

enum Memory<'c> {
    Kind(&'c Mutex<Arena>),
    Scratch(&'c InlineArena),
}

impl<'c> Adopt<'c> {
    pub(super) fn permanent(context: &'c Context, arena: &'c Mutex<Arena>) -> Self {
        Self { context, memory: Memory::Kind(arena), substitutes: Cell::default() }
    }

    pub(crate) fn temporary(scratch: &'c Scratch<'c>) -> Self {
        Self::substituting(scratch, &[])
    }

    /// Copies a value with its handles replaced, in the order in which they are visited.
    pub(crate) fn substituting(scratch: &'c Scratch<'c>, substitutes: &'c [Node<'c>]) -> Self {
        Self { context: scratch.context, memory: Memory::Scratch(&scratch.arena), substitutes: Cell::new(substitutes) }
    }

    pub(crate) fn context(&self) -> &'c Context {
        self.context
    }

    /// Accepts a handle that belongs to this context.
    #[inline]
    pub(crate) fn node(&self, node: Node<'_>) -> Result<Node<'c>> {
        if let [substitute, rest @ ..] = self.substitutes.get() {
            self.substitutes.set(rest);
            return Ok(*substitute);
        }
        node.owned_by(self.context).ok_or_else(|| foreign(node))
    }

    /// Copies bytes to an address that is a multiple of `align`, a power of two. A zero byte follows
    /// the copy, as C programs expect of MLIR's strings.
    #[inline]
    pub(crate) fn bytes(&self, bytes: &[u8], align: usize) -> &'c [u8] {
        let layout = Layout::from_size_align(bytes.len() + 1, align).expect("a valid alignment");
        let start = self.allocate(layout).as_ptr();
        // SAFETY: the block is fresh, fits the bytes and one more, and lives for `'c`.
        unsafe {
            start.add(bytes.len()).write(0);
            start.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
            slice::from_raw_parts(start, bytes.len())
        }
    }

    /// Like [`bytes`](Self::bytes), but shares the buffer if it is aligned and the value is to stay.
    pub(crate) fn shared_bytes(&self, buffer: &Arc<Vec<u8>>, align: usize) -> &'c [u8] {
        match self.memory {
            Memory::Kind(arena) if buffer.as_ptr().addr().is_multiple_of(align) => {
                lock(arena).kept.push(Arc::clone(buffer));
                // SAFETY: the arena holds its clone for `'c`, and while it does, nobody can change or free the bytes.
                unsafe { slice::from_raw_parts(buffer.as_ptr(), buffer.len()) }
            }
            _ => self.bytes(buffer, align),
        }
    }

    #[inline]
    pub(crate) fn str(&self, text: &str) -> &'c str {
        // SAFETY: the bytes are a copy of a `str`.
        unsafe { str::from_utf8_unchecked(self.bytes(text.as_bytes(), 1)) }
    }

    /// A list of `len` elements, which are never dropped. No lock is held while `element` runs.
    #[inline]
    pub(crate) fn slice<T>(&self, len: usize, mut element: impl FnMut(usize) -> Result<T>) -> Result<&'c [T]> {
        if len == 0 {
            return Ok(&[]);
        }
        let start = self.allocate(Layout::array::<T>(len).map_err(Error::new)?).cast::<T>();
        for index in 0..len {
            let element = element(index)?;
            // SAFETY: the block has room for `len` elements.
            unsafe { start.add(index).write(element) };
        }
        // SAFETY: every element is initialised, and the block lives for `'c`.
        Ok(unsafe { slice::from_raw_parts(start.as_ptr(), len) })
    }

    #[inline]
    fn allocate(&self, layout: Layout) -> NonNull<u8> {
        match self.memory {
            Memory::Kind(arena) => lock(arena).allocate(layout),
            Memory::Scratch(arena) => arena.allocate(layout),
        }
    }
}

#[cold]
pub(super) fn foreign(node: Node<'_>) -> Error {
    let kind = node.info().handle_name();
    Error::new(format_args!("a `{kind}` from another context cannot be part of a value in this one"))
}
