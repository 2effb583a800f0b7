# shellcheck shell=bash
# Sourced by the scripts that need the workspace's programs. It sets `programs` to their folder.
#
# Cargo builds a package anew for each set of features, so these scripts all use the build that the tests have.
cargo test --quiet --workspace --locked --no-run
programs=$(cargo metadata --format-version 1 --no-deps | grep -oP '"target_directory":"\K[^"]+')/debug
export programs
