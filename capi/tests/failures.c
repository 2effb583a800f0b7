/* Calls that MLIR only asserts on, or lets pass. Each must give null or zero, and one line of error. */

#define _POSIX_C_SOURCE 200809L

#include <string.h>
#include <unistd.h>

#include "common.h"

MlirContext ctx;
static int checks, faults;

/* Checks what stderr got since the last check: an error that contains `reason`, or nothing. */
static void check(bool holds, const char *reason, const char *source, int line) {
  static off_t seen;
  char written[1024] = {0};
  seen += pread(STDERR_FILENO, written, sizeof written - 1, seen);
  const char *end = strchr(written, '\n');
  bool is_reported = reason ? end && !end[1] && strstr(written, "error: ") && strstr(written, reason) : !*written;
  ++checks;
  if (!holds || !is_reported) {
    ++faults;
    printf("failures.c:%d: %s\n  holds: %d\n  stderr: %s\n", line, source, holds, written);
  }
}

#define HOLDS(condition) check(condition, NULL, #condition, __LINE__)
#define IS_NULL(call, reason) check(!(call).ptr, reason, #call, __LINE__)
#define IS_ZERO(call, reason) check((call) == 0, reason, #call, __LINE__)

static const MlirAttribute no_attr;
static const MlirType no_type;
static const MlirContext no_context;

static void count_call(void *calls, const void *data, size_t size, size_t alignment) {
  (void)data, (void)size, (void)alignment;
  ++*(int *)calls;
}

static void verifiers(void) {
  int64_t negative[] = {-2};
  unsigned repeated[] = {0, 0};
  MlirNamedAttribute entry = {mlirIdentifierGet(ctx, str("a")), attr("1")}, twice[] = {entry, entry};
  MlirAffineExpr d0 = mlirAffineDimExprGet(ctx, 0), square = mlirAffineMulExprGet(d0, d0);
  mlirDialectHandleRegisterDialect(mlirGetDialectHandle__xevm__(), ctx);
  IS_NULL(attr("#xevm.target<O = 7>"), "between 0 and 3");
  IS_NULL(mlirOpaqueAttrGet(ctx, str("other"), 1, "x", no_type), "unregistered");
  mlirContextSetAllowUnregisteredDialects(ctx, true);
  IS_NULL(mlirOpaqueAttrGet(ctx, str("xevm"), 13, "target<O = 7>", no_type), "xevm");
  IS_NULL(mlirOpaqueTypeGet(ctx, str("1 2"), str("x")), "namespace");
  IS_NULL(mlirIntegerAttrGet(type("f32"), 1), "mlirIntegerAttrGet");
  IS_NULL(mlirFloatAttrDoubleGet(ctx, type("i32"), 1), "floating point");
  IS_NULL(mlirDictionaryAttrGet(ctx, 2, twice), "duplicate");
  IS_NULL(mlirIntegerTypeGet(ctx, 1u << 24), "bitwidth");
  IS_NULL(mlirComplexTypeGet(type("index")), "element type");
  IS_NULL(mlirVectorTypeGet(1, negative, type("f32")), "positive");
  IS_NULL(mlirRankedTensorTypeGet(1, negative, type("f32"), no_attr), "-2");
  IS_NULL(mlirMemRefTypeGet(type("f32"), 0, NULL, attr("unit"), no_attr), "layout");
  IS_NULL(mlirAffineMapGet(ctx, 0, 0, 1, &d0), "d0");
  IS_NULL(mlirAffineMapGet(ctx, 1, 0, 1, &square), "non-affine");
  IS_NULL(mlirAffineMapPermutationGet(ctx, 2, repeated), "permutation");
  IS_NULL(mlirAffineMapMinorIdentityGet(ctx, 1, 2), "dimensions");
  IS_NULL(mlirAffineMapMultiDimIdentityGet(ctx, INTPTR_MAX), "limit");
}

static void elements(void) {
  int32_t numbers[] = {1, 2, 3};
  int calls = 0;
  uint64_t outside[] = {UINT64_MAX};
  MlirType pair = type("tensor<2xi32>");
  MlirAttribute dense = attr("dense<[1, 2]> : tensor<2xi32>"), bare = attr("dense_resource<bare> : tensor<2xi32>");
  IS_NULL(mlirDenseElementsAttrInt32Get(pair, 3, numbers), "has 2 elements");
  IS_NULL(mlirDenseElementsAttrInt32Get(type("tensor<?xi32>"), 3, numbers), "static shape");
  IS_NULL(mlirDenseElementsAttrInt32Get(type("i32"), 1, numbers), "shaped type");
  IS_NULL(mlirDenseElementsAttrFloatSplatGet(pair, 1), "f32");
  IS_NULL(mlirDenseElementsAttrSplatGet(pair, attr("1 : i8")), "i8");
  IS_NULL(mlirDenseElementsAttrRawBufferGet(pair, 7, numbers), "size");
  IS_NULL(mlirDenseElementsAttrReshapeGet(dense, type("tensor<3xi32>")), "has 3 elements");
  IS_NULL(mlirDenseElementsAttrGetSplatValue(dense), "no splat");
  IS_ZERO(mlirDenseElementsAttrGetInt64Value(dense, 0), "cannot be read as i64");
  IS_ZERO(mlirDenseElementsAttrGetStringValue(dense, 0).length, "cannot be read as strings");
  IS_ZERO(mlirDenseElementsAttrGetInt32Value(dense, 2), "out of range");
  IS_ZERO(mlirDenseF32ArrayGetElement(attr("array<i32: 1>"), 0), "cannot be read as f32");
  IS_NULL(mlirElementsAttrGetValue(dense, 1, outside), "not within");
  IS_NULL(mlirSparseElementsAttribute(pair, attr("dense<[0, 5]> : tensor<2xi64>"), dense), "not contained");
  IS_NULL(mlirUnmanagedDenseInt32ResourceElementsAttrGet(pair, str("r"), 3, numbers), "3 elements");
  IS_NULL(mlirUnmanagedDenseInt32ResourceElementsAttrGet(type("tensor<3xf32>"), str("r"), 3, numbers), "f32");
  IS_ZERO(mlirDenseInt32ResourceElementsAttrGetValue(bare, 0), "no data");
  IS_NULL(mlirUnmanagedDenseResourceElementsAttrGet(pair, str("r"), numbers, 8, 3, false, count_call, &calls), "power");
  HOLDS(calls == 0);

  MlirAttribute cut = mlirUnmanagedDenseResourceElementsAttrGet(pair, str("r"), numbers, 4, 4, false, NULL, NULL);
  IS_ZERO(mlirDenseInt32ResourceElementsAttrGetValue(cut, 1), "out of range");

  /* MLIR reads these ints as bytes, and so finds the last one false. */
  int truths[] = {0, 0, 1};
  MlirAttribute bits = mlirUnmanagedDenseBoolResourceElementsAttrGet(type("tensor<3xi1>"), str("b"), 3, truths);
  HOLDS(mlirDenseBoolResourceElementsAttrGetValue(bits, 2));
}

static void kinds_and_positions(void) {
  MlirAttribute array = attr("[1]"), nested = attr("@a::@b");
  IS_ZERO(mlirIntegerAttrGetValueInt(array), "expected IntegerAttr, but got ArrayAttr");
  IS_ZERO(mlirIntegerAttrGetValueSInt(attr("18446744073709551616 : si128")), "64 bits");
  IS_ZERO(mlirBoolAttrGetValue(attr("1 : i8")), "expected BoolAttr");
  IS_NULL(mlirSymbolRefAttrGet(ctx, str("r"), 1, &nested), "expected FlatSymbolRefAttr");
  IS_NULL(mlirArrayAttrGetElement(array, 1), "out of range");
  IS_NULL(mlirArrayAttrGetElement(array, -1), "negative");
  IS_NULL(mlirDictionaryAttrGetElement(attr("{}"), 0).attribute, "out of range");
  IS_ZERO(mlirShapedTypeGetRank(type("tensor<*xf32>")), "no rank");
  IS_ZERO(mlirAffineDimExprGetPosition(mlirAffineConstantExprGet(ctx, 1)), "not a dimension");
}

static void nulls(void) {
  IS_NULL(mlirUnitAttrGet(no_context), "null");
  IS_NULL(mlirTypeAttrGet(no_type), "null");
  IS_NULL(mlirArrayAttrGet(ctx, 1, &no_attr), "null");
  IS_NULL(mlirArrayAttrGet(ctx, 1, NULL), "null");
  IS_NULL(mlirArrayAttrGet(ctx, -1, &no_attr), "negative");
  IS_NULL(mlirArrayAttrGet(ctx, INTPTR_MAX, &no_attr), "cannot be in memory");
  IS_NULL(mlirStringAttrGet(ctx, mlirStringRefCreate(NULL, 1)), "null");
  IS_ZERO(mlirStringAttrGetValue(no_attr).length, "null");
  IS_ZERO((mlirAttributePrint(attr("unit"), NULL, NULL), 0), "callback");
  IS_ZERO(mlirMemRefTypeGetStridesAndOffset(type("memref<2xf32>"), NULL, NULL).value, "null");
  HOLDS(!mlirAttributeIsAArray(no_attr) && !mlirTypeIsAF32(no_type) && mlirAttributeEqual(no_attr, no_attr));
  HOLDS(str(NULL).length == 0);
  HOLDS((mlirContextDestroy(no_context), mlirDialectRegistryDestroy((MlirDialectRegistry){NULL}), true));
}

static void other_contexts(void) {
  MlirContext other = mlirContextCreate();
  MlirAttribute symbol = mlirFlatSymbolRefAttrGet(other, str("s"));
  MlirType index = mlirIndexTypeGet(other);
  MlirLocation place = mlirLocationFileLineColGet(other, str("f"), 1, 1);
  MlirAffineExpr d0 = mlirAffineDimExprGet(other, 0);
  IS_NULL(mlirArrayAttrGet(ctx, 1, &symbol), "another context");
  IS_NULL(mlirSymbolRefAttrGet(ctx, str("r"), 1, &symbol), "another context");
  IS_NULL(mlirFloatAttrDoubleGet(ctx, mlirF32TypeGet(other), 1), "another context");
  IS_NULL(mlirTupleTypeGet(ctx, 1, &index), "another context");
  IS_NULL(mlirRankedTensorTypeGet(0, NULL, index, attr("unit")), "another context");
  IS_NULL(mlirLocationCallSiteGet(mlirLocationUnknownGet(ctx), place), "another context");
  IS_NULL(mlirLocationFusedGet(ctx, 1, &place, no_attr), "another context");
  IS_NULL(mlirLocationNameGet(ctx, str("n"), place), "another context");
  IS_NULL(mlirAffineAddExprGet(mlirAffineDimExprGet(ctx, 0), d0), "another context");
  IS_NULL(mlirAffineMapGet(ctx, 1, 0, 1, &d0), "another context");
  mlirContextDestroy(other);
}

int main(void) {
  FILE *errors = tmpfile();
  if (!errors || dup2(fileno(errors), STDERR_FILENO) < 0)
    return perror("cannot capture stderr"), 2;
  ctx = mlirContextCreate();
  verifiers();
  elements();
  kinds_and_positions();
  nulls();
  other_contexts();
  mlirContextDestroy(ctx);
  fclose(errors);
  printf("%d of %d checks of bad calls passed\n", checks - faults, checks);
  return faults != 0;
}
