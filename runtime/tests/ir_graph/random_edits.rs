//! Random edits, after each of which the module has to agree with the model.

use attrium::ir::{BlockId, BlockPosition, Mapping, Module, OpId, OpState, Position, RegionId, Value, ValueId};
use fastrand::Rng;

use crate::model::{BlockModel, Model, OpModel, Part};
use crate::{context, refusal};

struct Trial<'c> {
    module: Module<'c>,
    model: Model,
    rng: Rng,
}

/// An edit gives `None` if the module has nothing that it could be tried on.
type Edit = fn(&mut Trial<'_>) -> Option<()>;

const EDITS: &[(Edit, usize)] = &[
    (create_op, 10),
    (create_block, 3),
    (move_op, 5),
    (detach, 1),
    (erase, 2),
    (replace_op, 1),
    (set_operands, 3),
    (replace_uses, 2),
    (set_attr, 4),
    (change_arguments, 3),
    (move_block, 3),
    (split_block, 2),
    (inline_block, 3),
    (inline_region, 1),
    (set_successors, 3),
    (clone, 2),
    (compact, 1),
];

#[test]
fn the_module_agrees_with_the_model_after_every_edit() {
    let (ctx, mut applied) = (context(), vec![0; EDITS.len()]);
    let weighted: Vec<_> = EDITS.iter().enumerate().flat_map(|(index, &(_, weight))| vec![index; weight]).collect();
    for seed in 0..40 {
        let module = Module::new(&ctx);
        let (root, region, body) = (module.root().id(), module.root().region(0).id(), module.body().id());
        let mut model = Model::default();
        model.ops.insert(root, OpModel { regions: vec![region], ..OpModel::default() });
        model.regions.insert(region, vec![body]);
        model.blocks.insert(body, BlockModel::default());
        let mut trial = Trial { module, model, rng: Rng::with_seed(seed) };
        for _ in 0..200 {
            let index = weighted[trial.rng.usize(..weighted.len())];
            applied[index] += usize::from(EDITS[index].0(&mut trial).is_some());
            trial.model.assert_matches(&trial.module);
        }
    }
    assert!(applied.iter().all(|&count| count >= 30), "{applied:?}");
}

impl Trial<'_> {
    fn pick<T>(&mut self, items: Vec<T>) -> Option<T> {
        self.rng.choice(items)
    }

    fn op(&mut self) -> Option<OpId> {
        self.pick(self.model.ops.keys().copied().filter(|&op| op != self.module.root().id()).collect())
    }

    fn any_block(&mut self) -> Option<BlockId> {
        self.pick(self.model.blocks.keys().copied().collect())
    }

    /// One that may leave its region.
    fn block(&mut self) -> Option<BlockId> {
        let of_root = &self.model.regions[&self.module.root().region(0).id()];
        self.pick(self.model.blocks.keys().copied().filter(|&block| *of_root != [block]).collect())
    }

    fn region(&mut self) -> Option<RegionId> {
        self.pick(self.model.regions.keys().copied().collect())
    }

    fn value(&mut self) -> Option<ValueId> {
        self.pick(self.model.values())
    }

    fn up_to<T>(&mut self, most: usize, mut one: impl FnMut(&mut Self) -> Option<T>) -> Vec<T> {
        (0..self.rng.usize(..=most)).filter_map(|_| one(self)).collect()
    }

    fn position(&mut self) -> Option<Position> {
        let block = self.any_block()?;
        let beside = self.model.blocks[&block].ops.iter().flat_map(|&op| [Position::Before(op), Position::After(op)]);
        self.pick(beside.chain([Position::Start(block), Position::End(block)]).collect())
    }

    fn block_position(&mut self) -> Option<BlockPosition> {
        let region = self.region()?;
        let blocks = self.model.regions[&region].iter();
        let beside = blocks.flat_map(|&block| [BlockPosition::Before(block), BlockPosition::After(block)]);
        self.pick(beside.chain([BlockPosition::Start(region), BlockPosition::End(region)]).collect())
    }

    /// Makes a move, which has to be refused if it goes into what moves. Gives `None` then.
    fn try_move(&mut self, moved: Part, target: Part, edit: impl FnOnce(&mut Module<'_>)) -> Option<()> {
        if self.model.tree(moved).contains(&target) {
            assert!(refusal(|| edit(&mut self.module)).contains("inside itself"));
            return None;
        }
        edit(&mut self.module);
        Some(())
    }
}

fn create_op(t: &mut Trial<'_>) -> Option<()> {
    let (operands, successors) = (t.up_to(3, Trial::value), t.up_to(1, Trial::any_block));
    let regions = t.up_to(2, |t| t.rng.bool().then(|| t.module.create_region()));
    let types = vec![t.module.context().i32_type(); t.rng.usize(..3)];
    let state = OpState::named("t.op").operands(operands.clone()).results(types);
    let state = successors.iter().fold(state, |state, &block| state.successor(block));
    let op = t.module.create_op(regions.iter().fold(state, |state, &region| state.region(region)));
    t.model.regions.extend(regions.iter().map(|&region| (region, Vec::new())));
    let results = t.module.op(op).results().map(Value::id).collect();
    t.model.ops.insert(op, OpModel { operands, results, successors, regions, ..OpModel::default() });
    place_op(t, op)
}

fn create_block(t: &mut Trial<'_>) -> Option<()> {
    let block = t.module.create_block();
    t.model.blocks.insert(block, BlockModel::default());
    place_block(t, block)
}

fn move_op(t: &mut Trial<'_>) -> Option<()> {
    t.op().and_then(|op| place_op(t, op))
}

fn move_block(t: &mut Trial<'_>) -> Option<()> {
    t.block().and_then(|block| place_block(t, block))
}

/// `list` with `item` in the gap at `index`, and nowhere else.
fn moved<T: Copy + PartialEq>(list: &[T], index: usize, item: T) -> Vec<T> {
    let others = |part: &[T]| part.iter().copied().filter(|&other| other != item).collect::<Vec<_>>();
    [others(&list[..index]), vec![item], others(&list[index..])].concat()
}

fn place_op(t: &mut Trial<'_>, op: OpId) -> Option<()> {
    let position = t.position()?;
    let (block, index) = t.model.gap(position);
    t.try_move(Part::Op(op), Part::Block(block), |module| module.insert_op(op, position))?;
    let ops = moved(&t.model.blocks[&block].ops, index, op);
    t.model.detach(Part::Op(op));
    t.model.block(block).ops = ops;
    Some(())
}

fn place_block(t: &mut Trial<'_>, block: BlockId) -> Option<()> {
    let position = t.block_position()?;
    let (region, index) = t.model.block_gap(position);
    t.try_move(Part::Block(block), Part::Region(region), |module| module.insert_block(block, position))?;
    let blocks = moved(&t.model.regions[&region], index, block);
    t.model.detach(Part::Block(block));
    t.model.regions.insert(region, blocks);
    Some(())
}

fn detach(t: &mut Trial<'_>) -> Option<()> {
    let part = match t.rng.bool() {
        true => Part::Op(t.op().inspect(|&op| t.module.detach_op(op))?),
        false => Part::Block(t.block().inspect(|&block| t.module.detach_block(block))?),
    };
    t.model.detach(part);
    Some(())
}

fn erase(t: &mut Trial<'_>) -> Option<()> {
    let part = match t.rng.bool() {
        true => Part::Op(t.op().inspect(|&op| t.module.erase_op(op))?),
        false => Part::Block(t.block().inspect(|&block| t.module.erase_block(block))?),
    };
    t.model.erase(part);
    Some(())
}

fn replace_op(t: &mut Trial<'_>) -> Option<()> {
    let op = t.op()?;
    let (results, mut without) = (t.model.ops[&op].results.clone(), t.model.clone());
    without.erase(Part::Op(op));
    let values: Vec<_> = results.iter().map(|_| t.pick(without.values())).collect::<Option<_>>()?;
    t.module.replace_op(op, &values);
    results.into_iter().zip(values).for_each(|(old, new)| without.replace_uses(old, new));
    t.model = without;
    Some(())
}

fn set_operands(t: &mut Trial<'_>) -> Option<()> {
    let (op, values) = (t.op()?, t.up_to(5, Trial::value));
    if let ([value], Some(last)) = (&values[..], t.model.ops[&op].operands.len().checked_sub(1)) {
        t.module.set_operand(op, last, *value);
        t.model.op(op).operands[last] = *value;
    } else {
        t.module.set_operands(op, &values);
        t.model.op(op).operands = values;
    }
    Some(())
}

fn replace_uses(t: &mut Trial<'_>) -> Option<()> {
    let (old, new) = (t.value()?, t.value()?);
    if t.rng.bool() {
        t.module.replace_all_uses(old, new);
        t.model.replace_uses(old, new);
    } else {
        t.module.replace_uses_if(old, new, |used| used.index() == 0);
        let firsts = t.model.ops.values_mut().filter_map(|op| op.operands.first_mut());
        firsts.filter(|first| **first == old).for_each(|first| *first = new);
    }
    Some(())
}

fn set_attr(t: &mut Trial<'_>) -> Option<()> {
    let op = t.op()?;
    for _ in 0..4 {
        let (name, value) = (t.rng.char('a'..='i').to_string(), t.rng.i64(0..4));
        if value == 0 {
            t.module.remove_attr(op, &name);
            t.model.op(op).attrs.remove(&name);
        } else {
            t.module.set_attr(op, &name, value);
            t.model.op(op).attrs.insert(name, value);
        }
    }
    Some(())
}

fn change_arguments(t: &mut Trial<'_>) -> Option<()> {
    let block = t.any_block()?;
    let index = t.rng.usize(..=t.model.blocks[&block].arguments.len());
    match t.model.blocks[&block].arguments.get(index) {
        Some(old) if t.rng.bool() && t.model.ops.values().all(|op| !op.operands.contains(old)) => {
            t.module.remove_argument(block, index);
            assert!(t.module.value(t.model.block(block).arguments.remove(index)).is_erased());
        }
        _ => {
            let value = t.module.insert_argument(block, index, t.module.context().i32_type());
            t.model.block(block).arguments.insert(index, value);
        }
    }
    Some(())
}

fn split_block(t: &mut Trial<'_>) -> Option<()> {
    let position = t.position()?;
    let ((block, index), new) = (t.model.gap(position), t.module.split_block(position));
    let ops = t.model.block(block).ops.split_off(index);
    t.model.blocks.insert(new, BlockModel { arguments: Vec::new(), ops });
    if t.model.region_of(block).is_some() {
        let (region, index) = t.model.block_gap(BlockPosition::After(block));
        t.model.regions.get_mut(&region)?.insert(index, new);
    }
    Some(())
}

fn inline_block(t: &mut Trial<'_>) -> Option<()> {
    let block = t.block().filter(|block| t.model.ops.values().all(|op| !op.successors.contains(block)))?;
    let (position, source) = (t.position()?, t.model.blocks[&block].clone());
    let others: Vec<_> = t.model.values().into_iter().filter(|value| !source.arguments.contains(value)).collect();
    let values: Vec<_> = source.arguments.iter().map(|_| t.pick(others.clone())).collect::<Option<_>>()?;
    let (target, index) = t.model.gap(position);
    t.try_move(Part::Block(block), Part::Block(target), |module| module.inline_block(block, position, &values))?;
    t.model.block(block).ops.clear();
    t.model.block(target).ops.splice(index..index, source.ops);
    source.arguments.into_iter().zip(values).for_each(|(old, new)| t.model.replace_uses(old, new));
    t.model.erase(Part::Block(block));
    Some(())
}

fn inline_region(t: &mut Trial<'_>) -> Option<()> {
    let (region, position) = (t.region().filter(|&id| id != t.module.root().region(0).id())?, t.block_position()?);
    let (target, index) = t.model.block_gap(position);
    t.try_move(Part::Region(region), Part::Region(target), |module| module.inline_region(region, position))?;
    let blocks = t.model.regions.insert(region, Vec::new())?;
    t.model.regions.get_mut(&target)?.splice(index..index, blocks);
    Some(())
}

fn set_successors(t: &mut Trial<'_>) -> Option<()> {
    let (op, blocks) = (t.op()?, t.up_to(3, Trial::any_block));
    if let ([old, new], true) = (&blocks[..], t.rng.bool()) {
        t.module.redirect_branches(*old, *new);
        let successors = t.model.ops.values_mut().flat_map(|op| &mut op.successors);
        successors.filter(|block| *block == old).for_each(|block| *block = *new);
    } else {
        t.module.set_successors(op, &blocks);
        t.model.op(op).successors = blocks;
    }
    Some(())
}

fn clone(t: &mut Trial<'_>) -> Option<()> {
    let part = if t.rng.bool() { Part::Op(t.op()?) } else { Part::Region(t.region()?) };
    let parts = Some(t.model.tree(part)).filter(|parts| parts.len() < 12)?;
    let mut mapping: Mapping = t.up_to(2, |t| t.value().zip(t.value())).into_iter().collect();
    match part {
        Part::Op(op) => assert_eq!(Some(t.module.clone_op(op, &mut mapping)), mapping.op(op)),
        Part::Region(id) => assert_eq!(Some(t.module.clone_region(id, &mut mapping)), mapping.region(id)),
        Part::Block(_) => unreachable!(),
    }
    t.model.copy(&t.model.clone(), &parts, &mapping);
    Some(())
}

fn compact(t: &mut Trial<'_>) -> Option<()> {
    let (mapping, old) = (t.module.compact(), std::mem::take(&mut t.model));
    let regions = old.regions.iter().filter(|&(&id, blocks)| !blocks.is_empty() || old.owner_of(id).is_some());
    let parts = regions.map(|(&id, _)| Part::Region(id)).chain(old.blocks.keys().copied().map(Part::Block));
    t.model.copy(&old, &parts.chain(old.ops.keys().copied().map(Part::Op)).collect::<Vec<_>>(), &mapping);
    assert_eq!(t.module.op_bound(), t.model.ops.len());
    Some(())
}
