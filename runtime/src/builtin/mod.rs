//! MLIR's builtin attributes and types.
//!
//! Every context knows them. Their constructors take the context first; [`Context::attr`] and its
//! neighbours are shorter ways to the everyday values.
//!
//! ```
//! use attrium::prelude::*;
//!
//! let ctx = Context::new();
//! let ty = RankedTensorType::get(&ctx, &[4, ShapedType::DYNAMIC], ctx.f32_type());
//! let attrs = DictionaryAttr::get(&ctx, &[ctx.named("ty", ty.erase()), ctx.named("n", 3_i32)]);
//! assert_eq!(attrs.to_string(), "{n = 3 : i32, ty = tensor<4x?xf32>}");
//! assert_eq!(ctx.parse_attr(attrs.to_string())?, attrs.erase());
//! # Ok::<(), attrium::Error>(())
//! ```
//!
//! [`Context::attr`]: crate::Context::attr

pub(crate) mod affine;
mod attrs;
mod convert;
pub(crate) mod elements;
mod frequent;
mod location;
mod opaque;
mod parse;
mod rebuild;
mod shorthand;
mod types;
mod upstream;

pub use affine::{
    AffineConstraint, AffineExpr, AffineExprKind, AffineMapAttr, AffineOp, BareAffineMap, IntegerSetAttr,
};
pub use attrs::array::ArrayAttr;
pub use attrs::dictionary::{DictionaryAttr, NamedAttr};
pub use attrs::distinct::DistinctAttr;
pub use attrs::float::FloatAttr;
pub use attrs::integer::{BoolAttr, IntegerAttr};
pub use attrs::named_list::NamedAttrList;
pub use attrs::simple::{TypeAttr, TypedAttr, UnitAttr};
pub use attrs::strided::StridedLayoutAttr;
pub use attrs::string::StringAttr;
pub use attrs::symbol::{FlatSymbolRefAttr, SymbolRefAttr};
pub use convert::IntoAttr;
pub use elements::{
    Blob, DenseArrayAttr, DenseBoolArrayAttr, DenseElementsAttr, DenseF32ArrayAttr, DenseF64ArrayAttr,
    DenseFloatElementsAttr, DenseI8ArrayAttr, DenseI16ArrayAttr, DenseI32ArrayAttr, DenseI64ArrayAttr,
    DenseIntElementsAttr, DenseResourceElementsAttr, DenseStringElementsAttr, Element, ElementsAttr, PlainElement,
    SparseElementsAttr, SplatElementsAttr, Values,
};
pub use location::{CallSiteLoc, FileLineColLoc, FileLineColRange, FusedLoc, LocationAttr, NameLoc, UnknownLoc};
pub use opaque::{OpaqueAttr, OpaqueField, OpaqueType};
pub use types::compound::{ComplexType, FunctionType, TupleType};
pub use types::interfaces::{MemRefLayout, Shaped, TensorEncoding};
pub use types::memref::{MemRefType, UnrankedMemRefType};
pub use types::scalar::{FloatType, IndexType, IntegerType, NoneType, Signedness};
pub use types::shaped::ShapedType;
pub use types::tensor::{RankedTensorType, TensorType, UnrankedTensorType};
pub use types::vector::VectorType;

pub(crate) use elements::{
    AddedResources, PendingBlob, ResourceEntry, parse_blob, parse_resource_entry, print_blob, printed_resources,
};
pub(crate) use opaque::{is_opaque, parse_opaque};
pub(crate) use parse::{parse_attr, parse_type};
pub(crate) use rebuild::rebuild;
pub(crate) use upstream::is_mlir_dialect;

crate::dialect! {
    #[attr(crate = crate)]
    /// The attributes and types that every context knows.
    pub Builtin = "builtin" {
        attributes: [
            attrs::simple::Unit,
            attrs::integer::Integer,
            attrs::float::FloatValue,
            attrs::string::Text,
            attrs::simple::TypeValue,
            attrs::array::Array,
            attrs::dictionary::Dictionary,
            attrs::symbol::SymbolRef,
            attrs::strided::StridedLayout,
            attrs::distinct::Distinct,
            affine::map::AffineMap,
            affine::set::IntegerSet,
            elements::array::DenseArray,
            elements::dense::DenseElements,
            elements::sparse::SparseElements,
            elements::resource::DenseResourceElements,
            opaque::OpaqueValue,
            location::Unknown,
            location::FileRange,
            location::Name,
            location::CallSite,
            location::Fused,
        ],
        types: [
            types::scalar::Integer,
            types::scalar::Index,
            types::scalar::Float,
            types::scalar::Nothing,
            types::compound::Complex,
            types::compound::Tuple,
            types::compound::Function,
            types::vector::Vector,
            types::tensor::RankedTensor,
            types::tensor::UnrankedTensor,
            types::memref::MemRef,
            types::memref::UnrankedMemRef,
            opaque::Opaque,
        ],
    }
}

/// What the parser remembers about builtins within one text.
#[derive(Default)]
pub(crate) struct ParserState<'c> {
    pub(crate) distinct: attrs::distinct::Definitions<'c>,
    pub(crate) resources: elements::ParsedResources<'c>,
}

/// What the printer remembers about builtins within one text.
#[derive(Default)]
pub(crate) struct PrinterState {
    pub(crate) distinct: attrs::distinct::Numbering,
    resources: elements::PrintedResources,
}
