//! `attrium import`: from TableGen's records to a crate.
//!
//! `records` reads the dumps, `convert` turns them into the `model`, and `emit` writes that as Rust.

mod convert;
mod emit;
mod format;
mod model;
mod output;
mod records;
mod report;

use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::convert::Table;
use self::emit::{Package, Source};
use self::records::Catalog;
use crate::failure::{Failure, Outcome};
use crate::files;

/// Turn TableGen dialects into a Rust crate
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  llvm-tblgen --dump-json -I \"$(llvm-config --includedir)\" Toy.td -o toy.json
  attrium import toy.json --dialect toy -o toy-dialect")]
pub(crate) struct Arguments {
    /// What `llvm-tblgen --dump-json` wrote
    #[arg(required = true, value_name = "RECORDS.json")]
    records: Vec<PathBuf>,
    /// A dialect to import; repeat it for several
    #[arg(long = "dialect", required = true, value_name = "NAME")]
    dialects: Vec<String>,
    /// The crate's directory
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The crate's name [default: NAME-dialect, or `dialects` for several]
    #[arg(long, value_parser = emit::package_name)]
    name: Option<String>,
    /// A TOML file that says what further C++ types and expressions stand for
    #[arg(long = "table", value_name = "FILE")]
    tables: Vec<PathBuf>,
    /// Depend on a checkout of Attrium instead of this version's release
    #[arg(long, value_name = "CHECKOUT", conflicts_with = "git")]
    path: Option<PathBuf>,
    /// Depend on a git repository of Attrium instead of this version's release
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// Overwrite files that exist
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Outcome {
    let source = match (&arguments.path, &arguments.git) {
        (Some(checkout), _) => Source::checkout(checkout)?,
        (_, Some(url)) => Source::Git(url.clone()),
        _ => Source::Release,
    };
    let table = Table::read(&arguments.tables)?;
    let catalog = read_all(&arguments.records)?;
    let model = convert::dialects(&catalog, &table, &arguments.dialects)?;
    let package = Package::new(&model, arguments.name.as_deref(), source);
    output::write_all(&arguments.output, &package.files(), arguments.force)?;
    files::write(Path::new("-"), report::table(&model, &arguments.output).as_bytes())
}

/// Shows progress if the standard error stream is a terminal.
fn read_all(paths: &[PathBuf]) -> Outcome<Catalog> {
    let style = ProgressStyle::with_template("Reading {bar:30} {pos}/{len} {wide_msg}").map_err(Failure::new)?;
    let progress = ProgressBar::new(paths.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let mut catalog = Catalog::default();
    for path in paths {
        progress.set_message(path.display().to_string());
        catalog.read(path)?;
        progress.inc(1);
    }
    catalog.sort();
    Ok(catalog)
}
