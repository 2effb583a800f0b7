//! What the targets that read assembly text share.

use attrium::{Context, Error, Limits};

/// A context with every dialect that comes with Attrium. It prints little, so that runs stay quick.
pub fn context() -> Context {
    let mut limits = Limits::default();
    (limits.printed_bytes, limits.elements) = (1 << 20, 1 << 16);
    let ctx = Context::with_limits(limits);
    attrium_cli::SHIPPED.iter().try_for_each(|dialect| ctx.register(dialect)).unwrap();
    ctx.allow_unregistered_dialects(true);
    ctx
}

/// Asserts that an error points into the text that was refused.
pub fn assert_placed(error: &Error, text: &[u8]) {
    let inside = error.span().is_some_and(|span| span.start <= span.end && span.end <= text.len());
    assert!(inside && error.line().is_some(), "no place in the text: {error} at {:?}", error.span());
}

/// The text that `print` appends, or nothing if it is past a limit. Printing has no other way to fail.
pub fn printed(print: impl FnOnce(&mut Vec<u8>) -> attrium::Result<()>) -> Option<attrium::BString> {
    let mut text = Vec::new();
    let result = print(&mut text).inspect_err(|error| assert!(error.message().contains("limit"), "{error}"));
    result.ok().map(|()| text.into())
}

/// Whether a text has an affine expression, which may read back as an equivalent one.
pub fn has_affine(text: &[u8]) -> bool {
    attrium::bstr::ByteSlice::contains_str(text, "affine_")
}
