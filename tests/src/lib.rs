//! Helpers for the tests that span several crates.

pub mod layout;
pub mod scratch;

use attrium::prelude::*;

#[cfg(doctest)]
mod manual {
    include!(concat!(env!("OUT_DIR"), "/manual.rs"));
}

/// A context with one dialect loaded.
pub fn context_with<D: Dialect>() -> Context {
    let ctx = Context::new();
    ctx.load::<D>();
    ctx
}

/// Asserts that `input` prints as `output`, and that `output` reads back as the same value.
#[track_caller]
pub fn assert_prints(ctx: &Context, input: &str, output: &str) {
    let attr = ctx.parse_attr(input).unwrap_or_else(|error| panic!("`{input}` was refused: {error}"));
    assert_eq!(attr.to_string(), output);
    assert_eq!(ctx.parse_attr(output).ok(), Some(attr), "`{output}` does not read back");
}

/// Asserts that `text` is the canonical text of a value.
#[track_caller]
pub fn assert_canonical(ctx: &Context, text: &str) {
    assert_prints(ctx, text, text);
}

/// Asserts that `input` is refused at the first `culprit` in it, with a message that holds `message`.
#[track_caller]
pub fn assert_refused(ctx: &Context, input: &str, culprit: &str, message: &str) {
    let error = ctx.parse_attr(input).expect_err(input);
    assert!(error.message().contains(message), "`{input}` gave: {error}");
    assert_eq!(error.column(), input.find(culprit).map(|offset| offset + 1), "`{input}` gave: {error}");
}
