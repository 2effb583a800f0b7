//! The syntax that no format can say, as MLIR writes it.

use attrium::Result;
use attrium::ir::{
    Block, BlockId, Builder, Effect, Module, Op, OpDefinition, OpParser, OpPrinter, Region, RegionForm, RegionId,
    ResultNames, Value, function, ops,
};
use attrium::prelude::*;

use crate::{assert_canonical, assert_refused, context, generic, in_function, parse};

attrium::dialect! { Scf = "scf" { ops: [For, Yield], depends_on: [Cf, Gpu] } }
attrium::dialect! { Cf = "cf" { ops: [CondBranch] } }
attrium::dialect! { Gpu = "gpu" { ops: [Kernel, Identity, STORE, LOAD] } }

trait Loop<'m, 'c> {
    fn counter(&self) -> Option<Value<'m, 'c>>;
}
attrium::op_interface!(Loop);

#[derive(Op)]
#[op(mnemonic = "for", traits(Pure), terminator = Yield, same_type(lower, upper, step), same_type(initial, outputs))]
#[op(parse = parse_for, print = print_for, implements(Loop))]
struct For<'c> {
    #[op(operand)]
    lower: Ty<'c>,
    #[op(operand)]
    upper: Ty<'c>,
    #[op(operand)]
    step: Ty<'c>,
    #[op(operand)]
    initial: Vec<Ty<'c>>,
    #[op(result)]
    outputs: Vec<Ty<'c>>,
    #[op(region, blocks = 1)]
    body: RegionId,
}

impl<'m, 'c> Loop<'m, 'c> for ForOp<'m, 'c> {
    fn counter(&self) -> Option<Value<'m, 'c>> {
        self.body().entry()?.arguments().next()
    }
}

fn parse_for(p: &mut OpParser<'_>) -> Result<()> {
    let counter = p.untyped_argument()?;
    let mut bounds = Vec::new();
    for keyword in ["=", "to", "step"] {
        p.expect(keyword)?;
        bounds.push(p.operand()?);
    }
    let carried = if p.eat("iter_args") { p.assignments()? } else { Vec::new() };
    let types = p.arrow_types()?;
    let counter_type = if p.eat(":") { p.ty()? } else { p.context().index_type() };
    p.add_operands_of(&bounds, counter_type)?;
    let (names, initial): (Vec<_>, Vec<_>) = carried.into_iter().unzip();
    p.add_operands(&initial, &types)?;
    p.add_results(&types);
    let carried = names.into_iter().zip(types).map(|(name, ty)| name.with_type(ty));
    p.region_with_terminator(&[counter.with_type(counter_type)].into_iter().chain(carried).collect::<Vec<_>>())?;
    p.attr_dict()
}

fn print_for<'m, 'c>(op: ForOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let mut arguments = op.body().blocks().flat_map(Block::arguments);
    p.text(" ").operands(arguments.next()).text(" = ").operand(op.lower());
    p.text(" to ").operand(op.upper()).text(" step ").operand(op.step());
    if !op.initial().is_empty() {
        p.text(" iter_args(")
            .list(arguments.zip(op.initial()), |p, (name, value)| p.operand(name).text(" = ").operand(value));
        p.text(") -> (").types_of(op.initial()).text(")");
    }
    let form = RegionForm::WITHOUT_ARGUMENTS.terminator_if(!op.initial().is_empty());
    p.text(" ").region_in(op.body(), form).attr_dict(*op, &[]);
}

#[derive(Op)]
#[op(mnemonic = "yield", traits(Pure, Terminator), parent(For, Identity))]
#[op(format = "attr-dict ($values^ `:` type($values))?")]
struct Yield<'c> {
    #[op(operand)]
    values: Vec<Ty<'c>>,
}

#[derive(Op)]
#[op(mnemonic = "cond_br", traits(Terminator))]
#[op(format = "$condition `,` $yes (`(` $for_yes^ `:` type($for_yes) `)`)? `,`
               $no (`(` $for_no^ `:` type($for_no) `)`)? attr-dict")]
struct CondBranch<'c> {
    #[op(operand, ty = Context::i1_type)]
    condition: Ty<'c>,
    #[op(operand)]
    for_yes: Vec<Ty<'c>>,
    #[op(operand)]
    for_no: Vec<Ty<'c>>,
    #[op(successor, operands = for_yes)]
    yes: BlockId,
    #[op(successor, operands = for_no)]
    no: BlockId,
}

/// A function whose entry block has more arguments than its signature.
#[derive(Op)]
#[op(mnemonic = "func", traits(Isolated, Symbol), parse = parse_kernel, print = print_kernel)]
struct Kernel<'c> {
    sym_name: &'c BStr,
    function_type: FunctionType<'c>,
    arg_attrs: Option<ArrayAttr<'c>>,
    res_attrs: Option<ArrayAttr<'c>>,
    #[op(flag)]
    kernel: bool,
    #[op(region, min_blocks = 1)]
    body: RegionId,
}

fn parse_kernel(p: &mut OpParser<'_>) -> Result<()> {
    let (ctx, name) = (p.context(), p.symbol()?);
    let mut signature = function::Signature::parse(p)?;
    p.set_attr("sym_name", StringAttr::get(ctx, name));
    p.set_attr("function_type", TypeAttr::get(ctx, signature.ty(ctx)));
    if p.eat("workgroup") {
        signature.arguments.extend(p.delimited("(", ")", OpParser::argument)?);
    }
    if p.eat("kernel") {
        p.set_attr("kernel", UnitAttr::get(ctx));
    }
    p.attr_dict_with_keyword()?;
    signature.set_attrs(p)?;
    p.region(&signature.arguments)
}

fn print_kernel<'m, 'c>(op: KernelOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let ty = op.function_type();
    function::print_signature(*op, p.text(" ").symbol(op.sym_name()), ty.inputs(), false, ty.results());
    let shared: Vec<_> = op.body().blocks().take(1).flat_map(Block::arguments).skip(ty.inputs().len()).collect();
    if !shared.is_empty() {
        p.text(" workgroup(").list(shared, OpPrinter::argument).text(")");
    }
    p.text(if op.kernel() { " kernel" } else { "" });
    p.attr_dict_with_keyword(*op, &[&function::WRITTEN[..], &["kernel"]].concat());
    p.text(" ").region_after_arguments(op.body());
}

/// An operation whose parser builds its region.
#[derive(Op)]
#[op(mnemonic = "identity", same_type(input, output), parse = parse_identity, argument_names = name_element)]
#[op(print = |op, p| _ = p.text(" ").operand(op.input()).prop_dict(*op, &[]).text(" : ").ty(op.input().ty()))]
#[op(syntax_if = |op| op.walk().count() == 2)]
struct Identity<'c> {
    #[op(operand)]
    input: Ty<'c>,
    #[op(native, default = 1)]
    lanes: i32,
    #[op(result)]
    output: Ty<'c>,
    #[op(region, blocks = 1)]
    body: RegionId,
}

fn parse_identity(p: &mut OpParser<'_>) -> Result<()> {
    let input = p.operand()?;
    p.prop_dict()?;
    let ty = p.colon_type()?;
    let body = p.builder().region([ty.element_or_self()], |b, elements| _ = YieldOp::build(b, elements));
    p.add_region(body);
    p.add_result(ty);
    p.add_operand(input, ty)
}

fn name_element(_: Op<'_, '_>, _: Region<'_, '_>, names: &mut ResultNames<'_>) {
    names.argument(0).text("in");
}

static STORE: OpDefinition = OpDefinition::new("gpu.store").effects(&[Effect::Write]);
static LOAD: OpDefinition = OpDefinition::new("gpu.load").effects(&[Effect::Read]);

const LOOPS: &str = "\
scf.for %arg3 = %arg1 to %arg1 step %arg1 {
} {t.a}
%0:2 = scf.for %arg3 = %arg1 to %arg1 step %arg1 iter_args(%arg4 = %arg0, %arg5 = %arg1) -> (i32, index) {
  scf.yield %arg4, %arg3 : i32, index
}";

#[test]
fn a_loop_has_late_types_and_an_implicit_terminator() {
    let ctx = context::<Scf>();
    assert_canonical(&ctx, &in_function(LOOPS));
    assert_eq!(generic(&parse(&ctx, &in_function(LOOPS))).matches("\"scf.yield\"").count(), 2);
    assert_refused(&ctx, "scf.for %i = %arg1 to %arg1 step %arg1 { func.return }", "expects parent op 'func.func'");
    assert_refused(&ctx, "scf.for %i = %arg1 to %arg1 step %arg1 : i32 {}", "expects different type than prior uses");
}

#[test]
fn a_branch_hands_its_operands_to_its_successors() {
    let ctx = context::<Scf>();
    let text = "module {
  func.func @f(%arg0: i1, %arg1: i32) {
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
  ^bb1:  // pred: ^bb0
    return
  ^bb2(%0: i32):  // pred: ^bb0
    return
  }
}";
    assert_canonical(&ctx, text);
    let module = parse(&ctx, text);
    assert!(generic(&module).contains("<{operandSegmentSizes = array<i32: 1, 0, 1>}>"));
    let branch = module.root().walk().find(|op| op.isa::<CondBranchOp<'_, '_>>()).unwrap();
    assert_eq!([0, 1, 2].map(|index| branch.successor_operands(index).map(|it| it.len())), [Some(0), Some(1), None]);
    let error = Module::parse(&ctx, text.replace("%0: i32", "%0: f32")).unwrap_err();
    assert_eq!(error.message(), "'cf.cond_br' op type mismatch for bb argument #0 of successor #1");
}

#[test]
fn a_function_of_another_dialect_shares_the_signature() {
    let text = "module {
  gpu.func @k(%arg0: f32 {t.in}) -> (i1 {t.out}) workgroup(%arg1: memref<4xf32, 3>) kernel attributes {t.a} {
    \"t.end\"() : () -> ()
  }
}";
    assert_canonical(&context::<Scf>(), text);
}

#[test]
fn a_parser_builds_a_region_at_the_place_of_its_operation() {
    let (ctx, text) = (context::<Scf>(), in_function("%0 = gpu.identity %arg2 <{lanes = 4 : i32}> : vector<4xf32>"));
    assert_canonical(&ctx, &text);
    let module = parse(&ctx, &text);
    let end: YieldOp<'_, '_> = module.root().walk().find_map(Op::dyn_cast).unwrap();
    assert_eq!(end.location().to_string(), r#"loc("-":3:10)"#);
    assert_eq!(end.to_string(), "scf.yield %in : f32");
}

#[test]
fn effects_are_those_of_all_that_is_inside() {
    let ctx = context::<Scf>();
    let around = |name| format!("scf.for %i = %arg1 to %arg1 step %arg1 {{ \"{name}\"() : () -> () }}\n");
    let mut module = parse(&ctx, &in_function(&["gpu.store", "gpu.load", "t.unknown"].map(around).concat()));
    let loops = || module.root().walk().filter(|op| op.is(&For));
    assert_eq!(loops().map(|op| op.may(Effect::Write)).collect::<Vec<_>>(), [true, false, true]);
    assert!(!loops().any(Op::is_effect_free));
    module.fold().unwrap();
    let text = module.to_string();
    assert!(text.contains("gpu.store") && text.contains("t.unknown") && !text.contains("gpu.load"), "{text}");
}

impl<'m, 'c> Loop<'m, 'c> for ops::FuncOp<'m, 'c> {
    fn counter(&self) -> Option<Value<'m, 'c>> {
        self.body().entry()?.arguments().next()
    }
}

#[test]
fn an_interface_is_listed_or_attached() {
    let ctx = context::<Scf>();
    let module = parse(&ctx, &in_function(LOOPS));
    let counters =
        || module.root().walk().filter_map(|op| Some(op.interface::<dyn Loop>()?.counter()?.ty().to_string()));
    assert_eq!(counters().collect::<Vec<_>>(), ["index", "index"]);
    ctx.attach_interface::<dyn Loop>(&ops::FUNC, |op| Some(Box::new(op.dyn_cast::<ops::FuncOp<'_, '_>>()?)));
    assert_eq!(counters().collect::<Vec<_>>(), ["i32", "index", "index"]);
}

#[test]
fn a_loop_is_built_with_the_types_of_what_it_carries() {
    let ctx = context::<Scf>();
    let mut module = Module::new(&ctx);
    let mut b = Builder::new(&mut module);
    let values = ops::UnrealizedConversionCastOp::build(&mut b, &[], &[ctx.index_type(), ctx.f32_type()]);
    let body = b.region([ctx.index_type(), ctx.f32_type()], |b, arguments| _ = YieldOp::build(b, &arguments[1..]));
    let outputs = ForOp::build(&mut b, values[0], values[0], values[0], &values[1..], body);
    module.verify().unwrap();
    assert_eq!(outputs.iter().map(|&id| module.value(id).ty()).collect::<Vec<_>>(), [ctx.f32_type()]);
}
