//! Bounds on what text may ask for.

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
    /// How many bytes one value or module may print as. Default: 512 MiB.
    pub printed_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { nesting: 1024, digits: 20_000, elements: 1 << 28, printed_bytes: 512 << 20 }
    }
}

/// Runs one level of a recursion, moving to a new stack segment if this one is nearly used up.
#[inline]
pub(crate) fn with_stack<R>(level: impl FnOnce() -> R) -> R {
    const RED_ZONE: usize = 128 << 10;
    const SEGMENT: usize = 4 << 20;
    stacker::maybe_grow(RED_ZONE, SEGMENT, level)
}
