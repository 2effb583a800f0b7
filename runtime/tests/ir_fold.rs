//! Matchers, and the driver's contract with the folders of any dialect.

use attrium::ir::fold::{Change, Folded, Folder};
use attrium::ir::matchers::*;
use attrium::ir::{Module, Op, OpDefinition, OpState, Property, Trait, Ub};
use attrium::num::Int;
use attrium::prelude::*;

attrium::dialect! { Demo = "demo" { ops: [NUMBER, BOX, SCRIPTED], constant: materialize, depends_on: [Ub] } }

static NUMBER: OpDefinition = OpDefinition::new("demo.number")
    .traits(&[Trait::Pure, Trait::ConstantLike])
    .properties(&[Property::optional("unit"), Property::required("value")]);

/// A pure operation that is not isolated.
static BOX: OpDefinition = OpDefinition::new("demo.box").traits(&[Trait::Pure, Trait::NoTerminator]).regions(Some(1));

/// Folds as its attributes say.
static SCRIPTED: OpDefinition = OpDefinition::new("demo.scripted").fold(Folder::new(scripted));

fn scripted<'c>(op: Op<'_, 'c>) -> Option<Folded<'c>> {
    if let Some(results) = op.attr_of::<ArrayAttr<'c>>("results") {
        return Some(results.iter().collect());
    }
    let change = match op.bind(op_attr("count", int())).and_then(|count| count.to_i64()) {
        Some(0) => Change::new().remove_attr("count"),
        Some(count) => Change::new().attr("count", op.context().attr(count - 1)),
        None if op.matches(op_with_attr("stray")) => Change::new().operand(0, op.result(0)),
        None => Change::new(),
    };
    Some(change.into())
}

fn materialize<'c>(value: Attr<'c>, _: Ty<'c>) -> Option<OpState<'c>> {
    Some(OpState::new(&NUMBER).attr("value", value).results([value.ty()?]))
}

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Demo>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn fold(text: &str) -> attrium::Result<Vec<String>> {
    let ctx = context();
    let mut module = Module::parse(&ctx, text)?;
    module.fold()?;
    module.verify()?;
    let describe = |op: Op<'_, '_>| op.constant().map_or_else(|| op.name().to_string(), |value| value.to_string());
    Ok(module.root().walk().skip(1).map(describe).collect())
}

fn scripted_pair(attrs: &str) -> attrium::Result<Vec<String>> {
    fold(&format!(
        r#"%0:2 = "demo.scripted"() {{{attrs}}} : () -> (i64, i64)  "test.use"(%0#0, %0#1) : (i64, i64) -> ()"#
    ))
}

#[test]
fn all_results_are_replaced_or_none() -> attrium::Result<()> {
    assert_eq!(scripted_pair("results = [1, 2]")?, ["1 : i64", "2 : i64", "test.use"]);
    assert_eq!(scripted_pair("results = [1, 1]")?, ["1 : i64", "test.use"]);
    assert_eq!(scripted_pair("results = [1, #ub.poison]")?, ["1 : i64", "#ub.poison", "test.use"]);
    assert_eq!(scripted_pair("results = [1, unit]")?, ["demo.scripted", "test.use"]);
    Ok(())
}

#[test]
fn a_change_in_place_is_followed_by_another_fold() -> attrium::Result<()> {
    let ctx = context();
    let mut module = Module::parse(&ctx, r#""demo.scripted"() {count = 9} : () -> ()"#)?;
    module.fold()?;
    assert_eq!(module.body().first().map(|op| op.attr("count")), Some(None));
    Ok(())
}

#[test]
fn a_broken_contract_is_an_error_at_the_operation() {
    for (attrs, message) in [
        ("results = [1]", "has 2 results, but its folder gave 1"),
        ("results = [1, 2 : i8]", "made no constant of the result's type"),
        ("stray", "sets operand #0, which it does not have"),
        ("count = -1", "never stops changing it"),
    ] {
        let error = scripted_pair(attrs).unwrap_err();
        assert!(error.message().contains(message) && error.line() == Some(1), "{error}");
    }
}

#[test]
fn constants_leave_a_known_operation_that_is_not_isolated() -> attrium::Result<()> {
    let boxed = r#"%0 = "demo.box"() ({ %1 = "demo.number"() <{value = 7}> : () -> i64  "test.use"(%1) : (i64) -> () }) : () -> i1"#;
    assert_eq!(
        fold(&format!(r#"{boxed} "test.use"(%0) : (i1) -> ()"#))?,
        ["7 : i64", "demo.box", "test.use", "test.use"]
    );
    assert_eq!(fold(boxed)?, ["7 : i64", "demo.box", "test.use"], "what is inside may have an effect");
    assert_eq!(fold(&boxed.replace(r#""test.use"(%1) : (i64) -> ()"#, ""))?, [""; 0]);
    Ok(())
}

#[test]
fn one_pattern_works_on_every_subject() -> attrium::Result<()> {
    let ctx = context();
    for (value, ty) in [("0 : i8", "i8"), ("dense<0> : vector<2xi8>", "vector<2xi8>")] {
        let module = Module::parse(&ctx, format!(r#""demo.number"() <{{value = {value}}}> : () -> {ty}"#))?;
        let (attr, op, pattern) = (ctx.parse_attr(value)?, module.body().first().unwrap(), both(int(), zero()));
        let bound = [attr.bind(pattern), Some(attr).bind(pattern), op.bind(pattern), op.result(0).bind(pattern)];
        assert!(bound.iter().all(|bound| *bound == Some((Int::zero(8), attr))), "{bound:?}");
        assert!(!op.matches(either(non_zero(), any_zero_float())));
    }
    assert!(!None::<Attr<'_>>.matches(zero()) && !None::<Attr<'_>>.matches(any()));
    let mixed = ctx.parse_attr("dense<[0, 1]> : vector<2xi8>")?;
    assert!(mixed.matches(constant()) && !mixed.matches(zero()) && !mixed.matches(non_zero()));
    Ok(())
}

#[test]
fn operand_patterns_nest_and_count() -> attrium::Result<()> {
    let ctx = context();
    let text = r#"%x = "test.input"() {value = 1} : () -> i64
        %one = "demo.number"() <{value = 1}> : () -> i64
        %neg = "test.neg"(%x) : (i64) -> i64
        %sum = "test.add"(%one, %neg) : (i64, i64) -> i64"#;
    let module = Module::parse(&ctx, text)?;
    let (x, sum) = (module.body().first().unwrap().result(0), module.body().last().unwrap());
    let (add, negated) = (op_named("test.add"), op_named("test.neg").with((x,)));

    assert_eq!(sum.bind(add.with((op_of(&NUMBER).with(()), negated))), Some(((), (x,))));
    assert!(!sum.matches(add.with((negated, one()))));
    assert_eq!(sum.result(0).bind(add.with_commuted((negated, int()))), Some(((x,), Int::one(64))));
    assert!(!sum.matches(add.with((any(),))) && !sum.matches(add.with((any(), any(), any()))));
    assert!(x.matches(op_attr("value", one())) && !x.matches(one()), "only a constant operation is a constant");
    assert!(sum.matches(sum.result(0)) && !sum.matches(x));
    Ok(())
}
