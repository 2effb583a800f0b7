//! The one error type of the crate.

mod diagnostic;
mod panic;

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::ops::Range;

pub use diagnostic::SourceLocation;
pub use panic::or_panic;

/// The byte order mark, which a text may start with. It is in no token and no column.
pub(crate) const BOM: &[u8] = b"\xEF\xBB\xBF";

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a value or a program was refused, and where: in the parsed text, or at an operation's location.
///
/// ```
/// let ctx = attrium::Context::new();
/// let error = ctx.parse_attr("unit unit").unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(1), Some(6)));
/// assert_eq!(error.to_string(), format!("1:6: {}", error.message()));
/// ```
#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone, Default)]
struct Details {
    message: String,
    span: Option<Range<usize>>,
    /// Line and column, both from 1.
    position: Option<(usize, usize)>,
    has_suggestion: bool,
    /// Whether the place is in a text of its own, which a hand-written parser or a verifier may have parsed.
    is_in_fragment: bool,
    dialect: Option<&'static str>,
    /// The index of the operation at fault.
    op: Option<usize>,
    location: Option<SourceLocation>,
    notes: Vec<Error>,
    /// The further errors of the same run.
    others: Vec<Error>,
}

impl Error {
    /// An error with no place. The parser gives a verifier's error the place of the value.
    ///
    /// A message can quote a value of any size, so one of more than 4 KiB loses its middle.
    #[cold]
    pub fn new(message: impl fmt::Display) -> Self {
        let mut pieces = Abridged(String::new());
        if write!(pieces, "{message}").is_err() {
            pieces.0.push_str("... (a value that cannot be printed)");
        }
        let message = abridge(&pieces.0).into_owned();
        Self(Box::new(Details { message, ..Details::default() }))
    }

    /// What went wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The bytes of the source text that are at fault.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The line at fault, from 1. It is in the parsed text if there is a [span](Self::span), and is
    /// otherwise that of the [location](Self::location).
    pub fn line(&self) -> Option<usize> {
        self.0.position.map(|(line, _)| line).or(self.location().map(|location| location.line))
    }

    /// The column at fault, from 1. It counts bytes, as MLIR's does.
    pub fn column(&self) -> Option<usize> {
        self.0.position.map(|(_, column)| column).or(self.location().map(|location| location.column))
    }

    /// The dialect whose parser or verifier refused the text, if it was a dialect that did.
    pub fn dialect(&self) -> Option<&'static str> {
        self.0.dialect
    }

    /// Blames a dialect, unless one further in has been blamed.
    #[cold]
    pub(crate) fn in_dialect(mut self, name: &'static str) -> Self {
        self.0.dialect.get_or_insert(name);
        self
    }

    /// Blames a range of the source text, unless the error has a place already. The place of an error from
    /// [`parse_attr`](crate::Context::parse_attr) or `parse_type` is in another text, and is replaced.
    #[cold]
    #[must_use]
    pub fn at(mut self, span: Range<usize>) -> Self {
        self.forget_fragment();
        self.0.span.get_or_insert(span);
        self
    }

    pub(crate) fn forget_fragment(&mut self) {
        if std::mem::take(&mut self.0.is_in_fragment) {
            (self.0.span, self.0.position) = (None, None);
        }
    }

    /// Adds the candidate that `found` is probably a misspelling of, if there is one.
    #[cold]
    #[must_use]
    pub fn suggest<'a>(mut self, found: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        if let Some(nearest) = nearest(found, candidates) {
            self.0.message += &format!("; did you mean `{nearest}`?");
            self.0.has_suggestion = true;
        }
        self
    }

    pub(crate) fn has_suggestion(&self) -> bool {
        self.0.has_suggestion
    }

    pub(crate) fn with_span(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    pub(crate) fn with_position(mut self, line_and_column: (usize, usize)) -> Self {
        self.0.position = Some(line_and_column);
        self
    }

    /// Derives the line and column from the span, while the source is still at hand.
    #[cold]
    pub(crate) fn locate(mut self, source: &[u8]) -> Self {
        if let Some(span) = &self.0.span {
            let before = &source[..span.start.min(source.len())];
            let before = before.strip_prefix(BOM).unwrap_or(before);
            let line_start = memchr::memrchr(b'\n', before).map_or(0, |newline| newline + 1);
            let line = memchr::memchr_iter(b'\n', before).count() + 1;
            self.0.position = Some((line, before.len() - line_start + 1));
            self.0.is_in_fragment = true;
        }
        self
    }

    #[cold]
    pub(crate) fn missing_field(field: &str) -> Self {
        Self::new(format_args!("the required field `{field}` is missing"))
    }
}

/// A message whose pieces are cut as they come, so that a huge one is never copied.
struct Abridged(String);

impl Write for Abridged {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.0.write_str(&abridge(piece))
    }
}

fn abridge(text: &str) -> Cow<'_, str> {
    const LONGEST: usize = 4096;
    const KEPT: usize = 200;
    if text.len() <= LONGEST {
        return text.into();
    }
    let (head, tail) = (text.floor_char_boundary(KEPT), text.ceil_char_boundary(text.len() - KEPT));
    format!("{} ... {}", &text[..head], &text[tail..]).into()
}

fn nearest<'a>(found: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let folded = found.to_ascii_lowercase();
    let tolerance = found.len().max(3) / 3;
    candidates
        .into_iter()
        .filter(|candidate| *candidate != found && candidate.len().abs_diff(found.len()) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&folded, &candidate.to_ascii_lowercase()), candidate))
        // A name with every letter changed is another name.
        .filter(|&(distance, _)| distance <= tolerance && distance < found.len())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// Source text as an error message quotes it: on one line, and short.
pub(crate) fn excerpt(text: &[u8]) -> String {
    const LONGEST: usize = 48;
    let shown = String::from_utf8_lossy(&text[..text.len().min(LONGEST)]).replace(char::is_control, " ");
    if text.len() > LONGEST { shown + "..." } else { shown }
}

/// The same as `Display`, since this is what `unwrap` and a failing `main` show.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// Returns early with an [`Error`] made from a format string.
///
/// ```
/// fn check(lanes: u32) -> attrium::Result<()> {
///     attrium::bail!("{lanes} lanes are too many")
/// }
/// assert_eq!(check(99).unwrap_err().message(), "99 lanes are too many");
/// ```
#[macro_export]
macro_rules! bail {
    ($($message:tt)+) => {
        return ::core::result::Result::Err($crate::Error::new(::core::format_args!($($message)+)))
    };
}

/// Returns early with an [`Error`] unless a condition holds.
///
/// ```
/// fn check(lanes: u32) -> attrium::Result<()> {
///     attrium::ensure!(lanes.is_power_of_two(), "{lanes} is not a power of two");
///     Ok(())
/// }
/// assert!(check(4).is_ok() && check(5).is_err());
/// ```
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if $condition {
        } else {
            $crate::bail!($($message)+);
        }
    };
}
