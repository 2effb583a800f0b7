//! Checking a whole module, in one walk.

mod dominators;
mod operation;

pub(super) use self::dominators::Dominators;
use super::id::Arena;
use super::module::Owner;
use super::{Block, BlockId, Module, Op, OpId, Region, RegionId, Symbols, Trait, Value};
use crate::limits::with_stack;
use crate::{Error, Result};

impl Module<'_> {
    /// Checks each known operation against its definition, then symbol uses, then that every value
    /// is defined where it is used.
    ///
    /// # Errors
    ///
    /// The first fault, with its line and column if the operation was parsed.
    pub fn verify(&self) -> Result<()> {
        let mut verifier = Verifier {
            open: Arena::filled(self.graph.regions.len(), None),
            passed: Arena::filled(self.graph.ops.len(), false),
            dominators: ahash::HashMap::default(),
            isolation: 0,
            symbol_users: Vec::new(),
            bad_use: None,
        };
        verifier.operation(self.root())?;
        let mut symbols = Symbols::new();
        for op in verifier.symbol_users {
            if let Some(verify) = op.definition().and_then(|definition| definition.verify_symbol_uses) {
                verify(op, &mut symbols).map_err(|error| operation::attribute_to(op, error))?;
            }
        }
        verifier.bad_use.map_or(Ok(()), Err)
    }
}

struct Verifier<'m, 'c> {
    /// The regions around the operation being checked.
    open: Arena<RegionId, Option<OpenRegion>>,
    /// Whether the walk has left each operation behind.
    passed: Arena<OpId, bool>,
    dominators: ahash::HashMap<RegionId, Dominators>,
    /// How many isolated operations are around.
    isolation: u32,
    symbol_users: Vec<Op<'m, 'c>>,
    /// The first use that its value does not reach. Any other fault is reported before it.
    bad_use: Option<Error>,
}

#[derive(Clone, Copy)]
struct OpenRegion {
    /// The block that the walk is in.
    block: BlockId,
    isolation: u32,
    /// Whether order in the block does not matter.
    is_graph: bool,
}

impl<'m, 'c> Verifier<'m, 'c> {
    #[inline]
    fn operation(&mut self, op: Op<'m, 'c>) -> Result<()> {
        if let Some(definition) = op.definition() {
            operation::verify(op, definition)?;
            if definition.verify_symbol_uses.is_some() {
                self.symbol_users.push(op);
            }
        }
        if op.data().links.is_some() {
            with_stack(|| self.regions(op))?;
        }
        self.passed[op.id()] = true;
        Ok(())
    }

    fn regions(&mut self, op: Op<'m, 'c>) -> Result<()> {
        let isolates = u32::from(op.has(Trait::Isolated));
        self.isolation += isolates;
        for (index, region) in op.regions().enumerate() {
            if op.has(Trait::GraphRegions) && region.blocks().len() > 1 {
                return Err(op.error(format_args!("expects graph region #{index} to have 0 or 1 blocks")));
            }
            self.region(op, region)?;
        }
        self.isolation -= isolates;
        if op.has(Trait::SymbolTable) { operation::verify_symbol_table(op) } else { Ok(()) }
    }

    fn region(&mut self, op: Op<'m, 'c>, region: Region<'m, 'c>) -> Result<()> {
        let is_single = region.blocks().len() == 1;
        for branch in region.blocks().filter_map(Block::last) {
            for target in branch.successors() {
                if target.parent() != Some(region) {
                    return Err(branch.error("branching to block of a different region"));
                }
                if Some(target) == region.entry() {
                    return Err(op.blame(Error::new("entry block of region may not have predecessors")));
                }
            }
        }
        if region.blocks().len() > 1 {
            self.dominators.insert(region.id(), Dominators::of(region));
        }
        let is_graph = is_single && op.may_have(Trait::GraphRegions);
        for block in region.blocks() {
            self.open[region.id()] = Some(OpenRegion { block: block.id(), isolation: self.isolation, is_graph });
            self.block(block, is_single || self.dominators[&region.id()].is_reachable(block.id()))?;
            match block.last() {
                _ if is_single && op.may_have(Trait::NoTerminator) => {}
                None => return Err(op.blame(Error::new("empty block: expect at least a terminator"))),
                Some(last) if last.may_have(Trait::Terminator) => {}
                Some(last) => {
                    return Err(last.blame(Error::new(format_args!("block with no terminator, has '{}'", last.name()))));
                }
            }
        }
        self.open[region.id()] = None;
        Ok(())
    }

    fn block(&mut self, block: Block<'m, 'c>, is_reachable: bool) -> Result<()> {
        for op in block.ops() {
            if op.data().links.is_some() && op.successors().len() > 0 && op.next().is_some() {
                return Err(op.blame(Error::new("operation with block successors must terminate its parent block")));
            }
            for (index, operand) in op.operands().enumerate() {
                if let Err(fault) = self.reaches(operand, block.id(), is_reachable) {
                    self.bad_use.get_or_insert_with(|| fault.error(op, index));
                }
            }
            self.operation(op)?;
        }
        Ok(())
    }

    /// Whether a value may be used by the operation that the walk is at, in the block `user`.
    #[inline]
    fn reaches(&self, value: Value<'m, 'c>, user: BlockId, is_reachable: bool) -> Result<(), BadUse> {
        let is_defined = match value.owner() {
            Owner::Op(op) => self.passed[op],
            Owner::Argument(_) => true,
        };
        let block = value.block().ok_or(BadUse::Removed)?;
        if is_defined && block.id() == user {
            return Ok(());
        }
        let region = block.parent().ok_or(BadUse::Removed)?;
        let dominates = match self.open[region.id()] {
            // The value is in a region that is not around the use, so has no name there.
            None => return Err(BadUse::NotDominated),
            Some(open) if open.isolation != self.isolation => return Err(BadUse::Outside),
            Some(open) if open.block == block.id() => is_defined || open.is_graph,
            Some(open) => self.dominators[&region.id()].dominates(block.id(), open.block),
        };
        if dominates || !is_reachable { Ok(()) } else { Err(BadUse::NotDominated) }
    }
}

#[derive(Clone, Copy)]
enum BadUse {
    Removed,
    Outside,
    NotDominated,
}

impl BadUse {
    #[cold]
    fn error(self, op: Op<'_, '_>, index: usize) -> Error {
        match self {
            Self::Removed => op.error(format_args!("operand #{index} is a value that is not in the module")),
            Self::Outside => op.error("using value defined outside the region"),
            Self::NotDominated => op.blame(Error::new(format_args!("operand #{index} does not dominate this use"))),
        }
    }
}
