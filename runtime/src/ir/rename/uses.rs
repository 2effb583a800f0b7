//! An index of a module's symbols and of all that holds a reference to one.
//!
//! It is built once for a run of renamings, so that each costs only as much as it changes.

use ahash::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::Handle;
use crate::asm::cell_contents;
use crate::builtin::{StringAttr, SymbolRefAttr};
use crate::ir::id::Id;
use crate::ir::sites::{Locations, Site};
use crate::ir::{Module, OpId, Trait};
use crate::storage::Node;

#[derive(Clone, Default)]
pub(in crate::ir) struct SymbolUses<'c> {
    /// By table and name.
    pub(super) symbols: HashMap<(OpId, StringAttr<'c>), OpId>,
    /// For each table, the one that is asked for a name that it lacks. Only an unknown operation has one.
    pub(super) outer: HashMap<OpId, Option<OpId>>,
    /// Each comes after its parts.
    pub(super) holders: Vec<Holder<'c>>,
    /// By symbol, the references that name it or pass through it.
    pub(super) references: HashMap<OpId, Vec<usize>>,
    /// A table, and a symbol further out that is referred to from within it.
    pub(super) reached_past: HashSet<(OpId, OpId)>,
    /// The names that a reference finds no symbol for, or that a table has twice. To take or give up
    /// one of these changes what other references mean.
    pub(super) unsettled: HashSet<StringAttr<'c>>,
    /// The names that are referred to in the body of a recursive type, which cannot be changed.
    pub(super) sealed: HashSet<StringAttr<'c>>,
}

/// A reference or a value with one in it, as it is used in one table.
#[derive(Clone)]
pub(super) struct Holder<'c> {
    pub(super) node: Node<'c>,
    pub(super) table: OpId,
    /// The holders that it is a part of.
    pub(super) parents: SmallVec<[usize; 2]>,
    pub(super) sites: Vec<Site>,
    /// Of a reference, the symbol for each name, as far as there is one.
    pub(super) steps: SmallVec<[OpId; 2]>,
}

impl<'c> SymbolUses<'c> {
    pub(super) fn new(module: &Module<'c>) -> Self {
        // An operation that is not in the module yet has symbols of its own.
        let ops = (0..module.op_bound()).map(|index| module.op(OpId::new(index))).filter(|op| !op.is_erased());
        let (mut uses, mut pending) = (Self::default(), Vec::new());
        for op in ops {
            pending.extend(op.parent().is_none().then_some((op, op.id())));
            if let (Some(name), Some(table)) = (op.symbol_name(), op.parent().filter(|op| op.may_be_symbol_table())) {
                uses.outer.insert(table.id(), None);
                if uses.symbols.insert((table.id(), name), op.id()).is_some() {
                    uses.unsettled.insert(name);
                }
            }
        }
        let mut search = Search::default();
        while let Some((op, table)) = pending.pop() {
            for (site, node) in op.sites(Locations::Given) {
                if let Some(holder) = search.holder(&mut uses, table, node) {
                    uses.holders[holder].sites.push(site);
                }
            }
            let is_closed = op.has(Trait::SymbolTable);
            let is_table = is_closed || uses.outer.contains_key(&op.id());
            if is_table {
                uses.outer.insert(op.id(), (!is_closed && table != op.id()).then_some(table));
            }
            pending.extend(op.children().map(|child| (child, if is_table { op.id() } else { table })));
        }
        uses.seal(cell_contents(module.context(), &search.of_dialects));
        uses
    }

    fn seal(&mut self, mut pending: Vec<Node<'c>>) {
        let mut seen = HashSet::default();
        while let Some(node) = pending.pop() {
            if seen.insert(node) {
                self.sealed.extend(SymbolRefAttr::from_node(node).map(SymbolRefAttr::root));
                node.info().children(node, &mut |child| pending.push(child));
            }
        }
    }

    /// The tables that a name is looked for in, from `table` outwards.
    pub(super) fn scopes(&self, table: OpId) -> impl Iterator<Item = OpId> {
        std::iter::successors(Some(table), |table| *self.outer.get(table)?)
    }

    fn add(&mut self, node: Node<'c>, table: OpId) -> usize {
        let (parents, sites, steps) = Default::default();
        self.holders.push(Holder { node, table, parents, sites, steps });
        self.holders.len() - 1
    }

    fn add_reference(&mut self, reference: SymbolRefAttr<'c>, table: OpId) -> Option<usize> {
        let mut scopes = self.scopes(table).enumerate();
        let found = scopes.find_map(|(passed, scope)| Some((passed, *self.symbols.get(&(scope, reference.root()))?)));
        drop(scopes);
        let Some((passed, mut symbol)) = found else {
            self.unsettled.insert(reference.root());
            return None;
        };
        let passed: SmallVec<[_; 2]> = self.scopes(table).take(passed).map(|scope| (scope, symbol)).collect();
        self.reached_past.extend(passed);

        let (holder, mut nested) = (self.add(reference.node(), table), reference.nested().iter());
        loop {
            self.holders[holder].steps.push(symbol);
            self.references.entry(symbol).or_default().push(holder);
            let Some(name) = nested.next().map(|name| name.root()) else { break };
            let Some(&inner) = self.symbols.get(&(symbol, name)) else {
                self.unsettled.insert(name);
                break;
            };
            symbol = inner;
        }
        Some(holder)
    }
}

/// A search of values for references, which does not recurse and looks into nothing twice.
#[derive(Default)]
struct Search<'c> {
    /// The values with no reference in them.
    plain: HashSet<Node<'c>>,
    /// For the others, by table, the holder if a reference in it finds a symbol.
    found: HashMap<(OpId, Node<'c>), Option<usize>>,
    /// The values met that are not builtins, and so may have cells.
    of_dialects: Vec<Node<'c>>,
    /// Values to look into, and with `true`, values whose parts are done.
    pending: Vec<(Node<'c>, bool)>,
}

impl<'c> Search<'c> {
    fn holder(&mut self, uses: &mut SymbolUses<'c>, table: OpId, root: Node<'c>) -> Option<usize> {
        self.pending.push((root, false));
        while let Some((node, parts_are_done)) = self.pending.pop() {
            if parts_are_done {
                self.leave(uses, table, node);
            } else if self.plain.contains(&node) || self.found.contains_key(&(table, node)) {
                continue;
            } else if let Some(reference) = SymbolRefAttr::from_node(node) {
                self.found.insert((table, node), uses.add_reference(reference, table));
            } else {
                self.of_dialects.extend((!node.info().is_bare()).then_some(node));
                self.pending.push((node, true));
                node.info().children(node, &mut |child| self.pending.push((child, false)));
            }
        }
        *self.found.get(&(table, root))?
    }

    fn leave(&mut self, uses: &mut SymbolUses<'c>, table: OpId, node: Node<'c>) {
        let (mut is_plain, mut holder) = (true, None);
        node.info().children(node, &mut |child| {
            let Some(&part) = self.found.get(&(table, child)) else { return };
            is_plain = false;
            if let Some(part) = part {
                let holder = *holder.get_or_insert_with(|| uses.add(node, table));
                uses.holders[part].parents.push(holder);
            }
        });
        match is_plain {
            true => _ = self.plain.insert(node),
            false => _ = self.found.insert((table, node), holder),
        }
    }
}
