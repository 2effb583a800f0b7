//! `arith.constant`.

use attrium::builtin::ElementsAttr;
use attrium::ir::{OpState, ResultNames};
use attrium::prelude::*;
use attrium::{Result, ensure};

/// An integer, a float, or elements.
#[derive(Op)]
#[op(mnemonic = "constant", traits(Pure, ConstantLike), same_type(value, result), format = "attr-dict $value")]
#[op(verify = |op| check(op.value().erase(), op.result().ty()), result_names = name)]
pub struct Constant<'c> {
    value: TypedAttr<'c>,
    #[op(result)]
    result: Ty<'c>,
}

pub(crate) fn materialize<'c>(value: Attr<'c>, ty: Ty<'c>) -> Option<OpState<'c>> {
    (value.ty() == Some(ty) && check(value, ty).is_ok())
        .then(|| OpState::new(&Constant).attr("value", value).results([ty]))
}

#[inline]
fn check<'c>(value: Attr<'c>, ty: Ty<'c>) -> Result<()> {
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
fn name(op: ConstantOp<'_, '_>, names: &mut ResultNames<'_>) {
    let name = names.result(0);
    let Some(integer) = op.value().dyn_cast::<IntegerAttr<'_>>() else {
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
