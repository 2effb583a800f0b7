//! Other spellings, kinds with no mnemonic, and members without their prefix.

use attrium::num::{Float, FloatFormat, Int};
use attrium::prelude::*;
use attrium::{Result, SetOnce, ensure};
use attrium_tests::{assert_canonical, assert_prints, assert_refused, context_with};

attrium::dialect! {
    Names = "n" { attributes: [Numbers, Mode], types: [Pointer, Array, Record, Token, Index, Lanes, Bits] }
}

#[derive(Type)]
#[ty(mnemonic = "ptr", spellings = ["pointer", "p"], format = "(`<` $0^ `>`)?")]
struct Pointer(#[ty(default)] u32);

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "mode", spellings = ["m"], format = "$value", rename_all = "lowercase")]
enum Mode {
    Fast,
    Slow,
}

#[derive(Type)]
#[ty(mnemonic = "async.token")]
struct Token;

/// Its mnemonic is a builtin's keyword.
#[derive(Type)]
#[ty(mnemonic = "index", name = OwnIndexType)]
struct Index;

#[derive(Type)]
#[ty(mnemonic = "array", format = "`<` $len `x` $element `>`")]
struct Array<'c> {
    len: u64,
    #[ty(parse = Parser::unprefixed_ty::<Names>, print = Printer::unprefixed::<Names>)]
    element: Ty<'c>,
}

/// `struct<"name", (ptr, i8)>`, `struct<"name", opaque>`, and within itself `struct<"name">`.
#[derive(Type)]
#[ty(mnemonic = "struct", format = custom, starts_with = "`<`")]
struct Record<'c> {
    name: &'c str,
    body: SetOnce<'c, TupleType<'c>>,
}

impl Print for Record<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").value(&self.name).once(&self.body, |p, body| {
            p.text(", (").list(body.types(), |p, ty| _ = p.unprefixed::<Names>(ty)).text(")");
        });
        p.text(if self.body.get().is_none() { ", opaque>" } else { ">" });
    }
}

impl<'c> Parse<'c> for Record<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        let name = p.value()?;
        let body = RecordType::get(p.context(), name).body();
        if !p.eat(",") {
            ensure!(p.is_filling(body), "only a struct within itself has no body");
        } else if !p.eat("opaque") {
            p.fill(body, |p| Ok(TupleType::get(p.context(), &p.list("(", ")", Parser::unprefixed_ty::<Names>)?)))?;
        }
        p.expect(">").map(|()| Self { name, body: SetOnce::new() })
    }
}

/// `!n.l32`
#[derive(Type)]
#[ty(no_mnemonic, format = custom, starts_with = "keyword", verify = Self::verify)]
struct Lanes(u8);

impl Lanes {
    fn verify(&self) -> Result<()> {
        ensure!(self.0 > 0, "there is at least one lane");
        Ok(())
    }
}

impl Print for Lanes {
    fn print(&self, p: &mut Printer<'_>) {
        write!(p, "l{}", self.0);
    }
}

impl Parse<'_> for Lanes {
    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        numbered(p, 'l').map(Self)
    }
}

/// `!n.b8`
#[derive(Type)]
#[ty(no_mnemonic, format = custom, starts_with = "keyword")]
struct Bits(u8);

impl Print for Bits {
    fn print(&self, p: &mut Printer<'_>) {
        write!(p, "b{}", self.0);
    }
}

impl Parse<'_> for Bits {
    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        numbered(p, 'b').map(Self)
    }
}

fn numbered(p: &mut Parser<'_>, letter: char) -> Result<u8> {
    let number = p.peek_keyword().and_then(|word| word.strip_prefix(letter)?.parse().ok());
    let number = number.ok_or_else(|| p.expected(format_args!("`{letter}` and a number")))?;
    p.keyword().map(|_| number)
}

/// `<big half small>`, of which the last may be left out.
#[derive(Attribute)]
#[attr(mnemonic = "numbers", format = custom, normalize = Self::normalize)]
struct Numbers {
    big: Int,
    half: u16,
    small: Option<i8>,
}

impl Numbers {
    fn normalize(&mut self) {
        self.big = self.big.signed_resize(self.big.signed_bits().max(1));
    }
}

impl Print for Numbers {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").big_integer(&self.big).text(" ").float(&Float::from_bits(FloatFormat::F16, self.half.into()));
        if let Some(small) = self.small {
            write!(p, " {small}");
        }
        p.text(">");
    }
}

impl Parse<'_> for Numbers {
    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.expect("<")?;
        let (big, half, small) = (p.big_integer()?, p.float(FloatFormat::F16)?.bits() as u16, p.optional()?);
        p.expect(">").map(|()| Self { big, half, small })
    }
}

#[test]
fn every_value_reads_back() {
    attrium::testing::assert_reads_back::<Names>();
}

#[test]
fn another_spelling_is_read_as_the_mnemonic() {
    let ctx = context_with::<Names>();
    assert_prints(&ctx, "[!n.pointer<1>, !n.p, !n<pointer <2>>]", "[!n.ptr<1>, !n.ptr, !n.ptr<2>]");
    assert_prints(&ctx, "!n.array<2 x p<1>>", "!n.array<2 x ptr<1>>");
    assert_prints(&ctx, "#n<m fast>", "#n<mode fast>");
}

#[test]
fn a_kind_with_no_mnemonic_takes_what_no_other_does() {
    let ctx = context_with::<Names>();
    assert_eq!(LanesType::get(&ctx, 32).to_string(), "!n.l32");
    assert_prints(&ctx, "[!n< l32 >, !n.array<1 x !n.l8>]", "[!n.l32, !n.array<1 x !n.l8>]");
    assert_refused(&ctx, "!n.l0", "!", "at least one lane");
    assert_refused(&ctx, "!n.x8", "x", "and a number");
    assert_eq!(ctx.parse_type("!n.b8").unwrap(), BitsType::get(&ctx, 8).erase());
    assert_refused(&ctx, "!n<8>", "8", "unknown type");
    assert_refused(&ctx, "!n.l8<1>", "<", "the end of");
}

#[test]
fn own_members_lose_their_prefix() {
    let ctx = context_with::<Names>();
    assert_canonical(
        &ctx,
        r#"!n.struct<"a", (ptr, array<4 x i8>, async.token, vector<4x!n.ptr<1>>, index, !n.index)>"#,
    );
    assert_prints(&ctx, "!n.array<1 x !n.ptr>", "!n.array<1 x ptr>");
    let deep = format!("!n.{}i8{}", "array<1 x ".repeat(100_000), ">".repeat(100_000));
    assert!(ctx.parse_type(deep).unwrap_err().message().contains("limit"));
}

#[test]
fn a_parser_knows_the_cells_that_it_is_within() {
    let ctx = context_with::<Names>();
    assert_canonical(&ctx, r#"!n.struct<"a", (struct<"b", (struct<"a">)>, struct<"c", opaque>)>"#);
    assert_refused(&ctx, r#"!n.struct<"a">"#, "!", "within itself");
    assert_refused(&ctx, r#"!n.struct<"d", (struct<"d", (i8)>)>"#, "(i8", "enclosing");
    assert_refused(&ctx, r#"!n.struct<"a", (i8)>"#, "(i8", "different body");
}

#[test]
fn numbers_may_be_big_or_absent() -> Result<()> {
    let ctx = context_with::<Names>();
    assert_canonical(&ctx, "#n.numbers<-340282366920938463463374607431768211457 1.500000e+00 -128>");
    assert_prints(&ctx, "#n.numbers<0xFF 0x7C00>", "#n.numbers<255 0x7C00>");
    assert_refused(&ctx, "#n.numbers<0 1.0 128>", "128", "too large");
    let widths = ["0", "-1", "127", "-128", "128"].map(|text| {
        ctx.parse_attr(format!("#n.numbers<{text} 0.0>")).unwrap().cast::<NumbersAttr<'_>>().unwrap().big().width()
    });
    assert_eq!(widths, [1, 1, 8, 8, 9]);
    Ok(())
}
