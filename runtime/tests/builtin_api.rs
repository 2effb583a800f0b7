//! Building and reading builtins from Rust.

use attrium::builtin::{
    CallSiteLoc, DistinctAttr, FileLineColLoc, FileLineColRange, FusedLoc, NameLoc, OpaqueAttr, OpaqueType, Signedness,
    StridedLayoutAttr, UnknownLoc,
};
use attrium::num::{Float, FloatFormat, Int};
use attrium::prelude::*;
use attrium::walk::{Order, Replacement};

attrium::dialect! {
    /// A dialect for shaped types to hold.
    pub Demo = "demo" { attributes: [Space], types: [Token] }
}

/// A memory space or layout.
#[derive(Attribute)]
#[attr(mnemonic = "space")]
pub struct Space;

/// An element type.
#[derive(Type)]
#[ty(mnemonic = "token")]
pub struct Token;

#[track_caller]
fn assert_error<T: std::fmt::Debug>(result: attrium::Result<T>, words: &str) {
    let error = result.unwrap_err();
    assert!(error.message().contains(words), "{error}");
}

#[test]
fn integers_take_exactly_the_range_of_their_type() {
    let ctx = Context::new();
    for width in 0..=9 {
        for signedness in [Signedness::Signless, Signedness::Signed, Signedness::Unsigned] {
            let ty = IntegerType::get_checked(&ctx, width, signedness).unwrap();
            let (count, half) = (1_i64 << width, (1_i64 << width) / 2);
            let range = match signedness {
                Signedness::Signless => -half..count,
                Signedness::Signed => -half..count - half,
                Signedness::Unsigned => 0..count,
            };
            // Twice, since a stored value must not let in another that has its bits.
            for value in (-600..600).chain(-600..600) {
                let expected =
                    range.contains(&value).then(|| IntegerAttr::from_int(&ctx, ty, &Int::from_i64(width, value)));
                assert_eq!(IntegerAttr::get_checked(&ctx, ty, value).ok(), expected, "{value} : {ty}");
            }
        }
    }
}

#[test]
fn integers_keep_their_bits_at_any_width() {
    let ctx = Context::new();
    for width in [0, 1, 7, 63, 64, 65, 72, 128, 200] {
        for ty in [IntegerType::get, IntegerType::signed, IntegerType::unsigned].map(|get| get(&ctx, width)) {
            for value in [Int::zero, Int::one, Int::all_ones, Int::signed_min, Int::signed_max].map(|make| make(width))
            {
                assert_eq!(IntegerAttr::from_int(&ctx, ty, &value).value(), value, "{ty}");
            }
        }
    }
    assert_ne!(ctx.attr(5_i8), ctx.attr(&Int::from_i64(200, 5)));
    assert_error(IntegerAttr::from_int_checked(&ctx, ctx.index_type(), &Int::one(32)), "doesn't match");
    assert_error(IntegerAttr::get_checked(&ctx, ctx.f32_type(), 1), "not valid for specified type");
}

#[test]
fn floats_are_uniqued_by_their_bits() {
    let ctx = Context::new();
    assert_ne!(ctx.attr(0.0), ctx.attr(-0.0));
    assert_eq!(ctx.attr(f32::NAN), ctx.attr(f32::NAN));
    assert_ne!(ctx.attr(f32::NAN), ctx.attr(-f32::NAN));
    let half = ctx.attr(Float::from_bits(FloatFormat::F16, 0x3800));
    assert_eq!((half, half.to_f64()), (FloatAttr::get(&ctx, ctx.f16_type(), 0.5), 0.5));
    assert_error(FloatAttr::get_checked(&ctx, ctx.i32_type(), 1.0), "not valid for specified type");
}

#[test]
fn frequent_values_are_the_uniqued_ones() {
    let ctx = Context::new();
    assert_eq!(IntegerAttr::get(&ctx, ctx.i1_type(), -1), ctx.attr(true).into());
    assert_eq!(StringAttr::with_type(&ctx, "", ctx.none_type()), ctx.attr(""));
    assert_eq!(DictionaryAttr::from_sorted(&ctx, &[]).unwrap(), DictionaryAttr::empty(&ctx));
    for width in 0..=256 {
        assert_eq!(IntegerType::get(&ctx, width).to_string(), format!("i{width}"));
    }
    for &format in FloatFormat::ALL {
        assert_eq!(FloatType::get(&ctx, format).format(), format);
    }
}

#[test]
fn rust_values_convert_with_range_checks() {
    let ctx = Context::new();
    let parse = |text| ctx.parse_attr(text).unwrap();
    assert_eq!(ctx.attr(u128::MAX).to_string(), format!("{} : ui128", u128::MAX));
    assert_eq!(i128::try_from(ctx.attr(i128::MIN)).unwrap(), i128::MIN);
    assert_eq!(u8::try_from(parse("-1 : i8")).unwrap(), 255);
    assert_eq!(i8::try_from(parse("255 : i8")).unwrap(), -1);
    assert_eq!(u64::try_from(parse("18446744073709551615 : ui64")).unwrap(), u64::MAX);
    assert_error(u8::try_from(parse("-1 : si8")), "`-1 : si8` does not fit `u8`");
    assert_error(usize::try_from(parse("-1 : index")), "does not fit");
    assert_error(i8::try_from(parse("255 : ui8")), "does not fit");
    assert_error(i64::try_from(parse("9223372036854775808 : ui64")), "does not fit");
    assert_error(i32::try_from(parse("1.0")), "expected IntegerAttr");
    assert_error(bool::try_from(parse("1 : ui1")), "expected BoolAttr");

    assert_eq!(f32::try_from(parse("0.5")).unwrap(), 0.5);
    assert!(f32::try_from(ctx.attr(f64::NAN)).unwrap().is_nan());
    assert_error(f32::try_from(parse("0.1")), "does not fit");
    assert_error(<&str>::try_from(parse(r#""\FF""#)), "does not fit");

    let rows = ctx.attr([vec!["a"], vec![]]);
    assert_eq!(Vec::<Vec<&str>>::try_from(rows).unwrap(), [vec!["a"], vec![]]);
}

#[test]
fn zero_and_one_fit_their_type() {
    let ctx = Context::new();
    let ty = |text| ctx.parse_type(text).unwrap();
    for (text, zero, one) in [
        ("ui200", "0", "1"),
        ("index", "0", "1"),
        ("bf16", "0.000000e+00", "1.000000e+00"),
        ("vector<[4]xi1>", "dense<false>", "dense<true>"),
        ("tensor<1000000000000xf32>", "dense<0.000000e+00>", "dense<1.000000e+00>"),
    ] {
        assert_eq!(ctx.zero_attr(ty(text)).unwrap().to_string(), format!("{zero} : {text}"));
        assert_eq!(ctx.one_attr(ty(text)).unwrap().to_string(), format!("{one} : {text}"));
    }
    for text in ["none", "f8E8M0FNU", "tensor<?xi32>", "tensor<*xi32>", "tensor<2xcomplex<f32>>"] {
        assert!(ctx.zero_attr(ty(text)).is_err(), "{text}");
    }
    assert_error(ctx.one_attr(ty("i0")), "out of range");
}

#[test]
fn dictionaries_sort_and_look_up_at_any_size() {
    let ctx = Context::new();
    for size in [0_i32, 1, 16, 17, 300] {
        let name = |i: i32| format!("{}{i}", "prefix__".repeat(i as usize % 3));
        let entries: Vec<_> = (0..size).map(|i| ctx.named(name(i), i)).collect();
        let dictionary = DictionaryAttr::get(&ctx, &entries);
        assert!(dictionary.entries().is_sorted_by_key(|entry| entry.name.value()));
        assert_eq!(DictionaryAttr::from_sorted(&ctx, dictionary.entries()).unwrap(), dictionary);
        for i in 0..size {
            assert_eq!(dictionary.lookup_as(name(i)), Some(ctx.attr(i)));
        }
        assert!(!dictionary.contains(name(size)));
    }
}

#[test]
fn bad_dictionaries_are_errors() {
    let ctx = Context::new();
    let [a, b] = ["a", "b"].map(|name| ctx.named(name, ()));
    assert_error(DictionaryAttr::get_checked(&ctx, &[a, b, a]), "duplicate key 'a'");
    assert_error(DictionaryAttr::from_sorted(&ctx, &[a, a]), "duplicate key 'a'");
    assert_error(DictionaryAttr::from_sorted(&ctx, &[b, a]), "not sorted");
    assert_error(DictionaryAttr::get_checked(&ctx, &[ctx.named("", ())]), "valid attribute name");
    let typed = NamedAttr::new(StringAttr::with_type(&ctx, "a", ctx.i1_type()), a.value);
    assert_error(DictionaryAttr::get_checked(&ctx, &[typed]), "cannot have a type");
    assert_eq!(DictionaryAttr::find_duplicate(&[b, a, a, b]), Some(2));
    assert_eq!(DictionaryAttr::find_duplicate(&[b, a]), None);
}

#[test]
fn a_list_is_edited_and_frozen() {
    let ctx = Context::new();
    let mut list = NamedAttrList::new();
    assert_eq!(list.set(ctx.attr("b"), ctx.attr(1_i64)), None);
    assert_eq!(list.set(ctx.attr("b"), ctx.attr(2_i64)), Some(ctx.attr(1_i64).erase()));
    list.extend([ctx.named("a", ()), ctx.named("b", 3_i64)]);
    assert_eq!(list.find_duplicate(), Some(ctx.named("b", 3_i64)));
    assert_error(list.freeze(&ctx), "duplicate key 'b'");
    assert_eq!(list.remove("b"), Some(ctx.attr(2_i64).erase()));
    assert_eq!(list.lookup("b"), Some(ctx.attr(3_i64).erase()));
    assert_eq!(list.freeze(&ctx).unwrap().to_string(), "{a, b = 3 : i64}");
}

#[test]
fn values_of_another_context_are_refused() {
    let (ctx, other) = (Context::new(), Context::new());
    assert_error(ArrayAttr::get_checked(&ctx, &[other.attr(()).erase()]), "another context");
    assert_error(IntegerAttr::get_checked(&ctx, other.i32_type(), 1), "another context");
}

#[test]
fn shaped_types_answer_alike() {
    let ctx = Context::new();
    let shaped = |text| ctx.parse_type(text).unwrap().cast::<ShapedType>().unwrap();
    for (text, rank, is_static, count) in [
        ("tensor<f32>", Some(0), true, Some(1)),
        ("vector<2x[3]xf32>", Some(2), true, Some(6)),
        ("memref<0x?xf32>", Some(2), false, None),
        ("memref<*xf32>", None, false, None),
        ("tensor<4294967296x2147483648xf32>", Some(2), true, None),
        ("tensor<4294967296x4294967296x0xf32>", Some(3), true, Some(0)),
    ] {
        let ty = shaped(text);
        assert_eq!((ty.rank(), ty.has_static_shape(), ty.num_elements()), (rank, is_static, count), "{text}");
        assert_eq!(ty.with_element_type(ctx.i8_type()).unwrap().to_string(), text.replace("f32", "i8"));
    }
    for (before, after) in [
        ("tensor<4xf32, 1 : i8>", "tensor<2x2xf32, 1 : i8>"),
        ("tensor<*xf32>", "tensor<2x2xf32>"),
        ("memref<4xf32, strided<[2]>, 1>", "memref<2x2xf32, 1>"),
        ("vector<4xf32>", "vector<2x2xf32>"),
    ] {
        assert_eq!(shaped(before).with_shape(&[2, 2]).unwrap(), shaped(after));
    }
    assert_error(shaped("vector<[4]xf32>").with_shape(&[2, 2]), "number of dims");
    assert_error(shaped("tensor<4xf32>").with_shape(&[-1]), "invalid tensor dimension size");
    assert_error(shaped("vector<4xf32>").with_element_type(ctx.none_type()), "element type");
}

#[test]
fn a_dialect_supplies_elements_layouts_and_memory_spaces() {
    let ctx = Context::new();
    let (token, space) = (TokenType::get(&ctx), Some(SpaceAttr::get(&ctx).erase()));
    let memref = |layout, space| MemRefType::get_checked(&ctx, &[4], token, layout, space);
    let strided = Some(StridedLayoutAttr::get(&ctx, 0, &[2]).erase());
    for (ty, text) in [
        (VectorType::get(&ctx, &[4], token).erase(), "vector<4x!demo.token>"),
        (RankedTensorType::get(&ctx, &[], token).erase(), "tensor<!demo.token>"),
        (memref(strided, space).unwrap().erase(), "memref<4x!demo.token, strided<[2]>, #demo.space>"),
        (memref(space, space).unwrap().erase(), "memref<4x!demo.token, #demo.space, #demo.space>"),
        (memref(space, None).unwrap().erase(), "memref<4x!demo.token, #demo.space>"),
    ] {
        assert_eq!(ty.to_string(), text);
        assert_eq!(ctx.parse_type(text).unwrap(), ty);
    }
    assert_error(memref(Some(ctx.attr(1_i32).erase()), None), "not a memref layout");
    assert_error(memref(None, strided), "unsupported memory space");
}

#[test]
fn opaque_values_must_read_back() {
    let ctx = Context::new();
    assert_error(OpaqueType::get_checked(&ctx, "other", "t"), "unregistered dialect");
    ctx.allow_unregistered_dialects(true);
    ctx.load::<Demo>();
    for namespace in ["", "a.b", "1a", "a-b"] {
        assert_error(OpaqueType::get_checked(&ctx, namespace, "t"), "invalid dialect namespace");
    }
    for data in ["a<", "a>", "><", "\"", "(]", "a -", "\0"] {
        assert_error(OpaqueAttr::get_checked(&ctx, "other", data, None), "unbalanced");
    }
    assert_error(OpaqueAttr::get_checked(&ctx, "demo", "space", None), "loaded dialect");
    assert_error(OpaqueAttr::get_checked(&ctx, "builtin", "a", None), "loaded dialect");
}

#[test]
fn locations_cast_and_lead_to_a_file() {
    let ctx = Context::new();
    let (point, range) = (FileLineColLoc::get(&ctx, "f", 1, 2), FileLineColRange::get(&ctx, "g", (1, 2), (1, 3)));
    assert_eq!(FileLineColRange::get(&ctx, "f", (1, 2), (1, 2)), *point);
    assert!(!range.isa::<FileLineColLoc>() && range.isa::<LocationAttr>() && !ctx.attr("f").isa::<LocationAttr>());

    let bare = NameLoc::get(&ctx, "x", UnknownLoc::get(&ctx));
    assert!(bare.child().isa::<UnknownLoc>());
    let call = CallSiteLoc::get(&ctx, NameLoc::get(&ctx, "y", range), point);
    assert_eq!(FusedLoc::get(&ctx, &[bare.into(), call.into()], None).find_file(), Some(range));

    let shared = (0..100).fold(LocationAttr::from(bare), |inner, _| CallSiteLoc::get(&ctx, inner, inner).into());
    assert_eq!(shared.find_file(), None);
}

#[test]
fn replaced_parts_are_normalised_as_parsed_ones_are() {
    let ctx = Context::new();
    let parse = |text| ctx.parse_attr(text).unwrap();
    for (before, old, new, after) in [
        (r#"[loc(fused["a", "b"])]"#, r#"loc("b")"#, "loc(unknown)", r#"[loc("a")]"#),
        (r#"loc(fused<1>["a", "b"])"#, r#"loc("b")"#, r#"loc("a")"#, r#"loc(fused<1>["a"])"#),
        (r#"loc(fused<1>["a", fused<2>["b"]])"#, "2", "1", r#"loc(fused<1>["a", "b"])"#),
        (r#"loc("a"("b"))"#, r#"loc("b")"#, "loc(unknown)", r#"loc("a")"#),
        ("{a, b}", r#""a""#, r#""c""#, "{b, c}"),
        ("memref<2xf32, 7>", "7", "0", "memref<2xf32>"),
    ] {
        let replaced = parse(before).replace(Order::Pre, |part| match part.dyn_cast::<Attr<'_>>() {
            Some(attr) if attr == parse(old) => Replacement::with(parse(new)),
            _ => Replacement::Continue,
        });
        assert_eq!(replaced.unwrap(), parse(after));
    }
}

#[test]
fn each_parse_makes_new_distinct_attributes() {
    let ctx = Context::new();
    let [first, second] = [(); 2].map(|()| ctx.parse_attr("distinct[0]<1>").unwrap().cast::<DistinctAttr>().unwrap());
    assert_ne!(first, second);
    assert_eq!(first.referenced(), second.referenced());
}

#[test]
fn values_built_very_deep_print() {
    const DEPTH: usize = 50_000;
    let ctx = Context::new();
    let array = (0..DEPTH).fold(ArrayAttr::get(&ctx, &[]), |inner, _| ctx.attr([inner]));
    assert_eq!(array.to_string().len(), 2 * DEPTH + 2);
    let name =
        (0..DEPTH).fold(LocationAttr::from(UnknownLoc::get(&ctx)), |inner, _| NameLoc::get(&ctx, "", inner).into());
    assert_eq!(name.to_string().matches('(').count(), DEPTH);
    let tuple =
        (0..DEPTH).fold(TupleType::get(&ctx, &[ctx.i1_type()]), |inner, _| TupleType::get(&ctx, &[inner.erase()]));
    assert_eq!(tuple.flattened().collect::<Vec<_>>(), [ctx.i1_type()]);
}

/// Short names that share their first bytes, end in zero bytes or begin with `0xFF` take every path of the sort.
#[test]
fn dictionaries_sort_by_the_bytes_of_their_names() {
    use proptest::prelude::*;
    use proptest::test_runner::TestRunner;

    let name = prop::collection::vec(prop::sample::select(&[0, b'a', b'b', 0xFF][..]), 1..11);
    let names = prop::collection::btree_set(name, 1..12).prop_map(Vec::from_iter).prop_shuffle();
    let ctx = Context::new();
    let check = |mut names: Vec<Vec<u8>>| {
        let entries: Vec<_> = names.iter().map(|name| ctx.named(name, UnitAttr::get(&ctx))).collect();
        let sorted: Vec<_> =
            DictionaryAttr::get(&ctx, &entries).iter().map(|entry| entry.name.value().to_vec()).collect();
        names.sort();
        prop_assert_eq!(sorted, names);
        Ok(())
    };
    TestRunner::deterministic().run(&names, check).unwrap();
}
