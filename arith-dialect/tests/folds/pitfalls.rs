//! Folds that are easy to get wrong, among them those that MLIR 22 does.

use crate::common::{assert_folds, assert_stays};

fn using(values: &str, types: &str) -> String {
    format!(r#""test.use"({values}) : ({types}) -> ()"#)
}

/// Checks that an operation on two constants stays.
#[track_caller]
fn assert_no_value(name: &str, a: &str, b: &str, ty: &str) {
    let (a, b) = (format!("%a = constant {a} : {ty}"), format!("%b = constant {b} : {ty}"));
    assert_stays("", &[&a, &b, &format!("%r = {name} %a, %b : {ty}"), &using("%r", ty)]);
}

#[test]
fn a_shift_by_the_width_stays() {
    for name in ["shli", "shrui", "shrsi"] {
        for (width, ty) in [("8", "i8"), ("64", "i64"), ("64", "index"), ("200", "i200"), ("-1", "i200")] {
            assert_no_value(name, "5", width, ty);
        }
    }
}

#[test]
fn ceildivsi_leaves_the_least_value() {
    assert_no_value("ceildivsi", "-128", "7", "i8");
    assert_no_value("ceildivsi", "-128", "-1", "i8");
}

#[test]
fn an_undefined_lane_stops_the_fold_wherever_it_is() {
    for (name, undefined) in
        [("shli", 8), ("shrui", 8), ("shrsi", 8), ("floordivsi", 0), ("floordivsi", -1), ("remui", 0)]
    {
        for lanes in [format!("{undefined}, 2, 2"), format!("2, {undefined}, 2"), format!("2, 2, {undefined}")] {
            assert_no_value(name, "dense<-128>", &format!("dense<[{lanes}]>"), "vector<3xi8>");
        }
    }
}

#[test]
fn maxnumf_drops_a_nan_but_not_an_infinity() {
    let [max, used] = ["%r = maxnumf %x, %c : f32", &using("%r", "f32")];
    assert_stays("%x: f32", &["%c = constant 0xFF800000 : f32", max, used]);
    assert_folds("%x: f32", &["%c = constant 0x7FC00000 : f32", max, used], &[&using("%arg0", "f32")]);
}

#[test]
fn a_fold_never_gives_a_value_of_another_type() {
    assert_stays("%x: f16", &["%t = bitcast %x : f16 to i16", "%r = bitcast %t : i16 to bf16", &using("%r", "bf16")]);
    let product = r#"%r = "arith.muli"(%x, %c) : (tensor<?xi8>, tensor<2xi8>) -> tensor<?xi8>"#;
    assert_stays("%x: tensor<?xi8>", &["%c = constant dense<0> : tensor<2xi8>", product, &using("%r", "tensor<?xi8>")]);
}

#[test]
fn merged_truncations_keep_only_the_flags_of_both() {
    for (inner, outer, merged) in [
        ("", " overflow<nsw, nuw>", ""),
        (" overflow<nsw>", " overflow<nuw>", ""),
        (" overflow<nuw>", " overflow<nsw, nuw>", " overflow<nuw>"),
    ] {
        assert_folds(
            "%x: i32",
            &[
                &format!("%t = trunci %x{inner} : i32 to i16"),
                &format!("%r = trunci %t{outer} : i16 to i8"),
                &using("%r", "i8"),
            ],
            &[&format!("%0 = trunci %arg0{merged} : i32 to i8"), &using("%0", "i8")],
        );
    }
}

#[test]
fn no_constant_has_a_dynamic_shape() {
    for shape in ["?", "2x?", "*"] {
        let ty = format!("tensor<{shape}xi8>");
        for (op, result) in [("xori", "i8"), ("subi", "i8"), ("cmpi eq,", "i1")] {
            let used = using("%r", &format!("tensor<{shape}x{result}>"));
            assert_stays(&format!("%x: {ty}"), &[&format!("%r = {op} %x, %x : {ty}"), &used]);
        }
    }
}

#[test]
fn both_results_of_a_sum_with_poison_are_poison() {
    for operands in ["%p, %x", "%x, %p", "%p, %p", "%c, %p", "%p, %c"] {
        let sum = format!("%s, %o = addui_extended {operands} : i8, i1");
        assert_folds(
            "%x: i8",
            &["%p = ub.poison : i8", "%c = constant 1 : i8", &sum, &using("%s, %o", "i8, i1")],
            &["%0 = ub.poison : i8", "%1 = ub.poison : i1", &using("%0, %1", "i8, i1")],
        );
    }
}

#[test]
fn rules_come_before_poison() {
    let product = |operands: &str, expected: &[&str]| {
        let product = format!("%r = muli {operands} : i8");
        assert_folds("", &["%p = ub.poison : i8", "%z = constant 0 : i8", &product, &using("%r", "i8")], expected);
    };
    product("%p, %z", &["%c0_i8 = constant 0 : i8", &using("%c0_i8", "i8")]);
    product("%z, %p", &["%0 = ub.poison : i8", &using("%0", "i8")]);
}

#[test]
fn new_poison_is_passed_on_before_it_is_merged() {
    let [poison, sum] = ["%p = ub.poison : i8", "%q = muli %p, %x : i8"];
    let difference = [poison, sum, "%r = subi %p, %q : i8", &using("%r, %p", "i8, i8")];
    assert_folds("%x: i8", &difference, &["%0 = ub.poison : i8", &using("%0, %0", "i8, i8")]);
    let equality = [poison, sum, "%r = cmpi eq, %p, %q : i8", &using("%r", "i1")];
    assert_folds("%x: i8", &equality, &["%true = constant true", &using("%true", "i1")]);
}

#[test]
fn a_product_with_zero_needs_both_flags() {
    let (zero, used) = ("%z = constant -0.0 : f32", using("%r", "f32"));
    let product = |flags: &str| format!("%r = mulf %x, %z fastmath<{flags}> : f32");
    assert_stays("%x: f32", &[zero, &product("nnan"), &used]);
    assert_stays("%x: f32", &[zero, &product("nsz"), &used]);
    let expected = ["%cst = constant -0.000000e+00 : f32", &using("%cst", "f32")];
    assert_folds("%x: f32", &[zero, &product("nnan,nsz"), &used], &expected);
}

#[test]
fn what_a_format_cannot_hold_stays() {
    assert_no_value("remf", "1.0", "0.0", "f4E2M1FN");
    for (value, cast, to) in [("0.1", "truncf", "f16"), ("0x7F800000", "truncf", "f6E2M3FN"), ("128.0", "fptosi", "i8")]
    {
        assert_stays(
            "",
            &[&format!("%a = constant {value} : f32"), &format!("%r = {cast} %a : f32 to {to}"), &using("%r", to)],
        );
    }
}

#[test]
fn a_result_that_could_not_be_read_back_stays() {
    assert_no_value("shli", "1", "999999", "i1000000");
}
