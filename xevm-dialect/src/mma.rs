//! The matrix multiply-add `D = A * B + C`.

use attrium::prelude::*;

/// The dimensions of a matrix multiply-add.
///
/// ```
/// use attrium_xevm::MmaShapeAttr;
///
/// let ctx = attrium::Context::new();
/// let attr = MmaShapeAttr::get(&ctx, 8, 16, 16);
/// assert_eq!(attr.to_string(), "#xevm.mma_shape<m = 8, n = 16, k = 16>");
/// ```
#[derive(Attribute)]
#[attr(mnemonic = "mma_shape", format = struct)]
pub struct MmaShape {
    /// The rows of A, C and D.
    m: i32,
    /// The columns of B, C and D.
    n: i32,
    /// The columns of A, and the rows of B.
    k: i32,
}

/// The element types of a matrix multiply-add.
///
/// The cases `e2m1`, `bf8` and `f8` are newer than MLIR 22, which refuses text that has them.
///
/// ```
/// use attrium_xevm::{ElemType::{F16, F32}, MmaTypesAttr};
///
/// let ctx = attrium::Context::new();
/// let attr = MmaTypesAttr::get(&ctx, F32, F16, F16, None);
/// assert_eq!(attr.to_string(), "#xevm.mma_types<d = f32, a = f16, b = f16>");
/// ```
#[derive(Attribute)]
#[attr(mnemonic = "mma_types", format = struct)]
pub struct MmaTypes {
    /// That of the result.
    d: ElemType,
    /// That of the left factor.
    a: ElemType,
    /// That of the right factor.
    b: ElemType,
    /// That of the addend, if there is one.
    c: Option<ElemType>,
}

/// The type of a matrix's elements.
///
/// ```
/// use attrium::Keyword;
///
/// assert_eq!(attrium_xevm::ElemType::from_number(14).map(Keyword::keyword), Some("tf32"));
/// ```
#[derive(Parameter, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ElemType {
    /// A 16-bit float with 8 exponent bits.
    Bf16 = 8,
    /// A 16-bit float with 5 exponent bits.
    F16 = 9,
    /// A signed 8-bit integer.
    S8 = 10,
    /// An unsigned 8-bit integer.
    U8 = 11,
    /// A signed 4-bit integer.
    S4 = 12,
    /// An unsigned 4-bit integer.
    U4 = 13,
    /// A 19-bit float with 8 exponent bits.
    Tf32 = 14,
    /// A 32-bit float.
    F32 = 15,
    /// A signed 32-bit integer.
    S32 = 16,
    /// A 4-bit float with 2 exponent bits. It is newer than MLIR 22.
    E2m1 = 17,
    /// An 8-bit float with 5 exponent bits. It is newer than MLIR 22.
    Bf8 = 18,
    /// An 8-bit float with 4 exponent bits. It is newer than MLIR 22.
    F8 = 19,
}
