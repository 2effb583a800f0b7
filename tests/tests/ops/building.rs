//! Accessors, setters, `build` and typed folders.

use attrium::ir::fold::Folded;
use attrium::ir::matchers::{Match, op_as};
use attrium::ir::{Builder, Module, OpState, ValueId, ops};
use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [Load, Split, Twice] } }

#[derive(Op)]
#[op(mnemonic = "load", derive_type(value = element(source)), effects(Read))]
#[op(format = "$source `[` $indices `]` (`mask` $mask^)? attr-dict `:` type($source)")]
struct Load<'c> {
    #[op(operand)]
    source: MemRefType<'c>,
    #[op(operand)]
    indices: Vec<IndexType<'c>>,
    #[op(operand, ty = Context::i1_type)]
    mask: Option<Ty<'c>>,
    #[op(default = 1)]
    alignment: Option<i64>,
    #[op(flag)]
    volatile: bool,
    scope: Option<&'c str>,
    tags: Option<Vec<&'c str>>,
    #[op(result)]
    value: Ty<'c>,
}

fn element(source: Ty<'_>) -> Option<Ty<'_>> {
    source.dyn_cast().map(MemRefType::element_type)
}

#[derive(Op)]
#[op(mnemonic = "split", format = "$input $sizes attr-dict `:` type($input)")]
#[op(infer = |op| Ok(vec![op.input().ty(); 1 + op.sizes().len()]))]
struct Split<'c> {
    #[op(operand)]
    input: Ty<'c>,
    sizes: &'c [i64],
    #[op(result)]
    head: Ty<'c>,
    #[op(result)]
    tail: Vec<Ty<'c>>,
}

#[derive(Op)]
#[op(mnemonic = "twice", traits(Pure), same_type(r#in, out), fold = undo, format = "$in attr-dict `:` type($in)")]
struct Twice<'c> {
    #[op(operand)]
    r#in: Ty<'c>,
    #[op(result)]
    out: Ty<'c>,
}

fn undo<'c>(op: TwiceOp<'_, 'c>) -> Option<Folded<'c>> {
    Some(op.r#in().bind(op_as::<TwiceOp<'_, '_>>())?.r#in().into())
}

fn values<'c>(b: &mut Builder<'_, 'c>) -> Vec<ValueId> {
    let ctx = b.context();
    ops::UnrealizedConversionCastOp::build(
        b,
        &[],
        &[ctx.parse_type("memref<4xf32>").unwrap(), ctx.index_type(), ctx.i1_type()],
    )
}

#[test]
fn a_builder_names_only_the_parts_that_are_given() {
    let ctx = Context::new();
    let mut module = Module::new(&ctx);
    let mut b = Builder::new(&mut module);
    let values = values(&mut b);
    let plain = LoadOp::builder(&mut b, values[0], &values[1..2]).build();
    let scope = String::from("short-lived");
    let full =
        LoadOp::builder(&mut b, values[0], &[]).scope(&scope).mask(values[2]).volatile(true).tags(vec![&scope]).build();
    drop(scope);
    module.verify().unwrap();

    let [plain, full] = [plain, full].map(|id| module.value(id).bind(op_as::<LoadOp<'_, '_>>()).unwrap());
    assert_eq!(plain.to_string(), "%1 = d.load %0#0[%0#1] : memref<4xf32>");
    assert_eq!((plain.alignment(), plain.volatile(), plain.scope(), plain.mask()), (1, false, None, None));
    assert_eq!((full.volatile(), full.tags(), full.indices().len()), (true, Some(vec!["short-lived"]), 0));
    assert_eq!((full.mask().unwrap().id(), full.value().ty()), (values[2], ctx.f32_type()));

    let id = full.id();
    LoadOp::set_alignment(&mut module, id, Some(16));
    LoadOp::set_volatile(&mut module, id, false);
    LoadOp::set_tags(&mut module, id, None);
    assert!(module.to_string().contains(r#"%0#0[] mask %0#2 {alignment = 16 : i64, scope = "short-lived"} :"#));
}

#[test]
fn a_function_infers_results_for_the_builder_and_the_parser() {
    let ctx = Context::new();
    let mut module = Module::new(&ctx);
    let mut b = Builder::new(&mut module);
    let input = values(&mut b)[1];
    let (head, tail) = SplitOp::build(&mut b, input, &[4, 5]);
    assert_eq!((module.value(head).ty(), tail.len()), (ctx.index_type(), 2));
    let text = module.to_string();
    assert!(text.contains("%1:3 = d.split %0#1 [4, 5] : index"), "{text}");
    assert_eq!(Module::parse(&ctx, &text).unwrap().to_string(), text);
}

#[test]
#[should_panic(expected = "cannot build 'd.load'")]
fn building_with_a_type_that_gives_no_result_panics() {
    let ctx = Context::new();
    let mut module = Module::new(&ctx);
    let mut b = Builder::new(&mut module);
    let index = values(&mut b)[1];
    LoadOp::builder(&mut b, index, &[]).build();
}

#[test]
fn a_malformed_operation_has_no_view() {
    let ctx = Context::new();
    let mut module = Module::new(&ctx);
    let id = Builder::new(&mut module).insert(OpState::new(&Twice));
    assert!(module.op(id).is(&Twice) && !module.op(id).isa::<TwiceOp<'_, '_>>());
    assert_eq!(module.op(id).cast::<TwiceOp<'_, '_>>().unwrap_err().message(), "'d.twice' op requires one result");
}

#[test]
fn a_folder_takes_the_view() {
    let ctx = crate::context::<D>();
    let lines = "%0 = d.twice %arg0 : i32\n%1 = d.twice %0 : i32\n\"t.use\"(%1) : (i32) -> ()";
    let mut module = crate::parse(&ctx, &crate::in_function(lines));
    module.fold().unwrap();
    assert_eq!(module.to_string(), crate::in_function("\"t.use\"(%arg0) : (i32) -> ()"));
}
