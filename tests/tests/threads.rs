//! A large module gives the same text and the same errors with threads and without.

use std::fmt::Write;

use attrium::ir::{Func, Module, PrintOptions};
use attrium::prelude::*;

/// A module of 12,000 operations, in which each function has one with the attribute that `attribute` gives.
fn module(attribute: impl Fn(usize) -> String) -> String {
    let mut text = String::from("#swap = affine_map<(i, j) -> (j, i)>\n");
    for function in 0..120 {
        let filler = "\"t.nop\"() : () -> ()\n".repeat(98);
        let own = format!("\"t.hold\"() {{a = {}}} : () -> () loc(\"f\":{}:1)", attribute(function), function % 50);
        writeln!(text, "func.func @f{function}() {{ {filler} {own} return }}").unwrap();
    }
    text + "{-# dialect_resources: { builtin: { r0: \"0x0100000001\", r1: \"0x0100000002\" } } #-}"
}

/// The module in each form, or its errors.
fn outcome(text: &str, threads: bool) -> Result<Vec<Vec<u8>>, String> {
    let ctx = Context::new();
    ctx.load::<Func>();
    ctx.allow_unregistered_dialects(true);
    ctx.allow_threads(threads);
    let module = Module::parse(&ctx, text).map_err(|error| error.to_string())?;
    let print = |(generic, debug_info, local_scope)| {
        let (mut options, mut out) = (PrintOptions::default(), Vec::new());
        (options.generic, options.debug_info, options.local_scope) = (generic, debug_info, local_scope);
        module.print_to(&mut out, &options).map(|()| out).map_err(|error| error.to_string())
    };
    [(false, false, false), (true, true, false), (false, false, true)].into_iter().map(print).collect()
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
        _ => format!("affine_map<(i) -> (i * {})>", n % 11),
    };
    for text in [module(|n| n.to_string()), module(late_alias), module(order_matters)] {
        assert!(outcome(&text, true).unwrap() == outcome(&text, false).unwrap());
    }
}

#[test]
fn the_errors_are_the_same() {
    let text = module(|n| n.to_string())
        .replace("@f7() {", "@f7() -> i1 {")
        .replace("@f60() {", "@f60() { func.call @missing() : () -> ()")
        .replace("@f119() {", "@f119() { \"t.use\"(%x) : (i1) -> () %x = \"t.def\"() : () -> i1");
    let errors = outcome(&text, true).unwrap_err();
    assert_eq!(errors, outcome(&text, false).unwrap_err());
    let places = ["'func.return'", "'missing'", "does not dominate"].map(|words| errors.find(words).expect(&errors));
    assert!(places.is_sorted(), "{errors}");
}
