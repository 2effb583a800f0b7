//! Global buffers.

use attrium::builtin::ElementsAttr;
use attrium::ir::{Op, OpParser, OpPrinter, Symbols};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{GetGlobalOp, GlobalOp, ops};

pub(super) fn parse_global_memref_op_type_and_initial_value<'c>(
    p: &mut OpParser<'c>,
) -> Result<(MemRefType<'c>, Option<Attr<'c>>)> {
    let (ctx, ty) = (p.context(), p.value::<MemRefType<'c>>()?);
    let value = match p.eat("=") {
        false => None,
        true if p.eat("uninitialized") => Some(UnitAttr::get(ctx).erase()),
        true => {
            let tensor = RankedTensorType::get_checked(ctx, ty.shape(), ty.element_type(), None)?;
            let (start, value) = (p.position(), p.attr_of_type(tensor)?);
            if value.isa::<UnitAttr<'c>>() {
                return Err(p.error("expected elements or 'uninitialized'").at(p.span_from(start)));
            }
            Some(value)
        }
    };
    Ok((ty, value))
}

pub(super) fn print_global_memref_op_type_and_initial_value<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    ty: MemRefType<'c>,
    initial_value: Option<Attr<'c>>,
) {
    p.ty(ty);
    match initial_value {
        Some(value) if value.isa::<UnitAttr<'c>>() => p.text(" = uninitialized"),
        Some(value) if value.isa::<ElementsAttr<'c>>() => p.text(" = ").attr_without_type(value),
        Some(value) => p.text(" = ").attr(value),
        None => p,
    };
}

/// The text leaves out the type of the elements, which is read back as a tensor with no encoding.
pub(super) fn has_plain_initial_value(op: GlobalOp<'_, '_>) -> bool {
    let elements = op.initial_value().and_then(Handle::dyn_cast::<ElementsAttr<'_>>);
    let is_plain = |ty: RankedTensorType<'_>| ty.encoding().is_none();
    elements.is_none_or(|elements| elements.ty().erase().dyn_cast().is_some_and(is_plain))
}

pub(super) fn verify_global_op(op: GlobalOp<'_, '_>) -> Result<()> {
    let ty = op.ty();
    ensure!(ShapedType::from(ty).has_static_shape(), "needs a static shape, which '{ty}' does not have");
    let Some(value) = op.initial_value().filter(|value| !value.isa::<UnitAttr<'_>>()) else { return Ok(()) };
    // A dialect's own attribute may stand for elements too.
    let Some(found) = value.ty().and_then(Handle::dyn_cast::<ShapedType<'_>>) else {
        bail!("needs elements as its initial value");
    };
    ensure!(
        found.shape() == Some(ty.shape()) && found.element_type() == ty.element_type(),
        "has the type '{ty}', but an initial value of type '{found}'"
    );
    Ok(())
}

pub(super) fn verify_symbols_get_global_op<'m, 'c>(
    op: GetGlobalOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let (name, found) = (op.name(), op.result().ty());
    // The global may be carried as an unknown operation, so it has no typed view.
    let global = symbols.resolve(*op, *name).filter(|global| global.name() == ops::Global.name());
    let Some(global) = global else { bail!("refers to {name}, which is not a 'memref.global'") };
    if let Some(wanted) = global.attr_of::<TypeAttr<'c>>("type").map(|attr| attr.value()) {
        ensure!(found == wanted, "gives '{found}', but {name} has the type '{wanted}'");
    }
    Ok(())
}
