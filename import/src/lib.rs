//! `attrium import`: from TableGen's records to a crate.
//!
//! `records` reads the dumps and `sources` the hand-written Rust. `convert` turns both into the `model`, with
//! the help of `cpp` and `format`. `emit` spells that as Rust, and `output` puts it in place.
#![forbid(unsafe_code)]

mod builtins;
mod convert;
mod cpp;
mod emit;
mod failure;
mod files;
mod format;
mod gaps;
mod model;
mod names;
mod output;
mod records;
mod report;
mod rust;
mod sources;

use std::collections::BTreeSet;
use std::path::PathBuf;

use attrium_prose::text::brief;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::convert::{Home, Table};
use self::emit::{Package, Source};
pub use self::failure::Failure;
use self::failure::Outcome;
use self::names::Namespace;
use self::records::Catalog;
use self::sources::Sources;

/// Turn TableGen dialects into a Rust crate, or bring one up to date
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
    /// A new crate's name [default: NAME-dialect, or `dialects` for several]
    #[arg(long, value_parser = emit::package_name)]
    name: Option<String>,
    /// A table for every dialect, beside the one in each dialect's folder
    #[arg(long = "table", value_name = "FILE")]
    tables: Vec<PathBuf>,
    /// Another crate, whose dialects the records refer to
    #[arg(long = "uses", value_name = "DIR")]
    used: Vec<PathBuf>,
    /// Make a new crate depend on this checkout of Attrium [default: the source of this tool]
    #[arg(long, value_name = "CHECKOUT", conflicts_with = "git")]
    path: Option<PathBuf>,
    /// Make a new crate depend on this git repository of Attrium
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// Leave out the records' summaries and descriptions
    #[arg(long)]
    no_prose: bool,
    /// Write nothing, and fail if a generated file is out of date
    #[arg(long, conflicts_with = "force")]
    check: bool,
    /// Overwrite a file in the place of a generated one, even if the importer did not write it
    #[arg(long)]
    force: bool,
}

/// Writes the crate, and prints the report.
pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let root = &arguments.output;
    let source = match (&arguments.path, &arguments.git) {
        (Some(checkout), _) => Source::checkout(checkout)?,
        (_, Some(url)) => Source::Git(url.clone(), None),
        _ => Source::of_this_tool(),
    };
    let dialects: BTreeSet<_> = arguments.dialects.iter().map(String::as_str).collect();
    let catalog = read_all(&arguments.records, &dialects)?;
    dialects.iter().try_for_each(|name| convert::check_choice(&catalog, name))?;
    let mut taken = Namespace::default();
    let modules: Vec<_> = dialects.iter().map(|dialect| taken.claim(&names::module(dialect), "")).collect();
    modules.iter().try_for_each(|module| output::check_layout(root, module))?;

    let sources = Sources::read(root, &modules, &arguments.used)?;
    let homes = dialects.iter().zip(&modules).map(|(dialect, module)| {
        let table = Table::read(&arguments.tables, &root.join("src").join(module).join("table.toml"))?;
        Home::new(dialect, module, table, &catalog, &sources)
    });
    let homes = homes.collect::<Outcome<Vec<_>>>()?;
    let model = convert::dialects(&catalog, &sources, &homes, !arguments.no_prose)?;
    let package = Package::new(&model, &catalog, &sources, arguments, source)?;
    let files = [emit::dialects(&model, !arguments.no_prose)?, package.files()?].concat();
    sources.check()?;

    if arguments.check {
        return output::check_current(root, &files);
    }
    let advice = package.advice();
    let written = output::write_all(root, &files, arguments.force)?;
    files::print(&format!("{}\n{advice}{}\n", report::report(&model), written.summary(root))).map(|()| written.keep())
}

/// Prints the index by which the importer knows the dialects in `crates`, which are those that come with Attrium.
#[doc(hidden)]
pub fn print_index(crates: &[PathBuf]) -> Result<(), Failure> {
    files::print(&sources::describe(crates)?)
}

/// Shows progress if the standard error stream is a terminal.
fn read_all(paths: &[PathBuf], dialects: &BTreeSet<&str>) -> Outcome<Catalog> {
    let style = ProgressStyle::with_template("Reading {bar:30} {pos}/{len} {wide_msg}").map_err(Failure::new)?;
    let progress = ProgressBar::new(paths.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let (mut catalog, mut problems) = (Catalog::default(), String::new());
    for path in paths {
        let name = files::display_name(path);
        progress.set_message(name.clone());
        if let Err(problem) = catalog.add(&files::read_unicode(path)?, path, dialects) {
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
