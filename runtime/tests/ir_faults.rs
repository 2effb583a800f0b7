//! Bad modules are refused, with the place of the fault.

use attrium::Context;
use attrium::ir::{Func, Module, ParseOptions};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Func>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

#[test]
fn each_fault_has_its_place_and_message() {
    let (ctx, mut wrong) = (context(), Vec::new());
    let cases: Vec<_> = include_str!("ir/faults.txt").split("\n\n").skip(1).collect();
    assert!(cases.len() > 70);
    for case in cases {
        let (text, expectation) = case.trim_end().split_once('\n').unwrap();
        let (indent, words) = expectation.split_once("^ ").unwrap();
        match Module::parse(&ctx, text) {
            Err(error)
                if (error.line(), error.column()) == (Some(1), Some(indent.len() + 1))
                    && error.message().contains(words) => {}
            other => wrong.push(format!("{case}\n{other:?}")),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_verifier_error_underlines_the_name_and_counts_earlier_lines() {
    let mut options = ParseOptions::default();
    options.line_offset = 40;
    let text = "func.func @f() -> i1 {\n\treturn\n}";
    let error = Module::parse_with(&context(), text, &options).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(42), Some(2)));
    assert_eq!(&text[error.span().unwrap()], "return");
}

#[test]
fn a_line_that_stops_short_is_at_fault_and_not_the_next() {
    let error = Module::parse(&context(), "\"t.a\"() : () -> // none\n\n\"t.b\"() : () -> ()").unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(1), Some(16)));
    assert_eq!(Module::parse(&context(), "\u{FEFF}\n\n=").unwrap_err().line(), Some(3));
}

#[test]
fn unknown_ops_need_permission() {
    let ctx = context();
    ctx.allow_unregistered_dialects(false);
    let message = |text| Module::parse(&ctx, text).unwrap_err().message().to_owned();
    assert!(message(r#""t.a"() : () -> ()"#).contains("unregistered dialect"));
    assert!(message(r#""func.cal"() : () -> ()"#).contains("did you mean `func.call`?"));
    assert!(message("return").contains("did you mean `func.return`?"));
}

#[test]
fn no_prefix_of_a_module_panics() {
    let ctx = context();
    for text in [
        include_str!("ir/functions.mlir"),
        include_str!("ir/blocks.mlir"),
        include_str!("ir/aliases.mlir"),
        include_str!("ir/resources.mlir"),
    ] {
        for end in 0..text.len() {
            if let Err(error) = Module::parse(&ctx, &text[..end]) {
                assert!(error.line().is_some() && error.span().unwrap().end <= end, "{error} for {}", &text[..end]);
            }
        }
    }
}

/// Whether the entry block reaches `target` without passing `avoided`.
fn reaches(successors: &[Vec<usize>], target: usize, avoided: Option<usize>) -> bool {
    let (mut seen, mut pending) = (vec![false; successors.len()], vec![0]);
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && !std::mem::replace(&mut seen[block], true) {
            pending.extend(&successors[block]);
        }
    }
    seen[target]
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn dominance_agrees_with_its_definition(successors in prop::collection::vec(prop::collection::vec(1..9_usize, 1..3), 9)) {
        let ctx = context();
        for (definer, user) in (0..9).flat_map(|definer| (0..9).map(move |user| (definer, user))) {
            let mut text = "func.func @f() {".to_owned();
            for (block, targets) in successors.iter().enumerate() {
                let targets: Vec<_> = targets.iter().map(|target| format!("^b{target}")).collect();
                text += &format!("\n^b{block}: %v{block} = \"t.make\"() : () -> i1 ");
                if block == user {
                    text += &format!("\"t.use\"(%v{definer}) : (i1) -> () ");
                }
                text += &format!("\"t.br\"()[{}] : () -> ()", targets.join(", "));
            }
            let dominates = !reaches(&successors, user, Some(definer));
            prop_assert_eq!(Module::parse(&ctx, text.clone() + "}").is_ok(), dominates, "{}", text);
        }
    }
}
