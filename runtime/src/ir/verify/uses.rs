//! Checking that each value is defined where it is used.

use super::Dominators;
use crate::Error;
use crate::ir::module::Owner;
use crate::ir::{Block, Op, Region, RegionId, Trait, Value};

/// The regions around the operation being checked.
#[derive(Default)]
pub(super) struct Scopes<'m, 'c> {
    frames: Vec<Frame<'m, 'c>>,
    depths: ahash::HashMap<RegionId, usize>,
    /// How many of the frames are outside the innermost isolated operation.
    hidden: usize,
}

/// A region, and where the walk is in it.
pub(super) struct Frame<'m, 'c> {
    region: RegionId,
    block: Block<'m, 'c>,
    /// That of the operation that the walk has gone into.
    rank: u64,
    is_graph: bool,
    /// Unless there is one block.
    dominators: Option<Dominators>,
}

impl<'m, 'c> Frame<'m, 'c> {
    pub(super) fn new(region: Region<'m, 'c>, entry: Block<'m, 'c>) -> Self {
        let dominators = (region.blocks().len() > 1).then(|| Dominators::of(region));
        Self { region: region.id(), block: entry, rank: 0, is_graph: region.may_be_graph(), dominators }
    }
}

pub(super) struct Mark {
    depth: usize,
    hidden: usize,
}

impl<'m, 'c> Scopes<'m, 'c> {
    pub(super) fn enter(&mut self, op: Op<'m, 'c>) -> Mark {
        let mark = Mark { depth: self.frames.len(), hidden: self.hidden };
        if op.has(Trait::Isolated) {
            self.hidden = mark.depth;
        }
        mark
    }

    /// Also closes the regions that a fault left open.
    pub(super) fn leave(&mut self, mark: Mark) {
        while self.frames.len() > mark.depth {
            self.pop();
        }
        self.hidden = mark.hidden;
    }

    pub(super) fn push(&mut self, frame: Frame<'m, 'c>) {
        self.depths.insert(frame.region, self.frames.len());
        self.frames.push(frame);
    }

    pub(super) fn pop(&mut self) {
        if let Some(frame) = self.frames.pop() {
            self.depths.remove(&frame.region);
        }
    }

    fn innermost(&mut self) -> &mut Frame<'m, 'c> {
        self.frames.last_mut().expect("the walk is in a region")
    }

    /// Moves on to a block of the innermost region, and tells whether it is reachable.
    pub(super) fn start(&mut self, block: Block<'m, 'c>) -> bool {
        let frame = self.innermost();
        frame.block = block;
        frame.dominators.as_ref().is_none_or(|tree| tree.is_reachable(block.id()))
    }

    pub(super) fn descend_at(&mut self, op: Op<'m, 'c>) {
        self.innermost().rank = op.data().rank;
    }

    /// Whether `user`, which the walk is at, may use a value. In an unreachable block, order does not matter.
    #[inline]
    pub(super) fn reaches(&self, value: Value<'m, 'c>, user: Op<'m, 'c>, is_reachable: bool) -> bool {
        let rank = match value.owner() {
            Owner::Op(op) => {
                let (source, user) = (value.module().op(op).data(), user.data());
                if source.parent == user.parent && source.rank < user.rank {
                    return true;
                }
                Some(source.rank)
            }
            Owner::Argument(_) => None,
        };
        let Some(block) = value.block() else { return false };
        let Some(region) = block.parent() else { return false };
        let (frame, user_rank) = match (self.frames.last(), region.id()) {
            (Some(frame), id) if frame.region == id => (frame, user.data().rank),
            (_, id) => match self.depths.get(&id) {
                Some(&depth) if depth >= self.hidden => (&self.frames[depth], self.frames[depth].rank),
                _ => return false,
            },
        };
        !is_reachable
            || match &frame.dominators {
                Some(tree) if frame.block != block => tree.dominates(block.id(), frame.block.id()),
                _ => frame.is_graph || rank.is_none_or(|rank| rank < user_rank),
            }
    }
}

/// Says why a value does not reach an operand.
#[cold]
pub(super) fn bad_use(user: Op<'_, '_>, index: usize) -> Error {
    let value = user.operand(index);
    let Some((block, region)) = value.block().and_then(|block| Some((block, block.parent()?))) else {
        return user.error(format_args!("operand #{index} is a value that is not in the module"));
    };
    let relation = relation(block, region, user);
    let mut between = user.ancestors().take_while(|&op| Some(op) != region.parent());
    if let (Relation::Parent, Some(isolated)) = (relation, between.find(|op| op.has(Trait::Isolated))) {
        let note = isolated.note("required by region isolation constraints");
        return user.error("using value defined outside the region").with_note(note);
    }
    let place = match relation {
        Relation::SameBlock if value.defining_op().is_some() => "in the same block",
        Relation::SameBlock | Relation::SameRegion => "in the same region",
        Relation::Parent => "in a parent region",
        Relation::Child => "in a child region",
        Relation::Unrelated if value.defining_op().is_some() => "is neither in a parent nor in a child region",
        Relation::Unrelated => "neither in a parent nor in a child region",
    };
    let note = match value.defining_op() {
        Some(source) => source.note(format_args!("operand defined here (op {place})")),
        None => {
            let number = std::iter::successors(block.previous(), |block| block.previous()).count();
            let message = format_args!("operand defined as a block argument (block #{number} {place})");
            region.parent().unwrap_or(user).note(message)
        }
    };
    user.blame(Error::new(format_args!("operand #{index} does not dominate this use"))).with_note(note)
}

/// Where a definition is, seen from a use.
#[derive(Clone, Copy)]
enum Relation {
    SameBlock,
    SameRegion,
    Parent,
    Child,
    Unrelated,
}

fn relation<'m, 'c>(block: Block<'m, 'c>, region: Region<'m, 'c>, user: Op<'m, 'c>) -> Relation {
    let region_of = |op: Op<'m, 'c>| op.block().and_then(Block::parent);
    let mut around_definition = std::iter::successors(region.parent(), |op| op.parent());
    if user.block() == Some(block) {
        Relation::SameBlock
    } else if region_of(user) == Some(region) {
        Relation::SameRegion
    } else if user.ancestors().any(|op| region_of(op) == Some(region)) {
        Relation::Parent
    } else if around_definition.any(|op| region_of(op) == region_of(user)) {
        Relation::Child
    } else {
        Relation::Unrelated
    }
}
