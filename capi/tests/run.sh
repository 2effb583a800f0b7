#!/usr/bin/env bash
# Checks the C API against MLIR 22: its declarations, its symbols, its output and its use of memory.
#
# Needs a C compiler, valgrind, and MLIR's headers and libraries, which LLVM_CONFIG locates.
# CARGO_PROFILE picks the build; ATTRIUM_LIB_DIR names libraries that are built already.
set -euo pipefail
export LC_ALL=C

cd "$(dirname "${BASH_SOURCE[0]}")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

llvm_config=${LLVM_CONFIG:-llvm-config-22}
mlir_include=$("$llvm_config" --includedir)
mlir_lib=$("$llvm_config" --libdir)

if [[ -z ${ATTRIUM_LIB_DIR:-} ]]; then
  profile=${CARGO_PROFILE:-dev}
  cargo build -p attrium-capi --profile "$profile"
  # This answers with CARGO_TARGET_DIR, if that is set.
  target=$(cargo metadata --format-version 1 --no-deps | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
  [[ $profile == dev ]] && profile=debug
  ATTRIUM_LIB_DIR=$target/$profile
fi
cp "$ATTRIUM_LIB_DIR"/libattrium_capi.{a,so} "$work"

cc=("${CC:-cc}" -std=c11 -g -Wall -Wextra -Wpedantic -Werror)
our_header=(-I ../include)
mlir_headers=(-isystem "$mlir_include" -DMLIR_HEADERS)
static=("$work/libattrium_capi.a" -lpthread -ldl -lm)
shared=(-L "$work" -lattrium_capi "-Wl,-rpath,$work")
mlir=(-L "$mlir_lib" -lMLIRCAPIXeVM -lMLIRCAPIArith -lMLIRCAPIIR -lMLIR -lLLVM -lstdc++ -lm "-Wl,-rpath,$mlir_lib")
sources=(main.c context.c attributes.c elements.c types.c affine.c corners.c)
memcheck=(valgrind --quiet --log-fd=3 --error-exitcode=9 --leak-check=full)
exec 3>&2

# The functions that C text declares without defining them.
declared() { grep -vE '^\s*(//|/?\*|#)|\bstatic\b|\breturn\b' "$@" | grep -oE '\bmlir[A-Z]\w*\(' | tr -d '(' | sort -u; }
symbols() { nm "$@" | grep -oE '\bmlir[A-Z]\w*$' | sort -u; }

# Fails unless every name in the list $1 is in the list $2.
all_in() {
  local missing
  missing=$(comm -23 "$work/$1" "$work/$2")
  if [[ -n $missing ]]; then
    printf 'error: %s, but not %s:\n%s\n' "$1" "$2" "$missing" >&2
    exit 1
  fi
}

# Runs a program, keeping its output and, of each error, only the place: the wording is Attrium's own.
record() {
  local name=$1
  shift
  "$@" "$work/$name" >"$work/$name.out" 2>"$work/$name.err" || {
    cat "$work/$name.err" >&2
    echo "error: the program '$name' failed" >&2
    exit 1
  }
  sed 's/error: .*/error/' "$work/$name.err" >>"$work/$name.out"
}

"${cc[@]}" "${mlir_headers[@]}" -r "${sources[@]}" -o "$work/program.o"

declared ../include/attrium.h >"$work/declared"
declared -h "$mlir_include"/mlir-c/Builtin{Attributes,Types}.h >"$work/required"
symbols --dynamic --defined-only "$work/libattrium_capi.so" >"$work/exported"
symbols --undefined-only "$work/program.o" >"$work/called"
all_in required exported
all_in declared exported
all_in exported declared
all_in exported called
echo "$(wc -l <"$work/exported") functions are declared, exported and called," \
  "with all $(wc -l <"$work/required") of BuiltinAttributes.h and BuiltinTypes.h"

# MLIR must declare each name, and C refuses a second declaration of another type.
{
  echo '#include "common.h"'
  echo 'void use(void) {' && sed 's/.*/(void)&;/' "$work/declared" && echo '}'
  sed -n '/^\/\* ====/,/^#ifdef/p' ../include/attrium.h | sed '$d'
} | "${cc[@]}" "${mlir_headers[@]}" -I . -fsyntax-only -x c -
echo "their prototypes agree with MLIR's"

"${cc[@]}" "$work/program.o" "${mlir[@]}" -o "$work/mlir"
"${cc[@]}" "$work/program.o" "${static[@]}" -o "$work/static"
"${cc[@]}" "$work/program.o" "${shared[@]}" -o "$work/shared"
"${cc[@]}" "${our_header[@]}" "${sources[@]}" "${static[@]}" -o "$work/own-header"
record mlir
record static
record shared
record own-header "${memcheck[@]}"
for name in static shared own-header; do
  diff -au "$work/mlir.out" "$work/$name.out"
done
echo "$(wc -l <"$work/mlir.out") lines of output are the same as MLIR's"

"${cc[@]}" "${our_header[@]}" ../examples/target.c "${shared[@]}" -o "$work/example"
record example
diff -au - "$work/example.out" <<'END'
{sizes = array<i32: 8, 16>, target = #xevm.target<O = 3>}
loc("#xevm.target<O = 7>":1:1): error
END

"${cc[@]}" "${our_header[@]}" failures.c "${shared[@]}" -o "$work/failures"
"${memcheck[@]}" "$work/failures"
echo "valgrind found no leak and no invalid access"
