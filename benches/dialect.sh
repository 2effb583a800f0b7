#!/usr/bin/env bash
# Prints a dialect whose cost to build is measured.
# Usage: dialect.sh SETS LEVEL   So many sets of three attributes, with LEVEL as a default.
set -euo pipefail

members=
echo 'use attrium::prelude::*;'
for set in $(seq "$1"); do
    members+="Shape$set, Scope$set, Target$set, "
    cat <<RUST
#[derive(Attribute)]
#[attr(mnemonic = "shape$set")]
pub struct Shape$set { m: i32, n: i32, k: i32 }

#[derive(Attribute, Clone, Copy, Debug, PartialEq, Eq)]
#[attr(mnemonic = "scope$set", rename_all = "lowercase")]
pub enum Scope$set { Lane, Subgroup, Workgroup, Cluster, Device, System }

#[derive(Attribute)]
#[attr(mnemonic = "target$set", verify = Self::verify)]
pub struct Target$set<'c> {
    #[attr(default = $2)]
    level: i32,
    #[attr(default = "spirv64")]
    triple: &'c str,
    #[attr(default = "bmg")]
    chip: &'c str,
    flags: Option<DictionaryAttr<'c>>,
    files: Option<ArrayAttr<'c>>,
}

impl Target$set<'_> {
    fn verify(&self) -> attrium::Result<()> {
        attrium::ensure!(self.level <= 3, "the level is too high");
        Ok(())
    }
}
RUST
done
echo "attrium::dialect! { pub Demo = \"demo\" { attributes: [$members] } }"
