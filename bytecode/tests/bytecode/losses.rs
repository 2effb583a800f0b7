//! What a version or a reader would lose is refused.

use attrium::ir::{Module, OpState, Position, ops};
use attrium_bytecode::{Encoded, WriteOptions};

use crate::{assert_error, assert_trip, context, convert};

#[test]
fn properties_that_mlir_would_misread() {
    let native = r#""llvm.add"() <{overflowFlags = 1 : i32}> : () -> ()"#;
    assert_error(convert(native, 6), &["'llvm.add'", "load its dialect"]);
    assert_error(convert(r#""scf.if"() <[1]> : () -> ()"#, 6), &["'scf.if'", "load its dialect"]);
    assert_error(convert(r#""scf.if"() <{a}> {a} : () -> ()"#, 6), &["a property and an attribute named 'a'"]);
}

#[test]
fn properties_in_an_old_version() {
    assert_error(convert(r#""t.op"() <{a}> : () -> ()"#, 4), &["'t.op'", "version 4", "version 5 or later"]);
    assert_error(convert("", 7), &["no version 7"]);
}

#[test]
fn a_property_of_a_newer_release_is_carried() {
    let text = r#"%0 = arith.constant 1.0 : f32  %1 = "arith.addf"(%0, %0) <{novelty = 1}> : (f32, f32) -> f32"#;
    assert_trip(context, text, 6);
}

#[test]
fn a_distinct_attribute_that_mlir_would_split() {
    let shared = |a: &str, b: &str| convert(&format!("module attributes {{t.a = {a}, t.b = {b}}} {{}}"), 6);
    let scope = "#llvm.scope<distinct[0]<>>";
    assert_error(shared(scope, "#llvm.other<distinct[0]<>>"), &["make two", "#llvm.scope", "#llvm.other"]);
    assert_error(shared(scope, "distinct[0]<>"), &["make two"]);
    assert!(shared(scope, scope).is_ok() && shared(scope, "#llvm.scope<distinct[1]<>>").is_ok());
}

#[test]
fn a_resource_that_mlir_would_drop() {
    let text = |dialect| format!("module attributes {{t.a = #{dialect}.data<dense_resource<w> : tensor<1xi8>>}} {{}}");
    assert_error(convert(&text("gpu"), 6), &["lose the resource 'w'"]);

    let ctx = context();
    let (module, mut options) = (Module::parse(&ctx, text("own")).unwrap(), WriteOptions::default());
    assert!(Encoded::new(&module, &options).is_ok());
    options.reader_dialects.push("own".into());
    assert_error(Encoded::new(&module, &options), &["lose the resource 'w'"]);
}

#[test]
fn a_module_that_does_not_verify() {
    let ctx = context();
    let mut module = Module::new(&ctx);
    let op = module.create_op(OpState::new(&ops::RETURN));
    module.insert_op(op, Position::End(module.body().id()));
    assert_error(attrium_bytecode::write(&module), &["'func.return'"]);
}

#[test]
fn each_call_names_the_other() {
    assert_error(Module::parse(&context(), convert("", 6).unwrap()), &["`attrium_bytecode::read`"]);
    assert_error(attrium_bytecode::read(&context(), "module {}"), &["`Module::parse`"]);
}
