//! Gathering the fields of an operation from a format, which gives them in any order.

use super::{OpParser, Operand};
use crate::builtin::DenseI32ArrayAttr;
use crate::ir::id::Run;
use crate::ir::model::{Arity, FieldTypes, Layout, Part, Role};
use crate::ir::{BlockId, OpDefinition, RegionId};
use crate::{Attr, Error, Handle, Result, Ty, ensure};

/// What a format has read so far. The index `None` stands for all fields of a role.
pub struct Fields<'c> {
    pub(super) definition: &'static OpDefinition,
    pub(super) uses: Vec<Operand>,
    /// The uses of each operand field.
    runs: Vec<Run>,
    pub(super) types: FieldTypes<'c>,
    joined: Option<Box<Joined<'c>>>,
    regions: Vec<(usize, RegionId)>,
    successors: Vec<(usize, BlockId)>,
}

/// What was given for all fields at once, and is yet to be dealt out.
#[derive(Default)]
struct Joined<'c> {
    operands: Option<Run>,
    /// Those of the operands, and those of the results.
    types: [Option<Vec<Ty<'c>>>; 2],
}

impl<'c> Fields<'c> {
    /// Fields with nothing in them, in the memory of some that have been [used up](OpParser::add_fields).
    #[inline]
    pub(super) fn new(definition: &'static OpDefinition, spare: Option<Box<Self>>) -> Box<Self> {
        let mut fields = spare.unwrap_or_else(|| Self::allocate(definition));
        fields.definition = definition;
        fields.uses.clear();
        fields.runs.clear();
        fields.runs.resize(definition.operand_side.fields.len(), Run::default());
        fields.types.reset(definition);
        fields
    }

    #[cold]
    fn allocate(definition: &'static OpDefinition) -> Box<Self> {
        Box::new(Self {
            definition,
            uses: Vec::new(),
            runs: Vec::new(),
            types: FieldTypes::new(definition),
            joined: None,
            regions: Vec::new(),
            successors: Vec::new(),
        })
    }

    /// Gives a field the uses from `start` on.
    #[inline]
    pub(super) fn take_uses(&mut self, index: Option<usize>, start: usize) {
        let run = Run::new(start, self.uses.len() - start);
        match index {
            Some(index) => self.runs[index] = run,
            None => self.joined.get_or_insert_default().operands = Some(run),
        }
    }

    /// Sets an operand field.
    pub fn set_operands(&mut self, index: Option<usize>, operands: impl IntoIterator<Item = Operand>) {
        let start = self.uses.len();
        self.uses.extend(operands);
        self.take_uses(index, start);
    }

    /// Sets a nested operand field, and with it the property that holds its lengths.
    pub fn set_nested(&mut self, p: &mut OpParser<'c>, index: usize, lists: Vec<Vec<Operand>>) {
        p.set_sizes(Some(self.definition.operand_side.fields[index].sizes), lists.iter().map(Vec::len));
        self.set_operands(Some(index), lists.into_iter().flatten());
    }

    /// Sets the types of an operand field or a result field.
    #[inline]
    pub fn set_types(&mut self, role: Role, index: Option<usize>, types: impl IntoIterator<Item = Ty<'c>>) {
        match index {
            Some(index) => self.types.set_list(Part { role, index }, types),
            None => self.joined.get_or_insert_default().types[role as usize] = Some(types.into_iter().collect()),
        }
    }

    /// Sets a property, unless there is no value.
    pub fn set_property(&mut self, p: &mut OpParser<'c>, slot: usize, value: Option<Attr<'c>>) {
        p.parts.properties.extend(value.map(|value| (slot, value)));
    }

    /// Sets a region field.
    pub fn set_regions(&mut self, index: Option<usize>, regions: impl IntoIterator<Item = RegionId>) {
        self.regions.extend(regions.into_iter().enumerate().map(|(place, region)| (index.unwrap_or(place), region)));
    }

    /// Sets a successor field.
    pub fn set_successors(&mut self, index: Option<usize>, blocks: impl IntoIterator<Item = BlockId>) {
        self.successors.extend(blocks.into_iter().enumerate().map(|(place, block)| (index.unwrap_or(place), block)));
    }

    /// An operand field that has been read.
    pub fn operands(&self, index: Option<usize>) -> Vec<Operand> {
        let run = index.map(|index| self.runs[index]).or_else(|| self.joined.as_ref()?.operands);
        self.uses[run.unwrap_or_default().range()].to_vec()
    }

    /// The types that have been read for a field.
    pub fn types(&self, role: Role, index: Option<usize>) -> Vec<Ty<'c>> {
        match index {
            Some(index) => self.types.of(Part { role, index }).to_vec(),
            None => self.joined.as_ref().and_then(|joined| joined.types[role as usize].clone()).unwrap_or_default(),
        }
    }

    /// A property that has been read, or its default.
    pub fn property(&self, p: &OpParser<'c>, slot: usize) -> Option<Attr<'c>> {
        p.given_property(slot)
    }

    /// A region field that has been read.
    pub fn regions(&self, index: Option<usize>) -> Vec<RegionId> {
        of_field(&self.regions, index)
    }

    /// A successor field that has been read.
    pub fn successors(&self, index: Option<usize>) -> Vec<BlockId> {
        of_field(&self.successors, index)
    }

    /// The one entry of a single field, for `ref`.
    ///
    /// # Errors
    ///
    /// If the text has given another number of them.
    pub fn only<T: Copy>(entries: Vec<T>) -> Result<T> {
        ensure!(entries.len() == 1, "expected one entry, but found {}", entries.len());
        Ok(entries[0])
    }

    /// The lists of a nested operand field or of its types, for `ref`.
    pub fn lists<T>(&self, p: &OpParser<'c>, index: usize, entries: Vec<T>) -> Vec<Vec<T>> {
        let sizes = p.given_sizes(Some(self.definition.operand_side.fields[index].sizes)).unwrap_or_default();
        let mut entries = entries.into_iter();
        sizes.iter().map(|&size| entries.by_ref().take(size as usize).collect()).collect()
    }
}

fn of_field<T: Copy>(entries: &[(usize, T)], index: Option<usize>) -> Vec<T> {
    entries.iter().filter(|(field, _)| index.is_none_or(|index| index == *field)).map(|&(_, entry)| entry).collect()
}

impl<'c> OpParser<'c> {
    /// Gives the operation all that its format has read, in the order of its fields.
    #[inline]
    pub(super) fn add_fields(&mut self, fields: &mut Fields<'c>) -> Result<()> {
        let definition = fields.definition;
        if let Some(joined) = fields.joined.take() {
            self.deal_out(fields, *joined)?;
        }
        let operands = fields.runs.iter().enumerate().map(|(index, &run)| (Part { role: Role::Operand, index }, run));
        if definition.operand_side.variable > 0 {
            for (part, _) in operands.clone().filter(|(_, run)| run.len == 0) {
                if !fields.types.is_known(part) {
                    fields.types.set_list(part, []);
                }
            }
        }
        fields.types.infer(self.context(), |slot| self.given_property(slot))?;

        for (part, run) in operands {
            let uses = &fields.uses[run.range()];
            match fields.types.each(part) {
                Some(ty) => self.add_operands_of(uses, ty)?,
                None => self.add_operands(uses, fields.types.of(part))?,
            }
        }
        self.set_sizes(definition.operand_side.segments, fields.runs.iter().map(|run| run.len as usize));
        if definition.infer.is_none() || fields.types.has_results() {
            let results = (0..definition.result_side.fields.len())
                .map(|index| fields.types.of(Part { role: Role::Result, index }));
            for types in results.clone() {
                types.iter().for_each(|&ty| self.parts.results.push(ty));
            }
            self.set_sizes(definition.result_side.segments, results.map(<[_]>::len));
        }
        if !definition.region_fields.is_empty() || !definition.successor_fields.is_empty() {
            self.add_links(fields);
        }
        Ok(())
    }

    fn add_links(&mut self, fields: &mut Fields<'c>) {
        for (index, field) in fields.definition.region_fields.iter().enumerate() {
            if field.arity == Arity::Single && !fields.regions.iter().any(|&(given, _)| given == index) {
                fields.regions.push((index, self.module.create_region()));
            }
        }
        fields.regions.sort_by_key(|&(index, _)| index);
        fields.successors.sort_by_key(|&(index, _)| index);
        self.parts.links.regions.extend(fields.regions.drain(..).map(|(_, region)| region));
        self.parts.links.successors.extend(fields.successors.drain(..).map(|(_, block)| block));
    }

    fn deal_out(&mut self, fields: &mut Fields<'c>, joined: Joined<'c>) -> Result<()> {
        let (definition, [operand_types, result_types]) = (fields.definition, joined.types);
        if let Some(all) = joined.operands {
            let layout = self.layout(definition, Role::Operand, all.len as usize)?;
            for (index, run) in fields.runs.iter_mut().enumerate() {
                *run = Run::new(all.start as usize + layout.range(index).start, layout.size(index));
            }
        }
        if let Some(types) = operand_types {
            let (count, typed) = (fields.runs.iter().map(|run| run.len as usize).sum::<usize>(), types.len());
            ensure!(
                count == typed,
                "number of operands and types do not match: got {count} operands and {typed} types"
            );
            let mut types = types.into_iter();
            for (index, run) in fields.runs.iter().enumerate() {
                fields.types.set_list(Part { role: Role::Operand, index }, types.by_ref().take(run.len as usize));
            }
        }
        if let Some(types) = result_types {
            let layout = self.layout(definition, Role::Result, types.len())?;
            for index in 0..definition.result_side.fields.len() {
                fields.types.set_list(Part { role: Role::Result, index }, types[layout.range(index)].iter().copied());
            }
        }
        Ok(())
    }

    fn given_sizes(&self, slot: Option<u8>) -> Option<&'c [i32]> {
        self.given_property(slot?.into())?.dyn_cast().map(DenseI32ArrayAttr::as_slice)
    }

    fn layout(&self, definition: &OpDefinition, role: Role, count: usize) -> Result<Layout<'c>> {
        let side = definition.side(role);
        let sizes = self.given_sizes(side.segments);
        side.layout(count, sizes).ok_or_else(|| {
            let fault = crate::ir::verify::wrong_layout(role, side, count, sizes);
            Error::new(format_args!("'{definition:?}' op {}", fault.message()))
        })
    }
}
