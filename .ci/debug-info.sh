#!/usr/bin/env bash
# A large module with debug info, compiled by rustc, is printed and exchanged in bytecode as mlir-opt-22 does.
set -euo pipefail

source .ci/workspace.bash
attrium=$programs/attrium
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

rustc -g --emit=llvm-ir --crate-name counts -o "$work/counts.ll" - <<'RUST'
use std::collections::{BTreeMap, HashMap};

fn main() {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for word in std::env::args() {
        *counts.entry(word).or_default() += 1;
    }
    println!("{:?}", counts.into_iter().collect::<BTreeMap<_, _>>());
}
RUST
module=$work/counts.mlir
mlir-translate-22 --import-llvm --mlir-print-debuginfo "$work/counts.ll" -o "$module"
[ "$(wc -c <"$module")" -gt 2000000 ] || { echo "error: the module is no larger than 2 MB" >&2; exit 1; }

"$attrium" opt "$module" | cmp - <(mlir-opt-22 "$module")

# The second has the kinds of debug info that rustc does not emit.
for file in "$module" dialects/tests/llvm/locations.mlir; do
    mlir-opt-22 --mlir-print-debuginfo "$file" -o "$work/expected.mlir"
    "$attrium" opt --mlir-print-debuginfo "$file" | cmp - "$work/expected.mlir"
    "$attrium" opt --emit-bytecode "$file" | mlir-opt-22 --mlir-print-debuginfo | cmp - "$work/expected.mlir"
    mlir-opt-22 --emit-bytecode "$file" | "$attrium" opt --mlir-print-debuginfo | cmp - "$work/expected.mlir"
done
