//! Cases that MLIR gets wrong, or that are easy to get wrong.
//!
//! `ui/ambiguity/groups_alike.rs` has the format that must not compile. `storage.rs` has floats by
//! their bits, borrowed and counted lists, colliding hashes and threads.
#![forbid(unsafe_code)]

use attrium::num::Int;
use attrium::prelude::*;
use attrium::walk::{Order, Replacement};
use attrium_tests::{assert_canonical, assert_prints, assert_refused, context_with};
use attrium_xevm::XeVm;

attrium::dialect! {
    D = "d" { attributes: [Leading, Commas, Keyed, Positional, Declared, Symbol, Quoted, Holder, Typed], depends_on: [XeVm] }
}

#[derive(Attribute)]
#[attr(mnemonic = "leading", format = "`<` ($sym^ `:`)? $n `>`")]
struct Leading<'c> {
    sym: Option<SymbolRefAttr<'c>>,
    n: u32,
}

#[derive(Attribute)]
#[attr(mnemonic = "commas", format = "`<` $a (`,` $b^)? (`,` `k` `=` $c^)? `>`")]
struct Commas {
    a: i32,
    b: Option<i32>,
    c: Option<i32>,
}

#[derive(Attribute)]
#[attr(mnemonic = "keyed")]
struct Keyed<'c> {
    nodes: Vec<Attr<'c>>,
    /// The key is also the start of an attribute.
    unit: f64,
}

#[derive(Attribute)]
#[attr(mnemonic = "positional")]
struct Positional<'c>(f64, Vec<Attr<'c>>);

#[derive(Attribute)]
#[attr(mnemonic = "declared", format = "`<` `[` $0 `]` $1 `>`")]
struct Declared<'c>(Vec<Attr<'c>>, f64);

#[derive(Attribute)]
#[attr(mnemonic = "symbol")]
struct Symbol(String, #[attr(flag, rename = "extern")] bool);

#[derive(Parameter, Clone, Copy)]
enum Level {
    #[attr(rename = "8k")]
    Large,
}

#[derive(Attribute)]
#[attr(mnemonic = "quoted")]
struct Quoted(String, Level);

#[derive(Attribute)]
#[attr(mnemonic = "holder")]
struct Holder<'c>(Attr<'c>, Option<Int>);

#[derive(Attribute)]
#[attr(mnemonic = "typed")]
struct Typed<'c>(Attr<'c>, #[attr(self_type)] Ty<'c>);

#[test]
fn a_group_may_open_with_an_optional_attribute() {
    let ctx = context_with::<D>();
    assert_eq!(ctx.parse_attr("#d.leading<3>").unwrap(), LeadingAttr::get(&ctx, None, 3).erase());
    // As in MLIR, what follows a group is spaced as if the group were left out.
    assert_prints(&ctx, "#d.leading<@a::@b : 3>", "#d.leading<@a::@b :3>");
}

#[test]
fn the_parser_looks_past_a_shared_comma() {
    let ctx = context_with::<D>();
    assert_eq!(ctx.parse_attr("#d.commas<1, k = 2>").unwrap(), CommasAttr::get(&ctx, 1, None, Some(2)).erase());
}

#[test]
fn a_key_ends_the_list_before_it() {
    assert_canonical(&context_with::<D>(), "#d.keyed<nodes = unit, unit, unit = 1.000000e+00>");
}

#[test]
fn empty_lists_and_odd_floats_read_back_in_every_format() {
    let ctx = context_with::<D>();
    for real in [f64::NAN, -f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.0, f64::MIN_POSITIVE / 2.0] {
        let (keyed, positional) = (KeyedAttr::get(&ctx, &[], real), PositionalAttr::get(&ctx, real, &[]));
        for attr in [keyed.erase(), positional.erase(), DeclaredAttr::get(&ctx, &[], real).erase()] {
            assert_eq!(ctx.parse_attr(attr.to_string()).unwrap(), attr);
        }
    }
}

#[test]
fn a_flag_needs_no_parser() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, &SymbolAttr::get(&ctx, "f", true).to_string(), r#"#d.symbol<"f", extern>"#);
    assert_prints(&ctx, &SymbolAttr::get(&ctx, "f", false).to_string(), r#"#d.symbol<"f">"#);
}

#[test]
fn what_is_no_identifier_is_quoted() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, &QuotedAttr::get(&ctx, "a-b c", Level::Large).to_string(), r#"#d.quoted<"a-b c", "8k">"#);
}

#[test]
fn nothing_is_guessed_wrapped_or_dropped() {
    let ctx = context_with::<D>();
    assert_refused(&ctx, "#xevm.mma_shape<m = 8, n = 16>", ">", "missing required parameter: k");
    assert_refused(&ctx, "#xevm.mma_shape<m = 8, n = 16, k = true>", "true", "expected integer value");
    assert_refused(&ctx, "#d.leading<-1>", "-1", "`u32`");
    assert_refused(&ctx, "#xevm<mem_scope<lane> junk>", "junk", "expected the end");
    assert_prints(&ctx, "#xevm.mem_scope<lane> : i32", "#xevm.mem_scope<lane>");
}

#[test]
fn what_mlir_cannot_read_again_reads_back() {
    let ctx = Context::new();
    ctx.allow_unregistered_dialects(true);
    for text in ["#u<a<b><c>>", r#"@"""#, "sparse<[[1, 1], [1, 1]], [1, 2]> : tensor<2x2xi32>"] {
        assert_canonical(&ctx, text);
    }
    assert_prints(&ctx, r#"loc(fused["f":1:2 to :2, "f":1:2])"#, r#"loc("f":1:2)"#);
}

#[test]
fn a_comparison_in_a_set_is_no_bracket() {
    let ctx = context_with::<D>();
    ctx.allow_unregistered_dialects(true);
    for envelope in ["#d.holder<SET>", "#d.typed<SET> : i8", "#u<any SET>"] {
        assert_canonical(&ctx, &envelope.replace("SET", "affine_set<(d0) : (d0 >= 0, -d0 + 9 >= 0)>"));
    }
    assert_refused(&ctx, "#u<(a >= b)>", "(", "unbalanced");
}

#[test]
fn replacing_runs_the_verifier() {
    let ctx = context_with::<D>();
    let target = ctx.parse_attr(r#"#xevm.target<linkFiles = ["a.bc"]>"#).unwrap();
    let emptied = target.replace(Order::Pre, |part| match part.dyn_cast::<StringAttr>() {
        Some(_) => Replacement::with(StringAttr::get(&ctx, "")),
        None => Replacement::Continue,
    });
    assert!(emptied.unwrap_err().message().contains("File paths in linkFiles cannot be empty."));
}

#[test]
fn integers_of_different_widths_are_compared_safely() {
    let ctx = context_with::<D>();
    assert_ne!(Int::from_i128(8, 5), Int::from_i128(200, 5));
    for [narrow, wide] in [["5 : i8", "5 : i200"], ["#d.holder<unit, 5 : i8>", "#d.holder<unit, 5 : i200>"]] {
        assert_ne!(ctx.parse_attr(narrow).unwrap(), ctx.parse_attr(wide).unwrap());
    }
}

#[test]
fn a_float_beyond_f64_prints_as_its_bits() {
    let ctx = Context::new();
    assert_canonical(&ctx, "0x3FFF8000000000000001 : f80");
    assert_canonical(&ctx, "0x7FFE0000000000000000000000000000 : f128");
    assert_prints(&ctx, "1.0E+309 : f80", "0x4401B201833B35D63F73 : f80");
}

#[test]
fn two_builtins_read_back_as_other_handles_also_in_a_field() {
    let ctx = context_with::<D>();
    let [first, second] = [(); 2].map(|()| ctx.parse_attr("#d.holder<distinct[0]<>>").unwrap());
    assert!(first != second && first.to_string() == second.to_string());

    let written = ctx.parse_attr("#d.holder<affine_map<(a, b, c) -> (c + (b + a))>>").unwrap();
    let read = ctx.parse_attr(written.to_string()).unwrap();
    let at = |holder: Attr<'_>| {
        let map: AffineMapAttr<'_> = holder.cast::<HolderAttr>().unwrap().field_0().cast().unwrap();
        map.evaluate(&[1, 20, 300], &[]).unwrap()
    };
    assert_eq!([at(written), at(read)], [[321]; 2]);
}

#[test]
fn elements_must_fit_their_type() {
    let ctx = Context::new();
    assert_refused(&ctx, "array<index: 1>", "index", "integer or float");
    assert_refused(&ctx, "dense<(1, 2)> : tensor<3xi32>", "(", "expected element literal");
}

#[test]
fn huge_input_costs_little() {
    let ctx = Context::new();
    let error = ctx.parse_attr("[".repeat(100_000) + &"]".repeat(100_000)).unwrap_err();
    assert!(error.message().contains("limit"), "{error}");
    let memory = allocation_counter::measure(|| assert_canonical(&ctx, "dense<0> : tensor<1000000000000xi64>"));
    assert!(memory.bytes_total < 1 << 20);
}

#[test]
fn a_text_that_a_module_repeats_means_what_it_would_alone() {
    let ctx = Context::new();
    ctx.allow_unregistered_dialects(true);
    let values =
        ["#t.a<1>", "#t.a<1> : i8", "#t.a<1> : tensor<i8>", "#t.a<1>", "!t.a<1>", "!t.a<1, <2>>", "!t.a<1, <2>, 3>"];
    let lines = values.map(|value| format!("  \"t.op\"() {{a = {value}}} : () -> ()\n")).concat().repeat(100);
    let text = format!("module {{\n{lines}}}");
    assert!(attrium::ir::Module::parse(&ctx, &text).unwrap().to_string() == text);
}
