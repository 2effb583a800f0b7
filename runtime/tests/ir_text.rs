//! Modules print as MLIR prints them. `ir/expect.sh` writes the expected texts.

use attrium::ir::{Func, Module, ParseOptions, PrintOptions};
use attrium::{Context, Limits};

fn context_with(limits: Limits) -> Context {
    let ctx = Context::with_limits(limits);
    ctx.load::<Func>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn print(text: &str, file_name: &str, flags: &str) -> String {
    let ctx = context_with(Limits::default());
    let (mut parse, mut print) = (ParseOptions::default(), PrintOptions::default());
    parse.file_name = file_name;
    (print.generic, print.local_scope, print.debug_info) =
        (flags.contains("generic"), flags.contains("local"), flags.contains("debug"));
    let mut out = Vec::new();
    Module::parse_with(&ctx, text, &parse).unwrap().print_to(&mut out, &print).unwrap();
    String::from_utf8(out).unwrap()
}

macro_rules! prints_as_mlir {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            let (text, file) = (include_str!(concat!("ir/", stringify!($name), ".mlir")), concat!(stringify!($name), ".mlir"));
            let sections: Vec<_> = include_str!(concat!("ir/", stringify!($name), ".expected")).split("// flags:").skip(1).collect();
            assert_eq!(sections.len(), 4);
            for section in sections {
                let (flags, expected) = section.split_once('\n').unwrap();
                assert_eq!(print(text, file, flags), expected, "with{flags}");
                assert_eq!(print(expected, file, flags), expected, "read back, with{flags}");
                let windows = format!("\u{FEFF}{}", text.trim_end().replace('\n', "\r\n"));
                assert_eq!(print(&windows, file, flags), expected, "with CRLF and a BOM, with{flags}");
            }
        }
    )*};
}

prints_as_mlir!(functions, blocks, aliases, resources);

#[test]
fn an_empty_text_is_an_empty_module() {
    assert_eq!(print("// nothing", "-", ""), "module {\n}\n\n");
}

#[test]
fn a_repeated_text_is_the_same_attribute_only_where_it_is_whole() {
    let values = [
        "1",
        "12",
        "1 : i8",
        r#""a,b""#,
        r#""a,c""#,
        r#""a}""#,
        r#""<""#,
        "1 // x, y\n : i16",
        "1 // x, y\n",
        "() -> i1",
        "{k = 1}",
    ];
    let ctx = context_with(Limits::default());
    let pairs: Vec<_> = values.iter().flat_map(|a| values.iter().map(move |b| [a, b])).collect();
    let text: String =
        pairs.iter().map(|[a, b]| format!("\"t.a\"() {{a = {a}, \"=\", b = {b}}} : () -> ()\n")).collect();
    let parsed = Module::parse(&ctx, text).unwrap();
    for module in [Module::parse(&ctx, parsed.to_string()).unwrap(), parsed] {
        let found: Vec<_> = module.body().ops().map(|op| ["a", "b"].map(|name| op.attr(name))).collect();
        assert_eq!(found, pairs.iter().map(|pair| pair.map(|text| ctx.parse_attr(text).ok())).collect::<Vec<_>>());
    }
}

#[test]
fn properties_of_an_op_that_mlir_knows_get_aliases() {
    let text = "#map = affine_map<(d0) -> (d0)>\nmodule {\n  \"linalg.x\"() <{maps = [#map]}> : () -> ()\n}\n\n";
    assert_eq!(print(text, "-", ""), text);
}

#[test]
fn a_resource_that_only_an_opaque_attribute_names_is_kept() {
    let text = r#""t.a"() {x = #t.wrap<dense_resource<blob> : tensor<1xi8>>} : () -> ()
        {-# dialect_resources: { builtin: { blob: "0x0100000007" }, t: { key: "anything" } } #-}"#;
    let printed = print(text, "-", "");
    assert!(printed.contains(r#"blob: "0x0100000007""#) && printed.contains(r#"key: "anything""#), "{printed}");
}

#[test]
fn unknown_ops_of_a_partial_dialect_pass_through() {
    let text = "module {\n  %0 = \"func.address\"() <{value = @f}> : () -> (() -> ())\n}\n\n";
    assert_eq!(print(text, "-", ""), text);
}

#[test]
fn a_call_finds_its_callee_through_and_in_unknown_ops() {
    let text = r#"func.func private @outer()
        "gpu.module"() ({
          func.func @inner() {
            "scf.region"() ({ func.call @inner() : () -> ()  func.call @outer() : () -> () }) : () -> ()
            return
          }
        }) : () -> ()"#;
    assert!(print(text, "-", "").contains("func.call @outer()"));
}

fn nested(levels: usize) -> String {
    format!("{}{}", "\"t.a\"() ({".repeat(levels), "}) : () -> ()".repeat(levels))
}

#[test]
fn regions_nest_to_the_limit_on_a_small_stack() {
    let run = || {
        let ctx = context_with(Limits::default());
        // The implied module is the last level.
        let printed = Module::parse(&ctx, nested(1023)).unwrap().to_string();
        assert_eq!(Module::parse(&ctx, &printed).unwrap().to_string(), printed);
        for levels in [1024, 100_000] {
            assert!(Module::parse(&ctx, nested(levels)).unwrap_err().message().contains("limit of 1024 levels"));
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(run).unwrap().join().unwrap();
}

#[test]
fn printing_stops_at_the_limit() {
    let mut limits = Limits::default();
    (limits.printed_bytes, limits.nesting) = (1 << 16, 100_000);
    let ctx = context_with(limits);
    let doubling = |leaf: &str| {
        let aliases: String = (1..80).map(|level| format!("#a{level} = [#a{0}, #a{0}]\n", level - 1)).collect();
        format!("#a0 = {leaf}\n{aliases}\"t.a\"() {{a = #a79}} : () -> ()")
    };
    for text in [doubling("unit"), doubling("affine_map<() -> ()>"), nested(50_000)] {
        let mut out = b"before".to_vec();
        let error = Module::parse(&ctx, text).unwrap().print_to(&mut out, &PrintOptions::default()).unwrap_err();
        assert!(error.message().contains("65536 bytes"));
        assert_eq!(out, b"before");
    }
}

#[test]
fn a_shared_location_is_printed_once() {
    let aliases: String =
        (1..80).map(|level| format!("#l{level} = loc(callsite(#l{0} at #l{0}))\n", level - 1)).collect();
    let printed = print(&format!("#l0 = loc(\"a\")\n{aliases}module {{}} loc(#l79)"), "-", "debug");
    assert_eq!(printed.matches("callsite").count(), 79);
}
