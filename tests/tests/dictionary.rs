//! Structs that are stored as a plain dictionary.
#![forbid(unsafe_code)]

use attrium::prelude::*;
use attrium::testing::assert_reads_back;
use attrium_tests::{assert_canonical, assert_refused, context_with};

attrium::dialect! { D = "d" { attributes: [Job] } }

#[derive(Attribute, Debug, PartialEq)]
#[attr(dictionary, rename_all = "camelCase", verify = Self::verify)]
struct Launch<'c> {
    kernel: FlatSymbolRefAttr<'c>,
    block_sizes: Vec<i32>,
    #[attr(default = 16)]
    lanes: u8,
    #[attr(default = "any")]
    chip: String,
    element: Option<Ty<'c>>,
    #[attr(flag, rename = "co-op")]
    cooperative: bool,
    cache: Option<CacheAttr<'c>>,
}

impl Launch<'_> {
    fn verify(&self) -> attrium::Result<()> {
        attrium::ensure!(self.lanes > 0, "there must be a lane");
        Ok(())
    }
}

#[derive(Attribute)]
#[attr(dictionary)]
struct Cache<'c> {
    share: Option<f32>,
    #[attr(default)]
    pinned: bool,
    name: Option<&'c str>,
}

#[derive(Attribute)]
#[attr(mnemonic = "job")]
struct Job<'c>(LaunchAttr<'c>, Option<CacheAttr<'c>>);

fn cast<'c>(ctx: &'c Context, text: &str) -> attrium::Result<LaunchAttr<'c>> {
    let attr = ctx.parse_attr(text).unwrap();
    let result = LaunchAttr::try_from(attr.cast::<DictionaryAttr>().unwrap());
    assert_eq!(attr.dyn_cast(), result.as_ref().ok().copied());
    result
}

#[test]
fn it_is_the_plain_dictionary_without_its_defaults() {
    let ctx = Context::new();
    let launch = LaunchAttr::get(&ctx, ctx.symbol_attr("k"), &[8], 16, "any", None, false, None);
    let text = "{blockSizes = [8 : i32], kernel = @k}";
    assert_eq!(launch.to_string(), text);
    assert_eq!(ctx.parse_attr(text).unwrap(), launch.erase());
    assert_eq!(
        (launch.lanes(), launch.chip(), launch.element(), launch.cooperative()),
        (16, "any".into(), None, false)
    );
    assert_eq!(launch.len(), 2);
}

#[test]
fn the_builder_sets_and_clears_fields() {
    let ctx = Context::new();
    let cache = CacheAttr::get(&ctx, Some(0.5), true, Some(&String::from("l1")));
    let builder = LaunchAttr::builder(&ctx).kernel(ctx.symbol_attr("k")).block_sizes(&[]).lanes(200).chip("pvc");
    let launch = builder.element(ctx.f32_type()).cooperative(true).cache(cache).build().unwrap();
    let text = r#"{blockSizes = [], cache = {name = "l1", pinned = true, share = 5.000000e-01 : f32}, chip = "pvc", "co-op", element = f32, kernel = @k, lanes = 200 : ui8}"#;
    assert_eq!(launch.to_string(), text);
    assert_eq!(launch.cache().unwrap().name(), Some("l1"));
    assert_eq!(launch.to_builder().build().unwrap(), launch);
    let plain = Launch::from(launch.to_builder().maybe_cache(None).build().unwrap());
    assert_eq!(plain, Launch { cache: None, ..launch.into() });
    assert!(LaunchAttr::builder(&ctx).block_sizes(&[]).build().unwrap_err().message().contains("`kernel`"));
}

#[test]
fn a_cast_needs_the_names_and_kinds_to_fit() {
    let ctx = Context::new();
    assert_eq!(cast(&ctx, "{kernel = @k, blockSizes = [1 : i32], lanes = 16 : ui8}").unwrap().block_sizes(), [1]);
    assert!(!ctx.attr([1_i32]).isa::<LaunchAttr>());
    assert!(cast(&ctx, "{kernel = @k}").unwrap_err().message().contains("`blockSizes` is missing"));
    for (entry, message) in [
        ("lane = 1 : ui8", "did you mean `lanes`?"),
        ("lanes = 1 : i8", "expected `u8` for the key `lanes`, found `1 : i8`"),
        ("lanes = 0 : ui8", "there must be a lane"),
        (r#"chip = "\FF""#, "`chip`"),
        (r#"chip = "a" : i8"#, "`chip`"),
        (r#""co-op" = true"#, "expected `unit`"),
        ("element = 1", "`element`"),
        ("cache = {share = 0.5 : f64}", "`cache`"),
    ] {
        let error = cast(&ctx, &format!("{{kernel = @k, blockSizes = [], {entry}}}")).unwrap_err();
        assert!(error.message().contains(message), "`{entry}` gave: {error}");
    }
    assert!(cast(&ctx, "{kernel = @a::@b, blockSizes = []}").is_err());
    assert!(cast(&ctx, "{kernel = @k, blockSizes = [1 : i32, 2]}").is_err());
}

#[test]
fn constructors_run_the_verifier_and_refuse_other_contexts() {
    let (ctx, other) = (Context::new(), Context::new());
    assert!(LaunchAttr::get_checked(&ctx, ctx.symbol_attr("k"), &[], 0, "", None, false, None).is_err());
    assert!(LaunchAttr::get_checked(&ctx, other.symbol_attr("k"), &[], 1, "", None, false, None).is_err());
}

#[test]
fn it_can_be_a_field() {
    let ctx = context_with::<D>();
    assert_canonical(&ctx, "#d.job<{blockSizes = [], kernel = @k}, {}>");
    assert_refused(&ctx, "#d.job<{kernel = @k}>", "{", "`blockSizes` is missing");
    assert_reads_back::<D>();
}
