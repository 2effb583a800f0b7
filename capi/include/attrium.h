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

/* ==== Strings and TypeIDs ==== */

/* Borrows the bytes before the terminating zero. */
MlirStringRef mlirStringRefCreateFromCString(const char *string);
bool mlirStringRefEqual(MlirStringRef lhs, MlirStringRef rhs);
/* Makes a TypeID of an address, which is never read. */
MlirTypeID mlirTypeIDCreate(const void *address);
bool mlirTypeIDEqual(MlirTypeID lhs, MlirTypeID rhs);
size_t mlirTypeIDHashValue(MlirTypeID id);
MlirTypeIDAllocator mlirTypeIDAllocatorCreate(void);
void mlirTypeIDAllocatorDestroy(MlirTypeIDAllocator allocator);
/* The TypeID is unique until the allocator is destroyed. */
MlirTypeID mlirTypeIDAllocatorAllocateTypeID(MlirTypeIDAllocator allocator);

/* ==== Contexts and identifiers ==== */

MlirContext mlirContextCreate(void);
/* Every context may be used from several threads, so the flag changes nothing. */
MlirContext mlirContextCreateWithThreading(bool threading);
MlirContext mlirContextCreateWithRegistry(MlirDialectRegistry registry, bool threading);
/* Frees the context and everything made in it. A null context is ignored. */
void mlirContextDestroy(MlirContext ctx);
bool mlirContextEqual(MlirContext lhs, MlirContext rhs);
/* Changes nothing, as a context is always safe to share. */
void mlirContextEnableMultithreading(MlirContext ctx, bool enable);
void mlirContextSetAllowUnregisteredDialects(MlirContext ctx, bool allow);
bool mlirContextGetAllowUnregisteredDialects(MlirContext ctx);
MlirIdentifier mlirIdentifierGet(MlirContext ctx, MlirStringRef name);
MlirContext mlirIdentifierGetContext(MlirIdentifier identifier);
bool mlirIdentifierEqual(MlirIdentifier lhs, MlirIdentifier rhs);
MlirStringRef mlirIdentifierStr(MlirIdentifier identifier);

/* ==== Dialects ==== */

MlirDialectHandle mlirGetDialectHandle__arith__(void);
MlirDialectHandle mlirGetDialectHandle__xevm__(void);
MlirStringRef mlirDialectHandleGetNamespace(MlirDialectHandle dialect);
void mlirDialectHandleInsertDialect(MlirDialectHandle dialect, MlirDialectRegistry registry);
/* Registering a dialect also loads it. */
void mlirDialectHandleRegisterDialect(MlirDialectHandle dialect, MlirContext ctx);
MlirDialect mlirDialectHandleLoadDialect(MlirDialectHandle dialect, MlirContext ctx);
MlirDialectRegistry mlirDialectRegistryCreate(void);
void mlirDialectRegistryDestroy(MlirDialectRegistry registry);
void mlirContextAppendDialectRegistry(MlirContext ctx, MlirDialectRegistry registry);
/* Changes nothing, as every registered dialect is loaded already. */
void mlirContextLoadAllAvailableDialects(MlirContext ctx);
intptr_t mlirContextGetNumRegisteredDialects(MlirContext ctx);
intptr_t mlirContextGetNumLoadedDialects(MlirContext ctx);
/* Null if no dialect of that name is registered. */
MlirDialect mlirContextGetOrLoadDialect(MlirContext ctx, MlirStringRef name);
MlirContext mlirDialectGetContext(MlirDialect dialect);
bool mlirDialectEqual(MlirDialect lhs, MlirDialect rhs);
MlirStringRef mlirDialectGetNamespace(MlirDialect dialect);

/* ==== Locations ==== */

MlirContext mlirLocationGetContext(MlirLocation value);
bool mlirLocationEqual(MlirLocation lhs, MlirLocation rhs);
/* Hands the text to the callback. */
void mlirLocationPrint(MlirLocation value, MlirStringCallback callback, void *user_data);

bool mlirLocationIsAFileLineColRange(MlirLocation value);
bool mlirLocationIsACallSite(MlirLocation value);
bool mlirLocationIsAFused(MlirLocation value);
bool mlirLocationIsAName(MlirLocation value);

/* -1 if the location is not in a file. */
int32_t mlirLocationFileLineColRangeGetStartLine(MlirLocation location);
/* -1 if the location is not in a file. */
int32_t mlirLocationFileLineColRangeGetStartColumn(MlirLocation location);
/* -1 if the location is not in a file. */
int32_t mlirLocationFileLineColRangeGetEndLine(MlirLocation location);
/* -1 if the location is not in a file. */
int32_t mlirLocationFileLineColRangeGetEndColumn(MlirLocation location);

MlirAttribute mlirLocationGetAttribute(MlirLocation location);
/* Null if the attribute is no location. */
MlirLocation mlirLocationFromAttribute(MlirAttribute attr);
MlirLocation mlirLocationUnknownGet(MlirContext ctx);
MlirLocation mlirLocationFileLineColGet(MlirContext ctx, MlirStringRef file, uint32_t line, uint32_t column);
/* An empty file name becomes `-`. */
MlirLocation mlirLocationFileLineColRangeGet(
    MlirContext ctx,
    MlirStringRef file,
    uint32_t start_line,
    uint32_t start_column,
    uint32_t end_line,
    uint32_t end_column);
MlirIdentifier mlirLocationFileLineColRangeGetFilename(MlirLocation range);
MlirTypeID mlirLocationFileLineColRangeGetTypeID(void);
MlirLocation mlirLocationCallSiteGet(MlirLocation callee, MlirLocation caller);
MlirLocation mlirLocationCallSiteGetCallee(MlirLocation call);
MlirLocation mlirLocationCallSiteGetCaller(MlirLocation call);
MlirTypeID mlirLocationCallSiteGetTypeID(void);
/* The metadata may be null. Without it, fewer than two distinct known parts are not fused. */
MlirLocation mlirLocationFusedGet(MlirContext ctx, intptr_t count, const MlirLocation *parts, MlirAttribute metadata);
/* Zero if the location is not fused. */
uint32_t mlirLocationFusedGetNumLocations(MlirLocation location);
void mlirLocationFusedGetLocations(MlirLocation location, MlirLocation *parts);
MlirAttribute mlirLocationFusedGetMetadata(MlirLocation location);
MlirTypeID mlirLocationFusedGetTypeID(void);
/* The child may be null. */
MlirLocation mlirLocationNameGet(MlirContext ctx, MlirStringRef name, MlirLocation child);
MlirIdentifier mlirLocationNameGetName(MlirLocation location);
MlirLocation mlirLocationNameGetChildLoc(MlirLocation location);
MlirTypeID mlirLocationNameGetTypeID(void);

/* ==== Attributes of any kind ==== */

MlirContext mlirAttributeGetContext(MlirAttribute value);
bool mlirAttributeEqual(MlirAttribute lhs, MlirAttribute rhs);
/* Hands the text to the callback. */
void mlirAttributePrint(MlirAttribute value, MlirStringCallback callback, void *user_data);
/* Writes the text and a newline to stderr. */
void mlirAttributeDump(MlirAttribute value);

MlirAttribute mlirAttributeGetNull(void);
/* Each `dense_resource` name is a new resource, and gets a suffix if the context has it already. */
MlirAttribute mlirAttributeParseGet(MlirContext ctx, MlirStringRef text);
/* `none` for an attribute that has no type. */
MlirType mlirAttributeGetType(MlirAttribute attr);
MlirTypeID mlirAttributeGetTypeID(MlirAttribute attr);
MlirDialect mlirAttributeGetDialect(MlirAttribute attr);
MlirNamedAttribute mlirNamedAttributeGet(MlirIdentifier name, MlirAttribute attribute);
MlirTypeID mlirDenseArrayAttrGetTypeID(void);

bool mlirAttributeIsAAffineMap(MlirAttribute value);
MlirTypeID mlirAffineMapAttrGetTypeID(void);
bool mlirAttributeIsAArray(MlirAttribute value);
MlirTypeID mlirArrayAttrGetTypeID(void);
bool mlirAttributeIsABool(MlirAttribute value);
bool mlirAttributeIsADenseElements(MlirAttribute value);
MlirTypeID mlirDenseIntOrFPElementsAttrGetTypeID(void);
bool mlirAttributeIsADenseFPElements(MlirAttribute value);
bool mlirAttributeIsADenseIntElements(MlirAttribute value);
bool mlirAttributeIsADenseResourceElements(MlirAttribute value);
bool mlirAttributeIsADictionary(MlirAttribute value);
MlirTypeID mlirDictionaryAttrGetTypeID(void);
bool mlirAttributeIsAElements(MlirAttribute value);
bool mlirAttributeIsAFlatSymbolRef(MlirAttribute value);
bool mlirAttributeIsAFloat(MlirAttribute value);
MlirTypeID mlirFloatAttrGetTypeID(void);
bool mlirAttributeIsAInteger(MlirAttribute value);
MlirTypeID mlirIntegerAttrGetTypeID(void);
bool mlirAttributeIsAIntegerSet(MlirAttribute value);
MlirTypeID mlirIntegerSetAttrGetTypeID(void);
bool mlirAttributeIsALocation(MlirAttribute value);
bool mlirAttributeIsAOpaque(MlirAttribute value);
MlirTypeID mlirOpaqueAttrGetTypeID(void);
bool mlirAttributeIsASparseElements(MlirAttribute value);
MlirTypeID mlirSparseElementsAttrGetTypeID(void);
bool mlirAttributeIsAStridedLayout(MlirAttribute value);
MlirTypeID mlirStridedLayoutAttrGetTypeID(void);
bool mlirAttributeIsAString(MlirAttribute value);
MlirTypeID mlirStringAttrGetTypeID(void);
bool mlirAttributeIsASymbolRef(MlirAttribute value);
MlirTypeID mlirSymbolRefAttrGetTypeID(void);
bool mlirAttributeIsAType(MlirAttribute value);
MlirTypeID mlirTypeAttrGetTypeID(void);
bool mlirAttributeIsAUnit(MlirAttribute value);
MlirTypeID mlirUnitAttrGetTypeID(void);

MlirStringRef mlirAffineMapAttrGetName(void);
MlirStringRef mlirArrayAttrGetName(void);
MlirStringRef mlirDenseResourceElementsAttrGetName(void);
MlirStringRef mlirDictionaryAttrGetName(void);
MlirStringRef mlirFlatSymbolRefAttrGetName(void);
MlirStringRef mlirFloatAttrGetName(void);
MlirStringRef mlirIntegerAttrGetName(void);
MlirStringRef mlirIntegerSetAttrGetName(void);
MlirStringRef mlirOpaqueAttrGetName(void);
MlirStringRef mlirStridedLayoutAttrGetName(void);
MlirStringRef mlirStringAttrGetName(void);
MlirStringRef mlirSymbolRefAttrGetName(void);
MlirStringRef mlirTypeAttrGetName(void);
MlirStringRef mlirUnitAttrGetName(void);

/* ==== Attributes of one value ==== */

MlirAttribute mlirUnitAttrGet(MlirContext ctx);
MlirAttribute mlirBoolAttrGet(MlirContext ctx, int32_t value);
bool mlirBoolAttrGetValue(MlirAttribute attr);
/* The value is cut to the width of the type. Past 64 bits, only a signed type extends its sign. */
MlirAttribute mlirIntegerAttrGet(MlirType ty, int64_t value);
/* The bits, sign-extended. */
int64_t mlirIntegerAttrGetValueInt(MlirAttribute attr);
/* The bits, sign-extended. */
int64_t mlirIntegerAttrGetValueSInt(MlirAttribute attr);
/* The bits, zero-extended. */
uint64_t mlirIntegerAttrGetValueUInt(MlirAttribute attr);
/* The value is rounded to the type. */
MlirAttribute mlirFloatAttrDoubleGet(MlirContext ctx, MlirType ty, double value);
MlirAttribute mlirFloatAttrDoubleGetChecked(MlirLocation location, MlirType ty, double value);
double mlirFloatAttrGetValueDouble(MlirAttribute attr);
MlirAttribute mlirStringAttrGet(MlirContext ctx, MlirStringRef value);
MlirAttribute mlirStringAttrTypedGet(MlirType ty, MlirStringRef value);
MlirStringRef mlirStringAttrGetValue(MlirAttribute attr);
MlirAttribute mlirTypeAttrGet(MlirType ty);
MlirType mlirTypeAttrGetValue(MlirAttribute attr);
MlirAttribute mlirAffineMapAttrGet(MlirAffineMap map);
MlirAffineMap mlirAffineMapAttrGetValue(MlirAttribute attr);
MlirAttribute mlirIntegerSetAttrGet(MlirIntegerSet set);
MlirIntegerSet mlirIntegerSetAttrGetValue(MlirAttribute attr);
/* The context must allow unregistered dialects. */
MlirAttribute mlirOpaqueAttrGet(MlirContext ctx, MlirStringRef dialect, intptr_t length, const char *data, MlirType ty);
MlirStringRef mlirOpaqueAttrGetDialectNamespace(MlirAttribute attr);
MlirStringRef mlirOpaqueAttrGetData(MlirAttribute attr);

/* ==== Attributes of several parts ==== */

MlirAttribute mlirArrayAttrGet(MlirContext ctx, intptr_t count, const MlirAttribute *elements);
intptr_t mlirArrayAttrGetNumElements(MlirAttribute attr);
MlirAttribute mlirArrayAttrGetElement(MlirAttribute attr, intptr_t position);
/* The entries may come in any order, and are sorted by name. A name may occur once. */
MlirAttribute mlirDictionaryAttrGet(MlirContext ctx, intptr_t count, const MlirNamedAttribute *entries);
intptr_t mlirDictionaryAttrGetNumElements(MlirAttribute attr);
MlirNamedAttribute mlirDictionaryAttrGetElement(MlirAttribute attr, intptr_t position);
/* Null if there is no such entry. */
MlirAttribute mlirDictionaryAttrGetElementByName(MlirAttribute attr, MlirStringRef name);
/* The nested references must be flat. */
MlirAttribute mlirSymbolRefAttrGet(MlirContext ctx, MlirStringRef root, intptr_t count, const MlirAttribute *nested);
MlirStringRef mlirSymbolRefAttrGetRootReference(MlirAttribute attr);
MlirStringRef mlirSymbolRefAttrGetLeafReference(MlirAttribute attr);
intptr_t mlirSymbolRefAttrGetNumNestedReferences(MlirAttribute attr);
MlirAttribute mlirSymbolRefAttrGetNestedReference(MlirAttribute attr, intptr_t position);
MlirAttribute mlirFlatSymbolRefAttrGet(MlirContext ctx, MlirStringRef name);
MlirStringRef mlirFlatSymbolRefAttrGetValue(MlirAttribute attr);
MlirAttribute mlirStridedLayoutAttrGet(MlirContext ctx, int64_t offset, intptr_t count, const int64_t *strides);
int64_t mlirStridedLayoutAttrGetOffset(MlirAttribute attr);
intptr_t mlirStridedLayoutAttrGetNumStrides(MlirAttribute attr);
int64_t mlirStridedLayoutAttrGetStride(MlirAttribute attr, intptr_t position);
/* Each call makes a new attribute. The name is spelled as MLIR 22 spells it. */
MlirAttribute mlirDisctinctAttrCreate(MlirAttribute referenced);

/* ==== Dense arrays ==== */

intptr_t mlirDenseArrayGetNumElements(MlirAttribute attr);
bool mlirAttributeIsADenseBoolArray(MlirAttribute attr);
MlirAttribute mlirDenseBoolArrayGet(MlirContext ctx, intptr_t count, const int32_t *values);
bool mlirDenseBoolArrayGetElement(MlirAttribute attr, intptr_t position);

bool mlirAttributeIsADenseI8Array(MlirAttribute attr);
MlirAttribute mlirDenseI8ArrayGet(MlirContext ctx, intptr_t count, const int8_t *values);
int8_t mlirDenseI8ArrayGetElement(MlirAttribute attr, intptr_t position);
bool mlirAttributeIsADenseI16Array(MlirAttribute attr);
MlirAttribute mlirDenseI16ArrayGet(MlirContext ctx, intptr_t count, const int16_t *values);
int16_t mlirDenseI16ArrayGetElement(MlirAttribute attr, intptr_t position);
bool mlirAttributeIsADenseI32Array(MlirAttribute attr);
MlirAttribute mlirDenseI32ArrayGet(MlirContext ctx, intptr_t count, const int32_t *values);
int32_t mlirDenseI32ArrayGetElement(MlirAttribute attr, intptr_t position);
bool mlirAttributeIsADenseI64Array(MlirAttribute attr);
MlirAttribute mlirDenseI64ArrayGet(MlirContext ctx, intptr_t count, const int64_t *values);
int64_t mlirDenseI64ArrayGetElement(MlirAttribute attr, intptr_t position);
bool mlirAttributeIsADenseF32Array(MlirAttribute attr);
MlirAttribute mlirDenseF32ArrayGet(MlirContext ctx, intptr_t count, const float *values);
float mlirDenseF32ArrayGetElement(MlirAttribute attr, intptr_t position);
bool mlirAttributeIsADenseF64Array(MlirAttribute attr);
MlirAttribute mlirDenseF64ArrayGet(MlirContext ctx, intptr_t count, const double *values);
double mlirDenseF64ArrayGetElement(MlirAttribute attr, intptr_t position);

/* ==== Elements of any storage, and sparse ones ==== */

/* Reads dense or sparse elements, by an index for each dimension. */
MlirAttribute mlirElementsAttrGetValue(MlirAttribute attr, intptr_t rank, uint64_t *index);
bool mlirElementsAttrIsValidIndex(MlirAttribute attr, intptr_t rank, uint64_t *index);
int64_t mlirElementsAttrGetNumElements(MlirAttribute attr);
MlirAttribute mlirSparseElementsAttribute(MlirType ty, MlirAttribute indices, MlirAttribute values);
MlirAttribute mlirSparseElementsAttrGetIndices(MlirAttribute attr);
MlirAttribute mlirSparseElementsAttrGetValues(MlirAttribute attr);

/* ==== Dense elements ==== */

/* Like every constructor here, takes a value for each element, or one for all. */
MlirAttribute mlirDenseElementsAttrGet(MlirType ty, intptr_t count, const MlirAttribute *values);
MlirAttribute mlirDenseElementsAttrBoolGet(MlirType ty, intptr_t count, const int32_t *values);
MlirAttribute mlirDenseElementsAttrStringGet(MlirType ty, intptr_t count, MlirStringRef *values);
/* Takes the bits of each value. */
MlirAttribute mlirDenseElementsAttrBFloat16Get(MlirType ty, intptr_t count, const uint16_t *bits);
/* Takes the bits of each value. */
MlirAttribute mlirDenseElementsAttrFloat16Get(MlirType ty, intptr_t count, const uint16_t *bits);
/* Each number takes whole little-endian bytes, but `i1` is packed eight to a byte. */
MlirAttribute mlirDenseElementsAttrRawBufferGet(MlirType ty, size_t size, const void *bytes);
/* The stored numbers in the same layout, of which a splat has one. Null for strings. */
const void *mlirDenseElementsAttrGetRawData(MlirAttribute attr);
MlirAttribute mlirDenseElementsAttrReshapeGet(MlirAttribute attr, MlirType ty);
bool mlirDenseElementsAttrGetBoolValue(MlirAttribute attr, intptr_t position);
MlirStringRef mlirDenseElementsAttrGetStringValue(MlirAttribute attr, intptr_t position);
bool mlirDenseElementsAttrIsSplat(MlirAttribute attr);
MlirAttribute mlirDenseElementsAttrSplatGet(MlirType ty, MlirAttribute value);
MlirAttribute mlirDenseElementsAttrGetSplatValue(MlirAttribute attr);
MlirAttribute mlirDenseElementsAttrBoolSplatGet(MlirType ty, bool value);
int32_t mlirDenseElementsAttrGetBoolSplatValue(MlirAttribute attr);
MlirStringRef mlirDenseElementsAttrGetStringSplatValue(MlirAttribute attr);

MlirAttribute mlirDenseElementsAttrInt8SplatGet(MlirType ty, int8_t value);
int8_t mlirDenseElementsAttrGetInt8SplatValue(MlirAttribute attr);
MlirAttribute mlirDenseElementsAttrUInt8SplatGet(MlirType ty, uint8_t value);
uint8_t mlirDenseElementsAttrGetUInt8SplatValue(MlirAttribute attr);
MlirAttribute mlirDenseElementsAttrInt32SplatGet(MlirType ty, int32_t value);
int32_t mlirDenseElementsAttrGetInt32SplatValue(MlirAttribute attr);
MlirAttribute mlirDenseElementsAttrUInt32SplatGet(MlirType ty, uint32_t value);
uint32_t mlirDenseElementsAttrGetUInt32SplatValue(MlirAttribute attr);
MlirAttribute mlirDenseElementsAttrInt64SplatGet(MlirType ty, int64_t value);
int64_t mlirDenseElementsAttrGetInt64SplatValue(MlirAttribute attr);
MlirAttribute mlirDenseElementsAttrUInt64SplatGet(MlirType ty, uint64_t value);
uint64_t mlirDenseElementsAttrGetUInt64SplatValue(MlirAttribute attr);
MlirAttribute mlirDenseElementsAttrFloatSplatGet(MlirType ty, float value);
float mlirDenseElementsAttrGetFloatSplatValue(MlirAttribute attr);
MlirAttribute mlirDenseElementsAttrDoubleSplatGet(MlirType ty, double value);
double mlirDenseElementsAttrGetDoubleSplatValue(MlirAttribute attr);

MlirAttribute mlirDenseElementsAttrInt8Get(MlirType ty, intptr_t count, const int8_t *values);
MlirAttribute mlirDenseElementsAttrUInt8Get(MlirType ty, intptr_t count, const uint8_t *values);
MlirAttribute mlirDenseElementsAttrInt16Get(MlirType ty, intptr_t count, const int16_t *values);
MlirAttribute mlirDenseElementsAttrUInt16Get(MlirType ty, intptr_t count, const uint16_t *values);
MlirAttribute mlirDenseElementsAttrInt32Get(MlirType ty, intptr_t count, const int32_t *values);
MlirAttribute mlirDenseElementsAttrUInt32Get(MlirType ty, intptr_t count, const uint32_t *values);
MlirAttribute mlirDenseElementsAttrInt64Get(MlirType ty, intptr_t count, const int64_t *values);
MlirAttribute mlirDenseElementsAttrUInt64Get(MlirType ty, intptr_t count, const uint64_t *values);
MlirAttribute mlirDenseElementsAttrFloatGet(MlirType ty, intptr_t count, const float *values);
MlirAttribute mlirDenseElementsAttrDoubleGet(MlirType ty, intptr_t count, const double *values);

int8_t mlirDenseElementsAttrGetInt8Value(MlirAttribute attr, intptr_t position);
uint8_t mlirDenseElementsAttrGetUInt8Value(MlirAttribute attr, intptr_t position);
int16_t mlirDenseElementsAttrGetInt16Value(MlirAttribute attr, intptr_t position);
uint16_t mlirDenseElementsAttrGetUInt16Value(MlirAttribute attr, intptr_t position);
int32_t mlirDenseElementsAttrGetInt32Value(MlirAttribute attr, intptr_t position);
uint32_t mlirDenseElementsAttrGetUInt32Value(MlirAttribute attr, intptr_t position);
int64_t mlirDenseElementsAttrGetInt64Value(MlirAttribute attr, intptr_t position);
uint64_t mlirDenseElementsAttrGetUInt64Value(MlirAttribute attr, intptr_t position);
float mlirDenseElementsAttrGetFloatValue(MlirAttribute attr, intptr_t position);
double mlirDenseElementsAttrGetDoubleValue(MlirAttribute attr, intptr_t position);
uint64_t mlirDenseElementsAttrGetIndexValue(MlirAttribute attr, intptr_t position);

/* ==== Dense resources ==== */

/* Copies the data. The deleter, unless it is null, is called when the context is destroyed;
 * after a failure it is never called. A name that is taken gets a suffix. */
MlirAttribute mlirUnmanagedDenseResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    void *data,
    size_t size,
    size_t alignment,
    bool is_mutable,
    void (*deleter)(void *user_data, const void *data, size_t size, size_t alignment),
    void *user_data);
/* Stores one byte for each value. */
MlirAttribute mlirUnmanagedDenseBoolResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    intptr_t count,
    const int32_t *values);
bool mlirDenseBoolResourceElementsAttrGetValue(MlirAttribute attr, intptr_t position);

MlirAttribute mlirUnmanagedDenseInt8ResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    intptr_t count,
    const int8_t *values);
int8_t mlirDenseInt8ResourceElementsAttrGetValue(MlirAttribute attr, intptr_t position);
MlirAttribute mlirUnmanagedDenseUInt8ResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    intptr_t count,
    const uint8_t *values);
uint8_t mlirDenseUInt8ResourceElementsAttrGetValue(MlirAttribute attr, intptr_t position);
MlirAttribute mlirUnmanagedDenseInt16ResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    intptr_t count,
    const int16_t *values);
int16_t mlirDenseInt16ResourceElementsAttrGetValue(MlirAttribute attr, intptr_t position);
MlirAttribute mlirUnmanagedDenseUInt16ResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    intptr_t count,
    const uint16_t *values);
uint16_t mlirDenseUInt16ResourceElementsAttrGetValue(MlirAttribute attr, intptr_t position);
MlirAttribute mlirUnmanagedDenseInt32ResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    intptr_t count,
    const int32_t *values);
int32_t mlirDenseInt32ResourceElementsAttrGetValue(MlirAttribute attr, intptr_t position);
MlirAttribute mlirUnmanagedDenseUInt32ResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    intptr_t count,
    const uint32_t *values);
uint32_t mlirDenseUInt32ResourceElementsAttrGetValue(MlirAttribute attr, intptr_t position);
MlirAttribute mlirUnmanagedDenseInt64ResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    intptr_t count,
    const int64_t *values);
int64_t mlirDenseInt64ResourceElementsAttrGetValue(MlirAttribute attr, intptr_t position);
MlirAttribute mlirUnmanagedDenseUInt64ResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    intptr_t count,
    const uint64_t *values);
uint64_t mlirDenseUInt64ResourceElementsAttrGetValue(MlirAttribute attr, intptr_t position);
MlirAttribute mlirUnmanagedDenseFloatResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    intptr_t count,
    const float *values);
float mlirDenseFloatResourceElementsAttrGetValue(MlirAttribute attr, intptr_t position);
MlirAttribute mlirUnmanagedDenseDoubleResourceElementsAttrGet(
    MlirType ty,
    MlirStringRef name,
    intptr_t count,
    const double *values);
double mlirDenseDoubleResourceElementsAttrGetValue(MlirAttribute attr, intptr_t position);

/* ==== Types of any kind ==== */

MlirContext mlirTypeGetContext(MlirType value);
bool mlirTypeEqual(MlirType lhs, MlirType rhs);
/* Hands the text to the callback. */
void mlirTypePrint(MlirType value, MlirStringCallback callback, void *user_data);
/* Writes the text and a newline to stderr. */
void mlirTypeDump(MlirType value);

MlirType mlirTypeParseGet(MlirContext ctx, MlirStringRef text);
MlirTypeID mlirTypeGetTypeID(MlirType ty);
MlirDialect mlirTypeGetDialect(MlirType ty);

bool mlirTypeIsAComplex(MlirType value);
MlirTypeID mlirComplexTypeGetTypeID(void);
bool mlirTypeIsAFloat(MlirType value);
bool mlirTypeIsAFunction(MlirType value);
MlirTypeID mlirFunctionTypeGetTypeID(void);
bool mlirTypeIsAIndex(MlirType value);
MlirTypeID mlirIndexTypeGetTypeID(void);
bool mlirTypeIsAInteger(MlirType value);
MlirTypeID mlirIntegerTypeGetTypeID(void);
bool mlirTypeIsAMemRef(MlirType value);
MlirTypeID mlirMemRefTypeGetTypeID(void);
bool mlirTypeIsANone(MlirType value);
MlirTypeID mlirNoneTypeGetTypeID(void);
bool mlirTypeIsAOpaque(MlirType value);
MlirTypeID mlirOpaqueTypeGetTypeID(void);
bool mlirTypeIsARankedTensor(MlirType value);
MlirTypeID mlirRankedTensorTypeGetTypeID(void);
bool mlirTypeIsAShaped(MlirType value);
bool mlirTypeIsATensor(MlirType value);
bool mlirTypeIsATuple(MlirType value);
MlirTypeID mlirTupleTypeGetTypeID(void);
bool mlirTypeIsAUnrankedMemRef(MlirType value);
MlirTypeID mlirUnrankedMemRefTypeGetTypeID(void);
bool mlirTypeIsAUnrankedTensor(MlirType value);
MlirTypeID mlirUnrankedTensorTypeGetTypeID(void);
bool mlirTypeIsAVector(MlirType value);
MlirTypeID mlirVectorTypeGetTypeID(void);

MlirStringRef mlirComplexTypeGetName(void);
MlirStringRef mlirFunctionTypeGetName(void);
MlirStringRef mlirIndexTypeGetName(void);
MlirStringRef mlirIntegerTypeGetName(void);
MlirStringRef mlirMemRefTypeGetName(void);
MlirStringRef mlirNoneTypeGetName(void);
MlirStringRef mlirOpaqueTypeGetName(void);
MlirStringRef mlirRankedTensorTypeGetName(void);
MlirStringRef mlirTupleTypeGetName(void);
MlirStringRef mlirUnrankedMemRefTypeGetName(void);
MlirStringRef mlirUnrankedTensorTypeGetName(void);
MlirStringRef mlirVectorTypeGetName(void);

/* ==== Scalar types ==== */

MlirType mlirIntegerTypeGet(MlirContext ctx, uint32_t width);
MlirType mlirIntegerTypeSignedGet(MlirContext ctx, uint32_t width);
MlirType mlirIntegerTypeUnsignedGet(MlirContext ctx, uint32_t width);
uint32_t mlirIntegerTypeGetWidth(MlirType ty);
bool mlirIntegerTypeIsSignless(MlirType ty);
bool mlirIntegerTypeIsSigned(MlirType ty);
bool mlirIntegerTypeIsUnsigned(MlirType ty);
MlirType mlirIndexTypeGet(MlirContext ctx);
MlirType mlirNoneTypeGet(MlirContext ctx);
uint32_t mlirFloatTypeGetWidth(MlirType ty);

bool mlirTypeIsAFloat4E2M1FN(MlirType ty);
MlirType mlirFloat4E2M1FNTypeGet(MlirContext ctx);
MlirTypeID mlirFloat4E2M1FNTypeGetTypeID(void);
MlirStringRef mlirFloat4E2M1FNTypeGetName(void);
bool mlirTypeIsAFloat6E2M3FN(MlirType ty);
MlirType mlirFloat6E2M3FNTypeGet(MlirContext ctx);
MlirTypeID mlirFloat6E2M3FNTypeGetTypeID(void);
MlirStringRef mlirFloat6E2M3FNTypeGetName(void);
bool mlirTypeIsAFloat6E3M2FN(MlirType ty);
MlirType mlirFloat6E3M2FNTypeGet(MlirContext ctx);
MlirTypeID mlirFloat6E3M2FNTypeGetTypeID(void);
MlirStringRef mlirFloat6E3M2FNTypeGetName(void);
bool mlirTypeIsAFloat8E3M4(MlirType ty);
MlirType mlirFloat8E3M4TypeGet(MlirContext ctx);
MlirTypeID mlirFloat8E3M4TypeGetTypeID(void);
MlirStringRef mlirFloat8E3M4TypeGetName(void);
bool mlirTypeIsAFloat8E4M3(MlirType ty);
MlirType mlirFloat8E4M3TypeGet(MlirContext ctx);
MlirTypeID mlirFloat8E4M3TypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3TypeGetName(void);
bool mlirTypeIsAFloat8E4M3FN(MlirType ty);
MlirType mlirFloat8E4M3FNTypeGet(MlirContext ctx);
MlirTypeID mlirFloat8E4M3FNTypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3FNTypeGetName(void);
bool mlirTypeIsAFloat8E4M3FNUZ(MlirType ty);
MlirType mlirFloat8E4M3FNUZTypeGet(MlirContext ctx);
MlirTypeID mlirFloat8E4M3FNUZTypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3FNUZTypeGetName(void);
bool mlirTypeIsAFloat8E4M3B11FNUZ(MlirType ty);
MlirType mlirFloat8E4M3B11FNUZTypeGet(MlirContext ctx);
MlirTypeID mlirFloat8E4M3B11FNUZTypeGetTypeID(void);
MlirStringRef mlirFloat8E4M3B11FNUZTypeGetName(void);
bool mlirTypeIsAFloat8E5M2(MlirType ty);
MlirType mlirFloat8E5M2TypeGet(MlirContext ctx);
MlirTypeID mlirFloat8E5M2TypeGetTypeID(void);
MlirStringRef mlirFloat8E5M2TypeGetName(void);
bool mlirTypeIsAFloat8E5M2FNUZ(MlirType ty);
MlirType mlirFloat8E5M2FNUZTypeGet(MlirContext ctx);
MlirTypeID mlirFloat8E5M2FNUZTypeGetTypeID(void);
MlirStringRef mlirFloat8E5M2FNUZTypeGetName(void);
bool mlirTypeIsAFloat8E8M0FNU(MlirType ty);
MlirType mlirFloat8E8M0FNUTypeGet(MlirContext ctx);
MlirTypeID mlirFloat8E8M0FNUTypeGetTypeID(void);
MlirStringRef mlirFloat8E8M0FNUTypeGetName(void);
bool mlirTypeIsABF16(MlirType ty);
MlirType mlirBF16TypeGet(MlirContext ctx);
MlirTypeID mlirBFloat16TypeGetTypeID(void);
MlirStringRef mlirBF16TypeGetName(void);
bool mlirTypeIsAF16(MlirType ty);
MlirType mlirF16TypeGet(MlirContext ctx);
MlirTypeID mlirFloat16TypeGetTypeID(void);
MlirStringRef mlirF16TypeGetName(void);
bool mlirTypeIsATF32(MlirType ty);
MlirType mlirTF32TypeGet(MlirContext ctx);
MlirTypeID mlirFloatTF32TypeGetTypeID(void);
MlirStringRef mlirTF32TypeGetName(void);
bool mlirTypeIsAF32(MlirType ty);
MlirType mlirF32TypeGet(MlirContext ctx);
MlirTypeID mlirFloat32TypeGetTypeID(void);
MlirStringRef mlirF32TypeGetName(void);
bool mlirTypeIsAF64(MlirType ty);
MlirType mlirF64TypeGet(MlirContext ctx);
MlirTypeID mlirFloat64TypeGetTypeID(void);
MlirStringRef mlirF64TypeGetName(void);

/* ==== Complex, tuple, function and opaque types ==== */

MlirType mlirComplexTypeGet(MlirType element);
MlirType mlirComplexTypeGetElementType(MlirType ty);
MlirType mlirTupleTypeGet(MlirContext ctx, intptr_t count, const MlirType *elements);
intptr_t mlirTupleTypeGetNumTypes(MlirType ty);
MlirType mlirTupleTypeGetType(MlirType ty, intptr_t position);
MlirType mlirFunctionTypeGet(
    MlirContext ctx,
    intptr_t num_inputs,
    const MlirType *inputs,
    intptr_t num_results,
    const MlirType *results);
intptr_t mlirFunctionTypeGetNumInputs(MlirType ty);
intptr_t mlirFunctionTypeGetNumResults(MlirType ty);
MlirType mlirFunctionTypeGetInput(MlirType ty, intptr_t position);
MlirType mlirFunctionTypeGetResult(MlirType ty, intptr_t position);
/* The context must allow unregistered dialects. */
MlirType mlirOpaqueTypeGet(MlirContext ctx, MlirStringRef dialect, MlirStringRef data);
MlirStringRef mlirOpaqueTypeGetDialectNamespace(MlirType ty);
MlirStringRef mlirOpaqueTypeGetData(MlirType ty);

/* ==== Shapes, vectors and tensors ==== */

MlirType mlirShapedTypeGetElementType(MlirType ty);
bool mlirShapedTypeHasRank(MlirType ty);
int64_t mlirShapedTypeGetRank(MlirType ty);
bool mlirShapedTypeHasStaticShape(MlirType ty);
int64_t mlirShapedTypeGetDimSize(MlirType ty, intptr_t dim);
bool mlirShapedTypeIsDynamicDim(MlirType ty, intptr_t dim);
bool mlirShapedTypeIsStaticDim(MlirType ty, intptr_t dim);
/* The number that stands for `?` in a shape. */
int64_t mlirShapedTypeGetDynamicSize(void);
bool mlirShapedTypeIsDynamicSize(int64_t size);
bool mlirShapedTypeIsStaticSize(int64_t size);
/* The number that stands for `?` in a strided layout. */
int64_t mlirShapedTypeGetDynamicStrideOrOffset(void);
bool mlirShapedTypeIsDynamicStrideOrOffset(int64_t value);
bool mlirShapedTypeIsStaticStrideOrOffset(int64_t value);
bool mlirVectorTypeIsScalable(MlirType ty);
bool mlirVectorTypeIsDimScalable(MlirType ty, intptr_t dim);
/* Null if the tensor has none. */
MlirAttribute mlirRankedTensorTypeGetEncoding(MlirType ty);

MlirType mlirVectorTypeGet(intptr_t rank, const int64_t *shape, MlirType element);
MlirType mlirVectorTypeGetChecked(MlirLocation location, intptr_t rank, const int64_t *shape, MlirType element);
MlirType mlirVectorTypeGetScalable(intptr_t rank, const int64_t *shape, const bool *scalable, MlirType element);
MlirType mlirVectorTypeGetScalableChecked(
    MlirLocation location,
    intptr_t rank,
    const int64_t *shape,
    const bool *scalable,
    MlirType element);
/* The encoding may be null. */
MlirType mlirRankedTensorTypeGet(intptr_t rank, const int64_t *shape, MlirType element, MlirAttribute encoding);
MlirType mlirRankedTensorTypeGetChecked(
    MlirLocation location,
    intptr_t rank,
    const int64_t *shape,
    MlirType element,
    MlirAttribute encoding);
MlirType mlirUnrankedTensorTypeGet(MlirType element);
MlirType mlirUnrankedTensorTypeGetChecked(MlirLocation location, MlirType element);

/* ==== Memrefs ==== */

/* A null layout is the identity, and a null memory space the default one. */
MlirType mlirMemRefTypeGet(
    MlirType element,
    intptr_t rank,
    const int64_t *shape,
    MlirAttribute layout,
    MlirAttribute space);
MlirType mlirMemRefTypeGetChecked(
    MlirLocation location,
    MlirType element,
    intptr_t rank,
    const int64_t *shape,
    MlirAttribute layout,
    MlirAttribute space);
MlirType mlirMemRefTypeContiguousGet(MlirType element, intptr_t rank, const int64_t *shape, MlirAttribute space);
MlirType mlirMemRefTypeContiguousGetChecked(
    MlirLocation location,
    MlirType element,
    intptr_t rank,
    const int64_t *shape,
    MlirAttribute space);
MlirType mlirUnrankedMemRefTypeGet(MlirType element, MlirAttribute space);
MlirType mlirUnrankedMemRefTypeGetChecked(MlirLocation location, MlirType element, MlirAttribute space);

/* An identity map if the type names no layout. */
MlirAttribute mlirMemRefTypeGetLayout(MlirType ty);
MlirAffineMap mlirMemRefTypeGetAffineMap(MlirType ty);
/* Writes a stride for each dimension, and the offset. Fails if the layout is not strided. */
MlirLogicalResult mlirMemRefTypeGetStridesAndOffset(MlirType ty, int64_t *strides, int64_t *offset);
/* Null for the default memory space. */
MlirAttribute mlirMemRefTypeGetMemorySpace(MlirType ty);
MlirAttribute mlirUnrankedMemrefGetMemorySpace(MlirType ty);

/* ==== Affine expressions ==== */

MlirContext mlirAffineExprGetContext(MlirAffineExpr value);
bool mlirAffineExprEqual(MlirAffineExpr lhs, MlirAffineExpr rhs);
/* Hands the text to the callback. */
void mlirAffineExprPrint(MlirAffineExpr value, MlirStringCallback callback, void *user_data);
/* Writes the text and a newline to stderr. */
void mlirAffineExprDump(MlirAffineExpr value);

MlirAffineExpr mlirAffineDimExprGet(MlirContext ctx, intptr_t position);
bool mlirAffineExprIsADim(MlirAffineExpr expr);
intptr_t mlirAffineDimExprGetPosition(MlirAffineExpr expr);
MlirAffineExpr mlirAffineSymbolExprGet(MlirContext ctx, intptr_t position);
bool mlirAffineExprIsASymbol(MlirAffineExpr expr);
intptr_t mlirAffineSymbolExprGetPosition(MlirAffineExpr expr);
MlirAffineExpr mlirAffineConstantExprGet(MlirContext ctx, int64_t value);
bool mlirAffineExprIsAConstant(MlirAffineExpr expr);
int64_t mlirAffineConstantExprGetValue(MlirAffineExpr expr);
bool mlirAffineExprIsABinary(MlirAffineExpr expr);
MlirAffineExpr mlirAffineBinaryOpExprGetLHS(MlirAffineExpr expr);
MlirAffineExpr mlirAffineBinaryOpExprGetRHS(MlirAffineExpr expr);
bool mlirAffineExprIsSymbolicOrConstant(MlirAffineExpr expr);
bool mlirAffineExprIsPureAffine(MlirAffineExpr expr);
bool mlirAffineExprIsFunctionOfDim(MlirAffineExpr expr, intptr_t position);
int64_t mlirAffineExprGetLargestKnownDivisor(MlirAffineExpr expr);
/* Whether the factor divides the largest known divisor. */
bool mlirAffineExprIsMultipleOf(MlirAffineExpr expr, int64_t factor);
/* Replaces each dimension by the map's result at its position. */
MlirAffineExpr mlirAffineExprCompose(MlirAffineExpr expr, MlirAffineMap map);
/* Adds `shift` to the positions from `offset` up to, but without, `count`. */
MlirAffineExpr mlirAffineExprShiftDims(MlirAffineExpr expr, uint32_t count, uint32_t shift, uint32_t offset);
MlirAffineExpr mlirAffineExprShiftSymbols(MlirAffineExpr expr, uint32_t count, uint32_t shift, uint32_t offset);

MlirAffineExpr mlirAffineAddExprGet(MlirAffineExpr lhs, MlirAffineExpr rhs);
bool mlirAffineExprIsAAdd(MlirAffineExpr expr);
MlirAffineExpr mlirAffineMulExprGet(MlirAffineExpr lhs, MlirAffineExpr rhs);
bool mlirAffineExprIsAMul(MlirAffineExpr expr);
MlirAffineExpr mlirAffineModExprGet(MlirAffineExpr lhs, MlirAffineExpr rhs);
bool mlirAffineExprIsAMod(MlirAffineExpr expr);
MlirAffineExpr mlirAffineFloorDivExprGet(MlirAffineExpr lhs, MlirAffineExpr rhs);
bool mlirAffineExprIsAFloorDiv(MlirAffineExpr expr);
MlirAffineExpr mlirAffineCeilDivExprGet(MlirAffineExpr lhs, MlirAffineExpr rhs);
bool mlirAffineExprIsACeilDiv(MlirAffineExpr expr);

/* ==== Affine maps ==== */

MlirContext mlirAffineMapGetContext(MlirAffineMap value);
bool mlirAffineMapEqual(MlirAffineMap lhs, MlirAffineMap rhs);
/* Hands the text to the callback. */
void mlirAffineMapPrint(MlirAffineMap value, MlirStringCallback callback, void *user_data);
/* Writes the text and a newline to stderr. */
void mlirAffineMapDump(MlirAffineMap value);

MlirAffineMap mlirAffineMapGet(
    MlirContext ctx,
    intptr_t dims,
    intptr_t symbols,
    intptr_t count,
    MlirAffineExpr *results);
MlirAffineMap mlirAffineMapEmptyGet(MlirContext ctx);
MlirAffineMap mlirAffineMapZeroResultGet(MlirContext ctx, intptr_t dims, intptr_t symbols);
MlirAffineMap mlirAffineMapConstantGet(MlirContext ctx, int64_t value);
MlirAffineMap mlirAffineMapMultiDimIdentityGet(MlirContext ctx, intptr_t dims);
/* The map to the last `results` of the dimensions. */
MlirAffineMap mlirAffineMapMinorIdentityGet(MlirContext ctx, intptr_t dims, intptr_t results);
MlirAffineMap mlirAffineMapPermutationGet(MlirContext ctx, intptr_t count, uint32_t *order);
intptr_t mlirAffineMapGetNumDims(MlirAffineMap map);
intptr_t mlirAffineMapGetNumSymbols(MlirAffineMap map);
intptr_t mlirAffineMapGetNumInputs(MlirAffineMap map);
intptr_t mlirAffineMapGetNumResults(MlirAffineMap map);
MlirAffineExpr mlirAffineMapGetResult(MlirAffineMap map, intptr_t position);
bool mlirAffineMapIsEmpty(MlirAffineMap map);
bool mlirAffineMapIsIdentity(MlirAffineMap map);
bool mlirAffineMapIsMinorIdentity(MlirAffineMap map);
bool mlirAffineMapIsPermutation(MlirAffineMap map);
/* Whether there are no symbols, and the results are distinct dimensions. */
bool mlirAffineMapIsProjectedPermutation(MlirAffineMap map);
bool mlirAffineMapIsSingleConstant(MlirAffineMap map);
int64_t mlirAffineMapGetSingleConstantResult(MlirAffineMap map);
MlirAffineMap mlirAffineMapGetSubMap(MlirAffineMap map, intptr_t count, intptr_t *positions);
/* The map of at most the first `count` results. Null if `count` is zero. */
MlirAffineMap mlirAffineMapGetMajorSubMap(MlirAffineMap map, intptr_t count);
/* The map of at most the last `count` results. Null if `count` is zero. */
MlirAffineMap mlirAffineMapGetMinorSubMap(MlirAffineMap map, intptr_t count);
MlirAffineMap mlirAffineMapReplace(
    MlirAffineMap map,
    MlirAffineExpr old,
    MlirAffineExpr replacement,
    intptr_t dims,
    intptr_t symbols);
/* Drops the symbols that none of the maps uses, and hands each new map to the callback. */
void mlirAffineMapCompressUnusedSymbols(
    MlirAffineMap *maps,
    intptr_t count,
    void *user_data,
    void (*callback)(void *user_data, intptr_t position, MlirAffineMap map));

/* ==== Integer sets ==== */

MlirContext mlirIntegerSetGetContext(MlirIntegerSet value);
bool mlirIntegerSetEqual(MlirIntegerSet lhs, MlirIntegerSet rhs);
/* Hands the text to the callback. */
void mlirIntegerSetPrint(MlirIntegerSet value, MlirStringCallback callback, void *user_data);
/* Writes the text and a newline to stderr. */
void mlirIntegerSetDump(MlirIntegerSet value);

/* A constraint is `== 0` where its flag is set, and `>= 0` elsewhere. */
MlirIntegerSet mlirIntegerSetGet(
    MlirContext ctx,
    intptr_t dims,
    intptr_t symbols,
    intptr_t count,
    const MlirAffineExpr *constraints,
    const bool *is_equality);
/* The set whose one constraint is `1 == 0`. */
MlirIntegerSet mlirIntegerSetEmptyGet(MlirContext ctx, intptr_t dims, intptr_t symbols);
bool mlirIntegerSetIsCanonicalEmpty(MlirIntegerSet set);
/* Takes a replacement for each dimension and each symbol of the set. */
MlirIntegerSet mlirIntegerSetReplaceGet(
    MlirIntegerSet set,
    const MlirAffineExpr *new_dims,
    const MlirAffineExpr *new_symbols,
    intptr_t dims,
    intptr_t symbols);
intptr_t mlirIntegerSetGetNumDims(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumSymbols(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumInputs(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumConstraints(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumEqualities(MlirIntegerSet set);
intptr_t mlirIntegerSetGetNumInequalities(MlirIntegerSet set);
MlirAffineExpr mlirIntegerSetGetConstraint(MlirIntegerSet set, intptr_t position);
bool mlirIntegerSetIsConstraintEq(MlirIntegerSet set, intptr_t position);

#ifdef __cplusplus
}
#endif

#endif
