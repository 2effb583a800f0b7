//! `spirv.Constant`.

use attrium::builtin::{DenseElementsAttr, SparseElementsAttr};
use attrium::ir::{Op, OpDefinition, OpParser, OpPrinter, OpState, Property, ResultNames, Trait};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use crate::types::{is_opaque, is_spirv_type};

/// `spirv.Constant 5 : i32`: a scalar, a vector, or the elements of one of SPIR-V's own types.
pub static CONSTANT: OpDefinition = OpDefinition::new("spirv.Constant")
    .traits(&[Trait::Pure, Trait::ConstantLike])
    .operands(0)
    .results(1)
    .properties(&[Property::required("value")])
    .syntax(parse, print)
    .syntax_only_if(reads_back)
    .verifier(|op| op.attr("value").map_or(Ok(()), |value| check(value, op.result(0).ty())))
    .result_names(name);

pub(crate) fn materialize<'c>(value: Attr<'c>, ty: Ty<'c>) -> Option<OpState<'c>> {
    check(value, ty).ok().map(|()| OpState::new(&CONSTANT).attr("value", value).results([ty]))
}

/// The result type that a value implies. Any other value is followed by the type.
fn implied_type(value: Attr<'_>) -> Option<Ty<'_>> {
    value.ty().filter(|ty| !ty.isa::<NoneType<'_>>() && !ty.isa::<TensorType<'_>>())
}

fn parse(p: &mut OpParser<'_>) -> Result<()> {
    let value = p.attr()?;
    let ty = implied_type(value).map_or_else(|| p.colon_type(), Ok)?;
    p.set_attr("value", value);
    p.add_result(ty);
    Ok(())
}

fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").list(op.attr("value"), OpPrinter::attr);
    if op.attr("value").and_then(implied_type).is_none() {
        p.text(" : ").ty(op.result(0).ty());
    }
}

/// The custom form has no place for discardable attributes, nor for a type other than the implied one.
fn reads_back(op: Op<'_, '_>) -> bool {
    op.discardable_attrs().is_empty()
        && op.attr("value").and_then(implied_type).is_none_or(|ty| ty == op.result(0).ty())
}

/// What is inside an opaque type cannot be checked.
fn check<'c>(value: Attr<'c>, ty: Ty<'c>) -> Result<()> {
    ensure!(is_spirv_type(ty), "result #0 must be a scalar, a vector or another type that SPIR-V has, but got '{ty}'");
    let is_scalar = value.isa::<IntegerAttr<'c>>() || value.isa::<FloatAttr<'c>>();
    let is_elements = value.isa::<DenseElementsAttr<'c>>() || value.isa::<SparseElementsAttr<'c>>();
    match value.ty() {
        Some(own) if is_scalar => ensure!(own == ty, "result type ('{ty}') does not match value type ('{own}')"),
        Some(own) if is_elements => ensure!(
            own == ty || is_opaque(ty, ""),
            "result or element type ('{ty}') does not match value type ('{own}'), must be the same or spirv.array"
        ),
        _ if value.isa::<ArrayAttr<'c>>() => {
            ensure!(is_opaque(ty, ""), "must have spirv.array result type for array value")
        }
        _ => bail!("cannot have attribute: {value}"),
    }
    Ok(())
}

/// `%true`, `%cst5_i32`, `%cst_f32`, `%cst_vec_4xi8`, and otherwise `%cst`.
fn name(op: Op<'_, '_>, names: &mut ResultNames<'_>) {
    let (name, ty) = (names.result(0), op.result(0).ty());
    if let Some(bool) = op.attr_of::<BoolAttr<'_>>("value") {
        write!(name, "{}", bool.value());
    } else if let Some(integer) = op.attr_of::<IntegerAttr<'_>>("value") {
        let number = integer.to_i128().unwrap_or_default();
        write!(name, "cst{number}_{ty}");
    } else if let Some(&[length, ..]) = ty.dyn_cast().map(VectorType::shape) {
        write!(name, "cst_vec_{length}x{}", ty.element_or_self());
    } else if ty.isa::<FloatType<'_>>() {
        write!(name, "cst_{ty}");
    } else {
        name.text("cst");
    }
}
