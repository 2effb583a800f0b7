#!/usr/bin/env bash
# Random definitions: each is refused or reads back, and prints as the same definition does in ODS.
set -euo pipefail
cargo test -p attrium-tests --test definitions -- --ignored --nocapture
