//! Operations that share a name, types and attributes are verified and printed by the first of them, yet each as itself.

use attrium::ir::{Op, OpParser, OpPrinter, Operand, RegionId, Value};
use attrium::prelude::*;
use attrium::{Result, ensure};

use crate::{assert_canonical, assert_refused, context, generic, in_function, parse};

attrium::dialect! { D = "d" { ops: [Pair, Tight, Broken, Peeking, Picky, Scope, Inner, Fifteen, Sixteen] } }

#[derive(Op)]
#[op(mnemonic = "pair", same_type(lhs, rhs, low, high))]
#[op(format = "$rhs `,` $lhs (`by` $step^)? attr-dict `:` type($low)")]
struct Pair<'c> {
    #[op(operand)]
    lhs: IntegerType<'c>,
    #[op(operand)]
    rhs: IntegerType<'c>,
    step: Option<i8>,
    #[op(result)]
    low: IntegerType<'c>,
    #[op(result)]
    high: IntegerType<'c>,
}

/// Whether a blank is needed after each operand depends on its name.
#[derive(Op)]
#[op(mnemonic = "tight", same_type(first, second), format = "$first `` `x` $second `<` type($first) `>` attr-dict")]
struct Tight<'c> {
    #[op(operand)]
    first: Ty<'c>,
    #[op(operand)]
    second: Ty<'c>,
}

#[derive(Op)]
#[op(mnemonic = "broken", format = "$input `\\n` `:` type($input) attr-dict")]
struct Broken<'c> {
    #[op(operand)]
    input: Ty<'c>,
}

#[derive(Op)]
#[op(mnemonic = "peeking", format = "custom<Source>($input) attr-dict `:` type($input)")]
struct Peeking<'c> {
    #[op(operand)]
    input: Ty<'c>,
}

fn parse_source(p: &mut OpParser<'_>) -> Result<Operand> {
    p.eat("argument");
    p.operand()
}

fn print_source<'m, 'c>(_: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, input: Value<'m, 'c>) {
    p.text(if is_argument(input) { "argument " } else { "" }).operand(input);
}

fn is_argument(value: Value<'_, '_>) -> bool {
    value.defining_op().is_none()
}

#[derive(Op)]
#[op(mnemonic = "picky", format = "$first `,` $second attr-dict `:` type($first)", same_type(first, second))]
#[op(require(|op| is_argument(op.first()), "the first is an argument"), verify = verify_picky)]
#[op(syntax_if = |op| op.first() == op.second() || op.next().is_some_and(|next| next.is(&Picky)))]
struct Picky<'c> {
    #[op(operand)]
    first: Ty<'c>,
    #[op(operand)]
    second: Ty<'c>,
}

fn verify_picky(op: PickyOp<'_, '_>) -> Result<()> {
    ensure!(!op.second().defining_op().is_some_and(|source| source.is(&Pair)), "takes no half of a pair");
    Ok(())
}

#[derive(Op)]
#[op(mnemonic = "scope", traits(NoTerminator), default_dialect = "d", format = "$body attr-dict")]
struct Scope {
    #[op(region)]
    body: RegionId,
}

#[derive(Op)]
#[op(mnemonic = "inner", traits(Terminator), parent(Scope), format = "attr-dict")]
struct Inner {}

#[derive(Op)]
#[op(mnemonic = "thirteen_long", format = "`a` attr-dict")]
struct Fifteen {}

#[derive(Op)]
#[op(mnemonic = "thirteen_longs", format = "`b` attr-dict")]
struct Sixteen {}

#[track_caller]
fn assert_kept(lines: &str) {
    assert_canonical(&context::<D>(), &in_function(lines));
}

#[test]
fn each_has_its_own_operands() {
    assert_kept(
        "%0:2 = d.pair %arg0, %arg0 : i32
%1:2 = d.pair %0#0, %arg0 : i32
%2:2 = d.pair %arg0, %1#1 : i32
%3:2 = d.pair %2#1, %2#1 : i32",
    );
}

#[test]
fn a_blank_after_an_operand_depends_on_its_name() {
    let lines = [r#"d.tight %0x %1<i32>"#, r#"d.tight %arg0 x %1<i32>"#, r#"d.tight %1x %2#1 <i32>"#];
    let values = "%0 = \"t.a\"() : () -> i32\n%1 = \"t.a\"() : () -> i32\n%2:2 = d.pair %0, %1 : i32";
    for first in 0..lines.len() {
        let mut lines = lines;
        lines.rotate_left(first);
        assert_kept(&format!("{values}\n{}", lines.join("\n")));
    }
}

#[test]
fn the_place_decides_the_prefix_and_the_margin() {
    let [outer, inner] = ["%0:2 = d.pair %arg0, %v : i32", "%1:2 = pair %arg0, %v : i32"];
    let text = format!(
        "%v = \"t.a\"() : () -> i32\n{outer}\nd.broken %arg0 : i32\nd.scope {{\n{inner}\nd.broken %arg0 : i32\n}}"
    );
    let printed = parse(&context::<D>(), &in_function(&text)).to_string();
    for line in ["= d.pair %arg0, %0", "= pair %arg0, %0", "d.broken %arg0\n     : i32", " broken %arg0\n       : i32"]
    {
        assert!(printed.contains(line), "{line:?} is not in {printed}");
    }
}

#[test]
fn a_hook_has_its_say_in_each_text() {
    assert_kept(
        r#"%0 = "t.a"() : () -> i32
d.peeking argument %arg0 : i32
d.peeking %0 : i32
d.picky %arg0, %0 : i32
"d.picky"(%arg0, %0) : (i32, i32) -> ()"#,
    );
}

#[test]
fn one_that_passes_vouches_for_no_other() {
    let ctx = context::<D>();
    let passes = "%0:2 = d.pair %arg0, %arg0 : i32\nd.picky %arg0, %arg0 : i32\nd.scope { inner }";
    for (line, message) in [
        ("d.picky %0#0, %arg0 : i32", "the first is an argument"),
        ("d.picky %arg0, %0#0 : i32", "takes no half of a pair"),
        (r#""t.holder"() ({ d.inner }) : () -> ()"#, "expects parent op"),
        ("d.scope { inner inner }", "must be the last operation"),
        (r#"%1:2 = "d.pair"(%arg0, %arg0) : (i32, i32) -> (i32, i64)"#, "have same type"),
        (r#"%1 = "d.pair"(%arg0, %arg0, %arg0) : (i32, i32, i32) -> i32"#, "expected 2 results"),
        (r#"%1:2 = "d.pair"(%arg0, %arg0) <{step = 1 : i32}> : (i32, i32) -> (i32, i32)"#, "'step'"),
    ] {
        assert_refused(&ctx, &format!("{passes}\n{line}"), message);
    }
}

#[test]
fn a_name_is_not_taken_for_one_that_starts_alike() {
    assert_kept(&"d.thirteen_long a\nd.thirteen_longs b\n".repeat(2));
    assert_refused(&context::<D>(), "d.thirteen_long a\nd.thirteen_lon a", "'d.thirteen_lon' is unknown");
}

/// An operation that is printed alone has no earlier one.
#[test]
fn a_module_prints_as_its_operations_do_alone() {
    let (ctx, mut random) = (context::<D>(), fastrand::Rng::with_seed(13));
    let mut lines = String::from("%0:2 = \"t.a\"() : () -> (i32, i32)\n");
    for number in 1..400 {
        let [a, b] = [(); 2].map(|()| format!("%{}#{}", random.usize(..number), random.usize(..2)));
        let attrs = ["", "{a}", "{a = 1}", "{b = 1}", "{a, b, c}"][random.usize(..5)];
        lines += &match random.u8(..40) {
            step @ ..12 => format!("%{number}:2 = d.pair {a}, {b} by {step} {attrs} : i32\n"),
            12..24 => format!("%{number}:2 = d.pair {a}, {b} {attrs} : i32\n"),
            key => format!("%{number}:2 = \"t.a\"({a}, {b}) <{{k{key}}}> {attrs} : (i32, i32) -> (i32, i32)\n"),
        };
    }
    let module = parse(&ctx, &in_function(&lines));
    let alone: Vec<_> = module.root().walk().skip(2).map(|op| op.to_string()).collect();
    let text = module.to_string();
    assert_eq!(text.lines().skip(2).take(400).map(str::trim_start).collect::<Vec<_>>(), alone[..400]);
    assert_eq!(parse(&ctx, &generic(&module)).to_string(), text);
}
