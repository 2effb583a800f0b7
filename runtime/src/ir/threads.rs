//! Sharing the operations of a large symbol table among threads.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Block, Module, Op, Trait};
use crate::Context;

/// A smaller module is done in about the time that starting threads takes.
const FEWEST_IN_MODULE: usize = 10_000;
/// Functions differ in size, so there are enough shares to even that out.
const SHARES: usize = 32;

#[derive(Default)]
struct Forbidden(AtomicBool);

impl Context {
    /// Whether large modules are verified and printed on several threads, if the cargo feature `parallel` is on.
    /// It is allowed at first. Texts and errors are the same either way.
    pub fn allow_threads(&self, allow: bool) {
        self.extension::<Forbidden>().0.store(!allow, Ordering::Relaxed);
    }
}

impl Module<'_> {
    pub(super) fn is_worth_threads(&self) -> bool {
        cfg!(feature = "parallel")
            && self.graph.ops.len() >= FEWEST_IN_MODULE
            && !self.context.extension::<Forbidden>().0.load(Ordering::Relaxed)
    }
}

/// The operations of a block in consecutive shares, or none unless it is a symbol table's with enough of them.
pub(super) fn shares<'m, 'c>(block: Block<'m, 'c>) -> Vec<Vec<Op<'m, 'c>>> {
    let is_table = block.parent().and_then(|region| region.parent()).is_some_and(|op| op.has(Trait::SymbolTable));
    if !is_table || block.ops().filter(|op| op.has(Trait::Isolated)).nth(SHARES / 4).is_none() {
        return Vec::new();
    }
    let ops: Vec<_> = block.ops().collect();
    ops.chunks(ops.len().div_ceil(SHARES)).map(<[_]>::to_vec).collect()
}

/// The outcome for each share, in their order.
pub(super) fn map<T: Send, R: Send>(shares: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    #[cfg(feature = "parallel")]
    use rayon::prelude::*;
    #[cfg(feature = "parallel")]
    let shares = shares.into_par_iter();
    #[cfg(not(feature = "parallel"))]
    let shares = shares.into_iter();
    shares.map(work).collect()
}
