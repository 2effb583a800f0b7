//! `arith.constant`.

use attrium::builtin::{ElementsAttr, SplatElementsAttr};
use attrium::ir::{Op, OpDefinition, OpParser, OpPrinter, OpState, Property, ResultNames, Trait};
use attrium::prelude::*;
use attrium::{Error, Result, ensure};

use crate::shapes::pure;

/// `arith.constant 5 : i32`: an integer, a float, or elements.
pub static CONSTANT: OpDefinition = pure("arith.constant", 0, 1)
    .traits(&[Trait::ConstantLike])
    .properties(&[Property::required("value").of("TypedAttr instance", |attr| attr.ty().is_some())])
    .syntax(parse, print)
    .verifier(|op| op.attr("value").map_or(Ok(()), |value| check(value, op.result(0).ty())))
    .result_names(name);

pub(crate) fn materialize<'c>(value: Attr<'c>, ty: Ty<'c>) -> Option<OpState<'c>> {
    check(value, ty).ok().map(|()| OpState::new(&CONSTANT).attr("value", value).results([ty]))
}

fn parse(p: &mut OpParser<'_>) -> Result<()> {
    p.attr_dict()?;
    let start = p.position();
    let value = p.attr()?;
    let untyped = || Error::new("invalid kind of attribute specified: expected one with a type").at(p.span_from(start));
    let ty = value.ty().ok_or_else(untyped)?;
    p.set_attr("value", value);
    p.add_result(ty);
    Ok(())
}

fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.attr_dict(op, &["value"]).text(" ").list(op.attr("value"), OpPrinter::attr);
}

#[inline]
fn check<'c>(value: Attr<'c>, ty: Ty<'c>) -> Result<()> {
    ensure!(value.ty() == Some(ty), "failed to verify that all of {{value, result}} have same type");
    ensure!(ty.dyn_cast().is_none_or(IntegerType::is_signless), "integer return type must be signless");
    ensure!(
        value.isa::<IntegerAttr<'c>>() || value.isa::<FloatAttr<'c>>() || value.isa::<ElementsAttr<'c>>(),
        "value must be an integer, float, or elements attribute"
    );
    ensure!(
        !ty.dyn_cast().is_some_and(VectorType::is_scalable) || value.isa::<SplatElementsAttr<'c>>(),
        "initializing scalable vectors with elements attribute is not supported unless it's a vector splat"
    );
    Ok(())
}

/// `%true`, `%c5` for an index, `%c5_i32`, and otherwise `%cst`.
fn name(op: Op<'_, '_>, names: &mut ResultNames<'_>) {
    let name = names.result(0);
    let Some(integer) = op.attr_of::<IntegerAttr<'_>>("value") else {
        name.text("cst");
        return;
    };
    match integer.ty().dyn_cast().map(IntegerType::width) {
        Some(1) => _ = name.value(&!integer.value().is_zero()),
        width => {
            match integer.to_i64() {
                Some(small) => _ = name.text("c").value(&small),
                None => write!(name, "c{}", integer.value()),
            }
            if let Some(width) = width {
                name.text("_i").value(&width);
            }
        }
    }
}
