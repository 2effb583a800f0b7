//! What an error in a program knows beyond its message: its operation, its notes, and the errors after it.

use std::fmt;

use super::Error;

/// A place in the source that a program was made from, as an operation's location gives it.
///
/// ```
/// use attrium::builtin::FileLineColLoc;
/// use attrium::ir::{Builder, Module, OpState, ops};
///
/// let ctx = attrium::Context::new();
/// let mut module = Module::new(&ctx);
/// let mut b = Builder::new(&mut module);
/// b.set_location(FileLineColLoc::get(&ctx, "a.src", 7, 3));
/// let op = b.insert(OpState::new(&ops::UNREALIZED_CONVERSION_CAST));
///
/// let error = module.verify().unwrap_err();
/// assert_eq!(error.op(), Some(op));
/// assert_eq!(error.location().unwrap().to_string(), "a.src:7:3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SourceLocation {
    /// The name of the file.
    pub file: String,
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl fmt::Display for SourceLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file.replace(char::is_control, " "), self.line, self.column)
    }
}

impl Error {
    /// The index of the operation at fault.
    pub(crate) fn op_index(&self) -> Option<usize> {
        self.0.op
    }

    /// The first place in a file that the operation's location names, if it was given one.
    pub fn location(&self) -> Option<&SourceLocation> {
        self.0.location.as_ref()
    }

    /// What else helps to understand the error. A note has a message and a place, as an error does.
    pub fn notes(&self) -> &[Self] {
        &self.0.notes
    }

    /// Adds a note, such as [`Op::note`](crate::ir::Op::note) makes.
    #[cold]
    #[must_use]
    pub fn with_note(mut self, mut note: Self) -> Self {
        let further = std::mem::take(&mut note.0.notes);
        self.0.notes.push(note);
        self.0.notes.extend(further);
        self
    }

    /// This error, and then the others that the same run found.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.0.others)
    }

    /// One error for several, which [`all`](Self::all) lists. It is `Ok` if there are none.
    ///
    /// # Errors
    ///
    /// The first of `errors`, with the rest.
    pub fn gather(errors: impl IntoIterator<Item = Self>) -> Result<(), Self> {
        let mut errors = errors.into_iter();
        let Some(mut first) = errors.next() else { return Ok(()) };
        for mut error in errors {
            let rest = std::mem::take(&mut error.0.others);
            first.0.others.push(error);
            first.0.others.extend(rest);
        }
        Err(first)
    }

    /// Applies a change to the error, to the others and to all their notes.
    pub(crate) fn map_all(mut self, change: &impl Fn(Self) -> Self) -> Self {
        for related in [&mut self.0.notes, &mut self.0.others] {
            *related = related.drain(..).map(|error| error.map_all(change)).collect();
        }
        change(self)
    }

    pub(crate) fn with_op_index(mut self, op: Option<usize>) -> Self {
        self.0.op = op;
        self
    }

    /// Puts a note at a location alone.
    pub(crate) fn with_location(mut self, location: Option<SourceLocation>) -> Self {
        self.0.location = location;
        self
    }

    pub(crate) fn with_message(mut self, message: impl fmt::Display) -> Self {
        self.0.message = Self::new(message).0.message;
        self
    }

    fn write_place(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0.position, self.location()) {
            (Some((line, column)), _) => write!(f, "{line}:{column}: "),
            (None, Some(location)) => write!(f, "{location}: "),
            (None, None) => Ok(()),
        }
    }
}

/// The place and the message. Each note, and each further error, follows on a line of its own.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, error) in self.all().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            error.write_place(f)?;
            f.write_str(error.message())?;
            for note in error.notes() {
                f.write_str("\n")?;
                note.write_place(f)?;
                write!(f, "note: {}", note.message())?;
            }
        }
        Ok(())
    }
}
