//! The parts of the format language that the random definitions leave out.

use attrium::Result;
use attrium::ir::{Block, BlockId, Module, OpParser, OpPrinter, Operand, Region, RegionId, Value, ValueRange};
use attrium::prelude::*;

use crate::{assert_canonical, assert_refused, context, generic, in_function, parse};

attrium::dialect! {
    D = "d" { attributes: [Mode], types: [Token], ops: [Slice, Switch, Wait, Add, Pair, Guard, Linearize, Scope, End] }
}

#[derive(Attribute, Clone, Copy, Debug, PartialEq)]
#[attr(mnemonic = "mode", rename_all = "lowercase")]
enum Mode {
    Up,
    Down,
}

#[derive(Parameter, Clone, Copy)]
#[attr(flags, separator = ", ", rename_all = "lowercase")]
enum Wrap {
    None = 0,
    Nsw = 1,
    Nuw = 2,
}

#[derive(Type)]
#[ty(mnemonic = "token", format = params)]
struct Token {
    depth: u8,
}

#[derive(Op)]
#[op(mnemonic = "slice")]
#[op(
    format = r#"$base `` custom<Mixed>($dynamic, $sizes, "-1") attr-dict `:` type($base) custom<Result>(ref(type($base)), type($view))"#
)]
struct Slice<'c> {
    #[op(operand)]
    base: Ty<'c>,
    #[op(operand)]
    dynamic: Vec<IndexType<'c>>,
    sizes: &'c [i64],
    #[op(result)]
    view: Ty<'c>,
}

fn parse_mixed(p: &mut OpParser<'_>, unknown: i64) -> Result<(Vec<Operand>, Vec<i64>)> {
    let mut dynamic = Vec::new();
    let sizes = p.delimited("[", "]", |p| {
        if p.peek("%") { p.operand().map(|it| dynamic.push(it)).map(|()| unknown) } else { p.value() }
    })?;
    Ok((dynamic, sizes))
}

fn print_mixed<'m, 'c>(
    _: SliceOp<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    mut dynamic: ValueRange<'m, 'c>,
    sizes: &[i64],
    unknown: i64,
) {
    p.text("[")
        .list(sizes, |p, size| if *size == unknown { p.operands(dynamic.next()) } else { p.value(size) })
        .text("]");
}

fn parse_result<'c>(p: &mut OpParser<'c>, base: Ty<'c>) -> Result<Ty<'c>> {
    if p.eat("same") { Ok(base) } else { p.ty() }
}

fn print_result<'m, 'c>(_: attrium::ir::Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, base: Ty<'c>, view: Ty<'c>) {
    _ = if base == view { p.text("same") } else { p.ty(view) };
}

#[derive(Op)]
#[op(mnemonic = "switch", traits(Terminator), format = "custom<Cases>($targets, $values, type($values)) attr-dict")]
struct Switch<'c> {
    #[op(operand, segments = lengths)]
    values: Vec<Vec<Ty<'c>>>,
    lengths: &'c [i32],
    #[op(successor, operands = values)]
    targets: Vec<BlockId>,
}

type Cases<'c> = (Vec<BlockId>, Vec<Vec<Operand>>, Vec<Vec<Ty<'c>>>);

fn parse_cases<'c>(p: &mut OpParser<'c>) -> Result<Cases<'c>> {
    let cases = p.delimited("[", "]", |p| {
        let block = p.label()?;
        if !p.eat("(") {
            return Ok((block, Vec::new(), Vec::new()));
        }
        let (values, (), types, ()) = (p.operands()?, p.expect(":")?, p.types()?, p.expect(")")?);
        Ok((block, values, types))
    });
    Ok(cases?.into_iter().collect())
}

fn print_cases<'m, 'c>(
    _: SwitchOp<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    targets: Vec<Block<'m, 'c>>,
    values: Vec<ValueRange<'m, 'c>>,
    _: Vec<ValueRange<'m, 'c>>,
) {
    p.text("[").list(targets.into_iter().zip(values), |p, (block, values)| p.successor_with(block, values)).text("]");
}

#[derive(Op)]
#[op(
    mnemonic = "wait",
    format = "$mode `,` qualified($full) $lists attr-dict `:` type($lists) `->` type($short) `,` qualified(type($long))"
)]
struct Wait<'c> {
    mode: Mode,
    full: Mode,
    #[op(operand, segments = lengths)]
    lists: Vec<Vec<Ty<'c>>>,
    lengths: &'c [i32],
    #[op(result, named = "short")]
    short: TokenType<'c>,
    #[op(result, named = "long")]
    long: TokenType<'c>,
}

#[derive(Op)]
#[op(mnemonic = "add", traits(SameOperandsAndResultType))]
#[op(format = "operands (`overflow` `` `<` $wrap^ `>`)? attr-dict `:` type($sum)")]
struct Add<'c> {
    #[op(operand)]
    lhs: Ty<'c>,
    #[op(operand)]
    rhs: Ty<'c>,
    #[op(stored = i32, native, default)]
    wrap: Flags<Wrap>,
    #[op(result)]
    sum: Ty<'c>,
}

/// The second operand can be written only with the first.
#[derive(Op)]
#[op(mnemonic = "pair", format = "(`of` $first^ (`and` $second^)?)? attr-dict")]
struct Pair<'c> {
    #[op(operand)]
    first: Option<IndexType<'c>>,
    #[op(operand)]
    second: Option<IndexType<'c>>,
}

#[derive(Op)]
#[op(
    mnemonic = "guard",
    format = "(custom<Guard>($condition)^ `then`)? (`,` $low^)? (`,` $high^)? attr-dict",
    ambiguous
)]
struct Guard<'c> {
    #[op(operand)]
    condition: Option<IndexType<'c>>,
    low: Option<i32>,
    high: Option<i32>,
}

fn parse_guard(p: &mut OpParser<'_>) -> Result<Option<Operand>> {
    p.eat("if").then(|| p.operand()).transpose()
}

fn print_guard<'m, 'c>(_: GuardOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>, condition: Option<Value<'m, 'c>>) {
    p.text("if ").operands(condition);
}

#[derive(Op)]
#[op(mnemonic = "linearize", format = "(`disjoint` $disjoint^)? attr-dict $indices")]
struct Linearize<'c> {
    #[op(flag, native)]
    disjoint: bool,
    #[op(operand)]
    indices: Vec<IndexType<'c>>,
}

#[derive(Op)]
#[op(mnemonic = "scope", terminator = End, format = "custom<Body>($body) (`else` $other^)? attr-dict")]
struct Scope {
    #[op(region)]
    body: RegionId,
    #[op(region)]
    other: RegionId,
}

fn parse_body(p: &mut OpParser<'_>) -> Result<RegionId> {
    p.detached_region(&[])
}

fn print_body<'m, 'c>(_: ScopeOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>, body: Region<'m, 'c>) {
    p.region(body);
}

#[derive(Op)]
#[op(mnemonic = "end", traits(Terminator), format = "attr-dict")]
struct End {}

#[test]
fn each_form_prints_as_it_is_written() {
    let ctx = context::<D>();
    for lines in [
        "%0 = d.slice %arg2[1, %arg1, 3] {t.a} : vector<4xf32> same\n%1 = d.slice %0[] : vector<4xf32> f32",
        "%short, %long = d.wait <up>, #d.mode<down> (%arg0, %arg1), () : (i32, index), () -> <1>, !d.token<2>",
        "%0 = d.add %arg0, %arg0 overflow<nsw, nuw> : i32\n%1 = d.add %0, %0 : i32",
        "d.pair\nd.pair of %arg1\nd.pair of %arg1 and %arg1",
        "d.guard\nd.guard if %arg1 then, 1\nd.guard, 1, 2",
        "d.linearize disjoint %arg1, %arg1\nd.linearize \n%0 = \"t.next\"() : () -> i1",
        "d.scope {\n  d.end\n}\nd.scope {\n} else {\n}\nd.scope {\n} else {\n  d.end {t.a}\n}",
        "d.switch [^bb1, ^bb2(%arg0 : i32)]",
    ] {
        let text = in_function(lines);
        let blocks = "  ^bb1:  // pred: ^bb0\n    return\n  ^bb2(%0: i32):  // pred: ^bb0\n    return";
        assert_canonical(&ctx, &if lines.contains('^') { text.replace("    return", blocks) } else { text });
    }
}

#[test]
fn what_a_format_cannot_express_prints_in_the_generic_form() {
    let ctx = context::<D>();
    assert_canonical(
        &ctx,
        &in_function(r#""d.pair"(%arg1) <{operandSegmentSizes = array<i32: 0, 1>}> : (index) -> ()"#),
    );
    assert_canonical(&ctx, &in_function(r#""d.guard"() <{high = 2 : i32}> : () -> ()"#));
    let sizes = "%0:2 = \"t.two\"() : () -> (tensor<2xf32>, tensor<?xf32>)\n\
                 %1 = \"d.add\"(%0#0, %0#1) <{wrap = 0 : i32}> : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>";
    assert_canonical(&ctx, &in_function(sizes));
}

#[test]
fn a_native_property_is_always_in_the_generic_form() {
    let ctx = context::<D>();
    let text = generic(&parse(
        &ctx,
        &in_function("d.linearize\nd.linearize disjoint\n%0 = d.add %arg0, %arg0 overflow<nuw> : i32"),
    ));
    assert!(
        ["<{disjoint = false}>", "<{disjoint}>", "<{wrap = 2 : i32}>"].iter().all(|it| text.contains(it)),
        "{text}"
    );
}

#[test]
fn wrong_text_is_refused() {
    let ctx = context::<D>();
    assert_refused(&ctx, "%0 = d.add %arg0 : i32", "expected 2 operands, but found 1");
    assert_refused(
        &ctx,
        "%0:2 = d.wait <up>, <up> (%arg0) : (i32, i32) -> <1>, !d.token<2>",
        "got 1 operands and 2 types",
    );
    assert_refused(&ctx, "d.pair of %arg0", "expects different type than prior uses");
    assert_refused(&ctx, "d.guard, x", "expected attribute value");
}

#[test]
fn a_property_that_the_definition_lacks_is_carried_or_named() {
    let (ctx, text) = (
        context::<D>(),
        in_function(r#"%0 = "d.add"(%arg0, %arg0) <{rounding = 2 : i32, wrap = 1 : i32}> : (i32, i32) -> i32"#),
    );
    assert_canonical(&ctx, &text);
    assert!(parse(&ctx, &text).root().walk().all(|op| !op.is(&Add)));
    ctx.allow_unregistered_dialects(false);
    assert!(Module::parse(&ctx, &text).unwrap_err().message().starts_with("'d.add' op has no property 'rounding'"));
}
