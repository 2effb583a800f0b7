//! From bytecode to a module.

mod container;
mod cursor;
mod entries;
mod heads;
mod names;
mod native;
mod operations;
mod points;
mod properties;
mod resources;
mod values;

use attrium::builtin::Blob;
use attrium::encoding::FragmentParser;
use attrium::ir::Module;
use attrium::{Context, Error, Result};

use self::container::Container;
use self::entries::Entries;

/// Reads and verifies a file. Unless that is one `builtin.module`, it is wrapped in one.
/// Weights are copied once. See the [crate] for an example.
///
/// # Errors
///
/// If the file is damaged, is past one of the context's limits, needs a dialect that is not
/// loaded, or does not verify. Unless it is the verifier's, the error's span has the offset.
pub fn read<'c>(context: &'c Context, file: impl AsRef<[u8]>) -> Result<Module<'c>> {
    read_file(context, file.as_ref(), None)
}

/// [`read`], but the data of resources is neither copied nor looked at: it stays in `file`, which
/// the context then keeps alive. With a mapped file, weights that nobody asks for are never loaded.
///
/// A resource is copied after all if `file` does not start at a multiple of its alignment.
///
/// ```
/// use attrium::{Context, builtin::Blob, ir::Module};
///
/// let ctx = Context::new();
/// let file = Blob::from_owner(attrium_bytecode::write(&Module::new(&ctx))?);
/// assert!(attrium_bytecode::read_shared(&ctx, &file)?.body().first().is_none());
/// # Ok::<(), attrium::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`read`].
pub fn read_shared<'c>(context: &'c Context, file: &Blob) -> Result<Module<'c>> {
    read_file(context, file.bytes(), Some(file))
}

fn read_file<'c>(context: &'c Context, file: &[u8], shared: Option<&Blob>) -> Result<Module<'c>> {
    let container = Container::read(file).map_err(name_offset)?;
    FragmentParser::run(context, file, |parser| {
        let mut module = Module::new(context);
        let root = Entries::read(context, &container, parser).and_then(|mut entries| {
            resources::read(&container, shared, &mut entries, &mut module)?;
            operations::read(&container, entries, &mut module)
        });
        module.with_root(root.map_err(name_offset)?).map_err(|error| match container.other_release() {
            Some(hint) => Error::new(format_args!("{error}; {hint}")),
            None => error,
        })
    })
}

/// Bytecode has no lines, so the message itself says where the fault is.
#[cold]
fn name_offset(error: Error) -> Error {
    match error.span() {
        Some(span) => Error::new(format_args!("at byte {}: {}", span.start, error.message())).at(span),
        None => error,
    }
}
