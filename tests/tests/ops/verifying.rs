//! What a definition's fields, rules and traits refuse.

use attrium::ir::{AttrConstraint, Op, RegionId, TypeConstraint};
use attrium::prelude::*;
use attrium::{Result, ensure};

use crate::{assert_refused, context, in_function, parse};

attrium::dialect! { D = "d" { ops: [Fields, Rules, Zip, Broadcast, Lanes, Nest] } }

static WIDE: TypeConstraint = TypeConstraint::new("wide integer", |ty| ty.bit_width() >= Some(32));
static EVEN: AttrConstraint = AttrConstraint::new("even", |attr| i64::try_from(attr).is_ok_and(|it| it % 2 == 0));

#[derive(Op)]
#[op(mnemonic = "fields")]
struct Fields<'c> {
    #[op(operand, is = WIDE)]
    first: IntegerType<'c>,
    #[op(operand)]
    rest: Vec<IndexType<'c>>,
    #[op(operand)]
    last: Option<Ty<'c>>,
    #[op(is = EVEN)]
    count: i8,
}

#[derive(Op)]
#[op(mnemonic = "rules", same_element_type(input, element), same_shape(input, mask))]
#[op(derive_type(copy = same(input), "the copy is like the input"), require(|op| op.limit() != Some(0), "the limit is positive"))]
#[op(verify = below_ten, verify = not_five)]
struct Rules<'c> {
    #[op(operand)]
    input: Ty<'c>,
    limit: Option<u8>,
    #[op(result)]
    element: Ty<'c>,
    #[op(result)]
    mask: Ty<'c>,
    #[op(result)]
    copy: Ty<'c>,
}

fn same(ty: Ty<'_>) -> Option<Ty<'_>> {
    Some(ty)
}

fn below_ten(op: RulesOp<'_, '_>) -> Result<()> {
    ensure!(op.limit() < Some(10), "is past ten");
    Ok(())
}

fn not_five(op: Op<'_, '_>) -> Result<()> {
    ensure!(op.attr("limit").is_none_or(|limit| limit.to_string() != "5 : ui8"), "is five");
    Ok(())
}

#[derive(Op)]
#[op(mnemonic = "zip", traits(SameVariadicOperandSize), infer = |op| Ok(op.right().types().collect()))]
struct Zip<'c> {
    #[op(operand)]
    left: Vec<Ty<'c>>,
    #[op(operand)]
    right: Vec<Ty<'c>>,
    #[op(result)]
    outputs: Vec<Ty<'c>>,
}

macro_rules! any_values {
    ($($name:ident $mnemonic:literal: $($trait:ident),*;)*) => {$(
        #[derive(Op)]
        #[op(mnemonic = $mnemonic, traits($($trait),*))]
        struct $name<'c> {
            #[op(operand)]
            inputs: Vec<Ty<'c>>,
            #[op(result)]
            outputs: Vec<Ty<'c>>,
        }
    )*};
}

any_values! {
    Broadcast "broadcast": ResultsBroadcastableShape, SameOperandsAndResultElementType;
    Lanes "lanes": Elementwise, SameOperandsAndResultRank;
}

#[derive(Op)]
#[op(mnemonic = "nest", traits(SingleBlock, NoTerminator, NoRegionArguments), verify_regions = has_no_rules)]
struct Nest {
    #[op(region, min_blocks = 1)]
    body: RegionId,
    #[op(region)]
    spare: Option<RegionId>,
}

fn has_no_rules(op: NestOp<'_, '_>) -> Result<()> {
    ensure!(!op.walk().any(Op::isa::<RulesOp<'_, '_>>), "holds rules");
    Ok(())
}

#[test]
fn each_fault_is_named() {
    let ctx = context::<D>();
    let fields = |operands: &str, count: &str, sizes: &str, types: &str| {
        format!(r#""d.fields"({operands}) <{{{count} operandSegmentSizes = array<i32: {sizes}>}}> : ({types}) -> ()"#)
    };
    let rules =
        |limit: &str, types: &str| format!(r#"%r:3 = "d.rules"(%arg2) <{{{limit}}}> : (vector<4xf32>) -> ({types})"#);
    let tensors = r#"%t:3 = "t.make"() : () -> (tensor<2x1xf32>, tensor<3xf32>, tensor<4xf32>)"#;
    let (two, good) = ("count = 2 : i8,", "f32, vector<4xi1>, vector<4xf32>");
    parse(&ctx, &in_function(&[fields("%arg0, %arg1", two, "1, 1, 0", "i32, index"), rules("", good)].join("\n")));
    for (lines, message) in [
        (fields("%arg1", two, "1, 0, 0", "index"), "operand #0 must be wide integer, but got 'index'"),
        (fields("%arg0, %arg0", two, "1, 1, 0", "i32, i32"), "operand #1 must be variadic of index, but got 'i32'"),
        (fields("%arg0", "", "1, 0, 0", "i32"), "requires attribute 'count'"),
        (fields("%arg0", "count = 2 : i16,", "1, 0, 0", "i32"), "attribute 'count' failed to satisfy constraint"),
        (fields("%arg0", "count = 3 : i8,", "1, 0, 0", "i32"), "attribute 'count' failed to satisfy constraint: even"),
        (fields("%arg0", two, "1, 0", "i32"), "must have 3 elements, but got 2"),
        (fields("%arg0", two, "1, 1, -1", "i32"), "cannot have negative elements"),
        (fields("%arg0", two, "1, 1, 0", "i32"), "operand count (1) does not match with the total size (2)"),
        (fields("%arg0", two, "0, 1, 0", "i32"), "a size that it cannot have"),
        (rules("", "i8, vector<4xi1>, vector<4xf32>"), "all of {input, element} have same element type"),
        (rules("", "f32, vector<2xi1>, vector<4xf32>"), "all of {input, mask} have same shape"),
        (rules("", "f32, vector<4xi1>, f32"), "failed to verify that the copy is like the input"),
        (rules("limit = 0 : ui8", good), "failed to verify that the limit is positive"),
        (rules("limit = 10 : ui8", good), "'d.rules' op is past ten"),
        (rules("limit = 5 : ui8", good), "'d.rules' op is five"),
        (r#""d.zip"(%arg0) : (i32) -> ()"#.to_owned(), "groups to have one size"),
        (r#"%0 = "d.zip"(%arg0, %arg1) : (i32, index) -> i32"#.to_owned(), "inferred type(s) 'index' are incompatible"),
        (
            format!(r#"{tensors} %0 = "d.broadcast"(%t#1, %t#2) : (tensor<3xf32>, tensor<4xf32>) -> tensor<4xf32>"#),
            "broadcast-compatible",
        ),
        (
            format!(
                r#"{tensors} %0 = "d.broadcast"(%t#0, %t#1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x4xf32>"#
            ),
            "result type is not broadcast",
        ),
        (r#"%0 = "d.broadcast"(%arg0) : (i32) -> i8"#.to_owned(), "same element type for all operands and results"),
        (r#"%0 = "d.lanes"(%arg2) : (vector<4xf32>) -> f32"#.to_owned(), "at least one non-scalar result"),
        (r#"%0 = "d.lanes"(%arg2) : (vector<4xf32>) -> vector<4x1xf32>"#.to_owned(), "different rank than operands"),
        (r#""d.nest"() ({}) : () -> ()"#.to_owned(), "region with at least 1 blocks"),
        (r#""d.nest"() ({ ^a: }, {}, {}) : () -> ()"#.to_owned(), "expected at most 2 regions"),
        (r#""d.nest"() ({ ^a(%x: i1): }) : () -> ()"#.to_owned(), "region should have no arguments"),
        (format!(r#""d.nest"() ({{ {} }}) : () -> ()"#, rules("", good)), "'d.nest' op holds rules"),
    ] {
        assert_refused(&ctx, &lines, message);
    }
}
