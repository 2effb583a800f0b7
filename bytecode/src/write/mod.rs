//! From a module to bytecode.
//!
//! An index is shorter the smaller it is, so each table is ordered by how often its items are used.
//! The module is therefore walked once onto [tapes](tape), which are then counted and spelled out.

mod entries;
mod file;
mod heads;
mod native;
mod operations;
mod output;
mod readers;
mod resources;
mod table;
mod tape;
mod texts;

use std::{fmt, io};

use attrium::ir::Module;
use attrium::{Result, ensure};

use self::entries::Entries;
use self::output::Output;
use self::readers::Readers;
use crate::LATEST_VERSION;

/// Choices of how to write a file. See [`Encoded`] for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WriteOptions {
    /// The version of the format. Default: [`LATEST_VERSION`].
    pub version: u64,
    /// The dialects that the MLIR program which reads the file has, beyond those of `mlir-opt` 22.
    /// MLIR reads properties in one way if it has the operation and in another if not, and the file
    /// cannot tell it which. Attrium reads the file alike either way. Default: none.
    pub reader_dialects: Vec<String>,
}

impl Default for WriteOptions {
    fn default() -> Self {
        Self { version: LATEST_VERSION, reader_dialects: Vec::new() }
    }
}

/// The bytecode of a module. The same module always gives the same bytes. See the [crate] for an example.
///
/// # Errors
///
/// Those of [`Encoded::new`].
pub fn write(module: &Module<'_>) -> Result<Vec<u8>> {
    Encoded::new(module, &WriteOptions::default()).map(|encoded| encoded.to_vec())
}

/// A module's bytecode, ready to be written. It borrows the weights, and so takes little memory.
///
/// ```
/// use attrium_bytecode::{Encoded, WriteOptions};
///
/// let ctx = attrium::Context::new();
/// let module = attrium::ir::Module::new(&ctx);
/// let mut options = WriteOptions::default();
/// options.version = 4;
///
/// let mut file = Vec::new();
/// Encoded::new(&module, &options)?.write_to(&mut file)?;
/// assert!(attrium_bytecode::is_bytecode(&file));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Encoded<'m>(Output<'m>);

impl<'m> Encoded<'m> {
    /// Lays the file out.
    ///
    /// # Errors
    ///
    /// If the module does not verify, or if the version or MLIR's reader would lose a part of it.
    pub fn new(module: &'m Module<'m>, options: &WriteOptions) -> Result<Self> {
        let version = options.version;
        ensure!(version <= LATEST_VERSION, "there is no version {version} of the bytecode, only 0 to {LATEST_VERSION}");
        if !module.is_verified() {
            module.verify()?;
        }
        let mut entries = Entries::new(module.context(), Readers::new(module.context(), options));
        let (operations, heads) = operations::write(module, version, &mut entries)?;
        entries.encode_all()?;
        file::assemble(module, version, entries, &heads, &operations).map(Self)
    }

    /// The length of the file in bytes.
    pub fn size(&self) -> u64 {
        self.0.len() as u64
    }

    /// Writes the file, in a few large pieces.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write_to(&self, mut out: impl io::Write) -> io::Result<()> {
        self.0.pieces().try_for_each(|piece| out.write_all(piece))
    }

    /// The file.
    pub fn to_vec(&self) -> Vec<u8> {
        self.0.pieces().collect::<Vec<_>>().concat()
    }
}

impl fmt::Debug for Encoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Encoded").field("size", &self.size()).finish_non_exhaustive()
    }
}
