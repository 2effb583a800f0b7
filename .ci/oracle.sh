#!/usr/bin/env bash
# The tests that take minutes or compare with MLIR: random definitions against ODS, random attributes, and
# bytecode of every version. The test `upstream` is run by hand: docs/differences.md lists what it still finds.
set -euo pipefail
cargo test --workspace --locked --tests -- --ignored --nocapture --skip each_operation_prints_as_in_mlir
