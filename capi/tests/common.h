/* What the C tests share. With MLIR_HEADERS they are built against MLIR's headers, not Attrium's. */

#ifndef COMMON_H
#define COMMON_H

#include <stdio.h>

#ifdef MLIR_HEADERS
#include "mlir-c/BuiltinAttributes.h"
#include "mlir-c/BuiltinTypes.h"
#include "mlir-c/Dialect/Arith.h"
#include "mlir-c/Dialect/XeVM.h"
#else
#include "attrium.h"
#endif

extern MlirContext ctx;

#define COUNT(array) ((intptr_t)(sizeof(array) / sizeof *(array)))

static inline MlirStringRef str(const char *text) { return mlirStringRefCreateFromCString(text); }
static inline MlirAttribute attr(const char *text) { return mlirAttributeParseGet(ctx, str(text)); }
static inline MlirType type(const char *text) { return mlirTypeParseGet(ctx, str(text)); }

static inline void write_text(MlirStringRef text, void *file) { fwrite(text.data, 1, text.length, file); }

#define SHOW_HANDLE(Name)                                                                                              \
  static inline void show_##Name(Mlir##Name value) {                                                                   \
    if (mlir##Name##IsNull(value))                                                                                     \
      fputs("null", stdout);                                                                                           \
    else                                                                                                               \
      mlir##Name##Print(value, write_text, stdout);                                                                    \
  }
SHOW_HANDLE(Attribute)
SHOW_HANDLE(Type)
SHOW_HANDLE(Location)
SHOW_HANDLE(AffineExpr)
SHOW_HANDLE(AffineMap)
SHOW_HANDLE(IntegerSet)

static inline void show_string(MlirStringRef value) { write_text(value, stdout); }
static inline void show_identifier(MlirIdentifier value) { show_string(mlirIdentifierStr(value)); }
static inline void show_real(double value) { printf("%.17g", value); }
static inline void show_unsigned(uint64_t value) { printf("%llu", (unsigned long long)value); }
static inline void show_signed(int64_t value) { printf("%lld", (long long)value); }

/* Prints a value of any type that the API returns. */
#define PRINT(value)                                                                                                   \
  _Generic((value), MlirAttribute: show_Attribute, MlirType: show_Type, MlirLocation: show_Location,                   \
      MlirAffineExpr: show_AffineExpr, MlirAffineMap: show_AffineMap, MlirIntegerSet: show_IntegerSet,                 \
      MlirStringRef: show_string, MlirIdentifier: show_identifier, float: show_real, double: show_real,                \
      uint64_t: show_unsigned, default: show_signed)(value)

/* Prints an expression and its value on a line. */
#define SHOW(...) (fputs(#__VA_ARGS__ " = ", stdout), PRINT((__VA_ARGS__)), (void)putchar('\n'))

/* Prints the name of a test, if it holds. */
#define WHEN(test, value) (test(value) ? (void)fputs(" " #test, stdout) : (void)0)

/* Prints the name of a function, if it gives this TypeID. */
#define WHEN_ID(function, id) (mlirTypeIDEqual(function(), id) ? (void)fputs(" " #function, stdout) : (void)0)

void show_contexts(void);
void show_locations(void);
void show_attributes(void);
void show_elements(void);
void show_types(void);
void show_affine(void);
void show_corners(void);

#endif
