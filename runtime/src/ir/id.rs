//! Indices into a module's arenas.

use std::marker::PhantomData;
use std::num::{NonZeroU8, NonZeroU32};
use std::ops::{Index, IndexMut, Range};

pub(super) trait Id: Copy {
    fn new(index: usize) -> Self;
    fn position(self) -> usize;
}

macro_rules! ids {
    ($($(#[$docs:meta])* $vis:vis struct $name:ident;)*) => {$(
        $(#[$docs])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis struct $name(NonZeroU32);

        impl $name {
            /// A small number that is unique in the module, for side tables. Only compacting reuses one.
            #[inline]
            $vis fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl Id for $name {
            #[inline]
            fn new(index: usize) -> Self {
                Self(NonZeroU32::MIN.saturating_add(narrow(index)))
            }

            #[inline]
            fn position(self) -> usize {
                self.index()
            }
        }
    )*};
}

ids! {
    /// Names an operation of one module.
    ///
    /// ```
    /// # let ctx = attrium::Context::new();
    /// let module = attrium::ir::Module::new(&ctx);
    /// let id = module.root().id();
    /// assert_eq!(module.op(id).name(), "builtin.module");
    /// ```
    pub struct OpId;
    /// Names a result or a block argument of one module.
    ///
    /// ```
    /// # let ctx = attrium::Context::new();
    /// let mut module = attrium::ir::Module::new(&ctx);
    /// let block = module.create_block();
    /// let id = module.add_argument(block, ctx.parse_type("i32")?);
    /// assert!(module.value(id).is_unused());
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct ValueId;
    /// Names a block of one module.
    ///
    /// ```
    /// # let ctx = attrium::Context::new();
    /// let mut module = attrium::ir::Module::new(&ctx);
    /// let id = module.create_block();
    /// assert!(module.block(id).parent().is_none());
    /// ```
    pub struct BlockId;
    /// Names a region of one module.
    ///
    /// ```
    /// # let ctx = attrium::Context::new();
    /// let mut module = attrium::ir::Module::new(&ctx);
    /// let id = module.create_region();
    /// assert!(module.region(id).entry().is_none());
    /// ```
    pub struct RegionId;
    pub(super) struct UseId;
    pub(super) struct NameId;
    pub(super) struct ArgumentId;
    pub(super) struct LinksId;
    pub(super) struct EdgeId;
    pub(super) struct ListId;
}

/// An index in 31 bits, which leaves one for a tag.
#[inline]
pub(super) fn narrow(index: usize) -> u32 {
    assert!(index < 1 << 31, "a module has fewer than 2^31 parts of each kind");
    index as u32
}

/// A vector that only its own kind of id indexes.
#[derive(Clone)]
pub(super) struct Arena<I, T>(pub(super) Vec<T>, PhantomData<I>);

impl<I: Id, T> Arena<I, T> {
    #[inline]
    pub(super) fn next_id(&self) -> I {
        I::new(self.0.len())
    }

    #[inline]
    pub(super) fn push(&mut self, item: T) -> I {
        let id = self.next_id();
        self.0.push(item);
        id
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn filled(len: usize, item: T) -> Self
    where
        T: Clone,
    {
        Self(vec![item; len], PhantomData)
    }
}

impl<I, T> Default for Arena<I, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<I: Id, T> Index<I> for Arena<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.0[id.position()]
    }
}

impl<I: Id, T> IndexMut<I> for Arena<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.position()]
    }
}

/// Consecutive entries of an arena.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub(super) start: u32,
    pub(super) len: u32,
}

impl Run {
    #[inline]
    pub(super) fn new(start: usize, len: usize) -> Self {
        Self { start: narrow(start), len: narrow(len) }
    }

    #[inline]
    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }

    #[inline]
    pub(super) fn ids<I: Id>(self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + Clone {
        self.range().map(I::new)
    }

    #[inline]
    pub(super) fn get<I: Id>(self, index: usize) -> Option<I> {
        (index < self.len as usize).then(|| I::new(self.start as usize + index))
    }
}

/// How many entries fit where a run is: its length at first, and a power of two once it has grown.
#[derive(Clone, Copy, Default)]
pub(super) struct Room(Option<NonZeroU8>);

impl Room {
    pub(super) fn at_least(len: usize) -> Self {
        Self(NonZeroU8::new(len.max(2).next_power_of_two().ilog2() as u8))
    }

    pub(super) fn of(self, run: Run) -> usize {
        self.0.map_or(run.len as usize, |power| 1 << power.get())
    }
}
