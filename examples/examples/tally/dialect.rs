//! The `tally` dialect, which has an operation for each construct of the language. Functions are those of `func`.

use attrium::ir::RegionId;
use attrium::prelude::*;

attrium::dialect! {
    pub Tally = "tally" { types: [Variable], ops: [Number, Binary, Declare, Get, Set, Repeat] }
}

/// A place that holds an integer.
#[derive(Type)]
#[ty(mnemonic = "variable")]
pub struct Variable;

fn variable(ctx: &Context) -> Ty<'_> {
    VariableType::get(ctx).into()
}

#[derive(Parameter, Clone, Copy)]
#[attr(rename_all = "lowercase")]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
}

#[derive(Op)]
#[op(mnemonic = "number", traits(Pure), format = "$value attr-dict")]
pub struct Number<'c> {
    value: i64,
    #[op(result, ty = Context::i64_type)]
    result: Ty<'c>,
}

#[derive(Op)]
#[op(mnemonic = "binary", traits(Pure, SameOperandsAndResultType), format = "$operator $lhs `,` $rhs attr-dict")]
pub struct Binary<'c> {
    #[op(stored = i32)]
    operator: Operator,
    #[op(operand, ty = Context::i64_type)]
    lhs: Ty<'c>,
    #[op(operand)]
    rhs: Ty<'c>,
    #[op(result)]
    result: Ty<'c>,
}

#[derive(Op)]
#[op(mnemonic = "declare", format = "attr-dict")]
pub struct Declare<'c> {
    #[op(result, ty = variable, effects(Allocate))]
    variable: Ty<'c>,
}

#[derive(Op)]
#[op(mnemonic = "get", format = "$variable attr-dict")]
pub struct Get<'c> {
    #[op(operand, ty = variable, effects(Read))]
    variable: Ty<'c>,
    #[op(result, ty = Context::i64_type)]
    value: Ty<'c>,
}

#[derive(Op)]
#[op(mnemonic = "set", format = "$variable `=` $value attr-dict")]
pub struct Set<'c> {
    #[op(operand, ty = variable, effects(Write))]
    variable: Ty<'c>,
    #[op(operand, ty = Context::i64_type)]
    value: Ty<'c>,
}

#[derive(Op)]
#[op(
    mnemonic = "repeat",
    traits(Pure, SingleBlock, NoTerminator, NoRegionArguments),
    format = "$times $body attr-dict"
)]
pub struct Repeat<'c> {
    #[op(operand, ty = Context::i64_type)]
    times: Ty<'c>,
    #[op(region, blocks = 1)]
    body: RegionId,
}
