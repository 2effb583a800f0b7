//! Walking and replacing, through builtin and derived kinds alike.

use attrium::prelude::*;
use attrium::walk::{Order, Replacement, Step, Walker};
use attrium_tests::context_with;
use attrium_xevm::XeVm;

/// The text of each part that a walk visits, given what it does at the part `at`.
fn visited(attr: Attr<'_>, order: Order, at: &str, step: Step) -> Vec<String> {
    let mut seen = Vec::new();
    let stopped = attr.walk(order, |part| {
        seen.push(part.to_string());
        if part.to_string() == at { step } else { Step::Continue }
    });
    assert_eq!(stopped, step == Step::Stop);
    seen
}

/// `input`, with each part that is written `old` given a replacement.
fn replaced<'c>(
    ctx: &'c Context,
    input: &str,
    order: Order,
    rules: &[(&str, Replacement<'c>)],
) -> attrium::Result<String> {
    let rule = |text: String| rules.iter().find(|(old, _)| *old == text).map_or(Replacement::Continue, |(_, new)| *new);
    ctx.parse_attr(input)?.replace(order, |part| rule(part.to_string())).map(|attr| attr.to_string())
}

#[test]
fn orders_skipping_and_stopping() {
    let ctx = Context::new();
    let attr = ctx.parse_attr("[[unit], f32, unit]").unwrap();
    let all = attr.to_string();
    assert_eq!(visited(attr, Order::Pre, "", Step::Continue), [&all, "[unit]", "unit", "f32", "f32"]);
    assert_eq!(visited(attr, Order::Post, "", Step::Continue), ["unit", "[unit]", "f32", "f32", &all]);
    assert_eq!(visited(attr, Order::Pre, "[unit]", Step::Skip), [&all, "[unit]", "f32", "f32", "unit"]);
    assert_eq!(visited(attr, Order::Post, "[unit]", Step::Stop), ["unit", "[unit]"]);
}

#[test]
fn a_stopped_walker_still_owes_what_it_did_not_visit() {
    let ctx = Context::new();
    let (attr, mut walker, mut seen) = (ctx.parse_attr("[unit]").unwrap(), Walker::new(Order::Post), Vec::new());
    assert!(walker.walk(attr, |_| Step::Stop));
    walker.walk(attr, |part| {
        seen.push(part.to_string());
        Step::Continue
    });
    assert_eq!(seen, ["[unit]"]);
}

#[test]
fn replacing_follows_the_order_and_the_steps() {
    let ctx = Context::new();
    let with = |text| Replacement::with(ctx.parse_attr(text).unwrap());
    let (input, rename) = ("[[@a], @b, @a]", ("@a", with("@z")));
    let run = |order, other| replaced(&ctx, input, order, &[rename, other]).unwrap();
    assert_eq!(run(Order::Pre, ("[@z]", with("unit"))), "[[@z], @b, @z]");
    assert_eq!(run(Order::Post, ("[@z]", with("unit"))), "[unit, @b, @z]");
    assert_eq!(run(Order::Pre, ("[@a]", Replacement::Skip)), "[[@a], @b, @z]");
    assert_eq!(run(Order::Pre, ("[@a]", Replacement::Stop)), input);
    assert_eq!(run(Order::Pre, ("@b", with("[@a]"))), "[[@z], [@a], @z]");
}

#[test]
fn what_is_rebuilt_is_normalised_and_verified() {
    let (ctx, other) = (context_with::<XeVm>(), Context::new());
    let run =
        |input, old, new| replaced(&ctx, input, Order::Pre, &[(old, new)]).unwrap_or_else(|error| error.to_string());
    let with = |text| Replacement::with(ctx.parse_attr(text).unwrap());
    assert_eq!(run("{a = 1, b}", "\"a\"", with("\"c\"")), "{b, c = 1 : i64}");
    assert!(run("{a = 1, b}", "\"a\"", with("\"b\"")).contains("duplicate"));

    let target = r#"#xevm.target<O = 1, linkFiles = ["a"]>"#;
    assert_eq!(run(target, "\"a\"", with("\"b\"")), r#"#xevm.target<O = 1, linkFiles = ["b"]>"#);
    assert_eq!(run(target, "\"a\"", with("\"\"")), "File paths in linkFiles cannot be empty.");
    assert!(run(target, "[\"a\"]", with("unit")).contains("expected ArrayAttr, found `unit`"));
    assert!(run("[unit]", "unit", Replacement::with(ctx.i1_type())).contains("expected an attribute"));
    assert!(run("unit", "unit", Replacement::with(UnitAttr::get(&other))).contains("another context"));
}

#[test]
fn a_graph_is_not_unfolded_into_a_tree() {
    let ctx = Context::new();
    let double =
        |leaf: bool| (0..100).fold(ctx.attr(leaf).erase(), |half, _| ArrayAttr::get(&ctx, &[half, half]).into());
    let mut visits = 0;
    double(true).walk(Order::Post, |_| {
        visits += 1;
        Step::Continue
    });
    assert_eq!(visits, 102, "each array, the bool and its type");
    let flipped = double(true).replace(Order::Pre, |part| {
        part.dyn_cast::<BoolAttr<'_>>().map_or(Replacement::Continue, |_| Replacement::with(ctx.attr(false)))
    });
    assert!(flipped.unwrap() == double(false));
}
