#!/usr/bin/env bash
# The importer, from .td files to crates that build: its fixtures, and the dialects that come with MLIR.
#
# With --all it also lints the crate of every dialect in MLIR's headers, which takes some minutes more.
set -euo pipefail
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
source .ci/workspace.bash
export CARGO_TARGET_DIR=${programs%/debug}

cp "$programs/attrium-import" "$work"
ATTRIUM_IMPORT=$work/attrium-import dialects/regenerate.sh --check
cd "$work"

# Usage: import_crate NAME ARGUMENT...
import_crate() {
    ./attrium-import --path "$root" --name "$1" --output "$@" >"$1.txt"
    # With the same versions, the dependencies need no second build.
    cp "$root/Cargo.lock" "$1"
}

# Usage: cargo_on NAME COMMAND ARGUMENT...
cargo_on() {
    # From the root, so that cargo has the same configuration as for the workspace.
    (cd "$root" && cargo "$2" --manifest-path "$work/$1/Cargo.toml" "${@:3}")
}

# Usage: lint NAME
lint() {
    cargo_on "$1" fmt --check
    cargo_on "$1" clippy --all-targets -- -D warnings
    RUSTDOCFLAGS='-D warnings' cargo_on "$1" doc --no-deps
}

import_crate fixtures "$root"/import/tests/fixtures/*.json --dialect={async,busy,odd,toy}
lint fixtures

include=$(llvm-config-22 --includedir)
mkdir records
while read -r source; do
    dump=records/$(tr / _ <<<"${source#"$include/"}").json
    # A few files are fragments that only others can include.
    llvm-tblgen-22 --dump-json -I "$include" -I "$(dirname "$source")" "$source" -o "$dump" 2>/dev/null || true
done < <(grep -rlE --include='*.td' 'let mnemonic|_?Op<|Op *:|(TypeDef|AttrDef|EnumAttr|_Type|_Attr)<|SPIRVMiscOps|SMTIntOps' "$include/mlir/Dialect" |
    grep -vE 'SPIRV\w+Ops.td' | sort)
everything=(--dialect={acc,affine,amdgpu,amx,arith,arm_neon,arm_sme,arm_sve,async,bufferization,cf,complex,dlti,emitc}
    --dialect={func,gpu,index,irdl,linalg,llvm,math,memref,ml_program,mpi,nvgpu,nvvm,omp,pdl,pdl_interp,ptr,quant}
    --dialect={rocdl,scf,shape,shard,smt,sparse_tensor,spirv,tensor,tosa,transform,ub,vcix,vector,wasmssa,x86vector}
    --dialect={xegpu,xevm})
import_crate everything records/*.json "${everything[@]}"
tail -n 6 everything.txt
awk '$1 == "(all)" { count = $3 + $4 } END { exit count < 1800 }' everything.txt
[ "${1:-}" != --all ] || lint everything

conformance=$root/../shared/conformance
if [ -d "$conformance" ]; then
    mapfile -t corpus < <("$conformance/dialects/dump_records.sh" corpus-records | sed 's/^/--dialect=/')
    import_crate corpus corpus-records/*.json "${corpus[@]}"
    cargo_on corpus build --example tool
    cp "$CARGO_TARGET_DIR/debug/examples/tool" .
    python3 "$conformance/run_attributes.py" ./tool "$conformance/dialects/upstream.jsonl"
fi
