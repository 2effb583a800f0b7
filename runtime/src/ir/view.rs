//! Reading values, blocks and regions.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::id::UseId;
use super::module::{BlockData, Owner};
use super::{BlockId, Module, Op, OpId, RegionId, ValueId};
use crate::Ty;

/// A result or a block argument, to be read.
///
/// ```
/// # let ctx = attrium::Context::new();
/// ctx.allow_unregistered_dialects(true);
/// let module = attrium::ir::Module::parse(&ctx, r#"%x = "demo.make"() : () -> i8  "demo.take"(%x) : (i8) -> ()"#)?;
/// let value = module.body().last().unwrap().operand(0);
/// assert_eq!(value.defining_op().unwrap().name(), "demo.make");
/// assert_eq!(value.uses().map(|used| used.index()).collect::<Vec<_>>(), [0]);
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Value<'m, 'c> {
    pub(super) module: &'m Module<'c>,
    pub(super) id: ValueId,
}

/// One operand of one operation. See [`Value`] for an example.
#[derive(Clone, Copy, Debug)]
pub struct Use<'m, 'c> {
    user: Op<'m, 'c>,
    pub(super) id: UseId,
}

/// A block, to be read.
///
/// ```
/// # let ctx = attrium::Context::new();
/// let module = attrium::ir::Module::parse(&ctx, "module @a {}  module @b {}")?;
/// assert_eq!(module.body().ops().count(), 2);
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Block<'m, 'c> {
    pub(super) module: &'m Module<'c>,
    pub(super) id: BlockId,
}

/// A region, to be read.
///
/// ```
/// # let ctx = attrium::Context::new();
/// let module = attrium::ir::Module::new(&ctx);
/// assert_eq!(module.root().region(0).entry(), Some(module.body()));
/// ```
#[derive(Clone, Copy)]
pub struct Region<'m, 'c> {
    pub(super) module: &'m Module<'c>,
    pub(super) id: RegionId,
}

macro_rules! views {
    ($($view:ident: $id:ident),*) => {$(
        impl<'m, 'c> $view<'m, 'c> {
            /// The id, which does not borrow the module.
            #[inline]
            pub fn id(self) -> $id {
                self.id
            }

            /// The module that this is part of.
            #[inline]
            pub fn module(self) -> &'m Module<'c> {
                self.module
            }
        }

        impl PartialEq for $view<'_, '_> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id && std::ptr::eq(self.module, other.module)
            }
        }

        impl Eq for $view<'_, '_> {}

        impl Hash for $view<'_, '_> {
            fn hash<H: Hasher>(&self, state: &mut H) {
                self.id.hash(state);
            }
        }

        impl fmt::Debug for $view<'_, '_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($view)).field(&self.id.index()).finish()
            }
        }
    )*};
}

views!(Op: OpId, Value: ValueId, Block: BlockId, Region: RegionId);

impl<'m, 'c> Value<'m, 'c> {
    /// The type.
    #[inline]
    pub fn ty(self) -> Ty<'c> {
        self.module.types[self.id.index()]
    }

    #[inline]
    pub(super) fn owner(self) -> Owner {
        self.module.graph.values[self.id].owner()
    }

    /// The operation whose result this is, unless it is a block argument.
    #[inline]
    pub fn defining_op(self) -> Option<Op<'m, 'c>> {
        match self.owner() {
            Owner::Op(op) => Some(self.module.op(op)),
            Owner::Argument(_) => None,
        }
    }

    /// The block in which the value is defined.
    #[inline]
    pub fn block(self) -> Option<Block<'m, 'c>> {
        match self.owner() {
            Owner::Op(op) => self.module.op(op).block(),
            Owner::Argument(argument) => self.module.graph.arguments[argument].block.map(|id| self.module.block(id)),
        }
    }

    /// Which of its operation's results, or of its block's arguments, the value is. A removed argument is none.
    pub fn position(self) -> Option<usize> {
        match self.defining_op() {
            Some(op) => Some(self.id.index() - op.data().results.start as usize),
            None => self.block()?.arguments().position(|argument| argument == self),
        }
    }

    /// Whether what defines the value has been erased or removed.
    #[inline]
    pub fn is_erased(self) -> bool {
        self.defining_op().map_or_else(|| self.block().is_none_or(Block::is_erased), Op::is_erased)
    }

    /// Whether exactly one operand is this value.
    #[inline]
    pub fn has_one_use(self) -> bool {
        self.uses().take(2).count() == 1
    }

    /// Whether no operation has the value as an operand.
    #[inline]
    pub fn is_unused(self) -> bool {
        self.module.graph.values[self.id].first_use.is_none()
    }

    /// The operands that are this value, the most recently set first.
    #[inline]
    pub fn uses(self) -> impl Iterator<Item = Use<'m, 'c>> {
        let graph = &self.module.graph;
        std::iter::successors(graph.values[self.id].first_use, |&id| graph.uses[id].next)
            .map(move |id| Use { user: self.module.op(graph.uses[id].user), id })
    }
}

impl<'m, 'c> Use<'m, 'c> {
    /// The operation that has the operand.
    #[inline]
    pub fn user(self) -> Op<'m, 'c> {
        self.user
    }

    /// Which of its operands it is.
    #[inline]
    pub fn index(self) -> usize {
        self.id.index() - self.user.data().operands.start as usize
    }
}

impl<'m, 'c> Block<'m, 'c> {
    #[inline]
    fn data(self) -> &'m BlockData {
        &self.module.graph.blocks[self.id]
    }

    /// The arguments.
    pub fn arguments(self) -> impl DoubleEndedIterator<Item = Value<'m, 'c>> + ExactSizeIterator + Clone {
        self.data().arguments.iter().map(move |&id| self.module.value(id))
    }

    /// One argument.
    ///
    /// # Panics
    ///
    /// If there is none at `index`.
    #[track_caller]
    pub fn argument(self, index: usize) -> Value<'m, 'c> {
        self.module.value(*self.data().arguments.get(index).expect("the block has this argument"))
    }

    /// The operations, in order.
    #[inline]
    pub fn ops(self) -> impl Iterator<Item = Op<'m, 'c>> + Clone {
        std::iter::successors(self.first(), |op| op.next())
    }

    /// The first operation.
    #[inline]
    pub fn first(self) -> Option<Op<'m, 'c>> {
        self.data().first.map(|id| self.module.op(id))
    }

    /// The last operation.
    #[inline]
    pub fn last(self) -> Option<Op<'m, 'c>> {
        self.data().last.map(|id| self.module.op(id))
    }

    /// The successors of the last operation.
    pub fn successors(self) -> impl Iterator<Item = Self> {
        self.last().into_iter().flat_map(Op::successors)
    }

    /// Each branch to the block, with the index of that successor, the most recently set first.
    pub fn branches(self) -> impl Iterator<Item = (Op<'m, 'c>, usize)> {
        let graph = &self.module.graph;
        std::iter::successors(self.data().first_edge, |&id| graph.edges[id].next).map(move |id| {
            let branch = self.module.op(graph.edges[id].branch);
            let first = branch.data().links.and_then(|links| graph.links[links].first_edge);
            (branch, id.index() - first.expect("a branch has a first successor").index())
        })
    }

    /// The blocks that branch to this one, each as often as it does.
    pub fn predecessors(self) -> impl Iterator<Item = Self> {
        self.branches().filter_map(|(branch, _)| branch.block())
    }

    /// The operations in the block at any depth, in the order of the text.
    pub fn walk(self) -> impl Iterator<Item = Op<'m, 'c>> {
        self.ops().flat_map(|op| {
            // Most operations have nothing inside, and need no stack.
            let nested = (op.regions().len() > 0).then(|| op.walk().skip(1));
            std::iter::once(op).chain(nested.into_iter().flatten())
        })
    }

    /// The next block in the region.
    pub fn next(self) -> Option<Self> {
        self.data().next.map(|id| self.module.block(id))
    }

    /// The previous block in the region.
    pub fn previous(self) -> Option<Self> {
        self.data().previous.map(|id| self.module.block(id))
    }

    /// Whether the block is the first of a region.
    pub fn is_entry(self) -> bool {
        self.data().parent.is_some() && self.data().previous.is_none()
    }

    /// Whether the block, or something around it, has been erased.
    #[inline]
    pub fn is_erased(self) -> bool {
        self.data().erased
    }

    /// The operation whose region the block is in.
    #[inline]
    pub fn parent_op(self) -> Option<Op<'m, 'c>> {
        self.parent()?.parent()
    }

    /// The region that the block is in.
    #[inline]
    pub fn parent(self) -> Option<Region<'m, 'c>> {
        self.data().parent.map(|id| self.module.region(id))
    }
}

impl<'m, 'c> Region<'m, 'c> {
    /// The blocks, in order.
    #[inline]
    pub fn blocks(self) -> impl DoubleEndedIterator<Item = Block<'m, 'c>> + ExactSizeIterator + Clone {
        let data = &self.module.graph.regions[self.id];
        let [front, back] = [data.first, data.last].map(|end| end.map(|id| self.module.block(id)));
        Blocks { front, back, len: data.len as usize }
    }

    /// The operations in the region at any depth, in the order of the text.
    pub fn walk(self) -> impl Iterator<Item = Op<'m, 'c>> {
        self.blocks().flat_map(Block::walk)
    }

    /// The first block.
    #[inline]
    pub fn entry(self) -> Option<Block<'m, 'c>> {
        self.blocks().next()
    }

    /// The operation that has the region.
    #[inline]
    pub fn parent(self) -> Option<Op<'m, 'c>> {
        self.module.graph.regions[self.id].parent.map(|id| self.module.op(id))
    }
}

#[derive(Clone)]
struct Blocks<'m, 'c> {
    front: Option<Block<'m, 'c>>,
    back: Option<Block<'m, 'c>>,
    len: usize,
}

impl<'m, 'c> Iterator for Blocks<'m, 'c> {
    type Item = Block<'m, 'c>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.len = self.len.checked_sub(1)?;
        self.front.inspect(|block| self.front = block.next())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len, Some(self.len))
    }
}

impl DoubleEndedIterator for Blocks<'_, '_> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.len = self.len.checked_sub(1)?;
        self.back.inspect(|block| self.back = block.previous())
    }
}

impl ExactSizeIterator for Blocks<'_, '_> {}
