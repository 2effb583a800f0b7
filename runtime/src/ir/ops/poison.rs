//! The `ub` dialect: `#ub.poison` and `ub.poison`.

use crate::ir::{Op, OpDefinition, OpParser, OpPrinter, Property, Trait};
use crate::{Attribute, Handle, Result};

crate::dialect! {
    #[attr(crate = crate)]
    /// Poison. The dialect's other operations are carried as unknown ones.
    ///
    /// ```
    /// let ctx = attrium::Context::new();
    /// ctx.load::<attrium::ir::Ub>();
    /// assert!(attrium::ir::Module::parse(&ctx, "%0 = ub.poison : i32").is_ok());
    /// ```
    pub Ub = "ub" {
        attributes: [Poison],
        ops: [POISON],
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

/// `ub.poison : i32`: poison as a constant of any type.
pub static POISON: OpDefinition = OpDefinition::new("ub.poison")
    .traits(&[Trait::Pure, Trait::ConstantLike])
    .operands(0)
    .results(1)
    .properties(&[Property::with_default("value", |context| PoisonAttr::get(context).erase())
        .of("PoisonAttrInterface instance", |attr| attr.isa::<PoisonAttr<'_>>())])
    .syntax(parse, print);

fn parse(p: &mut OpParser<'_>) -> Result<()> {
    p.attr_dict()?;
    if p.eat("<") {
        let value = p.attr()?;
        p.set_attr("value", value);
        p.expect(">")?;
    }
    let ty = p.colon_type()?;
    p.add_result(ty);
    Ok(())
}

fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.attr_dict(op, &["value"]).text(" : ").ty(op.result(0).ty());
}
