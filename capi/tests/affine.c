/* Affine expressions, maps and integer sets. */

#include "common.h"

static MlirAffineExpr dim(intptr_t position) { return mlirAffineDimExprGet(ctx, position); }
static MlirAffineExpr symbol(intptr_t position) { return mlirAffineSymbolExprGet(ctx, position); }
static MlirAffineExpr number(int64_t value) { return mlirAffineConstantExprGet(ctx, value); }
static MlirAffineMap map(const char *text) { return mlirAffineMapAttrGetValue(attr(text)); }

static void show_expression(MlirAffineExpr expr) {
  PRINT(expr);
  WHEN(mlirAffineExprIsAAdd, expr), WHEN(mlirAffineExprIsAMul, expr), WHEN(mlirAffineExprIsAMod, expr);
  WHEN(mlirAffineExprIsAFloorDiv, expr), WHEN(mlirAffineExprIsACeilDiv, expr);
  WHEN(mlirAffineExprIsSymbolicOrConstant, expr), WHEN(mlirAffineExprIsPureAffine, expr);
  putchar('\n');
  if (mlirAffineExprIsADim(expr))
    SHOW(mlirAffineDimExprGetPosition(expr));
  if (mlirAffineExprIsASymbol(expr))
    SHOW(mlirAffineSymbolExprGetPosition(expr));
  if (mlirAffineExprIsAConstant(expr))
    SHOW(mlirAffineConstantExprGetValue(expr));
  if (mlirAffineExprIsABinary(expr))
    SHOW(mlirAffineBinaryOpExprGetLHS(expr)), SHOW(mlirAffineBinaryOpExprGetRHS(expr));
  SHOW(mlirAffineExprGetLargestKnownDivisor(expr));
  SHOW(mlirAffineExprIsFunctionOfDim(expr, 1));
  SHOW(mlirAffineExprShiftDims(expr, 2, 3, 1));
  SHOW(mlirAffineExprShiftSymbols(expr, 1, 2, 0));
  SHOW(mlirAffineExprCompose(expr, map("affine_map<(i) -> (i + 1, i * 2)>")));
}

static void show_expressions(void) {
  MlirAffineExpr (*const operators[])(MlirAffineExpr, MlirAffineExpr) = {
      mlirAffineAddExprGet, mlirAffineMulExprGet, mlirAffineModExprGet, mlirAffineFloorDivExprGet,
      mlirAffineCeilDivExprGet};
  MlirAffineExpr scaled = mlirAffineMulExprGet(dim(1), number(6));
  MlirAffineExpr lefts[] = {dim(0), symbol(1), number(-7), scaled, mlirAffineAddExprGet(scaled, dim(0))};
  MlirAffineExpr rights[] = {number(1), number(3), number(4), symbol(0)};
  for (intptr_t op = 0; op < COUNT(operators); ++op)
    for (intptr_t lhs = 0; lhs < COUNT(lefts); ++lhs)
      for (intptr_t rhs = 0; rhs < COUNT(rights); ++rhs)
        show_expression(operators[op](lefts[lhs], rights[rhs]));
  SHOW(mlirAffineExprIsMultipleOf(scaled, 3));
  SHOW(mlirAffineExprIsMultipleOf(scaled, 4));
  SHOW(mlirAffineExprEqual(dim(0), lefts[0]));
  SHOW(mlirContextEqual(mlirAffineExprGetContext(scaled), ctx));
  mlirAffineExprDump(scaled);
}

static void show_map(MlirAffineMap value) {
  PRINT(value);
  WHEN(mlirAffineMapIsEmpty, value), WHEN(mlirAffineMapIsIdentity, value), WHEN(mlirAffineMapIsMinorIdentity, value);
  WHEN(mlirAffineMapIsPermutation, value), WHEN(mlirAffineMapIsProjectedPermutation, value);
  printf(" %d + %d = %d\n", (int)mlirAffineMapGetNumDims(value), (int)mlirAffineMapGetNumSymbols(value),
         (int)mlirAffineMapGetNumInputs(value));
  if (mlirAffineMapIsSingleConstant(value))
    SHOW(mlirAffineMapGetSingleConstantResult(value));
  for (intptr_t i = 0; i < mlirAffineMapGetNumResults(value); ++i)
    SHOW(mlirAffineMapGetResult(value, i));
  for (intptr_t count = 0; count < 3; ++count)
    SHOW(mlirAffineMapGetMajorSubMap(value, count)), SHOW(mlirAffineMapGetMinorSubMap(value, count));
}

static void store(void *maps, intptr_t position, MlirAffineMap value) { ((MlirAffineMap *)maps)[position] = value; }

static void show_maps(void) {
  MlirAffineExpr results[] = {mlirAffineAddExprGet(dim(0), symbol(3)), dim(1), number(5)};
  MlirAffineMap general = mlirAffineMapGet(ctx, 2, 4, COUNT(results), results);
  unsigned order[] = {2, 0, 1};
  intptr_t positions[] = {2, 0};
  show_map(general);
  show_map(mlirAffineMapEmptyGet(ctx));
  show_map(mlirAffineMapZeroResultGet(ctx, 2, 1));
  show_map(mlirAffineMapConstantGet(ctx, -3));
  show_map(mlirAffineMapMultiDimIdentityGet(ctx, 2));
  show_map(mlirAffineMapMinorIdentityGet(ctx, 3, 2));
  show_map(mlirAffineMapPermutationGet(ctx, COUNT(order), order));
  show_map(map("affine_map<(i, j) -> (j, j)>"));
  show_map(map("affine_map<(i)[s] -> (i)>"));
  SHOW(mlirAffineMapGetSubMap(general, COUNT(positions), positions));
  SHOW(mlirAffineMapReplace(general, symbol(3), number(2), 2, 0));
  SHOW(mlirAffineMapReplace(general, results[0], dim(2), 3, 0));
  SHOW(mlirAffineMapEqual(general, map("affine_map<(i, j)[a, b, c, d] -> (i + d, j, 5)>")));
  SHOW(mlirContextEqual(mlirAffineMapGetContext(general), ctx));
  mlirAffineMapDump(general);

  MlirAffineMap maps[] = {general, map("affine_map<(i, j)[a, b, c, d] -> (j * b)>")}, compressed[2];
  mlirAffineMapCompressUnusedSymbols(maps, COUNT(maps), compressed, store);
  SHOW(compressed[0]);
  SHOW(compressed[1]);
}

static void show_sets(void) {
  MlirAffineExpr constraints[] = {mlirAffineAddExprGet(dim(0), symbol(0)), dim(1), symbol(0)};
  MlirAffineExpr new_dims[] = {number(2), dim(0)}, new_symbols[] = {symbol(1)};
  bool is_equality[] = {false, true, false};
  MlirIntegerSet set = mlirIntegerSetGet(ctx, 2, 1, COUNT(constraints), constraints, is_equality);
  MlirIntegerSet all[] = {set, mlirIntegerSetEmptyGet(ctx, 1, 2),
                          mlirIntegerSetReplaceGet(set, new_dims, new_symbols, 1, 2)};
  for (intptr_t i = 0; i < COUNT(all); ++i) {
    SHOW(all[i]);
    SHOW(mlirIntegerSetEqual(all[i], set));
    SHOW(mlirIntegerSetIsCanonicalEmpty(all[i]));
    SHOW(mlirIntegerSetGetNumDims(all[i]));
    SHOW(mlirIntegerSetGetNumSymbols(all[i]));
    SHOW(mlirIntegerSetGetNumInputs(all[i]));
    SHOW(mlirIntegerSetGetNumEqualities(all[i]));
    SHOW(mlirIntegerSetGetNumInequalities(all[i]));
    for (intptr_t at = 0; at < mlirIntegerSetGetNumConstraints(all[i]); ++at)
      SHOW(mlirIntegerSetGetConstraint(all[i], at)), SHOW(mlirIntegerSetIsConstraintEq(all[i], at));
  }
  SHOW(mlirContextEqual(mlirIntegerSetGetContext(set), ctx));
  mlirIntegerSetDump(set);
}

void show_affine(void) {
  show_expressions();
  show_maps();
  show_sets();
}
