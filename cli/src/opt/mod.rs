//! `attrium opt`

mod expectations;

use std::path::PathBuf;

use attrium::bstr::ByteSlice;
use attrium::ir::{Module, ParseOptions, PrintOptions};

use crate::Tool;
use crate::diagnostic::Source;
use crate::failure::{Failure, Outcome};
use crate::files;

const SPLIT_MARKER: &str = "// -----";

/// Parse, verify, fold and print a module
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  attrium opt --fold input.mlir -o output.mlir
  attrium opt --allow-unregistered-dialect --mlir-print-op-generic < input.mlir")]
pub(crate) struct Arguments {
    /// The module, or `-` for the standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Where to write the result. A file is replaced only if the run succeeds
    #[arg(short = 'o', long = "output", value_name = "OUT", default_value = "-")]
    output: PathBuf,
    /// Fold operations until none is left to fold, and remove those that are dead
    #[arg(long)]
    fold: bool,
    /// Carry operations, attributes and types of unknown dialects as they are written
    #[arg(long)]
    allow_unregistered_dialect: bool,
    /// Print every operation in the generic form
    #[arg(long)]
    mlir_print_op_generic: bool,
    /// Print attributes and types where they are used, with no aliases
    #[arg(long)]
    mlir_print_local_scope: bool,
    /// Print locations
    #[arg(long)]
    mlir_print_debuginfo: bool,
    /// Treat the parts between `// -----` markers as separate inputs
    #[arg(long)]
    split_input_file: bool,
    /// Succeed only if the errors are those that `// expected-error {{text}}` comments announce
    #[arg(long)]
    verify_diagnostics: bool,
}

pub(crate) fn run(tool: &Tool, arguments: &Arguments) -> Outcome {
    let (name, text) = (files::display_name(&arguments.file), files::read(&arguments.file)?);
    let parts: Vec<&[u8]> =
        if arguments.split_input_file { text.split_str(SPLIT_MARKER).collect() } else { vec![&text] };
    let (mut out, mut lines_before, mut all_passed) = (Vec::with_capacity(text.len()), 0, true);
    for (index, &part) in parts.iter().enumerate() {
        let (mut part, mut parsing) = (part, ParseOptions::default());
        if let Some(previous) = index.checked_sub(1).map(|index| parts[index]) {
            // A marker may be drawn longer than it has to be.
            let dashes = part.iter().take_while(|&&byte| byte == b'-').count();
            let indent = previous.iter().rev().take_while(|&&byte| byte != b'\n').count();
            (part, parsing.column_offset) = (&part[dashes..], indent + SPLIT_MARKER.len() + dashes);
            lines_before += memchr::memchr_iter(b'\n', previous).count();
            out.extend([SPLIT_MARKER.as_bytes(), b"\n"].concat());
        }
        (parsing.file_name, parsing.line_offset) = (&name, lines_before);
        let source = Source { name: &name, text: part, lines_before };
        let ctx = tool.context(arguments.allow_unregistered_dialect)?;
        let error =
            Module::parse_with(&ctx, part, &parsing).and_then(|module| arguments.process(module, &mut out)).err();
        let limit = ctx.limits().printed_bytes;
        if out.len() > limit {
            return Err(Failure::new(format_args!("the printed size of all parts is past the limit of {limit} bytes")));
        }
        all_passed &= match arguments.verify_diagnostics {
            true => expectations::check(source, error.as_ref()),
            false => error.inspect(|error| source.report(error)).is_none(),
        };
    }
    // As with mlir-opt, the parts that passed are shown. A file gets all or nothing.
    let written = if all_passed || files::is_standard(&arguments.output) {
        files::write(&arguments.output, &out)
    } else {
        Ok(())
    };
    if all_passed { written } else { Err(Failure::Reported) }
}

impl Arguments {
    fn process(&self, mut module: Module<'_>, out: &mut Vec<u8>) -> attrium::Result<()> {
        if self.fold {
            module.fold()?;
        }
        let mut printing = PrintOptions::default();
        printing.generic = self.mlir_print_op_generic;
        printing.local_scope = self.mlir_print_local_scope;
        printing.debug_info = self.mlir_print_debuginfo;
        module.print_to(out, &printing)
    }
}
