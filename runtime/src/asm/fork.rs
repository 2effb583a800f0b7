//! Printing a later piece of a text before the earlier ones are known.
//!
//! A fork is a guess that its piece does not depend on what precedes it. Where it does, by numbering a `distinct`
//! attribute for one, the fork is dropped and the piece is printed in its turn.

use super::{Aliases, Gaps, Printer};

/// What a fork may print, besides the allowance for its operations and data.
const FORK_BYTES: usize = 8 << 20;

impl<'p> Printer<'p> {
    /// An empty printer that goes on as this one would.
    pub(crate) fn fork(&self) -> Self {
        let mut fork = Printer::new(self.context(), Vec::new(), self.options.clone());
        fork.gaps = Gaps::allowed();
        fork.start_with_only(FORK_BYTES);
        fork.aliases = match &self.aliases {
            Aliases::Off => Aliases::Off,
            Aliases::Watching | Aliases::Wanted => Aliases::Watching,
            Aliases::Collecting(_) => Aliases::collecting(),
            Aliases::Named(table) => Aliases::Named(table.clone()),
        };
        fork
    }

    /// Takes over what a fork has printed, unless this printer might have printed something else.
    #[must_use]
    pub(crate) fn join(&mut self, mut fork: Self) -> bool {
        if fork.is_exhausted() || fork.gaps.len() > 0 || !self.has_room_for(&fork) {
            return false;
        }
        match std::mem::take(&mut fork.aliases) {
            Aliases::Collecting(collector) if collector.has_opaque_names() => return false,
            Aliases::Collecting(collector) => self.collect_again(*collector),
            _ if fork.builtin.is_blank() => self.out.extend_from_slice(&fork.out),
            _ => return false,
        }
        self.take_allowance(fork, FORK_BYTES);
        true
    }
}
