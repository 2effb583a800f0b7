//! Edits that are easy to get wrong, with the dialects that ship.
#![forbid(unsafe_code)]

use attrium::ir::matchers::Match;
use attrium::ir::{Builder, Func, Module, OpState, Patterns, Rewriter, TypedId};
use attrium::prelude::*;
use attrium_arith::Arith;
use attrium_arith::ops::{self, AddIOp, SubIOp};

#[test]
fn using_an_operation_loads_its_dialect() -> attrium::Result<()> {
    let ctx = Context::new();
    ctx.allow_unregistered_dialects(true);
    let (mut module, ty) = (Module::new(&ctx), ctx.i32_type());
    let mut b = Builder::new(&mut module);
    let inputs = [6, 3].map(|n: i32| b.insert_value(OpState::new(&ops::CONSTANT).attr("value", n).results([ty])));
    let both = b.insert_value(OpState::new(&ops::ANDI).operands(inputs).results([ty]));
    let user = b.insert(OpState::named("t.use").operands([both]));
    module.fold()?;
    assert_eq!(module.op(user).operand(0).constant(), Some(ctx.parse_attr("2 : i32")?));
    Module::parse(&ctx, module.to_string()).map(drop)
}

#[test]
fn a_misspelt_operation_does_not_verify() {
    let ctx = Context::new();
    ctx.load::<Arith>();
    let mut module = Module::new(&ctx);
    Builder::new(&mut module).insert(OpState::named("arith.addii"));
    assert!(module.verify().unwrap_err().message().contains("did you mean `arith.addi`?"));
}

#[test]
fn folding_leaves_a_landing_pad_first_in_its_block() -> attrium::Result<()> {
    let ctx = Context::new();
    ctx.load::<Arith>();
    ctx.allow_unregistered_dialects(true);
    let text = r#""llvm.func"() <{sym_name = "f"}> ({
          "llvm.invoke"()[^pad] : () -> ()
        ^pad:
          %0 = "llvm.landingpad"() <{cleanup}> : () -> i64
          %1 = arith.constant 1 : i32
          %2 = arith.addi %1, %1 : i32
          "llvm.return"(%1, %2) : (i32, i32) -> ()
        }) : () -> ()"#;
    let mut module = Module::parse(&ctx, text)?;
    module.fold()?;
    let names = module.body().walk().skip(1).map(|op| op.name());
    assert!(names.eq(["llvm.invoke", "llvm.landingpad", "arith.constant", "arith.constant", "llvm.return"]));
    module.verify()
}

#[test]
fn growing_two_operations_in_turn_takes_linear_memory() {
    let ctx = Context::new();
    let bytes = |count: usize| {
        let names: Vec<_> = (0..count).map(|index| ctx.attr(format!("k{index:05}"))).collect();
        let mut module = Module::new(&ctx);
        let ops = ["t.a", "t.b"].map(|name| module.create_op(OpState::named(name)));
        let memory = allocation_counter::measure(|| {
            for name in &names {
                ops.into_iter().for_each(|op| module.set_attr(op, name.value(), *name));
            }
        });
        assert!(ops.iter().all(|&op| module.op(op).discardable_attrs().iter().map(|entry| &entry.name).eq(&names)));
        memory.bytes_total
    };
    assert!(bytes(8_000) <= 9 * bytes(1_000));
}

#[test]
fn compacting_frees_what_was_erased() {
    let ctx = Context::new();
    let mut kept = None;
    let memory = allocation_counter::measure(|| {
        let module = kept.insert(Module::new(&ctx));
        for _ in 0..50_000 {
            let op = Builder::new(module).insert(OpState::named("t.a").results([ctx.i32_type()]).attr("a", 1));
            module.erase_op(op);
        }
        module.compact();
    });
    assert!(memory.bytes_max > 4 << 20 && memory.bytes_current < 256 << 10, "{memory:?}");
}

#[test]
fn a_pattern_takes_a_typed_operation() -> attrium::Result<()> {
    fn flip(id: TypedId<SubIOp<'_, '_>>, rw: &mut Rewriter<'_, '_>) -> attrium::Result<()> {
        let (lhs, rhs) = (rw.view(id).lhs().id(), rw.view(id).rhs().id());
        let sum = AddIOp::build(rw, rhs, lhs, attrium::Flags::default());
        rw.replace_op(id, &[sum]);
        Ok(())
    }
    let ctx = Context::new();
    ctx.load::<Func>();
    ctx.load::<Arith>();
    let mut module =
        Module::parse(&ctx, "func.func @f(%a: i1, %b: i1) -> i1 { %c = arith.subi %a, %b : i1  return %c : i1 }")?;
    module.rewrite(&Patterns::new().on(flip))?;
    assert!(module.to_string().contains("%0 = arith.addi %arg1, %arg0 : i1\n    return %0"), "{module}");
    Ok(())
}
