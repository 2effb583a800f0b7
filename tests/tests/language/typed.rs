//! Attributes that have a type, or whose text ends with one.

use attrium::prelude::*;
use attrium_tests::{assert_canonical, assert_prints, assert_refused, context_with};

attrium::dialect! { Typed = "p" { attributes: [Tail, Level, Own, Edge, Tick, Holder], types: [Clock] } }

#[derive(Type)]
#[ty(mnemonic = "clk")]
struct Clock;

#[derive(Attribute)]
#[attr(mnemonic = "tail", format = "`<` $n `>` `:` $ty")]
struct Tail<'c> {
    n: i32,
    ty: Ty<'c>,
}

#[derive(Attribute)]
#[attr(mnemonic = "level", type_with = Self::ty)]
struct Level(i32);

impl Level {
    fn ty<'c>(&self, ctx: &'c Context) -> ClockType<'c> {
        ClockType::get(ctx)
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "own", format = params)]
struct Own<'c> {
    n: i32,
    #[attr(is_type)]
    ty: Ty<'c>,
}

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "edge", rename_all = "lowercase", type_with = edge_type)]
enum Edge {
    Rising,
    Unknown,
}

fn edge_type<'c>(edge: &Edge, ctx: &'c Context) -> Ty<'c> {
    match edge {
        Edge::Rising => ctx.i1_type(),
        Edge::Unknown => NoneType::get(ctx).into(),
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "tick", format = params)]
struct Tick<'c> {
    n: i32,
    #[attr(self_type, default_with = clock)]
    ty: Ty<'c>,
}

fn clock(ctx: &Context) -> Ty<'_> {
    ClockType::get(ctx).into()
}

#[derive(Attribute)]
#[attr(mnemonic = "holder")]
struct Holder<'c> {
    tail: Option<TailAttr<'c>>,
    level: Option<LevelAttr<'c>>,
    tick: Option<TickAttr<'c>>,
}

#[test]
fn every_value_reads_back() {
    attrium::testing::assert_reads_back::<Typed>();
}

#[test]
fn a_format_may_go_on_after_the_dotted_form() {
    let ctx = context_with::<Typed>();
    assert_prints(&ctx, "[#p.tail<1> : i32, 2]", "[#p<tail<1> : i32>, 2]");
    assert_prints(&ctx, "#p.holder<tail = #p.tail<1> : i32>", "#p.holder<tail = <1> : i32>");
    assert_canonical(&ctx, "#p<tail<1> : !p.clk>");
    assert_refused(&ctx, "[#p.tail<1>]", "]", "expected ':'");
}

#[test]
fn a_type_that_the_body_implies_is_printed_and_checked() {
    let ctx = context_with::<Typed>();
    assert_prints(&ctx, "#p.level<1>", "#p.level<1> : !p.clk");
    assert_prints(&ctx, "#p.own<1, i8>", "#p.own<1, i8> : i8");
    assert_prints(&ctx, "[#p.edge<rising>, #p.edge<unknown> : none]", "[#p.edge<rising> : i1, #p.edge<unknown>]");
    assert_prints(&ctx, "#p.holder<level = #p.level<1> : !p.clk>", "#p.holder<level = <1>>");
    assert_refused(&ctx, "#p.own<1, i8> : i16", "#", "has the type `i8`, not `i16`");
    assert_eq!(LevelAttr::get(&ctx, 1).erase().ty(), Some(ClockType::get(&ctx).erase()));
}

#[test]
fn a_self_type_may_have_a_default() {
    let ctx = context_with::<Typed>();
    assert_prints(&ctx, "#p.tick<1>", "#p.tick<1> : !p.clk");
    assert_canonical(&ctx, "[#p.tick<1> : i8, #p.tick<1> : none]");
    assert_prints(&ctx, "#p.holder<tick = <1>>", "#p.holder<tick = #p.tick<1> : !p.clk>");
}
