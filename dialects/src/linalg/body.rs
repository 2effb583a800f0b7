//! The bodies that named operations imply.
//!
//! A body is first written down as a list of steps. The parser makes a region of them, and the printer compares
//! them with a region, which it may leave out only if they agree.

use attrium::ir::{Builder, Module, Op, OpDefinition, OpState, Position, Region, RegionId, Value};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};
use attrium_arith::ops as arith;

use super::named::{Formula, Properties};
use super::operands::element_of;
use super::scalars::{binary, conversion, unary};
use super::{ElementwiseKind, ElementwiseKindAttr, TypeFn, TypeFnAttr, ops};
use crate::complex::ops as complex;

/// A value of a body: its place among the arguments and then the steps, and its type.
#[derive(Clone, Copy)]
struct Scalar<'c> {
    number: usize,
    ty: Ty<'c>,
}

/// An operation of one result.
struct Step<'c> {
    definition: &'static OpDefinition,
    operands: [Option<usize>; 3],
    property: Option<(&'static str, Attr<'c>)>,
    ty: Ty<'c>,
}

pub(super) struct Body<'c> {
    ctx: &'c Context,
    arguments: Vec<Scalar<'c>>,
    steps: Vec<Step<'c>>,
    yielded: usize,
}

impl<'c> Body<'c> {
    /// The body of an operation whose operands have these types. The last is its one output.
    pub(super) fn new(
        ctx: &'c Context,
        formula: Formula,
        properties: Properties<'_, 'c>,
        operands: impl Iterator<Item = Ty<'c>>,
    ) -> Result<Self> {
        let arguments: Vec<_> =
            operands.enumerate().map(|(number, ty)| Scalar { number, ty: element_of(ty) }).collect();
        let mut body = Self { ctx, arguments: arguments.clone(), steps: Vec::new(), yielded: 0 };
        let Some((&output, inputs)) = arguments.split_last() else { bail!("needs an output") };
        let value = body.formula(formula, properties, inputs, output)?;
        ensure!(value.ty == output.ty, "computes {}, but its output holds {}", value.ty, output.ty);
        Ok(Self { yielded: value.number, ..body })
    }

    /// Makes the region. As in MLIR, nothing in it has a location.
    pub(super) fn build(&self, module: &mut Module<'c>) -> RegionId {
        let (region, block) = (module.create_region(), module.create_block());
        module.append_block(region, block);
        let mut values: Vec<_> =
            self.arguments.iter().map(|argument| module.add_argument(block, argument.ty)).collect();
        let mut b = Builder::at(module, Position::End(block));
        for step in &self.steps {
            let operands = step.operands.iter().flatten().map(|&number| values[number]);
            let state = OpState::new(step.definition).operands(operands).results([step.ty]);
            values.push(
                b.insert_value(step.property.into_iter().fold(state, |state, (name, value)| state.attr(name, value))),
            );
        }
        b.insert(OpState::new(&ops::Yield).operands([values[self.yielded]]));
        region
    }

    /// Whether [`build`](Self::build) would make this region, but for locations.
    pub(super) fn matches(&self, region: Region<'_, 'c>) -> bool {
        let Some(block) = region.entry().filter(|_| region.blocks().len() == 1) else { return false };
        if !block.arguments().map(Value::ty).eq(self.arguments.iter().map(|argument| argument.ty)) {
            return false;
        }
        let (mut values, mut ops): (Vec<_>, _) = (block.arguments().collect(), block.ops());
        for step in &self.steps {
            let operands = step.operands.iter().flatten().map(|&number| values[number]);
            match ops.next() {
                Some(op) if step.describes(op) && op.operands().eq(operands) => values.extend(op.results()),
                _ => return false,
            }
        }
        ops.next().is_some_and(|last| is_plain_yield(last, values[self.yielded]))
    }

    fn formula(
        &mut self,
        formula: Formula,
        properties: Properties<'_, 'c>,
        inputs: &[Scalar<'c>],
        output: Scalar<'c>,
    ) -> Result<Scalar<'c>> {
        use ElementwiseKind::{Add, MaxUnsigned, MinUnsigned, Mul, Sub};

        let cast = properties.get::<TypeFnAttr<'c>>("cast").map_or(TypeFn::CastSigned, |cast| cast.value());
        match (formula, inputs) {
            (Formula::Apply(function), _) => self.apply(function, inputs),
            (Formula::OfKind, _) => match properties.get::<ElementwiseKindAttr<'c>>("kind") {
                Some(kind) => self.apply(kind.value(), inputs),
                None => bail!("expected a `kind` such as #linalg.elementwise_kind<add>"),
            },
            (Formula::Convert, &[input]) => self.convert(input, output.ty, cast),
            (Formula::Product, &[left, right]) => {
                let factors = [self.convert(left, output.ty, cast)?, self.convert(right, output.ty, cast)?];
                let product = self.apply(Mul, &factors)?;
                self.apply(Add, &[output, product])
            }
            (Formula::Quantized, &[left, right, left_zero, right_zero]) => {
                let mut factor = |value, zero| {
                    let terms = [self.convert(value, output.ty, cast)?, self.convert(zero, output.ty, cast)?];
                    self.apply(Sub, &terms)
                };
                let factors = [factor(left, left_zero)?, factor(right, right_zero)?];
                let product = self.apply(Mul, &factors)?;
                self.apply(Add, &[output, product])
            }
            (Formula::Pool(function), &[input, _]) => {
                let cast = if matches!(function, MaxUnsigned | MinUnsigned) { TypeFn::CastUnsigned } else { cast };
                let input = self.convert(input, output.ty, cast)?;
                self.apply(function, &[output, input])
            }
            (Formula::Random, &[min, max, seed]) => self.random(min, max, seed, output.ty),
            _ => bail!("has the wrong number of inputs: {}", inputs.len()),
        }
    }

    /// Two rounds of a linear congruential generator, one for each index, scaled to lie between the bounds.
    fn random(&mut self, min: Scalar<'c>, max: Scalar<'c>, seed: Scalar<'c>, ty: Ty<'c>) -> Result<Scalar<'c>> {
        use ElementwiseKind::{Add, Mul, Sub};

        let (ctx, signed) = (self.ctx, TypeFn::CastSigned);
        let integer = |body: &mut Self, value: i64, ty: Ty<'c>| {
            let wide = body.constant(IntegerAttr::get(ctx, ctx.i64_type(), value).erase(), ctx.i64_type());
            body.convert(wide, ty, signed)
        };
        let index = |body: &mut Self, dim: i64| {
            let dim = IntegerAttr::get(ctx, ctx.i64_type(), dim).erase();
            let index = body.push(&ops::Index, &[], Some(("dim", dim)), ctx.index_type());
            body.convert(index, ctx.i32_type(), signed)
        };
        let offset = integer(self, i32::MAX.into(), ctx.f64_type())?;
        let (column, row) = (index(self, 1)?, index(self, 0)?);
        let mut state = seed;
        for position in [row, column] {
            state = self.apply(Add, &[position, state])?;
            for (function, number) in [(Mul, 1_103_515_245), (Add, 12_345)] {
                let number = integer(self, number, ctx.i32_type())?;
                state = self.apply(function, &[state, number])?;
            }
        }
        let state = self.convert(state, ctx.f64_type(), signed)?;
        let (state, range) = (self.apply(Add, &[offset, state])?, self.apply(Sub, &[max, min])?);
        let unit = self.float(2.328_306_4e-10, ctx.f64_type());
        let scale = self.apply(Mul, &[range, unit])?;
        let scaled = self.apply(Mul, &[state, scale])?;
        let value = self.apply(Add, &[scaled, min])?;
        self.convert(value, ty, signed)
    }

    fn apply(&mut self, function: ElementwiseKind, operands: &[Scalar<'c>]) -> Result<Scalar<'c>> {
        use ElementwiseKind::{Div, Mul, Reciprocal, Select, Square};

        let is_float = |value: Scalar<'c>| value.ty.isa::<FloatType<'c>>();
        let found = match (function, operands) {
            (Reciprocal, &[value]) if is_float(value) => {
                let one = self.float(1.0, value.ty);
                return self.apply(Div, &[one, value]);
            }
            (Square, &[value]) if is_float(value) => return self.apply(Mul, &[value, value]),
            (Select, &[condition, yes, no])
                if condition.ty.element_or_self().is_signless_integer(1) && yes.ty == no.ty =>
            {
                Some((&arith::Select, yes.ty))
            }
            (_, &[value]) if is_float(value) => unary(function).map(|definition| (definition, value.ty)),
            (_, &[left, right]) if left.ty == right.ty => {
                binary(function, left.ty).map(|definition| (definition, left.ty))
            }
            _ => None,
        };
        let Some((definition, ty)) = found else {
            let types: Vec<_> = operands.iter().map(|operand| operand.ty).collect();
            bail!("cannot apply `{}` to {}", function.keyword(), TupleType::get(self.ctx, &types));
        };
        Ok(self.push(definition, operands, None, ty))
    }

    fn convert(&mut self, value: Scalar<'c>, to: Ty<'c>, cast: TypeFn) -> Result<Scalar<'c>> {
        if value.ty == to {
            return Ok(value);
        }
        let part_of = |ty: Ty<'c>| {
            Some(ty.dyn_cast::<ComplexType<'c>>()?.element_type()).filter(|part| part.isa::<FloatType<'c>>())
        };
        if let Some(part) = part_of(to) {
            let parts = match part_of(value.ty) {
                Some(from) => {
                    let [real, imaginary] =
                        [&complex::Re, &complex::Im].map(|get| self.push(get, &[value], None, from));
                    [self.convert(real, part, cast)?, self.convert(imaginary, part, cast)?]
                }
                None => [self.convert(value, part, cast)?, self.float(0.0, part)],
            };
            return Ok(self.push(&complex::Create, &parts, None, to));
        }
        match conversion(value.ty, to, cast) {
            Some(definition) => Ok(self.push(definition, &[value], None, to)),
            None => bail!("cannot convert {} to {to}", value.ty),
        }
    }

    fn float(&mut self, value: f64, ty: Ty<'c>) -> Scalar<'c> {
        self.constant(FloatAttr::get(self.ctx, ty, value).erase(), ty)
    }

    fn constant(&mut self, value: Attr<'c>, ty: Ty<'c>) -> Scalar<'c> {
        self.push(&arith::Constant, &[], Some(("value", value)), ty)
    }

    fn push(
        &mut self,
        definition: &'static OpDefinition,
        operands: &[Scalar<'c>],
        property: Option<(&'static str, Attr<'c>)>,
        ty: Ty<'c>,
    ) -> Scalar<'c> {
        let number = self.arguments.len() + self.steps.len();
        let operands = std::array::from_fn(|index| operands.get(index).map(|operand| operand.number));
        self.steps.push(Step { definition, operands, property, ty });
        Scalar { number, ty }
    }
}

impl<'c> Step<'c> {
    fn describes(&self, op: Op<'_, 'c>) -> bool {
        let is_expected = |(name, value): (&BStr, Attr<'c>)| match self.property {
            Some((wanted_name, wanted)) => name == wanted_name && value == wanted,
            None => has_no_flags(value),
        };
        op.is(self.definition)
            && op.result_range().types().eq([self.ty])
            && op.discardable_attrs().is_empty()
            && op.properties().all(is_expected)
    }
}

/// Whether an attribute is an empty set of fast-math or overflow flags.
fn has_no_flags(attr: Attr<'_>) -> bool {
    is_strict_math(attr)
        || attr.dyn_cast::<attrium_arith::OverflowAttr<'_>>().is_some_and(|flags| flags.value().is_empty())
}

/// Whether an attribute is `#arith.fastmath<none>`.
pub(super) fn is_strict_math(attr: Attr<'_>) -> bool {
    attr.dyn_cast::<attrium_arith::FastMathAttr<'_>>().is_some_and(|flags| flags.value().is_empty())
}

/// Whether an operation ends its block, and does no more than yield this value.
pub(super) fn is_plain_yield<'m, 'c>(op: Op<'m, 'c>, value: Value<'m, 'c>) -> bool {
    op.is(&ops::Yield) && op.operands().eq([value]) && op.discardable_attrs().is_empty() && op.next().is_none()
}
