//! `llvm.func`.

use attrium::ir::function::{self, Signature};
use attrium::ir::{OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::compatible::is_compatible_type;
use super::keywords::{
    parse_calling_convention, parse_comdat_use, parse_linkage_and_visibility, parse_symbol_name, parse_unnamed_addr,
    print_comdat_use, print_unless,
};
use super::parameter_attrs::verify_parameter_attrs;
use super::{CConv, Linkage, LlvmFuncOp, LlvmFunctionType, LlvmVoidType, UnnamedAddr, VScaleRangeAttr, Visibility};

/// `weak hidden fastcc @f(%x: i32, ...) -> i32 vscale_range(1, 2) comdat(@a::@b) attributes {...} { ... }`
pub(super) fn parse_func_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_linkage_and_visibility(p);
    parse_unnamed_addr(p);
    parse_calling_convention(p);
    parse_symbol_name(p)?;
    let (ctx, start) = (p.context(), p.position());
    let signature = Signature::parse_variadic(p)?;
    let ty = type_of(ctx, &signature).map_err(|error| error.at(p.span_from(start)))?;
    p.set_attr("function_type", TypeAttr::get(ctx, ty));
    if p.eat("vscale_range") {
        let mut bound =
            |before| p.expect(before).and_then(|()| IntegerAttr::get_checked(ctx, ctx.i32_type(), p.value()?));
        let range = VScaleRangeAttr::get(ctx, bound("(")?, bound(",")?);
        p.set_attr("vscale_range", range);
        p.expect(")")?;
    }
    parse_comdat_use(p)?;
    p.attr_dict_with_keyword()?;
    signature.set_attrs(p)?;
    if p.at_brace() {
        return p.region(&signature.arguments);
    }
    p.add_empty_region();
    Ok(())
}

fn type_of<'c>(ctx: &'c Context, signature: &Signature<'c>) -> Result<LlvmFunctionType<'c>> {
    let result = match *signature.results {
        [] => LlvmVoidType::get(ctx).into(),
        [only] => only,
        _ => bail!("an LLVM function has at most one result"),
    };
    signature.inputs.iter().chain([&result]).copied().try_for_each(verify_compatible)?;
    LlvmFunctionType::get_checked(ctx, result, &signature.inputs, signature.is_variadic)
}

fn verify_compatible(ty: Ty<'_>) -> Result<()> {
    ensure!(is_compatible_type(ty), "has '{ty}' in its signature, which LLVM cannot express");
    Ok(())
}

pub(super) fn print_func_op<'m, 'c>(op: LlvmFuncOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    const WRITTEN: [&str; 10] = [
        "sym_name",
        "function_type",
        "arg_attrs",
        "res_attrs",
        "linkage",
        "CConv",
        "visibility_",
        "unnamed_addr",
        "comdat",
        "vscale_range",
    ];
    print_unless(p, op.linkage(), Linkage::External);
    print_unless(p, op.visibility(), Visibility::Default);
    print_unless(p, op.unnamed_addr().unwrap_or(UnnamedAddr::None), UnnamedAddr::None);
    print_unless(p, op.c_conv(), CConv::C);
    let ty = op.function_type();
    function::print_signature(
        *op,
        p.text(" ").symbol(op.sym_name()),
        ty.params(),
        ty.var_arg(),
        ty.result().as_slice(),
    );
    if let Some(range) = op.vscale_range() {
        p.text(" vscale_range(").big_integer(&range.min_range().value());
        p.text(", ").big_integer(&range.max_range().value()).text(")");
    }
    print_comdat_use(p, op.comdat());
    p.attr_dict_with_keyword(*op, &WRITTEN);
    if op.body().entry().is_some() {
        p.text(" ").region_after_arguments(op.body());
    }
}

/// The custom form takes only LLVM's types, and gives the bounds of `vscale_range` the type `i32`.
pub(super) fn fits_func_op(op: LlvmFuncOp<'_, '_>) -> bool {
    let is_i32 = |bound: IntegerAttr<'_>| bound.ty().is_signless_integer(32);
    is_compatible_type(op.function_type().into())
        && op.vscale_range().is_none_or(|range| is_i32(range.min_range()) && is_i32(range.max_range()))
}

pub(super) fn verify_func_op(op: LlvmFuncOp<'_, '_>) -> Result<()> {
    let (ty, linkage) = (op.function_type(), op.linkage());
    function::verify_attrs(*op, ty.params().len(), ty.result().iter().len())?;
    verify_parameter_attrs(op)?;
    ensure!(linkage != Linkage::Common, "cannot have the linkage 'common'");
    if op.body().entry().is_none() {
        let is_external = matches!(linkage, Linkage::External | Linkage::ExternWeak);
        ensure!(is_external, "has no body, so its linkage must be 'external' or 'extern_weak'");
        return Ok(());
    }
    ensure!(!(op.no_inline() && op.always_inline()), "cannot be both 'no_inline' and 'always_inline'");
    ensure!(op.no_inline() || !op.optimize_none(), "must be 'no_inline' to be 'optimize_none'");
    function::verify_entry(*op, ty.params())?;
    ty.params().iter().copied().try_for_each(verify_compatible)
}
