//! The element types of conversions between float formats. They are numbered as [`ElemType`](crate::ElemType) is.

use attrium::prelude::*;

/// The element type that `xevm.truncf` narrows from. It is newer than MLIR 22.
///
/// ```
/// use attrium_xevm::{TruncfSrcElemType, TruncfSrcElemTypeAttr};
///
/// let ctx = attrium::Context::new();
/// let attr = TruncfSrcElemTypeAttr::get(&ctx, TruncfSrcElemType::F16);
/// assert_eq!(attr.to_string(), "#xevm<src_etype src_etype = f16>");
/// ```
#[derive(Attribute, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(mnemonic = "src_etype", format = "`src_etype` `=` $value", rename_all = "lowercase")]
#[non_exhaustive]
pub enum TruncfSrcElemType {
    /// A 16-bit float with 5 exponent bits.
    F16 = 9,
    /// A 16-bit float with 8 exponent bits.
    Bf16 = 8,
}

/// The element type that `xevm.truncf` narrows to. It is newer than MLIR 22.
///
/// ```
/// use attrium_xevm::{TruncfDstElemType, TruncfDstElemTypeAttr};
///
/// let ctx = attrium::Context::new();
/// let attr = TruncfDstElemTypeAttr::get(&ctx, TruncfDstElemType::Bf8);
/// assert_eq!(attr.to_string(), "#xevm<dst_etype dst_etype = bf8>");
/// ```
#[derive(Attribute, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(mnemonic = "dst_etype", format = "`dst_etype` `=` $value", rename_all = "lowercase")]
#[non_exhaustive]
pub enum TruncfDstElemType {
    /// An 8-bit float with 5 exponent bits.
    Bf8 = 18,
    /// An 8-bit float with 4 exponent bits.
    F8 = 19,
    /// A 4-bit float with 2 exponent bits.
    E2m1 = 17,
}

/// The element type that `xevm.extf` widens from. It is newer than MLIR 22.
///
/// ```
/// use attrium_xevm::{ExtfSrcElemType, ExtfSrcElemTypeAttr};
///
/// let ctx = attrium::Context::new();
/// let attr = ExtfSrcElemTypeAttr::get(&ctx, ExtfSrcElemType::Bf8);
/// assert_eq!(attr.to_string(), "#xevm<ext_src_etype src_etype = bf8>");
/// ```
#[derive(Attribute, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(mnemonic = "ext_src_etype", format = "`src_etype` `=` $value", rename_all = "lowercase")]
#[non_exhaustive]
pub enum ExtfSrcElemType {
    /// An 8-bit float with 5 exponent bits.
    Bf8 = 18,
    /// An 8-bit float with 4 exponent bits.
    F8 = 19,
    /// A 4-bit float with 2 exponent bits.
    E2m1 = 17,
}

/// The element type that `xevm.extf` widens to. It is newer than MLIR 22.
///
/// ```
/// use attrium_xevm::{ExtfDstElemType, ExtfDstElemTypeAttr};
///
/// let ctx = attrium::Context::new();
/// let attr = ExtfDstElemTypeAttr::get(&ctx, ExtfDstElemType::F16);
/// assert_eq!(attr.to_string(), "#xevm<ext_dst_etype dst_etype = f16>");
/// ```
#[derive(Attribute, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(mnemonic = "ext_dst_etype", format = "`dst_etype` `=` $value", rename_all = "lowercase")]
#[non_exhaustive]
pub enum ExtfDstElemType {
    /// A 16-bit float with 5 exponent bits.
    F16 = 9,
    /// A 16-bit float with 8 exponent bits.
    Bf16 = 8,
}
