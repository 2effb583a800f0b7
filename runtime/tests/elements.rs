//! Dense arrays and dense, sparse and resource elements. Expected texts are those of `mlir-opt` 22
//! unless a test says otherwise.

use attrium::asm::PrintOptions;
use attrium::builtin::{Blob, DenseBoolArrayAttr, DenseF32ArrayAttr, DenseResourceElementsAttr, SparseElementsAttr};
use attrium::ir::Module;
use attrium::num::{Float, FloatFormat, Int};
use attrium::prelude::*;
use attrium::walk::{Order, Part, Replacement};
use proptest::prelude::{any, prop_assert_eq, proptest};
use proptest::test_runner::{Config, RngSeed};

attrium::dialect! {
    /// The attribute under test.
    pub Demo = "demo" { attributes: [Tiling] }
}

/// An attribute with dense arrays as fields.
#[derive(Attribute)]
#[attr(mnemonic = "tiling", format = "`<` $sizes `,` qualified($mask) (`,` $scales^)? `>`")]
pub struct Tiling<'c> {
    sizes: DenseI32ArrayAttr<'c>,
    mask: DenseBoolArrayAttr<'c>,
    scales: Option<DenseF32ArrayAttr<'c>>,
}

fn context() -> Context {
    let ctx = Context::new();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn dense<'c>(ctx: &'c Context, text: &str) -> DenseElementsAttr<'c> {
    ctx.parse_attr(text).unwrap().cast().unwrap()
}

fn printed(attr: DenseElementsAttr<'_>, hex_elements_above: Option<usize>) -> String {
    let (mut text, mut options) = (Vec::new(), PrintOptions::default());
    options.hex_elements_above = hex_elements_above;
    attr.print_to(&mut text, &options).unwrap();
    String::from_utf8(text).unwrap()
}

/// Checks that each text prints as given, with the same type after it, and reads back.
fn check_texts(cases: &[(&str, &str, &str)]) {
    let ctx = context();
    for (written, printed, ty) in cases {
        let attr = ctx.parse_attr(format!("{written}{ty}")).unwrap();
        assert_eq!(attr.to_string(), format!("{printed}{ty}"));
        assert_eq!(ctx.parse_attr(attr.to_string()).unwrap(), attr);
    }
}

#[test]
fn texts_print_as_in_mlir() {
    check_texts(&[
        ("dense<[[[200], [0x7]], [[- 3], [004]]]>", "dense<[[[-56], [7]], [[-3], [4]]]>", " : tensor<2x2x1xi8>"),
        ("dense<[1, // a > \"b\r\n\t2]>", "dense<[1, 2]>", " : vector<2xindex>"),
        ("dense<[-1, 15, 0xF]>", "dense<-1>", " : tensor<3xi4>"),
        ("dense<[1, false, -1]>", "dense<[true, false, true]>", " : tensor<3xi1>"),
        ("dense<\"0xFF03\">", "dense<true>", " : tensor<10xi1>"),
        ("dense<\"0x00fc01\">", "dense<1.000000e+00>", " : tensor<5xtf32>"),
        ("dense<[0.1, 0xFC00]>", "dense<[9.997550e-02, 0xFC00]>", " : tensor<2xf16>"),
        ("dense<\"0x01020304\">", "dense<[(1,2), (3,4)]>", " : tensor<2xcomplex<ui8>>"),
        ("dense<[[], []]>", "dense<>", " : tensor<2x0xf32>"),
        ("dense<7>", "dense<7>", " : tensor<0xi8>"),
        ("dense<0>", "dense<[0, 0]>", " : tensor<2xi0>"),
        (r#"dense<["a>//", "\"", ""]>"#, r#"dense<["a>//", "\22", ""]>"#, " : tensor<3x!t.s>"),
        (r#"dense<["", ""]>"#, r#"dense<"">"#, " : tensor<2x!t.s>"),
        (r#"dense<["aa", "a", "aaa"]>"#, r#"dense<["aa", "a", "aaa"]>"#, " : tensor<3x!t.s>"),
        ("sparse<[2], [9]>", "sparse<2, 9>", " : tensor<3xi8>"),
        ("sparse<[], 9>", "sparse<>", " : tensor<3xi8>"),
        ("sparse<[[1, 1], [1, 1]], 5>", "sparse<1, 5>", " : tensor<2x2xi32>"),
        ("sparse<[[0, 1], [1, 0]], \"0x0203\">", "sparse<[[0, 1], [1, 0]], [2, 3]>", " : tensor<2x2xi8>"),
        ("array<ui16: -1, 7>", "array<ui16: 65535, 7>", ""),
        ("array<i24: 16777215, 7>", "array<i24: -1, 7>", ""),
        ("array<bf16: 1.5>", "array<bf16: 1.500000e+00>", ""),
        ("dense_resource<\"w\">", "dense_resource<w>", " : tensor<?xf32>"),
    ]);
}

#[test]
fn what_mlir_prints_unsoundly_reads_back() {
    check_texts(&[
        ("sparse<[[1, 1], [1, 1]], [1, 2]>", "sparse<[[1, 1], [1, 1]], [1, 2]>", " : tensor<2x2xi32>"),
        ("sparse<0, 1>", "sparse<[[]], 1>", " : tensor<i32>"),
        ("dense<\"0xF8\">", "dense<false>", " : tensor<3xi1>"),
        ("dense<\"0x0FFF\">", "dense<-1>", " : tensor<2xi4>"),
        ("dense<[(1, 0), (0, 1)]>", "dense<[(true,false), (false,true)]>", " : tensor<2xcomplex<i1>>"),
    ]);
}

#[test]
fn faults_are_located() {
    let ctx = context();
    for (text, column, message) in [
        ("dense<[1, 256, 3, 4, 5, 6, 7, 8, 9]> : tensor<9xi8>", 11, "out of range"),
        ("dense<[1, 128, 3, 4, 5, 6, 7, 8, 9]> : tensor<9xsi8>", 11, "out of range"),
        ("dense<[1, -0, 3, 4, 5, 6, 7, 8, 9]> : tensor<9xi8>", 11, "out of range"),
        ("dense<[1, -2, 3, 4, 5, 6, 7, 8, 9]> : tensor<9xui8>", 11, "negative"),
        ("dense<9223372036854775808> : tensor<index>", 7, "out of range"),
        ("dense<[1.0, 2]> : tensor<2xf32>", 13, "decimal integer"),
        ("dense<(1, 2)> : tensor<3xi32>", 7, "element literal"),
        ("dense<[[1], [2, 3]]> : tensor<2x2xi8>", 13, "ranks are not consistent"),
        ("dense<[[[]], []]> : tensor<2x1x0xi8>", 15, "ranks are not consistent"),
        ("dense<[1, 2]> : tensor<3xi8>", 1, "([2]) does not match type ([3])"),
        ("dense<[1, 2 : tensor<2xi8>", 13, "expected ']'"),
        ("dense<\"0x0x01\"> : tensor<2xi8>", 7, "hex digits"),
        ("dense<\"0x010203\"> : tensor<2xi8>", 1, "size is invalid"),
        ("dense<1> : tensor<?xi8>", 12, "static shape"),
        ("dense<1> : tensor<4294967296x4294967296xi8>", 12, "overflow"),
        ("sparse<[[0, 2]], 1> : tensor<2x2xi8>", 1, "index=[0, 2]"),
        ("sparse<[0, 1], [1]> : tensor<2xi8>", 1, "expected shape"),
        ("array<index: 1>", 7, "integer or float"),
        ("array<i1: 0>", 11, "'true' or 'false'"),
        ("dense_resource<w> : f32", 21, "shaped"),
    ] {
        let error = ctx.parse_attr(text).unwrap_err();
        assert!(error.message().contains(message) && error.column() == Some(column), "{text}: {error}");
    }
}

#[test]
fn text_cut_short_is_an_error() {
    let ctx = context();
    for text in [r#"sparse<[0, 1], ["a\\", "b"]> : tensor<2x!t.s>"#, r#"dense<"0x01"> : tensor<i8>"#, "array<i8: 1, 2>"]
    {
        assert!(ctx.parse_attr(text).is_ok());
        assert!((0..text.len()).all(|len| ctx.parse_attr(&text[..len]).is_err()), "{text}");
    }
}

#[test]
fn limits_are_named() {
    let refusal = |ctx: &Context, text: &str| ctx.parse_attr(text).unwrap_err().message().to_owned();
    let ctx = Context::new();
    assert!(refusal(&ctx, &format!("dense<{}> : tensor<i8>", "[".repeat(100_000))).contains("limit of 1024"));
    let wide = "0, ".repeat(9_999);
    assert!(refusal(&ctx, &format!("dense<[{wide}1]> : tensor<10000xi16777215>")).contains("limit of 268435456"));
    assert!(refusal(&ctx, &format!("array<i16777208: {wide}1>")).contains("limit of 268435456"));
    let sparse: SparseElementsAttr = ctx.parse_attr("sparse<0, 1> : tensor<1000000000000xi8>").unwrap().cast().unwrap();
    assert!(sparse.to_dense().unwrap_err().message().contains("limit"));
}

#[test]
fn a_splat_costs_one_element() -> attrium::Result<()> {
    let ctx = Context::new();
    let splat = dense(&ctx, "dense<3> : tensor<1000000000000xi64>");
    assert_eq!((splat.len(), splat.raw_bytes().map(<[u8]>::len)), (1_000_000_000_000, Some(8)));
    assert_eq!((splat.value_at(&[999_999_999_999]), splat.as_slice::<i64>()), (Some(3_i64), None));
    assert_eq!(splat.map(ctx.i1_type(), |value: i64| value > 2)?.splat_value(), Some(true));
    assert_eq!(splat.reshape(ctx.parse_type("vector<1xi64>")?)?.as_slice(), Some(&[3_i64][..]));
    Ok(())
}

#[test]
fn every_way_to_build_gives_one_handle() -> attrium::Result<()> {
    let ctx = Context::new();
    let parsed = dense(&ctx, "dense<[1, -2]> : tensor<2xi16>");
    let ty = parsed.ty();
    assert_eq!(DenseElementsAttr::from_slice(&ctx, ty, &[1_u16, 0xFFFE])?, parsed);
    assert_eq!(DenseElementsAttr::from_slice(&ctx, ty, &[1, -2].map(|value| Int::from_i64(16, value)))?, parsed);
    assert_eq!(DenseElementsAttr::from_values(&ctx, ty, [1_i16, -2].map(|value| ctx.attr(value).erase()))?, parsed);
    assert_eq!(DenseElementsAttr::from_raw_bytes(&ctx, ty, &[1, 0, 0xFE, 0xFF])?, parsed);
    Ok(())
}

#[test]
fn every_element_type_passes_through_attributes() -> attrium::Result<()> {
    let ctx = context();
    for (text, last) in [
        ("dense<[false, true]> : tensor<2xi1>", "true"),
        ("dense<[1, 18446744073709551616]> : tensor<2xui65>", "18446744073709551616 : ui65"),
        ("dense<[1.0, 0.5]> : tensor<2xf80>", "5.000000e-01 : f80"),
        ("dense<[(1, 2), (3, -4)]> : tensor<2xcomplex<i7>>", "[3 : i7, -4 : i7]"),
        (r#"dense<["a", "b"]> : tensor<2x!t.s>"#, r#""b" : !t.s"#),
    ] {
        let parsed = dense(&ctx, text);
        assert_eq!(parsed.values::<Attr>().and_then(Iterator::last).unwrap().to_string(), last);
        assert_eq!(parsed.map(parsed.element_type(), |value: Attr| value)?, parsed);
    }
    Ok(())
}

#[test]
fn values_that_do_not_fit_are_refused() -> attrium::Result<()> {
    let ctx = Context::new();
    let ty = ctx.parse_type("tensor<3xsi8>")?;
    let attempts = [
        DenseElementsAttr::from_slice(&ctx, ty, &[1_i8, 2]),
        DenseElementsAttr::from_values(&ctx, ty, [1_i8]),
        DenseElementsAttr::from_values(&ctx, ty, std::iter::repeat(1_i8)),
        DenseElementsAttr::splat(&ctx, ty, 1_u8),
        DenseElementsAttr::splat(&ctx, ty, Int::one(9)),
        DenseElementsAttr::splat(&ctx, ty, ctx.attr(1_i8).erase()),
        DenseElementsAttr::splat(&ctx, ctx.i8_type(), 1_i8),
        DenseElementsAttr::splat(&ctx, ctx.parse_type("tensor<f16>")?, Float::one(FloatFormat::BF16)),
        DenseElementsAttr::from_strings(&ctx, ty, &["a"]),
        DenseElementsAttr::from_raw_bytes(&ctx, ty, &[]),
    ];
    assert_eq!(attempts.iter().position(Result::is_ok), None);
    assert!(DenseArrayAttr::from_raw_bytes(&ctx, ctx.i1_type(), &[2]).is_err());
    assert!(DenseArrayAttr::from_raw_bytes(&ctx, ctx.i16_type(), &[1, 2, 3]).is_err());
    Ok(())
}

#[test]
fn reshape_and_bitcast_keep_the_bytes() -> attrium::Result<()> {
    let ctx = Context::new();
    let floats = dense(&ctx, "dense<[1.0, -2.0]> : tensor<2xf32>");
    assert_eq!(floats.bitcast(ctx.i32_type())?.as_slice(), Some(&[0x3F80_0000_u32, 0xC000_0000][..]));
    assert_eq!(floats.reshape(ctx.parse_type("vector<2x1xf32>")?)?.value_at(&[1, 0]), Some(-2.0_f32));
    assert_eq!([&[2][..], &[-1], &[0, 0]].map(|index| floats.value_at::<f32>(index)), [None; 3]);
    assert!(floats.bitcast(IntegerType::get(&ctx, 31)).is_err() && floats.bitcast(ctx.f64_type()).is_err());
    assert!(floats.reshape(ctx.parse_type("tensor<3xf32>")?).is_err());
    assert!(floats.reshape(ctx.parse_type("tensor<2xi32>")?).is_err());
    Ok(())
}

#[test]
fn replacing_a_type_never_changes_the_values() -> attrium::Result<()> {
    let ctx = Context::new();
    let replace = |text: &str, old: &str, new: &str| {
        let (old, new) = (ctx.parse_type(old)?, ctx.parse_type(new)?);
        let rule = |part| if part == Part::Ty(old) { Replacement::with(new) } else { Replacement::Continue };
        ctx.parse_attr(text)?.replace(Order::Post, rule).map(|attr| attr.to_string())
    };
    assert_eq!(replace("dense<[1, 2]> : tensor<2xindex>", "index", "i64")?, "dense<[1, 2]> : tensor<2xi64>");
    assert_eq!(replace("dense<1> : tensor<2xi8>", "tensor<2xi8>", "tensor<5xi8>")?, "dense<1> : tensor<5xi8>");
    assert!(replace("dense<[1, 2]> : tensor<2xi8>", "i8", "i16").is_err());
    assert!(replace("dense<1.0> : tensor<2xf16>", "f16", "bf16").is_err());
    assert!(replace("array<f32: 1.0>", "f32", "i32").is_err());
    Ok(())
}

#[test]
fn hex_starts_above_the_threshold() -> attrium::Result<()> {
    let ctx = Context::new();
    let bits = |len: usize| ctx.tensor_attr(ctx.i1_type(), &(0..len).map(|index| index % 8 == 0).collect::<Vec<_>>());
    assert!(bits(100)?.to_string().starts_with("dense<[true, false, "));
    assert_eq!(bits(101)?.to_string(), format!("dense<\"0x{}\"> : tensor<101xi1>", "01".repeat(13)));
    assert_eq!(printed(bits(2)?, Some(1)), "dense<\"0x01\"> : tensor<2xi1>");
    Ok(())
}

#[test]
fn large_buffers_outlive_their_text() -> attrium::Result<()> {
    let ctx = Context::new();
    for (first, threshold) in [(0, None), (1, Some(0))] {
        let values: Vec<i64> = (first..10_000).collect();
        let other = Context::new();
        let parsed = dense(&ctx, &printed(other.tensor_attr(other.i64_type(), &values)?, threshold));
        assert_eq!(parsed.as_slice(), Some(&values[..]));
        assert_eq!(parsed, ctx.tensor_attr(ctx.i64_type(), &values)?);
    }
    Ok(())
}

#[test]
fn the_first_of_two_sparse_entries_counts() -> attrium::Result<()> {
    let ctx = context();
    let sparse = SparseElementsAttr::from_slices(&ctx, ctx.parse_type("tensor<4xi32>")?, &[3, 1, 3], &[7, 8, 9])?;
    assert_eq!(sparse.to_dense()?.as_slice(), Some(&[0, 8, 0, 7][..]));
    assert_eq!([0, 3, 4].map(|at| sparse.value_at::<i32>(&[at])), [Some(0), Some(7), None]);
    let names: SparseElementsAttr = ctx.parse_attr(r#"sparse<1, "a"> : tensor<2x!t.s>"#)?.cast()?;
    assert_eq!(names.to_dense()?.to_string(), r#"dense<["", "a"]> : tensor<2x!t.s>"#);
    Ok(())
}

#[test]
fn array_fields_are_stripped_unless_qualified() -> attrium::Result<()> {
    let ctx = Context::new();
    let mask = DenseBoolArrayAttr::get(&ctx, &[true]);
    let tiling =
        TilingAttr::get(&ctx, DenseI32ArrayAttr::get(&ctx, &[2, -4]), mask, Some(DenseF32ArrayAttr::get(&ctx, &[])));
    assert_eq!(tiling.to_string(), "#demo.tiling<[2, -4], array<i1: true>, []>");
    assert_eq!(ctx.parse_attr(tiling.to_string())?, tiling.erase());
    assert_eq!(ctx.parse_attr("#demo.tiling<[2, -4], [true], []>")?, tiling.erase());
    assert!(tiling.scales().unwrap().as_slice().is_empty() && mask.as_slice() == [true]);
    for body in ["array<i32: 2>, []", "[2147483648], []", "[], array<i8: 1>"] {
        assert!(ctx.parse_attr(format!("#demo.tiling<{body}>")).is_err(), "{body}");
    }
    assert!(!ctx.parse_attr("array<si32: 2>")?.isa::<DenseI32ArrayAttr>());
    Ok(())
}

#[test]
fn modules_in_one_context_keep_their_own_resources() -> attrium::Result<()> {
    let ctx = Context::new();
    let ty = ctx.parse_type("tensor<1xi8>")?;
    let module = |blob: &str| {
        let section = format!("{{-# dialect_resources: {{builtin: {{w: \"{blob}\"}}}} #-}}");
        Module::parse(&ctx, format!("module attributes {{t.a = dense_resource<w> : {ty}}} {{}} {section}"))
    };
    let (first, second) = (module("0x0100000007")?, module("0x0800000009")?);
    assert!(first.to_string().contains("w: \"0x0100000007\"") && second.to_string().contains("w_1: \"0x0800000009\""));
    assert_eq!(DenseResourceElementsAttr::from_blob(&ctx, ty, "w", Blob::from_slice(&[1_i8]))?.name(), "w_2");

    DenseResourceElementsAttr::from_name(&ctx, ty, "w")?.set_blob(Blob::new(&[5], 2)?);
    assert!(first.to_string().contains("w: \"0x0200000005\""));
    for blob in ["0x010000", "0x0300000007", "0x010000000", "0x01000000zz", "01000000"] {
        assert!(module(blob).is_err(), "{blob}");
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn integers_of_every_width_read_back_in_both_forms(
        prefix in proptest::sample::select(&["i", "si", "ui"][..]),
        width in proptest::sample::select(&[1, 2, 7, 8, 16, 24, 32, 33, 63, 64, 65, 128][..]),
        seeds in proptest::collection::vec((any::<i128>(), 0..128), 0..40),
    ) {
        let ctx = Context::new();
        let values: Vec<_> = seeds.iter().map(|(bits, shift)| Int::from_i128(width, bits >> shift)).collect();
        let attr = ctx.tensor_attr(ctx.parse_type(format!("{prefix}{width}"))?, &values)?;
        prop_assert_eq!(attr.values::<Int>().unwrap().collect::<Vec<_>>(), values);
        for threshold in [None, Some(0)] {
            prop_assert_eq!(dense(&ctx, &printed(attr, threshold)), attr);
        }
    }
}
