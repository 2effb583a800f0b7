/* Every kind of builtin type. */

#include "common.h"

static void show_kind(MlirType value) {
  MlirTypeID id = mlirTypeGetTypeID(value);
  PRINT(value);
  WHEN(mlirTypeIsAInteger, value);
  WHEN(mlirTypeIsAIndex, value);
  WHEN(mlirTypeIsAFloat, value);
  WHEN(mlirTypeIsAFloat4E2M1FN, value);
  WHEN(mlirTypeIsAFloat6E2M3FN, value);
  WHEN(mlirTypeIsAFloat6E3M2FN, value);
  WHEN(mlirTypeIsAFloat8E5M2, value);
  WHEN(mlirTypeIsAFloat8E4M3, value);
  WHEN(mlirTypeIsAFloat8E4M3FN, value);
  WHEN(mlirTypeIsAFloat8E5M2FNUZ, value);
  WHEN(mlirTypeIsAFloat8E4M3FNUZ, value);
  WHEN(mlirTypeIsAFloat8E4M3B11FNUZ, value);
  WHEN(mlirTypeIsAFloat8E3M4, value);
  WHEN(mlirTypeIsAFloat8E8M0FNU, value);
  WHEN(mlirTypeIsABF16, value);
  WHEN(mlirTypeIsAF16, value);
  WHEN(mlirTypeIsAF32, value);
  WHEN(mlirTypeIsAF64, value);
  WHEN(mlirTypeIsATF32, value);
  WHEN(mlirTypeIsANone, value);
  WHEN(mlirTypeIsAComplex, value);
  WHEN(mlirTypeIsAShaped, value);
  WHEN(mlirTypeIsAVector, value);
  WHEN(mlirTypeIsATensor, value);
  WHEN(mlirTypeIsARankedTensor, value);
  WHEN(mlirTypeIsAUnrankedTensor, value);
  WHEN(mlirTypeIsAMemRef, value);
  WHEN(mlirTypeIsAUnrankedMemRef, value);
  WHEN(mlirTypeIsATuple, value);
  WHEN(mlirTypeIsAFunction, value);
  WHEN(mlirTypeIsAOpaque, value);
  WHEN_ID(mlirIntegerTypeGetTypeID, id);
  WHEN_ID(mlirIndexTypeGetTypeID, id);
  WHEN_ID(mlirFloat4E2M1FNTypeGetTypeID, id);
  WHEN_ID(mlirFloat6E2M3FNTypeGetTypeID, id);
  WHEN_ID(mlirFloat6E3M2FNTypeGetTypeID, id);
  WHEN_ID(mlirFloat8E5M2TypeGetTypeID, id);
  WHEN_ID(mlirFloat8E4M3TypeGetTypeID, id);
  WHEN_ID(mlirFloat8E4M3FNTypeGetTypeID, id);
  WHEN_ID(mlirFloat8E5M2FNUZTypeGetTypeID, id);
  WHEN_ID(mlirFloat8E4M3FNUZTypeGetTypeID, id);
  WHEN_ID(mlirFloat8E4M3B11FNUZTypeGetTypeID, id);
  WHEN_ID(mlirFloat8E3M4TypeGetTypeID, id);
  WHEN_ID(mlirFloat8E8M0FNUTypeGetTypeID, id);
  WHEN_ID(mlirBFloat16TypeGetTypeID, id);
  WHEN_ID(mlirFloat16TypeGetTypeID, id);
  WHEN_ID(mlirFloat32TypeGetTypeID, id);
  WHEN_ID(mlirFloat64TypeGetTypeID, id);
  WHEN_ID(mlirFloatTF32TypeGetTypeID, id);
  WHEN_ID(mlirNoneTypeGetTypeID, id);
  WHEN_ID(mlirComplexTypeGetTypeID, id);
  WHEN_ID(mlirVectorTypeGetTypeID, id);
  WHEN_ID(mlirRankedTensorTypeGetTypeID, id);
  WHEN_ID(mlirUnrankedTensorTypeGetTypeID, id);
  WHEN_ID(mlirMemRefTypeGetTypeID, id);
  WHEN_ID(mlirUnrankedMemRefTypeGetTypeID, id);
  WHEN_ID(mlirTupleTypeGetTypeID, id);
  WHEN_ID(mlirFunctionTypeGetTypeID, id);
  WHEN_ID(mlirOpaqueTypeGetTypeID, id);
  if (mlirTypeIsAFloat(value))
    printf(" %u", mlirFloatTypeGetWidth(value));
  if (mlirTypeIsAInteger(value))
    printf(" %u %d%d%d", mlirIntegerTypeGetWidth(value), mlirIntegerTypeIsSignless(value),
           mlirIntegerTypeIsSigned(value), mlirIntegerTypeIsUnsigned(value));
  putchar('\n');
}

static void show_scalars(void) {
  show_kind(mlirIntegerTypeGet(ctx, 1));
  show_kind(mlirIntegerTypeSignedGet(ctx, 7));
  show_kind(mlirIntegerTypeUnsignedGet(ctx, 200));
  show_kind(type("f80"));
  show_kind(mlirIndexTypeGet(ctx));
  show_kind(mlirFloat4E2M1FNTypeGet(ctx));
  show_kind(mlirFloat6E2M3FNTypeGet(ctx));
  show_kind(mlirFloat6E3M2FNTypeGet(ctx));
  show_kind(mlirFloat8E5M2TypeGet(ctx));
  show_kind(mlirFloat8E4M3TypeGet(ctx));
  show_kind(mlirFloat8E4M3FNTypeGet(ctx));
  show_kind(mlirFloat8E5M2FNUZTypeGet(ctx));
  show_kind(mlirFloat8E4M3FNUZTypeGet(ctx));
  show_kind(mlirFloat8E4M3B11FNUZTypeGet(ctx));
  show_kind(mlirFloat8E3M4TypeGet(ctx));
  show_kind(mlirFloat8E8M0FNUTypeGet(ctx));
  show_kind(mlirBF16TypeGet(ctx));
  show_kind(mlirF16TypeGet(ctx));
  show_kind(mlirF32TypeGet(ctx));
  show_kind(mlirF64TypeGet(ctx));
  show_kind(mlirTF32TypeGet(ctx));
  show_kind(mlirNoneTypeGet(ctx));
  SHOW(mlirIntegerTypeGetName());
  SHOW(mlirIndexTypeGetName());
  SHOW(mlirFloat4E2M1FNTypeGetName());
  SHOW(mlirFloat6E2M3FNTypeGetName());
  SHOW(mlirFloat6E3M2FNTypeGetName());
  SHOW(mlirFloat8E5M2TypeGetName());
  SHOW(mlirFloat8E4M3TypeGetName());
  SHOW(mlirFloat8E4M3FNTypeGetName());
  SHOW(mlirFloat8E5M2FNUZTypeGetName());
  SHOW(mlirFloat8E4M3FNUZTypeGetName());
  SHOW(mlirFloat8E4M3B11FNUZTypeGetName());
  SHOW(mlirFloat8E3M4TypeGetName());
  SHOW(mlirFloat8E8M0FNUTypeGetName());
  SHOW(mlirBF16TypeGetName());
  SHOW(mlirF16TypeGetName());
  SHOW(mlirF32TypeGetName());
  SHOW(mlirF64TypeGetName());
  SHOW(mlirTF32TypeGetName());
  SHOW(mlirNoneTypeGetName());
  SHOW(mlirComplexTypeGetName());
  SHOW(mlirVectorTypeGetName());
  SHOW(mlirRankedTensorTypeGetName());
  SHOW(mlirUnrankedTensorTypeGetName());
  SHOW(mlirMemRefTypeGetName());
  SHOW(mlirUnrankedMemRefTypeGetName());
  SHOW(mlirTupleTypeGetName());
  SHOW(mlirFunctionTypeGetName());
  SHOW(mlirOpaqueTypeGetName());
}

static void show_compounds(void) {
  MlirType parts[] = {type("i8"), mlirComplexTypeGet(type("f32"))};
  MlirType tuple = mlirTupleTypeGet(ctx, 2, parts), function = mlirFunctionTypeGet(ctx, 2, parts, 1, &tuple);
  MlirType opaque = mlirOpaqueTypeGet(ctx, str("other"), str("thing<1>"));
  show_kind(parts[1]), show_kind(tuple), show_kind(function), show_kind(opaque);
  SHOW(mlirComplexTypeGetElementType(parts[1]));
  SHOW(mlirTupleTypeGetNumTypes(tuple));
  SHOW(mlirTupleTypeGetType(tuple, 1));
  SHOW(mlirFunctionTypeGet(ctx, 0, NULL, 0, NULL));
  SHOW(mlirFunctionTypeGetNumInputs(function));
  SHOW(mlirFunctionTypeGetNumResults(function));
  SHOW(mlirFunctionTypeGetInput(function, 1));
  SHOW(mlirFunctionTypeGetResult(function, 0));
  SHOW(mlirOpaqueTypeGetDialectNamespace(opaque));
  SHOW(mlirOpaqueTypeGetData(opaque));
  SHOW(mlirTypeEqual(tuple, type("tuple<i8, complex<f32>>")));
  SHOW(mlirContextEqual(mlirTypeGetContext(tuple), ctx));
  mlirTypeDump(function);
}

static void show_shape(MlirType shaped) {
  show_kind(shaped);
  SHOW(mlirShapedTypeGetElementType(shaped));
  SHOW(mlirShapedTypeHasStaticShape(shaped));
  for (intptr_t dim = 0; mlirShapedTypeHasRank(shaped) && dim < mlirShapedTypeGetRank(shaped); ++dim) {
    int64_t size = mlirShapedTypeGetDimSize(shaped, dim);
    printf("%lld: %d%d %d%d %d%d\n", (long long)size, mlirShapedTypeIsDynamicDim(shaped, dim),
           mlirShapedTypeIsStaticDim(shaped, dim), mlirShapedTypeIsDynamicSize(size), mlirShapedTypeIsStaticSize(size),
           mlirShapedTypeIsDynamicStrideOrOffset(size), mlirShapedTypeIsStaticStrideOrOffset(size));
  }
}

static void show_shapes(void) {
  MlirLocation at = mlirLocationFileLineColGet(ctx, str("a.c"), 3, 4);
  MlirType f32 = type("f32"), invalid = type("none");
  MlirAttribute null = mlirAttributeGetNull(), space = attr("3 : i32"), layout = attr("strided<[8, 2]>");
  int64_t fixed[] = {2, 3}, dynamic[] = {2, mlirShapedTypeGetDynamicSize()};
  bool scalable[] = {false, true};

  show_shape(mlirVectorTypeGet(2, fixed, f32));
  show_shape(mlirVectorTypeGetChecked(at, 0, NULL, f32));
  show_shape(mlirVectorTypeGetScalableChecked(at, 2, fixed, scalable, f32));
  show_shape(mlirRankedTensorTypeGet(2, dynamic, f32, null));
  show_shape(mlirRankedTensorTypeGetChecked(at, 2, fixed, f32, space));
  show_shape(mlirUnrankedTensorTypeGet(f32));
  show_shape(mlirMemRefTypeGet(f32, 2, dynamic, layout, space));
  show_shape(mlirMemRefTypeGetChecked(at, f32, 2, fixed, null, null));
  show_shape(mlirMemRefTypeContiguousGet(f32, 2, fixed, space));
  show_shape(mlirUnrankedMemRefTypeGet(f32, space));

  SHOW(mlirVectorTypeGetChecked(at, 2, dynamic, f32));
  SHOW(mlirVectorTypeGetScalableChecked(at, 2, dynamic, scalable, f32));
  SHOW(mlirRankedTensorTypeGetChecked(at, 2, fixed, invalid, null));
  SHOW(mlirUnrankedTensorTypeGetChecked(at, invalid));
  SHOW(mlirMemRefTypeGetChecked(at, f32, 1, fixed, layout, null));
  SHOW(mlirMemRefTypeContiguousGetChecked(at, invalid, 2, fixed, null));
  SHOW(mlirUnrankedMemRefTypeGetChecked(at, invalid, null));

  SHOW(mlirVectorTypeIsScalable(type("vector<2xf32>")));
  SHOW(mlirVectorTypeIsScalable(type("vector<[2]xf32>")));
  SHOW(mlirVectorTypeIsDimScalable(mlirVectorTypeGetScalable(2, fixed, scalable, f32), 1));
  SHOW(mlirRankedTensorTypeGetEncoding(type("tensor<2xf32>")));
  SHOW(mlirRankedTensorTypeGetEncoding(type("tensor<2xf32, \"sparse\">")));
  SHOW(mlirUnrankedMemrefGetMemorySpace(type("memref<*xf32, 2>")));
}

static void show_memref_layouts(void) {
  static const char *const texts[] = {
      "memref<f32>", "memref<2x3x4xf32, 1>", "memref<2x?x4xf32>", "memref<?x3xf32>", "memref<2x0x4xf32>",
      "memref<f32, strided<[], offset: 3>>", "memref<2x3xf32, strided<[?, 2], offset: ?>>",
      "memref<2x3xf32, strided<[1, 2], offset: 7>>", "memref<2x3xf32, affine_map<(i, j) -> (i * 5 + j + 2)>>",
      "memref<2x3xf32, affine_map<(i, j)[s, t] -> ((i + j * 2) * s + t)>>",
      "memref<2x3xf32, affine_map<(i, j) -> ((i + 1) * 4 - j)>>", "memref<2x3xf32, affine_map<(i, j) -> (j)>>",
      "memref<2x3xf32, affine_map<(i, j) -> (j, i)>>", "memref<8xf32, affine_map<(i) -> (i floordiv 2)>>"};
  for (intptr_t i = 0; i < COUNT(texts); ++i) {
    MlirType memref = type(texts[i]);
    int64_t strides[3], offset;
    SHOW(memref);
    SHOW(mlirMemRefTypeGetLayout(memref));
    SHOW(mlirMemRefTypeGetAffineMap(memref));
    SHOW(mlirMemRefTypeGetMemorySpace(memref));
    if (mlirLogicalResultIsSuccess(mlirMemRefTypeGetStridesAndOffset(memref, strides, &offset)))
      SHOW(mlirStridedLayoutAttrGet(ctx, offset, mlirShapedTypeGetRank(memref), strides));
  }
}

void show_types(void) {
  show_scalars();
  show_compounds();
  show_shapes();
  show_memref_layouts();
}
