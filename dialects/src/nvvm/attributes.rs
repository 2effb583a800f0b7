//! The checks of `#nvvm.target`, and of the attributes `nvvm.*` on operations.

use attrium::ir::Op;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::NvvmTarget;

pub(super) fn verify_nvvm_target_attr(target: &NvvmTarget<'_>) -> Result<()> {
    ensure!((0..=3).contains(&target.o), "the optimization level must be from 0 to 3");
    ensure!(!target.triple.is_empty() && !target.chip.is_empty(), "a target needs a triple and a chip");
    let has_paths = target.link.is_none_or(|files| files.iter().all(|file| file.isa::<StringAttr>()));
    ensure!(has_paths, "the files to link must be strings");
    Ok(())
}

pub(super) fn verify_op_attr<'c>(op: Op<'_, 'c>, NamedAttr { name, value }: NamedAttr<'c>) -> Result<()> {
    match name.as_str() {
        Some("nvvm.kernel") => ensure!(op.name() == "llvm.func", "cannot have {name}, which is for 'llvm.func'"),
        Some("nvvm.maxntid" | "nvvm.reqntid" | "nvvm.cluster_dim") => {
            let fits =
                value.dyn_cast::<DenseI32ArrayAttr>().is_some_and(|sizes| (1..=3).contains(&sizes.as_slice().len()));
            ensure!(fits, "needs an array of one to three 'i32' as the value of {name}");
        }
        Some("nvvm.minctasm" | "nvvm.maxnreg" | "nvvm.cluster_max_blocks") => {
            ensure!(value.isa::<IntegerAttr>(), "needs an integer as the value of {name}");
        }
        Some("nvvm.blocksareclusters") => {
            let has_sizes = op.attr("nvvm.reqntid").is_some() && op.attr("nvvm.cluster_dim").is_some();
            ensure!(has_sizes, "needs 'nvvm.reqntid' and 'nvvm.cluster_dim' beside {name}");
        }
        _ => {}
    }
    Ok(())
}
