#!/usr/bin/env bash
# The example front end's output is lowered by MLIR and run.
set -euo pipefail
source .ci/workspace.bash
cargo build --quiet --workspace --locked --examples

result=$("$programs/examples/tally" examples/examples/tally/fibonacci.tally |
    mlir-opt-22 --convert-scf-to-cf --convert-to-llvm | mlir-runner-22 --entry-point-result=i64)
echo "fibonacci.tally gives $result"
[[ $result == 42 ]]
