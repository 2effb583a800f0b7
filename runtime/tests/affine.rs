//! Affine expressions, maps and sets. Expected texts are those of `mlir-opt` 22 unless a test says otherwise.

use attrium::builtin::{AffineConstraint, AffineOp, IntegerSetAttr};
use attrium::ir::Module;
use attrium::prelude::*;
use proptest::prelude::{Strategy, prop_assert_eq, prop_oneof, proptest};
use proptest::test_runner::{Config, RngSeed};

attrium::dialect! {
    /// The attribute under test.
    pub Demo = "demo" { attributes: [Access] }
}

/// An attribute with affine fields.
#[derive(Attribute)]
#[attr(mnemonic = "access", format = "`<` `[` $offsets `]` `in` $map `>`")]
pub struct Access<'c> {
    offsets: &'c [AffineExpr<'c>],
    map: AffineMapAttr<'c>,
}

fn map_text(results: &str) -> String {
    format!("affine_map<(d0, d1)[s0, s1] -> ({results})>")
}

fn check_results(cases: &[(&str, &str)]) {
    let ctx = Context::new();
    for (written, printed) in cases {
        let map = ctx.parse_attr(map_text(written)).unwrap();
        assert_eq!(map.to_string(), map_text(printed));
        assert_eq!(ctx.parse_attr(map_text(printed)).unwrap(), map);
    }
}

#[test]
fn expressions_simplify_as_in_mlir() {
    check_results(&[
        ("d1 + d0, s1 * s0, 2 + d0 + s0", "d0 + d1, s0 * s1, d0 + s0 + 2"),
        ("d0 * 2 + d0, d1 - d1, d0 + d1 - d0", "d0 * 3, 0, d0 + d1 - d0"),
        ("3 * d0 * s0 * 2, ---d0", "(d0 * s0) * 6, -d0"),
        ("d0 - (d1 + 5), d0 - 3 * (d1 + s0)", "d0 - (d1 + 5), d0 - (d1 + s0) * 3"),
        ("(d0 * 6 + d1) mod 3, d0 mod 12 mod 4", "d1 mod 3, d0 mod 4"),
        ("(d0 * 6 + d1) floordiv 3, (d0 * 6) ceildiv -2", "d0 * 2 + d1 floordiv 3, d0 * -3"),
        ("((d0 * 8 + d1 * 16) ceildiv 2) mod 4", "0"),
        ("s0 * 64 + s1 - (s1 floordiv 64) * 64", "s0 * 64 + s1 mod 64"),
        ("d0 - s0 * (d0 floordiv s0)", "d0 mod s0"),
        ("d0 - (d0 floordiv -4) * -4", "d0 + (d0 floordiv -4) * 4"),
        ("-9 floordiv 4, -9 ceildiv 4, -9 mod 4, 9 mod -4, 9 floordiv 0", "-3, -2, 3, 9 mod -4, 9 floordiv 0"),
        ("9223372036854775807 * 3, d0 + 9223372036854775807 + 2", "9223372036854775807 * 3, d0 - 9223372036854775807"),
    ]);
}

#[test]
fn what_mlir_gets_wrong_keeps_its_value_and_reads_back() {
    let least = "(-9223372036854775807 - 1)";
    for form in ["_", "d0 + _", "d0 * _", "d0 + d1 * _", "_ floordiv -1"] {
        check_results(&[(&form.replace('_', least), &form.replace('_', least))]);
    }
    let ctx = Context::new();
    let (i, n) = (AffineExpr::dim(&ctx, 0), AffineExpr::symbol(&ctx, 0));
    assert_eq!((i + (i.floor_div(n) * n - 1)).evaluate(&[7], &[4]), Some(10));
}

#[test]
fn constraints_move_to_the_left() {
    let ctx = Context::new();
    let set: IntegerSetAttr = ctx.parse_attr("affine_set<(x)[n] : (x <= n, x mod 2 == 1)>").unwrap().cast().unwrap();
    assert_eq!(set.to_string(), "affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 mod 2 - 1 == 0)>");
    assert_eq!([3, 4, 7].map(|x| set.contains(&[x], &[5])), [Some(true), Some(false), Some(false)]);
    assert_eq!(set.contains(&[3], &[]), None);

    let always = AffineConstraint::zero(AffineExpr::constant(&ctx, 0));
    assert_eq!(IntegerSetAttr::get(&ctx, 1, 0, &[]), IntegerSetAttr::get(&ctx, 1, 0, &[always]));
}

#[test]
fn faults_are_located() {
    let ctx = Context::new();
    for (text, column, message) in [
        ("affine_map<(a, b) -> (a * b)>", 25, "non-affine"),
        ("affine_map<(a) -> (2 mod a)>", 22, "right operand of mod"),
        ("affine_map<(a)[a] -> (a)>", 16, "redefinition"),
        ("affine_map<(a) -> (d0)>", 20, "undeclared"),
        ("affine_map<(a) -> (a - )>", 24, "missing right operand"),
        ("affine_map<() -> (-9223372036854775808)>", 20, "too large"),
        ("affine_map<(a) -> (a", 21, "the text ends"),
        ("affine_set<(a) : (a < 0)>", 21, "at end of affine constraint"),
        ("memref<4xi8, affine_map<(a, b) -> (a, b)>>", 1, "1 != 2"),
    ] {
        let error = ctx.parse_attr(text).unwrap_err();
        assert!(error.message().contains(message) && error.column() == Some(column), "{text}: {error}");
    }
}

#[test]
fn constructors_verify() {
    let (ctx, other) = (Context::new(), Context::new());
    let (i, n) = (AffineExpr::dim(&ctx, 0), AffineExpr::symbol(&ctx, 0));
    for result in [AffineExpr::dim(&ctx, 1), i + n, i * i + 1, 4 % i, AffineExpr::dim(&other, 0)] {
        assert!(AffineMapAttr::get_checked(&ctx, 1, 0, &[result]).is_err(), "{result}");
        assert!(IntegerSetAttr::get_checked(&ctx, 1, 0, &[AffineConstraint::zero(result)]).is_err(), "{result}");
    }
    assert!(AffineMapAttr::permutation(&ctx, &[0, 0]).is_err() && AffineMapAttr::permutation(&ctx, &[1]).is_err());
    assert!(AffineMapAttr::minor_identity(&ctx, 1, 2).is_err());
}

#[test]
fn maps_invert_and_compose() -> attrium::Result<()> {
    let ctx = Context::new();
    let parse = |text: &str| ctx.parse_attr(format!("affine_map<{text}>"))?.cast::<AffineMapAttr>();
    let rotation = AffineMapAttr::permutation(&ctx, &[1, 2, 0])?;
    assert_eq!(rotation.inverse_permutation(), Some(parse("(a, b, c) -> (c, a, b)")?));
    assert_eq!(rotation.compose(rotation)?.compose(rotation)?, AffineMapAttr::identity(&ctx, 3));
    assert!(!rotation.is_identity() && parse("(a)[n] -> (a)")?.is_identity());
    assert_eq!(AffineMapAttr::minor_identity(&ctx, 3, 2)?, parse("(a, b, c) -> (b, c)")?);
    assert_eq!(AffineMapAttr::minor_identity(&ctx, 3, 2)?.inverse_permutation(), None);

    let composed = parse("(a)[n] -> (a * n)")?.compose(parse("(a, b)[m] -> (b + m)")?)?;
    assert_eq!(composed, parse("(a, b)[n, m] -> ((b + m) * n)")?);
    let result = composed.results()[0];
    assert!(result.uses_dim(1) && !result.uses_dim(0) && result.uses_symbol(1));
    assert!(rotation.compose(AffineMapAttr::constant(&ctx, 1)).is_err());
    Ok(())
}

#[test]
fn memrefs_drop_an_identity_layout() -> attrium::Result<()> {
    let ctx = Context::new();
    assert_eq!(ctx.parse_type("memref<4xi8, affine_map<(a)[n] -> (a)>, 2>")?.to_string(), "memref<4xi8, 2>");
    let shifted = "memref<4xi8, affine_map<(d0) -> (d0 + 1)>>";
    assert_eq!(ctx.parse_type(shifted)?.to_string(), shifted);
    Ok(())
}

#[test]
fn modules_give_aliases() -> attrium::Result<()> {
    let ctx = Context::new();
    let module = Module::parse(&ctx, "module attributes {t.a = affine_map<(i) -> (i)>, t.b = affine_set<() : ()>} {}")?;
    assert!(module.to_string().contains("{t.a = #map, t.b = #set}"), "{module}");
    Ok(())
}

#[test]
fn expressions_are_fields() -> attrium::Result<()> {
    let ctx = Context::new();
    let offsets = [-AffineExpr::dim(&ctx, 3), (AffineExpr::symbol(&ctx, 1) + 1) % 2];
    let access = AccessAttr::get(&ctx, &offsets, AffineMapAttr::constant(&ctx, 0));
    assert_eq!(access.to_string(), "#demo.access<[-d3, (s1 + 1) mod 2] in affine_map<() -> (0)>>");
    assert_eq!(ctx.parse_attr(access.to_string())?, access.erase());
    Ok(())
}

#[test]
fn deep_text_is_refused() {
    let ctx = Context::new();
    for prefix in ["(", "-", "d0 + d1 + ", "s0 * ", "s0 floordiv "] {
        let error = ctx.parse_attr(map_text(&(prefix.repeat(100_000) + "s1"))).unwrap_err();
        assert!(error.message().contains("limit of 1024"), "{prefix}: {error}");
    }
    check_results(&[(&("d0 + ".repeat(5_000) + "1"), "d0 * 5000 + 1")]);
}

#[test]
fn deep_and_shared_expressions_need_no_stack() {
    let ctx = Context::new();
    let (i, j) = (AffineExpr::dim(&ctx, 0), AffineExpr::dim(&ctx, 1));
    let long = (0..10_000).fold(i, |sum, _| sum + j * 2 + i * 2);
    assert_eq!(long.floor_div(2).evaluate(&[1, 2], &[]), Some(30_000));
    assert_eq!(long.to_string().matches('+').count(), 20_000);

    let shared = (0..200).fold(i, |part, _| part % 5 + part % 7);
    assert_eq!(shared.substitute(&[j], &[]).evaluate(&[1, 0], &[]), Some(0));
}

/// An expression as it is written.
#[derive(Clone, Debug)]
enum Tree {
    Input(usize),
    Number(i64),
    Binary(AffineOp, Box<Tree>, Box<Tree>),
}

impl Tree {
    fn build<'c>(&self, ctx: &'c Context) -> AffineExpr<'c> {
        match self {
            Self::Input(0) => AffineExpr::dim(ctx, 0),
            Self::Input(position) => AffineExpr::symbol(ctx, position - 1),
            Self::Number(value) => AffineExpr::constant(ctx, *value),
            Self::Binary(op, lhs, rhs) => AffineExpr::binary(*op, lhs.build(ctx), rhs.build(ctx)),
        }
    }

    fn value(&self, inputs: &[i64]) -> Option<i64> {
        match self {
            Self::Input(position) => Some(inputs[*position]),
            Self::Number(value) => Some(*value),
            Self::Binary(op, lhs, rhs) => op.evaluate(lhs.value(inputs)?, rhs.value(inputs)?),
        }
    }
}

fn trees() -> impl Strategy<Value = Tree> {
    use AffineOp::{Add, CeilDiv, FloorDiv, Mod, Mul};
    let number = || (-4_i64..9).prop_map(Tree::Number);
    prop_oneof![(0..3_usize).prop_map(Tree::Input), number()].prop_recursive(4, 24, 2, move |tree| {
        let op = proptest::sample::select(&[Add, Add, Mul, Mod, FloorDiv, CeilDiv][..]);
        (op, tree.clone(), prop_oneof![tree, number()])
            .prop_map(|(op, lhs, rhs)| Tree::Binary(op, lhs.into(), rhs.into()))
    })
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn simplifying_and_printing_keep_the_value(tree in trees(), inputs in [-20_i64..20, -20..20, -20..20]) {
        let ctx = Context::new();
        if let Some(value) = tree.value(&inputs) {
            let access = AccessAttr::get(&ctx, &[tree.build(&ctx)], AffineMapAttr::identity(&ctx, 0));
            for access in [access, ctx.parse_attr(access.to_string())?.cast()?] {
                prop_assert_eq!(access.offsets()[0].evaluate(&inputs[..1], &inputs[1..]), Some(value));
            }
        }
    }
}

#[test]
fn divisions_that_cancel_leave_strides() {
    let ctx = Context::new();
    for (address, layout) in [
        ("(i floordiv 2) * 2 + i mod 2 + j * 4", Some("strided<[1, 4]>")),
        ("((i + j + 1) floordiv 3) * 6 + ((j + i + 1) mod 3) * 2 + j", Some("strided<[2, 3], offset: 2>")),
        ("(i ceildiv 2) * 2 + (i + 1) mod 2 + j * s", Some("strided<[1, ?], offset: 1>")),
        ("(i floordiv 2) * 3 + i mod 2 + j", None),
        ("i floordiv s + j", None),
    ] {
        let ty = ctx.parse_type(format!("memref<4x4xf32, affine_map<(i, j)[s] -> ({address})>>")).unwrap();
        let strided = ty.cast::<MemRefType<'_>>().unwrap().strided_layout();
        assert_eq!(strided.map(|strided| strided.to_string()).as_deref(), layout, "{address}");
    }
}
