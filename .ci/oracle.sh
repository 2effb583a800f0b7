#!/usr/bin/env bash
# The tests that take minutes or compare with MLIR: random definitions against ODS, random attributes, random
# instances of each shipped operation, and bytecode of every version.
set -euo pipefail
cargo test --workspace --locked --tests -- --ignored --nocapture
