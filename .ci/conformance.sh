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
export ATTRIUM=$target/debug/attrium
python3 "$corpus/run_attributes.py" "$ATTRIUM"
python3 "$corpus/run_modules.py" "$ATTRIUM"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
wide='"expect".*f(80|128)'
grep -hvE "$wide" "$corpus"/folds/*.jsonl >"$work/narrow.jsonl"
python3 "$corpus/run_folds.py" "$ATTRIUM" "$work/narrow.jsonl"

# An f80 or f128 that f64 cannot hold prints as its bits, where the corpus has MLIR's digits, which
# read back as another value. So MLIR reprints these results before they are compared.
grep -hE "$wide" "$corpus"/folds/*.jsonl >"$work/wide.jsonl"
cat >"$work/reprint" <<'SCRIPT'
#!/usr/bin/env bash
set -o pipefail
"$ATTRIUM" "$@" | mlir-opt-22 --mlir-print-op-generic --mlir-print-local-scope
SCRIPT
chmod +x "$work/reprint"
python3 "$corpus/run_folds.py" "$work/reprint" "$work/wide.jsonl"
