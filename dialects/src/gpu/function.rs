//! `gpu.func` and `gpu.return`.

use attrium::ir::function::{self, Signature};
use attrium::ir::{Argument, Op, OpParser, OpPrinter, Value};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::buffers::{
    Buffers, WORKGROUP_COUNT, arguments_of, parse_buffers, print_buffers, set_implied_attr, set_workgroup_count,
};
use super::{GpuFuncOp, ReturnOp};

const KERNEL: &str = "gpu.kernel";
const WORKGROUP_ATTRS: &str = "workgroup_attrib_attrs";
const PRIVATE_ATTRS: &str = "private_attrib_attrs";

impl<'m, 'c> GpuFuncOp<'m, 'c> {
    /// Whether the host can launch the function.
    pub fn is_kernel(self) -> bool {
        is_kernel(*self)
    }

    /// The buffers that the threads of a workgroup share.
    pub fn workgroup_buffers(self) -> impl Iterator<Item = Value<'m, 'c>> {
        self.buffers().workgroup()
    }

    /// The buffers that each thread has for itself.
    pub fn private_buffers(self) -> impl Iterator<Item = Value<'m, 'c>> {
        self.buffers().private()
    }

    fn buffers(self) -> Buffers<'m, 'c> {
        Buffers::new(*self, self.function_type().inputs().len())
    }
}

/// A function of any dialect can be marked as a kernel.
pub(super) fn is_kernel(function: Op<'_, '_>) -> bool {
    function.attr_of::<UnitAttr>(KERNEL).is_some()
}

/// `@f(%x: f32) workgroup(...) private(...) kernel attributes {...} { ... }`
pub(super) fn parse_func_op(p: &mut OpParser<'_>) -> Result<()> {
    let ctx = p.context();
    let name = StringAttr::get(ctx, p.symbol()?);
    let signature = Signature::parse(p)?;
    ensure!(signature.arguments.len() == signature.inputs.len(), "needs a name for each argument");
    let workgroup = parse_buffers_with_attrs(p, "workgroup")?;
    let private = parse_buffers_with_attrs(p, "private")?;
    let is_kernel = p.eat("kernel");
    p.attr_dict_with_keyword()?;

    set_implied_attr(p, "sym_name", name)?;
    set_implied_attr(p, "function_type", TypeAttr::get(ctx, signature.ty(ctx)))?;
    set_workgroup_count(p, &workgroup.0)?;
    if is_kernel {
        set_implied_attr(p, KERNEL, UnitAttr::get(ctx))?;
    }
    signature.set_attrs(p)?;
    let mut arguments = signature.arguments;
    for (name, (buffers, attrs)) in [(WORKGROUP_ATTRS, workgroup), (PRIVATE_ATTRS, private)] {
        arguments.extend(buffers);
        attrs.map_or(Ok(()), |attrs| set_implied_attr(p, name, attrs))?;
    }
    p.region(&arguments)
}

/// There is an array of attributes only if some buffer has any.
fn parse_buffers_with_attrs<'c>(
    p: &mut OpParser<'c>,
    keyword: &str,
) -> Result<(Vec<Argument<'c>>, Option<ArrayAttr<'c>>)> {
    let ctx = p.context();
    let (buffers, attrs): (Vec<_>, Vec<_>) =
        parse_buffers(p, keyword, OpParser::argument_with_attrs)?.into_iter().unzip();
    let attrs = attrs.iter().flatten().any(|attrs| !attrs.is_empty()).then(|| {
        let all = attrs.iter().map(|attrs| attrs.unwrap_or_else(|| DictionaryAttr::empty(ctx)).erase());
        ArrayAttr::get(ctx, &all.collect::<Vec<_>>())
    });
    Ok((buffers, attrs))
}

pub(super) fn print_func_op<'m, 'c>(op: GpuFuncOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    const WRITTEN: [&str; 8] = [
        "sym_name",
        "function_type",
        "arg_attrs",
        "res_attrs",
        KERNEL,
        WORKGROUP_COUNT,
        WORKGROUP_ATTRS,
        PRIVATE_ATTRS,
    ];
    let (Some(name), ty) = (op.symbol_name(), op.function_type()) else { return };
    function::print_signature(*op, p.text(" ").symbol(name.value()), ty.inputs(), false, ty.results());
    print_buffers(p, "workgroup", op.workgroup_buffers(), op.workgroup_attrib_attrs());
    print_buffers(p, "private", op.private_buffers(), op.private_attrib_attrs());
    if op.is_kernel() {
        p.text(" kernel");
    }
    p.attr_dict_with_keyword(*op, &WRITTEN).text(" ").region_after_arguments(op.body());
}

pub(super) fn fits_func_op(op: GpuFuncOp<'_, '_>) -> bool {
    let fits = |attrs: Option<ArrayAttr<'_>>, count| attrs.is_none_or(|attrs| attrs.len() <= count);
    op.buffers().fit()
        && op.attr(KERNEL).is_none_or(Handle::isa::<UnitAttr>)
        && fits(op.workgroup_attrib_attrs(), op.workgroup_buffers().count())
        && fits(op.private_attrib_attrs(), op.private_buffers().count())
}

pub(super) fn verify_func_op(op: GpuFuncOp<'_, '_>) -> Result<()> {
    let ty = op.function_type();
    ensure!(op.symbol_name().is_some(), "needs a string as its 'sym_name'");
    function::verify_attrs(*op, ty.inputs().len(), ty.results().len())?;
    ensure!(!op.is_kernel() || ty.results().is_empty(), "is a kernel, so cannot have results");
    ensure!(op.body().entry().is_some(), "needs a body");
    op.buffers().verify()?;
    for (index, (found, &wanted)) in arguments_of(*op).map(Value::ty).zip(ty.inputs()).enumerate() {
        ensure!(found == wanted, "takes '{wanted}' as argument {index}, but its body takes '{found}'");
    }
    Ok(())
}

pub(super) fn verify_return_op(op: ReturnOp<'_, '_>) -> Result<()> {
    let Some(ty) = op.parent().and_then(function::type_of) else { return Ok(()) };
    let is_matched = op.operand_range().types().eq(ty.results().iter().copied());
    ensure!(is_matched, "returns other types than its function, which has the type '{ty}'");
    Ok(())
}
