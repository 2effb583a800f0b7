//! Modules that are built or rewritten apart, on any threads, and then joined.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use ahash::{HashMap, HashSet};

use super::Mapping;
use super::clone::check_closed;
use crate::builtin::NamedAttr;
use crate::error::excerpt;
use crate::ir::verify::redefinition;
use crate::ir::{Module, Op, OpId, Position, Trait};
use crate::{Error, Result};

impl<'c> Module<'c> {
    /// A module that holds a copy of one operation of the body, and the root's discardable attributes.
    /// It can be changed on another thread, and [`join`](Self::join) puts it in place of the original.
    ///
    /// The other symbols stay behind, so references are not verified in it.
    ///
    /// # Errors
    ///
    /// If the operation is not in the body, has results that are used, or uses a value from outside.
    #[track_caller]
    pub fn extract(&self, op: OpId) -> Result<Self> {
        self.check_op(op);
        self.check_replaceable(op)?;
        let mut piece = self.empty_like();
        let body = piece.create_block();
        let root = piece.wrap(body);
        for entry in self.root().discardable_attrs() {
            piece.set_attr(root, entry.name.value(), entry.value);
        }
        let copy = piece.clone_op_from(self.op(op), &mut Mapping::new())?;
        piece.insert_op(copy, Position::End(body));
        (piece.origin, piece.verified) = (Some((self.graph.numbering, op)), self.verified);
        Ok(piece)
    }

    fn check_replaceable(&self, op: OpId) -> Result<()> {
        let op = self.op(op);
        if op.block() != Some(self.body()) {
            return Err(op.error("is not in the module's body"));
        }
        if !op.results().all(|result| result.is_unused()) {
            return Err(op.error("has results that are used, so cannot be replaced by a module"));
        }
        Ok(())
    }

    /// Copies in the operations of other modules, in order. Those of one that was [extracted](Self::extract)
    /// from this module, since it was last compacted, replace its original. Those of any other go to the end.
    ///
    /// Equal declarations, which are symbols with no blocks, become one. The root gets the discardable
    /// attributes of the others' roots, and the module gets their resources.
    ///
    /// # Errors
    ///
    /// If two other symbols, two different attributes of the roots or two resources have one name, or an
    /// original is gone. The module is then unchanged.
    #[track_caller]
    pub fn join(&mut self, pieces: impl IntoIterator<Item = Self>) -> Result<()> {
        let pieces: Vec<_> = pieces.into_iter().collect();
        for piece in &pieces {
            self.check_source(piece);
        }
        let (repeated, attrs) = (self.check_bodies(&pieces)?, self.new_root_attrs(&pieces)?);
        self.join_resources(&pieces)?;
        let (root, body) = (self.root().id(), self.body().id());
        for entry in attrs {
            self.set_attr(root, entry.name.value(), entry.value);
        }
        for (index, piece) in pieces.into_iter().enumerate() {
            let mut mapping = Mapping::new();
            let region = self.copy_region_from(piece.root().region(0), &mut mapping);
            let ops = piece.body().ops().filter(|op| repeated.contains(&(index, op.id)));
            ops.filter_map(|op| mapping.op(op.id)).for_each(|copy| self.erase_op(copy));
            let copy = self.graph.regions[region].first.expect("the root keeps its block");
            let original = self.original_of(&piece);
            self.inline_block(copy, original.map_or(Position::End(body), Position::Before), &[]);
            original.into_iter().for_each(|original| self.erase_op(original));
        }
        Ok(())
    }

    fn original_of(&self, piece: &Self) -> Option<OpId> {
        piece.origin.filter(|&(numbering, _)| numbering == self.graph.numbering).map(|(_, op)| op)
    }

    /// Checks that the pieces' operations fit, and lists the declarations that are not needed.
    fn check_bodies(&self, pieces: &[Self]) -> Result<HashSet<(usize, OpId)>> {
        let mut replaced = HashSet::default();
        for original in pieces.iter().filter_map(|piece| self.original_of(piece)) {
            crate::ensure!(
                original.index() < self.op_bound() && !self.op(original).is_erased() && replaced.insert(original),
                "the operation that a module was extracted from is gone, or is replaced twice"
            );
            self.check_replaceable(original)?;
        }
        let kept = self.body().ops().filter(|op| !replaced.contains(&op.id));
        let mut symbols: HashMap<_, _> = kept.filter_map(|op| Some((op.symbol_name()?, op))).collect();
        let mut repeated = HashSet::default();
        for (index, piece) in pieces.iter().enumerate() {
            let region = piece.root().region(0);
            if region.blocks().len() != 1 || piece.body().arguments().len() > 0 {
                return Err(piece.root().error("must have one block with no arguments to be joined"));
            }
            check_closed(region.walk(), Some(region), &Mapping::new())?;
            for (name, op) in piece.body().ops().filter_map(|op| Some((op.symbol_name()?, op))) {
                match symbols.insert(name, op) {
                    None => {}
                    Some(other) if are_equal_declarations(op, other) => _ = repeated.insert((index, op.id)),
                    Some(other) => return Err(redefinition(op, other, name)),
                }
            }
        }
        Ok(repeated)
    }

    fn new_root_attrs(&self, pieces: &[Self]) -> Result<Vec<NamedAttr<'c>>> {
        let mut values: HashMap<_, _> =
            self.root().discardable_attrs().iter().map(|entry| (entry.name, entry.value)).collect();
        let mut new = Vec::new();
        for &entry in pieces.iter().flat_map(|piece| piece.root().discardable_attrs()) {
            match values.insert(entry.name, entry.value) {
                None => new.push(entry),
                Some(old) => crate::ensure!(
                    old == entry.value,
                    "the modules to be joined differ in their attribute '{}'",
                    excerpt(entry.name.value())
                ),
            }
        }
        Ok(new)
    }

    fn join_resources(&mut self, pieces: &[Self]) -> Result<()> {
        let mut keys = HashSet::default();
        for resource in pieces.iter().chain([&*self]).flat_map(Self::resources) {
            let is_new = keys.insert((resource.is_external, resource.owner, resource.key.clone()));
            crate::ensure!(is_new, "the modules to be joined have two resources named '{}'", excerpt(&resource.key));
        }
        pieces.iter().for_each(|piece| self.resources.append(&piece.resources));
        Ok(())
    }

    /// Runs `edit` on every function, on up to `threads` threads. The result does not depend on their number.
    ///
    /// A function is an isolated operation of the body that has a block, and no operands or results. `edit`
    /// gets its [extracted](Self::extract) module and its id there. The modules are then [joined](Self::join).
    ///
    /// # Errors
    ///
    /// Those of `edit`, in the order of the functions, or that of `join`. The module is then unchanged.
    pub fn edit_functions(
        &mut self,
        threads: NonZeroUsize,
        edit: impl Fn(&mut Self, OpId) -> Result<()> + Sync,
    ) -> Result<()> {
        let functions: Vec<_> = self.body().ops().filter(|&op| is_function(op)).map(Op::id).collect();
        let edit_one = |function: OpId| {
            let mut piece = self.extract(function)?;
            let copy = piece.body().first().expect("an extracted module has its operation").id();
            // The ids in an error are those of a module that is about to go.
            edit(&mut piece, copy).map(|()| piece).map_err(|error| error.map_all(&|error| error.within(function)))
        };
        let next = AtomicUsize::new(0);
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            indices.map_while(|index| Some((index, edit_one(*functions.get(index)?)))).collect::<Vec<_>>()
        };
        let mut outcomes = thread::scope(|scope| {
            let others: Vec<_> = (1..threads.get().min(functions.len())).map(|_| scope.spawn(work)).collect();
            let mut outcomes = work();
            outcomes.extend(others.into_iter().flat_map(|other| other.join().unwrap_or_else(|p| resume_unwind(p))));
            outcomes
        });
        outcomes.sort_unstable_by_key(|&(index, _)| index);
        let mut pieces = Vec::with_capacity(outcomes.len());
        Error::gather(outcomes.into_iter().filter_map(|(_, outcome)| outcome.map(|piece| pieces.push(piece)).err()))?;
        self.join(pieces)
    }
}

fn is_function(op: Op<'_, '_>) -> bool {
    op.has(Trait::Isolated) && op.operands().len() + op.results().len() == 0 && has_blocks(op)
}

fn has_blocks(op: Op<'_, '_>) -> bool {
    op.regions().any(|region| region.entry().is_some())
}

fn are_equal_declarations<'c>(left: Op<'_, 'c>, right: Op<'_, 'c>) -> bool {
    let is_declaration =
        |op: Op<'_, 'c>| !has_blocks(op) && op.operands().len() + op.results().len() + op.successors().len() == 0;
    is_declaration(left)
        && is_declaration(right)
        && (left.name(), left.definition(), left.regions().len())
            == (right.name(), right.definition(), right.regions().len())
        && (left.slots(), left.discardable_attrs()) == (right.slots(), right.discardable_attrs())
}
