#!/usr/bin/env bash
# The conformance corpora, if they are in ../shared: attributes, folds and real modules.
set -euo pipefail
corpus=../shared/conformance
if [[ ! -d $corpus ]]; then
    echo "SKIPPED the conformance corpora, as there is no $corpus. None of their cases was checked."
    exit 0
fi

cargo build --locked -p attrium-cli --bin attrium
target=$(cargo metadata --format-version 1 --no-deps | python3 -c 'import json, sys; print(json.load(sys.stdin)["target_directory"])')
attrium=$target/debug/attrium
python3 "$corpus/run_attributes.py" "$attrium"
python3 "$corpus/run_modules.py" "$attrium"
python3 "$corpus/run_folds.py" "$attrium"
