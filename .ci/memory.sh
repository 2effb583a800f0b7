#!/usr/bin/env bash
# The tests that lean on the uniquer's `unsafe` code, under valgrind.
set -euo pipefail

# std never frees the main thread's handle, which valgrind counts as possibly lost.
valgrind="valgrind --quiet --error-exitcode=1 --fair-sched=yes --leak-check=full --show-leak-kinds=definite,indirect"
valgrind+=" --errors-for-leak-kinds=definite,indirect"
cargo test --workspace --config "target.'cfg(all())'.runner='$valgrind'" --test storage --test walk --test elements -- \
    --skip limits_are_named
