#!/usr/bin/env bash
# Generates the upstream dialects from the .td files of MLIR 22.
#
# Usage: dialects/regenerate.sh [--check] [DIALECT...]
#
# With no names it does every dialect, and the importer's index of them. For one name it prints
# the whole report, with each missing hook.
# With --check it writes nothing, and fails if a generated file is out of date.
# ATTRIUM_IMPORT names an importer that is built already.
set -euo pipefail
cd "$(dirname "$0")/.."

# Each row: a dialect, its crate, and its sources. A dialect comes after those that it refers to.
rows='
cf            dialects      ControlFlow/IR/ControlFlowOps
scf           dialects      SCF/IR/SCFOps
affine        dialects      Affine/IR/AffineOps
memref        dialects      MemRef/IR/MemRefOps
tensor        dialects      Tensor/IR/TensorOps
vector        dialects      Vector/IR/VectorOps
math          dialects      Math/IR/MathOps
index         dialects      Index/IR/IndexOps
complex       dialects      Complex/IR/ComplexOps Complex/IR/ComplexAttributes
bufferization dialects      Bufferization/IR/BufferizationOps
dlti          dialects      DLTI/DLTI DLTI/DLTIAttrs
llvm          dialects      LLVMIR/LLVMOps LLVMIR/LLVMIntrinsicOps LLVMIR/LLVMTypes
gpu           dialects      GPU/IR/GPUOps
xegpu         dialects      XeGPU/IR/XeGPU
linalg        dialects      Linalg/IR/LinalgOps Linalg/IR/LinalgStructuredOps Linalg/IR/LinalgRelayoutOps
quant         dialects      Quant/IR/QuantOps
tosa          dialects      Tosa/IR/TosaOps
ml_program    dialects      MLProgram/IR/MLProgramOps
nvvm          dialects      LLVMIR/NVVMOps
rocdl         dialects      LLVMIR/ROCDLOps LLVMIR/LLVMTypes
amdgpu        dialects      AMDGPU/IR/AMDGPU
pdl           dialects      PDL/IR/PDLOps
xevm          xevm-dialect  LLVMIR/XeVMOps
spirv         spirv-dialect SPIRV/IR/SPIRVOps SPIRV/IR/SPIRVAttributes
'

flags=(--no-prose --table dialects/table.toml --uses arith-dialect)
if [ "${1:-}" = --check ]; then
    flags+=(--check)
    shift
fi
for dialect in "$@"; do
    grep -q "^$dialect " <<<"$rows" || { echo "error: \`$dialect\` is not a dialect that is generated" >&2; exit 2; }
done

target=$(cargo metadata --format-version 1 --no-deps | grep -oP '"target_directory":"\K[^"]+')
include=$(llvm-config-22 --includedir)
records=$target/records/$(llvm-config-22 --version)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$records"
[ -n "${ATTRIUM_IMPORT:-}" ] || cargo build --quiet -p attrium-import --bin attrium-import
cp "${ATTRIUM_IMPORT:-$target/debug/attrium-import}" "$work/attrium-import"

while read -r dialect crate sources; do
    if [ -z "$dialect" ] || { [ $# -gt 0 ] && [[ " $* " != *" $dialect "* ]]; }; then
        continue
    fi
    dump=$records/$dialect-$(cksum <<<"$sources" | cut -d' ' -f1).json
    if [ ! -f "$dump" ]; then
        tr ' ' '\n' <<<"$sources" | sed 's|.*|include "mlir/Dialect/&.td"|' >"$work/$dialect.td"
        llvm-tblgen-22 --dump-json -I "$include" "$work/$dialect.td" -o "$dump.$$"
        mv "$dump.$$" "$dump"
    fi
    uses=()
    [ "$crate" = dialects ] || uses=(--uses dialects)
    "$work/attrium-import" "$dump" --dialect "$dialect" --output "$crate" "${flags[@]}" "${uses[@]}" >"$work/report"
    if [ $# -eq 1 ]; then
        grep -v '^Add `' "$work/report" || true
    else
        grep -E '^\w* +(operations|attributes|types) +[0-9]' "$work/report" || true
    fi
done <<<"$rows"

if [ $# -eq 0 ]; then
    index=import/src/sources/shipped.jsonl
    "$work/attrium-import" index arith-dialect dialects spirv-dialect xevm-dialect >"$work/index"
    if ! cmp --silent "$work/index" "$index"; then
        [ "${flags[-1]}" != --check ] || { echo "error: out of date: $index" >&2; exit 1; }
        cp "$work/index" "$index"
    fi
fi
