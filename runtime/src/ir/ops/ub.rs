//! The `ub` dialect.

use crate::{Attribute, Op, Ty};

crate::dialect! {
    #[attr(crate = crate)]
    /// Undefined behavior.
    ///
    /// ```
    /// let ctx = attrium::Context::new();
    /// ctx.load::<attrium::ir::Ub>();
    /// assert!(attrium::ir::Module::parse(&ctx, "%0 = ub.poison : i32").is_ok());
    /// ```
    pub Ub = "ub" {
        attributes: [Poison],
        ops: [PoisonValue, Unreachable],
        partial: true,
    }
}

/// The result of deferred undefined behavior, such as an overflow that a flag ruled out.
///
/// ```
/// let ctx = attrium::Context::new();
/// assert_eq!(attrium::ir::ops::PoisonAttr::get(&ctx).to_string(), "#ub.poison");
/// ```
#[derive(Attribute)]
#[attr(crate = crate, mnemonic = "poison")]
pub struct Poison;

/// Poison as a constant of any type.
#[derive(Op)]
#[op(crate = crate, mnemonic = "poison", name = PoisonOp, traits(Pure, ConstantLike))]
#[op(format = "attr-dict (`<` $value^ `>`)? `:` type($result)")]
pub struct PoisonValue<'c> {
    #[op(default = |context| PoisonAttr::get(context), qualified)]
    value: PoisonAttr<'c>,
    #[op(result)]
    result: Ty<'c>,
}

/// The end of a block that control never reaches.
#[derive(Op)]
#[op(crate = crate, mnemonic = "unreachable", traits(Terminator), format = "attr-dict")]
pub struct Unreachable {}
