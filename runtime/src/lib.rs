//! MLIR-compatible IR attributes and types, defined in plain Rust.

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;
pub mod asm;
pub mod builtin;
mod error;
mod format;
mod handle;
pub mod ir;
mod limits;
pub mod num;
mod param;
pub mod reflect;
mod storage;
pub mod walk;

pub use attrium_macros::{Attribute, Parameter, Type, dialect};
pub use bstr::{self, BStr, BString};

pub use crate::error::{Error, Result};
pub use crate::handle::{Attr, DynAttr, DynTy, Erased, Handle, Interface, Ty};
pub use crate::limits::Limits;
pub use crate::param::{Arg, Flag, Flags, Keyword, Parameter, Ref};
pub use crate::reflect::Dialect;
pub use crate::storage::{Context, Scratch, SetOnce};

/// The names that most code needs: `use attrium::prelude::*;`
pub mod prelude {
    // The derive alone: the hidden methods of the trait would shadow `str::matches` and `Read::read`.
    pub use attrium_macros::Parameter;

    pub use crate::asm::{Parse, Parser, Print, Printer};
    pub use crate::builtin::{
        AffineExpr, AffineMapAttr, ArrayAttr, BoolAttr, ComplexType, DenseArrayAttr, DenseElementsAttr,
        DenseI32ArrayAttr, DenseI64ArrayAttr, DictionaryAttr, FlatSymbolRefAttr, FloatAttr, FloatType, FunctionType,
        IndexType, IntegerAttr, IntegerType, LocationAttr, MemRefType, NamedAttr, NamedAttrList, NoneType,
        RankedTensorType, ShapedType, SplatElementsAttr, StringAttr, SymbolRefAttr, TensorType, TupleType, TypeAttr,
        TypedAttr, UnitAttr, VectorType,
    };
    pub use crate::{Attr, Attribute, BStr, BString, Context, Dialect, Flags, Handle, Keyword, Ty, Type};
}
