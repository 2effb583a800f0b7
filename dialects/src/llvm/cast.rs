//! The checks of casts.

use attrium::ir::Op;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::compatible::lanes;
use super::{BitcastOp, LlvmPointerType, SExtOp, ZExtOp};

pub(super) fn verify_sext_op(op: SExtOp<'_, '_>) -> Result<()> {
    verify_extension(op.arg().ty(), op.res().ty())
}

pub(super) fn verify_zext_op(op: ZExtOp<'_, '_>) -> Result<()> {
    verify_extension(op.arg().ty(), op.res().ty())
}

fn verify_extension(from: Ty<'_>, to: Ty<'_>) -> Result<()> {
    ensure!(lanes(from) == lanes(to), "cannot extend '{from}' to '{to}', which has another shape");
    let is_wider = to.element_or_self().bit_width() > from.element_or_self().bit_width();
    ensure!(is_wider, "cannot extend '{from}' to '{to}', which is no wider");
    Ok(())
}

pub(super) fn verify_bitcast_op(op: BitcastOp<'_, '_>) -> Result<()> {
    let (from, to) = (op.arg().ty(), op.res().ty());
    let space = |ty: Ty<'_>| ty.element_or_self().dyn_cast().map(LlvmPointerType::address_space);
    match (space(from), space(to)) {
        (None, None) => {}
        (Some(old), Some(new)) => {
            ensure!(lanes(from).is_some() == lanes(to).is_some(), "cannot cast between a pointer and a vector of them");
            ensure!(old == new, "cannot change a pointer's address space; 'llvm.addrspacecast' does that");
        }
        _ => bail!("cannot cast '{from}' to '{to}', as only one of them is a pointer"),
    }
    Ok(())
}

pub(super) fn verify_dereferenceable_op_interface(op: Op<'_, '_>) -> Result<()> {
    let is_pointer = op.result_range().types().all(Handle::isa::<LlvmPointerType>);
    ensure!(
        is_pointer || op.attr("dereferenceable").is_none(),
        "can call its result dereferenceable only if it is a pointer"
    );
    Ok(())
}
