//! Replacing attributes, types and locations across a module.

use attrium::builtin::FileLineColLoc;
use attrium::prelude::*;
use attrium::walk::{Order, Part, Replacement};

use crate::{context, parse, print};

const TEXT: &str = r#"func.func @f(%x: tensor<2xTY> loc(fused<TY>["x"])) -> TY attributes {t.a = [TY]} {
  %y = "t.b"(%x) <{p = TY}> : (tensor<2xTY>) -> TY loc(fused<TY>["y"])
  return %y : TY
}
"t.c"() {last = f64} : () -> ()"#;

fn widen<'c>(ctx: &'c Context, part: Part<'c>) -> Replacement<'c> {
    if part == Part::Ty(ctx.f16_type()) { Replacement::with(ctx.f32_type()) } else { Replacement::Continue }
}

#[test]
fn a_rule_reaches_every_place() {
    let ctx = context();
    let mut module = parse(&ctx, &TEXT.replace("TY", "f16"));
    module.replace_all(Order::Post, |part| Ok(widen(&ctx, part))).unwrap();
    module.verify().unwrap();
    assert_eq!(print(&module, "debug"), print(&parse(&ctx, &TEXT.replace("TY", "f32")), "debug"));
}

#[test]
fn a_rule_sees_the_locations_that_the_text_only_implies() {
    let ctx = context();
    let mut module = parse(&ctx, &TEXT.replace("TY", "f16"));
    let (last, moved) = (module.body().ops().last().unwrap().id(), FileLineColLoc::get(&ctx, "other", 1, 1));
    let rule = |part: Part<'_>| part.dyn_cast::<LocationAttr>().map_or(Replacement::Skip, |_| Replacement::with(moved));
    module.replace_within(last, Order::Pre, |part| Ok(rule(part))).unwrap();
    assert_eq!(print(&module, "local debug").matches("\"other\"").count(), 1);
    assert_eq!(module.op(last).location(), moved.into());
}

#[test]
fn a_failure_changes_nothing() {
    let ctx = context();
    let mut module = parse(&ctx, &TEXT.replace("TY", "f16"));
    let before = print(&module, "debug");
    let refused = module.replace_all(Order::Post, |part| {
        attrium::ensure!(part != Part::Ty(ctx.f64_type()), "too wide");
        Ok(widen(&ctx, part))
    });
    let error = refused.unwrap_err();
    assert_eq!((error.message(), error.line()), ("too wide", Some(5)));

    let misfit = module.replace_all(Order::Pre, |part| match part.dyn_cast::<LocationAttr>() {
        Some(_) => Ok(Replacement::with(UnitAttr::get(&ctx))),
        None => Ok(widen(&ctx, part)),
    });
    assert_eq!(misfit.unwrap_err().message(), "`unit` cannot take the place of a location");
    assert_eq!(print(&module, "debug"), before);
}
