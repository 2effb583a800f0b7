//! Working out all that a renaming changes, before any of it is done.

use ahash::{HashMap, HashSet};

use super::uses::{Holder, SymbolUses};
use crate::builtin::{FlatSymbolRefAttr, StringAttr, SymbolRefAttr, rebuild};
use crate::error::excerpt;
use crate::handle::cast_node;
use crate::ir::sites::{Change, Locations};
use crate::ir::{Module, Op, OpId};
use crate::storage::Node;
use crate::{Error, Handle, Result};

/// One symbol that gets another name.
#[derive(Clone, Copy)]
pub(super) struct Renaming<'c> {
    pub(super) symbol: OpId,
    pub(super) table: Option<OpId>,
    pub(super) old: StringAttr<'c>,
    pub(super) new: StringAttr<'c>,
}

pub(super) struct Plan<'c> {
    pub(super) changes: Vec<Change<'c>>,
    /// The new value of each holder that changes.
    pub(super) holders: Vec<(usize, Node<'c>)>,
    /// Whether the index, with these values, still describes the module.
    pub(super) keeps_index: bool,
}

pub(super) struct Planner<'a, 'c> {
    module: &'a Module<'c>,
    uses: &'a SymbolUses<'c>,
    new_names: HashMap<OpId, StringAttr<'c>>,
    /// The renamed symbols, by table and new name.
    arrivals: HashMap<(OpId, StringAttr<'c>), OpId>,
    /// What becomes of a value in a table.
    replaced: HashMap<(OpId, Node<'c>), Node<'c>>,
    keeps_index: bool,
}

impl<'a, 'c> Planner<'a, 'c> {
    pub(super) fn new(module: &'a Module<'c>, uses: &'a SymbolUses<'c>) -> Self {
        let (new_names, arrivals, replaced) = Default::default();
        Self { module, uses, new_names, arrivals, replaced, keeps_index: true }
    }

    pub(super) fn plan(mut self, renamings: &[Renaming<'c>]) -> Result<Plan<'c>> {
        self.check_names(renamings)?;
        let (mut changes, mut holders) = (Vec::new(), Vec::new());
        for index in self.affected(renamings) {
            let holder = &self.uses.holders[index];
            let new = match holder.steps.is_empty() {
                true => self.with_new_parts(holder.table, holder.node),
                false => self.redirect(holder),
            };
            let new = new.map_err(|error| self.user(index).blame(error))?;
            self.replaced.insert((holder.table, holder.node), new);
            holders.push((index, new));
            for &site in &holder.sites {
                // An unknown operation has its own name among its properties, and that may have changed.
                let value = match self.module.held(site, Locations::Given).filter(|&held| held != holder.node) {
                    Some(held) => self.with_new_parts(holder.table, held),
                    None => Ok(new),
                };
                let change = value.and_then(|value| site.change(value));
                changes.push(change.map_err(|error| self.module.op(site.op).blame(error))?);
            }
        }
        Ok(Plan { changes, holders, keeps_index: self.keeps_index })
    }

    /// Refuses a new name that its table has already, or that would hide a symbol further out from its users.
    fn check_names(&mut self, renamings: &[Renaming<'c>]) -> Result<()> {
        self.new_names = renamings.iter().map(|renaming| (renaming.symbol, renaming.new)).collect();
        let in_tables = || renamings.iter().filter_map(|renaming| Some((renaming.table?, renaming)));
        for (table, &Renaming { symbol, old, new, .. }) in in_tables() {
            if self.lookup(table, new).is_some() {
                let message = format_args!("would be a redefinition of symbol named '{}'", excerpt(new.value()));
                return Err(self.module.op(symbol).error(message));
            }
            if self.uses.sealed.contains(&old) {
                let message = "has a name that the body of a recursive type refers to, and that cannot change";
                return Err(self.module.op(symbol).error(message));
            }
            self.arrivals.insert((table, new), symbol);
            self.keeps_index &= !self.uses.unsettled.contains(&old) && !self.uses.unsettled.contains(&new);
        }
        for (table, &Renaming { symbol, new, .. }) in in_tables() {
            let hidden = self.uses.scopes(table).nth(1).and_then(|outer| self.resolve(outer, new));
            if hidden.is_some_and(|hidden| self.uses.reached_past.contains(&(table, hidden))) {
                let name = excerpt(new.value());
                let message = format_args!("would capture the references to an outer symbol named '{name}'");
                return Err(self.module.op(symbol).error(message));
            }
        }
        Ok(())
    }

    /// The symbol that will have a name in a table.
    fn lookup(&self, table: OpId, name: StringAttr<'c>) -> Option<OpId> {
        let staying = || self.uses.symbols.get(&(table, name)).filter(|symbol| !self.new_names.contains_key(symbol));
        self.arrivals.get(&(table, name)).or_else(staying).copied()
    }

    fn resolve(&self, table: OpId, name: StringAttr<'c>) -> Option<OpId> {
        self.uses.scopes(table).find_map(|scope| self.lookup(scope, name))
    }

    /// The holders of a reference to a renamed symbol, each after its parts.
    fn affected(&self, renamings: &[Renaming<'c>]) -> Vec<usize> {
        let references = renamings.iter().filter_map(|renaming| self.uses.references.get(&renaming.symbol));
        let (mut pending, mut seen): (Vec<_>, _) = (references.flatten().copied().collect(), HashSet::default());
        while let Some(index) = pending.pop() {
            if seen.insert(index) {
                pending.extend_from_slice(&self.uses.holders[index].parents);
            }
        }
        let mut affected = Vec::from_iter(seen);
        affected.sort_unstable();
        affected
    }

    /// A reference with the new names of the symbols on its way.
    fn redirect(&self, holder: &Holder<'c>) -> Result<Node<'c>> {
        let (context, reference) = (self.module.context(), cast_node::<SymbolRefAttr<'c>>(holder.node)?);
        let new_name = |step: usize| self.new_names.get(holder.steps.get(step)?).copied();
        let root = new_name(0).unwrap_or(reference.root());
        if self.resolve(holder.table, root) != Some(holder.steps[0]) {
            let (old, new) = (excerpt(reference.root().value()), excerpt(root.value()));
            return Err(Error::new(format_args!(
                "an inner symbol named '{new}' would capture the reference to '{old}'"
            )));
        }
        let nested = (1..).zip(reference.nested());
        let nested = nested.map(|(step, &old)| new_name(step).map_or(old, |new| FlatSymbolRefAttr::get(context, new)));
        Ok(SymbolRefAttr::get(context, root, &nested.collect::<Vec<_>>()).node())
    }

    fn with_new_parts(&mut self, table: OpId, node: Node<'c>) -> Result<Node<'c>> {
        let mut parts = children(node);
        parts.iter_mut().for_each(|part| *part = self.replaced.get(&(table, *part)).copied().unwrap_or(*part));
        let new = rebuild(node, &parts)?;
        // A kind that normalises its values may have given this one another structure.
        self.keeps_index &= children(new) == parts;
        Ok(new)
    }

    /// An operation that uses a holder.
    fn user(&self, index: usize) -> Op<'a, 'c> {
        let holders = &self.uses.holders;
        let mut outwards = std::iter::successors(Some(&holders[index]), |part| Some(&holders[*part.parents.first()?]));
        outwards.find_map(|holder| holder.sites.first()).map_or(self.module.root(), |site| self.module.op(site.op))
    }
}

fn children(node: Node<'_>) -> Vec<Node<'_>> {
    let mut children = Vec::new();
    node.info().children(node, &mut |child| children.push(child));
    children
}
