//! Bytecode as the input or the output of `attrium opt`.

use std::io::{self, IsTerminal};
use std::path::Path;

use attrium::builtin::Blob;
use attrium::ir::Module;
use attrium::{Context, Error};
use attrium_bytecode::{LATEST_VERSION, WriteOptions};

use crate::failure::{Failure, Outcome};
use crate::files::{self, Input};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// Write bytecode instead of text
    #[arg(long, conflicts_with_all = ["split_input_file", "verify_diagnostics"])]
    emit_bytecode: bool,
    /// The version of the bytecode's format
    #[arg(long, value_name = "N", requires = "emit_bytecode", default_value_t = LATEST_VERSION)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=LATEST_VERSION))]
    emit_bytecode_version: u64,
    /// Dialects that the MLIR program which reads the bytecode has, and mlir-opt does not
    #[arg(long, value_name = "DIALECT", requires = "emit_bytecode", value_delimiter = ',')]
    reader_dialects: Vec<String>,
}

impl Arguments {
    /// How to write bytecode to `output`, if that is asked for.
    pub(super) fn writing(&self, output: &Path) -> Outcome<Option<WriteOptions>> {
        if !self.emit_bytecode {
            return Ok(None);
        }
        if files::is_standard(output) && io::stdout().is_terminal() {
            return Err(Failure::new("bytecode is not written to a terminal; use `-o FILE` or a pipe"));
        }
        let mut options = WriteOptions::default();
        (options.version, options.reader_dialects) = (self.emit_bytecode_version, self.reader_dialects.clone());
        Ok(Some(options))
    }
}

/// Hands the input over to the context, which keeps the weights where they are.
pub(super) fn read<'c>(ctx: &'c Context, input: &mut Input) -> attrium::Result<Module<'c>> {
    let file = Blob::from_owner(std::mem::replace(input, Input::Bytes(Vec::new())));
    // The message has the offset, and there is no line to show.
    attrium_bytecode::read_shared(ctx, &file)
        .map_err(|error| if error.span().is_some() { Error::new(error.message()) } else { error })
}
