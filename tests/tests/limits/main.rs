//! Each stated limit, from both sides, on a thread with a small stack.

mod size;

use std::fmt::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

use attrium::Limits;
use attrium::asm::PrintOptions;
use attrium::builtin::{AffineExpr, FileLineColLoc, LocationAttr, NameLoc, TupleType};
use attrium::ir::Module;
use attrium::prelude::*;
use attrium::walk::{Order, Replacement, Step};
use attrium_tests::context_with;

attrium::dialect! {
    D = "d" { attributes: [Link, Odd, Forest, Leaf] }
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
    ["", "loc(fused<", "1", ">[unknown])", ""],
    ["affine_set<(i)[s] : (i", " * s", "", "", " >= 0)>"],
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

fn module_error(ctx: &Context, text: &str) -> String {
    ctx.load::<attrium_arith::Arith>();
    ctx.allow_unregistered_dialects(true);
    let run = || {
        let mut module = Module::parse(ctx, text)?;
        module.fold()?;
        module.print_to(&mut Vec::new(), &Default::default())
    };
    run().err().map_or_else(String::new, |error| error.message().to_owned())
}

/// Aliases `name0` to `name{count}`. In `step`, `$` stands for the one before.
fn aliases(name: &str, first: &str, step: &str, count: usize) -> String {
    let steps = (0..count).map(|n| format!("{name}{} = {}\n", n + 1, step.replace('$', &format!("{name}{n}"))));
    format!("{name}0 = {first}\n") + &steps.collect::<String>()
}

#[test]
fn regions_and_aliases_nest_within_the_limit() {
    let modules: [fn(usize) -> String; 5] = [
        |depth| nest(["", "module {", "", "}", ""], depth),
        |depth| nest(["", "\"d.op\"() ({", "", "}) : () -> ()", ""], depth),
        |depth| aliases("#a", "1", "[$]", depth) + &format!("module attributes {{d.a = #a{depth}}} {{}}"),
        |depth| aliases("!a", "i1", "tuple<$>", depth) + &format!("module attributes {{d.a = !a{depth}}} {{}}"),
        |depth| format!("module {{}} loc(#a{depth})\n") + &aliases("#a", "loc(unknown)", "loc(\"n\"($))", depth),
    ];
    on_small_stack(move || {
        for module in modules {
            assert_eq!(module_error(&Context::new(), &module(500)), "", "{}", module(2));
            assert_eq!(
                module_error(&Context::new(), &module(2000)),
                "nesting is past the limit of 1024 levels; raise it with `--limit nesting=N` or `Limits::nesting`"
            );
        }
    });
}

#[test]
fn an_opaque_body_nests_without_limit() {
    on_small_stack(|| {
        assert_eq!(module_error(&Context::new(), &nest(["#a = #u<", "<[(", "", ")]>", ">"], 100_000)), "");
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
fn deep_types_locations_and_expressions_need_no_stack_either() {
    const DEPTH: usize = 50_000;
    on_small_stack(|| {
        let ctx = Context::new();
        let tuple = |core| (0..DEPTH).fold(core, |inner, _| TupleType::get(&ctx, &[inner]).erase());
        let deep = tuple(ctx.i8_type());
        assert!(deep.to_string() == nest(["", "tuple<", "i8", ">", ""], DEPTH));
        assert!(deep.cast::<TupleType<'_>>().unwrap().flattened().eq([ctx.i8_type()]));

        let file = FileLineColLoc::get(&ctx, "f", 1, 2);
        let deep = (0..DEPTH).fold(LocationAttr::from(file), |inner, _| NameLoc::get(&ctx, "n", inner).into());
        assert!(deep.to_string() == nest(["loc(", "\"n\"(", "\"f\":1:2", ")", ")"], DEPTH));
        assert!(deep.find_file().is_some());

        let (dim, symbol) = (AffineExpr::dim(&ctx, 0), AffineExpr::symbol(&ctx, 0));
        let deep = (0..DEPTH).fold(dim, |inner, _| inner.floor_div(symbol));
        assert_eq!(deep.to_string().matches("floordiv").count(), DEPTH);
        assert!(deep.evaluate(&[7], &[1]) == Some(7) && deep.uses_dim(0) && !deep.is_pure_affine());
        assert!(deep.substitute(&[dim], &[AffineExpr::constant(&ctx, 1)]) == dim);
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
    assert!(error.message().starts_with("the printed size is past the limit of 1000 bytes") && buffer == b"kept");
    let mut text = String::new();
    assert!(write!(text, "{huge}").is_err() && text.is_empty());
    assert_eq!(attrium::Error::new(format_args!("got {huge}")).message(), "got ... (a value that cannot be printed)");
}

#[test]
fn a_wide_element_cannot_hold_more_digits_than_may_be_read() {
    let ctx = context(|limits| limits.digits = 30);
    let ones = "FF".repeat(25);
    assert!(ctx.parse_attr(format!("dense<\"0x{ones}\"> : tensor<i200>")).is_ok());
    for text in [&format!("dense<\"0x{ones}\"> : tensor<ui200>"), "array<ui200: 1, -1>"] {
        let error = ctx.parse_attr(text).unwrap_err();
        assert!(error.message().starts_with("a value of 'ui200' is past the limit of 30 digits; raise it"), "{error}");
    }
}

#[test]
fn what_a_text_expands_to_is_limited_as_a_whole() {
    let ctx = context(|limits| limits.expanded_bytes = 4000);
    for element in ["dense<1> : tensor<i8000>", "array<i8000: 1>"] {
        let list = |count| format!("#a = [{}]", vec![element; count].join(", "));
        assert_eq!(module_error(&ctx, &list(4)), "");
        assert!(module_error(&ctx, &list(6)).starts_with("wide elements expand past the limit of 4000 bytes"));
    }
    let fusions = |count| aliases("#a", r#"loc(fused["a", "b"])"#, r#"loc(fused[$, "$"])"#, count);
    assert_eq!(module_error(&ctx, &fusions(5)), "");
    assert!(module_error(&ctx, &fusions(40)).starts_with("merged locations expand past the limit of 4000 bytes"));
}

/// Doubles a constant `count` times, and uses the result.
fn doublings(value: &str, ty: &str, count: usize) -> String {
    let sums: String = (0..count).map(|n| format!("%{} = arith.addi %{n}, %{n} : {ty}\n", n + 1)).collect();
    format!("%0 = arith.constant {value} : {ty}\n{sums}\"d.use\"(%{count}) : ({ty}) -> ()")
}

#[test]
fn huge_operands_are_not_evaluated() {
    let ctx = context_with::<attrium_arith::Arith>();
    ctx.allow_unregistered_dialects(true);
    let sparse = "sparse<[[1]], [1]>";
    for (value, small, huge) in [(sparse, "tensor<9xi64>", "tensor<200000000xi64>"), ("-1", "i60000", "i16777215")] {
        for (ty, stays) in [(small, false), (huge, true)] {
            let mut module = Module::parse(&ctx, doublings(value, ty, 1)).unwrap();
            module.fold().unwrap();
            assert_eq!(module.to_string().contains("addi"), stays, "{ty}");
        }
    }
}

static LEAVES_PRINTED: AtomicUsize = AtomicUsize::new(0);

#[derive(Attribute)]
#[attr(mnemonic = "leaf", format = custom)]
struct Leaf;

impl Print for Leaf {
    fn print(&self, _: &mut Printer<'_>) {
        LEAVES_PRINTED.fetch_add(1, Ordering::Relaxed);
    }
}

impl Parse<'_> for Leaf {
    fn parse(_: &mut Parser<'_>) -> attrium::Result<Self> {
        Ok(Self)
    }
}

#[test]
fn text_that_doubles_is_copied_and_not_printed_again() {
    let ctx = Context::new();
    let start = (LeafAttr::get(&ctx).erase(), "#d.leaf".to_owned());
    let double = |(half, text), _| (ArrayAttr::get(&ctx, &[half, half]).erase(), format!("[{text}, {text}]"));
    let (huge, text) = (0..18).fold(start, double);
    assert!(huge.to_string() == text);
    assert!(LEAVES_PRINTED.load(Ordering::Relaxed) < 1000);
}

#[test]
fn an_error_that_quotes_a_huge_value_is_short() {
    let sum = "%0 = \"d.op\"() : () -> !a16\n%1 = arith.addi %0, %0 : !a16";
    let shape = format!("#a = dense<[1]> : tensor<{}i8>", "1x".repeat(10_000));
    for (text, start) in [(aliases("!a", "i1", "tuple<$, $>", 16) + sum, "'arith.addi' op"), (shape, "inferred shape")]
    {
        let message = module_error(&Context::new(), &text);
        assert!(message.starts_with(start) && message.len() < 1000, "{message:.2000}");
    }
}
