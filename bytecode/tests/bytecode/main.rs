//! Reading and writing bytecode.

mod damaged;
mod dialects;
mod fixtures;
#[path = "../../../tests/tests/differential/generate.rs"]
mod generate;
mod losses;
mod mlir;
mod properties;
mod random;
mod weights;

use attrium::ir::{Func, Module, PrintOptions};
use attrium::{BString, Context, Limits, Result};
use attrium_bytecode::{Encoded, WriteOptions};

fn context_with(limits: Limits) -> Context {
    let ctx = Context::with_limits(limits);
    ctx.load::<Func>();
    ctx.load::<attrium_arith::Arith>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn context() -> Context {
    context_with(Limits::default())
}

/// All that a module holds.
fn printed(module: &Module<'_>) -> BString {
    let (mut options, mut text) = (PrintOptions::default(), Vec::new());
    (options.generic, options.debug_info) = (true, true);
    module.print_to(&mut text, &options).unwrap();
    text.into()
}

fn write_version(module: &Module<'_>, version: u64) -> Result<Vec<u8>> {
    let mut options = WriteOptions::default();
    options.version = version;
    Encoded::new(module, &options).map(|file| file.to_vec())
}

/// The bytecode of a text.
fn convert(text: &str, version: u64) -> Result<Vec<u8>> {
    write_version(&Module::parse(&context(), text).unwrap_or_else(|error| panic!("{error}\n{text}")), version)
}

/// Asserts that a text survives the trip into a new context, and is written the same from there.
#[track_caller]
fn assert_trip(new_context: impl Fn() -> Context, text: &str, version: u64) -> Vec<u8> {
    let (here, there) = (new_context(), new_context());
    let module = Module::parse(&here, text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let file = write_version(&module, version).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let again = attrium_bytecode::read(&there, &file).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(printed(&again), printed(&module), "version {version}");
    assert!(write_version(&again, version).unwrap() == file, "the bytes differ for\n{text}");
    file
}

#[track_caller]
fn assert_error<T>(result: Result<T>, parts: &[&str]) {
    let Err(error) = result else { panic!("expected an error with {parts:?}") };
    assert!(parts.iter().all(|part| error.message().contains(part)), "expected {parts:?} in: {error}");
}
