//! `attrium doc`: a dialect's reference, from its Rust definitions.

mod operation;
mod page;
mod reference;

use std::path::PathBuf;

use self::reference::Reference;
use crate::failure::{Failure, Outcome};
use crate::{Tool, output};

/// Print a dialect's reference
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  attrium doc builtin -o builtin.md
  attrium doc builtin --format json")]
pub(crate) struct Arguments {
    /// The dialect's name in assembly text
    dialect: String,
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Markdown)]
    format: Format,
    /// Where to write it
    #[arg(short, long, default_value = "-", value_name = "OUT")]
    output: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Markdown,
    Json,
}

pub(crate) fn run(tool: &Tool, arguments: &Arguments) -> Outcome {
    let ctx = attrium::Context::new();
    tool.register(&ctx)?;
    let dialect = ctx.dialect(&arguments.dialect).ok_or_else(|| {
        let known: Vec<_> = ctx.available_dialects().iter().map(|dialect| dialect.name()).collect();
        Failure::new(format_args!(
            "unknown dialect `{}`; this tool has: {}",
            arguments.dialect.escape_debug(),
            known.join(", ")
        ))
    })?;
    let reference = Reference::of(dialect, &ctx);
    let text = match arguments.format {
        Format::Markdown => page::markdown(&reference),
        Format::Json => serde_json::to_string_pretty(&reference).map_err(Failure::new)? + "\n",
    };
    output::write(&arguments.output, text.len() as u64, |out| out.write_all(text.as_bytes()))
}
