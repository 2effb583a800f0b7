//! Sums and products that also give what does not fit the first result.

use attrium::ir::fold::{Binary, Folded, Folder, Lane, zip_lanes};
use attrium::ir::matchers::{Match, one, zero};
use attrium::ir::{Op, OpDefinition, OpParser, OpPrinter, Trait::Commutative};
use attrium::num::Int;
use attrium::{Result, ensure};

use crate::rules::filled;
use crate::shapes::modifiers::Plain;
use crate::shapes::types::{Bools, Ints, check, check_elementwise, check_operands, check_results};
use crate::shapes::{has_one_type, parse_typed, print_head, print_uniform, pure};

/// `arith.addui_extended`: the sum, and its carry.
pub static ADDUI_EXTENDED: OpDefinition = pure("arith.addui_extended", 2, 2)
    .traits(&[Commutative])
    .syntax(parse_sum, print_sum)
    .verifier(verify_sum)
    .result_names(|_, names| {
        names.result(0).text("sum");
        names.result(1).text("overflow");
    })
    .fold(Folder::binary(addui_extended));

fn addui_extended<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(zero()) {
        return Some((op.lhs, filled(op.result(1), Int::zero)?).into());
    }
    constants(op, Int::wrapping_add, |a, b| a.overflowing_unsigned_add(b).1)
}

fn parse_sum(p: &mut OpParser<'_>) -> Result<()> {
    let sum = parse_typed::<2, Plain>(p)?;
    p.expect(",")?;
    let carry = p.ty()?;
    p.add_results(&[sum, carry]);
    Ok(())
}

fn print_sum<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_head::<Plain>(op, p).types_of(op.results());
}

fn verify_sum(op: Op<'_, '_>) -> Result<()> {
    check_operands::<Ints>(op)?;
    check::<Ints>("result", 0, op.result(0))?;
    check::<Bools>("result", 1, op.result(1))?;
    ensure!(has_one_type(op), "failed to verify that all of {{lhs, rhs, sum}} have same type");
    check_elementwise(op)
}

/// `arith.mulsi_extended`: the low and the high half of the signed product.
pub static MULSI_EXTENDED: OpDefinition = product("arith.mulsi_extended").fold(Folder::binary(mulsi_extended));

fn mulsi_extended<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(zero()) {
        return Some((op.rhs, op.rhs).into());
    }
    constants(op, Int::wrapping_mul, Int::signed_mul_high)
}

/// `arith.mului_extended`: the low and the high half of the unsigned product.
pub static MULUI_EXTENDED: OpDefinition = product("arith.mului_extended").fold(Folder::binary(mului_extended));

fn mului_extended<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(zero()) {
        return Some((op.rhs, op.rhs).into());
    }
    if op.rhs.matches(one()) {
        return Some((op.lhs, filled(op.result(1), Int::zero)?).into());
    }
    constants(op, Int::wrapping_mul, Int::unsigned_mul_high)
}

const fn product(name: &'static str) -> OpDefinition {
    pure(name, 2, 2)
        .traits(&[Commutative])
        .syntax(parse_product, print_uniform::<Plain>)
        .verifier(verify_product)
        .result_names(|_, names| {
            names.result(0).text("low");
            names.result(1).text("high");
        })
}

fn parse_product(p: &mut OpParser<'_>) -> Result<()> {
    let ty = parse_typed::<2, Plain>(p)?;
    p.add_results(&[ty, ty]);
    Ok(())
}

fn verify_product(op: Op<'_, '_>) -> Result<()> {
    check_operands::<Ints>(op)?;
    check_results::<Ints>(op)?;
    let is_uniform = has_one_type(op) && op.result(0).ty() == op.result(1).ty();
    ensure!(is_uniform, "failed to verify that all of {{lhs, rhs, low, high}} have same type");
    Ok(())
}

/// Passes poison on, and otherwise evaluates both results.
fn constants<'c, U: Lane>(
    op: Binary<'_, 'c>,
    first: fn(&Int, &Int) -> Int,
    second: fn(&Int, &Int) -> U,
) -> Option<Folded<'c>> {
    op.poison().or_else(|| {
        let (lhs, rhs) = (op.lhs.constant()?, op.rhs.constant()?);
        let first = zip_lanes(lhs, rhs, op.result(0).ty(), |a, b| Some(first(a, b)))?;
        let second = zip_lanes(lhs, rhs, op.result(1).ty(), |a, b| Some(second(a, b)))?;
        Some((first, second).into())
    })
}
