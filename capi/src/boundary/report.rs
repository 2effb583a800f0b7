//! Text for C, and failures on stderr in the form of MLIR's default diagnostic handler.

use std::fmt::Display;
use std::io::{Write, stderr};
use std::panic::{AssertUnwindSafe, catch_unwind};

use attrium::asm::PrintOptions;

use super::{BStr, Context, FileLineColLoc, Handle, LocationAttr, Result, UnknownLoc};

/// Runs the body of an exported function. If it fails, the result is null or zero.
#[inline]
pub(crate) fn guard<R: Default>(function: &str, body: impl FnOnce() -> Result<R>) -> R {
    // A context stays usable after a panic, and nothing else outlives the call.
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(result)) => return result,
        Ok(Err(error)) => report(None, &format_args!("{function}: {}", error.message())),
        Err(_) => report(None, &format_args!("{function}: stopped by the panic above")),
    }
    R::default()
}

/// The value of a `Checked` constructor, whose error is reported at the caller's location.
pub(crate) fn located<T>(location: LocationAttr<'_>, result: Result<T>) -> Option<T> {
    result.map_err(|error| report(Some(location), &error.message())).ok()
}

/// The value of a text. As in MLIR, the location of an error has the text as its file name.
pub(crate) fn parsed<T>(ctx: &Context, text: &BStr, result: Result<T>) -> Option<T> {
    let error = result.as_ref().err();
    let place = error.and_then(|error| Some((error.line()?.try_into().ok()?, error.column()?.try_into().ok()?)));
    match place {
        Some((line, column)) => located(FileLineColLoc::get(ctx, text, line, column).into(), result),
        None => located(UnknownLoc::get(ctx).into(), result),
    }
}

#[cold]
fn report(location: Option<LocationAttr<'_>>, message: &dyn Display) {
    let known = location.filter(|location| !location.isa::<UnknownLoc>());
    let mut line = known.and_then(|location| text(location).ok()).unwrap_or_default();
    let separator = if line.is_empty() { "" } else { ": " };
    line.extend(format!("{separator}error: {message}").bytes());
    dump(line);
}

/// The assembly of an attribute or a type.
pub(crate) fn text<'c>(value: impl Handle<'c>) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    value.print_to(&mut text, &PrintOptions::default())?;
    Ok(text)
}

/// Writes a line to stderr in one piece, so that those of several threads do not mix.
pub(crate) fn dump(mut line: Vec<u8>) {
    line.push(b'\n');
    // There is nowhere left to report that stderr is closed.
    _ = stderr().write_all(&line);
}
