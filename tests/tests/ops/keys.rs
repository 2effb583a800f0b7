//! The ways in which keys name functions and operations.

use attrium::Result;
use attrium::ir::{OpParser, OpPrinter};
use attrium::prelude::*;

use crate::{assert_canonical, assert_refused, context, in_function};

attrium::dialect! { D = "d" { ops: [Count, Dashed] } }

#[derive(Op)]
#[op(mnemonic = "count", parse = Self::parse, print = Self::print, verify = Self::verify, verify = is_even)]
#[op(require(|op: Self| op.steps() != Self::UNLUCKY, "it is lucky"))]
struct Count {
    #[op(default = Self::USUAL)]
    steps: i32,
}

impl<'m, 'c> CountOp<'m, 'c> {
    const USUAL: i32 = 2;
    const UNLUCKY: i32 = 4;

    fn parse(p: &mut OpParser<'_>) -> Result<()> {
        let ty = p.context().i32_type();
        let steps = p.attr_of_type(ty)?;
        p.set_attr("steps", steps);
        Ok(())
    }

    fn print(self, p: &mut OpPrinter<'m, 'c>) {
        p.text(" ").value(&self.steps());
    }

    fn verify(&self) -> Result<()> {
        attrium::ensure!(self.steps() > 0, "counts down");
        Ok(())
    }
}

fn is_even(op: &CountOp<'_, '_>) -> Result<()> {
    attrium::ensure!(op.steps() % 2 == 0, "is odd");
    Ok(())
}

#[derive(Op)]
#[op(mnemonic = "cross-sum")]
struct Dashed {
    groups: i32,
}

#[test]
fn self_is_the_view_and_a_hook_may_borrow_it() {
    let ctx = context::<D>();
    assert_canonical(&ctx, &in_function("d.count 6"));
    assert_eq!(Count.property_list()[0].default_value(&ctx), Some(ctx.attr(2_i32).erase()));
    for (steps, message) in [(-2, "counts down"), (3, "is odd"), (4, "it is lucky")] {
        assert_refused(&ctx, &format!("d.count {steps}"), message);
    }
}

#[test]
fn a_name_with_a_dash_has_the_generic_form() {
    let ctx = context::<D>();
    assert_canonical(&ctx, &in_function(r#""d.cross-sum"() <{groups = 2 : i32}> : () -> ()"#));
    assert_refused(&ctx, r#""d.cross-sum"() : () -> ()"#, "requires attribute 'groups'");
}
