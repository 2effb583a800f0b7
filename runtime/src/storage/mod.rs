//! The uniquer, and the only module that uses `unsafe`.
//!
//! Everything here rests on four invariants:
//!
//! 1. A node never moves, and its memory is freed only with its context.
//! 2. A node holds a value of the type that the [`Schema`] of its kind describes.
//! 3. Whatever a stored value borrows lives as long as the context, because [`Adopt`] is the only
//!    source of data with the context's lifetime.
//! 4. A stored value refers to no younger one, except through a [`SetOnce`]. See [`Storable`].
#![allow(unsafe_code)]

mod adopt;
mod arena;
mod cells;
mod context;
mod hash;
mod intern;
mod joined;
mod kind;
mod node;
mod pages;
mod published;
mod raw_handle;
mod schema;
mod segments;
mod set_once;
mod storable;
mod sync;
mod table;
mod turn;
mod uniqued;

pub use adopt::{Adopt, Scratch};
pub(crate) use cells::BUILTIN_CELLS;
pub use context::Context;
pub use hash::KeyHasher;
pub(crate) use intern::intern_node;
pub use intern::{find, intern, intern_case};
pub(crate) use joined::Joined;
pub use kind::Kind;
pub(crate) use kind::KindIndex;
pub use node::{Interned, Node};
pub use pages::use_huge_pages;
pub(crate) use pages::{large_vec, large_zeros, release, reserve_large};
pub use raw_handle::RawHandle;
pub(crate) use schema::typed;
pub use schema::typed::intern_parameter;
pub use schema::{Draft, FieldValue, Member, Schema, Visit};
pub use set_once::SetOnce;
pub use storable::Storable;
pub(crate) use turn::{ahead_of_turn, has_to_wait};
pub use uniqued::Uniqued;
