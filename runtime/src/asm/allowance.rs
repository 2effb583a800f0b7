//! How long a printed text may be.
//!
//! [`Limits::printed_bytes`](crate::Limits) is for text that repeats. So a printer is allowed more
//! for what is really there: the input that was read, each operation, and each large piece of data.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::Printer;
use crate::limits::ORDINARY_GROWTH;
use crate::{Context, Error};

/// Less input or data than this is not worth keeping track of.
const NOTEWORTHY: usize = 1 << 10;

/// The length of the longest input that a context has read.
#[derive(Default)]
struct LongestInput(AtomicUsize);

impl Context {
    /// Lets what is made of an input be printed again. Uniquing forgets how often a value was spelled out.
    #[inline]
    pub(crate) fn note_input(&self, len: usize) {
        if len >= NOTEWORTHY {
            self.extension::<LongestInput>().0.fetch_max(len, Ordering::Relaxed);
        }
    }
}

/// What a printer has been allowed so far.
#[derive(Default)]
pub(super) struct Allowance {
    /// The addresses of the large data that has been printed.
    seen: ahash::HashSet<usize>,
    /// What the input allows. It is looked up only once the text is that long.
    for_input: OnceCell<usize>,
    /// Whether the limit is final.
    is_fixed: bool,
    refusal: Option<Error>,
}

impl Printer<'_> {
    /// The length of the text, with its gaps filled.
    #[inline]
    fn len(&self) -> usize {
        self.out.len() + self.gaps.len()
    }

    /// Whether printing has failed, so that the text is incomplete.
    #[inline]
    pub(crate) fn is_exhausted(&self) -> bool {
        self.len() > self.limit && self.is_past_all_allowance()
    }

    #[cold]
    fn is_past_all_allowance(&self) -> bool {
        let longest = || self.context().extension::<LongestInput>().0.load(Ordering::Relaxed);
        let for_input = *self.allowance.for_input.get_or_init(|| longest().saturating_mul(ORDINARY_GROWTH));
        self.len() - self.limit > for_input
    }

    /// Ends the text once it is longer than `len`, whatever else is allowed.
    pub(super) fn stop_at(&mut self, len: usize) {
        (self.limit, self.allowance.for_input, self.allowance.is_fixed) = (len, 0.into(), true);
    }

    /// Goes on under a limit that allows nothing for the input, whatever has failed so far.
    pub(super) fn restart_with_only(&mut self, len: usize) {
        (self.limit, self.allowance) = (len, Allowance { for_input: 0.into(), ..Allowance::default() });
    }

    /// Makes the whole print fail, for a value that has no text.
    #[cold]
    pub fn refuse(&mut self, error: Error) {
        self.allowance.refusal.get_or_insert(error);
        self.text("?").stop_at(0);
    }

    /// Why the printer is exhausted.
    #[cold]
    pub(crate) fn too_long(&self) -> Error {
        self.allowance.refusal.clone().unwrap_or_else(|| self.context().limits().too_long())
    }

    /// Allows for the text of ordinary operations.
    #[inline]
    pub(crate) fn allow_ops(&mut self, count: usize) {
        const OP_BYTES: usize = 256;
        if !self.allowance.is_fixed && !self.is_exhausted() {
            self.limit = self.limit.saturating_add(count * OP_BYTES);
        }
    }

    /// Runs `print`, which spells out `data` and nothing else. That is free the first time.
    #[inline]
    pub(crate) fn spell_out(&mut self, data: &[u8], print: impl FnOnce(&mut Self)) {
        if data.len() >= NOTEWORTHY && self.spoil_line() {
            return;
        }
        let is_free = data.len() >= NOTEWORTHY
            && !self.allowance.is_fixed
            && !self.is_exhausted()
            && self.allowance.seen.insert(data.as_ptr().addr());
        if !is_free {
            return print(self);
        }
        let (limit, start) = (std::mem::replace(&mut self.limit, usize::MAX), self.len());
        print(self);
        self.limit = limit.saturating_add(self.len() - start);
    }
}
