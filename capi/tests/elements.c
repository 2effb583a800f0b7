/* Dense arrays, and dense, sparse and resource elements. */

#include <stdlib.h>
#include <string.h>

#include "common.h"

#define ARRAY(Name, Number, ...)                                                                                       \
  do {                                                                                                                 \
    const Number values[] = {__VA_ARGS__};                                                                             \
    MlirAttribute array = mlirDense##Name##ArrayGet(ctx, COUNT(values), values);                                       \
    SHOW(array);                                                                                                       \
    SHOW(mlirDense##Name##ArrayGet(ctx, 0, NULL));                                                                     \
    for (intptr_t i = 0; i < mlirDenseArrayGetNumElements(array); ++i)                                                 \
      SHOW(mlirDense##Name##ArrayGetElement(array, i));                                                                \
  } while (0)

/* Three values as dense elements and as a resource, whose data MLIR only borrows. */
#define ELEMENTS(Name, Number, element, ...)                                                                           \
  do {                                                                                                                 \
    static const Number values[3] = {__VA_ARGS__};                                                                     \
    MlirType ty = type("tensor<3x" element ">");                                                                       \
    MlirAttribute dense = mlirDenseElementsAttr##Name##Get(ty, 3, values);                                             \
    MlirAttribute resource = mlirUnmanagedDense##Name##ResourceElementsAttrGet(ty, str(element), 3, values);           \
    SHOW(dense);                                                                                                       \
    SHOW(resource);                                                                                                    \
    SHOW(memcmp(mlirDenseElementsAttrGetRawData(dense), values, sizeof values));                                       \
    for (intptr_t i = 0; i < 3; ++i) {                                                                                 \
      SHOW(mlirDenseElementsAttrGet##Name##Value(dense, i));                                                           \
      SHOW(mlirDense##Name##ResourceElementsAttrGetValue(resource, i));                                                \
    }                                                                                                                  \
  } while (0)

#define SPLAT(Name, element, value)                                                                                    \
  do {                                                                                                                 \
    MlirAttribute splat = mlirDenseElementsAttr##Name##SplatGet(type("tensor<2x3x" element ">"), value);               \
    SHOW(splat);                                                                                                       \
    SHOW(mlirDenseElementsAttrIsSplat(splat));                                                                         \
    SHOW(mlirDenseElementsAttrGetSplatValue(splat));                                                                   \
    SHOW(mlirDenseElementsAttrGet##Name##SplatValue(splat));                                                           \
    SHOW(mlirDenseElementsAttrGet##Name##Value(splat, 5));                                                             \
  } while (0)

static void show_numbers(void) {
  ARRAY(Bool, int, 0, 1, 256);
  ARRAY(I8, int8_t, INT8_MIN, INT8_MAX);
  ARRAY(I16, int16_t, INT16_MIN, INT16_MAX);
  ARRAY(I32, int32_t, INT32_MIN, INT32_MAX);
  ARRAY(I64, int64_t, INT64_MIN, INT64_MAX);
  ARRAY(F32, float, 0.1f, -0.0f);
  ARRAY(F64, double, 0.1, 1e300);

  ELEMENTS(Int8, int8_t, "i8", INT8_MIN, 0, INT8_MAX);
  ELEMENTS(UInt8, uint8_t, "ui8", 0, 1, UINT8_MAX);
  ELEMENTS(Int16, int16_t, "si16", INT16_MIN, 0, INT16_MAX);
  ELEMENTS(UInt16, uint16_t, "ui16", 0, 1, UINT16_MAX);
  ELEMENTS(Int32, int32_t, "i32", INT32_MIN, 0, INT32_MAX);
  ELEMENTS(UInt32, uint32_t, "i32", 0, 1, UINT32_MAX);
  ELEMENTS(Int64, int64_t, "i64", INT64_MIN, 0, INT64_MAX);
  ELEMENTS(UInt64, uint64_t, "ui64", 0, 1, UINT64_MAX);
  ELEMENTS(Float, float, "f32", 0.1f, -0.0f, 3e38f);
  ELEMENTS(Double, double, "f64", 0.1, -0.0, 1e300);

  SPLAT(Bool, "i1", true);
  SPLAT(Int8, "i8", INT8_MIN);
  SPLAT(UInt8, "ui8", UINT8_MAX);
  SPLAT(Int32, "si32", INT32_MIN);
  SPLAT(UInt32, "ui32", UINT32_MAX);
  SPLAT(Int64, "i64", INT64_MIN);
  SPLAT(UInt64, "ui64", UINT64_MAX);
  SPLAT(Float, "f32", 0.1f);
  SPLAT(Double, "f64", 0.1);
}

static void show_dense(void) {
  static const int truths[] = {1, 0, 2};
  MlirAttribute bits = mlirDenseElementsAttrBoolGet(type("vector<3xi1>"), 3, truths);
  SHOW(bits);
  SHOW(*(const uint8_t *)mlirDenseElementsAttrGetRawData(bits));
  SHOW(mlirDenseElementsAttrIsSplat(bits));
  bits = mlirUnmanagedDenseBoolResourceElementsAttrGet(type("tensor<3xi1>"), str("bits"), 3, truths);
  SHOW(mlirDenseBoolResourceElementsAttrGetValue(bits, 0));
  SHOW(mlirDenseBoolResourceElementsAttrGetValue(bits, 1));

  uint16_t halves[] = {0x3C00, 0xC000};
  SHOW(mlirDenseElementsAttrFloat16Get(type("tensor<2xf16>"), 2, halves));
  SHOW(mlirDenseElementsAttrBFloat16Get(type("tensor<2xbf16>"), 2, halves));
  SHOW(mlirDenseElementsAttrRawBufferGet(type("tensor<2x2xi8>"), 4, halves));
  SHOW(mlirDenseElementsAttrRawBufferGet(type("tensor<9xi16>"), 2, halves));
  SHOW(mlirDenseElementsAttrGetIndexValue(attr("dense<[4, 5]> : tensor<2xindex>"), 1));
  SHOW(mlirDenseElementsAttrInt32Get(type("tensor<0xi32>"), 0, NULL));

  MlirAttribute items[] = {attr("1 : i4"), attr("-2 : i4")};
  MlirAttribute pair = mlirDenseElementsAttrGet(type("tensor<2xi4>"), 2, items);
  SHOW(pair);
  SHOW(mlirDenseElementsAttrReshapeGet(pair, type("vector<2x1xi4>")));
  SHOW(mlirDenseElementsAttrSplatGet(type("tensor<1000000000000xi4>"), items[1]));

  int32_t many[101] = {1};
  SHOW(mlirDenseElementsAttrInt32Get(type("tensor<101xi32>"), COUNT(many), many));

  MlirStringRef words[] = {str("one"), str("")};
  MlirAttribute strings = mlirDenseElementsAttrStringGet(type("tensor<2x!other.text>"), 2, words);
  SHOW(strings);
  SHOW(mlirDenseElementsAttrGetStringValue(strings, 0));
  SHOW(mlirDenseElementsAttrGetStringSplatValue(attr("dense<\"all\"> : tensor<4x!other.text>")));
}

static void show_indexing(void) {
  MlirAttribute indices = attr("dense<[[0, 1], [1, 2]]> : tensor<2x2xi64>");
  MlirAttribute values = attr("dense<[7, 8]> : tensor<2xi8>");
  MlirAttribute sparse = mlirSparseElementsAttribute(type("tensor<2x3xi8>"), indices, values);
  SHOW(sparse);
  SHOW(mlirSparseElementsAttrGetIndices(sparse));
  SHOW(mlirSparseElementsAttrGetValues(sparse));

  MlirAttribute all[] = {sparse, attr("dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>"),
                         attr("dense<9> : tensor<i8>")};
  for (intptr_t i = 0; i < COUNT(all); ++i) {
    SHOW(mlirElementsAttrGetNumElements(all[i]));
    for (uint64_t flat = 0; flat < 12; ++flat) {
      uint64_t index[] = {flat / 4, flat % 4};
      for (intptr_t rank = 0; rank <= 2; ++rank)
        if (mlirElementsAttrIsValidIndex(all[i], rank, index))
          printf("%d of %d: ", (int)rank, (int)flat), SHOW(mlirElementsAttrGetValue(all[i], rank, index));
    }
  }
}

static void release(void *user_data, const void *data, size_t size, size_t alignment) {
  printf("released %zu bytes aligned to %zu: %d\n", size, alignment, data == user_data);
  free(user_data);
}

static void show_gift(void) {
  int32_t *data = calloc(2, sizeof *data);
  data[1] = 42;
  MlirAttribute gift =
      mlirUnmanagedDenseResourceElementsAttrGet(type("tensor<2xi32>"), str("gift"), data, 8, 4, true, release, data);
  SHOW(gift);
  SHOW(mlirDenseInt32ResourceElementsAttrGetValue(gift, 1));
  SHOW(mlirElementsAttrGetNumElements(gift));
}

void show_elements(void) {
  show_numbers();
  show_dense();
  show_indexing();
  show_gift();
}
