//! Every place where a definition calls its author's code.

use std::time::Duration;

use attrium::prelude::*;
use attrium::{Result, Scratch, ensure};
use attrium_tests::{assert_canonical, assert_prints, assert_refused, context_with};

use crate::All;

#[derive(Attribute)]
#[attr(mnemonic = "hooked")]
pub struct Hooked<'c> {
    #[attr(parse = Parser::value, print = Self::print_hex, starts_with = "integer")]
    mask: Option<u32>,
    #[attr(parse = Parser::keyword_or_string, print = Printer::keyword_or_string, default = "x")]
    name: &'c BStr,
    timeouts: Vec<Timeout>,
}

impl Hooked<'_> {
    fn print_hex(p: &mut Printer<'_>, mask: &u32) {
        write!(p, "{mask:#x}");
    }
}

#[derive(Parameter, Clone, PartialEq, Eq, Hash)]
#[attr(opaque, starts_with = "integer", sample = Self::from_millis)]
pub struct Timeout(Duration);

impl Timeout {
    fn from_millis(millis: u64) -> Self {
        Self(Duration::from_millis(millis))
    }
}

impl Print for Timeout {
    fn print(&self, p: &mut Printer<'_>) {
        write!(p, "{} ms", self.0.as_millis());
    }
}

impl Parse<'_> for Timeout {
    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        let millis = p.value()?;
        p.expect("ms").map(|()| Self::from_millis(millis))
    }
}

#[derive(Attribute)]
#[attr(
    mnemonic = "matrix",
    format = r#"`<` custom<Sides>($rows, $columns, "\"by\"") (`,` custom<Pitch>($pitch, ref($columns))^)? `>`"#
)]
pub struct Matrix {
    rows: u8,
    columns: u8,
    #[attr(starts_with = "`+`")]
    pitch: Option<i16>,
}

fn parse_sides(p: &mut Parser<'_>, word: &str) -> Result<(u8, u8)> {
    let rows = p.value()?;
    Ok((rows, if p.eat(word) { p.value()? } else { rows }))
}

fn print_sides(p: &mut Printer<'_>, rows: &u8, columns: &u8, word: &str) {
    p.value(rows);
    if rows != columns {
        write!(p, " {word} {columns}");
    }
}

fn parse_pitch(p: &mut Parser<'_>, columns: &u8) -> Result<Option<i16>> {
    p.expect("+")?;
    Ok(Some(p.value::<i16>()?.wrapping_add((*columns).into())))
}

fn print_pitch(p: &mut Printer<'_>, pitch: &Option<i16>, columns: &u8) {
    p.text("+").value(&pitch.unwrap_or_default().wrapping_sub((*columns).into()));
}

#[derive(Attribute)]
#[attr(mnemonic = "percent", format = custom, starts_with = "`<`", verify = Self::verify, alias_with = Self::alias)]
pub struct Percent(u8);

impl Percent {
    fn verify(&self, _: &Context) -> Result<()> {
        ensure!(self.0 <= 100, "{} is more than all", self.0);
        Ok(())
    }

    fn alias(&self) -> Option<String> {
        (self.0 == 50).then(|| "half".to_owned())
    }
}

impl Print for Percent {
    fn print(&self, p: &mut Printer<'_>) {
        write!(p, "<{}%>", self.0);
    }
}

impl Parse<'_> for Percent {
    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.expect("<")?;
        let value = p.value()?;
        p.expect("%")?;
        p.expect(">").map(|()| Self(value))
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "set", format = params, normalize = Self::sort, alias = "numbers")]
pub struct Set<'c> {
    members: &'c [i32],
}

impl<'c> Set<'c> {
    fn sort(&mut self, scratch: &'c Scratch<'c>) {
        let members = scratch.slice(self.members);
        members.sort_unstable();
        self.members = members;
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "constant", constructor = unique)]
pub struct Constant<'c> {
    #[attr(no_accessor)]
    bits: u64,
    #[attr(self_type)]
    ty: Ty<'c>,
}

impl<'c> ConstantAttr<'c> {
    fn get(ty: Ty<'c>, value: i64) -> Self {
        Self::unique(ty.context(), value.cast_unsigned(), ty)
    }

    fn bits(self) -> i64 {
        self.bits.cast_signed()
    }
}

attrium::view! {
    pub struct ZeroAttr(ConstantAttr) in Attr if |constant| constant.bits() == 0;
}

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "sign", format = "`<` custom<Sign>($value) `>`")]
pub enum Sign {
    Plus,
    Minus,
}

fn parse_sign(p: &mut Parser<'_>) -> Result<Sign> {
    if p.eat("+") { Ok(Sign::Plus) } else { p.expect("-").map(|()| Sign::Minus) }
}

fn print_sign(p: &mut Printer<'_>, sign: &Sign) {
    p.text(["+", "-"][sign.position()]);
}

#[derive(Attribute)]
#[attr(mnemonic = "defaults")]
pub struct Defaults<'c> {
    #[attr(default_with = Context::f32_type)]
    element: Ty<'c>,
    #[attr(default = Some(4))]
    width: Option<u8>,
    #[attr(default = Self::LANES)]
    lanes: u8,
    zero: Option<ZeroAttr<'c>>,
    share: Option<PercentAttr<'c>>,
    set: Option<SetAttr<'c>>,
}

impl Defaults<'_> {
    const LANES: u8 = 16;
}

#[test]
fn hooks_write_single_fields() {
    let ctx = context_with::<All>();
    let input = r#"#all.hooked<timeouts = 1 ms, 20 ms, mask = 255, name = "y">"#;
    assert_prints(&ctx, input, "#all.hooked<mask = 0xff, name = y, timeouts = 1 ms, 20 ms>");
}

#[test]
fn directives_bind_fields_and_see_earlier_ones() {
    let ctx = context_with::<All>();
    assert_prints(&ctx, "#all.matrix<4 by 4>", "#all.matrix<4>");
    assert_prints(&ctx, &MatrixAttr::get(&ctx, 2, 6, Some(8)).to_string(), "#all.matrix<2 by 6, +2>");
    assert_canonical(&ctx, "#all.sign<+>");
    assert_prints(&ctx, &SignAttr::get(&ctx, Sign::Minus).to_string(), "#all.sign<- >");
}

#[test]
fn a_hand_written_parser_cannot_skip_the_verifier() {
    let ctx = context_with::<All>();
    assert_canonical(&ctx, "#all.defaults<share = <7%>>");
    assert_refused(&ctx, "#all.defaults<share = <101%>>", "<101", "101 is more than all");
}

#[test]
fn values_are_normalised_before_they_are_uniqued() {
    let ctx = Context::new();
    assert_eq!(SetAttr::get(&ctx, &[3, 1, 2]), SetAttr::builder(&ctx).members(&[2, 3, 1]).build().unwrap());
    assert_prints(&ctx, "#all.set<2, 1>", "#all.set<1, 2>");
}

#[test]
fn a_constructor_takes_the_context_from_its_argument_and_a_view_selects() {
    let ctx = Context::new();
    let [zero, other] = [0, 7].map(|value| ConstantAttr::get(ctx.f32_type(), value));
    assert_eq!(other.to_string(), "#all.constant<bits = 7> : f32");
    assert!(zero.isa::<ZeroAttr>() && !other.isa::<ZeroAttr>());
    assert_canonical(&ctx, "#all.defaults<zero = #all.constant<bits = 0> : f32>");
    assert_refused(&ctx, "#all.defaults<zero = <bits = 1>>", "<bits", "expected ZeroAttr");
}

#[test]
fn none_is_written_where_it_is_not_the_default() {
    let ctx = context_with::<All>();
    assert_prints(&ctx, "#all.defaults<element = f32, width = 4, lanes = 16>", "#all.defaults");
    assert_eq!(DefaultsAttr::builder(&ctx).width(None).build().unwrap().to_string(), "#all.defaults<width = ?>");
}

#[test]
fn a_module_names_values_by_their_aliases() {
    let ctx = context_with::<All>();
    let entries = "t.a = #all.defaults<share = <50%>, set = <1>>, t.b = #all.set<2>, t.c = #all.percent<9%>";
    let module = attrium::ir::Module::parse(&ctx, format!("module attributes {{{entries}}} {{}}")).unwrap();
    let text = module.to_string();
    assert!(text.starts_with("#half = #all.percent<50%>\n#numbers = #all.set<1>\n#numbers1 = #all.set<2>\n"), "{text}");
    assert!(text.contains("<share = #half, set = #numbers>, t.b = #numbers1, t.c = #all.percent<9%>"), "{text}");
    assert_eq!(attrium::ir::Module::parse(&ctx, &text).unwrap().to_string(), text);
}
