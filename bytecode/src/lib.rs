//! Reads and writes MLIR bytecode, in the versions 0 to 6.
//!
//! ```
//! use attrium::{Context, ir::Module};
//!
//! let ctx = Context::new();
//! let module = Module::parse(&ctx, "module @model {}")?;
//!
//! let bytes = attrium_bytecode::write(&module)?;
//! assert_eq!(attrium_bytecode::read(&ctx, &bytes)?.to_string(), module.to_string());
//! # Ok::<(), attrium::Error>(())
//! ```
//!
//! [`read_shared`] leaves weights where they are, and [`Encoded`] takes options and streams its
//! output. A dialect needs no code for any of this, but may supply an
//! [`Encoding`](attrium::encoding::Encoding). The manual's page on bytecode says what is portable.

#![forbid(unsafe_code)]

mod builtin;
mod format;
mod layout;
mod read;
mod write;

pub use format::{LATEST_VERSION, is_bytecode};
pub use read::{read, read_shared};
pub use write::{Encoded, WriteOptions, write};

/// Runs one level of a recursion, on a new stack segment if this one is nearly used up.
#[inline]
fn with_stack<R>(level: impl FnOnce() -> R) -> R {
    const RED_ZONE: usize = 128 << 10;
    const SEGMENT: usize = 4 << 20;
    stacker::maybe_grow(RED_ZONE, SEGMENT, level)
}

/// A name from a file or a module, fit for one line of a message.
fn quoted(name: &[u8]) -> String {
    const LONGEST: usize = 80;
    let shown = name[..name.len().min(LONGEST)].escape_ascii();
    format!("'{shown}{}'", if name.len() > LONGEST { "..." } else { "" })
}
