//! A large module gives the same text and the same errors with threads and without.

use std::fmt::Write;

use attrium::ir::{Module, PrintOptions};
use attrium::prelude::*;

const FUNCTIONS: usize = 120;

/// Some 12,000 operations in 400 KB, of which each function has one with the attribute that `attribute` gives.
fn module(attribute: impl Fn(usize) -> String) -> String {
    let mut text = String::from("#swap = affine_map<(i, j) -> (j, i)>\n");
    for function in 0..FUNCTIONS {
        let filler = "  \"t.use\"(%y) : (tensor<4xi8>) -> ()\n".repeat(95);
        let own = format!("\"t.hold\"() {{a = {}}} : () -> () loc(\"f\":{}:1)", attribute(function), function % 50);
        let head = format!("func.func @f{function}(%a: tensor<4xi8>) {{\n  cf.br ^next(%a : tensor<4xi8>)");
        writeln!(text, "{head}\n^next(%y: tensor<4xi8>):\n{filler}  {own}\n  return\n}}").unwrap();
    }
    text + "{-# dialect_resources: { builtin: { r0: \"0x0100000001\", r1: \"0x0100000002\" } } #-}"
}

fn plain() -> String {
    module(|n| n.to_string())
}

fn context(threads: bool) -> Context {
    let ctx = Context::new();
    attrium_cli::SHIPPED.iter().for_each(|dialect| ctx.register(dialect).unwrap());
    ctx.allow_unregistered_dialects(true);
    ctx.allow_threads(threads);
    ctx
}

fn forms(module: &Module<'_>) -> Vec<String> {
    let print = |(generic, debug_info, local_scope)| {
        let (mut options, mut out) = (PrintOptions::default(), Vec::new());
        (options.generic, options.debug_info, options.local_scope) = (generic, debug_info, local_scope);
        module.print_to(&mut out, &options).unwrap();
        String::from_utf8(out).unwrap()
    };
    [(false, true, false), (true, true, false), (false, false, true), (false, false, false)].map(print).into()
}

/// The module in each form, or its errors, which have to be the same both ways.
#[track_caller]
fn outcome(text: &str) -> Result<Vec<String>, String> {
    let [with, without] = [true, false].map(|threads| {
        Module::parse(&context(threads), text).map(|module| forms(&module)).map_err(|error| error.to_string())
    });
    assert!(with == without, "{:?} differs from {:?}", with.err(), without.err());
    with
}

#[test]
fn the_text_is_the_same() {
    let late_alias = |n: usize| if n > 100 { format!("affine_map<(i) -> (i + {})>", n % 7) } else { n.to_string() };
    let order_matters = |n: usize| match n % 30 {
        0 => format!("distinct[{}]<>", 3 - n / 60),
        9 => format!("dense_resource<r{}> : tensor<1xi8>", 1 - n / 60),
        17 => "#t.opaque<#swap>".to_owned(),
        21 => format!("{:?}", "long".repeat(300)),
        25 => format!("loc(\"f\":{}:1)", 145 - n),
        28 => r#"!llvm.struct<"node", (i8, ptr)>"#.to_owned(),
        _ => format!("affine_map<(i) -> (i * {})>", n % 11),
    };
    for text in [plain(), module(late_alias), module(order_matters)] {
        let forms = outcome(&text).unwrap();
        // These have their functions in a module, and the aliases of their locations after it.
        for again in &forms[..2] {
            assert!(outcome(again).unwrap() == forms);
        }
    }
}

#[test]
fn what_comes_before_a_function_counts_in_it() {
    let with_value = format!("%top = \"t.def\"() : () -> i1\n{}", plain());
    let used = with_value.replace("func.func @f118(", "\"t.use\"(%top) : (i1) -> ()\nfunc.func @f118(");
    assert!(outcome(&used).unwrap()[2].contains("\"t.use\"(%0) : (i1)"));
    assert!(outcome(&with_value.replace("@f118(%a:", "@f118(%top:")).unwrap_err().contains("already in use"));

    let late_alias =
        module(|_| "#t.opaque<#late>".into()).replace("func.func @f60(", "#late = 7 : i8\nfunc.func @f60(");
    assert_eq!(outcome(&late_alias).unwrap()[2].matches("#t.opaque<7 : i8>").count(), FUNCTIONS - 60);

    let bodies = module(|n| format!(r#"!llvm.struct<"node", (i{})>"#, if n < 100 { 8 } else { 16 }));
    let line = bodies.lines().position(|line| line.contains("(i16)")).unwrap() + 1;
    assert!(outcome(&bodies).unwrap_err().starts_with(&format!("{line}:")));
}

#[test]
fn the_first_syntax_error_is_the_same() {
    let text = plain().replace("@f70(", "@f70(,").replace("@f118(", "@f118(,");
    let line = text.lines().position(|line| line.contains("@f70(")).unwrap() + 1;
    assert!(outcome(&text).unwrap_err().starts_with(&format!("{line}:")));

    let located = outcome(&plain()).unwrap().swap_remove(0) + "#loc7 = loc(\"again\":1:1)\n";
    assert!(outcome(&located).unwrap_err().contains("redefinition of attribute alias id 'loc7'"));
}

#[test]
fn the_verifiers_errors_are_the_same() {
    let text = plain()
        .replace("@f7(%a: tensor<4xi8>) {", "@f7(%a: tensor<4xi8>) -> i1 {")
        .replace("@f60(%a: tensor<4xi8>) {", "@f60(%a: tensor<4xi8>) { func.call @missing() : () -> ()")
        .replace(
            "@f119(%a: tensor<4xi8>) {",
            "@f119(%a: tensor<4xi8>) { \"t.use\"(%x) : (i1) -> () %x = \"t.def\"() : () -> i1",
        );
    let errors = outcome(&text).unwrap_err();
    let places = ["'func.return'", "'missing'", "does not dominate"].map(|words| errors.find(words).expect(&errors));
    assert!(places.is_sorted(), "{errors}");
}

#[test]
fn bytecode_is_read_the_same() {
    let ctx = context(false);
    let module = Module::parse(&ctx, plain()).unwrap();
    let file = attrium_bytecode::write(&module).unwrap();
    for threads in [true, false] {
        assert!(forms(&attrium_bytecode::read(&context(threads), &file).unwrap()) == forms(&module));
    }
}

#[test]
fn weights_are_decoded_the_same() {
    let blobs = (0..3).map(|n| format!("w{n}: \"0x01000000{}\"", format!("0{n}").repeat(1 << 20)));
    let uses = "module attributes {t.a = [dense_resource<w0> : tensor<1xi8>, dense_resource<w1> : tensor<1xi8>, \
                dense_resource<w2> : tensor<1xi8>]} {}";
    let text =
        format!("{uses} {{-# dialect_resources: {{ builtin: {{ {} }} }} #-}}", blobs.collect::<Vec<_>>().join(", "));
    let (here, there) = (context(true), context(false));
    let consumed = Module::parse_consuming(&here, &mut text.clone().into_bytes(), &Default::default()).unwrap();
    assert!(consumed.to_string() == Module::parse(&there, &text).unwrap().to_string());
}

#[test]
fn long_shares_are_written_in_their_places() {
    let lines = |range: std::ops::Range<usize>, margin: &str| -> String {
        range.map(|number| format!("{margin}\"t.step\"() {{number = {number} : i32}} : () -> ()\n")).collect()
    };
    let inner = format!("  module {{\n{}  }}\n", lines(9_000..11_000, "    "));
    let aliased = "  \"t.step\"() {map = #map} : () -> ()\n";
    let body = [lines(0..9_000, "  "), inner, aliased.to_owned(), lines(11_000..20_000, "  ")].concat();
    let text = format!("#map = affine_map<(d0) -> (d0)>\nmodule {{\n{body}}}\n\n");
    let (ctx, mut written) = (context(true), Vec::new());
    let printed = Module::parse(&ctx, &text).unwrap().print(&PrintOptions::default()).unwrap();
    printed.write_to(&mut written).unwrap();
    assert!(written == text.as_bytes());
    assert_eq!(printed.size(), text.len() as u64);
}
