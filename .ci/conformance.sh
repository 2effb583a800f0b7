#!/usr/bin/env bash
# The conformance corpora, if they are in ../shared: attributes, folds and real modules.
set -euo pipefail
corpus=../shared/conformance
if [[ ! -d $corpus ]]; then
    echo "skipped: there is no $corpus"
    exit 0
fi

cargo build --locked -p attrium-cli --bin attrium
target=$(cargo metadata --format-version 1 --no-deps | python3 -c 'import json, sys; print(json.load(sys.stdin)["target_directory"])')
for runner in attributes folds modules; do
    python3 "$corpus/run_$runner.py" "$target/debug/attrium"
done
