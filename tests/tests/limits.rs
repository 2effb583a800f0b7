//! Each stated limit, from both sides, on a thread with a small stack.

use attrium::Limits;
use attrium::asm::PrintOptions;
use attrium::prelude::*;
use attrium::walk::{Order, Replacement, Step};
use attrium_tests::context_with;

attrium::dialect! {
    D = "d" { attributes: [Link, Odd, Forest] }
}

#[derive(Attribute)]
#[attr(mnemonic = "link", format = "`<` (`to` $next^)? `>`")]
struct Link<'c> {
    next: Option<LinkAttr<'c>>,
}

/// Whether this fits `#d.odd<...>` can be told only from its text.
#[derive(Attribute)]
#[attr(mnemonic = "odd", format = "`<` $inner `>` (`x` $extra^)?")]
struct Odd<'c> {
    inner: Attr<'c>,
    extra: Option<i32>,
}

#[derive(Parameter)]
struct Tree(Vec<Tree>);

#[derive(Attribute)]
#[attr(mnemonic = "forest")]
struct Forest(Tree);

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(2 << 20).spawn(test).unwrap().join().unwrap();
}

fn context(change: impl FnOnce(&mut Limits)) -> Context {
    let mut limits = Limits::default();
    change(&mut limits);
    Context::with_limits(limits)
}

/// Every recursive construct: what comes before, what is repeated around a core, and what comes after.
const NESTS: &[[&str; 5]] = &[
    ["", "[", "", "]", ""],
    ["", "{a = ", "1", "}", ""],
    ["", "tuple<", "", ">", ""],
    ["", "(", "", ") -> ()", ""],
    ["", "tensor<1xf32, ", "1", ">", ""],
    ["", "memref<", "f32", ">", ""],
    ["", "distinct[0]<", "", ">", ""],
    ["loc(", "\"name\"(", "unknown", ")", ")"],
    ["loc(", "callsite(unknown at ", "unknown", ")", ")"],
    ["loc(", "fused<1>[", "unknown", "]", ")"],
    ["affine_map<(i) -> (", "(", "i", ")", ")>"],
    ["affine_map<(i) -> (", "-", "i", "", ")>"],
    ["affine_map<(i)[s] -> (i", " floordiv s", "", "", ")>"],
    ["#d.link<", "to <", "", ">", ">"],
    ["", "#d.odd<", "1", ">", ""],
    ["#d.forest<", "<", "", ">", ">"],
];

fn nest([before, open, core, close, after]: [&str; 5], depth: usize) -> String {
    // A distinct number names one payload, so each level needs its own.
    let opens: String = (0..depth).map(|level| open.replace("[0]", &format!("[{level}]"))).collect();
    [before, &opens, core, &close.repeat(depth), after].concat()
}

#[test]
fn nesting_works_far_past_real_use_and_is_refused_beyond_the_limit() {
    on_small_stack(|| {
        let ctx = context_with::<D>();
        for &parts in NESTS {
            let attr = ctx.parse_attr(nest(parts, 500)).unwrap_or_else(|error| panic!("{parts:?}: {error}"));
            assert!(ctx.parse_attr(attr.to_string()).is_ok(), "{parts:?}");
            let error = ctx.parse_attr(nest(parts, 20_000)).map(drop).expect_err(parts[1]);
            assert!(
                error.message().contains("past the limit of 1024 levels") && error.column().is_some(),
                "{parts:?}: {error}"
            );
        }
    });
}

#[test]
fn the_nesting_limit_can_be_raised_past_any_stack() {
    on_small_stack(|| {
        let text = nest(NESTS[0], 30_000);
        assert!(context(|limits| limits.nesting = usize::MAX).parse_attr(&text).unwrap().to_string() == text);
    });
}

#[test]
fn a_value_a_million_deep_is_printed_walked_replaced_and_dropped() {
    const DEPTH: usize = 1_000_000;
    on_small_stack(|| {
        let ctx = Context::new();
        let deep = (0..DEPTH).fold(UnitAttr::get(&ctx).erase(), |inner, _| ArrayAttr::get(&ctx, &[inner]).into());
        assert_eq!(deep.to_string().len(), 2 * DEPTH + "unit".len());
        assert!(deep.walk(Order::Pre, |part| if part.dyn_cast::<UnitAttr<'_>>().is_some() {
            Step::Stop
        } else {
            Step::Continue
        }));
        assert!(deep.replace(Order::Post, |_| Replacement::Continue).unwrap() == deep);
    });
}

#[test]
fn deep_envelopes_are_printed_without_rescanning() {
    const DEPTH: usize = 100_000;
    on_small_stack(|| {
        let ctx = Context::new();
        let deep = (0..DEPTH).fold(UnitAttr::get(&ctx).erase(), |inner, _| OddAttr::get(&ctx, inner, None).into());
        assert!(deep.to_string() == nest(["", "#d.odd<", "unit", ">", ""], DEPTH));
    });
}

#[test]
fn digits_are_limited() {
    let ctx = context(|limits| limits.digits = 30);
    assert!(ctx.parse_attr(format!("{} : i128", "9".repeat(30))).is_ok());
    for text in ["# : i128", "0.# : f32", "dense<#> : tensor<i128>", "array<i64: #>", "affine_map<() -> (#)>"] {
        let error = ctx.parse_attr(text.replace('#', &"0".repeat(31))).expect_err(text);
        assert!(error.message().contains("limit of 30 digits"), "{text}: {error}");
    }
}

#[test]
fn printed_size_is_limited_and_a_failed_print_leaves_the_buffer() {
    let ctx = context(|limits| limits.printed_bytes = 1000);
    let huge = (0..60).fold(UnitAttr::get(&ctx).erase(), |half, _| ArrayAttr::get(&ctx, &[half, half]).into());
    let mut buffer = b"kept".to_vec();
    let error = huge.print_to(&mut buffer, &PrintOptions::default()).unwrap_err();
    assert_eq!((error.message(), &buffer[..]), ("the printed size is past the limit of 1000 bytes", &b"kept"[..]));
    assert_eq!(huge.to_string(), format!("<<{error}>>"));
}
