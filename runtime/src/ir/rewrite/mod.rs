//! Patterns, and the one driver that applies them and the folders.

mod driver;
mod patterns;
mod rewriter;
mod typed_id;
mod worklist;

pub use patterns::Patterns;
pub use rewriter::Rewriter;
pub use typed_id::TypedId;
pub(super) use worklist::Worklist;
