//! `gpu.launch_func`, which names its kernel.

use attrium::ir::{Op, OpParser, OpPrinter, Operand, Symbols, Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::function::is_kernel;
use super::{GpuFuncOp, LaunchFuncOp, ops};

/// The type of the sizes of the grid and the blocks, and those of the cluster's three.
type SizeTypes<'c> = (Ty<'c>, Option<Ty<'c>>, Option<Ty<'c>>, Option<Ty<'c>>);

/// `: i32`, or nothing for `index`.
pub(super) fn parse_launch_dim_type<'c>(p: &mut OpParser<'c>, cluster: Option<Operand>) -> Result<SizeTypes<'c>> {
    let ty = if p.eat(":") { p.ty()? } else { p.context().index_type() };
    let of_cluster = cluster.map(|_| ty);
    Ok((ty, of_cluster, of_cluster, of_cluster))
}

pub(super) fn print_launch_dim_type<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    ty: Ty<'c>,
    _: Option<Value<'m, 'c>>,
    _: Option<Ty<'c>>,
    _: Option<Ty<'c>>,
    _: Option<Ty<'c>>,
) {
    if !ty.isa::<IndexType>() {
        p.text(": ").ty(ty);
    }
}

/// `args(%a : f32, %b : i32)`, or nothing.
pub(super) fn parse_launch_func_operands<'c>(p: &mut OpParser<'c>) -> Result<(Vec<Operand>, Vec<Ty<'c>>)> {
    if !p.eat("args") {
        return Ok(Default::default());
    }
    Ok(p.delimited("(", ")", |p| Ok((p.operand()?, p.colon_type()?)))?.into_iter().unzip())
}

pub(super) fn print_launch_func_operands<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    operands: ValueRange<'m, 'c>,
    _: ValueRange<'m, 'c>,
) {
    if !operands.is_empty() {
        p.text("args(").list(operands, |p, operand| p.operand(operand).text(" : ").ty(operand.ty())).text(")");
    }
}

fn cluster_types<'c>(op: LaunchFuncOp<'_, 'c>) -> [Option<Ty<'c>>; 3] {
    [op.cluster_size_x(), op.cluster_size_y(), op.cluster_size_z()].map(|size| size.map(Value::ty))
}

/// The custom form has one type for all sizes, and all of a cluster's sizes or none.
pub(super) fn has_one_size_type(op: LaunchFuncOp<'_, '_>) -> bool {
    [[None; 3], [Some(op.grid_size_x().ty()); 3]].contains(&cluster_types(op))
}

fn is_module(op: &Op<'_, '_>) -> bool {
    op.name() == "builtin.module"
}

pub(super) fn verify_launch_func_op(op: LaunchFuncOp<'_, '_>) -> Result<()> {
    let module = std::iter::successors(op.parent(), |op| op.parent()).find(is_module);
    ensure!(
        module.is_some_and(|module| module.attr_of::<UnitAttr>("gpu.container_module").is_some()),
        "must be in a module that has the attribute 'gpu.container_module'"
    );
    if let [Some(x), Some(y), Some(z)] = cluster_types(op) {
        ensure!(x == y && y == z, "needs one type for the three sizes of a cluster");
    }
    Ok(())
}

/// As in MLIR, only a launch that is directly in a function of the module is checked against its kernel.
pub(super) fn verify_kernel<'m, 'c>(op: LaunchFuncOp<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    let Some(module) = op.parent().and_then(Op::parent).filter(is_module) else { return Ok(()) };
    let name = op.kernel();
    let Some(container) = symbols.lookup(module, name.root()) else {
        bail!("launches {name}, whose module is not defined")
    };
    if container.is(&ops::Binary) || container.definition().is_none() {
        return Ok(());
    }
    ensure!(container.is(&ops::GpuModule), "launches {name}, which is not in a 'gpu.module' or a 'gpu.binary'");
    let Some(kernel) = name.nested().iter().try_fold(container, |table, name| symbols.lookup(table, name.root()))
    else {
        bail!("launches {name}, which is not defined")
    };
    let may_be_function = kernel.definition().is_none() || kernel.attr("function_type").is_some();
    ensure!(may_be_function, "launches {name}, which is not a function");
    ensure!(is_kernel(kernel), "launches {name}, which is not marked as a kernel");
    // Once a kernel is lowered to another dialect, its arguments no longer have the types of the host's.
    if let Some(ty) = kernel.dyn_cast().map(GpuFuncOp::function_type) {
        let is_matched = op.kernel_operands().types().eq(ty.inputs().iter().copied());
        ensure!(is_matched, "passes other arguments than {name} takes, which has the type '{ty}'");
    }
    Ok(())
}
