#!/usr/bin/env bash
# Lints fuzz/, which is outside the workspace, and gives each target a seeded round.
# The build is unoptimised, to be quick. For a long search, leave out `--dev` and `-runs`.
set -euo pipefail
cd fuzz
cargo fmt --check
cargo clippy --all-targets --locked -- -D warnings
cargo install --debug --locked cargo-fuzz --version 0.13.2

corpus=$(mktemp -d)
trap 'rm -rf "$corpus"' EXIT
for target in $(cargo fuzz list); do
    mkdir "$corpus/$target"
    # One import takes as long as many inputs of the other targets.
    runs=$([ "$target" = import ] && echo 500 || echo 2000)
    cargo fuzz run --dev --sanitizer none "$target" "$corpus/$target" "seeds/$target" -- \
        -dict="dictionaries/$target.dict" -seed=1 -runs="$runs" -timeout=20 -close_fd_mask=3 -verbosity=0 \
        -print_funcs=0 -print_final_stats=1
done
