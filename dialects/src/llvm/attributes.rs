//! The syntax and the checks of the attributes other than debug info.

use attrium::builtin::DistinctAttr;
use attrium::ir::Op;
use attrium::num::Int;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{
    AliasScope, ModuleFlag, ModuleFlagCgProfileEntryAttr, ModuleFlagProfileSummaryAttr, TargetFeatures, TbaaMemberAttr,
    TbaaRootAttr, TbaaTypeDescriptorAttr,
};

/// `#llvm.constant_range<i32, 0, 8>`: the integers from one bound up to another, wrapping around.
#[derive(Attribute)]
#[attr(mnemonic = "constant_range", format = custom, starts_with = "`<`", verify = Self::verify)]
pub struct ConstantRange {
    /// The first integer in the range.
    lower: Int,
    /// The first integer after it, which is as wide.
    upper: Int,
}

impl ConstantRange {
    fn verify(&self) -> Result<()> {
        ensure!(self.lower.width() == self.upper.width(), "the bounds of a range must have one width");
        Ok(())
    }
}

impl Print for ConstantRange {
    fn print(&self, p: &mut Printer<'_>) {
        write!(p, "<i{}, ", self.lower.width());
        p.big_integer(&self.lower).text(", ").big_integer(&self.upper).text(">");
    }
}

impl<'c> Parse<'c> for ConstantRange {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        let width = p.value::<IntegerType<'c>>()?.width();
        let mut bound = || p.expect(",").and_then(|()| p.big_integer()).map(|bound| bound.signed_resize(width));
        let (lower, upper) = (bound()?, bound()?);
        p.expect(">")?;
        Ok(Self { lower, upper })
    }
}

attrium::view! {
    /// A root or a type descriptor of type-based alias analysis.
    pub struct TbaaNodeAttr(Attr) in Attr if |attr| attr.isa::<TbaaTypeDescriptorAttr>() || attr.isa::<TbaaRootAttr>();
}

pub(super) fn parse_llvm_tbaa_member_attr_array<'c>(p: &mut Parser<'c>) -> Result<&'c [TbaaMemberAttr<'c>]> {
    let members = p.list("{", "}", Parser::value)?;
    Ok(p.scratch().slice(&members))
}

pub(super) fn print_llvm_tbaa_member_attr_array(p: &mut Printer<'_>, members: &[TbaaMemberAttr<'_>]) {
    p.text("{").list(members, |p, member| _ = p.value(member)).text("}");
}

pub(super) fn verify_alias_scope_attr(scope: &AliasScope<'_>) -> Result<()> {
    let is_id = scope.id.isa::<DistinctAttr>() || scope.id.isa::<StringAttr>();
    ensure!(is_id, "the id of an alias scope must be a string or a distinct attribute");
    Ok(())
}

pub(super) fn verify_target_features_attr(target: &TargetFeatures<'_>) -> Result<()> {
    for feature in target.features {
        let text = feature.value();
        ensure!(matches!(text.first(), Some(b'+' | b'-')), "the feature {feature} must start with '+' or '-'");
        ensure!(!text.contains(&b','), "the feature {feature} cannot contain a comma");
    }
    Ok(())
}

pub(super) fn verify_module_flag_attr(&ModuleFlag { key, value, .. }: &ModuleFlag<'_>) -> Result<()> {
    let is_profile = |entries: ArrayAttr<'_>| entries.iter().all(Handle::isa::<ModuleFlagCgProfileEntryAttr>);
    let (fits, wanted) = match key.as_str() {
        Some("CG Profile") => (value.dyn_cast().is_some_and(is_profile), "an array of #llvm.cgprofile_entry"),
        Some("ProfileSummary") => (value.isa::<ModuleFlagProfileSummaryAttr>(), "a #llvm.profile_summary"),
        _ => (value.isa::<IntegerAttr>() || value.isa::<StringAttr>(), "an integer or a string"),
    };
    ensure!(fits, "the module flag {key} must be {wanted}");
    Ok(())
}

pub(super) fn verify_op_attr<'c>(_: Op<'_, 'c>, NamedAttr { name, value }: NamedAttr<'c>) -> Result<()> {
    ensure!(name.value() != "llvm.data_layout" || value.isa::<StringAttr>(), "needs a string as the value of {name}");
    Ok(())
}
