//! Moving all of one module's parts into another, arena by arena.

use crate::ir::id::{Id, NameId, Run, narrow};
use crate::ir::module::{ArgumentData, BlockData, EdgeData, Links, OpData, Owner, RegionData, UseData, ValueData};
use crate::ir::{BlockId, Module, OpId, ValueId};

/// How far the ids of each kind have moved.
#[derive(Clone, Copy)]
pub(in crate::ir) struct Shift {
    ops: usize,
    values: usize,
}

impl Shift {
    pub(in crate::ir) fn op(self, op: OpId) -> OpId {
        by(self.ops)(op)
    }

    pub(in crate::ir) fn value(self, value: ValueId) -> ValueId {
        by(self.values)(value)
    }
}

#[inline]
fn by<I: Id>(distance: usize) -> impl Fn(I) -> I + Copy {
    move |id| I::new(id.position() + distance)
}

#[inline]
fn run_by(distance: usize, run: Run) -> Run {
    Run { start: narrow(run.start as usize + distance), len: run.len }
}

/// Adds to a table that ends at its last entry.
fn append_at<T: Copy>(table: &mut Vec<Option<T>>, start: usize, entries: Vec<Option<T>>) {
    if !entries.is_empty() {
        table.resize(start, None);
        table.extend(entries);
    }
}

impl<'c> Module<'c> {
    /// Takes in a module that has no root and was parsed from the same text. The operations of its first
    /// block, which is otherwise empty and unused, go to the end of `block`.
    pub(in crate::ir) fn append(&mut self, piece: Self, block: BlockId) -> Shift {
        let Self { graph: from, types, properties, attrs, locations, .. } = piece;
        let names = from.names.0.iter().map(|name| match name.definition {
            Some(definition) => self.name_id(&name.text, Some(definition)),
            None => self.opaque_name_id(&name.text),
        });
        let names: Vec<NameId> = names.collect();

        let to = &mut self.graph;
        let shift = Shift { ops: to.ops.len(), values: to.values.len() };
        let (arguments, uses, first_attr, first_property) =
            (to.arguments.len(), to.uses.len(), self.attrs.len(), self.properties.len());
        let (op, value, operand, argument) = (by(shift.ops), by(shift.values), by(uses), by(arguments));
        let (edge, links, region) = (by(to.edges.len()), by(to.links.len()), by(to.regions.len()));
        // The first block and its list stay behind.
        let (moved, list) = (by::<BlockId>(to.blocks.len() - 1), by(to.holders.len() - 1));
        let first = from.blocks.0[0].first;

        to.ops.0.extend(from.ops.0.iter().map(|data| OpData {
            name: names[data.name.index()],
            parent: data.parent.map(list),
            previous: data.previous.map(op),
            next: data.next.map(op),
            operands: run_by(uses, data.operands),
            results: run_by(shift.values, data.results),
            attrs: run_by(first_attr, data.attrs),
            first_property: narrow(data.first_property as usize + first_property),
            links: data.links.map(links),
            ..*data
        }));
        to.links.0.extend(from.links.0.into_iter().map(|Links { mut regions, mut successors, first_edge }| {
            regions.iter_mut().for_each(|id| *id = region(*id));
            successors.iter_mut().for_each(|id| *id = moved(*id));
            Links { regions, successors, first_edge: first_edge.map(edge) }
        }));
        to.values.0.extend(from.values.0.iter().map(|data| {
            let mut new = ValueData::new(match data.owner() {
                Owner::Op(id) => Owner::Op(op(id)),
                Owner::Argument(id) => Owner::Argument(argument(id)),
            });
            new.first_use = data.first_use.map(operand);
            new
        }));
        to.arguments
            .0
            .extend(from.arguments.0.iter().map(|data| ArgumentData { block: data.block.map(moved), ..*data }));
        to.uses.0.extend(from.uses.0.iter().map(|data| UseData {
            value: value(data.value),
            user: op(data.user),
            previous: data.previous.map(operand),
            next: data.next.map(operand),
        }));
        to.edges.0.extend(from.edges.0.iter().map(|data| EdgeData {
            branch: op(data.branch),
            previous: data.previous.map(edge),
            next: data.next.map(edge),
        }));
        to.blocks.0.extend(from.blocks.0.into_iter().skip(1).map(|mut data| {
            data.arguments.iter_mut().for_each(|id| *id = value(*id));
            BlockData {
                parent: data.parent.map(region),
                previous: data.previous.map(moved),
                next: data.next.map(moved),
                list: list(data.list),
                first: data.first.map(op),
                last: data.last.map(op),
                first_edge: data.first_edge.map(edge),
                ..data
            }
        }));
        to.holders.0.extend(from.holders.0.into_iter().skip(1).map(moved));
        to.regions.0.extend(from.regions.0.iter().map(|data| RegionData {
            parent: data.parent.map(op),
            first: data.first.map(moved),
            last: data.last.map(moved),
            len: data.len,
        }));

        let mut next = first.map(op);
        while let Some(outermost) = next {
            next = to.ops[outermost].next;
            to.link_op(outermost, to.end_of(block));
        }
        self.types.extend(types);
        self.properties.extend(properties);
        self.attrs.extend(attrs);
        append_at(&mut self.locations.of_ops, shift.ops, locations.of_ops);
        append_at(&mut self.locations.of_arguments, arguments, locations.of_arguments);
        shift
    }
}
