//! `attrium import` by itself, which builds even while the dialects that it generates do not.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
struct Command {
    #[command(flatten)]
    arguments: Option<attrium_import::Arguments>,
    #[command(subcommand)]
    other: Option<Other>,
}

#[derive(Subcommand)]
enum Other {
    /// Print the index by which the importer knows the dialects that come with Attrium
    Index {
        /// Their crates, within Attrium's repository
        #[arg(required = true)]
        crates: Vec<PathBuf>,
    },
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command { other: Some(Other::Index { crates }), .. } => attrium_import::print_index(&crates),
        Command { arguments, .. } => attrium_import::run(&arguments.expect("clap asks for them without a subcommand")),
    };
    outcome.map_or_else(
        |failure| {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
