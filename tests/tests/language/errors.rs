//! Which error is reported, where the parser has skipped an optional part on its way to the mistake.

use attrium::prelude::*;
use attrium::{Result, ensure};

attrium::dialect! { D = "d" { attributes: [Step, Holder] } }

#[derive(Attribute)]
#[attr(mnemonic = "step", format = "`<` $size (`,` $limit^)? `>`", verify = Self::verify)]
struct Step {
    size: i32,
    limit: Option<i32>,
}

impl Step {
    fn verify(&self) -> Result<()> {
        ensure!(self.size != 0, "a step cannot be 0");
        Ok(())
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "holder", format = "`<` $step (`and` $more^)? `>`")]
struct Holder<'c> {
    step: StepAttr<'c>,
    more: Option<ArrayAttr<'c>>,
}

#[test]
fn a_fault_of_a_whole_value_is_not_blamed_on_a_part_that_it_leaves_out() {
    let ctx = attrium_tests::context_with::<D>();
    for (text, message) in [
        ("#d.step<0>", "a step cannot be 0"),
        ("#d.holder<<0>>", "a step cannot be 0"),
        ("#d.holder<#d.step<0>>", "a step cannot be 0"),
        ("#d.holder<<1> and [#d.step<0>]>", "a step cannot be 0"),
        ("#d.holder<<1> and #d.step<1>>", "Array"),
    ] {
        let error = ctx.parse_attr(text).unwrap_err();
        assert!(error.message().contains(message), "{text} gave: {error}");
    }
}
