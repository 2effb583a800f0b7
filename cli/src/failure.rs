//! How a command fails.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use crate::diagnostic;

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub(crate) enum Failure {
    /// A fault that has no place in the input.
    Message(String),
    /// Bad input, whose diagnostics have been printed.
    Reported,
    /// The reader of the output has gone, as `head` does. That is no fault.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    pub(crate) fn read(path: &Path, error: &io::Error) -> Self {
        Self::new(format_args!("cannot read {}: {error}", path.display()))
    }

    pub(crate) fn write(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write {}: {error}", path.display())),
        }
    }

    #[expect(clippy::needless_pass_by_value, reason = "it is made for `map_err`")]
    pub(crate) fn stdout(error: io::Error) -> Self {
        Self::write(Path::new("the standard output"), &error)
    }

    pub(crate) fn report(self) -> ExitCode {
        match self {
            Self::Message(message) => diagnostic::report_unplaced(&message),
            Self::Reported => {}
            Self::ClosedPipe => return ExitCode::SUCCESS,
        }
        ExitCode::FAILURE
    }
}
