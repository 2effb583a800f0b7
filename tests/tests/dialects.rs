//! The attributes of XeVM and arith.

use attrium::prelude::*;
use attrium_arith::Arith;
use attrium_tests::{assert_canonical, assert_prints, assert_refused, context_with};
use attrium_xevm::{ElemType, LoadCacheControl, StoreCacheControl, TargetAttr, TruncfDstElemType, XeVm};

#[test]
fn each_xevm_attribute_prints_as_upstream_does() {
    let ctx = context_with::<XeVm>();
    let texts = [
        "#xevm.load_cache_control<ir>",
        "#xevm.store_cache_control<Use_Default>",
        "#xevm.mem_scope<cluster>",
        "#xevm.addr_space<shared>",
        "#xevm.mma_shape<m = 0, n = -1, k = 2147483647>",
        "#xevm.mma_types<d = s32, a = u4, b = e2m1, c = tf32>",
        "#xevm<src_etype src_etype = bf16>",
        "#xevm<dst_etype dst_etype = e2m1>",
        "#xevm<ext_src_etype src_etype = bf8>",
        "#xevm<ext_dst_etype dst_etype = f16>",
        r#"#xevm.target<O = 0, triple = "\FF", chip = "pvc", flags = {}, linkFiles = []>"#,
    ];
    texts.iter().for_each(|text| assert_canonical(&ctx, text));
    let kinds = texts.map(|text| ctx.parse_attr(text).unwrap().kind());
    assert!(XeVm::INFO.attributes().iter().all(|kind| kinds.contains(kind)));
    assert_prints(&ctx, r#"#xevm<target <chip = "bmg", O = 0x2>> : i32"#, "#xevm.target");
    assert_refused(&ctx, "#xevm<ext_src_etype dst_etype = f8>", "dst_etype", "expected 'src_etype'");
    assert_refused(&ctx, "#xevm.mma_shape<m = 8, n = 16>", ">", "required parameter: k");
    assert_refused(&ctx, "#xevm<mem_scope<lane> junk>", "junk", "expected the end");
}

#[test]
fn cases_have_upstreams_numbers() {
    assert_eq!(LoadCacheControl::from_number(7).map(Keyword::keyword), Some("L1c_L2c_L3uc"));
    assert_eq!(StoreCacheControl::from_number(14).map(Keyword::keyword), Some("L1wb_L2wb_L3uc"));
    assert_eq!([ElemType::Bf16.number(), ElemType::Bf8.number(), TruncfDstElemType::Bf8.number()], [8, 18, 18]);
}

#[test]
fn no_path_skips_the_targets_verifier() {
    let ctx = context_with::<XeVm>();
    let level = "The optimization level must be a number between 0 and 3.";
    assert_refused(&ctx, "[1, #xevm.target<O = 7, chip = \"\">]", "#", level);
    assert_refused(&ctx, "#xevm.target<triple = \"\", chip = \"\">", "#", "The target triple cannot be empty.");
    assert_refused(&ctx, "#xevm.target<linkFiles = [1, \"\"]>", "#", "File paths in linkFiles cannot be empty.");
    assert_eq!(TargetAttr::builder(&ctx).opt_level(-1).build().unwrap_err().message(), level);
    assert_eq!(
        TargetAttr::get_checked(&ctx, 2, "t", "", None, None).unwrap_err().message(),
        "The target chip cannot be empty."
    );
}

#[test]
fn link_files_are_looked_for_only_on_request() {
    let ctx = Context::new();
    let target = |path: &str| TargetAttr::builder(&ctx).link_files(ctx.array_attr([path])).build().unwrap();
    assert!(target(env!("CARGO_MANIFEST_PATH")).check_link_files().is_ok());
    assert_eq!(target("no/such.bc").check_link_files().unwrap_err().message(), "File 'no/such.bc' does not exist.");
    assert_eq!(target("a").to_builder().maybe_link_files(None).build().unwrap().to_string(), "#xevm.target");
}

#[test]
fn arith_flags_print_in_bit_order() {
    let ctx = context_with::<Arith>();
    assert_prints(&ctx, "#arith.fastmath<afn, none, nnan, nnan>", "#arith.fastmath<nnan,afn>");
    assert_prints(&ctx, "#arith.fastmath<afn,contract,arcp,nsz,ninf,nnan,reassoc>", "#arith.fastmath<fast>");
    assert_prints(&ctx, "#arith.overflow<\"nuw,nsw\">", "#arith.overflow<nsw, nuw>");
    assert_refused(&ctx, "#arith.overflow<>", ">", "expected valid keyword");
}

#[test]
fn a_dialect_is_loaded_by_use_and_its_name_is_its_own() {
    attrium::dialect! { Impostor = "xevm" {} }
    let ctx = Context::new();
    assert!(ctx.parse_attr("#xevm.target").is_err());
    TargetAttr::builder(&ctx).build().unwrap();
    assert_canonical(&ctx, "#xevm.mem_scope<lane>");
    assert!(ctx.load_info(Impostor::INFO).unwrap_err().message().contains("two dialects are named `xevm`"));
}
