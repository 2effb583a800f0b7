//! Checking a whole module, in one walk.
//!
//! A *unit* is the root, a function or another symbol. Its first fault ends the walk of that unit
//! alone, and what a unit holds on the way is no larger than it is deep.

mod dominators;
mod fields;
mod form;
mod operation;
mod prefixed;
mod traits;
mod uses;

use std::mem;

pub(super) use self::dominators::Dominators;
pub(super) use self::fields::holds;
pub(super) use self::form::wrong_layout;
pub(super) use self::operation::redefinition;
use self::uses::{Frame, Scopes};
use super::likeness::Recent;
use super::{Block, Module, Op, OpDefinition, Region, Symbols, Trait, threads};
use crate::limits::with_stack;
use crate::{Error, Result, ensure};

impl Module<'_> {
    /// Checks each known operation against its definition, then symbol uses, then that every value
    /// is defined where it is used. It also refuses a name that the parser would.
    ///
    /// # Errors
    ///
    /// The first fault of each function that has one: see [`Error::all`].
    pub fn verify(&self) -> Result<()> {
        let mut verifier = Verifier::new(self, self.is_worth_threads());
        verifier.unit(self.root());
        let (mut symbols, can_resolve) = (Symbols::new(), verifier.can_resolve);
        Error::gather(verifier.finished.into_iter().filter_map(|unit| {
            let mut users = unit.symbol_users.into_iter().filter(|_| can_resolve);
            unit.fault.or_else(|| users.find_map(|op| symbol_uses(op, &mut symbols).err())).or(unit.bad_use)
        }))
    }
}

/// Whether an operation passes the checks that look at it alone, and so may be given to its folder.
pub(super) fn is_valid(op: Op<'_, '_>) -> bool {
    op.definition().is_none_or(|definition| operation::verify(op, definition).is_ok())
}

fn symbol_uses<'m, 'c>(op: Op<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    let Some(verify) = op.definition().and_then(|definition| definition.verify_symbol_uses) else { return Ok(()) };
    verify(op, symbols).map_err(|error| operation::attribute_to(op, error))
}

struct Verifier<'m, 'c> {
    scopes: Scopes<'m, 'c>,
    /// By name: whether an unknown operation of it has been found to be allowed.
    admitted: Vec<bool>,
    passed: Recent<()>,
    owners: prefixed::Owners<'c>,
    current: Findings<'m, 'c>,
    finished: Vec<Findings<'m, 'c>>,
    /// Whether every symbol has been checked, which those that verify references rely on.
    can_resolve: bool,
    /// Whether a block's operations may be shared among threads.
    may_fork: bool,
}

/// What the walk of an isolated operation found, ahead of its turn.
struct Ahead<'m, 'c> {
    finished: Vec<Findings<'m, 'c>>,
    can_resolve: bool,
}

/// What the walk of one unit found, in the order in which it is reported.
#[derive(Default)]
struct Findings<'m, 'c> {
    fault: Option<Error>,
    symbol_users: Vec<Op<'m, 'c>>,
    /// The first use that its value does not reach.
    bad_use: Option<Error>,
}

#[inline]
fn is_unit(op: Op<'_, '_>, definition: Option<&OpDefinition>) -> bool {
    match definition {
        Some(definition) => definition.has(Trait::Isolated) || definition.has(Trait::Symbol),
        None => op.regions().len() > 0 && op.symbol_name().is_some(),
    }
}

impl<'m, 'c> Verifier<'m, 'c> {
    fn new(module: &Module<'c>, may_fork: bool) -> Self {
        Self {
            scopes: Scopes::default(),
            admitted: vec![false; module.graph.names.len()],
            passed: Recent::default(),
            owners: prefixed::Owners::default(),
            current: Findings::default(),
            finished: Vec::new(),
            // The symbols that an extracted function refers to have stayed behind.
            can_resolve: module.origin.is_none(),
            may_fork,
        }
    }

    /// Walks each isolated operation of a block, or none. They need nothing of the scopes around them.
    fn walk_ahead(block: Block<'m, 'c>) -> Vec<Ahead<'m, 'c>> {
        if !block.parent_op().is_some_and(|op| op.has(Trait::SymbolTable)) || !threads::has_shares(block) {
            return Vec::new();
        }
        let (module, ops) = (block.module(), block.ops().filter(|op| op.has(Trait::Isolated)).collect::<Vec<_>>());
        let shares = threads::shares(module, &ops);
        if shares.len() < 2 {
            return Vec::new();
        }
        let shares = threads::map(
            true,
            shares,
            || Self::new(module, false),
            |verifier, ops| {
                let walk = |&op| {
                    verifier.unit(op);
                    let can_resolve = mem::replace(&mut verifier.can_resolve, true);
                    Ahead { finished: mem::take(&mut verifier.finished), can_resolve }
                };
                ops.iter().map(walk).collect::<Vec<_>>()
            },
        );
        shares.into_iter().flatten().collect()
    }

    fn unit(&mut self, op: Op<'m, 'c>) {
        let (outer, mark) = (mem::take(&mut self.current), self.scopes.enter(op));
        let own = self.own_parts(op, op.definition());
        self.can_resolve &= own.is_ok();
        let fault = own.and_then(|()| self.nested_parts(op, op.definition())).err();
        self.can_resolve &= fault.is_none() || !op.may_have(Trait::SymbolTable);
        self.scopes.leave(mark);
        let findings = Findings { fault, ..mem::replace(&mut self.current, outer) };
        if findings.fault.is_some() || findings.bad_use.is_some() || !findings.symbol_users.is_empty() {
            self.finished.push(findings);
        }
    }

    #[inline(always)]
    fn own_parts(&mut self, op: Op<'m, 'c>, definition: Option<&OpDefinition>) -> Result<()> {
        if let Some(first) = op.discardable_attrs().first() {
            if first.name.value().is_empty() {
                return Err(op.error("has an attribute with an empty name"));
            }
            self.owners.verify(op)?;
        }
        let Some(definition) = definition else { return self.unknown(op) };
        let likeness = op.likeness();
        if likeness.as_ref().is_some_and(|likeness| self.passed.get(likeness).is_some()) {
            operation::verify_again(op, definition)?;
        } else {
            operation::verify(op, definition)?;
            if let Some(likeness) = likeness {
                self.passed.insert(likeness);
            }
        }
        if definition.verify_symbol_uses.is_some() {
            self.current.symbol_users.push(op);
        }
        Ok(())
    }

    #[inline]
    fn unknown(&mut self, op: Op<'m, 'c>) -> Result<()> {
        let is_admitted = &mut self.admitted[op.data().name.index()];
        if !*is_admitted {
            admit(op).map_err(|error| op.blame(error))?;
            *is_admitted = true;
        }
        Ok(())
    }

    #[inline(always)]
    fn nested_parts(&mut self, op: Op<'m, 'c>, definition: Option<&OpDefinition>) -> Result<()> {
        if op.data().links.is_some() {
            return with_stack(|| self.regions(op));
        }
        let definition = definition.filter(|definition| definition.verify_regions.is_some());
        definition.map_or(Ok(()), |definition| operation::verify_regions(op, definition))
    }

    fn regions(&mut self, op: Op<'m, 'c>) -> Result<()> {
        if op.successors().len() > 0 && !op.may_have(Trait::Terminator) {
            return Err(op.error("has successors, but is no terminator"));
        }
        for (index, region) in op.regions().enumerate() {
            if op.has(Trait::GraphRegions) && region.blocks().len() > 1 {
                return Err(op.error(format_args!("expects graph region #{index} to have 0 or 1 blocks")));
            }
            self.region(op, region)?;
        }
        if let Some(definition) = op.definition() {
            operation::verify_regions(op, definition)?;
        }
        if op.has(Trait::SymbolTable) { operation::verify_symbol_table(op) } else { Ok(()) }
    }

    fn region(&mut self, op: Op<'m, 'c>, region: Region<'m, 'c>) -> Result<()> {
        let Some(entry) = region.entry() else { return Ok(()) };
        for branch in region.blocks().filter_map(Block::last) {
            for target in branch.successors() {
                if target.parent() != Some(region) {
                    return Err(branch.error("branching to block of a different region"));
                }
                if target == entry {
                    return Err(op.blame(Error::new("entry block of region may not have predecessors")));
                }
            }
        }
        self.scopes.push(Frame::new(region, entry));
        for block in region.blocks() {
            self.block(block)?;
            match block.last() {
                _ if region.blocks().len() == 1 && op.may_have(Trait::NoTerminator) => {}
                None => return Err(op.blame(Error::new("empty block: expect at least a terminator"))),
                Some(last) if last.may_have(Trait::Terminator) => {}
                Some(last) => {
                    return Err(last.blame(Error::new(format_args!("block with no terminator, has '{}'", last.name()))));
                }
            }
        }
        self.scopes.pop();
        Ok(())
    }

    fn block(&mut self, block: Block<'m, 'c>) -> Result<()> {
        let is_reachable = self.scopes.start(block);
        let mut ahead = if self.may_fork { Self::walk_ahead(block) } else { Vec::new() }.into_iter();
        for op in block.ops() {
            if op.data().links.is_some() {
                if op.successors().len() > 0 && op.next().is_some() {
                    let message = "operation with block successors must terminate its parent block";
                    return Err(op.blame(Error::new(message)));
                }
                self.scopes.descend_at(op);
            }
            for (index, operand) in op.operands().enumerate() {
                if !self.scopes.reaches(operand, op, is_reachable) {
                    self.current.bad_use.get_or_insert_with(|| uses::bad_use(op, index));
                }
            }
            let definition = op.definition();
            if !is_unit(op, definition) {
                self.own_parts(op, definition)?;
                self.nested_parts(op, definition)?;
            } else if op.has(Trait::Isolated)
                && let Some(Ahead { finished, can_resolve }) = ahead.next()
            {
                self.finished.extend(finished);
                self.can_resolve &= can_resolve;
            } else {
                self.unit(op);
            }
        }
        Ok(())
    }
}

/// Checks that the parser would take an operation that has no definition.
#[cold]
fn admit(op: Op<'_, '_>) -> Result<()> {
    let context = op.context();
    if context.admit_op(op.name())?.is_none() {
        return Ok(());
    }
    ensure!(
        context.allows_unknown(op.dialect_name()),
        "'{}' op is carried without its definition, while unregistered dialects are not allowed",
        op.name()
    );
    Ok(())
}
