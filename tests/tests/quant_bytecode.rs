//! The binary encodings of the quantized types. `ops.mlirbc` is what `mlir-opt-22` makes of `ops.mlir`.

use attrium::Context;
use attrium::ir::{Func, Module};
use attrium_dialects::quant::QuantDialect;

const TEXT: &str = include_str!("../../dialects/tests/quant/ops.mlir");

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Func>();
    ctx.load::<QuantDialect>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn read(bytes: &[u8]) -> String {
    attrium_bytecode::read(&context(), bytes).unwrap().to_string()
}

#[test]
fn reads_what_mlir_wrote() {
    assert_eq!(read(include_bytes!("../../dialects/tests/quant/ops.mlirbc")), TEXT.trim());
}

#[test]
fn writes_each_type_in_binary() {
    let bytes = attrium_bytecode::write(&Module::parse(&context(), TEXT).unwrap()).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains("!quant"));
    assert_eq!(read(&bytes), TEXT.trim());
}
