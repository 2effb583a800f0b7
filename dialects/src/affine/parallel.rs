//! `affine.parallel`.
//!
//! All of its lower bounds are the results of one map, and all upper bounds those of another. A list of *groups*
//! says how many of those results belong to each dimension, whose bound is the greatest or least of them.

use ahash::HashMap;
use attrium::builtin::DenseIntElementsAttr;
use attrium::ir::{OpParser, OpPrinter, Operand, Symbols, ValueId, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::AffineParallelOp;
use super::inputs::input_count;
use super::roles::Roles;
use crate::hooks::control_flow::{arguments_of, parse_counters, print_body};

/// The words for the lower bounds, or for the upper ones.
struct Side {
    before: &'static str,
    combiner: &'static str,
    map: &'static str,
    groups: &'static str,
}

const LOWER: Side = Side { before: "=", combiner: "max", map: "lowerBoundsMap", groups: "lowerBoundsGroups" };
const UPPER: Side = Side { before: "to", combiner: "min", map: "upperBoundsMap", groups: "upperBoundsGroups" };

/// The kinds of reduction in the order of their numbers, each with the types that MLIR lets it have.
const REDUCTIONS: [Reduction; 16] = {
    let float: fn(Ty<'_>) -> bool = |ty| ty.isa::<FloatType<'_>>();
    let integer: fn(Ty<'_>) -> bool = |ty| ty.isa::<IntegerType<'_>>();
    let signed: fn(Ty<'_>) -> bool = |ty| ty.dyn_cast().is_some_and(IntegerType::is_signed);
    let unsigned: fn(Ty<'_>) -> bool = |ty| ty.dyn_cast().is_some_and(IntegerType::is_unsigned);
    [
        ("addf", float),
        ("addi", integer),
        ("andi", integer),
        ("assign", |_| true),
        ("maximumf", float),
        ("maxnumf", |_| false),
        ("maxs", signed),
        ("maxu", unsigned),
        ("minimumf", float),
        ("minnumf", |_| false),
        ("mins", signed),
        ("minu", unsigned),
        ("mulf", float),
        ("muli", integer),
        ("ori", integer),
        ("xori", |_| false),
    ]
};

type Reduction = (&'static str, fn(Ty<'_>) -> bool);

fn number(attr: Attr<'_>) -> Option<i64> {
    attr.dyn_cast().and_then(IntegerAttr::to_i64)
}

fn reduction(kind: Attr<'_>) -> Option<Reduction> {
    REDUCTIONS.get(usize::try_from(number(kind)?).ok()?).copied()
}

pub(super) fn is_atomic_rmw_kind_attr(attr: Attr<'_>) -> bool {
    attr.ty().is_some_and(|ty| ty.is_signless_integer(64)) && reduction(attr).is_some()
}

struct Bounds<'m, 'c> {
    side: Side,
    map: AffineMapAttr<'c>,
    groups: DenseIntElementsAttr<'c>,
    operands: ValueRange<'m, 'c>,
}

impl<'m, 'c> Bounds<'m, 'c> {
    fn of(op: AffineParallelOp<'m, 'c>) -> [Self; 2] {
        let (lower, upper) = op.map_operands().split_at(input_count(op.lower_bounds_map()));
        [
            Self { side: LOWER, map: op.lower_bounds_map(), groups: op.lower_bounds_groups(), operands: lower },
            Self { side: UPPER, map: op.upper_bounds_map(), groups: op.upper_bounds_groups(), operands: upper },
        ]
    }

    /// A negative size counts as none.
    fn sizes(&self) -> impl ExactSizeIterator<Item = usize> {
        self.groups.ints().map(|size| size.to_i64().and_then(|size| size.try_into().ok()).unwrap_or(0))
    }

    fn print(&self, p: &mut OpPrinter<'m, 'c>) {
        let mut rest = self.map.results();
        p.text(" ").text(self.side.before).text(" (").list(self.sizes(), |p, size| {
            let group = rest.split_off(..size).unwrap_or_default();
            let (combiner, open, close) = if size == 1 { ("", "", "") } else { (self.side.combiner, "(", ")") };
            p.text(combiner).text(open).applied_exprs(group, self.map.num_dims(), self.operands).text(close)
        });
        p.text(")");
    }
}

/// The dimensions or the symbols of a map that is put together from several, each value once.
#[derive(Default)]
struct Merged {
    values: Vec<ValueId>,
    positions: HashMap<ValueId, usize>,
}

impl Merged {
    /// Adds the inputs of one part, and gives what stands for each in the whole.
    fn add<'c>(
        &mut self,
        p: &mut OpParser<'c>,
        operands: &[Operand],
        input: fn(&'c Context, usize) -> AffineExpr<'c>,
    ) -> Result<Vec<AffineExpr<'c>>> {
        let ctx = p.context();
        let merge = |&operand| {
            let value = p.resolve(operand, ctx.index_type())?;
            let position = self.positions.entry(value).or_insert_with(|| {
                self.values.push(value);
                self.values.len() - 1
            });
            Ok(input(ctx, *position))
        };
        operands.iter().map(merge).collect()
    }
}

fn parse_bounds(p: &mut OpParser<'_>, side: &Side) -> Result<()> {
    let (ctx, mut dims, mut symbols, mut results) = (p.context(), Merged::default(), Merged::default(), Vec::new());
    p.expect(side.before)?;
    let sizes = p.delimited("(", ")", |p| {
        let (part, operands) = if p.eat(side.combiner) { p.applied_map("(", ")")? } else { p.applied_expr()? };
        let (own_dims, own_symbols) = operands.split_at(part.num_dims());
        let (dims, symbols) =
            (dims.add(p, own_dims, AffineExpr::dim)?, symbols.add(p, own_symbols, AffineExpr::symbol)?);
        results.extend(part.results().iter().map(|result| result.substitute(&dims, &symbols)));
        Ok(part.results().len() as i32)
    })?;
    p.set_attr(side.map, AffineMapAttr::get_checked(ctx, dims.values.len(), symbols.values.len(), &results)?);
    let ty = RankedTensorType::get(ctx, &[sizes.len() as i64], ctx.i32_type());
    p.set_attr(side.groups, DenseElementsAttr::from_slice(ctx, ty, &sizes)?);
    dims.values.into_iter().chain(symbols.values).for_each(|value| p.add_value(value));
    Ok(())
}

pub(super) fn parse_parallel_op(p: &mut OpParser<'_>) -> Result<()> {
    let (ctx, counters) = (p.context(), parse_counters(p)?);
    parse_bounds(p, &LOWER)?;
    parse_bounds(p, &UPPER)?;
    let steps = if p.eat("step") {
        p.applied_map("(", ")")?.0.results().iter().map(|step| step.as_constant()).collect()
    } else {
        Some(vec![1; counters.len()])
    };
    let Some(steps) = steps else { bail!("needs constant steps") };
    let reductions = if p.eat("reduce") { p.delimited("(", ")", parse_reduction)? } else { Vec::new() };
    p.set_attr("steps", ctx.array_attr(steps));
    p.set_attr("reductions", ctx.array_attr(reductions));
    let types = p.arrow_types()?;
    p.add_results(&types);
    p.region_with_terminator(&counters)?;
    p.attr_dict()
}

fn parse_reduction(p: &mut OpParser<'_>) -> Result<i64> {
    let (start, name) = (p.position(), p.string()?);
    let number = (0..).zip(REDUCTIONS).find_map(|(number, (known, _))| (name == known).then_some(number));
    number.ok_or_else(|| p.error("unknown kind of reduction").at(p.span_from(start)))
}

pub(super) fn print_parallel_op<'m, 'c>(op: AffineParallelOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" (").operands(arguments_of(op.region())).text(")");
    Bounds::of(op).iter().for_each(|bounds| bounds.print(p));
    let steps = op.steps().iter().filter_map(number);
    if steps.clone().any(|step| step != 1) {
        p.text(" step (").list(steps, |p, step| p.value(&step)).text(")");
    }
    if !op.results().is_empty() {
        p.text(" reduce (").list(op.reductions().iter().filter_map(reduction), |p, (name, _)| p.string(name));
        p.text(") -> (").types_of(op.results()).text(")");
    }
    print_body(*op, p, op.region());
    p.attr_dict(*op, &[LOWER.map, LOWER.groups, UPPER.map, UPPER.groups, "steps", "reductions"]);
}

/// MLIR's verifier lets through what its parser cannot make.
pub(super) fn fits_parallel_op(op: AffineParallelOp<'_, '_>) -> bool {
    arguments_of(op.region()).all(|counter| counter.ty().isa::<IndexType<'_>>())
        && Bounds::of(op).iter().all(|bounds| input_count(bounds.map) == bounds.operands.len())
}

pub(super) fn verify_parallel_op(op: AffineParallelOp<'_, '_>) -> Result<()> {
    let (rank, counters) = (op.steps().len(), arguments_of(op.region()).count());
    ensure!(rank == counters, "has {rank} steps for {counters} counters");
    for bounds in Bounds::of(op) {
        let Side { map, groups, .. } = bounds.side;
        ensure!(bounds.sizes().len() == rank, "has {} entries in '{groups}' for {rank} counters", bounds.sizes().len());
        ensure!(bounds.sizes().all(|size| size > 0), "has a bound with no results");
        let (grouped, results) = (bounds.sizes().fold(0, usize::saturating_add), bounds.map.results().len());
        ensure!(grouped == results, "has {results} results in '{map}', but '{groups}' adds up to {grouped}");
    }
    let (count, results) = (op.reductions().len(), op.results().len());
    ensure!(count == results, "has {count} reductions for {results} results");
    for ((name, takes), ty) in op.reductions().iter().filter_map(reduction).zip(op.results().types()) {
        ensure!(takes(ty), "cannot reduce values of type '{ty}' with \"{name}\"");
    }
    Ok(())
}

pub(super) fn verify_symbols_parallel_op<'m, 'c>(
    op: AffineParallelOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let roles = symbols.memo::<Roles>();
    Bounds::of(op).iter().try_for_each(|bounds| roles.check(*op, bounds.map.num_dims(), bounds.operands))
}
