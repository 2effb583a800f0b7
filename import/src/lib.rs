//! `attrium import`: from TableGen's records to a crate.
//!
//! `records` reads the dumps, `convert` turns them into the `model` with the help of `format`, `emit`
//! spells that as Rust, and `output` puts it in place.
#![forbid(unsafe_code)]

mod builtins;
mod convert;
mod emit;
mod failure;
mod files;
mod format;
mod model;
mod names;
mod output;
mod records;
mod report;

use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::convert::Table;
use self::emit::{Package, Source};
pub use self::failure::Failure;
use self::failure::Outcome;
use self::records::Catalog;
use attrium_prose::text::brief;

/// Turn TableGen dialects into a Rust crate
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  llvm-tblgen --dump-json -I \"$(llvm-config --includedir)\" Toy.td -o toy.json
  attrium import toy.json --dialect toy -o toy-dialect")]
pub struct Arguments {
    /// What `llvm-tblgen --dump-json` wrote, or `-` for the standard input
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

/// Writes the crate, and prints the report.
pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let source = match (&arguments.path, &arguments.git) {
        (Some(checkout), _) => Source::checkout(checkout)?,
        (_, Some(url)) => Source::Git(url.clone()),
        _ => Source::Release,
    };
    let table = Table::read(&arguments.tables)?;
    let catalog = read_all(&arguments.records)?;
    let model = convert::dialects(&catalog, &table, &arguments.dialects)?;
    let package = Package::new(&model, arguments.name.as_deref(), source);
    let written = output::write_all(&arguments.output, &package.files(), arguments.force)?;
    files::print(&report::table(&model, &arguments.output)).map(|()| written.keep())
}

/// Shows progress if the standard error stream is a terminal.
fn read_all(paths: &[PathBuf]) -> Outcome<Catalog> {
    let style = ProgressStyle::with_template("Reading {bar:30} {pos}/{len} {wide_msg}").map_err(Failure::new)?;
    let progress = ProgressBar::new(paths.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let (mut catalog, mut problems) = (Catalog::default(), String::new());
    for path in paths {
        let name = files::display_name(path);
        progress.set_message(name.clone());
        if let Err(problem) = catalog.add(&files::read_unicode(path)?, path) {
            problems += &format!("{name} is not a dump of MLIR's TableGen records: {}\n", brief(&problem));
        }
        progress.inc(1);
    }
    if !problems.is_empty() {
        let found = catalog.dialect_list();
        return Err(Failure::new(format_args!("{problems}`llvm-tblgen --dump-json FILE.td` writes one; {found}")));
    }
    catalog.sort();
    Ok(catalog)
}
