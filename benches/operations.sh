#!/usr/bin/env bash
# Prints a dialect of declarative operations, whose cost to build is measured.
# Usage: operations.sh COUNT
set -euo pipefail

members=
echo 'use attrium::prelude::*;'
for op in $(seq "$1"); do
    members+="Scale$op, "
    cat <<RUST
#[derive(Op)]
#[op(mnemonic = "scale$op", traits(Pure), same_type(lhs, rhs, result))]
#[op(format = "\$lhs \`,\` \$rhs (\`shift\` \$shift^)? attr-dict \`:\` type(\$result)")]
pub struct Scale$op<'c> {
    #[op(operand)]
    lhs: IntegerType<'c>,
    #[op(operand)]
    rhs: IntegerType<'c>,
    shift: Option<i32>,
    #[op(result)]
    result: IntegerType<'c>,
}
RUST
done
echo "attrium::dialect! { pub Demo = \"demo\" { ops: [$members] } }"
