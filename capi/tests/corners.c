/* What programs rely on although MLIR's headers do not promise it. */

#include <string.h>

#include "common.h"

static void show_strides(const char *address) {
  char text[200];
  snprintf(text, sizeof text, "memref<4x4xf32, affine_map<(i, j)[s] -> (%s)>>", address);
  int64_t strides[2], offset;
  if (mlirLogicalResultIsSuccess(mlirMemRefTypeGetStridesAndOffset(type(text), strides, &offset)))
    printf("%s: %lld, %lld + %lld\n", address, (long long)strides[0], (long long)strides[1], (long long)offset);
  else
    printf("%s: not strided\n", address);
}

void show_corners(void) {
  const char *wide[] = {"i65", "i128", "si128", "ui200"};
  for (int i = 0; i < COUNT(wide); i++) {
    MlirAttribute value = mlirIntegerAttrGet(type(wide[i]), -2);
    SHOW(value);
    SHOW(mlirIntegerAttrGetValueInt(value));
    SHOW(mlirIntegerAttrGetValueUInt(value));
  }

  MlirAttribute first = mlirStringAttrGet(ctx, str("abcdefgh"));
  MlirIdentifier second = mlirIdentifierGet(ctx, str("ijk"));
  MlirAttribute third = mlirFlatSymbolRefAttrGet(ctx, str("lmno"));
  mlirStringAttrGet(ctx, str("last"));
  SHOW(strlen(mlirStringAttrGetValue(first).data));
  SHOW(strlen(mlirIdentifierStr(second).data));
  SHOW(strlen(mlirFlatSymbolRefAttrGetValue(third).data));

  mlirAttributePrint(mlirAttributeGetNull(), write_text, stdout);
  mlirTypePrint((MlirType){NULL}, write_text, stdout);
  mlirAffineExprPrint((MlirAffineExpr){NULL}, write_text, stdout);
  mlirAffineMapPrint((MlirAffineMap){NULL}, write_text, stdout);
  putchar('\n');

  SHOW(mlirLocationFileLineColRangeGet(ctx, str(""), 1, 2, 3, 4));
  SHOW(mlirLocationFileLineColGet(ctx, str(""), 1, 2));

  show_strides("(i floordiv 2) * 2 + i mod 2 + j * 4");
  show_strides("((i + j + 1) floordiv 3) * 6 + ((i + j + 1) mod 3) * 2 + j + s");
  show_strides("((i * 2) floordiv 4) * 2 + i mod 2 + j * 5 + 7");
  show_strides("(i * 4 + j * 8 + 3) floordiv 4");
  show_strides("(i floordiv 2) * 3 + i mod 2 + j");
  show_strides("i ceildiv 2 + j");

  int32_t values[] = {1, 2};
  SHOW(mlirUnmanagedDenseInt32ResourceElementsAttrGet(type("tensor<2xi32>"), str("taken"), 2, values));
  SHOW(attr("[dense_resource<taken> : tensor<2xi32>, dense_resource<taken> : tensor<1xi64>]"));
  SHOW(type("tensor<1xi8, dense_resource<taken> : tensor<2xi32>>"));

  SHOW(mlirOpaqueAttrGetData(mlirOpaqueAttrGet(ctx, str("foo"), 5, "x > 1", mlirNoneTypeGet(ctx))));
  SHOW(mlirOpaqueTypeGetData(mlirOpaqueTypeGet(ctx, str("foo"), str("(x"))));

  int8_t nibbles[] = {3, -2};
  MlirAttribute narrow = mlirDenseElementsAttrInt8Get(type("tensor<2xi4>"), 2, nibbles);
  SHOW(narrow);
  SHOW(mlirDenseElementsAttrGetInt8Value(narrow, 1));
  SHOW(mlirDenseElementsAttrGetInt8SplatValue(mlirDenseElementsAttrInt8SplatGet(type("tensor<2xi4>"), 3)));
  SHOW(mlirDenseElementsAttrUInt32SplatGet(type("tensor<2xui30>"), 7));
}
