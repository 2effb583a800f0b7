#!/bin/sh
# Writes what MLIR prints for each module here, once for each set of flags that ir_text.rs tries.
set -eu
cd "$(dirname "$0")"
generic=--mlir-print-op-generic local=--mlir-print-local-scope debug=--mlir-print-debuginfo
for module in *.mlir; do
    for flags in "" "$generic $debug" "$debug" "$local $debug"; do
        echo "// flags:${flags:+ $flags}"
        # shellcheck disable=SC2086
        "${MLIR_OPT:-mlir-opt-22}" --allow-unregistered-dialect $flags "$module"
    done >"${module%.mlir}.expected"
done
