//! Bounds on what text may ask for.

use crate::{Result, ensure};

/// The largest input and output that a context accepts. Going past one is an error that names it.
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
    /// How deeply parsed attributes, types, expressions and regions may nest. Default: 1,024.
    pub nesting: usize,
    /// How many digits a number may have. Default: 20,000.
    pub digits: usize,
    /// How many elements one value may be expanded to. A splat counts as one. Default: 2^28.
    pub elements: usize,
    /// How many bytes one text, or one run of folding, may make of what is not spelled out: elements
    /// wider than 128 bits, the parts of large aliases and of merged locations, and folded elements.
    /// Default: 256 MiB.
    pub expanded_bytes: usize,
    /// How many bytes one value or module may print as. Default: 512 MiB.
    pub printed_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { nesting: 1024, digits: 20_000, elements: 1 << 28, expanded_bytes: 256 << 20, printed_bytes: 512 << 20 }
    }
}

impl Limits {
    /// Whether every integer of this many bits can be written within [`digits`](Self::digits).
    #[inline]
    pub(crate) fn has_digits_for(&self, bits: u32) -> bool {
        bits <= 64 || f64::from(bits) * std::f64::consts::LOG10_2 <= self.digits as f64
    }
}

/// The bytes that have been counted against [`Limits::expanded_bytes`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Expansion(usize);

impl Expansion {
    /// Counts `bytes` more, of what the error calls `noun`.
    pub(crate) fn add(&mut self, bytes: usize, noun: &str, limits: &Limits) -> Result<()> {
        self.0 = self.0.saturating_add(bytes);
        ensure!(self.0 <= limits.expanded_bytes, "{noun} expand past the limit of {} bytes", limits.expanded_bytes);
        Ok(())
    }
}

/// Runs one level of a recursion, moving to a new stack segment if this one is nearly used up.
#[inline]
pub(crate) fn with_stack<R>(level: impl FnOnce() -> R) -> R {
    const RED_ZONE: usize = 128 << 10;
    const SEGMENT: usize = 4 << 20;
    stacker::maybe_grow(RED_ZONE, SEGMENT, level)
}
