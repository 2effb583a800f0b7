//! Comparisons. As in MLIR, they do not pass poison on.

use std::cmp::Ordering;

use attrium::ir::fold::{Binary, Change, Folded, Folder, splat};
use attrium::ir::matchers::{Match, constant, constant_of, either, one, op_of, zero};
use attrium::ir::{Op, OpDefinition, OpParser, OpPrinter, Value};
use attrium::num::Int;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{EXTSI, EXTUI};
use crate::enums::Numbered;
use crate::shapes::modifiers::{Fast, Modifiers, Plain};
use crate::shapes::types::{Bools, Class, Floats, Ints, bools_like, check_operands, check_results};
use crate::shapes::{parse_typed, pure};
use crate::{FloatPredicate, IntPredicate};

/// `arith.cmpi slt, %a, %b : i32`: whether two integers satisfy an [`IntPredicate`].
pub static CMPI: OpDefinition = comparison::<IntPredicate, Ints, Plain>("arith.cmpi")
    .properties(&[IntPredicate::REQUIRED])
    .fold(Folder::binary(cmpi));

fn cmpi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    let predicate = IntPredicate::of(*op)?;
    if op.lhs == op.rhs {
        return splat(op.ty(), predicate.accepts(Ordering::Equal)).map(Folded::from);
    }
    if predicate == IntPredicate::Ne && op.rhs.matches(zero()) {
        // ext(x) != 0 → x, and x != false → x
        let extension = op.lhs.bind(either(op_of(&EXTSI), op_of(&EXTUI))).filter(|_| !op.ty().isa::<TensorType<'c>>());
        let x = extension.map_or(op.lhs, |extension| extension.operand(0));
        if is_bool(x) {
            return Some(x.into());
        }
    }
    if predicate == IntPredicate::Eq && is_bool(op.lhs) && op.rhs.matches(one()) {
        return Some(op.lhs.into());
    }
    if op.lhs.matches(constant()) && !op.rhs.matches(constant()) {
        let mirrored = predicate.mirrored().to_attr(op.context());
        return Some(Change::new().operand(0, op.rhs).operand(1, op.lhs).attr(IntPredicate::KEY, mirrored).into());
    }
    op.evaluate(|a: &Int, b| Some(predicate.holds(a, b)))
}

fn is_bool(value: Value<'_, '_>) -> bool {
    Bools::admits(value.ty())
}

/// `arith.cmpf olt, %a, %b : f32`: whether two floats satisfy a [`FloatPredicate`].
pub static CMPF: OpDefinition = comparison::<FloatPredicate, Floats, Fast>("arith.cmpf")
    .properties(&const { [FloatPredicate::REQUIRED, Fast::PROPERTIES[0]] })
    .fold(Folder::binary(cmpf));

fn cmpf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    let order = match [op.lhs, op.rhs].map(|operand| operand.bind(constant_of()).map(FloatAttr::value)) {
        [Some(a), Some(b)] => a.compare(b),
        // A NaN is unordered with anything.
        [Some(known), None] | [None, Some(known)] if known.is_nan() => None,
        _ => return None,
    };
    Some(BoolAttr::get(op.context(), FloatPredicate::of(*op)?.accepts(order)).into())
}

const fn comparison<P: Numbered, C: Class, M: Modifiers>(name: &'static str) -> OpDefinition {
    pure(name, 2, 1).syntax(parse::<P, M>, print::<P, M>).verifier(verify::<C>)
}

fn parse<P: Numbered, M: Modifiers>(p: &mut OpParser<'_>) -> Result<()> {
    P::parse_property(p)?;
    p.expect(",")?;
    let ty = parse_typed::<2, M>(p)?;
    p.add_result(bools_like(ty)?);
    Ok(())
}

fn print<'m, 'c, P: Numbered, M: Modifiers>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    P::print_property(op, p);
    M::print(op, p.text(", ").operands(op.operands()));
    let shown = [P::KEY, M::KEYS.first().unwrap_or(&P::KEY)];
    p.attr_dict(op, &shown).text(" : ").ty(op.operand(0).ty());
}

fn verify<C: Class>(op: Op<'_, '_>) -> Result<()> {
    check_operands::<C>(op)?;
    check_results::<Bools>(op)?;
    let ty = op.operand(0).ty();
    ensure!(op.operand(1).ty() == ty, "requires all operands to have the same type");
    ensure!(
        op.result(0).ty() == bools_like(ty)?,
        "failed to verify that result type has i1 element type and same shape as operands"
    );
    Ok(())
}
