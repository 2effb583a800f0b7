/* Calls the API and prints the results, which must be the same with Attrium and with MLIR. */

#include "common.h"

MlirContext ctx;

int main(void) {
  show_contexts();
  ctx = mlirContextCreate();
  mlirContextSetAllowUnregisteredDialects(ctx, true);
  show_locations();
  show_attributes();
  show_elements();
  show_types();
  show_affine();
  show_corners();
  mlirContextDestroy(ctx);
  puts("destroyed");
  return 0;
}
