//! What generated code uses. None of it is covered by semantic versioning.

pub use core::option::Option::{None, Some};
pub use core::result::Result::{Err, Ok};

pub use attrium_macros::Storable;

pub use crate::asm::display;
pub use crate::derive::arguments::*;
pub use crate::derive::gate::{self, Checked};
pub use crate::derive::signatures::*;
pub use crate::derive::text::*;
pub use crate::dictionary::private as dictionary;
pub use crate::encoding::Encodings;
pub use crate::error::or_panic;
pub use crate::format::{Message, blame_field, check, refuse};
pub use crate::handle::Caster;
pub use crate::ir::private as op;
pub use crate::param::{ByValue, Component};
pub use crate::reflect::private::*;
pub use crate::sample::Sampler;
pub use crate::storage::{
    Adopt, Draft, Interned, KeyHasher, Kind, Member, Node, Schema, Storable, Uniqued, Visit, find, intern, intern_case,
    intern_parameter,
};
