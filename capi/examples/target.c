/* Builds a dictionary from a parsed attribute and an array, and meets a verifier. */

#include <stdio.h>

#include "attrium.h"

static MlirStringRef str(const char *text) { return mlirStringRefCreateFromCString(text); }

static void write_text(MlirStringRef text, void *file) { fwrite(text.data, 1, text.length, file); }

int main(void) {
  MlirContext ctx = mlirContextCreate();
  mlirDialectHandleRegisterDialect(mlirGetDialectHandle__xevm__(), ctx);

  int32_t sizes[] = {8, 16};
  MlirNamedAttribute entries[] = {
      {mlirIdentifierGet(ctx, str("target")), mlirAttributeParseGet(ctx, str("#xevm.target<O = 3>"))},
      {mlirIdentifierGet(ctx, str("sizes")), mlirDenseI32ArrayGet(ctx, 2, sizes)},
  };
  mlirAttributePrint(mlirDictionaryAttrGet(ctx, 2, entries), write_text, stdout);
  putchar('\n');

  bool is_refused = mlirAttributeIsNull(mlirAttributeParseGet(ctx, str("#xevm.target<O = 7>")));
  mlirContextDestroy(ctx);
  return is_refused ? 0 : 1;
}
