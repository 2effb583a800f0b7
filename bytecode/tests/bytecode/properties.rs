//! The layout of properties follows from a derived definition. These three are defined as MLIR's are.

use attrium::bstr::ByteSlice;
use attrium::ir::{BlockId, Module};
use attrium::prelude::*;
use attrium_bytecode::{Encoded, LATEST_VERSION, WriteOptions};

use crate::mlir::{assert_mlir_reads, assert_reads_from_mlir};
use crate::{assert_error, assert_trip, printed, write_version};

attrium::dialect! { Cf = "cf" { ops: [CondBr], partial: true } }
attrium::dialect! { Tensor = "tensor" { ops: [ExtractSlice] } }
attrium::dialect! { Llvm = "llvm" { ops: [Add] } }
attrium::dialect! { Own = "own" { ops: [Shift, Split, Plain] } }

#[derive(Op)]
#[op(mnemonic = "cond_br", traits(Terminator))]
struct CondBr<'c> {
    #[op(operand)]
    condition: Ty<'c>,
    #[op(operand)]
    if_true: Vec<Ty<'c>>,
    #[op(operand)]
    if_false: Vec<Ty<'c>>,
    branch_weights: Option<DenseI32ArrayAttr<'c>>,
    #[op(successor)]
    targets: Vec<BlockId>,
}

#[derive(Op)]
#[op(mnemonic = "extract_slice")]
struct ExtractSlice<'c> {
    #[op(operand)]
    source: Ty<'c>,
    #[op(operand)]
    offsets: Vec<Ty<'c>>,
    #[op(operand)]
    sizes: Vec<Ty<'c>>,
    #[op(operand)]
    strides: Vec<Ty<'c>>,
    static_strides: &'c [i64],
    static_offsets: &'c [i64],
    static_sizes: &'c [i64],
    #[op(result)]
    slice: Ty<'c>,
}

#[derive(Parameter, Clone, Copy, Debug, PartialEq)]
enum Overflow {
    Wraps = 0,
    Signed = 1,
}

#[derive(Op)]
#[op(mnemonic = "add")]
struct Add<'c> {
    #[op(operand)]
    terms: Vec<Ty<'c>>,
    #[op(rename = "overflowFlags", native, stored = i32, default = Overflow::Wraps)]
    overflow: Overflow,
    #[op(result)]
    sum: Ty<'c>,
}

#[derive(Op)]
#[op(mnemonic = "shift")]
struct Shift {
    distance: i32,
}

#[derive(Op)]
#[op(mnemonic = "split")]
struct Split<'c> {
    #[op(native, flag)]
    eager: bool,
    #[op(native)]
    stable: bool,
    #[op(result)]
    low: Vec<Ty<'c>>,
    #[op(result)]
    high: Vec<Ty<'c>>,
}

#[derive(Op)]
#[op(mnemonic = "plain")]
struct Plain<'c> {
    #[op(native)]
    label: &'c str,
    #[op(native)]
    align: Option<i64>,
    #[op(native)]
    strides: &'c [i32],
    #[op(native)]
    names: Vec<Option<&'c str>>,
    #[op(native, flag)]
    marked: Option<bool>,
    #[op(native)]
    n: i32,
    z: i32,
}

fn context() -> Context {
    let ctx = crate::context();
    ctx.load::<Cf>();
    ctx.load::<Tensor>();
    ctx.load::<Llvm>();
    ctx.load::<Own>();
    ctx
}

/// It has dense sizes of segments, sparse ones, and a property that is no attribute.
fn program(overflow: u32) -> String {
    format!(
        r#"func.func @f(%go: i1, %t: tensor<8xf32>, %n: index, %x: i32) {{
  %0 = "tensor.extract_slice"(%t, %n) <{{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 2>,
    static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}}> : (tensor<8xf32>, index) -> tensor<?xf32>
  %1 = "llvm.add"(%x, %x) <{{overflowFlags = {overflow} : i32}}> : (i32, i32) -> i32
  "cf.cond_br"(%go, %1)[^a, ^b] <{{branch_weights = array<i32: 3, 4>, operandSegmentSizes = array<i32: 1, 0, 1>}}> : (i1, i32) -> ()
^a:
  return
^b(%y: i32):
  return
}}"#
    )
}

#[test]
fn every_form_makes_the_trip() {
    for version in 0..=LATEST_VERSION {
        assert_trip(context, &program((version >= 5).into()), version);
    }
}

#[test]
fn segments_of_results_and_native_flags_make_the_trip() {
    for (flags, sizes) in [("eager, stable = false", "2, 0"), ("stable = true", "1, 1")] {
        let properties = format!("{flags}, resultSegmentSizes = array<i32: {sizes}>");
        for version in [5, LATEST_VERSION] {
            let text = format!(r#"%0:2 = "own.split"() <{{{properties}}}> : () -> (i1, i8)"#);
            assert!(!assert_trip(context, &text, version).contains_str("stable"));
        }
    }
}

/// MLIR 22 wrote the file, with `Plain` defined in ODS.
#[test]
fn native_strings_lists_and_options_are_as_in_mlir() {
    let text = r#"module {
  "own.plain"() <{align = [-8], label = "a", marked = [unit], n = -2 : i32, names = [["b"], []], strides = array<i32: 1, -2>, z = 1 : i32}> : () -> ()
  "own.plain"() <{align = [], label = "", marked = [false], n = 2 : i32, names = [], strides = array<i32>, z = 1 : i32}> : () -> ()
}"#;
    let file = include_bytes!("../fixtures/native.mlirbc");
    assert_eq!(attrium_bytecode::read(&context(), file).unwrap().to_string(), text);
    assert_trip(context, text, LATEST_VERSION);
}

#[test]
fn an_old_version_cannot_hold_a_native_property() {
    let ctx = context();
    assert_error(write_version(&Module::parse(&ctx, program(1)).unwrap(), 4), &["'overflowFlags'", "version 4"]);
}

#[test]
fn a_reader_that_has_the_dialect_gets_its_layout() {
    let ctx = context();
    let module = Module::parse(&ctx, r#""own.shift"() <{distance = 3 : i32}> : () -> ()"#).unwrap();
    let mut options = WriteOptions::default();
    let by_name = Encoded::new(&module, &options).unwrap().to_vec();
    options.reader_dialects.push("own".into());
    let laid_out = Encoded::new(&module, &options).unwrap().to_vec();

    assert!(by_name.contains_str("distance") && !laid_out.contains_str("distance"));
    let lacking = attrium_bytecode::read(&crate::context(), &by_name).unwrap().to_string();
    assert!(lacking.contains(r#""own.shift"() {distance = 3 : i32}"#), "{lacking}");
    for file in [by_name, laid_out] {
        assert_eq!(printed(&attrium_bytecode::read(&ctx, file).unwrap()), printed(&module));
    }
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_has_the_same_layouts() {
    for version in [0, 4, 5, 6] {
        let text = program((version >= 5).into());
        assert_mlir_reads(&context(), &text, version);
        assert_reads_from_mlir(&context(), &text, version);
    }
}
