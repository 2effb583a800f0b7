//! `attrium import` by itself, which builds even while the dialects that it generates do not.

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version)]
struct Command {
    #[command(flatten)]
    arguments: attrium_import::Arguments,
}

fn main() -> ExitCode {
    match attrium_import::run(&Command::parse().arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        }
    }
}
