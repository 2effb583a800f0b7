//! The uniquer, and the only module that uses `unsafe`.
//!
//! Everything here rests on three invariants:
//!
//! 1. A node never moves, and its memory is freed only with its context.
//! 2. A node whose header leads to the [`Slot`] of kind `K` holds a `K::Stored`.
//! 3. Whatever a stored value borrows lives as long as the context, because [`Adopt`] is the only
//!    source of data with the context's lifetime.
#![allow(unsafe_code)]

mod adopt;
mod arena;
mod context;
mod hash;
mod intern;
mod kind;
mod node;
mod pages;
mod published;
mod segments;
mod set_once;
mod sync;
mod table;

pub use adopt::{Adopt, Scratch};
pub use context::Context;
pub(crate) use context::FREQUENT_VALUES;
pub use hash::KeyHasher;
pub use intern::{find, intern};
pub use kind::{Kind, Slot};
pub use node::{Interned, Node};
pub use pages::use_huge_pages;
pub(crate) use pages::{large_vec, large_zeros, release};
pub use set_once::SetOnce;
