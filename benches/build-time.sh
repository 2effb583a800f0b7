#!/usr/bin/env bash
# Measures what Attrium costs a dialect's author to build, in debug, in seconds.
# Usage: build-time.sh [COMMAND...]   COMMAND rebuilds the same attributes another way, for comparison.
set -euo pipefail

runtime=$(cd "$(dirname "$0")/../runtime" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=$work/target
TIMEFORMAT=%R

seconds() { { time "$@" >"$work/log" 2>&1; } 2>&1 || { cat "$work/log" >&2 && false; }; }
best() { sort -n | head -n 1; }

# new_crate DEPENDENCY
new_crate() {
    rm -rf "$work/author" "$CARGO_TARGET_DIR"
    mkdir -p "$work/author/src"
    cd "$work/author"
    printf '[package]\nname = "author"\nedition = "2024"\n[dependencies]\n%s\n' "$1" >Cargo.toml
    touch src/lib.rs
    cargo fetch --quiet
}

write_dialect() { bash "$runtime/../benches/dialect.sh" "$@"; }
write_operations() { bash "$runtime/../benches/operations.sh" "$@"; }

# rebuild SETS: the best of three builds, each after an edit.
rebuild() {
    for level in 0 1 2; do
        write_dialect "$1" "$level" >src/lib.rs
        seconds cargo build
    done | best
}

# The best of three builds of the author's crate alone, each from nothing.
first_build() {
    for _ in 1 2 3; do
        cargo clean --quiet --package author
        seconds cargo build
    done | best
}

new_crate 'pliron = "0.20"'
echo "clean build with pliron: $(seconds cargo build)"
new_crate "attrium = { path = \"$runtime\" }"
echo "clean build with attrium: $(seconds cargo build)"

echo "rebuild of 3 attributes: $(rebuild 1)"
if [ $# -gt 0 ]; then
    echo "rebuild by the given command: $(for _ in 1 2 3; do seconds "$@"; done | best)"
fi
for sets in 10 100; do
    write_dialect "$sets" 2 >src/lib.rs
    echo "first build of $((3 * sets)) attributes: $(first_build)"
done

write_operations 1000 >src/lib.rs
echo "first build of 1000 operations: $(first_build)"

# Printing the expansion is an unstable option of rustc. The variable unlocks it for this crate alone.
write_dialect 1 2 >src/lib.rs
lines=$(RUSTC_BOOTSTRAP=author cargo rustc --quiet --profile check -- -Zunpretty=expanded | wc -l)
echo "expanded lines for each attribute: $((lines / 3))"
