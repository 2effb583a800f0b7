/* Every kind of builtin attribute but arrays of numbers and elements. */

#include "common.h"

static void show_kind(MlirAttribute value) {
  MlirTypeID id = mlirAttributeGetTypeID(value);
  PRINT(value);
  WHEN(mlirAttributeIsALocation, value);
  WHEN(mlirAttributeIsAAffineMap, value);
  WHEN(mlirAttributeIsAArray, value);
  WHEN(mlirAttributeIsADictionary, value);
  WHEN(mlirAttributeIsAFloat, value);
  WHEN(mlirAttributeIsAInteger, value);
  WHEN(mlirAttributeIsABool, value);
  WHEN(mlirAttributeIsAIntegerSet, value);
  WHEN(mlirAttributeIsAOpaque, value);
  WHEN(mlirAttributeIsAString, value);
  WHEN(mlirAttributeIsASymbolRef, value);
  WHEN(mlirAttributeIsAFlatSymbolRef, value);
  WHEN(mlirAttributeIsAType, value);
  WHEN(mlirAttributeIsAUnit, value);
  WHEN(mlirAttributeIsAElements, value);
  WHEN(mlirAttributeIsADenseBoolArray, value);
  WHEN(mlirAttributeIsADenseI8Array, value);
  WHEN(mlirAttributeIsADenseI16Array, value);
  WHEN(mlirAttributeIsADenseI32Array, value);
  WHEN(mlirAttributeIsADenseI64Array, value);
  WHEN(mlirAttributeIsADenseF32Array, value);
  WHEN(mlirAttributeIsADenseF64Array, value);
  WHEN(mlirAttributeIsADenseElements, value);
  WHEN(mlirAttributeIsADenseIntElements, value);
  WHEN(mlirAttributeIsADenseFPElements, value);
  WHEN(mlirAttributeIsADenseResourceElements, value);
  WHEN(mlirAttributeIsASparseElements, value);
  WHEN(mlirAttributeIsAStridedLayout, value);
  WHEN_ID(mlirAffineMapAttrGetTypeID, id);
  WHEN_ID(mlirArrayAttrGetTypeID, id);
  WHEN_ID(mlirDictionaryAttrGetTypeID, id);
  WHEN_ID(mlirFloatAttrGetTypeID, id);
  WHEN_ID(mlirIntegerAttrGetTypeID, id);
  WHEN_ID(mlirIntegerSetAttrGetTypeID, id);
  WHEN_ID(mlirOpaqueAttrGetTypeID, id);
  WHEN_ID(mlirStringAttrGetTypeID, id);
  WHEN_ID(mlirSymbolRefAttrGetTypeID, id);
  WHEN_ID(mlirTypeAttrGetTypeID, id);
  WHEN_ID(mlirUnitAttrGetTypeID, id);
  WHEN_ID(mlirDenseArrayAttrGetTypeID, id);
  WHEN_ID(mlirDenseIntOrFPElementsAttrGetTypeID, id);
  WHEN_ID(mlirSparseElementsAttrGetTypeID, id);
  WHEN_ID(mlirStridedLayoutAttrGetTypeID, id);
  putchar('\n');
  SHOW(mlirAttributeGetType(value));
}

static void show_kinds(void) {
  static const char *const texts[] = {
      "unit", "true", "1 : i1", "7 : ui8", "3 : index", "1.5 : f16", "\"s\"", "\"s\" : i8", "i32", "[1]", "{a}", "@a",
      "@a::@b", "loc(unknown)", "#other.thing<1>", "strided<[1]>", "distinct[0]<unit>", "affine_map<(d0) -> (d0)>",
      "affine_set<(d0) : (d0 >= 0)>", "array<i1: true>", "array<i8: 1>", "array<i16: 1>", "array<i32: 1>",
      "array<i64>", "array<ui8: 1>", "array<f32: 1.0>", "array<f64: 1.0>", "dense<1> : tensor<2xi32>",
      "dense<1> : tensor<2xindex>", "dense<1.0> : vector<2xf32>", "dense<(1, 2)> : tensor<complex<i8>>",
      "dense<\"s\"> : tensor<2x!other.text>", "sparse<[[0]], [1]> : tensor<2xi32>",
      "dense_resource<blob> : tensor<2xi32>"};
  for (intptr_t i = 0; i < COUNT(texts); ++i)
    show_kind(attr(texts[i]));
  SHOW(mlirAffineMapAttrGetName());
  SHOW(mlirArrayAttrGetName());
  SHOW(mlirDictionaryAttrGetName());
  SHOW(mlirFloatAttrGetName());
  SHOW(mlirIntegerAttrGetName());
  SHOW(mlirIntegerSetAttrGetName());
  SHOW(mlirOpaqueAttrGetName());
  SHOW(mlirStringAttrGetName());
  SHOW(mlirSymbolRefAttrGetName());
  SHOW(mlirFlatSymbolRefAttrGetName());
  SHOW(mlirTypeAttrGetName());
  SHOW(mlirUnitAttrGetName());
  SHOW(mlirDenseResourceElementsAttrGetName());
  SHOW(mlirStridedLayoutAttrGetName());
}

static void show_numbers(void) {
  SHOW(mlirBoolAttrGetValue(mlirBoolAttrGet(ctx, 2)));
  SHOW(mlirBoolAttrGet(ctx, 0));
  SHOW(mlirIntegerAttrGet(type("i8"), 300));
  SHOW(mlirIntegerAttrGet(type("ui64"), -1));
  SHOW(mlirIntegerAttrGet(type("si128"), INT64_MIN));
  SHOW(mlirIntegerAttrGet(type("i128"), -1));
  SHOW(mlirIntegerAttrGet(type("ui128"), -1));
  SHOW(mlirIntegerAttrGet(type("i1"), 1));
  SHOW(mlirIntegerAttrGet(type("index"), -4));
  SHOW(mlirIntegerAttrGetValueInt(attr("255 : i8")));
  SHOW(mlirIntegerAttrGetValueInt(attr("true")));
  SHOW(mlirIntegerAttrGetValueSInt(attr("-5 : si128")));
  SHOW(mlirIntegerAttrGetValueUInt(attr("18446744073709551615 : ui64")));
  SHOW(mlirIntegerAttrGetValueUInt(attr("255 : ui8")));

  MlirLocation location = mlirLocationFileLineColGet(ctx, str("a.c"), 1, 2);
  SHOW(mlirFloatAttrDoubleGet(ctx, type("f64"), -0.0));
  SHOW(mlirFloatAttrDoubleGet(ctx, type("f16"), 1e10));
  SHOW(mlirFloatAttrGetValueDouble(mlirFloatAttrDoubleGet(ctx, type("bf16"), 0.1)));
  SHOW(mlirFloatAttrDoubleGetChecked(location, type("f32"), 0.1));
  SHOW(mlirFloatAttrDoubleGetChecked(location, type("i32"), 0.1));
  SHOW(mlirFloatAttrDoubleGetChecked(mlirLocationUnknownGet(ctx), type("i32"), 0.1));
}

static void show_strings(void) {
  SHOW(mlirStringAttrGet(ctx, mlirStringRefCreate("a\0\xff\"", 4)));
  SHOW(mlirStringAttrGet(ctx, mlirStringRefCreate(NULL, 0)));
  SHOW(mlirStringAttrTypedGet(type("i8"), str("typed")));
  SHOW(mlirStringAttrGetValue(attr("\"a\\22b\"")));

  MlirAttribute opaque = mlirOpaqueAttrGet(ctx, str("other"), 5, "thing and more", type("i8"));
  SHOW(opaque);
  SHOW(mlirOpaqueAttrGetDialectNamespace(opaque));
  SHOW(mlirOpaqueAttrGetData(opaque));

  MlirAttribute nested[] = {mlirFlatSymbolRefAttrGet(ctx, str("b")), mlirFlatSymbolRefAttrGet(ctx, str("c d"))};
  MlirAttribute symbol = mlirSymbolRefAttrGet(ctx, str("a"), 2, nested);
  SHOW(symbol);
  SHOW(mlirFlatSymbolRefAttrGetValue(nested[1]));
  SHOW(mlirSymbolRefAttrGetRootReference(symbol));
  SHOW(mlirSymbolRefAttrGetLeafReference(symbol));
  SHOW(mlirSymbolRefAttrGetNumNestedReferences(symbol));
  SHOW(mlirSymbolRefAttrGetNestedReference(symbol, 0));
}

static void show_containers(void) {
  MlirAttribute items[] = {mlirUnitAttrGet(ctx), mlirTypeAttrGet(type("f32")), attr("4")};
  MlirAttribute array = mlirArrayAttrGet(ctx, COUNT(items), items);
  SHOW(array);
  SHOW(mlirArrayAttrGet(ctx, 0, NULL));
  SHOW(mlirArrayAttrGetNumElements(array));
  SHOW(mlirTypeAttrGetValue(mlirArrayAttrGetElement(array, 1)));
  SHOW(mlirAttributeEqual(array, attr("[unit, f32, 4]")));
  SHOW(mlirContextEqual(mlirAttributeGetContext(array), ctx));
  mlirAttributeDump(array);

  MlirNamedAttribute entries[] = {mlirNamedAttributeGet(mlirIdentifierGet(ctx, str("z")), array),
                                  mlirNamedAttributeGet(mlirIdentifierGet(ctx, str("a b")), items[2])};
  MlirAttribute dictionary = mlirDictionaryAttrGet(ctx, COUNT(entries), entries);
  SHOW(dictionary);
  SHOW(mlirDictionaryAttrGet(ctx, 0, NULL));
  SHOW(mlirDictionaryAttrGetNumElements(dictionary));
  SHOW(mlirDictionaryAttrGetElement(dictionary, 0).name);
  SHOW(mlirDictionaryAttrGetElement(dictionary, 1).attribute);
  SHOW(mlirDictionaryAttrGetElementByName(dictionary, str("a b")));
  SHOW(mlirDictionaryAttrGetElementByName(dictionary, str("absent")));

  SHOW(mlirDisctinctAttrCreate(array));
  SHOW(mlirAttributeEqual(mlirDisctinctAttrCreate(array), mlirDisctinctAttrCreate(array)));
}

static void show_layouts(void) {
  int64_t strides[] = {mlirShapedTypeGetDynamicStrideOrOffset(), -2};
  MlirAttribute layout = mlirStridedLayoutAttrGet(ctx, 5, COUNT(strides), strides);
  SHOW(layout);
  SHOW(mlirStridedLayoutAttrGetOffset(layout));
  SHOW(mlirStridedLayoutAttrGetNumStrides(layout));
  SHOW(mlirStridedLayoutAttrGetStride(layout, 1));
  SHOW(mlirAffineMapAttrGet(mlirAffineMapAttrGetValue(attr("affine_map<(i)[n] -> (i + n)>"))));
  SHOW(mlirIntegerSetAttrGet(mlirIntegerSetAttrGetValue(attr("affine_set<(i) : (i - 2 == 0)>"))));
}

void show_attributes(void) {
  SHOW(mlirAttributeGetNull());
  SHOW(attr("[1, \"a\";"));
  show_kinds();
  show_numbers();
  show_strings();
  show_containers();
  show_layouts();
}
