//! Structs that are stored as a plain dictionary: `#[attr(dictionary)]`.

mod entry;
mod handle;
mod record;

pub use entry::Entry;

/// What generated code uses.
pub mod private {
    pub use super::Entry;
    pub use super::record::*;
}
