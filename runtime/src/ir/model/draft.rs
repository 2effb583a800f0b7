//! Building a derived operation from its fields.

use smallvec::{SmallVec, smallvec};

use super::{FieldTypes, OpDefinition, Part, Role};
use crate::builtin::DenseI32ArrayAttr;
use crate::ir::{BlockId, Builder, OpId, OpState, RegionId, ValueId, ValueRange};
use crate::{Attr, Context, Handle, Result, Ty};

/// The fields that `build` or a builder has been given so far. Those of one role come in any order.
#[must_use]
pub struct Draft<'b, 'm, 'c> {
    builder: &'b mut Builder<'m, 'c>,
    definition: &'static OpDefinition,
    operands: SmallVec<[SmallVec<[ValueId; 4]>; 4]>,
    properties: SmallVec<[Option<Attr<'c>>; 4]>,
    types: FieldTypes<'c>,
    regions: Vec<(usize, RegionId)>,
    successors: Vec<(usize, BlockId)>,
}

impl<'b, 'm, 'c> Draft<'b, 'm, 'c> {
    /// An operation whose first operand fields have one value each, and whose other fields are empty.
    #[inline]
    pub fn new<const N: usize>(
        builder: &'b mut Builder<'m, 'c>,
        definition: &'static OpDefinition,
        leading: [ValueId; N],
    ) -> Self {
        let mut draft = Self::empty(builder, definition);
        draft.operands.iter_mut().zip(leading).for_each(|(field, value)| field.push(value));
        draft
    }

    fn empty(builder: &'b mut Builder<'m, 'c>, definition: &'static OpDefinition) -> Self {
        Self {
            builder,
            definition,
            operands: smallvec![SmallVec::new(); definition.operand_side.fields.len()],
            properties: smallvec![None; definition.properties.len()],
            types: FieldTypes::new(definition),
            regions: Vec::new(),
            successors: Vec::new(),
        }
    }

    /// The context that properties are made in.
    #[inline]
    pub fn context(&self) -> &'c Context {
        self.builder.context()
    }

    /// Sets an operand field.
    pub fn operands(&mut self, index: usize, values: &[ValueId]) {
        self.operands[index] = SmallVec::from_slice(values);
    }

    /// Sets a nested operand field, and with it the property that holds its lengths.
    pub fn nested(&mut self, index: usize, lists: &[&[ValueId]]) {
        self.operands(index, &lists.concat());
        self.sizes(self.definition.operand_side.fields[index].sizes, lists.iter().map(|list| list.len()));
    }

    /// Sets the types of a result field.
    pub fn results(&mut self, index: usize, types: &[Ty<'c>]) {
        self.types.set_list(Part { role: Role::Result, index }, types.iter().copied());
    }

    /// Sets a property, or leaves it at its default.
    pub fn property(&mut self, slot: usize, value: Option<Attr<'c>>) {
        self.properties[slot] = value;
    }

    /// Sets a region field.
    pub fn regions(&mut self, index: usize, regions: &[RegionId]) {
        replace(&mut self.regions, index, regions);
    }

    /// Sets a successor field.
    pub fn successors(&mut self, index: usize, blocks: &[BlockId]) {
        replace(&mut self.successors, index, blocks);
    }

    fn sizes(&mut self, slot: u8, sizes: impl Iterator<Item = usize>) {
        let sizes: SmallVec<[i32; 8]> = sizes.map(|size| size as i32).collect();
        self.property(slot.into(), Some(DenseI32ArrayAttr::get(self.context(), &sizes).erase()));
    }

    /// Makes the operation, and gives its results or else its id.
    ///
    /// # Panics
    ///
    /// If the types of the results were to be inferred and cannot be.
    #[track_caller]
    pub fn finish<R: Results>(mut self) -> R {
        match self.insert() {
            Ok(op) => R::of(self.builder.module().op(op)),
            Err(error) => panic!("cannot build '{}': {}", self.definition.name(), error.message()),
        }
    }

    #[track_caller]
    fn insert(&mut self) -> Result<OpId> {
        let (definition, context) = (self.definition, self.context());
        for (index, values) in self.operands.iter().enumerate() {
            let types = values.iter().map(|&value| self.builder.module().value(value).ty());
            self.types.set_list(Part { role: Role::Operand, index }, types);
        }
        let properties = &self.properties;
        self.types
            .infer(context, |slot| properties[slot].or_else(|| definition.properties[slot].default_value(context)))?;

        let results = (0..definition.result_side.fields.len()).map(|index| Part { role: Role::Result, index });
        let infer = definition.infer.filter(|_| !self.types.has_results());
        if let Some(slot) = definition.operand_side.segments {
            self.sizes(slot, self.operands.iter().map(SmallVec::len).collect::<Vec<_>>().into_iter());
        }
        if let Some(slot) = definition.result_side.segments {
            self.sizes(slot, results.clone().map(|part| self.types.of(part).len()).collect::<Vec<_>>().into_iter());
        }
        let mut state = OpState::new(definition).operands(self.operands.iter().flatten().copied());
        if infer.is_none() {
            state = state.results(results.flat_map(|part| self.types.of(part)).copied());
        }
        let given = self.properties.iter().enumerate().filter_map(|(slot, value)| Some((slot, (*value)?)));
        state = given.fold(state, |state, (slot, value)| state.property(slot, value));
        state = self.regions.iter().fold(state, |state, &(_, region)| state.region(region));
        state = self.successors.iter().fold(state, |state, &(_, block)| state.successor(block));
        let op = self.builder.insert(state);
        if infer.is_some() {
            self.builder.module_mut().infer_results(op)?;
        }
        Ok(op)
    }
}

/// Sets the entries of one field, in a list that is sorted by field.
fn replace<T: Copy>(entries: &mut Vec<(usize, T)>, index: usize, new: &[T]) {
    let [start, end] = [index, index + 1].map(|bound| entries.partition_point(|&(field, _)| field < bound));
    entries.splice(start..end, new.iter().map(|&entry| (index, entry)));
}

/// What `build` returns.
pub trait Results {
    /// Those of a new operation.
    fn of(op: crate::ir::Op<'_, '_>) -> Self;
}

/// What `build` returns for one result field.
pub trait ResultField {
    fn of(values: ValueRange<'_, '_>) -> Self;
}

impl ResultField for ValueId {
    fn of(values: ValueRange<'_, '_>) -> Self {
        values.first().expect("the rules of the operation give the type of this result").id()
    }
}

impl ResultField for Option<ValueId> {
    fn of(values: ValueRange<'_, '_>) -> Self {
        values.first().map(|value| value.id())
    }
}

impl ResultField for Vec<ValueId> {
    fn of(values: ValueRange<'_, '_>) -> Self {
        values.ids()
    }
}

impl Results for OpId {
    fn of(op: crate::ir::Op<'_, '_>) -> Self {
        op.id()
    }
}

impl<A: ResultField> Results for A {
    fn of(op: crate::ir::Op<'_, '_>) -> Self {
        A::of(op.result_range())
    }
}

macro_rules! tuples {
    ($(($($field:ident $index:literal),*))*) => {$(
        impl<$($field: ResultField),*> Results for ($($field,)*) {
            fn of(op: crate::ir::Op<'_, '_>) -> Self {
                ($($field::of(super::fields::range(op, Role::Result, $index)),)*)
            }
        }
    )*};
}

tuples! {
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}
