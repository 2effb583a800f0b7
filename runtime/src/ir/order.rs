//! Which operations come before which.

use std::fmt;
use std::iter::successors;

use super::verify::Dominators;
use super::{Block, Op, Region, Trait, Value};

impl<'m, 'c> Op<'m, 'c> {
    /// Whether the operation comes before another of the same block. It takes constant time.
    ///
    /// # Panics
    ///
    /// If they are not in the same block.
    #[inline]
    #[track_caller]
    pub fn is_before(self, other: Self) -> bool {
        assert!(self.block().is_some() && self.block() == other.block(), "only operations of one block have an order");
        self.data().rank < other.data().rank
    }

    /// The operations around this one, innermost first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), |op| op.parent())
    }

    /// Whether the operation is in a region of `outer`, at any depth.
    pub fn is_inside(self, outer: Self) -> bool {
        self.ancestors().any(|op| op == outer)
    }
}

impl Region<'_, '_> {
    /// Whether order in the region's one block may not matter.
    pub(super) fn may_be_graph(self) -> bool {
        self.blocks().len() == 1 && self.parent().is_some_and(|op| op.may_have(Trait::GraphRegions))
    }
}

/// Answers whether every path to one place goes through another. A region of several blocks is
/// analysed when it is first asked about, and a question then takes as long as its parts are deep.
///
/// As in MLIR, everything in a region dominates its unreachable blocks, and order does not matter
/// in a graph region. The one block of an unknown operation counts as that.
///
/// ```
/// use attrium::ir::{Dominance, Func, Module};
///
/// let ctx = attrium::Context::new();
/// ctx.load::<Func>();
/// let module = Module::parse(&ctx, "func.func @f() { %0 = builtin.unrealized_conversion_cast to i1  return }")?;
/// let body = module.body().first().unwrap().region(0).entry().unwrap();
/// let (cast, end) = (body.first().unwrap(), body.last().unwrap());
///
/// let mut dominance = Dominance::new();
/// assert!(dominance.value_dominates(cast.result(0), end) && !dominance.op_dominates(end, cast));
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Default)]
pub struct Dominance<'m, 'c> {
    trees: ahash::HashMap<Region<'m, 'c>, Dominators>,
}

impl<'m, 'c> Dominance<'m, 'c> {
    /// An analysis that has looked at nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    fn tree(&mut self, region: Region<'m, 'c>) -> &Dominators {
        self.trees.entry(region).or_insert_with(|| Dominators::of(region))
    }

    /// Whether control can get from the entry of its region to a block.
    pub fn is_reachable(&mut self, block: Block<'m, 'c>) -> bool {
        block.is_entry() || block.parent().is_some_and(|region| self.tree(region).is_reachable(block.id))
    }

    /// Whether `above` dominates `below`, which may be nested deeper. A block dominates itself.
    pub fn block_dominates(&mut self, above: Block<'m, 'c>, below: Block<'m, 'c>) -> bool {
        let mut around = successors(Some(below), |block| block.parent_op()?.block());
        match (around.find(|block| block.parent() == above.parent()), above.parent()) {
            (Some(below), _) if below == above => true,
            (Some(below), Some(region)) => self.tree(region).dominates(above.id, below.id),
            _ => false,
        }
    }

    /// Whether `above` dominates `below`. An operation dominates itself and all that is in it.
    pub fn op_dominates(&mut self, above: Op<'m, 'c>, below: Op<'m, 'c>) -> bool {
        above == below || below.is_inside(above) || self.comes_first(above, below)
    }

    /// Whether a value is defined by the time that `user` runs. Isolation is not considered.
    pub fn value_dominates(&mut self, value: Value<'m, 'c>, user: Op<'m, 'c>) -> bool {
        match value.defining_op() {
            Some(op) => self.comes_first(op, user),
            None => value.block().zip(user.block()).is_some_and(|(above, below)| self.block_dominates(above, below)),
        }
    }

    fn comes_first(&mut self, above: Op<'m, 'c>, below: Op<'m, 'c>) -> bool {
        let Some(block) = above.block() else { return false };
        if let Some(sibling) = successors(Some(below), |op| op.parent()).find(|op| op.block() == Some(block)) {
            return above.is_before(sibling) || block.parent().is_some_and(Region::may_be_graph);
        }
        below.block().is_some_and(|below| self.block_dominates(block, below))
    }
}

impl fmt::Debug for Dominance<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dominance").field("regions", &self.trees.len()).finish()
    }
}
