//! A pattern for each operation of `tally`. What it builds takes that operation's location.

use attrium::Result;
use attrium::ir::{Builder, Patterns, Position, Rewriter, TypedId, ValueId, ops::FuncOp};
use attrium::prelude::*;
use attrium_arith::ops::{AddIOp, ConstantOp, MulIOp, SubIOp};
use attrium_dialects::memref::{AllocaOp, LoadOp, StoreOp};
use attrium_dialects::scf::{ForOp, YieldOp};

use crate::dialect::{BinaryOp, DeclareOp, GetOp, NumberOp, Operator, RepeatOp, SetOp};

pub fn patterns<'p, 'c>() -> Patterns<'p, 'c> {
    Patterns::new().on(number).on(binary).on(declare).on(get).on(set).on(repeat)
}

fn constant(b: &mut Builder<'_, '_>, value: i64) -> Result<ValueId> {
    let value = b.context().attr(value).cast()?;
    Ok(ConstantOp::build(b, value))
}

fn number(id: TypedId<NumberOp>, rw: &mut Rewriter) -> Result<()> {
    let number = rw.view(id).value();
    let value = constant(rw, number)?;
    rw.replace_op(id, &[value]);
    Ok(())
}

fn binary(id: TypedId<BinaryOp>, rw: &mut Rewriter) -> Result<()> {
    let op = rw.view(id);
    let (lhs, rhs) = (op.lhs().id(), op.rhs().id());
    let value = match op.operator() {
        Operator::Add => AddIOp::build(rw, lhs, rhs, Flags::EMPTY),
        Operator::Subtract => SubIOp::build(rw, lhs, rhs, Flags::EMPTY),
        Operator::Multiply => MulIOp::build(rw, lhs, rhs, Flags::EMPTY),
    };
    rw.replace_op(id, &[value]);
    Ok(())
}

/// The memory is taken at the start of the function, so that a loop does not take more on each turn.
fn declare(id: TypedId<DeclareOp>, rw: &mut Rewriter) -> Result<()> {
    let entry = rw.view(id).ancestor::<FuncOp>().and_then(|function| function.body().entry());
    if let Some(entry) = entry.map(|entry| entry.id()) {
        rw.set_position(Position::Start(entry));
    }
    let cell = rw.context().parse_type("memref<i64>")?;
    let memory = AllocaOp::build(rw, &[], &[], None, cell);
    rw.replace_op(id, &[memory]);
    Ok(())
}

fn get(id: TypedId<GetOp>, rw: &mut Rewriter) -> Result<()> {
    let memory = rw.view(id).variable().id();
    let value = LoadOp::builder(rw, memory, &[]).build();
    rw.replace_op(id, &[value]);
    Ok(())
}

fn set(id: TypedId<SetOp>, rw: &mut Rewriter) -> Result<()> {
    let (memory, value) = (rw.view(id).variable().id(), rw.view(id).value().id());
    StoreOp::builder(rw, value, memory, &[]).build();
    rw.erase_op(id);
    Ok(())
}

fn repeat(id: TypedId<RepeatOp>, rw: &mut Rewriter) -> Result<()> {
    let op = rw.view(id);
    let (times, statements) = (op.times().id(), op.body().entry().map(|block| block.id()));
    let (zero, one, counter) = (constant(rw, 0)?, constant(rw, 1)?, rw.context().i64_type());
    let body = rw.region([counter], |b, _| {
        let end = YieldOp::build(b, &[]);
        if let Some(statements) = statements {
            b.module_mut().inline_block(statements, Position::Before(end), &[]);
        }
    });
    ForOp::build(rw, zero, times, one, &[], false, &[], body);
    rw.erase_op(id);
    Ok(())
}
