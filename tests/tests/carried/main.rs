//! Text that is carried without being understood, and what must keep its meaning around it.
#![forbid(unsafe_code)]

mod aliases;
mod dialects;
mod opaque;
mod replacing;
mod symbols;
mod tokens;

use attrium::Context;
use attrium::ir::{Func, Module, ParseOptions, PrintOptions};

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Func>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn parse<'c>(ctx: &'c Context, text: &str) -> Module<'c> {
    let mut options = ParseOptions::default();
    options.file_name = "<stdin>";
    Module::parse_with(ctx, text, &options).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// `flags` may hold `local` and `debug`.
fn print(module: &Module<'_>, flags: &str) -> String {
    let (mut options, mut out) = (PrintOptions::default(), Vec::new());
    (options.local_scope, options.debug_info) = (flags.contains("local"), flags.contains("debug"));
    module.print_to(&mut out, &options).unwrap();
    String::from_utf8(out).unwrap()
}

/// What a text prints as, which must in turn print as itself.
#[track_caller]
fn reprint(text: &str, flags: &str) -> String {
    let printed = print(&parse(&context(), text), flags);
    assert_eq!(print(&parse(&context(), &printed), flags), printed);
    printed
}

/// An unknown operation with these attributes.
fn op(attrs: &str) -> String {
    format!("\"t.a\"() {{{attrs}}} : () -> ()")
}

/// The printed module of some alias definitions and one [`op`].
fn module(aliases: &str, attrs: &str) -> String {
    format!("{aliases}module {{\n  {}\n}}\n\n", op(attrs))
}
