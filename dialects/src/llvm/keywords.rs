//! Keywords and flags, which the hand-written syntax of several operations shares.

use attrium::Result;
use attrium::ir::{OpParser, OpPrinter};
use attrium::prelude::*;

use super::{CConv, CConvAttr, IntegerOverflowFlagsAttr, Linkage, LinkageAttr, UnnamedAddr, Visibility};

/// The case whose keyword comes next, or else the default.
pub(super) fn keyword_or<K: Keyword>(p: &mut Parser<'_>, default: K) -> K {
    p.peek_keyword().and_then(K::from_keyword).filter(|case| p.eat(case.keyword())).unwrap_or(default)
}

/// Prints a blank and a keyword, unless the case is the default.
pub(super) fn print_unless<K: Keyword + PartialEq>(p: &mut Printer<'_>, case: K, default: K) {
    if case != default {
        p.text(" ").text(case.keyword());
    }
}

/// Sets a property that holds a case by its number.
pub(super) fn set_case(p: &mut OpParser<'_>, name: &str, case: impl Keyword) {
    let number = p.context().attr(case.number() as i64);
    p.set_attr(name, number);
}

/// In the generic form, flags that are no attribute in MLIR may be an integer of any type, or `#llvm.overflow`.
pub(super) fn accept_flags(attr: Attr<'_>) -> Option<Attr<'_>> {
    let named = || attr.dyn_cast::<IntegerOverflowFlagsAttr>().map(|flags| flags.value().bits());
    let bits = attr.dyn_cast().and_then(IntegerAttr::to_u64).or_else(named)?;
    Some(attr.context().attr(i32::try_from(bits).ok()?).into())
}

/// Sets a flag if its keyword comes next.
pub(super) fn parse_flag(p: &mut OpParser<'_>, keyword: &str, name: &str) {
    if p.eat(keyword) {
        let unit = UnitAttr::get(p.context());
        p.set_attr(name, unit);
    }
}

/// Prints a blank and a keyword if a flag is set.
pub(super) fn print_flag(p: &mut Printer<'_>, keyword: &str, is_set: bool) {
    if is_set {
        p.text(" ").text(keyword);
    }
}

pub(super) fn parse_linkage_and_visibility(p: &mut OpParser<'_>) {
    let linkage = LinkageAttr::get(p.context(), keyword_or(p, Linkage::External));
    p.set_attr("linkage", linkage);
    let visibility = keyword_or(p, Visibility::Default);
    set_case(p, "visibility_", visibility);
}

pub(super) fn parse_unnamed_addr(p: &mut OpParser<'_>) {
    let unnamed_addr = keyword_or(p, UnnamedAddr::None);
    set_case(p, "unnamed_addr", unnamed_addr);
}

pub(super) fn parse_calling_convention(p: &mut OpParser<'_>) {
    let convention = CConvAttr::get(p.context(), keyword_or(p, CConv::C));
    p.set_attr("CConv", convention);
}

pub(super) fn parse_symbol_name(p: &mut OpParser<'_>) -> Result<()> {
    let name = StringAttr::get(p.context(), p.symbol()?);
    p.set_attr("sym_name", name);
    Ok(())
}

/// `comdat(@table::@selector)`, if that comes next.
pub(super) fn parse_comdat_use<'c>(p: &mut OpParser<'c>) -> Result<()> {
    if p.eat("comdat") {
        p.expect("(")?;
        let selector = p.value::<SymbolRefAttr<'c>>()?;
        p.set_attr("comdat", selector);
        p.expect(")")?;
    }
    Ok(())
}

pub(super) fn print_comdat_use<'c>(p: &mut OpPrinter<'_, 'c>, selector: Option<SymbolRefAttr<'c>>) {
    if let Some(selector) = selector {
        p.text(" comdat(").attr(selector).text(")");
    }
}

pub(super) fn parse_llvm_linkage(p: &mut OpParser<'_>) -> Result<Linkage> {
    Ok(keyword_or(p, Linkage::External))
}

pub(super) fn print_llvm_linkage(_: attrium::ir::Op<'_, '_>, p: &mut OpPrinter<'_, '_>, linkage: Linkage) {
    p.text(linkage.keyword());
}
