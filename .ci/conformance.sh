#!/usr/bin/env bash
# The conformance corpora, if they are in ../shared: attributes, folds, modules, programs and their mutants.
set -euo pipefail
corpus=../shared/conformance
if [[ ! -d $corpus ]]; then
    echo "SKIPPED the conformance corpora, as there is no $corpus. None of their cases was checked."
    exit 0
fi

source .ci/workspace.bash
attrium=$programs/attrium
python3 "$corpus/run_attributes.py" "$attrium"
python3 "$corpus/run_modules.py" "$attrium"
python3 "$corpus/run_folds.py" "$attrium"
# One program expects MLIR's fault of leaving an alias in an opaque body undefined. See docs/differences.md.
python3 "$corpus/run_programs.py" "$attrium" --pass-at 99.95
python3 "$corpus/run_programs.py" "$attrium" --check read-bytecode --check write-bytecode --every 5 --pass-at 99.7
python3 "$corpus/run_mutants.py" "$attrium"
"$attrium" opt "$corpus/xevm-kernel.mlir" | diff - <(mlir-opt-22 "$corpus/xevm-kernel.mlir")
