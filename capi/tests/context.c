/* Contexts, dialects, identifiers, TypeIDs and locations. */

#include "common.h"

static void show_support(void) {
  SHOW(mlirStringRefEqual(str("ab"), mlirStringRefCreate("abc", 2)));
  SHOW(mlirStringRefEqual(str("ab"), str("abc")));
  SHOW(mlirStringRefEqual(str(""), mlirStringRefCreate(NULL, 0)));

  static const uint64_t place = 0;
  MlirTypeIDAllocator allocator = mlirTypeIDAllocatorCreate();
  MlirTypeID first = mlirTypeIDAllocatorAllocateTypeID(allocator);
  SHOW(mlirTypeIDIsNull(first));
  SHOW(mlirTypeIDEqual(first, mlirTypeIDAllocatorAllocateTypeID(allocator)));
  SHOW(mlirTypeIDEqual(mlirTypeIDCreate(&place), mlirTypeIDCreate(&place)));
  SHOW(mlirTypeIDHashValue(mlirTypeIDCreate(&place)) == mlirTypeIDHashValue(mlirTypeIDCreate(&place)));
  mlirTypeIDAllocatorDestroy(allocator);
}

static void show_dialects(void) {
  MlirDialectHandle xevm = mlirGetDialectHandle__xevm__(), arith = mlirGetDialectHandle__arith__();
  SHOW(mlirDialectHandleGetNamespace(xevm));
  SHOW(mlirContextGetNumRegisteredDialects(ctx));
  SHOW(mlirContextGetNumLoadedDialects(ctx));
  SHOW(mlirDialectIsNull(mlirContextGetOrLoadDialect(ctx, str("arith"))));

  mlirDialectHandleRegisterDialect(arith, ctx);
  SHOW(attr("#arith.fastmath<ninf, nnan>"));
  MlirDialect dialect = mlirDialectHandleLoadDialect(xevm, ctx);
  MlirAttribute target = attr("#xevm.target<chip = \"pvc\", O = 3>");
  SHOW(target);
  SHOW(mlirDialectGetNamespace(dialect));
  SHOW(mlirContextEqual(mlirDialectGetContext(dialect), ctx));
  SHOW(mlirDialectEqual(dialect, mlirAttributeGetDialect(target)));
  SHOW(mlirDialectEqual(dialect, mlirContextGetOrLoadDialect(ctx, str("xevm"))));
  SHOW(mlirDialectEqual(dialect, mlirContextGetOrLoadDialect(ctx, str("arith"))));
  SHOW(mlirDialectGetNamespace(mlirTypeGetDialect(type("i1"))));

  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirDialectHandleInsertDialect(arith, registry);
  MlirContext others[] = {mlirContextCreateWithRegistry(registry, false), mlirContextCreate()};
  mlirContextAppendDialectRegistry(others[1], registry);
  mlirDialectRegistryDestroy(registry);
  for (intptr_t i = 0; i < COUNT(others); ++i) {
    mlirContextLoadAllAvailableDialects(others[i]);
    SHOW(mlirContextEqual(others[i], ctx));
    SHOW(mlirAttributeParseGet(others[i], str("#arith.overflow<nsw>")));
    mlirContextDestroy(others[i]);
  }
}

void show_contexts(void) {
  show_support();
  ctx = mlirContextCreateWithThreading(false);
  mlirContextEnableMultithreading(ctx, false);
  show_dialects();

  SHOW(mlirContextGetAllowUnregisteredDialects(ctx));
  mlirContextSetAllowUnregisteredDialects(ctx, true);
  SHOW(mlirContextGetAllowUnregisteredDialects(ctx));

  MlirIdentifier name = mlirIdentifierGet(ctx, str("name"));
  SHOW(name);
  SHOW(mlirContextEqual(mlirIdentifierGetContext(name), ctx));
  SHOW(mlirIdentifierEqual(name, mlirIdentifierGet(ctx, str("name"))));
  SHOW(mlirIdentifierEqual(name, mlirIdentifierGet(ctx, str("other"))));
  mlirContextDestroy(ctx);
}

void show_locations(void) {
  MlirLocation unknown = mlirLocationUnknownGet(ctx), none = {NULL};
  MlirLocation point = mlirLocationFileLineColGet(ctx, str("a.c"), 1, 2);
  MlirLocation range = mlirLocationFileLineColRangeGet(ctx, str("b.c"), 3, 4, 5, 6);
  MlirLocation call = mlirLocationCallSiteGet(point, range), named = mlirLocationNameGet(ctx, str("x"), point);
  MlirLocation parts[] = {point, unknown, range, point};
  MlirLocation all[] = {unknown, point, range, call, named, mlirLocationNameGet(ctx, str("y"), none),
                        mlirLocationFusedGet(ctx, 4, parts, attr("\"why\"")),
                        mlirLocationFusedGet(ctx, 2, parts, mlirAttributeGetNull()),
                        mlirLocationFusedGet(ctx, 0, NULL, mlirAttributeGetNull())};
  for (intptr_t i = 0; i < COUNT(all); ++i) {
    MlirLocation location = all[i], found[2];
    MlirTypeID id = mlirAttributeGetTypeID(mlirLocationGetAttribute(location));
    PRINT(location);
    WHEN(mlirLocationIsAFileLineColRange, location), WHEN_ID(mlirLocationFileLineColRangeGetTypeID, id);
    WHEN(mlirLocationIsACallSite, location), WHEN_ID(mlirLocationCallSiteGetTypeID, id);
    WHEN(mlirLocationIsAFused, location), WHEN_ID(mlirLocationFusedGetTypeID, id);
    WHEN(mlirLocationIsAName, location), WHEN_ID(mlirLocationNameGetTypeID, id);
    printf(" %d:%d to %d:%d\n", mlirLocationFileLineColRangeGetStartLine(location),
           mlirLocationFileLineColRangeGetStartColumn(location), mlirLocationFileLineColRangeGetEndLine(location),
           mlirLocationFileLineColRangeGetEndColumn(location));
    SHOW(mlirLocationEqual(mlirLocationFromAttribute(mlirLocationGetAttribute(location)), point));
    if (mlirLocationIsAFused(location))
      SHOW(mlirLocationFusedGetMetadata(location));
    mlirLocationFusedGetLocations(location, found);
    for (unsigned part = 0; part < mlirLocationFusedGetNumLocations(location); ++part)
      SHOW(found[part]);
  }
  SHOW(mlirContextEqual(mlirLocationGetContext(point), ctx));
  SHOW(mlirLocationFileLineColRangeGetFilename(range));
  SHOW(mlirLocationCallSiteGetCallee(call));
  SHOW(mlirLocationCallSiteGetCaller(call));
  SHOW(mlirLocationNameGetName(named));
  SHOW(mlirLocationNameGetChildLoc(named));
}
