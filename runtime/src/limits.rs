//! Bounds on what a short input may ask for.

use std::fmt::Display;

use crate::{Error, Result};

/// How many bytes each byte of an input may become without counting against a limit.
pub(crate) const ORDINARY_GROWTH: usize = 8;

/// Bounds on how much work a short input may ask for. What an input spells out does not count.
/// Going past a bound is an error that names it.
///
/// ```
/// use attrium::{Context, Limits};
///
/// let mut limits = Limits::default();
/// limits.nesting = 2;
/// let ctx = Context::with_limits(limits);
/// assert!(ctx.parse_attr("[[[unit]]]").unwrap_err().message().contains("nesting"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// How deeply parsed attributes and types may nest, and how deeply regions may. Default: 1,024.
    pub nesting: usize,
    /// How many digits a number may have. Default: 20,000.
    pub digits: usize,
    /// How many elements a sparse value may be expanded to. Default: 2^28.
    pub elements: usize,
    /// How many bytes of work one text may ask for beyond eight times its length, and how many
    /// bytes of large constants one run of folding may work on. Default: 256 MiB.
    pub expanded_bytes: usize,
    /// How many bytes of a printed value or module may come from repeating what is stored once.
    /// Default: 512 MiB.
    pub printed_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { nesting: 1024, digits: 20_000, elements: 1 << 28, expanded_bytes: 256 << 20, printed_bytes: 512 << 20 }
    }
}

impl Limits {
    /// Changes the limit that has this name, which is that of its field.
    ///
    /// ```
    /// let mut limits = attrium::Limits::default();
    /// limits.set("digits", 50_000)?;
    /// assert_eq!(limits.digits, 50_000);
    /// # Ok::<(), attrium::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such limit.
    pub fn set(&mut self, name: &str, value: usize) -> Result<()> {
        let Self { nesting, digits, elements, expanded_bytes, printed_bytes } = self;
        let fields = [
            ("nesting", nesting),
            ("digits", digits),
            ("elements", elements),
            ("expanded_bytes", expanded_bytes),
            ("printed_bytes", printed_bytes),
        ];
        let names = fields.each_ref().map(|&(known, _)| known);
        let (_, field) = fields.into_iter().find(|&(known, _)| known == name).ok_or_else(|| {
            Error::new(format_args!("there is no limit `{name}`, only {}", names.join(", "))).suggest(name, names)
        })?;
        *field = value;
        Ok(())
    }

    /// Whether every integer of this many bits can be written within [`digits`](Self::digits).
    #[inline]
    pub(crate) fn has_digits_for(&self, bits: u32) -> bool {
        bits <= 64 || f64::from(bits) * std::f64::consts::LOG10_2 <= self.digits as f64
    }

    #[cold]
    pub(crate) fn too_deep(&self) -> Error {
        past("nesting is", self.nesting, "levels", "nesting")
    }

    #[cold]
    pub(crate) fn too_many_digits(&self, number: impl Display) -> Error {
        past(format_args!("{number} is"), self.digits, "digits", "digits")
    }

    #[cold]
    pub(crate) fn too_many_elements(&self, values: impl Display) -> Error {
        past(format_args!("{values} are"), self.elements, "elements", "elements")
    }

    #[cold]
    pub(crate) fn too_much_expansion(&self, things: &str) -> Error {
        past(format_args!("{things} expand"), self.expanded_bytes, "bytes", "expanded_bytes")
    }

    #[cold]
    pub(crate) fn too_long(&self) -> Error {
        past("the printed size is", self.printed_bytes, "bytes", "printed_bytes")
    }
}

fn past(subject: impl Display, limit: usize, unit: &str, name: &str) -> Error {
    Error::new(format_args!(
        "{subject} past the limit of {limit} {unit}; raise it with `--limit {name}=N` or `Limits::{name}`"
    ))
}

/// Runs one level of a recursion, moving to a new stack segment if this one is nearly used up.
#[inline]
pub(crate) fn with_stack<R>(level: impl FnOnce() -> R) -> R {
    const RED_ZONE: usize = 128 << 10;
    const SEGMENT: usize = 4 << 20;
    stacker::maybe_grow(RED_ZONE, SEGMENT, level)
}
