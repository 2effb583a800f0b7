//! `attrium opt`

mod bytecode;
mod expectations;
mod parts;

use std::path::PathBuf;

use attrium::ir::{Module, ParseOptions, PrintOptions};
use attrium_bytecode::{Encoded, is_bytecode};

use self::parts::Parts;
use crate::Tool;
use crate::diagnostic::Source;
use crate::failure::{Failure, Outcome};
use crate::files::Input;
use crate::{dialects, files, limits, output};

/// Parse, verify, fold and print a module
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  attrium opt --fold input.mlir -o output.mlir
  attrium opt --allow-unregistered-dialect --mlir-print-op-generic < input.mlir
  attrium opt --emit-bytecode input.mlir -o output.mlirbc")]
pub(crate) struct Arguments {
    /// The module as text or bytecode, or `-` for the standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Where to write the result. A file is replaced only if the run succeeds
    #[arg(short = 'o', long = "output", value_name = "OUT", default_value = "-")]
    output: PathBuf,
    /// Fold operations until none is left to fold, and remove those that are dead
    #[arg(long)]
    fold: bool,
    #[command(flatten)]
    dialects: dialects::Arguments,
    /// Print every operation in the generic form
    #[arg(long)]
    mlir_print_op_generic: bool,
    /// Print attributes and types where they are used, with no aliases, and leave resources out
    #[arg(long)]
    mlir_print_local_scope: bool,
    /// Print locations
    #[arg(long)]
    mlir_print_debuginfo: bool,
    /// Start no threads, even for a large module
    #[arg(long)]
    mlir_disable_threading: bool,
    /// Treat the parts between `// -----` markers as separate inputs
    #[arg(long)]
    split_input_file: bool,
    /// Succeed only if the errors are those that `// expected-error {{text}}` comments announce
    #[arg(long)]
    verify_diagnostics: bool,
    #[command(flatten)]
    bytecode: bytecode::Arguments,
    #[command(flatten)]
    limits: limits::Arguments,
}

pub(crate) fn run(tool: &Tool, arguments: &Arguments) -> Outcome {
    let limits = tool.limits_after(&arguments.limits)?;
    let writing = arguments.bytecode.writing(&arguments.output)?;
    let (name, mut input) =
        (files::display_name(&arguments.file), files::read(&arguments.file, !arguments.mlir_disable_threading)?);
    let mut parts = Parts::new(&limits, input.as_ref().len());
    let (is_bytecode, mut all_passed) = (is_bytecode(input.as_ref()), true);
    for part in parts::split(input.as_ref(), arguments.split_input_file && !is_bytecode) {
        let mut parsing = ParseOptions::default();
        (parsing.file_name, parsing.line_offset, parsing.column_offset) =
            (&name, part.lines_before, part.columns_before);
        let ctx = tool.context(&arguments.dialects, limits)?;
        ctx.allow_threads(!arguments.mlir_disable_threading);
        let mut module = match is_bytecode {
            true => bytecode::read(&ctx, &mut input),
            false => Module::parse_consuming(&ctx, &mut input.as_mut()[part.range.clone()], &parsing),
        };
        if arguments.fold {
            module = module.and_then(|mut module| module.fold().map(|()| module));
        }
        if let (Ok(only), Some(options)) = (&module, &writing) {
            let refusal = match Encoded::new(only, options) {
                Ok(file) => return output::write(&arguments.output, file.size(), |out| file.write_to(out)),
                Err(refusal) => refusal,
            };
            module = Err(refusal);
        }
        if module.is_ok() && part.range.end == input.as_ref().len() && !arguments.verify_diagnostics {
            // No later error has a place in the input, so its memory can go to the output.
            input = Input::Bytes(Vec::new());
        }
        let printed = module.and_then(|module| module.print(&arguments.printing()));
        let text = input.as_ref().get(part.range).unwrap_or_default();
        let (source, error) = (Source { name: &name, text, lines_before: part.lines_before }, printed.as_ref().err());
        all_passed &= match arguments.verify_diagnostics {
            true => expectations::check(source, error),
            false => error.inspect(|error| source.report(error)).is_none(),
        };
        parts.push(printed.ok())?;
    }
    // As with mlir-opt, the parts that passed are shown. A file gets all or nothing.
    let written = if all_passed || files::is_standard(&arguments.output) {
        output::write(&arguments.output, parts.size(), |out| parts.write_to(out))
    } else {
        Ok(())
    };
    if all_passed { written } else { Err(Failure::Reported) }
}

impl Arguments {
    fn printing(&self) -> PrintOptions {
        let mut printing = PrintOptions::default();
        printing.generic = self.mlir_print_op_generic;
        printing.local_scope = self.mlir_print_local_scope;
        printing.debug_info = self.mlir_print_debuginfo;
        printing
    }
}
