//! The loops and conditionals, where a file of text is no test.
#![cfg(all(feature = "affine", feature = "scf"))]

use std::fmt::Write;

use attrium::Context;
use attrium::ir::{Builder, Module, OpState, ValueId};
use attrium_dialects::affine::AffineDialect;
use attrium_dialects::scf::{ForOp, IfOp, ScfDialect, WhileOp};

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<AffineDialect>();
    ctx.load::<ScfDialect>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

#[test]
fn closures_build_the_regions() {
    let ctx = context();
    let mut module = Module::new(&ctx);
    let b = &mut Builder::new(&mut module);
    let [n, flag] = [ctx.index_type(), ctx.i1_type()].map(|ty| b.insert_value(OpState::named("a.b").results([ty])));
    let carried: Vec<ValueId> = ForOp::build_with(b, n..n, n, vec![n], |b, i, carried| {
        IfOp::build_then(b, flag, |_| {});
        IfOp::build_with(b, flag, |_| vec![i], |_| carried)
    });
    let [_] = WhileOp::build_with(b, [flag, carried[0]], |_, [go_on, x]| (go_on, [x]), |_, [x]| [flag, x]);
    let wanted = r#"module {
  %0 = "a.b"() : () -> index
  %1 = "a.b"() : () -> i1
  %2 = scf.for %arg0 = %0 to %0 step %0 iter_args(%arg1 = %0) -> (index) {
    scf.if %1 {
    }
    %4 = scf.if %1 -> (index) {
      scf.yield %arg0 : index
    } else {
      scf.yield %arg1 : index
    }
    scf.yield %4 : index
  }
  %3 = scf.while (%arg0 = %1, %arg1 = %2) : (i1, index) -> index {
    scf.condition(%arg0) %arg1 : index
  } do {
  ^bb0(%arg0: index):
    scf.yield %1, %arg0 : i1, index
  }
}"#;
    assert_eq!(module.to_string(), wanted);
}

/// Each link uses the last one twice, and is used as a subscript. The first subscript asks about the whole chain.
fn chain(start: &str, links: usize) -> String {
    let mut text = format!(
        r#"#sum = affine_map<(a, b) -> (a + b)>
        %m, %n = "a.b"() : () -> (memref<?xf32>, index)
        affine.for %i = 0 to 4 {{ scf.for %j = %n to %n step %n {{ %0 = affine.apply #sum({start}, %n)"#
    );
    (0..links).for_each(|link| writeln!(text, " %{} = affine.apply #sum(%{link}, %{link})", link + 1).unwrap());
    (0..=links).rev().for_each(|link| writeln!(text, "affine.load %m[%{link}] : memref<?xf32>").unwrap());
    text + "} }"
}

#[test]
fn a_long_chain_of_indices_is_as_valid_as_its_start() {
    let ctx = context();
    Module::parse(&ctx, chain("%i", 10_000)).unwrap();
    let error = Module::parse(&ctx, chain("%j", 10_000)).unwrap_err();
    assert!(error.message().contains("as a dimension"), "{error}");
}

#[test]
fn a_cycle_of_indices_is_refused() {
    assert!(Module::parse(&context(), chain("%3", 3)).is_err());
}

#[test]
fn the_results_of_one_operation_are_different_inputs() {
    let text = r#"%m:3 = "a.b"() : () -> (memref<?xf32>, index, index)
        affine.load %m[%m#1 + %m#2 + %m#01 * 0] : memref<?xf32>"#;
    let printed = Module::parse(&context(), text).unwrap().to_string();
    assert!(printed.contains("affine.load %0#0[%0#1 + %0#2]"), "{printed}");
}
