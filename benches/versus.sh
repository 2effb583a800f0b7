#!/usr/bin/env bash
# Times `attrium opt` beside mlir-opt on a file of your own, and prints the ratios of time and of peak memory.
# Usage: versus.sh FILE [FLAG...]   Both get the flags. ATTRIUM and MLIR_OPT name the programs. It needs GNU time.
set -euo pipefail

file=${1:?usage: versus.sh FILE [FLAG...]}
flags=(--allow-unregistered-dialect "${@:2}")
ours=("${ATTRIUM:-$(dirname "$0")/../target/release/attrium}" opt "${flags[@]}")
theirs=("${MLIR_OPT:-mlir-opt-22}" --mlir-print-assume-verified "${flags[@]}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
touch "$work/empty.mlir"

# record NAME INPUT COMMAND...: adds the microseconds and the peak KiB of one run to NAME.
record() {
    local start=${EPOCHREALTIME//[.,]/}
    command time --format %M --output "$work/peak" "${@:3}" "$2" -o "$work/$1.out"
    echo "$((${EPOCHREALTIME//[.,]/} - start)) $(<"$work/peak")" >>"$work/$1"
}

# least NAME COLUMN
least() { cut -d ' ' -f "$2" "$work/$1" | sort -n | sed -n 1p; }

for _ in 1 2 3 4 5; do
    record ours "$file" "${ours[@]}"
    record theirs "$file" "${theirs[@]}"
    record theirs "$file" "${theirs[@]}" --mlir-disable-threading
    record ours-idle "$work/empty.mlir" "${ours[@]}"
    record theirs-idle "$work/empty.mlir" "${theirs[@]}"
done

cmp --silent "$work/ours.out" "$work/theirs.out" || echo "The outputs differ."
for column in 1 2; do
    awk -v column="$column" -v ours="$(least ours "$column")" -v theirs="$(least theirs "$column")" \
        -v ours_idle="$(least ours-idle "$column")" -v theirs_idle="$(least theirs-idle "$column")" 'BEGIN {
        printf "%s: Attrium %.0f, MLIR %.0f, ratio %.2f", column == 1 ? "time, ms" : "memory, MB", ours / 1e3, theirs / 1e3, ours / theirs
        if (theirs > theirs_idle) printf "; less the start of each, %.2f", (ours - ours_idle) / (theirs - theirs_idle)
        print ""
    }'
done
