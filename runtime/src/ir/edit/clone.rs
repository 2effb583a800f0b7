//! Copying operations and regions, within a module or from another.

use std::mem;

use ahash::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::ir::id::{Id, NameId};
use crate::ir::location::Offset;
use crate::ir::state::Parts;
use crate::ir::{Block, BlockId, Module, Op, OpId, Region, RegionId, Value, ValueId};
use crate::{Result, ensure};

/// What the parts of an original stand for in its copy.
///
/// Cloning enters each part that it copies, over any earlier entry. An operand or a successor that
/// is defined outside of what is copied becomes its entry, and stays as it is if it has none.
///
/// ```
/// use attrium::ir::{Mapping, Module};
///
/// let ctx = attrium::Context::new();
/// let mut module = Module::parse(&ctx, "
///     %a, %b = unrealized_conversion_cast to i8, i8
///     %c = unrealized_conversion_cast %a : i8 to i1
/// ")?;
/// let (inputs, cast) = (module.body().first().unwrap(), module.body().last().unwrap().id());
/// let (a, b) = (inputs.result(0).id(), inputs.result(1).id());
///
/// let mut mapping = Mapping::from_iter([(a, b)]);
/// let copy = module.clone_op(cast, &mut mapping);
/// assert_eq!(module.op(copy).operand(0).id(), b);
/// assert_eq!(mapping.op(cast), Some(copy));
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    values: HashMap<ValueId, ValueId>,
    ops: HashMap<OpId, OpId>,
    blocks: HashMap<BlockId, BlockId>,
    regions: HashMap<RegionId, RegionId>,
}

impl Mapping {
    /// A mapping with no entries.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes copies use `new` where the original uses `old`.
    pub fn map_value(&mut self, old: ValueId, new: ValueId) {
        self.values.insert(old, new);
    }

    /// Makes copies branch to `new` where the original branches to `old`.
    pub fn map_block(&mut self, old: BlockId, new: BlockId) {
        self.blocks.insert(old, new);
    }

    /// The entry of a value.
    pub fn value(&self, old: ValueId) -> Option<ValueId> {
        self.values.get(&old).copied()
    }

    /// The entry of a value, or else the value.
    pub fn value_or_same(&self, old: ValueId) -> ValueId {
        self.value(old).unwrap_or(old)
    }

    /// The latest copy of an operation.
    pub fn op(&self, old: OpId) -> Option<OpId> {
        self.ops.get(&old).copied()
    }

    /// The entry of a block.
    pub fn block(&self, old: BlockId) -> Option<BlockId> {
        self.blocks.get(&old).copied()
    }

    /// The latest copy of a region.
    pub fn region(&self, old: RegionId) -> Option<RegionId> {
        self.regions.get(&old).copied()
    }
}

impl FromIterator<(ValueId, ValueId)> for Mapping {
    fn from_iter<I: IntoIterator<Item = (ValueId, ValueId)>>(values: I) -> Self {
        Self { values: values.into_iter().collect(), ..Self::default() }
    }
}

impl Extend<(ValueId, ValueId)> for Mapping {
    fn extend<I: IntoIterator<Item = (ValueId, ValueId)>>(&mut self, values: I) {
        self.values.extend(values);
    }
}

impl<'c> Module<'c> {
    /// Copies an operation with all that is in it. The copy is in no block. See [`Mapping`] for an example.
    #[track_caller]
    pub fn clone_op(&mut self, op: OpId, mapping: &mut Mapping) -> OpId {
        self.check_op(op);
        Cloner::new(self, None, mapping).finish(|cloner| cloner.tree(op))
    }

    /// Copies a region with all that is in it. The copy has no parent.
    #[track_caller]
    pub fn clone_region(&mut self, region: RegionId, mapping: &mut Mapping) -> RegionId {
        self.check_region(region);
        Cloner::new(self, None, mapping).finish(|cloner| cloner.region(region))
    }

    /// [`clone_op`](Self::clone_op), for an operation of another module. `mapping` leads from that to this one.
    ///
    /// # Errors
    ///
    /// If the operation uses a value or a block from outside that has no entry. Nothing is then copied.
    #[track_caller]
    pub fn clone_op_from(&mut self, op: Op<'_, 'c>, mapping: &mut Mapping) -> Result<OpId> {
        op.module.check_op(op.id);
        self.check_source(op.module);
        check_closed(op.walk(), None, mapping)?;
        Ok(Cloner::new(self, Some(op.module), mapping).finish(|cloner| cloner.tree(op.id)))
    }

    /// [`clone_region`](Self::clone_region), for a region of another module.
    ///
    /// # Errors
    ///
    /// As for [`clone_op_from`](Self::clone_op_from).
    #[track_caller]
    pub fn clone_region_from(&mut self, region: Region<'_, 'c>, mapping: &mut Mapping) -> Result<RegionId> {
        region.module.check_region(region.id);
        self.check_source(region.module);
        check_closed(region.walk(), Some(region), mapping)?;
        Ok(self.copy_region_from(region, mapping))
    }

    pub(super) fn copy_region_from(&mut self, region: Region<'_, 'c>, mapping: &mut Mapping) -> RegionId {
        Cloner::new(self, Some(region.module), mapping).finish(|cloner| cloner.region(region.id))
    }

    #[track_caller]
    pub(super) fn check_source(&self, source: &Self) {
        assert!(source.context == self.context, "parts of a module of another context were given to a module");
    }

    /// Frees the memory of all that is erased, in time that grows with the module.
    ///
    /// Every id changes, and the mapping leads from the old ones to the new. Parts that are detached
    /// are kept, except for regions with no blocks. The order of a value's uses may change.
    ///
    /// # Panics
    ///
    /// If a pattern calls it.
    #[track_caller]
    pub fn compact(&mut self) -> Mapping {
        assert!(!self.journal.is_open, "a pattern cannot compact its module");
        let (mut fresh, mut mapping) = (self.empty_like(), Mapping::new());
        Cloner::new(&mut fresh, Some(self), &mut mapping).finish(|cloner| {
            let ops = (0..self.graph.ops.len()).map(|index| self.op(Id::new(index)));
            ops.filter(|op| !op.is_erased() && op.block().is_none()).for_each(|op| _ = cloner.tree(op.id));
            let regions = (0..self.graph.regions.len()).map(|index| self.region(Id::new(index)));
            let regions = regions.filter(|region| region.parent().is_none() && region.entry().is_some());
            regions.for_each(|region| _ = cloner.region(region.id));
            let blocks = (0..self.graph.blocks.len()).map(|index| self.block(Id::new(index)));
            for block in blocks.filter(|block| !block.is_erased() && block.parent().is_none()) {
                cloner.empty_block(block.id);
                cloner.fill(block.walk().map(Op::id).collect());
            }
        });
        fresh.graph.root = self.graph.root.and_then(|root| mapping.op(root));
        let verified = self.verified;
        (self.graph, self.types, self.locations) = (fresh.graph, fresh.types, fresh.locations);
        (self.properties, self.attrs) = (fresh.properties, fresh.attrs);
        self.changed();
        self.verified = verified;
        mapping
    }

    /// A module with no root, whose offsets are in the same text.
    pub(super) fn empty_like(&self) -> Self {
        let mut empty = Self::without_root(self.context);
        empty.locations.source = self.locations.source.clone();
        empty
    }
}

/// Checks that whatever `ops` use is defined among them, in `region`, or has an entry.
pub(super) fn check_closed<'m, 'c: 'm>(
    ops: impl Iterator<Item = Op<'m, 'c>>,
    region: Option<Region<'m, 'c>>,
    mapping: &Mapping,
) -> Result<()> {
    let ops: Vec<_> = ops.collect();
    let regions: HashSet<_> = ops.iter().flat_map(|op| op.regions()).chain(region).map(Region::id).collect();
    let is_copied = |block: Block<'_, '_>| block.parent().is_some_and(|region| regions.contains(&region.id));
    for &op in &ops {
        let is_known = |value: Value<'m, 'c>| {
            value.block().is_some_and(is_copied)
                || value.defining_op() == Some(ops[0])
                || mapping.values.contains_key(&value.id)
        };
        let check = || {
            for (index, value) in op.operands().enumerate() {
                ensure!(is_known(value), "operand #{index} is defined outside of what is copied, and is not mapped");
            }
            for (index, block) in op.successors().enumerate() {
                let is_known = is_copied(block) || mapping.blocks.contains_key(&block.id);
                ensure!(is_known, "successor #{index} is outside of what is copied, and is not mapped");
            }
            Ok(())
        };
        check().map_err(|error: crate::Error| op.error(error.message()))?;
    }
    Ok(())
}

/// Copies in two passes, as a use may come before its definition: first the parts, then what they refer to.
struct Cloner<'a, 'c> {
    target: &'a mut Module<'c>,
    /// Unless it is the target.
    source: Option<&'a Module<'c>>,
    mapping: &'a mut Mapping,
    names: HashMap<NameId, NameId>,
    parts: Parts<'c>,
    /// Each original that has operands or successors, with its copy.
    users: Vec<(OpId, OpId)>,
}

impl<'a, 'c> Cloner<'a, 'c> {
    fn new(target: &'a mut Module<'c>, source: Option<&'a Module<'c>>, mapping: &'a mut Mapping) -> Self {
        Self { target, source, mapping, names: HashMap::default(), parts: Parts::default(), users: Vec::new() }
    }

    fn source(&self) -> &Module<'c> {
        self.source.unwrap_or(self.target)
    }

    fn tree(&mut self, op: OpId) -> OpId {
        let copy = self.op(op);
        if self.source().op(op).regions().len() > 0 {
            self.fill(self.source().op(op).walk().skip(1).map(Op::id).collect());
        }
        copy
    }

    fn region(&mut self, region: RegionId) -> RegionId {
        let copy = self.region_of_empty_blocks(region);
        self.fill(self.source().region(region).walk().map(Op::id).collect());
        copy
    }

    /// Copies operations, in the order of the text, into the copies of their blocks.
    fn fill(&mut self, ops: Vec<OpId>) {
        self.mapping.ops.reserve(ops.len());
        self.mapping.values.reserve(ops.len());
        for op in ops {
            let (copy, block) = (self.op(op), self.source().graph.block_of(op).expect("a walk stays in blocks"));
            let graph = &mut self.target.graph;
            graph.link_op(copy, graph.end_of(self.mapping.blocks[&block]));
            self.target.touch(copy);
        }
    }

    /// Copies an operation, but not its operands, its successors or the operations in it.
    fn op(&mut self, id: OpId) -> OpId {
        let mut parts = mem::take(&mut self.parts);
        let regions: SmallVec<[_; 2]> = self.source().op(id).regions().map(Region::id).collect();
        parts.links.regions.extend(regions.into_iter().map(|region| self.region_of_empty_blocks(region)));
        let op = self.source().op(id);
        parts.results.extend(op.results().map(Value::ty));
        parts.attrs.extend_from_slice(op.discardable_attrs());
        parts.properties.extend(op.slots().iter().enumerate().filter_map(|(slot, value)| Some((slot, (*value)?))));
        let (data, place) = (*op.data(), op.place().seen_from(op.module, self.target));
        let is_user = op.operands().len() + op.successors().len() > 0;

        let name = self.name(data.name);
        let copy = self.target.build(name, &mut parts, Offset::NONE);
        self.target.store_op_place(copy, place);
        self.parts = parts;
        self.mapping.ops.insert(id, copy);
        self.mapping.values.extend(data.results.ids::<ValueId>().zip(self.target.graph.ops[copy].results.ids()));
        self.users.extend(is_user.then_some((id, copy)));
        copy
    }

    fn name(&mut self, name: NameId) -> NameId {
        let Some(source) = self.source else { return name };
        let entry = &source.graph.names[name];
        *self.names.entry(name).or_insert_with(|| match entry.definition {
            Some(definition) => self.target.name_id(&entry.text, Some(definition)),
            None => self.target.opaque_name_id(&entry.text),
        })
    }

    fn region_of_empty_blocks(&mut self, region: RegionId) -> RegionId {
        let (copy, mut next) = (self.target.create_region(), self.source().graph.regions[region].first);
        while let Some(block) = next {
            next = self.source().graph.blocks[block].next;
            let block = self.empty_block(block);
            self.target.graph.link_block(block, copy, None);
        }
        self.mapping.regions.insert(region, copy);
        copy
    }

    fn empty_block(&mut self, block: BlockId) -> BlockId {
        let copy = self.target.create_block();
        for index in 0..self.source().graph.blocks[block].arguments.len() {
            let old = self.source().block(block).argument(index);
            let (id, ty, place) = (old.id, old.ty(), old.place().seen_from(old.module, self.target));
            let new = self.target.add_argument_at(copy, ty, Offset::NONE);
            self.target.store_argument_place(new, place);
            self.mapping.values.insert(id, new);
        }
        self.mapping.blocks.insert(block, copy);
        copy
    }

    #[track_caller]
    fn finish<R>(mut self, copy_parts: impl FnOnce(&mut Self) -> R) -> R {
        let copied = copy_parts(&mut self);
        let (mut operands, mut successors) = (Vec::new(), Vec::new());
        for (original, copy) in mem::take(&mut self.users) {
            let op = self.source().op(original);
            operands.extend(op.operands().map(Value::id));
            successors.extend(op.successors().map(Block::id));
            for operand in &mut operands {
                *operand = self.value(*operand);
            }
            for successor in &mut successors {
                *successor = self.block(*successor);
            }
            self.target.graph.ops[copy].operands = self.target.graph.add_uses(copy, &operands);
            if !successors.is_empty() {
                self.target.attach_successors(copy, &successors);
            }
            operands.clear();
            successors.clear();
        }
        copied
    }

    /// A compacted module can have uses of what is erased. They get a stand-in that is erased too.
    fn value(&mut self, old: ValueId) -> ValueId {
        match (self.mapping.value(old), self.source) {
            (Some(new), _) => new,
            (None, None) => old,
            (None, Some(source)) => {
                let block = self.erased_block();
                let new = self.target.add_argument_at(block, source.value(old).ty(), Offset::NONE);
                *self.mapping.values.entry(old).or_insert(new)
            }
        }
    }

    fn block(&mut self, old: BlockId) -> BlockId {
        match (self.mapping.block(old), self.source) {
            (Some(new), _) => new,
            (None, None) => old,
            (None, Some(_)) => {
                let new = self.erased_block();
                *self.mapping.blocks.entry(old).or_insert(new)
            }
        }
    }

    fn erased_block(&mut self) -> BlockId {
        let block = self.target.create_block();
        self.target.graph.blocks[block].erased = true;
        block
    }
}
