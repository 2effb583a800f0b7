//! Every type of field, and every shape of definition.

use attrium::num::{Float, Int};
use attrium::prelude::*;
use attrium_tests::{assert_canonical, assert_prints, assert_refused, context_with};

use crate::All;
use crate::types::PointerType;

#[derive(Attribute)]
#[attr(mnemonic = "integers")]
pub struct Integers((i8, i16, i32, i64, i128, isize), (u8, u16, u32, u64, u128, usize), Int, bool);

#[derive(Attribute)]
#[attr(mnemonic = "reals")]
pub struct Reals {
    single: f32,
    #[attr(default = 0.0)]
    double: f64,
    any: Option<Float>,
}

#[derive(Attribute)]
#[attr(mnemonic = "strings", rename_all = "camelCase")]
pub struct Strings<'c> {
    borrowed_text: &'c str,
    #[attr(default = "a-b")]
    owned_text: String,
    borrowed_bytes: Option<&'c BStr>,
    #[attr(default = b"\xFF")]
    owned_bytes: BString,
    #[attr(default)]
    octets: &'c [u8],
}

#[derive(Attribute)]
#[attr(mnemonic = "lists")]
pub struct Lists<'c> {
    #[attr(default = vec!["x".to_owned()])]
    names: Vec<String>,
    #[attr(default = &[1, 2])]
    sizes: Vec<i64>,
    rows: &'c [&'c [Option<f32>]],
    #[attr(default = [0; 3])]
    origin: [u8; 3],
    pairs: Vec<(&'c str, Vec<Ty<'c>>)>,
    absent_or_empty: Option<Vec<Access>>,
}

#[derive(Attribute)]
#[attr(mnemonic = "handles", format = "`<` struct($any, $ty, $symbol, $sizes, $term, qualified($full), $pointers) `>`")]
pub struct Handles<'c> {
    any: Attr<'c>,
    ty: Option<Ty<'c>>,
    symbol: Option<FlatSymbolRefAttr<'c>>,
    sizes: Option<DenseI32ArrayAttr<'c>>,
    term: Option<TermAttr<'c>>,
    #[attr(default)]
    full: Vec<TermAttr<'c>>,
    #[attr(default)]
    pointers: &'c [PointerType<'c>],
}

#[derive(Parameter, Debug, Default, PartialEq)]
#[attr(format = "$start `to` $end")]
pub struct Range {
    start: i64,
    end: i64,
}

#[derive(Parameter)]
#[attr(rename_all = "lowercase")]
pub enum Bound<'c> {
    Free,
    #[attr(format = "`(` $0 `)`")]
    Within(Range),
    Symbol {
        name: &'c str,
        offset: Option<i8>,
    },
    All(Vec<Bound<'c>>),
}

#[derive(Attribute)]
#[attr(mnemonic = "nested.parameters")]
pub struct Nested<'c> {
    #[attr(default)]
    range: Range,
    bound: Option<Bound<'c>>,
    term: Option<Term<'c>>,
    #[attr(default)]
    access: Flags<Permission>,
}

#[derive(Attribute)]
#[attr(mnemonic = "tree", format = "`<` $label (`[` $children^ `]`)? (`->` $next^)? `>`")]
pub struct Tree<'c> {
    label: u8,
    children: Vec<TreeAttr<'c>>,
    next: Option<TreeAttr<'c>>,
}

#[derive(Attribute)]
#[attr(mnemonic = "term", rename_all = "snake_case")]
pub enum Term<'c> {
    #[attr(rename = "0")]
    Zero,
    #[attr(aliases = ["const"])]
    Constant(f64),
    #[attr(format = "`(` $lhs `+` $rhs `)`")]
    Sum { lhs: TermAttr<'c>, rhs: TermAttr<'c> },
}

#[derive(Parameter, Clone, Copy, Debug, PartialEq)]
#[attr(rename_all = "kebab-case")]
pub enum Access {
    Private,
    ReadOnly,
}

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "permission", name = PermissionsAttr, flags, primary_groups, rename_all = "lowercase")]
pub enum Permission {
    None = 0,
    Read = 1,
    Write = 2,
    Run = 1 << 30,
    Data = 3,
}

#[derive(Attribute)]
#[attr(mnemonic = "nothing")]
pub struct Nothing;

#[derive(Attribute)]
#[attr(
    mnemonic = "groups",
    format = "$a (`,` $b^)? (`,` `k` `=` $c^ (`*` $d^)?)? (`,` qualified($fast)^)? ($e^) : (`auto`)?"
)]
pub struct Groups<'c> {
    a: u8,
    b: Option<i32>,
    c: Option<&'c str>,
    #[attr(default = 1)]
    d: u8,
    #[attr(flag)]
    fast: bool,
    e: Option<ArrayAttr<'c>>,
}

#[test]
fn integers_keep_their_whole_range() {
    let ctx = context_with::<All>();
    let text =
        format!("#all.integers<(-128, 0, 0, 0, {}, 0), (255, 0, 0, 0, {}, 0), -5 : i200, true>", i128::MIN, u128::MAX);
    let integers: IntegersAttr<'_> = ctx.parse_attr(&text).unwrap().cast().unwrap();
    assert_eq!((integers.field_0().4, integers.field_1().4), (i128::MIN, u128::MAX));
    assert_eq!((integers.field_2(), integers.to_string()), (&Int::from_i128(200, -5), text.clone()));
    assert_refused(&ctx, &text.replace("-128", "-129"), "-129", "`i8`");
    assert_refused(&ctx, &text.replace("255", "256"), "256", "`u8`");
}

#[test]
fn a_default_is_compared_by_its_bits() {
    let ctx = context_with::<All>();
    assert_prints(&ctx, "#all.reals<single = 0.5, double = 0.0>", "#all.reals<single = 5.000000e-01>");
    assert_canonical(&ctx, "#all.reals<single = 0x7F800000, double = -0.000000e+00, any = 1.500000e+00 : bf16>");
}

#[test]
fn constructors_borrow_and_accessors_outlive_the_handle() {
    let ctx = Context::new();
    let (text, bytes) = {
        let strings = StringsAttr::builder(&ctx).borrowed_text(&String::from("x")).borrowed_bytes("y").build().unwrap();
        assert_eq!(strings.to_string(), r#"#all.strings<borrowedText = "x", borrowedBytes = "y">"#);
        (strings.owned_text(), strings.owned_bytes())
    };
    assert_eq!((text, bytes), ("a-b", BStr::new(b"\xFF")));

    let pairs = [("p", &[ctx.f32_type()][..])];
    let lists = ListsAttr::get(&ctx, &["a"], &[1, 2], &[&[None], &[]], [0; 3], &pairs, Some(&[]));
    let text = r#"#all.lists<names = "a", rows = [?], [], pairs = ("p", [f32]), absent_or_empty = >"#;
    assert_eq!(lists.to_string(), text);
    assert_eq!((lists.sizes(), lists.absent_or_empty()), (&[1, 2][..], Some(&[][..])));
}

#[test]
fn parameters_nest_and_hold_themselves() {
    let ctx = context_with::<All>();
    let text = r#"#all.nested.parameters<range = 0 to 4, bound = all<free, within(1 to 2), symbol<name = "n">>>"#;
    assert_canonical(&ctx, text);
    assert_eq!(*ctx.parse_attr(text).unwrap().cast::<NestedAttr>().unwrap().range(), Range { start: 0, end: 4 });
    assert_canonical(&ctx, "#all.tree<1[<2>, <3 -> <4>>] -> <5>>");
    assert_prints(
        &ctx,
        r#"#all.term<sum(<"0"> + <const<1.0>>)>"#,
        r#"#all.term<sum(<"0"> + <constant<1.000000e+00>>)>"#,
    );
}
