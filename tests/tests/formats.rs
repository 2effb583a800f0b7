//! Each element of the format language, by example.
#![forbid(unsafe_code)]

use attrium::prelude::*;
use attrium_tests::{assert_canonical, assert_prints, assert_refused, context_with};

attrium::dialect! {
    D = "d" {
        attributes: [
            Shape, Options, Scope, Range, SharedComma, Lists, Pair, Marker, Bare, Holder, Chain, Access, Modes, Expr, Symbol,
            Inverted, Nested, Sized, Glued, Typed,
        ],
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "shape")]
struct Shape {
    m: i32,
    n: u8,
}

#[derive(Attribute)]
#[attr(mnemonic = "options")]
struct Options<'c> {
    #[attr(rename = "O", default = 2)]
    level: i32,
    #[attr(default = "a-b")]
    chip: &'c str,
    #[attr(default = "x")]
    triple: &'c BStr,
    scope: Option<Scope>,
    #[attr(flag)]
    fast: bool,
}

#[derive(Attribute, Clone, Copy, Debug, PartialEq)]
#[attr(mnemonic = "scope", rename_all = "lowercase")]
enum Scope {
    Lane,
    Device,
    #[attr(rename = "8k")]
    Large,
}

#[derive(Attribute)]
#[attr(mnemonic = "range", format = "`<` $lo (`to` $hi^)? `>`")]
struct Range {
    lo: i64,
    hi: Option<i64>,
}

#[derive(Attribute)]
#[attr(mnemonic = "comma", format = "`<` $a (`,` $b^)? (`,` `k` `=` $c^)? `>`")]
struct SharedComma {
    a: i32,
    b: Option<i32>,
    c: Option<i32>,
}

#[derive(Attribute)]
#[attr(mnemonic = "lists")]
struct Lists<'c> {
    names: Vec<String>,
    scopes: &'c [Scope],
    grid: Vec<Vec<Option<i8>>>,
    lane: (f64, [bool; 2]),
}

#[derive(Attribute)]
#[attr(mnemonic = "pair")]
struct Pair(String, Option<f32>);

#[derive(Attribute)]
#[attr(mnemonic = "marker")]
struct Marker;

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "dim", format = "$value", rename_all = "lowercase")]
enum Bare {
    X,
    Y,
}

#[derive(Attribute)]
#[attr(mnemonic = "holder", format = "`<` struct($shape, qualified($full), $dim, $marker) `>`")]
struct Holder<'c> {
    shape: Option<ShapeAttr<'c>>,
    full: Option<ShapeAttr<'c>>,
    dim: Option<BareAttr<'c>>,
    marker: Option<MarkerAttr<'c>>,
}

#[derive(Attribute)]
#[attr(mnemonic = "chain", format = "`<` $head (`->` $tail^)? `>`")]
struct Chain<'c> {
    head: i32,
    tail: Option<ChainAttr<'c>>,
}

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "access", flags, separator = ", ", primary_groups, quoted, rename_all = "lowercase")]
enum Access {
    None = 0,
    Read = 1,
    Write = 2,
    Run = 4,
    Data = 3,
}

#[derive(Attribute)]
#[attr(mnemonic = "modes")]
struct Modes {
    #[attr(default = Access::Read)]
    access: Flags<Access>,
}

#[derive(Attribute)]
#[attr(mnemonic = "expr", rename_all = "lowercase")]
enum Expr<'c> {
    Zero,
    Add(ExprAttr<'c>, ExprAttr<'c>),
    Var { name: &'c str },
}

#[derive(Attribute)]
#[attr(mnemonic = "symbol", format = "`<` $name (`,` $is_extern^)? `>`")]
struct Symbol {
    name: BString,
    #[attr(flag, rename = "extern")]
    is_extern: bool,
}

#[derive(Attribute)]
#[attr(mnemonic = "inverted", format = "`<` `[` (`]`) : ($items^ `]`)? `>`")]
struct Inverted {
    items: Vec<u32>,
}

#[derive(Attribute)]
#[attr(mnemonic = "nested", format = "`<` `at` (`x` $a^ (`y` $b^)?)? `>`")]
struct Nested {
    a: Option<i32>,
    b: Option<i32>,
}

#[derive(Attribute)]
#[attr(mnemonic = "sized", format = r#"`<` $count `,` custom<Padded>($size, ref($count), "10") `>`"#)]
struct Sized {
    count: u8,
    size: u8,
}

fn parse_padded(p: &mut Parser<'_>, count: &u8, pad: u32) -> attrium::Result<u8> {
    let total: u32 = p.value()?;
    total.checked_sub(u32::from(*count) + pad).and_then(|size| size.try_into().ok()).ok_or_else(|| p.error("bad size"))
}

fn print_padded(p: &mut Printer<'_>, size: &u8, count: &u8, pad: u32) {
    write!(p, "{}", u32::from(*size) + u32::from(*count) + pad);
}

#[derive(Attribute)]
#[attr(mnemonic = "glued", format = "`<` $a `` `x` `` $b `` `bit` `>`")]
struct Glued {
    a: u32,
    b: u32,
}

#[derive(Attribute)]
#[attr(mnemonic = "typed")]
struct Typed<'c> {
    #[attr(self_type)]
    ty: Ty<'c>,
}

#[test]
fn struct_takes_keys_in_any_order() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, "#d.shape<n = 0x10, m = -1>", "#d.shape<m = -1, n = 16>");
    assert_prints(&ctx, "#d< shape < m=1,n=2 > > : none", "#d.shape<m = 1, n = 2>");
}

#[test]
fn struct_errors_name_the_key() {
    let ctx = context_with::<D>();
    assert_refused(&ctx, "#d.shape<m = 8>", ">", "missing required parameter: n");
    assert_refused(&ctx, "#d.shape<m = 8, m= 8>", "m=", "given twice");
    assert_refused(&ctx, "#d.shape<m = 8, n = 1, k = 2>", "k", "unknown struct parameter name: k");
    assert_refused(&ctx, "#d.shape<m = 8, n = 1,>", ">", "expected valid keyword");
    assert_refused(&ctx, "#d.shape<m = true, n = 1>", "true", "expected integer value");
    assert_refused(&ctx, "#d.shape<m = 1, n = -1>", "-1", "too small for `u8`");
    assert_refused(&ctx, "#d.options<chpi = \"a\">", "chpi", "did you mean `chip`?");
    assert_refused(&ctx, "#d.options<O = 1, scop = lane>", "scop", "did you mean `scope`?");
    assert_refused(&ctx, "#d.options<scope = lanes>", "lanes", "did you mean `lane`?");
    assert_refused(&ctx, "#d.optoins", "optoins", "did you mean `options`?");
}

#[test]
fn defaults_are_left_out() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, "#d.options<O = 2, chip = \"a-b\", triple = \"x\">", "#d.options");
    assert_prints(&ctx, "#d.options<>", "#d.options");
    assert_prints(&ctx, "#d.options<fast, scope = \"lane\", O = 0>", "#d.options<O = 0, scope = lane, fast>");
    assert_canonical(&ctx, r#"#d.options<triple = "\FF\22">"#);
    assert_refused(&ctx, r#"#d.options<chip = "\FF">"#, "\"", "UTF-8");
}

#[test]
fn the_envelope_is_chosen_by_the_text() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, "#d<marker>", "#d.marker");
    assert_canonical(&ctx, "#d<dim x>");
    assert_canonical(&ctx, "#d.scope<\"8k\">");
    assert_refused(&ctx, "#d.dim<x>", "<", "expected valid keyword");
    assert_refused(&ctx, "#d.marker<>", "<", "expected the end of `#d.marker`");
    assert_refused(&ctx, "#d<scope<lane> junk>", "junk", "expected the end of `#d.scope`");
    assert_refused(&ctx, "#d<scope<lane>", "<", "unbalanced");
}

#[test]
fn groups_are_chosen_by_looking_ahead() {
    let ctx = context_with::<D>();
    for text in ["#d.range<1>", "#d.range<1 to -2>", "#d.comma<1, 2>", "#d.comma<1, k = 2>", "#d.comma<1, 2, k = 3>"] {
        assert_canonical(&ctx, text);
    }
    for text in ["#d.inverted<[]>", "#d.inverted<[1, 2]>", "#d.symbol<\"f\", extern>", "#d.symbol<\"f\">"] {
        assert_canonical(&ctx, text);
    }
    assert_refused(&ctx, "#d.range<1 to x>", "x", "expected integer value");
    assert_refused(&ctx, "#d.comma<1, k = \"s\">", "\"", "expected integer value");
}

#[test]
fn a_nested_group_is_never_lost() {
    let ctx = context_with::<D>();
    assert_canonical(&ctx, "#d.nested<at x 1 y 2>");
    assert_prints(&ctx, &NestedAttr::get(&ctx, None, Some(2)).to_string(), "#d.nested<at x y 2>");
}

#[test]
fn lists_end_where_the_next_key_starts() {
    let ctx = context_with::<D>();
    let lists = ListsAttr::get(&ctx, &["a", "b"], &[Scope::Lane], &[&[Some(1), None], &[]], (f64::NAN, [true, false]));
    let text =
        r#"#d.lists<names = "a", "b", scopes = lane, grid = [1, ?], [], lane = (0x7FF8000000000000, [true, false])>"#;
    assert_eq!(lists.to_string(), text);
    assert_eq!(ctx.parse_attr(text).unwrap(), lists.erase());
    assert_prints(
        &ctx,
        "#d.lists<names = , grid = , scopes = lane, lane = (1.0, [1, 0])>",
        "#d.lists<names = , scopes = lane, grid = , lane = (1.000000e+00, [true, false])>",
    );
}

#[test]
fn params_are_positional() {
    let ctx = context_with::<D>();
    assert_canonical(&ctx, "#d.pair<\"a-b c\">");
    assert_prints(&ctx, "#d.pair<\"\", -0.5>", "#d.pair<\"\", -5.000000e-01>");
    assert_eq!(PairAttr::get(&ctx, "a", None).field_0(), "a");
}

#[test]
fn known_kinds_are_stripped() {
    let ctx = context_with::<D>();
    assert_prints(
        &ctx,
        "#d.holder<shape = #d.shape<m = 1, n = 2>, full = <m = 3, n = 4>, dim = #d<dim y>, marker = #d.marker>",
        "#d.holder<shape = <m = 1, n = 2>, full = #d.shape<m = 3, n = 4>, dim =  y, marker = #d.marker>",
    );
    assert_canonical(&ctx, "#d.chain<1 -> <2 -> <3>>>");
    assert_refused(&ctx, "#d.holder<shape = #d.marker>", "#d.marker", "expected ShapeAttr");
}

#[test]
fn bit_sets_print_groups_first() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, "#d.access<run, write,read, none>", "#d.access<data, run>");
    assert_prints(&ctx, "#d.access<\"run,read\">", "#d.access<read, run>");
    assert_canonical(&ctx, "#d.access<none>");
    assert_prints(&ctx, "#d.modes<access = read>", "#d.modes");
    assert_canonical(&ctx, "#d.modes<access = \"read, run\">");
    assert_refused(&ctx, "#d.access<read, wrte>", "wrte", "did you mean `write`?");
    assert_refused(&ctx, "#d.access<read | run>", "|", "expected '>'");
    assert_eq!(AccessAttr::get(&ctx, Access::Read | Access::Write).value(), Access::Data.into());
}

#[test]
fn variants_carry_data() {
    let ctx = context_with::<D>();
    let (zero, x) = (ExprAttr::get(&ctx, Expr::Zero), ExprAttr::get(&ctx, Expr::Var { name: "x" }));
    let sum = ExprAttr::get(&ctx, Expr::Add(zero, x));
    assert_prints(&ctx, &sum.to_string(), "#d.expr<add<<zero>, <var<name = \"x\">>>>");
    assert!(matches!(sum.value(), Expr::Add(left, _) if *left == zero));
}

#[test]
fn directives_see_earlier_fields() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, &SizedAttr::get(&ctx, 1, 2).to_string(), "#d.sized<1, 13>");
}

#[test]
fn words_are_kept_apart_only_where_they_would_fuse() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, &GluedAttr::get(&ctx, 4, 8).to_string(), "#d.glued<4x 8bit>");
}

#[test]
fn the_self_type_follows_the_envelope() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, "#d.typed : none", "#d.typed");
    assert_eq!(TypedAttr::builder(&ctx).build().unwrap().erase().ty(), Some(NoneType::get(&ctx).into()));
}
