//! Patterns, and the one driver that applies them and the folders.

mod driver;
mod patterns;
mod rewriter;
mod worklist;

pub use patterns::Patterns;
pub use rewriter::Rewriter;
pub(super) use worklist::Worklist;
