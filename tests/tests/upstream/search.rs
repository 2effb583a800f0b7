//! Looking for an instance of an operation that the verifier accepts.

use attrium::ir::{Arity, Builder, Module, OpDefinition, OpState, Storage, Trait, ValueField, ops};
use attrium::prelude::*;
use fastrand::Rng;

use crate::pools::Pools;

/// The candidates for each field of one operation.
pub struct Search<'c> {
    ctx: &'c Context,
    definition: &'static OpDefinition,
    /// By operand field, and then by result field.
    types: Vec<Vec<Ty<'c>>>,
    /// By slot.
    attributes: Vec<Vec<Attr<'c>>>,
}

impl<'c> Search<'c> {
    pub fn new(ctx: &'c Context, definition: &'static OpDefinition, pools: &Pools<'c>) -> Self {
        let fields = definition.operand_fields().iter().chain(definition.result_fields());
        let types = |field: &ValueField| pools.types.iter().copied().filter(|&ty| field.admits(ty)).collect();
        let attributes = definition
            .property_list()
            .iter()
            .map(|property| pools.attributes.iter().copied().filter(|&attr| property.admits(attr)).collect());
        Self { ctx, definition, types: fields.map(types).collect(), attributes: attributes.collect() }
    }

    /// A function that holds one operation whose fields each satisfy their own constraint, if there can be one.
    /// Each optional part is there with the probability `fullness`.
    pub fn candidate(&self, rng: &mut Rng, fullness: f32) -> Option<Module<'c>> {
        let (ctx, definition) = (self.ctx, self.definition);
        let types = self.choose_types(rng, fullness)?;
        let (operands, results) = types.split_at(definition.operand_fields().len());
        let mut state = OpState::new(definition).results(results.concat());
        let sizes = |side: &[Vec<Ty<'c>>]| {
            DenseI32ArrayAttr::get(ctx, &side.iter().map(|types| types.len() as i32).collect::<Vec<_>>())
        };
        for (slot, (property, choices)) in definition.property_list().iter().zip(&self.attributes).enumerate() {
            state = match property.storage() {
                Storage::OperandSegments => state.property(slot, sizes(operands)),
                Storage::ResultSegments => state.property(slot, sizes(results)),
                _ if property.is_required() || (rng.f32() < fullness && !choices.is_empty()) => {
                    state.property(slot, *rng.choice(choices)?)
                }
                _ => state,
            };
        }

        let (mut module, inputs) = (Module::new(ctx), operands.concat());
        let mut b = Builder::new(&mut module);
        let body = b.region(inputs.iter().copied(), |b, arguments| {
            for _ in definition.region_fields().iter().filter(|field| field.arity == Arity::Single) {
                state = state.region(b.region(None::<Ty<'_>>, |b, _| {
                    b.insert(definition.implicit_terminator().map_or(OpState::named("t.end"), OpState::new));
                }));
            }
            b.insert(state.operands(arguments.iter().copied()));
            if !definition.has(Trait::Terminator) {
                ops::ReturnOp::build(b, &[]);
            }
        });
        ops::FuncOp::builder(&mut b, BStr::new("f"), FunctionType::get(ctx, &inputs, &[]), body).build();
        Some(module)
    }

    /// Most rules ask for types that are alike, so a field mostly takes after those before it.
    fn choose_types(&self, rng: &mut Rng, fullness: f32) -> Option<Vec<Vec<Ty<'c>>>> {
        let shape = |ty: Ty<'c>| ty.dyn_cast().map(ShapedType::shape);
        let fields = self.definition.operand_fields().iter().chain(self.definition.result_fields());
        let (mut chosen, mut earlier) = (Vec::new(), Vec::new());
        for (field, choices) in fields.zip(&self.types) {
            let count = match field.arity() {
                Arity::Single => 1,
                Arity::Optional => usize::from(rng.f32() < fullness),
                Arity::Variadic => usize::from(rng.bool()) + usize::from(rng.f32() < fullness),
                Arity::Nested => 0,
            };
            let mut types = Vec::new();
            for _ in 0..count {
                let model: Option<Ty<'c>> = rng.choice(&earlier).copied();
                let likeness = |ty: &&Ty<'c>, way| {
                    model.is_some_and(|model| match way {
                        0..=4 => **ty == model,
                        5 => **ty == model.element_or_self(),
                        6 => ty.element_or_self() == model.element_or_self(),
                        _ => shape(**ty) == shape(model),
                    })
                };
                let alike =
                    [rng.u8(..8), 7].map(|way| choices.iter().filter(|ty| likeness(ty, way)).collect::<Vec<_>>());
                let alike = alike.into_iter().find(|alike| !alike.is_empty()).filter(|_| rng.u8(..8) > 0);
                // The scalars come first, and suit most operations.
                let simple = &choices[..choices.len().min(if rng.bool() { 8 } else { usize::MAX })];
                types.push(*alike.map_or(rng.choice(simple), |alike| rng.choice(alike))?);
            }
            earlier.extend(&types);
            chosen.push(types);
        }
        Some(chosen)
    }
}
