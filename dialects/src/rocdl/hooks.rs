//! The syntax of the operations on raw buffers, and the dialect's few checks.

use attrium::ir::{Op, OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, ensure};

use crate::llvm::LlvmStructType;

/// The types of the last operands of an access, which the text leaves out: the buffer, two offsets and the flags.
fn address_types(ctx: &Context) -> [Ty<'_>; 4] {
    let word = ctx.i32_type();
    [VectorType::get(ctx, &[4], word).into(), word, word, word]
}

/// `%buffer, %offset, %scalar_offset, %flags : f32`
pub(super) fn parse_buffer_load(p: &mut OpParser<'_>) -> Result<()> {
    let (operands, ty) = (p.operands()?, p.colon_type()?);
    p.add_result(ty);
    let types = address_types(p.context());
    p.add_operands(&operands, &types)
}

/// `%data, %buffer, %offset, %scalar_offset, %flags : f32`
pub(super) fn parse_buffer_write(p: &mut OpParser<'_>) -> Result<()> {
    let data = p.operand()?;
    p.expect(",")?;
    let (operands, ty) = (p.operands()?, p.colon_type()?);
    p.add_operand(data, ty)?;
    let types = address_types(p.context());
    p.add_operands(&operands, &types)
}

pub(super) fn print_buffer_access<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let data = op.result_range().chain(op.operand_range()).take(1);
    p.text(" ").operands(op.operand_range()).text(" : ").types_of(data);
}

/// The custom form has no place for attributes, or for other types of the address.
pub(super) fn fits_buffer_access(op: Op<'_, '_>) -> bool {
    let (operands, types) = (op.operand_range(), address_types(op.context()));
    op.discardable_attrs().is_empty() && operands.slice(operands.len().saturating_sub(types.len())..).types().eq(types)
}

pub(super) fn is_llvm_dialect_compatible_struct_of_32_bit(ty: Ty<'_>) -> bool {
    let word = ty.context().i32_type();
    ty.dyn_cast::<LlvmStructType>().is_some_and(|fields| fields.elements().starts_with(&[word, word]))
}

pub(super) fn verify_op_attr<'c>(op: Op<'_, 'c>, NamedAttr { name, .. }: NamedAttr<'c>) -> Result<()> {
    let is_misplaced = name.value() == "rocdl.kernel" && op.name() != "llvm.func";
    ensure!(!is_misplaced, "cannot have {name}, which is for 'llvm.func'");
    Ok(())
}
