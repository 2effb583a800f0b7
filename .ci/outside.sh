#!/usr/bin/env bash
# Attrium as a stranger gets it: installed from a git URL, and built from its packages.
set -euo pipefail
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=$work/target

does_main_job() {
    [ "$("$1" attr '#xevm.target<chip = "pvc", O = 3>')" = '#xevm.target<O = 3, chip = "pvc">' ]
}

cd "$work"
# The upstream dialects take most of a build, and are checked once below.
cargo install --debug --locked --git "file://$root" --root installed attrium-cli --no-default-features --features bin,import
does_main_job installed/bin/attrium

# The README's example, in a crate that depends on `attrium` alone.
mkdir -p author/src
printf '[package]\nname = "author"\nedition = "2024"\n[dependencies]\nattrium.git = "file://%s"\n' "$root" >author/Cargo.toml
awk '/^```/ { if (inside) exit; inside = 1; next } inside' "$root/README.md" >author/src/main.rs
cargo run --manifest-path author/Cargo.toml

cargo package --manifest-path "$root/Cargo.toml" --workspace --no-verify --locked \
    --exclude attrium-bench --exclude attrium-examples --exclude attrium-hygiene --exclude attrium-tests
patches=()
for package in target/package/*.crate; do
    tar --extract --file "$package"
    folder=$(basename "$package" .crate)
    test -s "$folder/LICENSE-MIT" -a -s "$folder/LICENSE-APACHE" -a -s "$folder/README.md"
    patches+=(--config "patch.crates-io.${folder%-*}.path='$work/$folder'")
done
cargo check --manifest-path attrium-cli-*/Cargo.toml "${patches[@]}"
