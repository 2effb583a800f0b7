//! Integer, index, float and none types.

use attrium::num::FloatFormat;

use crate::boundary::*;

exports! {
    fn mlirIntegerTypeGet(ctx: &Context, width: u32) -> MlirType {
        IntegerType::get_checked(ctx, width, Signedness::Signless)?
    }
    fn mlirIntegerTypeSignedGet(ctx: &Context, width: u32) -> MlirType {
        IntegerType::get_checked(ctx, width, Signedness::Signed)?
    }
    fn mlirIntegerTypeUnsignedGet(ctx: &Context, width: u32) -> MlirType {
        IntegerType::get_checked(ctx, width, Signedness::Unsigned)?
    }
    fn mlirIntegerTypeGetWidth(ty: IntegerType) -> u32 { ty.width() }
    fn mlirIntegerTypeIsSignless(ty: IntegerType) -> bool { ty.is_signless() }
    fn mlirIntegerTypeIsSigned(ty: IntegerType) -> bool { ty.is_signed() }
    fn mlirIntegerTypeIsUnsigned(ty: IntegerType) -> bool { ty.is_unsigned() }

    fn mlirIndexTypeGet(ctx: &Context) -> MlirType { IndexType::get(ctx) }
    fn mlirNoneTypeGet(ctx: &Context) -> MlirType { NoneType::get(ctx) }
    fn mlirFloatTypeGetWidth(ty: FloatType) -> u32 { ty.width() }
}

macro_rules! floats {
    ($($format:ident = $keyword:literal => $is_a:ident, $get:ident, $id:ident, $name:ident;)*) => {
        exports! {$(
            fn $is_a(ty: Option<Ty>) -> bool {
                ty.and_then(Handle::dyn_cast).map(FloatType::format) == Some(FloatFormat::$format)
            }
            fn $get(ctx: &Context) -> MlirType { FloatType::get(ctx, FloatFormat::$format) }
            fn $id() -> MlirTypeID { MlirTypeID::of_float(FloatFormat::$format) }
            fn $name() -> MlirStringRef { concat!("builtin.", $keyword) }
        )*}
    };
}

floats! {
    F4E2M1FN = "f4E2M1FN" => mlirTypeIsAFloat4E2M1FN, mlirFloat4E2M1FNTypeGet,
        mlirFloat4E2M1FNTypeGetTypeID, mlirFloat4E2M1FNTypeGetName;
    F6E2M3FN = "f6E2M3FN" => mlirTypeIsAFloat6E2M3FN, mlirFloat6E2M3FNTypeGet,
        mlirFloat6E2M3FNTypeGetTypeID, mlirFloat6E2M3FNTypeGetName;
    F6E3M2FN = "f6E3M2FN" => mlirTypeIsAFloat6E3M2FN, mlirFloat6E3M2FNTypeGet,
        mlirFloat6E3M2FNTypeGetTypeID, mlirFloat6E3M2FNTypeGetName;
    F8E3M4 = "f8E3M4" => mlirTypeIsAFloat8E3M4, mlirFloat8E3M4TypeGet,
        mlirFloat8E3M4TypeGetTypeID, mlirFloat8E3M4TypeGetName;
    F8E4M3 = "f8E4M3" => mlirTypeIsAFloat8E4M3, mlirFloat8E4M3TypeGet,
        mlirFloat8E4M3TypeGetTypeID, mlirFloat8E4M3TypeGetName;
    F8E4M3FN = "f8E4M3FN" => mlirTypeIsAFloat8E4M3FN, mlirFloat8E4M3FNTypeGet,
        mlirFloat8E4M3FNTypeGetTypeID, mlirFloat8E4M3FNTypeGetName;
    F8E4M3FNUZ = "f8E4M3FNUZ" => mlirTypeIsAFloat8E4M3FNUZ, mlirFloat8E4M3FNUZTypeGet,
        mlirFloat8E4M3FNUZTypeGetTypeID, mlirFloat8E4M3FNUZTypeGetName;
    F8E4M3B11FNUZ = "f8E4M3B11FNUZ" => mlirTypeIsAFloat8E4M3B11FNUZ, mlirFloat8E4M3B11FNUZTypeGet,
        mlirFloat8E4M3B11FNUZTypeGetTypeID, mlirFloat8E4M3B11FNUZTypeGetName;
    F8E5M2 = "f8E5M2" => mlirTypeIsAFloat8E5M2, mlirFloat8E5M2TypeGet,
        mlirFloat8E5M2TypeGetTypeID, mlirFloat8E5M2TypeGetName;
    F8E5M2FNUZ = "f8E5M2FNUZ" => mlirTypeIsAFloat8E5M2FNUZ, mlirFloat8E5M2FNUZTypeGet,
        mlirFloat8E5M2FNUZTypeGetTypeID, mlirFloat8E5M2FNUZTypeGetName;
    F8E8M0FNU = "f8E8M0FNU" => mlirTypeIsAFloat8E8M0FNU, mlirFloat8E8M0FNUTypeGet,
        mlirFloat8E8M0FNUTypeGetTypeID, mlirFloat8E8M0FNUTypeGetName;
    BF16 = "bf16" => mlirTypeIsABF16, mlirBF16TypeGet, mlirBFloat16TypeGetTypeID, mlirBF16TypeGetName;
    F16 = "f16" => mlirTypeIsAF16, mlirF16TypeGet, mlirFloat16TypeGetTypeID, mlirF16TypeGetName;
    TF32 = "tf32" => mlirTypeIsATF32, mlirTF32TypeGet, mlirFloatTF32TypeGetTypeID, mlirTF32TypeGetName;
    F32 = "f32" => mlirTypeIsAF32, mlirF32TypeGet, mlirFloat32TypeGetTypeID, mlirF32TypeGetName;
    F64 = "f64" => mlirTypeIsAF64, mlirF64TypeGet, mlirFloat64TypeGetTypeID, mlirF64TypeGetName;
}
