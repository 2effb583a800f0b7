//! Modules that are made apart and joined.

use std::num::NonZeroUsize;

use attrium::ir::{Builder, Module, OpId, OpState, Patterns, Position, Rewriter, ops};
use attrium::{Result, bail};

use crate::{assert_same, context, find};

const fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

/// Functions that each do `action` and call the next.
fn ring(action: &str) -> Vec<String> {
    (0..50)
        .map(|n| format!("func.func @f{n}() {{ {action}  call @f{}() : () -> ()  return }}\n", (n + 1) % 50))
        .collect()
}

const PRINT: &str = r#""t.print"() : () -> ()"#;

/// Replaces the operation by a call, and declares what it calls.
fn lower_print(op: OpId, rw: &mut Rewriter<'_, '_>) -> Result<()> {
    let ctx = rw.context();
    rw.replace_with(op, OpState::new(&ops::CALL).attr("callee", ctx.parse_attr("@print")?));
    let (body, region) = (rw.module().body().id(), rw.module_mut().create_region());
    let declaration = OpState::new(&ops::FUNC).attr("sym_name", "print").attr("sym_visibility", "private");
    rw.set_position(Position::Start(body));
    rw.insert(declaration.attr("function_type", ctx.parse_type("() -> ()")?).region(region));
    Ok(())
}

#[test]
fn functions_are_rewritten_alike_on_any_number_of_threads() {
    let ctx = context();
    let patterns = Patterns::new().on_name("t.print", lower_print);
    let expected = "func.func private @print()".to_owned() + &ring("call @print() : () -> ()").concat();
    for count in [1, 2, 8] {
        let mut module = Module::parse(&ctx, ring(PRINT).concat()).unwrap();
        let place = module.op(find(&module, "func.return")).location();
        module.edit_functions(threads(count), |piece, _| piece.rewrite(&patterns).and_then(|()| piece.fold())).unwrap();
        assert_same(&module, &expected);
        assert_eq!(module.op(find(&module, "func.return")).location(), place);
    }
}

#[test]
fn errors_come_in_the_order_of_the_functions_and_change_nothing() {
    let ctx = context();
    let mut module = Module::parse(&ctx, ring(PRINT).concat()).unwrap();
    let refuse =
        Patterns::new().on_name("t.print", lower_print).on_definition(&ops::RETURN, |_, _| bail!("is refused"));
    let error = module.edit_functions(threads(4), |piece, _| piece.rewrite(&refuse)).unwrap_err();
    assert!(error.all().map(|error| error.line().unwrap()).eq(1..=50));
    assert!(error.all().map(|error| error.op().unwrap()).eq(module.body().ops().map(|op| op.id())));
    assert_same(&module, &ring(PRINT).concat());
}

#[test]
fn modules_built_on_threads_are_joined_in_order() {
    let ctx = context();
    let build = |n: usize| {
        let mut piece = Module::new(&ctx);
        Builder::new(&mut piece).insert(OpState::named("t.global").attr("sym_name", format!("g{n}")));
        piece
    };
    let pieces: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..4).map(|n| scope.spawn(move || build(n))).collect();
        workers.into_iter().map(|worker| worker.join().unwrap()).collect()
    });
    let mut module = Module::new(&ctx);
    module.join(pieces).unwrap();
    assert!(module.body().ops().map(|op| op.symbol_name().unwrap().value()).eq(["g0", "g1", "g2", "g3"]));
}

#[test]
fn joining_keeps_attributes_and_resources_or_changes_nothing() {
    let ctx = context();
    let resource = "{-# external_resources: { tool: { on: true } } #-}";
    let text = format!("module attributes {{t.a = 1}} {{ func.func @f() {{ return }} }} {resource}");
    let (mut module, parse) = (Module::new(&ctx), |text: &str| Module::parse(&ctx, text).unwrap());
    module.join([parse(&text)]).unwrap();
    for (other, message) in [
        ("func.func private @f()", "redefinition of symbol named 'f'"),
        ("module attributes {t.a = 2} {}", "differ in their attribute 't.a'"),
        (resource, "two resources named 'on'"),
    ] {
        let error = module.join([parse("func.func private @g()"), parse(other)]).unwrap_err();
        assert!(error.message().contains(message), "{error}");
        assert_same(&module, &text);
    }
    let piece = module.extract(find(&module, "func.func")).unwrap();
    module.join([piece.clone()]).unwrap();
    assert!(module.join([piece]).unwrap_err().message().contains("is gone"));
    assert_same(&module, &text);
}

#[test]
fn a_function_of_another_module_replaces_nothing() {
    let (ctx, texts) = (context(), ["func.func @f() { return }", "func.func @g() { return }"]);
    let [mut module, other] = texts.map(|text| Module::parse(&ctx, text).unwrap());
    module.join([other.extract(find(&other, "func.func")).unwrap()]).unwrap();
    assert_same(&module, &texts.concat());
}
