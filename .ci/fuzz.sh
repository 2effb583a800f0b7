#!/usr/bin/env bash
# Lints fuzz/, which is outside the workspace, and gives each target a seeded round.
# Arguments go to libFuzzer: `-runs=-1 -max_total_time=600` is ten minutes for each target.
set -euo pipefail
cd fuzz
cargo fmt --check
cargo clippy --all-targets --locked -- -D warnings
cargo install --debug --locked cargo-fuzz --version 0.13.2

corpus=$(mktemp -d)
trap 'rm -rf "$corpus"' EXIT
for target in $(cargo fuzz list); do
    mkdir "$corpus/$target"
    cargo fuzz run --sanitizer none --codegen-units 16 "$target" "$corpus/$target" "seeds/$target" -- \
        -dict="dictionaries/$target.dict" -seed=1 -runs=20000 -timeout=20 -close_fd_mask=3 -verbosity=0 \
        -print_final_stats=1 "$@"
done
