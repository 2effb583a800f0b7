//! Edits of a whole module, for the table of growth. Each is timed without the parsing before it.

use std::fmt::Write;
use std::num::NonZeroUsize;

use attrium::Result;
use attrium::ir::{
    BlockPosition, Builder, Func, Mapping, Module, Op, OpId, OpState, Patterns, Position, Rewriter, ops,
};
use attrium_arith::Arith;

use crate::harness::{best_of, context};

/// A name, the text with about so many operations, and what is done to it.
type Edit = (&'static str, fn(usize) -> String, fn(&mut Module<'_>) -> Result<()>);

pub const EDITS: &[Edit] = &[
    ("clone", products, clone),
    ("clone_across", products, |module| Module::new(module.context()).join([module.extract(first(module))?])),
    ("inline", |size| calls(size, ""), inline_calls),
    ("inline_blocks", |size| calls(size, "\"a.br\"()[^next] : () -> ()\n^next:"), inline_calls),
    ("rewrite", products, lower_products),
    (
        "rewrite_threads",
        |size| (0..size / 100).map(|i| products(100).replace("@f", &format!("@f{i}"))).collect(),
        |module| module.edit_functions(NonZeroUsize::MIN.saturating_add(1), |piece, _| lower_products(piece)),
    ),
    ("compact", products, |module| clone(module).map(|()| drop(module.compact()))),
];

/// The milliseconds that one edit takes at one size.
pub fn measure(name: &str, size: usize) -> Option<f64> {
    let (_, text, edit) = EDITS.iter().find(|(known, ..)| *known == name)?;
    let ctx = context();
    ctx.allow_unregistered_dialects(true);
    ctx.load::<Func>();
    ctx.load::<Arith>();
    let mut module = Module::parse(&ctx, text(size)).expect("the module is valid");
    let nanoseconds = best_of(1, || edit(&mut module).expect("the edit succeeds"));
    module.verify().expect("the edit leaves a valid module");
    Some(nanoseconds / 1e6)
}

/// A function in which each operation uses the one before.
fn chain(count: usize, operation: impl Fn(usize) -> String) -> String {
    let mut text = String::from("func.func @f(%0: i32) -> i32 {\n");
    (0..count).for_each(|i| _ = writeln!(text, "%{} = {}", i + 1, operation(i)));
    text + &format!("return %{count} : i32\n}}\n")
}

fn products(size: usize) -> String {
    chain(size, |i| format!("arith.muli %{i}, %0 : i32"))
}

/// A function whose calls, once inlined, have about `size` operations.
fn calls(size: usize, branch: &str) -> String {
    let body = format!("%a = arith.muli %x, %x : i32\n{branch}\n%b = arith.subi %a, %x : i32\nreturn %b : i32");
    format!("func.func @g(%x: i32) -> i32 {{\n{body}\n}}\n")
        + &chain(size / 2, |i| format!("call @g(%{i}) : (i32) -> i32"))
}

fn first(module: &Module<'_>) -> OpId {
    module.body().first().map(Op::id).expect("the module has a function")
}

/// Replaces the function by its copy.
fn clone(module: &mut Module<'_>) -> Result<()> {
    let function = first(module);
    Builder::new(module).clone_op(function, &mut Mapping::new());
    module.erase_op(function);
    Ok(())
}

fn lower_products(module: &mut Module<'_>) -> Result<()> {
    module.rewrite(&Patterns::new().on_definition(&attrium_arith::ops::MULI, |op, rw| {
        let (operands, ty) = (rw.op(op).operands().map(|value| value.id()), rw.op(op).result(0).ty());
        let wide = OpState::named("a.wide_product").operands(operands).results([rw.context().i64_type()]);
        let wide = rw.insert_value(wide);
        rw.replace_with(op, OpState::named("a.truncate").operands([wide]).results([ty]));
        Ok(())
    }))
}

fn inline_calls(module: &mut Module<'_>) -> Result<()> {
    let callee = first(module);
    module.rewrite(&Patterns::new().on_definition(&ops::CALL, |call, rw| {
        inline_call(call, callee, rw);
        Ok(())
    }))
}

/// For a callee that returns in its last block.
fn inline_call(call: OpId, callee: OpId, rw: &mut Rewriter<'_, '_>) {
    let (body, argument, head) = (rw.op(callee).region(0).id(), rw.op(call).operand(0).id(), rw.current_block());
    let module = rw.module_mut();
    let copy = module.clone_region(body, &mut Mapping::new());
    let blocks = module.region(copy).entry().zip(module.region(copy).blocks().next_back());
    let (entry, exit) = blocks.expect("the callee has a body");
    let end = exit.last().expect("the callee returns");
    let (entry, exit, result, end) = (entry.id(), exit.id(), end.operand(0).id(), end.id());
    module.erase_op(end);
    if entry == exit {
        module.inline_block(entry, Position::Before(call), &[argument]);
    } else {
        let tail = module.split_block(Position::Before(call));
        module.inline_region(copy, BlockPosition::Before(tail));
        module.merge_block(entry, head.expect("the call is in a block"), &[argument]);
        module.merge_block(tail, exit, &[]);
    }
    module.replace_op(call, &[result]);
}
