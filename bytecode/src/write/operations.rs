//! The section of operations, with their regions and blocks.

use attrium::builtin::UnknownLoc;
use attrium::ir::{Block, Module, Op, Region, Trait};
use attrium::{Handle, Result};

use super::entries::Entries;
use super::heads::{Head, Heads};
use super::tape::{Step, Tape};
use crate::format::{has, section, since};
use crate::with_stack;

struct Writer<'a, 'c> {
    version: u64,
    entries: &'a mut Entries<'c>,
    heads: Heads<'c>,
    tape: Tape,
    /// By [`ValueId::index`](attrium::ir::ValueId::index). Each is set when its region is entered.
    value_numbers: Vec<u32>,
    /// Likewise, the position of each block in its region.
    block_numbers: Vec<u32>,
}

/// Walks a module that verifies.
pub(super) fn write<'c>(module: &'c Module<'c>, version: u64, entries: &mut Entries<'c>) -> Result<(Tape, Heads<'c>)> {
    // Nearly every operation has a location of its own.
    entries.attrs.reserve(module.op_bound());
    let (heads, value_numbers) = (Heads::new(version), vec![0; module.value_bound()]);
    let mut writer =
        Writer { version, entries, heads, tape: Tape::default(), value_numbers, block_numbers: Vec::new() };
    writer.tape.flagged(1, false);
    writer.operation(module.root(), 0)?;
    Ok((writer.tape, writer.heads))
}

impl<'c> Writer<'_, 'c> {
    /// Writes an operation that can see so many values.
    fn operation(&mut self, op: Op<'c, 'c>, visible: u32) -> Result<()> {
        let Head { name, dictionary, properties } = self.heads.of(op, self.entries)?;
        let (results, operands, successors, regions) = (op.results(), op.operands(), op.successors(), op.regions());
        let parts = [
            (has::DICTIONARY, dictionary.is_some()),
            (has::PROPERTIES, properties.is_some()),
            (has::RESULTS, results.len() > 0),
            (has::OPERANDS, operands.len() > 0),
            (has::SUCCESSORS, successors.len() > 0),
            (has::REGIONS, regions.len() > 0),
        ];
        let Self { tape, entries, .. } = self;
        tape.push(Step::OpName, name);
        tape.byte(parts.iter().map(|&(bit, is_present)| bit * u8::from(is_present)).sum());
        tape.push(Step::Attr, entries.attrs.id(op.location().erase()));
        if let Some(dictionary) = dictionary {
            tape.push(Step::Attr, dictionary);
        }
        if let Some(properties) = properties {
            tape.push(Step::Properties, properties);
        }
        list(tape, Step::Type, results.map(|result| entries.types.id(result.ty())));
        list(tape, Step::Number, operands.map(|operand| self.value_numbers[operand.id().index()]));
        list(tape, Step::Number, successors.map(|block| self.block_numbers[block.id().index()]));
        if regions.len() == 0 { Ok(()) } else { with_stack(|| self.regions(op, visible)) }
    }

    fn regions(&mut self, op: Op<'c, 'c>, visible: u32) -> Result<()> {
        let is_isolated = op.has(Trait::Isolated);
        let is_section = is_isolated && self.version >= since::LAZY_REGIONS;
        self.tape.flagged(op.regions().len(), is_isolated);
        if is_section {
            self.tape.byte(section::IR);
            self.tape.push(Step::OpenSection, 0);
        }
        for region in op.regions() {
            self.region(region, if is_isolated { 0 } else { visible })?;
        }
        if is_section {
            self.tape.push(Step::CloseSection, 0);
        }
        Ok(())
    }

    fn region(&mut self, region: Region<'c, 'c>, first: u32) -> Result<()> {
        // Any operation may name any value or block of the region, so all are numbered first.
        let (mut next, mut lengths) = (first, smallvec::SmallVec::<[usize; 4]>::new());
        for block in region.blocks() {
            let index = block.id().index();
            if self.block_numbers.len() <= index {
                self.block_numbers.resize(index + 1, 0);
            }
            self.block_numbers[index] = lengths.len() as u32;
            let mut length = 0;
            for value in block.arguments().chain(block.ops().inspect(|_| length += 1).flat_map(Op::results)) {
                self.value_numbers[value.id().index()] = next;
                next += 1;
            }
            lengths.push(length);
        }
        self.tape.count(lengths.len());
        if !lengths.is_empty() {
            self.tape.number((next - first).into());
        }
        for (block, length) in region.blocks().zip(lengths) {
            self.tape.flagged(length, block.arguments().len() > 0);
            if block.arguments().len() > 0 {
                self.arguments(block);
            }
            block.ops().try_for_each(|op| self.operation(op, next))?;
        }
        Ok(())
    }

    fn arguments(&mut self, block: Block<'c, 'c>) {
        self.tape.count(block.arguments().len());
        for argument in block.arguments() {
            let location = argument.location();
            let step = match self.version {
                ..since::OPTIONAL_ARGUMENT_LOCATIONS => Step::Type,
                _ if location.isa::<UnknownLoc<'c>>() => Step::UnlocatedType,
                _ => Step::LocatedType,
            };
            self.tape.push(step, self.entries.types.id(argument.ty()));
            if step != Step::UnlocatedType {
                self.tape.push(Step::Attr, self.entries.attrs.id(location.erase()));
            }
        }
        if self.version >= since::USE_ORDERS {
            self.tape.byte(0);
        }
    }
}

/// Writes a count and the items, unless there are none.
#[inline]
fn list(tape: &mut Tape, step: Step, items: impl ExactSizeIterator<Item = u32>) {
    if items.len() > 0 {
        tape.count(items.len());
        items.for_each(|item| tape.push(step, item));
    }
}
