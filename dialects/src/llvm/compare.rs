//! `llvm.icmp` and `llvm.fcmp`.

use attrium::Result;
use attrium::ir::{Op, OpParser, OpPrinter};
use attrium::prelude::*;

use super::compatible::with_element;
use super::keywords::set_case;
use super::{FCmpOp, FCmpPredicate, FastmathFlags, ICmpOp, ICmpPredicate};

pub(super) fn i1_same_shape(ty: Ty<'_>) -> Option<Ty<'_>> {
    with_element(ty, ty.context().i1_type())
}

pub(super) fn parse_icmp_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_comparison::<ICmpPredicate>(p)
}

pub(super) fn parse_fcmp_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_comparison::<FCmpPredicate>(p)
}

/// `"eq" %a, %b : i32`
fn parse_comparison<K: Keyword>(p: &mut OpParser<'_>) -> Result<()> {
    let start = p.position();
    let keyword: &str = p.value()?;
    let unknown =
        || attrium::Error::new(format_args!("'{keyword}' is not one of its predicates")).at(p.span_from(start));
    let predicate = K::from_keyword(keyword).ok_or_else(unknown)?;
    set_case(p, "predicate", predicate);
    let lhs = p.operand()?;
    p.expect(",")?;
    let rhs = p.operand()?;
    p.attr_dict()?;
    let ty = p.colon_type()?;
    p.add_operands_of(&[lhs, rhs], ty)?;
    let result = i1_same_shape(ty).ok_or_else(|| p.error("cannot compare values of this type"))?;
    p.add_result(result);
    Ok(())
}

pub(super) fn print_icmp_op<'m, 'c>(op: ICmpOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_comparison(*op, p, op.predicate().keyword(), "", op.lhs().ty());
}

pub(super) fn print_fcmp_op<'m, 'c>(op: FCmpOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_comparison(*op, p, op.predicate().keyword(), elided_fastmath(op.fastmath_flags()), op.lhs().ty());
}

fn print_comparison<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, predicate: &str, elided: &str, ty: Ty<'c>) {
    p.text(" ").string(predicate).text(" ").operands(op.operands());
    p.attr_dict(op, &["predicate", elided]).text(" : ").ty(ty);
}

/// The name of the flags if a dictionary leaves them out, and otherwise one that no attribute has.
pub(super) fn elided_fastmath(flags: Flags<FastmathFlags>) -> &'static str {
    if flags.is_empty() { "fastmathFlags" } else { "" }
}
