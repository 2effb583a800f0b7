//! Types of any kind, and the tests that tell builtin kinds apart.

mod compound;
mod memref;
mod scalar;
mod shaped;

use crate::boundary::*;
use crate::dialect::loaded;

common!(Ty, MlirType, text, "<<NULL TYPE>>": mlirTypeGetContext, mlirTypeEqual, mlirTypePrint, mlirTypeDump);

exports! {
    fn mlirTypeParseGet(ctx: &Context, text: &BStr) -> MlirType {
        parsed(ctx, text, ctx.parse_with_new_resources::<Ty>(text))
    }
    fn mlirTypeGetTypeID(ty: Ty) -> MlirTypeID {
        ty.dyn_cast().map(FloatType::format).map_or(MlirTypeID::of_kind(ty.kind()), MlirTypeID::of_float)
    }
    fn mlirTypeGetDialect(ty: Ty) -> MlirDialect { loaded(ty.context(), ty.kind().dialect())? }
}

kinds! {
    Ty in Class::Type;
    ComplexType => mlirTypeIsAComplex, mlirComplexTypeGetTypeID = "complex";
    FloatType => mlirTypeIsAFloat;
    FunctionType => mlirTypeIsAFunction, mlirFunctionTypeGetTypeID = "function";
    IndexType => mlirTypeIsAIndex, mlirIndexTypeGetTypeID = "index";
    IntegerType => mlirTypeIsAInteger, mlirIntegerTypeGetTypeID = "integer";
    MemRefType => mlirTypeIsAMemRef, mlirMemRefTypeGetTypeID = "memref";
    NoneType => mlirTypeIsANone, mlirNoneTypeGetTypeID = "none";
    OpaqueType => mlirTypeIsAOpaque, mlirOpaqueTypeGetTypeID = "opaque";
    RankedTensorType => mlirTypeIsARankedTensor, mlirRankedTensorTypeGetTypeID = "tensor";
    ShapedType => mlirTypeIsAShaped;
    TensorType => mlirTypeIsATensor;
    TupleType => mlirTypeIsATuple, mlirTupleTypeGetTypeID = "tuple";
    UnrankedMemRefType => mlirTypeIsAUnrankedMemRef, mlirUnrankedMemRefTypeGetTypeID = "unranked_memref";
    UnrankedTensorType => mlirTypeIsAUnrankedTensor, mlirUnrankedTensorTypeGetTypeID = "unranked_tensor";
    VectorType => mlirTypeIsAVector, mlirVectorTypeGetTypeID = "vector";
}

names! {
    mlirComplexTypeGetName = "complex";
    mlirFunctionTypeGetName = "function";
    mlirIndexTypeGetName = "index";
    mlirIntegerTypeGetName = "integer";
    mlirMemRefTypeGetName = "memref";
    mlirNoneTypeGetName = "none";
    mlirOpaqueTypeGetName = "opaque";
    mlirRankedTensorTypeGetName = "tensor";
    mlirTupleTypeGetName = "tuple";
    mlirUnrankedMemRefTypeGetName = "unranked_memref";
    mlirUnrankedTensorTypeGetName = "unranked_tensor";
    mlirVectorTypeGetName = "vector";
}
