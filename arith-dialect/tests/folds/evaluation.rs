//! Constants fold to what the reference computes, for every pair of small integers.

use attrium::ir::matchers::Match;
use attrium::ir::{Module, OpState, Position, ValueId};
use attrium::num::Int;
use attrium::prelude::*;

use crate::common::{assert_folds, context};
use crate::reference::{BINARY, Bits, Meaning, PREDICATES};

/// One operation on constants: a pair of scalars, or a vector and a splat.
struct Case {
    lhs: Vec<Bits>,
    rhs: Bits,
}

/// Whether the result must be a constant. `None` where it may be either.
fn must_fold(name: &str, meaning: Meaning, a: Bits, b: Bits) -> Option<bool> {
    let is_defined = meaning(a, b).is_some();
    match name {
        // `x / 1 → x` also takes `true / true`, which overflows.
        "divsi" | "ceildivsi" | "floordivsi" if b.unsigned == 1 => is_defined.then_some(true),
        "ceildivsi" if a.unsigned != 0 && (a.is_min() || b.is_min()) => Some(false),
        _ => Some(is_defined),
    }
}

/// Every pair. Those of `i8` are grouped into vectors, but for the few that differ from their row.
fn cases(name: &str, meaning: Meaning, width: u32) -> Vec<Case> {
    let mut cases = Vec::new();
    for rhs in Bits::all(width) {
        let usual = must_fold(name, meaning, Bits::new(width, 2), rhs);
        let (row, odd): (Vec<_>, Vec<_>) =
            Bits::all(width).partition(|&lhs| width == 8 && must_fold(name, meaning, lhs, rhs) == usual);
        cases.extend(odd.into_iter().map(|lhs| Case { lhs: vec![lhs], rhs }));
        cases.extend((!row.is_empty()).then_some(Case { lhs: row, rhs }));
    }
    cases
}

fn append<'c>(module: &mut Module<'c>, state: OpState<'c>) -> Vec<ValueId> {
    let op = module.create_op(state);
    module.insert_op(op, Position::End(module.body().id()));
    module.op(op).results().map(|result| result.id()).collect()
}

fn type_of(ctx: &Context, width: u32, lanes: usize) -> Ty<'_> {
    let scalar = IntegerType::get(ctx, width);
    if lanes == 1 { scalar.erase() } else { VectorType::get(ctx, &[lanes as i64], scalar).erase() }
}

fn constant(module: &mut Module<'_>, lanes: usize, values: &[Bits]) -> ValueId {
    let (ctx, ty) = (module.context(), type_of(module.context(), values[0].width, lanes));
    let value = if lanes == 1 {
        IntegerAttr::get(ctx, ty, values[0].signed()).erase()
    } else {
        let bytes: Vec<u8> = values.iter().map(|value| value.unsigned as u8).collect();
        DenseElementsAttr::from_slice(ctx, ty, &bytes).unwrap().erase()
    };
    append(module, OpState::new(&attrium_arith::ops::CONSTANT).attr("value", value).results([ty]))[0]
}

fn lanes_of(attr: Attr<'_>) -> Vec<i64> {
    let unsigned = |value: Int| value.low_u64() as i64;
    match attr.dyn_cast::<DenseElementsAttr<'_>>() {
        Some(dense) => dense.values().unwrap().map(unsigned).collect(),
        None => vec![unsigned(attr.cast::<IntegerAttr<'_>>().unwrap().value())],
    }
}

fn check(name: &str, predicate: Option<i64>, meanings: &[Meaning], width: u32) {
    let (ctx, full_name, cases) = (context(), format!("arith.{name}"), cases(name, meanings[0], width));
    let widths = match name {
        "cmpi" => vec![1],
        "addui_extended" => vec![width, 1],
        _ => vec![width; meanings.len()],
    };
    let mut module = Module::new(&ctx);
    for Case { lhs, rhs } in &cases {
        let operands = [constant(&mut module, lhs.len(), lhs), constant(&mut module, lhs.len(), &[*rhs])];
        let mut state = OpState::named(&full_name).operands(operands);
        if let Some(predicate) = predicate {
            state = state.attr("predicate", ctx.attr(predicate));
        }
        let results = append(&mut module, state.results(widths.iter().map(|&width| type_of(&ctx, width, lhs.len()))));
        append(&mut module, OpState::named("test.use").operands(results));
    }
    module.fold().unwrap();

    let uses: Vec<_> = module.body().ops().filter(|op| op.name() == "test.use").collect();
    assert_eq!(uses.len(), cases.len());
    for (Case { lhs, rhs }, user) in cases.iter().zip(uses) {
        let Some(must_fold) = must_fold(name, meanings[0], lhs[0], *rhs) else { continue };
        for ((result, meaning), &width) in user.operands().zip(meanings).zip(&widths) {
            let expected = || lhs.iter().map(|&lhs| Bits::new(width, meaning(lhs, *rhs).unwrap()).unsigned).collect();
            assert_eq!(
                result.constant().map(lanes_of),
                must_fold.then(expected),
                "{name} {predicate:?} {lhs:?} {rhs:?}"
            );
        }
    }
}

#[test]
fn every_pair_of_i1_i4_and_i8_is_computed() {
    for (name, meanings) in BINARY {
        [1, 4, 8].into_iter().for_each(|width| check(name, None, meanings, width));
    }
}

#[test]
fn every_pair_of_i1_i4_and_i8_is_compared() {
    for (&(_, meaning), number) in PREDICATES.iter().zip(0..) {
        [1, 4, 8].into_iter().for_each(|width| check("cmpi", Some(number), &[meaning], width));
    }
}

/// Checks the constant that one operation on constants `%a` and `%b` gives.
#[track_caller]
fn assert_gives(a: &str, b: &str, op: &str, expected: &str) {
    let ctx = context();
    let expected = ctx.parse_attr(expected).unwrap();
    let ty = expected.ty().unwrap();
    let text =
        format!(r#"%a = arith.constant {a} %b = arith.constant {b} %r = arith.{op} "test.use"(%r) : ({ty}) -> ()"#);
    let mut module = Module::parse(&ctx, &text).unwrap();
    module.fold().unwrap();
    assert_eq!(module.body().last().unwrap().operand(0).constant(), Some(expected), "{text}");
}

#[test]
fn wide_integers_wrap_at_their_own_width() {
    assert_gives("1 : i200", "199 : i200", "shli %a, %b : i200", &format!("0x8{} : i200", "0".repeat(49)));
    assert_gives("0x10000000000000000 : i65", "3 : i65", "muli %a, %b : i65", "0x10000000000000000 : i65");
    assert_gives("-1 : i8", "0", "extui %a : i8 to i200", "255 : i200");
    assert_gives("-1 : i8", "0", "extsi %a : i8 to i200", "-1 : i200");
    assert_gives("-1 : i8", "0", "index_castui %a : i8 to index", "255 : index");
    assert_gives("-1 : index", "0", "index_cast %a : index to i128", "-1 : i128");
}

#[test]
fn floats_round_in_their_own_format() {
    assert_gives("2048.0 : f16", "1.0 : f16", "addf %a, %b : f16", "2048.0 : f16");
    assert_gives("256.0 : bf16", "3.0 : bf16", "addf %a, %b : bf16", "260.0 : bf16");
    assert_gives("1.0 : f128", "3.0 : f128", "divf %a, %b : f128", "0x3FFD5555555555555555555555555555 : f128");
    assert_gives("0.0 : f32", "0.0 : f32", "divf %a, %b : f32", "0x7FC00000 : f32");
    assert_gives("-7.0 : f32", "2.0 : f32", "remf %a, %b : f32", "-1.0 : f32");
    assert_gives("16777217 : i32", "0", "sitofp %a : i32 to f32", "16777216.0 : f32");
    assert_gives("-0.9 : f32", "0", "fptoui %a : f32 to i8", "0 : i8");
    assert_gives("1.0 : f16", "0", "bitcast %a : f16 to i16", "0x3C00 : i16");
}

#[test]
fn elements_fold_lane_by_lane() {
    let (splat, sparse) = ("dense<2> : tensor<2xi8>", "sparse<[[1]], [5]> : tensor<2xi8>");
    assert_gives(splat, sparse, "addi %a, %b : tensor<2xi8>", "dense<[2, 7]> : tensor<2xi8>");
    let huge = "tensor<1000000000000xi64>";
    assert_gives(&format!("dense<2> : {huge}"), "0", &format!("muli %a, %a : {huge}"), &format!("dense<4> : {huge}"));
    assert_folds(
        "",
        &[
            "%c = constant dense<[true, false]> : vector<2xi1>",
            "%a = constant dense<1.0> : vector<2xf16>",
            "%b = constant dense<[2.0, 3.0]> : vector<2xf16>",
            "%r = select %c, %a, %b : vector<2xi1>, vector<2xf16>",
            r#""test.use"(%r) : (vector<2xf16>) -> ()"#,
        ],
        &[
            "%cst = constant dense<[1.000000e+00, 3.000000e+00]> : vector<2xf16>",
            r#""test.use"(%cst) : (vector<2xf16>) -> ()"#,
        ],
    );
}
