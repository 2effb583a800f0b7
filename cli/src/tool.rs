//! The command line, and the dialects behind it.

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use attrium::reflect::DialectInfo;
use attrium::{Context, Dialect, Limits};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::attr;
use crate::doc;
use crate::failure::{Failure, Outcome};
use crate::{dialects, limits, opt};

/// A command line for a set of dialects. It knows the builtin dialect, and those that it is given.
///
/// ```
/// use std::process::ExitCode;
///
/// let tool = attrium_cli::Tool::new("xevm-opt").dialect::<attrium_xevm::XeVm>();
/// assert_eq!(tool.run(["xevm-opt", "attr", "#xevm.target<O = 3>"]), ExitCode::SUCCESS);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a tool does nothing until `main` or `run` is called"]
pub struct Tool {
    name: String,
    version: String,
    dialects: Vec<&'static DialectInfo>,
    opaque: Vec<String>,
    limits: Limits,
}

/// Reads, checks and prints MLIR's assembly text.
#[derive(Parser)]
#[command(after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  attrium attr '{b = 1.5, a = 255 : i8}'
  attrium opt --fold input.mlir -o output.mlir
  attrium doc builtin

Exit status: 0 if all is well, 1 for bad input, 2 for bad usage.";

#[derive(Subcommand)]
enum Command {
    Attr(attr::Arguments),
    Opt(opt::Arguments),
    Doc(doc::Arguments),
    #[cfg(feature = "import")]
    Import(attrium_import::Arguments),
    /// Print a script that completes this command in a shell
    #[command(after_help = "Example:\n  source <(attrium completions bash)")]
    Completions {
        /// The shell that the script is for
        shell: clap_complete::Shell,
    },
}

impl Tool {
    /// A tool that calls itself `name`.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
            dialects: Vec::new(),
            opaque: Vec::new(),
            limits: Limits::default(),
        }
    }

    /// Adds a dialect, and those that it depends on. Each is loaded when a text first names it.
    pub fn dialect<D: Dialect>(mut self) -> Self {
        self.dialects.push(D::INFO);
        self
    }

    /// Adds dialects that are chosen at run time.
    pub fn dialects(mut self, dialects: &[&'static DialectInfo]) -> Self {
        self.dialects.extend(dialects);
        self
    }

    /// Makes the tool carry a dialect as an unknown one, as `--opaque` does.
    pub fn opaque(mut self, dialect: impl Into<String>) -> Self {
        self.opaque.push(dialect.into());
        self
    }

    /// Sets the limits that hold unless `--limit` changes them.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Sets what `--version` prints, which is otherwise Attrium's version.
    pub fn version(mut self, version: impl Into<String>) -> Self {
        self.version = version.into();
        self
    }

    /// Runs with the arguments of the process.
    #[must_use]
    pub fn main(&self) -> ExitCode {
        self.run(std::env::args_os())
    }

    /// Runs with the given arguments, the first being the program's name.
    #[must_use]
    pub fn run(&self, arguments: impl IntoIterator<Item: Into<OsString>>) -> ExitCode {
        let mut arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
        if arguments.get(1).is_some_and(|command| command == "attr") {
            arguments.iter_mut().for_each(attr::shield_negative);
        }
        match self.command().try_get_matches_from(arguments).and_then(|matches| Arguments::from_arg_matches(&matches)) {
            Ok(arguments) => self.dispatch(arguments.command).map_or_else(Failure::report, |()| ExitCode::SUCCESS),
            Err(usage) if usage.use_stderr() => {
                // There is nowhere left to report a failure to print.
                let _ = usage.print();
                ExitCode::from(2)
            }
            Err(help) => help.print().map_or_else(|error| Failure::stdout(error).report(), |()| ExitCode::SUCCESS),
        }
    }

    fn command(&self) -> clap::Command {
        let own_examples = |command: clap::Command| match command.get_after_help().map(ToString::to_string) {
            Some(examples) => command.after_help(examples.replace("attrium ", &format!("{} ", self.name))),
            None => command,
        };
        own_examples(Arguments::command().name(&self.name).version(&self.version)).mut_subcommands(own_examples)
    }

    fn dispatch(&self, command: Command) -> Outcome {
        match command {
            Command::Attr(arguments) => attr::run(self, &arguments),
            Command::Opt(arguments) => opt::run(self, &arguments),
            Command::Doc(arguments) => doc::run(self, &arguments),
            #[cfg(feature = "import")]
            Command::Import(arguments) => attrium_import::run(&arguments).map_err(Failure::new),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut self.command(), &self.name, &mut script);
                std::io::stdout().write_all(&script).map_err(Failure::stdout)
            }
        }
    }

    /// The tool's limits, as the command line changes them.
    pub(crate) fn limits_after(&self, arguments: &limits::Arguments) -> Outcome<Limits> {
        arguments.apply(self.limits).map_err(Failure::new)
    }

    /// A fresh context with the tool's dialects.
    pub(crate) fn context(&self, arguments: &dialects::Arguments, limits: Limits) -> Outcome<Context> {
        let ctx = Context::with_limits(limits);
        self.register(&ctx)?;
        self.opaque.iter().try_for_each(|name| ctx.treat_as_opaque(name)).map_err(Failure::new)?;
        arguments.apply(&ctx).map_err(Failure::new)?;
        Ok(ctx)
    }

    pub(crate) fn register(&self, ctx: &Context) -> Outcome {
        self.dialects.iter().try_for_each(|dialect| ctx.register(dialect)).map_err(Failure::new)
    }
}
