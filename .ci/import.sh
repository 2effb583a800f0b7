#!/usr/bin/env bash
# The importer, from .td files to crates that build: its fixtures, and the dialects that come with MLIR.
set -euo pipefail
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
CARGO_TARGET_DIR=$(cargo metadata --format-version 1 --no-deps | grep -oP '"target_directory":"\K[^"]+')
export CARGO_TARGET_DIR

cargo test -p attrium-import --test import -- --ignored
cp "$CARGO_TARGET_DIR/debug/attrium-import" "$work"
cd "$work"

# Usage: import_crate NAME ARGUMENT...
import_crate() {
    ./attrium-import --path "$root" --name "$1" --output "$@" | tail -n 3
}

# Usage: cargo_on NAME COMMAND ARGUMENT...
cargo_on() {
    # From the root, so that cargo has the same configuration as for the workspace.
    (cd "$root" && cargo "$2" --manifest-path "$work/$1/Cargo.toml" "${@:3}")
}

# Usage: lint NAME
lint() {
    # With the same versions, the dependencies need no second build.
    cp "$root/Cargo.lock" "$1"
    cargo_on "$1" fmt --check
    cargo_on "$1" clippy --all-targets -- -D warnings
    RUSTDOCFLAGS='-D warnings' cargo_on "$1" doc --no-deps
}

import_crate fixtures "$root"/import/tests/fixtures/*.json --dialect={async,odd,toy}
lint fixtures

include=$(llvm-config-22 --includedir)
dumps=()
while read -r source; do
    dump=$(tr / _ <<<"${source#"$include/"}").json
    # A few files are fragments that only others can include.
    if llvm-tblgen-22 --dump-json -I "$include" -I "$(dirname "$source")" "$source" -o "$dump" 2>/dev/null; then
        dumps+=("$dump")
    fi
done < <(grep -rlE --include='*.td' 'let mnemonic|(TypeDef|AttrDef|EnumAttr|_Type|_Attr)<' "$include/mlir/Dialect" | sort)
dialects=(--dialect={acc,amdgpu,amx,arith,arm_sme,async,complex,dlti,emitc,gpu,index,irdl,linalg,llvm,ml_program,mpi}
    --dialect={nvgpu,nvvm,omp,pdl,ptr,rocdl,shape,shard,smt,sparse_tensor,spirv,tosa,transform,ub,vector,wasmssa}
    --dialect={xegpu,xevm})

import_crate upstream "${dumps[@]}" "${dialects[@]}"
mv upstream first
import_crate upstream "${dumps[@]}" "${dialects[@]}"
diff --recursive first upstream
lint upstream
cargo_on upstream build --example tool
cp "$CARGO_TARGET_DIR/debug/examples/tool" .

text='module attributes {t.a = #gpu<dim x>, t.b = #llvm.loop_annotation<unroll = <count = 4>>, t.c = !smt.bv<8>} {}'
diff <(./tool opt --allow-unregistered-dialect <<<"$text") <(mlir-opt-22 <<<"$text")

conformance=$root/../shared/conformance
if [ -d "$conformance" ]; then
    python3 "$conformance/run_attributes.py" ./tool "$conformance/dialects/upstream.jsonl" | tail -n 20
fi
