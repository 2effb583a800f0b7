//! The section of operations, with their regions and blocks.

use std::panic::resume_unwind;
use std::thread;

use attrium::Result;
use attrium::builtin::UnknownLoc;
use attrium::ir::{BlockId, Module, OpId, Position, RegionId, ValueId, ops};
use attrium::prelude::*;
use smallvec::SmallVec;

use super::container::Container;
use super::cursor::{Cursor, error_at};
use super::entries::Entries;
use super::heads::Heads;
use super::points::{self, Located, Waiting};
use super::values::Values;
use crate::format::{has, section, since};
use crate::with_stack;

struct Reader<'a, 'e, 'p, 'f, 'c> {
    container: &'a Container<'f>,
    entries: Entries<'e, 'p, 'f, 'c>,
    module: &'a mut Module<'c>,
    cursor: Cursor<'f>,
    heads: Heads<'a, 'f>,
    values: Values,
    waiting: Waiting,
    /// How many more regions, blocks and values the section has room for, at a byte each.
    room: usize,
    depth: usize,
    /// The greatest depth so far, and where it was first reached.
    deepest: (usize, usize),
}

/// Adds the file's operations to the body of a module, and returns the one that is to be the root.
pub(super) fn read<'f, 'c>(
    container: &Container<'f>,
    mut entries: Entries<'_, '_, 'f, 'c>,
    module: &mut Module<'c>,
) -> Result<OpId> {
    let (cursor, body) = (container.section(section::IR)?, module.body().id());
    let mut reader = Reader {
        container,
        heads: Heads::new(container, &mut entries)?,
        entries,
        module,
        cursor,
        values: Values::default(),
        waiting: Waiting::default(),
        room: cursor.rest().len(),
        depth: 0,
        deepest: (0, 0),
    };
    let context = reader.module.context();
    let is_worth_thread = cursor.rest().len() >= points::FEWEST_BYTES && context.allows_threads();
    let points = thread::scope(|scope| {
        // If no thread can be had, the points are decoded as they are needed.
        let spawn = || thread::Builder::new().spawn_scoped(scope, || points::decode(context, container)).ok();
        let helper = is_worth_thread.then(spawn).flatten();
        reader.block(body, &[])?;
        reader.cursor.finish("the operations")?;
        Result::Ok(helper.map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic))).unwrap_or_default())
    })?;
    std::mem::take(&mut reader.waiting).locate(&points, &mut reader.entries, reader.module)?;
    match reader.module.body().first() {
        Some(only) if only.next().is_none() && only.is(&ops::MODULE) => Ok(only.id()),
        // The implied module is a level too.
        _ => reader.check_depth(reader.deepest.0 + 1, reader.deepest.1).map(|()| reader.module.root().id()),
    }
}

impl<'c> Reader<'_, '_, '_, '_, 'c> {
    /// Reads a block, whose operations may branch to the `siblings`.
    fn block(&mut self, block: BlockId, siblings: &[BlockId]) -> Result<()> {
        let (ops, has_arguments) = self.cursor.flagged()?;
        if has_arguments {
            self.arguments(block)?;
        }
        for _ in 0..ops {
            let start = self.cursor.position();
            let (op, isolation) = self.operation(siblings).map_err(|error| error.at(start..start))?;
            self.module.insert_op(op, Position::End(block));
            if let Some(is_isolated) = isolation {
                with_stack(|| self.regions(op, is_isolated))?;
            }
        }
        Ok(())
    }

    fn arguments(&mut self, block: BlockId) -> Result<()> {
        let (version, count) = (self.container.version, self.cursor.count("arguments")?);
        for _ in 0..count {
            let start = self.cursor.position();
            let (ty, has_location) = self.cursor.flagged_if(version >= since::OPTIONAL_ARGUMENT_LOCATIONS)?;
            let value = self.module.add_argument(block, self.entries.get::<Ty<'c>>(ty, start)?);
            if has_location != Some(false) {
                let index = (self.cursor.position(), self.cursor.number()?);
                if let Some(location) = self.location(Located::Argument(value), index)? {
                    self.module.set_argument_location(value, location);
                }
            }
            self.values.define(value, self.module, &self.cursor)?;
        }
        if version >= since::USE_ORDERS && self.cursor.byte()? != 0 {
            self.skip_use_orders(count)?;
        }
        Ok(())
    }

    /// The location with an index that was read at `start`, unless that is a point, for which `target` then waits.
    #[inline]
    fn location(&mut self, target: Located, (start, index): (usize, u64)) -> Result<Option<LocationAttr<'c>>> {
        if self.entries.is_point(index) {
            self.waiting.0.push((target, index as u32, start));
            return Ok(None);
        }
        self.entries.get::<Attr<'c>>(index, start)?.cast().map(Some).map_err(|error| error.at(start..start))
    }

    /// Makes an operation whose regions are still empty. If it has any, says whether they are isolated.
    fn operation(&mut self, siblings: &[BlockId]) -> Result<(OpId, Option<bool>)> {
        let (name, mask) = (self.cursor.index(self.entries.names.ops.len(), "operation name")?, self.cursor.byte()?);
        self.check_mask(mask)?;
        let location = (self.cursor.position(), self.cursor.number()?);
        let mut state = self.heads.read(name, mask, &mut self.cursor, &mut self.entries)?;

        let mut results = SmallVec::<[Ty<'c>; 4]>::new();
        for _ in 0..self.count_if(mask & has::RESULTS, "results")? {
            results.push(self.entries.next(&mut self.cursor)?);
        }
        let mut operands = SmallVec::<[ValueId; 8]>::new();
        for _ in 0..self.count_if(mask & has::OPERANDS, "operands")? {
            operands.push(self.values.operand(self.module, &mut self.cursor)?);
        }
        for _ in 0..self.count_if(mask & has::SUCCESSORS, "successors")? {
            state = state.successor(siblings[self.cursor.index(siblings.len(), "block")?]);
        }
        if mask & has::USE_ORDERS != 0 {
            self.skip_use_orders(results.len())?;
        }
        let (regions, is_isolated) = if mask & has::REGIONS == 0 { (0, false) } else { self.cursor.flagged()? };
        for _ in 0..self.claim(regions, "regions")? {
            state = state.region(self.module.create_region());
        }

        let op = self.module.create_op(state.results(results.iter().copied()).operands(operands.iter().copied()));
        if let Some(location) = self.location(Located::Op(op), location)?.filter(|it| !it.isa::<UnknownLoc<'c>>()) {
            self.module.set_location(op, location);
        }
        for index in 0..results.len() {
            self.values.define(self.module.op(op).result(index).id(), self.module, &self.cursor)?;
        }
        Ok((op, (regions > 0).then_some(is_isolated)))
    }

    #[inline]
    fn check_mask(&self, mask: u8) -> Result<()> {
        let known = match self.container.version {
            ..since::USE_ORDERS => has::USE_ORDERS - 1,
            since::USE_ORDERS..since::PROPERTIES => has::PROPERTIES - 1,
            _ => has::PROPERTIES | (has::PROPERTIES - 1),
        };
        attrium::ensure!(
            mask & !known == 0,
            "the operation has parts that this version does not: {:#04x}",
            mask & !known
        );
        Ok(())
    }

    fn regions(&mut self, op: OpId, is_isolated: bool) -> Result<()> {
        self.depth += 1;
        self.check_depth(self.depth, self.cursor.position())?;
        if self.depth > self.deepest.0 {
            self.deepest = (self.depth, self.cursor.position());
        }
        let mut outer = None;
        if is_isolated && self.container.version >= since::LAZY_REGIONS {
            let (start, (id, inner)) = (self.cursor.position(), self.cursor.section()?);
            if id != section::IR {
                return Err(error_at(start, format_args!("expected a section of operations, found section {id}")));
            }
            outer = Some(std::mem::replace(&mut self.cursor, inner));
        }
        let regions: SmallVec<[RegionId; 4]> = self.module.op(op).regions().map(|region| region.id()).collect();
        for region in regions {
            self.region(region, is_isolated)?;
        }
        self.depth -= 1;
        outer.map_or(Ok(()), |outer| std::mem::replace(&mut self.cursor, outer).finish("the regions"))
    }

    fn region(&mut self, region: RegionId, is_isolated: bool) -> Result<()> {
        let blocks = self.cursor.number().and_then(|count| self.claim(count, "blocks"))?;
        if blocks == 0 {
            return Ok(());
        }
        let values = self.cursor.number().and_then(|count| self.claim(count, "values"))?;
        let outer = self.values.open(values, is_isolated);
        let blocks: SmallVec<[BlockId; 4]> = (0..blocks).map(|_| self.module.create_block()).collect();
        for &block in &blocks {
            self.module.append_block(region, block);
            self.block(block, &blocks)?;
        }
        self.values.close(outer, &self.cursor)
    }

    /// The order of a value's uses changes no meaning, and a module does not keep one.
    fn skip_use_orders(&mut self, values: usize) -> Result<()> {
        for _ in 0..if values > 1 { self.cursor.count("use-list orders")? } else { 1 } {
            if values > 1 {
                self.cursor.index(values, "value")?;
            }
            for _ in 0..self.cursor.flagged()?.0 {
                self.cursor.number()?;
            }
        }
        Ok(())
    }

    #[inline]
    fn count_if(&mut self, bit: u8, noun: &str) -> Result<usize> {
        if bit == 0 { Ok(0) } else { self.cursor.count(noun) }
    }

    /// Checks a count of parts that are made before they are read.
    #[inline]
    fn claim(&mut self, count: u64, noun: &str) -> Result<usize> {
        if count > self.room as u64 {
            return Err(self.cursor.error(format_args!("the file cannot hold {count} more {noun}")));
        }
        self.room -= count as usize;
        Ok(count as usize)
    }

    fn check_depth(&self, depth: usize, position: usize) -> Result<()> {
        self.entries.parser.check_depth(depth).map_err(|error| error.at(position..position))
    }
}
