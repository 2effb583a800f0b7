//! Operations, defined with the public API alone.
#![forbid(unsafe_code)]

mod alike;
mod building;
mod by_hand;
mod formats;
mod keys;
mod laws;
mod native;
mod verifying;

use attrium::ir::{Func, Module, PrintOptions};
use attrium::prelude::*;

/// A context with a dialect and `func`, which carries all others.
fn context<D: Dialect>() -> Context {
    let ctx = attrium_tests::context_with::<D>();
    ctx.load::<Func>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

#[track_caller]
fn parse<'c>(ctx: &'c Context, text: &str) -> Module<'c> {
    Module::parse(ctx, text).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn generic(module: &Module<'_>) -> String {
    let (mut options, mut text) = (PrintOptions::default(), Vec::new());
    options.generic = true;
    module.print_to(&mut text, &options).unwrap();
    String::from_utf8(text).unwrap()
}

/// Asserts that a module prints as it is written, also after a trip through the generic form.
#[track_caller]
fn assert_canonical(ctx: &Context, text: &str) {
    let module = parse(ctx, text);
    assert_eq!(module.to_string(), text.trim());
    assert_eq!(parse(ctx, &generic(&module)).to_string(), text.trim());
}

/// A function whose body is some lines, with arguments of a few types.
fn in_function(lines: &str) -> String {
    let body: String = lines.lines().map(|line| format!("    {line}\n")).collect();
    format!("module {{\n  func.func @f(%arg0: i32, %arg1: index, %arg2: vector<4xf32>) {{\n{body}    return\n  }}\n}}")
}

#[track_caller]
fn assert_refused(ctx: &Context, lines: &str, message: &str) {
    let error = Module::parse(ctx, in_function(lines)).expect_err(lines);
    assert!(error.message().contains(message), "{lines} gave: {error}");
}
