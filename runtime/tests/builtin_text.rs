//! The text of builtins. Unless a test says otherwise, its results are those of `mlir-opt` 22.

use attrium::prelude::*;

fn context() -> Context {
    let ctx = Context::new();
    ctx.allow_unregistered_dialects(true);
    ctx
}

/// Each input prints as its output, which reads back as itself.
#[track_caller]
fn assert_prints(cases: &[(&str, &str)]) {
    let ctx = context();
    for (input, output) in cases {
        for text in [input, output] {
            let attr = ctx.parse_attr(text).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(attr.to_string(), *output, "{text}");
        }
    }
}

/// Each input is refused, with a place and a message that contains the given words.
#[track_caller]
fn assert_refuses(cases: &[(&str, &str)]) {
    let ctx = context();
    for (input, words) in cases {
        let error = ctx.parse_attr(input).expect_err(input);
        assert!(error.message().contains(words), "{input}: {error}");
        assert!(error.column().is_some(), "{input}: {error}");
    }
}

#[test]
fn integers() {
    assert_prints(&[
        ("255 : i8", "-1 : i8"),
        ("-128 : i8", "-128 : i8"),
        ("127 : si8", "127 : si8"),
        ("255 : ui8", "255 : ui8"),
        ("- 5", "-5 : i64"),
        ("0 : i0", "0 : i0"),
        ("-1 : i1", "true"),
        ("1 : ui1", "1 : ui1"),
        ("-1 : si1", "-1 : si1"),
        ("0x7fffffffffffffff : index", "9223372036854775807 : index"),
        ("-9223372036854775808 : index", "-9223372036854775808 : index"),
        ("9223372036854775807 : i63", "-1 : i63"),
        ("9223372036854775808", "-9223372036854775808 : i64"),
        ("9223372036854775808 : ui64", "9223372036854775808 : ui64"),
        ("9223372036854775808 : i65", "9223372036854775808 : i65"),
        ("18446744073709551615 : ui64", "18446744073709551615 : ui64"),
        ("36893488147419103231 : i65", "-1 : i65"),
        ("-18446744073709551616 : i65", "-18446744073709551616 : i65"),
        ("0xffffffffffffffffffffffffffffffff : ui128", "340282366920938463463374607431768211455 : ui128"),
        ("0xffffffffffffffffffffffffffffffff : i128", "-1 : i128"),
        ("-170141183460469231731687303715884105728 : si128", "-170141183460469231731687303715884105728 : si128"),
        ("340282366920938463463374607431768211456 : i200", "340282366920938463463374607431768211456 : i200"),
        ("000000000000000000000000000000000000000000007 : i4", "7 : i4"),
    ]);
    assert_refuses(&[
        ("256 : i8", "integer constant out of range for attribute"),
        ("-129 : i8", "integer constant out of range for attribute"),
        ("128 : si8", "integer constant out of range for attribute"),
        ("256 : ui8", "integer constant out of range for attribute"),
        ("-1 : ui8", "negative integer literal not valid for unsigned integer type"),
        ("-0", "integer constant out of range for attribute"),
        ("1 : i0", "integer constant out of range for attribute"),
        ("0x8000000000000000 : index", "integer constant out of range for attribute"),
        ("9223372036854775808 : si64", "integer constant out of range for attribute"),
        ("18446744073709551616 : ui64", "integer constant out of range for attribute"),
        ("-18446744073709551617 : i65", "integer constant out of range for attribute"),
        ("1 : none", "integer literal not valid for specified type"),
        ("1 : f32", "unexpected decimal integer literal for a floating point value"),
        ("-true", "expected constant integer or floating point value"),
    ]);
}

#[test]
fn floats() {
    assert_prints(&[
        ("1.", "1.000000e+00 : f64"),
        ("-0.0 : f16", "-0.000000e+00 : f16"),
        ("1.0e23", "9.9999999999999991E+22 : f64"),
        ("1234567.0", "0x4132D68700000000 : f64"),
        ("0.1 : f32", "1.000000e-01 : f32"),
        ("465.0 : f8E4M3FN", "0x7F : f8E4M3FN"),
        ("7.0 : f4E2M1FN", "6.000000e+00 : f4E2M1FN"),
        ("-0.0 : f8E8M0FNU", "5.877470e-39 : f8E8M0FNU"),
        ("1.0e400 : f128", "0x452FB4EC7F91973FF3CB1CCF26FBC178 : f128"),
        ("0x7FC00001 : f32", "0x7FC00001 : f32"),
    ]);
    assert_refuses(&[
        ("0x10000 : bf16", "hexadecimal float constant out of range for type"),
        ("-0x3F800000 : f32", "hexadecimal float literal should not have a leading minus"),
        ("1.0 : index", "floating point value not valid for specified type"),
    ]);
}

#[test]
fn strings_and_symbols() {
    assert_prints(&[
        (r#""\n\t\"\\\c3\A9""#, r#""\0A\09\22\\\C3\A9""#),
        (r#""a" : none"#, r#""a""#),
        (r#""" : i32"#, r#""" : i32"#),
        (r#""a" : () -> ()"#, r#""a" : () -> ()"#),
        (r#"@"plain""#, "@plain"),
        (r#"@"a b"::@c::@"\22""#, r#"@"a b"::@c::@"\22""#),
        ("@a : :@b", "@a::@b"),
    ]);
    assert_refuses(&[
        (r#""\q""#, "unknown escape in string literal"),
        ("@a::b", "expected nested symbol reference identifier"),
        ("@1", "@ identifier expected to start with letter or '_'"),
    ]);
}

#[test]
fn arrays_and_dictionaries() {
    assert_prints(&[
        (
            r#"[1, 1 : si64, 1 : index, 1.0, 1.0 : f32, 0x7FF0000000000000 : f64, "a" : i64, true]"#,
            r#"[1, 1 : si64, 1 : index, 1.000000e+00, 1.000000e+00 : f32, 0x7FF0000000000000 : f64, "a" : i64, true]"#,
        ),
        ("[[], [[2]], {a = 2, b = [2.0]}]", "[[], [[2]], {a = 2 : i64, b = [2.000000e+00]}]"),
        (
            r#"{b, a = unit, B = 1, "a b", "1", aaaaaaaab, aaaaaaaa, aaaaaaaaa, "\FF"}"#,
            r#"{"1", B = 1 : i64, a, "a b", aaaaaaaa, aaaaaaaaa, aaaaaaaab, b, "\FF"}"#,
        ),
        ("{i32 = i32, true = true, loc}", "{i32 = i32, loc, true = true}"),
    ]);
    assert_refuses(&[
        ("[1,]", "expected attribute value"),
        ("[1 2]", "expected ',' or ']'"),
        (r#"{a, b, "\61"}"#, "duplicate key 'a' in dictionary attribute"),
        (r#"{"" = 1}"#, "expected valid attribute name"),
        ("{a = 1,}", "expected attribute name"),
        ("{a : 1}", "expected '}' in attribute dictionary"),
    ]);
}

#[test]
fn scalar_and_compound_types() {
    assert_prints(&[
        ("i0016777215", "i16777215"),
        (
            "[si1, ui0, index, none, bf16, tf32, f80, f8E4M3B11FNUZ]",
            "[si1, ui0, index, none, bf16, tf32, f80, f8E4M3B11FNUZ]",
        ),
        ("complex<ui8>", "complex<ui8>"),
        ("tuple< tuple<>, (i1)->i1 >", "tuple<tuple<>, (i1) -> i1>"),
        ("() -> (i32)", "() -> i32"),
        ("() -> (() -> ())", "() -> (() -> ())"),
        ("(() -> ()) -> (i1, i1)", "(() -> ()) -> (i1, i1)"),
    ]);
    assert_refuses(&[
        ("i16777216", "integer bitwidth is limited to 16777215 bits"),
        ("i4294967296", "invalid integer width"),
        ("si", "expected attribute value"),
        ("complex<index>", "invalid element type for complex"),
        ("(i32)", "expected '->' in function type"),
    ]);
}

#[test]
fn shaped_types() {
    assert_prints(&[
        ("tensor<0x10xf32>", "tensor<0x10xf32>"),
        ("tensor<0xf32>", "tensor<0xf32>"),
        ("tensor<00 x ? x010xbf16>", "tensor<0x?x10xbf16>"),
        ("tensor<f32, 1>", "tensor<f32, 1 : i64>"),
        ("tensor<2xf32, >", "tensor<2xf32>"),
        ("tensor<*xvector<2xindex>>", "tensor<*xvector<2xindex>>"),
        ("tensor<2x!other.t, #other.encoding<a>>", "tensor<2x!other.t, #other.encoding<a>>"),
        ("tensor<9223372036854775807x9223372036854775807xi1>", "tensor<9223372036854775807x9223372036854775807xi1>"),
        ("vector<f32>", "vector<f32>"),
        ("vector<[ 2 ] x 3x[4]xi1>", "vector<[2]x3x[4]xi1>"),
        ("vector<4x!llvm.ptr>", "vector<4x!llvm.ptr>"),
        ("memref<2xf32, 0 : i200>", "memref<2xf32>"),
        ("memref<2xf32, false>", "memref<2xf32>"),
        ("memref<*xf32, 0>", "memref<*xf32>"),
        ("memref<2xf32, 1>", "memref<2xf32, 1>"),
        ("memref<2xf32, 1 : i32>", "memref<2xf32, 1 : i32>"),
        (r#"memref<2xmemref<*xf32, "a">, {a = 1}>"#, r#"memref<2xmemref<*xf32, "a">, {a = 1 : i64}>"#),
        (
            "memref<2xf32, strided<[1], offset: 0>, #gpu.address_space<global>>",
            "memref<2xf32, strided<[1]>, #gpu.address_space<global>>",
        ),
        (
            "strided<[-0, - 1, 0x10, ?], offset: -9223372036854775807>",
            "strided<[0, -1, 16, ?], offset: -9223372036854775807>",
        ),
    ]);
    assert_refuses(&[
        ("tensor<9223372036854775808xi1>", "invalid dimension"),
        ("tensor<2f32>", "expected 'x' in dimension list"),
        ("tensor<*xf32, 1>", "cannot apply encoding to unranked tensor"),
        ("tensor<f32, strided<[]>>", "cannot be the encoding"),
        ("tensor<f32, distinct[0]<>>", "cannot be the encoding"),
        ("tensor<f32, array<i1>>", "cannot be the encoding"),
        ("tensor<2xnone>", "invalid tensor element type"),
        ("vector<0xf32>", "vector types must have positive constant sizes but got 0"),
        ("vector<?xf32>", "expected non-function type"),
        ("vector<[2x4]xf32>", "missing ']' closing scalable dimension"),
        ("memref<2xf32, 1.0>", "unsupported memory space Attribute"),
        ("memref<2xf32, 0, 1>", "multiple memory spaces specified in memref type"),
        ("memref<2xf32, 1, strided<[1]>>", "expected memory space to be last in memref type"),
        ("memref<2xf32, strided<[]>>", "expected the number of strides to match the rank"),
        ("memref<*xf32, strided<[]>>", "cannot have affine map for unranked memref type"),
        ("memref<2xtensor<2xf32>>", "invalid memref element type"),
        ("strided<[-9223372036854775808]>", "expected a 64-bit signed integer or '?'"),
        ("strided<[1], 2>", "expected 'offset' after comma"),
    ]);
}

#[test]
fn locations() {
    assert_prints(&[
        (r#"loc("":1:2)"#, r#"loc("-":1:2)"#),
        (r#"loc("":1:2 to :3)"#, r#"loc("":1:2 to :3)"#),
        (r#"loc("f":1)"#, r#"loc("f":1:0)"#),
        (r#"loc("f":1:2 to 1:2)"#, r#"loc("f":1:2)"#),
        (r#"loc("f":1:2 to 1:5)"#, r#"loc("f":1:2 to :5)"#),
        (r#"loc("f":0x10:2 to 0:0)"#, r#"loc("f":16:2 to 0:0)"#),
        (r#"loc(""(unknown))"#, r#"loc("")"#),
        (r#"loc("a"("b"("f":1:2)))"#, r#"loc("a"("b"("f":1:2)))"#),
        (r#"loc(callsite(unknown at callsite("b" at "c")))"#, r#"loc(callsite(unknown at callsite("b" at "c")))"#),
        ("loc(fused[])", "loc(unknown)"),
        (r#"loc(fused["a", unknown, "a"])"#, r#"loc("a")"#),
        ("loc(fused<1>[])", "loc(fused<1 : i64>[unknown])"),
        (r#"loc(fused<unit>["a"])"#, r#"loc(fused<unit>["a"])"#),
        (r#"loc(fused[fused<1>["a"], "a", fused["b", "a"]])"#, r#"loc(fused[fused<1 : i64>["a"], "a", "b"])"#),
        (
            r#"loc(fused<1>[fused<1>["a", "b"], fused["a", "b"], "b"])"#,
            r#"loc(fused<1 : i64>["a", "b", fused["a", "b"]])"#,
        ),
        (
            r#"loc(fused["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "a", "i", "h", "j", "k"])"#,
            r#"loc(fused["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k"])"#,
        ),
    ]);
    assert_refuses(&[
        (r#"loc("f":4294967296:1)"#, "expected integer line number in FileLineColRange"),
        (r#"loc("f":1:2 to 3)"#, "expected either integer or `:` post `to` in FileLineColRange"),
        (r#"loc(callsite("a", "b"))"#, "expected 'at' in callsite location"),
        ("loc(#other.place)", "expected location attribute"),
        ("loc(loc(unknown))", "expected location instance"),
    ]);
}

#[test]
fn distinct_and_opaque() {
    assert_prints(&[
        ("distinct[0x10]<unit>", "distinct[0]<>"),
        (
            "{b = distinct[7]<1>, a = distinct[9]<distinct[7]<1>>}",
            "{a = distinct[0]<distinct[1]<1 : i64>>, b = distinct[1]<1 : i64>}",
        ),
        ("#other<a< 1 >>", "#other.a< 1 >"),
        ("#other.a-b", "#other<a-b>"),
        (r#"#other<"]"> : i32"#, r#"#other<"]"> : i32"#),
        ("#other.a : none", "#other.a"),
        ("#other.", "#other<>"),
        ("!other.1", "!other<1>"),
        ("!other<fn<(i1) -> [i1]>>", "!other.fn<(i1) -> [i1]>"),
    ]);
    assert_refuses(&[
        ("[distinct[0]<1>, distinct[0]<2>]", "referenced attribute does not match previous definition: 1 : i64"),
        ("distinct[18446744073709551616]<>", "expected an unsigned 64-bit integer"),
        ("distinct[-1]<>", "expected distinct ID"),
        ("#$a.b", r#"invalid dialect namespace '"$a"'"#),
    ]);
}

/// MLIR prints these in a form that it cannot read, or that reads as something else.
#[test]
fn everything_printed_reads_back() {
    assert_prints(&[
        (r#"@""::@"""#, r#"@""::@"""#),
        ("#other<a<b><c>>", "#other<a<b><c>>"),
        ("1.0e400 : f4E2M1FN", "6.000000e+00 : f4E2M1FN"),
        (r#"loc("":1)"#, r#"loc("-":1:0)"#),
        ("#other.a-", "#other.a-"),
        (r#"loc(fused["f":1:2 to :2, "f":1:2])"#, r#"loc("f":1:2)"#),
        (r#"loc(fused<"m">["a", fused<"m">[]])"#, r#"loc(fused<"m">["a"])"#),
        ("0x3FFF0000000000000000000000000001 : f128", "0x3FFF0000000000000000000000000001 : f128"),
    ]);
}

/// MLIR drops a part of these without a word.
#[test]
fn no_input_is_lost() {
    assert_refuses(&[
        ("memref<2xf32, strided<[1]>, strided<[2]>>", "multiple layouts"),
        ("-1.0 : f8E8M0FNU", "negative"),
    ]);
}

/// What is opaque here may implement any interface where its dialect is known.
#[test]
fn any_dialects_values_stand_in_shaped_types() {
    let texts = [
        "memref<4xf32, #my.space<shared>>",
        "vector<4x!hw.x>",
        "memref<2x!hw.x>",
        "memref<2xf32, #my.layout, #my.space>",
        "memref<4x!ptr.ptr<#ptr.generic_space>>",
        "memref<*x!test.memref_element, #spirv.storage_class<Input>>",
        "memref<4xf32, #test.memref_layout<\"a\">, 3>",
    ];
    assert_prints(&texts.map(|text| (text, text)));
}

/// Strings are scanned by words, so each special byte is tried at each offset.
#[test]
fn strings_end_and_escape_at_any_offset() {
    for offset in 0..80 {
        let around = |middle: &str| format!("\"{}{middle}{}\"", "a".repeat(offset), "#".repeat(9));
        for (middle, printed) in [("\\\"", "\\22"), ("\\\\", "\\\\"), ("\t\r", "\\09\\0D"), ("é", "\\C3\\A9")] {
            assert_prints(&[(&around(middle), &around(printed))]);
        }
        for line_break in ["\n", "\x0B", "\x0C"] {
            assert_refuses(&[(&around(line_break), "expected '\"' in string literal")]);
        }
    }
}

#[test]
fn errors_point_at_the_fault() {
    let ctx = context();
    for (text, column) in [
        ("[1, 300 : i8]", 5),
        ("{b, a = 1, c, a = 2, b}", 15),
        ("(i1) -> complex<none>", 9),
        ("memref<2xf32, 1, 2>", 18),
        ("tensor<2x99999999999999999999xf32>", 10),
        ("[i99999999]", 2),
        ("loc(callsite(unknown at 1))", 25),
    ] {
        assert_eq!(ctx.parse_attr(text).unwrap_err().column(), Some(column), "{text}");
    }
    assert!(ctx.parse_type("tensr<f32>").unwrap_err().message().ends_with("did you mean `tensor`?"));
}

#[test]
fn text_cut_short_is_a_located_error() {
    let ctx = context();
    let text = r#"[{a = -1 : si8, "b" = @x::@"y"}, memref<?x4xvector<[2]xf32>, strided<[?, 1], offset: 2>, "s">,
        (tuple<complex<f32>>) -> tensor<*x!o.t<1>>, distinct[0]<loc(fused<1.5>[callsite("n"("f":1:2 to 3:4) at unknown)])>]"#;
    ctx.parse_attr(text).unwrap();
    for end in 0..text.len() {
        assert!(ctx.parse_attr(&text[..end]).unwrap_err().line().is_some(), "{}", &text[..end]);
    }
}

#[test]
fn every_kind_of_nesting_has_the_limit() {
    let ctx = context();
    for (start, level) in [
        ("", "["),
        ("", "{a = "),
        ("", "("),
        ("", "tuple<"),
        ("", "tensor<f32, "),
        ("", "memref<"),
        ("", "\"\" : tensor<i1, "),
        ("", "distinct[0]<"),
        ("", "loc(fused<"),
        ("loc(", "\"a\"("),
        ("loc(", "callsite("),
        ("loc(", "fused["),
    ] {
        let error = ctx.parse_attr(format!("{start}{}", level.repeat(100_000))).unwrap_err();
        assert!(error.message().contains("limit of 1024 levels"), "{level}: {error}");
    }
}
