//! Sharing the operations of a large module among threads.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use super::{Block, Module, Op};
use crate::Context;

/// A smaller module is done in about the time that starting threads takes.
const FEWEST_IN_MODULE: usize = 10_000;
/// Functions differ in size, so there are enough shares to even that out.
pub(super) const SHARES: usize = 32;
pub(super) const FEWEST_SHARES: usize = 8;

#[derive(Default)]
struct Forbidden(AtomicBool);

impl Context {
    /// Whether large modules are parsed, verified and printed on several threads, if the cargo feature
    /// `parallel` is on. It is allowed at first. Texts and errors are the same either way.
    pub fn allow_threads(&self, allow: bool) {
        self.extension::<Forbidden>().0.store(!allow, Ordering::Relaxed);
    }

    /// Whether threads are allowed, and the cargo feature `parallel` is on.
    pub fn allows_threads(&self) -> bool {
        cfg!(feature = "parallel") && !self.extension::<Forbidden>().0.load(Ordering::Relaxed)
    }
}

impl Module<'_> {
    fn is_large(&self) -> bool {
        self.graph.ops.len() >= FEWEST_IN_MODULE
    }

    pub(super) fn is_worth_threads(&self) -> bool {
        self.is_large() && self.context.allows_threads()
    }
}

/// Whether a block has enough operations to be shared.
pub(super) fn has_shares(block: Block<'_, '_>) -> bool {
    block.ops().nth(FEWEST_SHARES).is_some()
}

/// Operations in consecutive shares, which do not depend on the number of threads.
pub(super) fn shares<'a, 'm, 'c>(module: &Module<'_>, ops: &'a [Op<'m, 'c>]) -> Vec<&'a [Op<'m, 'c>]> {
    let count = if module.is_large() && ops.len() > FEWEST_SHARES { SHARES } else { 1 };
    ops.chunks(ops.len().div_ceil(count).max(1)).collect()
}

/// The outcome for each share, in their order. Each thread works with what `start` gives it.
pub(super) fn map<T: Send, S, R: Send>(
    is_worth_threads: bool,
    shares: Vec<T>,
    start: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> R + Sync,
) -> Vec<R> {
    let (count, left) = (shares.len(), Mutex::new(shares.into_iter().enumerate()));
    let outcomes = Mutex::new(Vec::with_capacity(count));
    let next = || left.lock().unwrap_or_else(PoisonError::into_inner).next();
    let take_shares = || {
        let mut state = None;
        while let Some((index, share)) = next() {
            let outcome = work(state.get_or_insert_with(&start), share);
            outcomes.lock().unwrap_or_else(PoisonError::into_inner).push((index, outcome));
        }
    };
    if count > 1 && is_worth_threads {
        with_helpers(take_shares, take_shares)
    } else {
        take_shares()
    }
    let mut outcomes = outcomes.into_inner().unwrap_or_else(PoisonError::into_inner);
    outcomes.sort_unstable_by_key(|&(index, _)| index);
    outcomes.into_iter().map(|(_, outcome)| outcome).collect()
}

/// Runs `own` on this thread while the other cores run `help`, which may start late or not at all.
#[cfg(feature = "parallel")]
pub(super) fn with_helpers<R>(help: impl Fn() + Sync, own: impl FnOnce() -> R) -> R {
    rayon::in_place_scope(|scope| {
        (1..rayon::current_num_threads().min(SHARES)).for_each(|_| scope.spawn(|_| help()));
        own()
    })
}

#[cfg(not(feature = "parallel"))]
pub(super) fn with_helpers<R>(_: impl Fn() + Sync, own: impl FnOnce() -> R) -> R {
    own()
}
