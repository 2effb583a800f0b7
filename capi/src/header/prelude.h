/* Attrium's C API: the attribute and type functions of MLIR 22's, with its names and ABI.
 *
 * - A handle is one pointer, passed by value. Attributes, types, locations, affine values and the
 *   strings read from them belong to their context, and last until it is destroyed.
 * - Strings and arrays are copied. A pointer may be null if its length is zero.
 * - A call that fails writes the reason to stderr, and returns a null handle, zero, false or an
 *   empty string. A function named ...Checked reports at the location that it is given.
 * - A test named ...IsA... is false for a null handle.
 * - A context may be used from several threads at once.
 *
 * Written from the library's source by: UPDATE_HEADER=1 cargo test -p attrium-capi
 */

#ifndef ATTRIUM_H
#define ATTRIUM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct MlirContext { void *ptr; } MlirContext;
typedef struct MlirDialect { void *ptr; } MlirDialect;
typedef struct MlirDialectHandle { const void *ptr; } MlirDialectHandle;
typedef struct MlirDialectRegistry { void *ptr; } MlirDialectRegistry;
typedef struct MlirTypeID { const void *ptr; } MlirTypeID;
typedef struct MlirTypeIDAllocator { void *ptr; } MlirTypeIDAllocator;
typedef struct MlirIdentifier { const void *ptr; } MlirIdentifier;
typedef struct MlirAttribute { const void *ptr; } MlirAttribute;
typedef struct MlirType { const void *ptr; } MlirType;
typedef struct MlirLocation { const void *ptr; } MlirLocation;
typedef struct MlirAffineExpr { const void *ptr; } MlirAffineExpr;
typedef struct MlirAffineMap { const void *ptr; } MlirAffineMap;
typedef struct MlirIntegerSet { const void *ptr; } MlirIntegerSet;

/* Borrowed bytes, which need not end in a zero. */
typedef struct MlirStringRef { const char *data; size_t length; } MlirStringRef;

/* An entry of a dictionary. */
typedef struct MlirNamedAttribute { MlirIdentifier name; MlirAttribute attribute; } MlirNamedAttribute;

/* Zero is failure. */
typedef struct MlirLogicalResult { int8_t value; } MlirLogicalResult;

/* Takes printed text, which lasts only for the call, and the caller's own pointer. */
typedef void (*MlirStringCallback)(MlirStringRef text, void *user_data);

static inline MlirStringRef mlirStringRefCreate(const char *data, size_t length) {
  MlirStringRef string = {data, length};
  return string;
}

static inline MlirLogicalResult mlirLogicalResultSuccess(void) {
  MlirLogicalResult success = {1};
  return success;
}

static inline MlirLogicalResult mlirLogicalResultFailure(void) {
  MlirLogicalResult failure = {0};
  return failure;
}

static inline bool mlirLogicalResultIsSuccess(MlirLogicalResult result) { return result.value != 0; }
static inline bool mlirLogicalResultIsFailure(MlirLogicalResult result) { return result.value == 0; }

static inline bool mlirContextIsNull(MlirContext ctx) { return !ctx.ptr; }
static inline bool mlirDialectIsNull(MlirDialect dialect) { return !dialect.ptr; }
static inline bool mlirDialectRegistryIsNull(MlirDialectRegistry registry) { return !registry.ptr; }
static inline bool mlirTypeIDIsNull(MlirTypeID id) { return !id.ptr; }
static inline bool mlirAttributeIsNull(MlirAttribute attr) { return !attr.ptr; }
static inline bool mlirTypeIsNull(MlirType ty) { return !ty.ptr; }
static inline bool mlirLocationIsNull(MlirLocation location) { return !location.ptr; }
static inline bool mlirAffineExprIsNull(MlirAffineExpr expr) { return !expr.ptr; }
static inline bool mlirAffineMapIsNull(MlirAffineMap map) { return !map.ptr; }
static inline bool mlirIntegerSetIsNull(MlirIntegerSet set) { return !set.ptr; }
