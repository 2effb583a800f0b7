//! Which values may be the dimensions and the symbols of a map.
//!
//! A symbol does not change while its scope runs: it is defined directly in the scope or outside it, or is
//! computed from symbols alone. A dimension may also be the counter of an affine loop, or an affine function of such.
//! The scope of an operation is the nearest region around it whose operation is an [`AffineScope`](Trait::AffineScope).

use std::collections::hash_map::Entry;

use ahash::HashMap;
use attrium::ir::{Block, Op, OpId, Region, RegionId, Trait, Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::ops;

/// What a value can stand for. An affine function of several values has the greatest of their roles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Symbol,
    Dim,
    /// It depends on more than is known here of some operation, so no check refuses it.
    Unsure,
    Neither,
}

/// What has been found out so far. Each region and operation is looked at once, however many ask about it.
#[derive(Default)]
pub(super) struct Roles {
    scopes: HashMap<RegionId, Option<RegionId>>,
    /// The role of an operation's results in its own scope.
    results: HashMap<OpId, Role>,
}

impl Roles {
    /// Checks the operands of a map, of which the first `num_dims` are dimensions and the rest are symbols.
    pub(super) fn check(&mut self, user: Op<'_, '_>, num_dims: usize, operands: ValueRange<'_, '_>) -> Result<()> {
        for (index, operand) in operands.enumerate() {
            let role = self.role(operand, user);
            if let Some(symbol) = index.checked_sub(num_dims) {
                ensure!(
                    matches!(role, Role::Symbol | Role::Unsure),
                    "cannot take its operand for s{symbol} as a symbol: it must be an index that is fixed in its scope"
                );
            }
            ensure!(
                role != Role::Neither,
                "cannot take its operand for d{index} as a dimension: it must be a symbol, the counter of an affine \
                 loop, or an affine function of those"
            );
        }
        Ok(())
    }

    /// Refuses dimensions in the place of symbols, and lets values pass that are neither.
    pub(super) fn check_not_dims(&mut self, user: Op<'_, '_>, symbols: ValueRange<'_, '_>) -> Result<()> {
        for (index, operand) in symbols.enumerate() {
            let is_dim = self.role(operand, user) == Role::Dim;
            ensure!(!is_dim, "cannot take its operand for s{index} as a symbol: it is a dimension");
        }
        Ok(())
    }

    fn role(&mut self, value: Value<'_, '_>, user: Op<'_, '_>) -> Role {
        let module = value.module();
        let scope = user.block().and_then(Block::parent).and_then(|region| self.scope(region));
        let Some(scope) = scope.map(|scope| module.region(scope)) else { return Role::Unsure };
        self.known_role(value, scope).unwrap_or_else(|op| self.explore(module.op(op), scope))
    }

    /// An unknown operation counts as a scope, since it may be one.
    fn scope(&mut self, region: Region<'_, '_>) -> Option<RegionId> {
        let (mut current, mut passed) = (region, Vec::new());
        let scope = loop {
            if let Some(&known) = self.scopes.get(&current.id()) {
                break known;
            }
            passed.push(current.id());
            let Some(owner) = current.parent() else { break None };
            if owner.has(Trait::AffineScope) || owner.definition().is_none() {
                break Some(current.id());
            }
            let Some(outer) = owner.block().and_then(Block::parent) else { break None };
            current = outer;
        };
        self.scopes.extend(passed.into_iter().map(|region| (region, scope)));
        scope
    }

    /// Whether a value is defined directly in the scope, or outside it.
    fn is_outer(&mut self, value: Value<'_, '_>, scope: Region<'_, '_>) -> bool {
        let home = value.block().and_then(Block::parent);
        home.is_none_or(|home| home.id() == scope.id() || self.scope(home) != Some(scope.id()))
    }

    /// The role of a value, or else the operation that is still to be explored for it.
    fn known_role(&mut self, value: Value<'_, '_>, scope: Region<'_, '_>) -> Result<Role, OpId> {
        if !value.ty().isa::<IndexType<'_>>() {
            return Ok(Role::Neither);
        }
        if self.is_outer(value, scope) {
            let is_surely_scope = scope.parent().is_some_and(|owner| owner.has(Trait::AffineScope));
            return Ok(if is_surely_scope { Role::Symbol } else { Role::Unsure });
        }
        match value.defining_op() {
            Some(op) => self.results.get(&op.id()).copied().ok_or(op.id()),
            None => Ok(if is_counter(value) { Role::Dim } else { Role::Neither }),
        }
    }

    /// Finds the roles of the operations that `root` depends on, innermost first. A chain may be too long to recurse.
    fn explore(&mut self, root: Op<'_, '_>, scope: Region<'_, '_>) -> Role {
        let (mut pending, mut role) = (vec![(root, false)], Role::Neither);
        while let Some((op, has_operands_explored)) = pending.pop() {
            if has_operands_explored {
                role = self.role_of_results(op, scope);
                self.results.insert(op.id(), role);
            } else if let Entry::Vacant(entry) = self.results.entry(op.id()) {
                // This is what a cycle finds.
                entry.insert(Role::Neither);
                pending.push((op, true));
                let unexplored = op.operands().filter_map(|operand| self.known_role(operand, scope).err());
                pending.extend(unexplored.map(|id| (op.module().op(id), false)));
            }
        }
        role
    }

    fn role_of_results(&mut self, op: Op<'_, '_>, scope: Region<'_, '_>) -> Role {
        if op.has(Trait::ConstantLike) {
            return Role::Symbol;
        }
        if op.name() == "memref.dim" || op.name() == "tensor.dim" {
            let may_be_fixed = |source: Value<'_, '_>| self.is_outer(source, scope) || may_have_fixed_sizes(source);
            return if op.operands().next().is_some_and(may_be_fixed) { Role::Unsure } else { Role::Neither };
        }
        let mut roles = op.operands().map(|operand| self.known_role(operand, scope).unwrap_or(Role::Neither));
        if op.is(&ops::AffineApply) || op.is(&ops::AffineLinearizeIndex) || op.is(&ops::AffineDelinearizeIndex) {
            return roles.max().unwrap_or(Role::Symbol);
        }
        // MLIR also asks that the operation cannot trap, which no trait tells.
        let may_be_pure = op.has(Trait::Pure) || op.definition().is_none();
        if may_be_pure && roles.all(|role| matches!(role, Role::Symbol | Role::Unsure)) {
            Role::Unsure
        } else {
            Role::Neither
        }
    }
}

fn is_counter(argument: Value<'_, '_>) -> bool {
    let Some((block, owner)) = argument.block().and_then(|block| Some((block, block.parent_op()?))) else {
        return false;
    };
    owner.is(&ops::AffineParallel) || (owner.is(&ops::AffineFor) && block.arguments().next() == Some(argument))
}

/// Whether a value comes from an operation whose operands give its sizes.
fn may_have_fixed_sizes(shaped: Value<'_, '_>) -> bool {
    const MAKERS: [&str; 4] = ["memref.alloc", "memref.cast", "memref.subview", "memref.view"];
    shaped.defining_op().is_some_and(|op| MAKERS.iter().any(|name| op.name() == name))
}
