//! Attributes that hold many numbers or strings in one buffer.

pub(super) mod array;
mod blob;
mod blob_text;
mod buffer;
mod decimal;
pub(super) mod dense;
mod element;
mod encoding;
mod large;
mod literal;
mod parse;
mod print;
pub(super) mod resource;
mod shorthand;
pub(super) mod sparse;
mod values;
mod views;

pub use array::{
    DenseArrayAttr, DenseBoolArrayAttr, DenseF32ArrayAttr, DenseF64ArrayAttr, DenseI8ArrayAttr, DenseI16ArrayAttr,
    DenseI32ArrayAttr, DenseI64ArrayAttr,
};
pub use blob::Blob;
pub(crate) use blob_text::{PendingBlob, parse_blob, parse_resource_entry, print_blob};
pub use dense::DenseElementsAttr;
pub use element::{Element, PlainElement};
pub(crate) use parse::{parse_dense, parse_dense_array, parse_sparse};
pub use resource::DenseResourceElementsAttr;
pub(crate) use resource::{
    AddedResources, ParsedResources, PrintedResources, ResourceEntry, declare_resource, parse_dense_resource,
    printed_resources,
};
pub use sparse::SparseElementsAttr;
pub use values::Values;
pub use views::{
    DenseFloatElementsAttr, DenseIntElementsAttr, DenseStringElementsAttr, ElementsAttr, SplatElementsAttr,
};

// The buffers are in MLIR's serialised byte order, and are lent out as slices of numbers.
const _: () = assert!(cfg!(target_endian = "little"), "Attrium needs a little-endian target");
