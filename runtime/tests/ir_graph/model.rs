//! A module as plain maps and vectors, in which every question is answered by searching.

use std::collections::BTreeMap;

use attrium::ir::{
    Block, BlockId, BlockPosition, Mapping, Module, Op, OpId, Position, Region, RegionId, Value, ValueId,
};

#[derive(Clone, Default)]
pub struct OpModel {
    pub operands: Vec<ValueId>,
    pub results: Vec<ValueId>,
    pub successors: Vec<BlockId>,
    pub regions: Vec<RegionId>,
    pub attrs: BTreeMap<String, i64>,
}

#[derive(Clone, Default)]
pub struct BlockModel {
    pub arguments: Vec<ValueId>,
    pub ops: Vec<OpId>,
}

/// Only what is not erased.
#[derive(Clone, Default)]
pub struct Model {
    pub ops: BTreeMap<OpId, OpModel>,
    pub blocks: BTreeMap<BlockId, BlockModel>,
    pub regions: BTreeMap<RegionId, Vec<BlockId>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Op(OpId),
    Block(BlockId),
    Region(RegionId),
}

impl Model {
    pub fn op(&mut self, op: OpId) -> &mut OpModel {
        self.ops.get_mut(&op).unwrap()
    }

    pub fn block(&mut self, block: BlockId) -> &mut BlockModel {
        self.blocks.get_mut(&block).unwrap()
    }

    pub fn values(&self) -> Vec<ValueId> {
        let results = self.ops.values().flat_map(|op| &op.results);
        results.chain(self.blocks.values().flat_map(|block| &block.arguments)).copied().collect()
    }

    pub fn block_of(&self, op: OpId) -> Option<BlockId> {
        self.blocks.iter().find(|(_, block)| block.ops.contains(&op)).map(|(&id, _)| id)
    }

    pub fn region_of(&self, block: BlockId) -> Option<RegionId> {
        self.regions.iter().find(|(_, blocks)| blocks.contains(&block)).map(|(&id, _)| id)
    }

    pub fn owner_of(&self, region: RegionId) -> Option<OpId> {
        self.ops.iter().find(|(_, op)| op.regions.contains(&region)).map(|(&id, _)| id)
    }

    /// A part and all that is in it.
    pub fn tree(&self, part: Part) -> Vec<Part> {
        let children: Vec<_> = match part {
            Part::Op(op) => self.ops[&op].regions.iter().copied().map(Part::Region).collect(),
            Part::Region(region) => self.regions[&region].iter().copied().map(Part::Block).collect(),
            Part::Block(block) => self.blocks[&block].ops.iter().copied().map(Part::Op).collect(),
        };
        [part].into_iter().chain(children.into_iter().flat_map(|child| self.tree(child))).collect()
    }

    pub fn gap(&self, position: Position) -> (BlockId, usize) {
        let beside = |op, offset| {
            let block = self.block_of(op).unwrap();
            (block, self.blocks[&block].ops.iter().position(|&other| other == op).unwrap() + offset)
        };
        match position {
            Position::Start(block) => (block, 0),
            Position::End(block) => (block, self.blocks[&block].ops.len()),
            Position::Before(op) => beside(op, 0),
            Position::After(op) => beside(op, 1),
        }
    }

    pub fn block_gap(&self, position: BlockPosition) -> (RegionId, usize) {
        let beside = |block, offset| {
            let region = self.region_of(block).unwrap();
            (region, self.regions[&region].iter().position(|&other| other == block).unwrap() + offset)
        };
        match position {
            BlockPosition::Start(region) => (region, 0),
            BlockPosition::End(region) => (region, self.regions[&region].len()),
            BlockPosition::Before(block) => beside(block, 0),
            BlockPosition::After(block) => beside(block, 1),
        }
    }

    pub fn detach(&mut self, part: Part) {
        self.blocks.values_mut().for_each(|block| block.ops.retain(|&op| Part::Op(op) != part));
        self.regions.values_mut().for_each(|blocks| blocks.retain(|&block| Part::Block(block) != part));
    }

    pub fn erase(&mut self, part: Part) {
        self.detach(part);
        for part in self.tree(part) {
            match part {
                Part::Op(op) => drop(self.ops.remove(&op)),
                Part::Block(block) => drop(self.blocks.remove(&block)),
                Part::Region(region) => drop(self.regions.remove(&region)),
            }
        }
    }

    pub fn replace_uses(&mut self, old: ValueId, new: ValueId) {
        let operands = self.ops.values_mut().flat_map(|op| &mut op.operands);
        operands.filter(|operand| **operand == old).for_each(|operand| *operand = new);
    }

    /// Adds copies of some parts of `source`, under the ids that `mapping` gives.
    pub fn copy(&mut self, source: &Self, parts: &[Part], mapping: &Mapping) {
        let values = |values: &[ValueId]| values.iter().map(|&value| mapping.value_or_same(value)).collect();
        let blocks = |blocks: &[BlockId]| blocks.iter().map(|&block| mapping.block(block).unwrap_or(block)).collect();
        for &part in parts {
            match part {
                Part::Op(id) => {
                    let op = &source.ops[&id];
                    let copy = OpModel {
                        operands: values(&op.operands),
                        results: values(&op.results),
                        successors: blocks(&op.successors),
                        regions: op.regions.iter().map(|&region| mapping.region(region).unwrap()).collect(),
                        attrs: op.attrs.clone(),
                    };
                    assert!(self.ops.insert(mapping.op(id).unwrap(), copy).is_none());
                }
                Part::Block(id) => {
                    let block = &source.blocks[&id];
                    let ops = block.ops.iter().map(|&op| mapping.op(op).unwrap()).collect();
                    let copy = BlockModel { arguments: values(&block.arguments), ops };
                    assert!(self.blocks.insert(mapping.block(id).unwrap(), copy).is_none());
                }
                Part::Region(id) => {
                    assert!(self.regions.insert(mapping.region(id).unwrap(), blocks(&source.regions[&id])).is_none());
                }
            }
        }
    }

    pub fn assert_matches(&self, module: &Module<'_>) {
        let (mut uses, mut branches) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        for (&id, expected) in &self.ops {
            let op = module.op(id);
            assert!(!op.is_erased());
            assert_eq!(op.block().map(Block::id), self.block_of(id));
            assert_eq!(op.operands().map(Value::id).collect::<Vec<_>>(), expected.operands);
            assert_eq!(op.results().map(Value::id).collect::<Vec<_>>(), expected.results);
            assert!(op.results().all(|result| result.defining_op() == Some(op)));
            assert_eq!(op.successors().map(Block::id).collect::<Vec<_>>(), expected.successors);
            assert_eq!(op.regions().map(Region::id).collect::<Vec<_>>(), expected.regions);
            let attrs = op.discardable_attrs().iter();
            let attrs = attrs.map(|entry| (entry.name.value().to_string(), i64::try_from(entry.value).unwrap()));
            assert!(attrs.eq(expected.attrs.clone()));
            expected.operands.iter().zip(0..).for_each(|(&value, at)| uses.entry(value).or_default().push((id, at)));
            expected.successors.iter().zip(0..).for_each(|(&to, at)| branches.entry(to).or_default().push((id, at)));
        }
        let values = self.values();
        for &id in values.iter().chain(uses.keys()) {
            let mut found: Vec<_> = module.value(id).uses().map(|used| (used.user().id(), used.index())).collect();
            found.sort();
            assert_eq!(found, uses.get(&id).cloned().unwrap_or_default());
            assert_eq!(module.value(id).is_erased(), !values.contains(&id));
        }
        for &id in self.blocks.keys().chain(branches.keys()) {
            let mut found: Vec<_> = module.block(id).branches().map(|(branch, index)| (branch.id(), index)).collect();
            found.sort();
            assert_eq!(found, branches.get(&id).cloned().unwrap_or_default());
            assert_eq!(module.block(id).is_erased(), !self.blocks.contains_key(&id));
        }
        for (&id, expected) in &self.blocks {
            let block = module.block(id);
            assert_eq!(block.parent().map(Region::id), self.region_of(id));
            assert_eq!(block.arguments().map(Value::id).collect::<Vec<_>>(), expected.arguments);
            assert!(block.arguments().all(|argument| argument.block() == Some(block)));
            assert_eq!(block.ops().map(Op::id).collect::<Vec<_>>(), expected.ops);
            let backwards = std::iter::successors(block.last(), |op| op.previous());
            assert!(backwards.map(Op::id).eq(expected.ops.iter().copied().rev()));
            assert!(block.ops().zip(block.ops().skip(1)).all(|(a, b)| a.is_before(b) && !b.is_before(a)));
        }
        for (&id, expected) in &self.regions {
            let region = module.region(id);
            assert_eq!((region.parent().map(Op::id), region.blocks().len()), (self.owner_of(id), expected.len()));
            assert_eq!(&region.blocks().map(Block::id).collect::<Vec<_>>(), expected);
            assert!(region.blocks().rev().map(Block::id).eq(expected.iter().copied().rev()));
        }
    }
}
