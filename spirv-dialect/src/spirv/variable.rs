//! Local and global variables.

use attrium::ir::{Op, OpParser, OpPrinter, ResultNames, Symbols};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::memory::pointee_of;
use super::text::{parse_i32, parse_reference, parse_symbol_name, parse_type_property};
use super::{AddressOfOp, ArrayType, GlobalVariableOp, PointerType, StorageClass, StorageClassAttr, VariableOp, ops};

/// Whether this is a pointer into a physical storage buffer.
pub(super) fn is_buffer_pointer(ty: Ty<'_>) -> bool {
    ty.dyn_cast().map(PointerType::storage_class) == Some(StorageClass::PhysicalStorageBuffer)
}

/// `init(%value) : !spirv.ptr<f32, Function>`
pub(super) fn parse_variable_op<'c>(p: &mut OpParser<'c>) -> Result<()> {
    let mut initializer = None;
    if p.eat("init") {
        p.expect("(")?;
        initializer = Some(p.operand()?);
        p.expect(")")?;
    }
    p.attr_dict()?;
    let ty: PointerType<'c> = p.colon_type()?.cast()?;
    let storage = StorageClassAttr::get(p.context(), ty.storage_class());
    p.set_attr("storage_class", storage);
    p.add_result(ty);
    p.add_operands_of(initializer.as_slice(), ty.pointee_type())
}

pub(super) fn print_variable_op<'m, 'c>(op: VariableOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    if let Some(initializer) = op.initializer() {
        p.text(" init(").operand(initializer).text(")");
    }
    p.attr_dict(*op, &["storage_class"]).text(" : ").ty(op.pointer().ty());
}

pub(super) fn fits_variable_op(op: VariableOp<'_, '_>) -> bool {
    op.initializer().is_none_or(|initializer| pointee_of(op.pointer()).is_ok_and(|ty| ty == initializer.ty()))
}

pub(super) fn verify_variable_op<'c>(op: VariableOp<'_, 'c>) -> Result<()> {
    let ty: PointerType<'c> = op.pointer().ty().cast()?;
    ensure!(
        op.storage_class() == StorageClass::Function && ty.storage_class() == StorageClass::Function,
        "must be in 'Function' storage; any other is for 'spirv.GlobalVariable'"
    );
    let is_fixed = |op: Op<'_, '_>| op.is(&ops::Constant) || op.is(&ops::ReferenceOf) || op.is(&ops::AddressOf);
    ensure!(
        op.initializer().is_none_or(|initializer| initializer.defining_op().is_some_and(is_fixed)),
        "must be initialized by a constant, or the address of a global variable"
    );
    for name in ["descriptor_set", "binding", "built_in"] {
        ensure!(op.attr(name).is_none(), "cannot have '{name}', which is for 'spirv.GlobalVariable'");
    }
    let held = ty.pointee_type().dyn_cast().map_or(ty.pointee_type(), ArrayType::element_type);
    ensure!(
        !is_buffer_pointer(held) || op.attr("aliased_pointer").is_some() != op.attr("restrict_pointer").is_some(),
        "holds a physical buffer pointer, so needs one of 'aliased_pointer' and 'restrict_pointer'"
    );
    Ok(())
}

/// `@name initializer(@value) bind(0, 1) : !spirv.ptr<f32, Uniform>`, or `built_in("Position")` in place of `bind`
pub(super) fn parse_global_variable_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_symbol_name(p)?;
    if p.eat("initializer") {
        p.expect("(")?;
        let initializer = parse_reference(p)?;
        p.set_attr("initializer", initializer);
        p.expect(")")?;
    }
    if p.eat("bind") {
        for (before, name) in [("(", "descriptor_set"), (",", "binding")] {
            p.expect(before)?;
            let number = parse_i32(p)?;
            p.set_attr(name, number);
        }
        p.expect(")")?;
    } else if p.eat("built_in") {
        p.expect("(")?;
        let name = p.attr()?;
        p.set_attr("built_in", name);
        p.expect(")")?;
    }
    p.attr_dict()?;
    parse_type_property(p)
}

pub(super) fn print_global_variable_op<'m, 'c>(op: GlobalVariableOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").symbol(op.sym_name());
    if let Some(initializer) = op.initializer() {
        p.text(" initializer(").attr(initializer).text(")");
    }
    // MLIR prints both `bind` and `built_in`, but reads only one. So the second goes into the dictionary.
    if let (Some(set), Some(binding)) = (op.descriptor_set(), op.binding()) {
        p.text(" bind(").value(&set).text(", ").value(&binding).text(")");
        p.attr_dict(*op, &["sym_name", "initializer", "type", "descriptor_set", "binding"]);
    } else {
        if let Some(name) = op.built_in() {
            p.text(" built_in(").string(name).text(")");
        }
        p.attr_dict(*op, &["sym_name", "initializer", "type", "built_in"]);
    }
    p.text(" : ").ty(op.ty());
}

pub(super) fn verify_global_variable_op(op: GlobalVariableOp<'_, '_>) -> Result<()> {
    let Some(storage) = op.ty().dyn_cast().map(PointerType::storage_class) else {
        bail!("needs a pointer type, not '{}'", op.ty());
    };
    ensure!(
        !matches!(storage, StorageClass::Generic | StorageClass::Function),
        "cannot be in '{}' storage",
        storage.keyword()
    );
    Ok(())
}

pub(super) fn verify_symbols_global_variable_op<'m, 'c>(
    op: GlobalVariableOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let Some(name) = op.initializer() else { return Ok(()) };
    let is_fixed = |op: Op<'m, 'c>| op.is(&ops::SpecConstant) || op.is(&ops::SpecConstantComposite);
    ensure!(
        symbols.resolve(*op, *name).is_some_and(is_fixed),
        "is initialized by {name}, which is no specialization constant"
    );
    Ok(())
}

pub(super) fn name_results_mlir_addressof_op(op: AddressOfOp<'_, '_>, names: &mut ResultNames<'_>) {
    write!(names.result(0), "{}_addr", op.variable().value());
}

pub(super) fn verify_symbols_mlir_addressof_op<'m, 'c>(
    op: AddressOfOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let (name, found) = (op.variable(), op.pointer().ty());
    let variable = symbols.resolve(*op, *name).and_then(|variable| variable.dyn_cast::<GlobalVariableOp<'m, 'c>>());
    let Some(wanted) = variable.map(GlobalVariableOp::ty) else { bail!("{name} is no 'spirv.GlobalVariable'") };
    ensure!(found == wanted, "has the type '{found}', but the variable has '{wanted}'");
    Ok(())
}
