#!/usr/bin/env bash
# A derived attribute becomes few functions in its author's crate. Unlike a time, their number is not noisy.
set -euo pipefail
cd "$(dirname "$0")/.."

# A set is a struct, an enum, and a struct with defaults and a verifier. Two of its functions are the author's.
most=8

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
library=$(cargo build --package attrium --message-format=json | grep -o '[^"]*/libattrium\.rlib')

# functions SETS: how many an unoptimised build of so many sets defines.
functions() {
    bash benches/dialect.sh "$1" 2 >"$work/author.rs"
    rustc --edition 2024 --crate-type lib --emit llvm-ir --out-dir "$work" \
        --extern "attrium=$library" -L "$(dirname "$library")/deps" "$work/author.rs"
    grep -c '^define ' "$work/author.ll"
}

few=$(functions 1)
more=$(functions 5)
each=$(((more - few + 3) / 4))
echo "functions for each set of three attributes: $each, of at most $most"
((each <= most))
