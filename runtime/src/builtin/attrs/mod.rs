//! The builtin attributes, apart from locations, elements and affine structures.

pub(super) mod array;
pub(super) mod dictionary;
pub(super) mod distinct;
pub(super) mod float;
pub(super) mod integer;
pub(super) mod named_list;
pub(super) mod simple;
pub(super) mod strided;
pub(super) mod string;
pub(super) mod symbol;

// With its header word, a node of the commonest kinds takes half a cache line.
const _: () = assert!(size_of::<integer::Integer<'_>>() <= 24 && size_of::<string::Text<'_>>() <= 24);
mod untyped;
