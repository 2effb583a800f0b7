#!/usr/bin/env bash
# Bytecode of every version, exchanged with mlir-opt-22 in both directions.
set -euo pipefail

cargo test --locked -p attrium-bytecode --test bytecode -- --ignored
