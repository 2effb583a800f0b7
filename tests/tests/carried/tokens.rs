//! Tokens that a format sets end to end read back, in a module too.

use attrium::prelude::*;
use attrium::testing::ReadBack;
use attrium_tests::{assert_prints, context_with};

use crate::{op, parse};

attrium::dialect! { D = "d" { attributes: [Chip, Before, Exponent, Holder] } }

#[derive(Attribute)]
#[attr(mnemonic = "chip", alias_with = Self::alias)]
struct Chip(u8);

impl Chip {
    fn alias(&self) -> Option<String> {
        Some(if self.0.is_multiple_of(2) { "chip-" } else { "my-chip" }.into())
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "before", format = "`<` $chip `` `<` $ty `` `<` $n `>` `>` `>`")]
struct Before<'c> {
    chip: ChipAttr<'c>,
    ty: Ty<'c>,
    n: u8,
}

#[derive(Attribute)]
#[attr(mnemonic = "exponent", format = "`<` $value `` `e` `` `+` `` $power `>`")]
struct Exponent {
    value: f64,
    power: u8,
}

#[derive(Attribute)]
#[attr(mnemonic = "holder", format = "`<` $held `>` `<` `>`")]
struct Holder<'c> {
    held: Attr<'c>,
}

#[test]
fn names_with_a_dash_end_where_they_should() {
    for text in [
        "#d.before<<1> <!u.a- <2>>>",
        "#d<holder<tuple<!u.a- >><>>",
        "#d<holder<tensor<1xi1, #d.chip<2>>><>>",
        "#d<holder<#d.chip<2>><>>",
    ] {
        let ctx = context_with::<D>();
        ctx.allow_unregistered_dialects(true);
        let attr = ctx.parse_attr(text).unwrap();
        assert_eq!(ctx.parse_attr(attr.to_string()).unwrap(), attr);
        let printed = parse(&ctx, &op(&format!("a = {text}"))).to_string();
        assert_eq!(parse(&ctx, &printed).body().ops().next().unwrap().attr("a"), Some(attr), "{printed}");
    }
}

#[test]
fn a_float_takes_no_exponent_from_the_format() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, "#d.exponent<0.12353515625 e + 2>", "#d.exponent<0.12353515625e+ 2>");
    assert_prints(&ctx, "#d.exponent<1.5 e + 2>", "#d.exponent<1.500000e+00e+2>");
    ReadBack::of::<D>().ty("!u.a-").attr("#d.exponent<0.12353515625 e + 2>").samples(50).check().unwrap();
}

attrium::dialect! { Faulty = "faulty" { attributes: [Stripped, Inner] } }

#[derive(Attribute)]
#[attr(mnemonic = "inner", alias = "inner")]
struct Inner(u8);

/// Its parser knows only the full form of the field.
#[derive(Attribute)]
#[attr(mnemonic = "stripped", format = custom)]
struct Stripped<'c>(InnerAttr<'c>);

impl Print for Stripped<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").value(&self.0).text(">");
    }
}

impl<'c> Parse<'c> for Stripped<'c> {
    fn parse(p: &mut Parser<'c>) -> attrium::Result<Self> {
        p.expect("<")?;
        p.expect("<")?;
        let inner = InnerAttr::get(p.context(), p.value()?);
        p.expect(">")?;
        p.expect(">").map(|()| Self(inner))
    }
}

#[test]
fn the_read_back_test_finds_a_parser_that_knows_no_aliases() {
    let error = ReadBack::of::<Faulty>().samples(5).check().unwrap_err();
    assert!(error.message().contains("#faulty.stripped<#inner>"), "{error}");
}

#[test]
fn wide_floats_are_rounded_once() {
    let ctx = Context::new();
    assert_prints(&ctx, "0.1 : f128", "0x3FFB999999999999999999999999999A : f128");
    assert_prints(&ctx, "-0.1 : f80", "0xBFFBCCCCCCCCCCCCCCCD : f80");
    assert_prints(
        &ctx,
        "dense<[0.1, -0.0]> : tensor<2xf80>",
        "dense<[0x3FFBCCCCCCCCCCCCCCCD, -0.000000e+00]> : tensor<2xf80>",
    );
    assert_prints(&ctx, "1.0e99999999999999999999999 : f80", "0x7FFF8000000000000000 : f80");
    assert_prints(&ctx, "1.0e-99999999999999999999999 : f128", "0.000000e+00 : f128");
    assert_prints(&ctx, &format!("0.{}15e15001 : f128", "0".repeat(15_000)), "1.500000e+00 : f128");

    // Halfway between 1 and the next `f80`, and then a little more.
    let half = "1.0000000000000000000542101086242752217003726400434970855712890625";
    assert_prints(&ctx, &format!("{half} : f80"), "1.000000e+00 : f80");
    assert_prints(&ctx, &format!("{half}{}1 : f80", "0".repeat(15_000)), "0x3FFF8000000000000001 : f80");
}

#[test]
fn wide_floats_that_print_in_decimal_read_back() {
    let (ctx, mut rng) = (Context::new(), fastrand::Rng::with_seed(1));
    for ty in ["f80", "f128"].map(|name| ctx.parse_type(name).unwrap()) {
        for _ in 0..300 {
            let attr = FloatAttr::get(&ctx, ty, f64::from_bits(rng.u64(..)));
            assert_eq!(ctx.parse_attr(attr.to_string()).unwrap(), attr.erase());
        }
    }
}
