//! Attributes that have a type, or whose text ends with one.

use attrium::prelude::*;
use attrium_tests::{assert_canonical, assert_prints, assert_refused, context_with};

attrium::dialect! { Typed = "p" { attributes: [Tail, Holder], types: [Clock] } }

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
#[attr(mnemonic = "holder")]
struct Holder<'c> {
    tail: Option<TailAttr<'c>>,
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
