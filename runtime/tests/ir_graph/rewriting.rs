//! The driver's contract with patterns, and where it may put constants.

use attrium::ir::fold::{Binary, Folded, Folder};
use attrium::ir::matchers::Match;
use attrium::ir::{Func, Module, OpDefinition, OpId, OpState, Patterns, Position, Property, Rewriter, Trait};
use attrium::num::Int;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use crate::{assert_same, context, find, names, refusal};

attrium::dialect! { Calc = "calc" { ops: [NUMBER, ADD, NEG, BOX, HEAD], constant: number, depends_on: [Func] } }

static NUMBER: OpDefinition = OpDefinition::new("calc.number")
    .traits(&[Trait::Pure, Trait::ConstantLike])
    .properties(&[Property::required("value"), Property::optional("unit")])
    .verifier(|op| {
        ensure!(op.attr("value") != Some(op.context().attr(13_i64).erase()), "cannot hold 13");
        Ok(())
    });
static ADD: OpDefinition = OpDefinition::new("calc.add").traits(&[Trait::Pure]).results(1).fold(Folder::binary(add));
static NEG: OpDefinition = OpDefinition::new("calc.neg").traits(&[Trait::Pure]);
static BOX: OpDefinition = OpDefinition::new("calc.box").traits(&[Trait::NoTerminator]).regions(Some(1));
static HEAD: OpDefinition = OpDefinition::new("calc.head").verifier(|op| {
    ensure!(op.previous().is_none(), "must be first");
    Ok(())
});

fn add<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    op.constants(|a: &Int, b| Some(a.wrapping_add(b)))
}

fn number<'c>(value: Attr<'c>, ty: Ty<'c>) -> Option<OpState<'c>> {
    Some(OpState::new(&NUMBER).attr("value", value).results([ty]))
}

/// Expands statements such as `x = 1`, `y = calc.neg x` and `t.use y`, on `i64`. Others stay as they are.
fn program(text: &str) -> String {
    let statement = |text: &str| {
        let (result, rest) = text.split_once(" = ").map_or((None, text), |(name, rest)| (Some(name.trim()), rest));
        let (start, ty) = result.map_or((String::new(), "()"), |name| (format!("%{name} = "), "i64"));
        match &rest.split_whitespace().collect::<Vec<_>>()[..] {
            _ if text.contains(['{', '}', '"', '^']) || !rest.contains('.') && result.is_none() => text.to_owned(),
            [value] if !value.contains('.') => format!(r#"{start}"calc.number"() <{{value = {value}}}> : () -> i64"#),
            [name, operands @ ..] => {
                let list: Vec<_> = operands.iter().map(|operand| format!("%{operand}")).collect();
                format!(r#"{start}"{name}"({}) : ({}) -> {ty}"#, list.join(", "), vec!["i64"; list.len()].join(", "))
            }
            [] => String::new(),
        }
    };
    text.split(';').map(statement).collect::<Vec<_>>().join("\n")
}

fn function(body: &str) -> String {
    program(&format!("func.func @f(%p: i64) {{; {body}; return; }}"))
}

fn calc() -> Context {
    let ctx = context();
    ctx.load::<Calc>();
    ctx
}

#[track_caller]
fn assert_rewrites<'c>(ctx: &'c Context, patterns: &Patterns<'_, 'c>, before: &str, after: &str) {
    let mut module = Module::parse(ctx, before).unwrap();
    module.rewrite(patterns).unwrap();
    assert_same(&module, after);
}

fn lower_double(op: OpId, rw: &mut Rewriter<'_, '_>) -> Result<()> {
    let x = rw.op(op).operand(0);
    let sum = OpState::new(&ADD).operands([x.id(), x.id()]).results([x.ty()]);
    rw.replace_with(op, sum);
    Ok(())
}

fn lower_quadruple(op: OpId, rw: &mut Rewriter<'_, '_>) -> Result<()> {
    let (x, ty) = (rw.op(op).operand(0).id(), rw.op(op).result(0).ty());
    let half = rw.insert_value(OpState::named("t.double").operands([x]).results([ty]));
    rw.replace_with(op, OpState::named("t.double").operands([half]).results([ty]));
    Ok(())
}

#[test]
fn patterns_and_folders_feed_one_another() {
    let ctx = calc();
    let patterns = || Patterns::new().on_name("t.double", lower_double).on_name("t.quadruple", lower_quadruple);
    let before = function("a = 3; b = t.quadruple a; c = t.double p; t.use b c");
    assert_rewrites(&ctx, &patterns(), &before, &function("a = 12; c = calc.add p p; t.use a c"));
    let unfolded = function("a = 3; h = calc.add a a; b = calc.add h h; c = calc.add p p; t.use b c");
    assert_rewrites(&ctx, &patterns().without_folding(), &before, &unfolded);
}

#[test]
fn new_operations_take_the_location_of_the_old() {
    let ctx = calc();
    let mut module = Module::parse(&ctx, function("b = t.double p; t.use b")).unwrap();
    let location = module.op(find(&module, "t.double")).location();
    module.rewrite(&Patterns::new().on_name("t.double", lower_double)).unwrap();
    assert_eq!(module.op(find(&module, "calc.add")).location(), location);
}

#[test]
fn a_chain_of_any_length_settles_in_few_rounds() {
    // Each step is possible only once the step before has left its source with one use.
    let skip_source = |op: OpId, rw: &mut Rewriter<'_, '_>| {
        let operand = rw.op(op).operand(0);
        if let Some(source) = operand.defining_op().filter(|_| operand.has_one_use()) {
            let input = source.operand(0).id();
            rw.module_mut().set_operand(op, 0, input);
        }
        Ok(())
    };
    let chain: String = (0..500).map(|index| format!("v{} = calc.neg v{index};", index + 1)).collect();
    let (ctx, before) = (calc(), function(&format!("v0 = calc.neg p; {chain} t.use v500")));
    assert_rewrites(&ctx, &Patterns::new().on_name("t.use", skip_source).max_rounds(2), &before, &function("t.use p"));
}

#[test]
fn a_pattern_that_looks_far_is_tried_again() {
    let erase_if_last = |op: OpId, rw: &mut Rewriter<'_, '_>| {
        if rw.op(op).next().is_some_and(|next| next.has(Trait::Terminator)) {
            rw.erase_op(op);
        }
        Ok(())
    };
    let (ctx, before, patterns) = (calc(), function("t.a; t.b; t.c"), Patterns::new().on_any(erase_if_last));
    assert_rewrites(&ctx, &patterns, &before, &function(""));
    let error = Module::parse(&ctx, before).unwrap().rewrite(&patterns.max_rounds(3)).unwrap_err();
    assert!(error.message().contains("after 3 rounds"), "{error}");
}

#[test]
fn patterns_that_undo_each_other_are_stopped() {
    let ctx = calc();
    let rename = |to: &'static str| {
        move |op: OpId, rw: &mut Rewriter<'_, '_>| {
            rw.replace_with(op, OpState::named(to));
            Ok(())
        }
    };
    let patterns = Patterns::new().on_name("t.a", rename("t.b")).on_name("t.b", rename("t.a"));
    let error = Module::parse(&ctx, function("t.a")).unwrap().rewrite(&patterns).unwrap_err();
    assert!(error.line() == Some(2) && error.message().contains("is still being rewritten after"), "{error}");
}

#[test]
fn an_edit_that_changes_nothing_lets_the_next_pattern_run() {
    let ctx = calc();
    let mark = |name: &'static str| {
        move |op: OpId, rw: &mut Rewriter<'_, '_>| {
            rw.module_mut().set_attr(op, name, ());
            Ok(())
        }
    };
    let patterns = Patterns::new().on_name("t.a", mark("x")).on_name("t.a", mark("y"));
    assert_rewrites(&ctx, &patterns, r#""t.a"() : () -> ()"#, r#""t.a"() {x, y} : () -> ()"#);
}

#[test]
fn a_module_is_usable_after_a_pattern_fails() {
    let ctx = calc();
    let mut module = Module::parse(&ctx, function("a = 1; b = calc.neg a; t.use b")).unwrap();
    let error = module.rewrite(&Patterns::new().on_definition(&NEG, |_, _| bail!("has no lowering"))).unwrap_err();
    assert_eq!(
        (error.to_string(), error.op()),
        ("3:6: 'calc.neg' op has no lowering".into(), Some(find(&module, "calc.neg")))
    );
    let error = module.rewrite(&Patterns::new().on_any(|_, rw| rw.module_mut().fold())).unwrap_err();
    assert!(error.message().contains("a pattern cannot fold"), "{error}");
    let compact = Patterns::new().on_any(|_, rw| {
        rw.module_mut().compact();
        Ok(())
    });
    assert!(refusal(|| module.rewrite(&compact)).contains("cannot compact"));
    module.fold().unwrap();
}

#[test]
fn a_folder_is_not_given_what_a_pattern_left_invalid() {
    let ctx = calc();
    // The folder would panic for want of a result.
    static CHECKED_ADD: OpDefinition = OpDefinition::new("calc.checked_add").results(1).fold(Folder::binary(add));
    let resultless = |op: OpId, rw: &mut Rewriter<'_, '_>| {
        let x = rw.op(op).operand(0).id();
        rw.replace_with(op, OpState::new(&CHECKED_ADD).operands([x, x]));
        Ok(())
    };
    let mut module = Module::parse(&ctx, function("a = 1; t.a a")).unwrap();
    module.rewrite(&Patterns::new().on_name("t.a", resultless)).unwrap();
    assert!(module.verify().unwrap_err().message().contains("requires one result"));
}

#[test]
fn a_constant_that_a_pattern_puts_first_still_dominates_its_uses() {
    let ctx = calc();
    let to_front = |op: OpId, rw: &mut Rewriter<'_, '_>| {
        let (block, ty) = (rw.current_block().unwrap(), rw.context().i64_type());
        rw.set_position(Position::Start(block));
        let [old, new] = [1_i64, 2].map(|n| rw.insert_value(OpState::new(&NUMBER).attr("value", n).results([ty])));
        rw.replace_with(op, OpState::named("t.early").operands([old, new]));
        Ok(())
    };
    let mut module = Module::parse(&ctx, function("a = 1; t.use a; t.a")).unwrap();
    module.rewrite(&Patterns::new().on_name("t.a", to_front)).unwrap();
    module.verify().unwrap();
    assert_eq!(names(&module), "func number number early use return");
    assert!(module.op(find(&module, "t.early")).operands().all(|value| value.constant().is_some()));
}

#[test]
fn nothing_moves_to_the_front_of_an_unknown_operations_block() {
    let (ctx, folders) = (calc(), Patterns::new());
    let in_unknown = |body: &str| {
        program(&format!(
            r#""llvm.func"() ({{; "t.invoke"()[^pad] : () -> (); ^pad:; llvm.landingpad; {body}; t.end; }}) : () -> ()"#
        ))
    };
    let before = in_unknown("a = 1; t.use a; b = 1; c = calc.add a b; t.use b c");
    assert_rewrites(&ctx, &folders, &before, &in_unknown("a = 1; t.use a; c = 2; t.use a c"));
    let boxed = in_unknown(r#""calc.box"() ({; t.first; a = 1; t.use a; }) : () -> ()"#);
    assert_rewrites(&ctx, &folders, &boxed, &boxed);
}

#[test]
fn nothing_moves_before_an_operation_that_must_be_first() {
    let (ctx, before) = (calc(), function("calc.head; a = 1; b = calc.add a a; t.use b"));
    assert_rewrites(&ctx, &Patterns::new(), &before, &function("calc.head; b = 2; t.use b"));
}

#[test]
fn a_value_that_no_constant_can_hold_stays_unfolded() {
    let (ctx, text) = (calc(), function("a = 6; b = 7; c = calc.add a b; t.use c"));
    assert_rewrites(&ctx, &Patterns::new(), &text, &text);
}

#[test]
fn constants_that_differ_in_another_property_stay_apart() {
    let metres = r#"%b = "calc.number"() <{value = 1, unit = "m"}> : () -> i64"#;
    let (ctx, text) = (calc(), function(&format!("a = 1; {metres}; t.use a b")));
    assert_rewrites(&ctx, &Patterns::new(), &text, &text);
}
