//! The order of folding, the places of constants, and dead operations.

use std::fmt::Write;

use attrium::ir::Module;

use crate::common::{assert_folds, assert_stays, context};

fn folded(text: &str) -> Vec<String> {
    let ctx = context();
    let mut module = Module::parse(&ctx, text).unwrap();
    module.fold().unwrap();
    module.verify().unwrap();
    module.to_string().trim().lines().map(|line| line.trim().to_owned()).collect()
}

#[test]
fn equal_constants_become_one_value() {
    assert_folds(
        "%x: i8",
        &[
            "%a = constant 5 : i8",
            "%t = addi %x, %a : i8",
            "%b = constant 5 : i8",
            "%r = subi %t, %b : i8",
            r#""test.use"(%r) : (i8) -> ()"#,
        ],
        &[r#""test.use"(%arg0) : (i8) -> ()"#],
    );
}

#[test]
fn nothing_else_is_merged() {
    assert_stays(
        "%x: i8",
        &["%a = muli %x, %x : i8", "%b = muli %x, %x : i8", r#""test.use"(%a, %b) : (i8, i8) -> ()"#],
    );
}

#[test]
fn only_pure_operations_die() {
    assert_folds(
        "%x: i8",
        &[
            "%z = constant 0 : i8",
            "%t = divsi %x, %z : i8",
            "%u = addi %t, %t : i8",
            r#"%v = "test.make"() : () -> i8"#,
        ],
        &[r#"%0 = "test.make"() : () -> i8"#],
    );
}

#[test]
fn a_constant_goes_right_and_the_flags_stay() {
    assert_folds(
        "%x: i8",
        &["%c = constant 5 : i8", "%r = addi %c, %x overflow<nsw> : i8", r#""test.use"(%r) : (i8) -> ()"#],
        &["%c5_i8 = constant 5 : i8", "%0 = addi %arg0, %c5_i8 overflow<nsw> : i8", r#""test.use"(%0) : (i8) -> ()"#],
    );
}

#[test]
fn constants_of_a_function_go_to_its_entry() {
    assert_folds(
        "",
        &[
            r#""test.branch"()[^a, ^b] : () -> ()"#,
            "^a:",
            "%a = constant 1 : i8",
            r#""test.exit"(%a) : (i8) -> ()"#,
            "^b:",
            "%b = constant 1 : i8",
            r#""test.use"(%b) : (i8) -> ()"#,
        ],
        &[
            "%c1_i8 = constant 1 : i8",
            r#""test.branch"()[^bb1, ^bb2] : () -> ()"#,
            "^bb1:  // pred: ^bb0",
            r#""test.exit"(%c1_i8) : (i8) -> ()"#,
            "^bb2:  // pred: ^bb0",
            r#""test.use"(%c1_i8) : (i8) -> ()"#,
        ],
    );
}

#[test]
fn a_constant_never_leaves_the_block_of_an_unknown_operation() {
    assert_folds(
        "",
        &[
            "%outer = constant 4 : i8",
            r#""test.kernel"(%outer) ({"#,
            r#""test.branch"()[^body] : () -> ()"#,
            "^body:",
            "%two = constant 2 : i8",
            "%four = addi %two, %two : i8",
            r#""test.yield"(%four) : (i8) -> ()"#,
            "}) : (i8) -> ()",
        ],
        &[
            "%c4_i8 = constant 4 : i8",
            r#""test.kernel"(%c4_i8) ({"#,
            r#""test.branch"()[^bb1] : () -> ()"#,
            "^bb1:  // pred: ^bb0",
            "%c4_i8_0 = constant 4 : i8",
            r#""test.yield"(%c4_i8_0) : (i8) -> ()"#,
            "}) : (i8) -> ()",
        ],
    );
}

#[test]
fn functions_share_no_constants() {
    let function = |name| format!("func.func @{name}() -> i8 {{ %a = arith.constant 1 : i8  return %a : i8 }}");
    let lines = folded(&format!(
        r#"%0 = arith.constant 1 : i8 "test.use"(%0) : (i8) -> () {} {}"#,
        function("f"),
        function("g")
    ));
    assert_eq!(lines.iter().filter(|line| line.contains("arith.constant")).count(), 3);
}

#[test]
fn operands_that_form_a_cycle_end() {
    let lines = folded(
        r#"%a = arith.addi %b, %zero : i8
           %b = arith.addi %a, %zero : i8
           %zero = arith.constant 0 : i8
           "test.use"(%a) : (i8) -> ()"#,
    );
    assert_eq!(lines[2..4], ["%0 = arith.addi %0, %c0_i8 : i8", r#""test.use"(%0) : (i8) -> ()"#]);
}

#[test]
fn an_operation_in_a_cycle_is_visited_again() {
    let lines = folded(
        r#"%product = arith.muli %sum, %zero : i8
           %sum = arith.addi %product, %three : i8
           %zero = arith.constant 0 : i8
           %three = arith.constant 3 : i8
           "test.use"(%sum) : (i8) -> ()"#,
    );
    assert_eq!(lines[1..3], ["%c3_i8 = arith.constant 3 : i8", r#""test.use"(%c3_i8) : (i8) -> ()"#]);
}

#[test]
fn a_long_chain_folds_even_if_it_is_written_backwards() {
    let mut text = String::from(r#""test.use"(%v20000) : (i32) -> ()"#);
    for step in (0..20_000).rev() {
        writeln!(text, "%v{} = arith.addi %v{step}, %v0 : i32", step + 1).unwrap();
    }
    text += "%v0 = arith.constant 1 : i32";
    assert_eq!(
        folded(&text)[1..3],
        ["%c20001_i32 = arith.constant 20001 : i32", r#""test.use"(%c20001_i32) : (i32) -> ()"#]
    );
}
