//! The checks of calls.

use attrium::builtin::{FusedLoc, UnknownLoc};
use attrium::ir::{Symbols, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::branch::enclosing_function;
use super::call::Site;
use super::references::resolve;
use super::{
    AssumeOp, CallIntrinsicOp, CallOp, DiSubprogramAttr, IFuncOp, InlineAsmOp, InvokeOp, LandingpadOp, LlvmFuncOp,
    LlvmFunctionType, LlvmPointerType, TailCallKind,
};

fn verify_bundles(bundles: &[ValueRange<'_, '_>], tags: Option<ArrayAttr<'_>>) -> Result<()> {
    let tags = tags.map_or(&[][..], ArrayAttr::elements);
    ensure!(tags.len() == bundles.len(), "has {} tags for {} operand bundles", tags.len(), bundles.len());
    ensure!(tags.iter().all(|tag| tag.isa::<StringAttr>()), "needs a string as the tag of each operand bundle");
    Ok(())
}

impl<'c> Site<'_, 'c> {
    fn verify(&self) -> Result<()> {
        if let Some(ty) = self.callee_type {
            ensure!(ty.var_arg(), "can name its callee's type only if that is variadic");
            self.verify_against(ty)?;
        }
        verify_bundles(&self.bundles, self.tags)
    }

    fn verify_against(&self, callee: LlvmFunctionType<'c>) -> Result<()> {
        let (given, wanted) = (self.arguments.len(), callee.params().len());
        ensure!(given == wanted || (callee.var_arg() && given > wanted), "passes {given} arguments to '{callee}'");
        for (index, (given, &wanted)) in self.arguments.types().zip(callee.params()).enumerate() {
            ensure!(given == wanted, "passes '{given}' as argument #{index}, where the callee takes '{wanted}'");
        }
        ensure!(self.op.result_range().types().eq(callee.result()), "must have the result of '{callee}'");
        Ok(())
    }
}

pub(super) fn verify_call_op(op: CallOp<'_, '_>) -> Result<()> {
    let site = Site::from(op);
    let has_pointer = site.pointer.first().is_some_and(|pointer| pointer.ty().isa::<LlvmPointerType>());
    ensure!(site.callee.is_some() || has_pointer, "needs a callee, or a pointer as its first operand");
    site.verify()
}

pub(super) fn verify_symbols_call_op<'m, 'c>(op: CallOp<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    let Some(name) = op.callee() else { return Ok(()) };
    let Some(callee) = resolve(*op, name, symbols)? else { return Ok(()) };
    let ty = if let Some(function) = callee.dyn_cast::<LlvmFuncOp>() {
        verify_call_location(op, function)?;
        Some(function.function_type())
    } else {
        callee.dyn_cast::<IFuncOp>().and_then(|ifunc| ifunc.i_func_type().dyn_cast())
    };
    let Some(ty) = ty else { bail!("calls {name}, which is not an LLVM function or ifunc") };
    ensure!(!ty.var_arg() || op.var_callee_type().is_some(), "needs `vararg(...)` to call a variadic function");
    Site::from(op).verify_against(ty)
}

/// Inlining one function with debug info into another needs the place of the call.
fn verify_call_location(call: CallOp<'_, '_>, callee: LlvmFuncOp<'_, '_>) -> Result<()> {
    let has_debug_info = |function: LlvmFuncOp<'_, '_>| {
        function.location().dyn_cast().and_then(FusedLoc::metadata).is_some_and(Handle::isa::<DiSubprogramAttr>)
    };
    let is_lacking = callee.body().entry().is_some()
        && call.location().isa::<UnknownLoc>()
        && has_debug_info(callee)
        && enclosing_function(*call).is_some_and(has_debug_info);
    ensure!(!is_lacking, "needs a location, as both its function and its callee have debug info");
    Ok(())
}

pub(super) fn verify_invoke_op(op: InvokeOp<'_, '_>) -> Result<()> {
    let lands = op.unwind_dest().first().is_some_and(|first| first.dyn_cast::<LandingpadOp>().is_some());
    ensure!(lands, "must unwind to a block that starts with 'llvm.landingpad'");
    Site::from(op).verify()
}

pub(super) fn verify_call_intrinsic_op(op: CallIntrinsicOp<'_, '_>) -> Result<()> {
    ensure!(op.intrin().starts_with(b"llvm."), "needs the name of an intrinsic, which starts with 'llvm.'");
    Site::from(op).verify()
}

pub(super) fn verify_intr_assume_op(op: AssumeOp<'_, '_>) -> Result<()> {
    verify_bundles(&op.op_bundle_operands(), op.op_bundle_tags())
}

pub(super) fn verify_inline_asm_op(op: InlineAsmOp<'_, '_>) -> Result<()> {
    ensure!(op.tail_call_kind() != TailCallKind::MustTail, "cannot be a 'musttail' call");
    Ok(())
}
