//! The operations' text and verifiers. `text/ops.custom` is what `mlir-opt` prints for
//! `text/ops.mlir`, and `text/ops.generic` what it prints with `--mlir-print-op-generic`.

use attrium::ir::{Func, Module, PrintOptions};
use attrium::{Context, Dialect, Result};
use attrium_arith::Arith;

const SOURCE: &str = include_str!("text/ops.mlir");
const CUSTOM: &str = include_str!("text/ops.custom");
const GENERIC: &str = include_str!("text/ops.generic");

fn reprint(text: &str, generic: bool) -> Result<String> {
    let ctx = Context::new();
    ctx.load::<Func>();
    ctx.load::<Arith>();
    ctx.allow_unregistered_dialects(true);
    let (mut out, mut options) = (Vec::new(), PrintOptions::default());
    options.generic = generic;
    Module::parse(&ctx, text)?.print_to(&mut out, &options)?;
    Ok(String::from_utf8(out).unwrap())
}

#[test]
fn every_operation_prints_as_in_mlir() -> Result<()> {
    assert_eq!(Arith::INFO.ops().len(), 51);
    for op in Arith::INFO.ops() {
        assert!(GENERIC.contains(&format!("\"{}\"", op.name())), "{op:?} is not tested");
    }
    for text in [SOURCE, CUSTOM, GENERIC] {
        assert_eq!(reprint(text, false)?, CUSTOM);
        assert_eq!(reprint(text, true)?, GENERIC);
    }
    Ok(())
}

#[test]
fn a_multiple_of_vscale_is_named() -> Result<()> {
    let text = r#"%0 = arith.constant 4 : index  %1 = "vector.vscale"() : () -> index  %2 = arith.muli %1, %0 : index"#;
    assert!(reprint(text, false)?.contains("%c4_vscale = arith.muli"));
    Ok(())
}

#[test]
fn types_that_the_custom_form_would_lose_print_in_the_generic_form() -> Result<()> {
    let sum = r#""arith.andi"(%arg0, %arg1) : (tensor<2xi8>, tensor<?xi8>) -> tensor<2xi8>"#;
    let text = format!("func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<?xi8>) {{ {sum} return }}");
    assert!(reprint(&text, false)?.contains(sum));
    Ok(())
}

#[test]
fn a_wrong_operation_is_an_error_on_its_line() {
    let arguments =
        "%i: i32, %l: i64, %f: f32, %b: i1, %v: vector<2xi32>, %m: vector<2xi1>, %t: tensor<?xi32>, %s: si32";
    for (op, message) in [
        ("arith.addi %f, %f : f32", "operand #0 must be signless-integer-like, but got 'f32'"),
        ("arith.addi %s, %s : si32", "operand #0 must be signless-integer-like, but got 'si32'"),
        ("arith.addf %i, %i : i32", "operand #0 must be floating-point-like, but got 'i32'"),
        ("arith.addi %i : i32", "expected ','"),
        (r#""arith.addi"(%i, %l) : (i32, i64) -> i32"#, "requires the same type for all operands and results"),
        (r#""arith.addi"(%v, %t) : (vector<2xi32>, tensor<?xi32>) -> vector<2xi32>"#, "same shape and base type"),
        ("arith.addi %i, %i {overflowFlags = 1} : i32", "'overflowFlags' failed to satisfy constraint"),
        (
            r#""arith.addi"(%t, %t) : (tensor<?xi32>, tensor<?xi32>) -> tensor<2xi32>"#,
            "inferred type(s) 'tensor<?xi32>'",
        ),
        ("arith.extsi %i : i32 to i32", "operand type 'i32' and result type 'i32' are cast incompatible"),
        ("arith.trunci %i : i32 to i64", "are cast incompatible"),
        ("arith.bitcast %i : i32 to f64", "are cast incompatible"),
        ("arith.index_cast %i : i32 to i64", "are cast incompatible"),
        ("arith.extsi %i : i32 to index", "result #0 must be signless-fixed-width-integer-like"),
        ("arith.extsi %v : vector<2xi32> to vector<[2]xi64>", "requires the same shape"),
        ("arith.extsi %t : tensor<?xi32> to tensor<2xi64>", "same tensor dimensions"),
        ("arith.truncf %f sideways : f32 to f16", "expected ':'"),
        ("arith.cmpi oeq, %i, %i : i32", "one of: eq, ne, slt,"),
        (r#""arith.cmpi"(%i, %i) <{predicate = 10}> : (i32, i32) -> i1"#, "'predicate' failed to satisfy constraint"),
        (r#""arith.cmpi"(%v, %v) <{predicate = 0}> : (vector<2xi32>, vector<2xi32>) -> i1"#, "same shape as operands"),
        ("arith.select %m, %i, %i : vector<2xi1>, i32", "condition is signless i1 or has matching shape"),
        (r#""arith.select"(%b, %i, %l) : (i1, i32, i64) -> i32"#, "{true_value, false_value, result} have same type"),
        ("arith.addui_extended %v, %v : vector<2xi32>, i1", "all results must be non-scalar"),
        (r#""arith.mului_extended"(%i, %i) : (i32, i32) -> (i32, i64)"#, "{lhs, rhs, low, high} have same type"),
        ("arith.constant 1 : si32", "integer return type must be signless"),
        ("arith.constant [1]", "invalid kind of attribute"),
        (r#"arith.constant "a" : i32"#, "value must be an integer, float, or elements attribute"),
        ("arith.constant dense<[1, 2]> : vector<[2]xi8>", "unless it's a vector splat"),
        (r#""arith.constant"() <{value = 1}> : () -> i32"#, "{value, result} have same type"),
        ("ub.poison <1> : i32", "found `1`"),
    ] {
        let error = reprint(&format!("func.func @f({arguments}) {{\n{op}\nreturn }}"), false).unwrap_err();
        assert!(error.message().contains(message) && error.line() == Some(2), "{op}: {error}");
    }
}
