//! What is wrong with a format, and where.

use std::fmt;
use std::ops::Range;

/// A range of bytes in a format string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// The offset of the first byte.
    pub start: usize,
    /// The offset after the last byte.
    pub end: usize,
}

impl Span {
    /// The range to slice the format string by.
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// A mistake in a format. Each stage has its own enum of problems, whose `Display` gives the remedy too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault<Problem> {
    /// The part of the format to change.
    pub span: Span,
    /// What is wrong with it.
    pub problem: Problem,
}

impl<Problem: fmt::Display> fmt::Display for Fault<Problem> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem.fmt(formatter)
    }
}

impl<Problem: fmt::Debug + fmt::Display> std::error::Error for Fault<Problem> {}
