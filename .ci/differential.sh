#!/usr/bin/env bash
# A seeded round of generated and damaged attributes, each compared with mlir-opt-22.
set -euo pipefail
cargo test --locked -p attrium-tests --test differential -- --ignored --nocapture
