//! `!pdl.range`, and the directives of the operations.

use attrium::ir::{Op, OpParser, OpPrinter, Operand, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{OperationOp, PdlDialect, Range, RangeType, ValueType};

pub(super) fn is_pdl_type(ty: Ty<'_>) -> bool {
    ty.kind().dialect().name() == "pdl"
}

/// The type of a range's elements, or else the type itself.
pub(super) fn element_of(ty: Ty<'_>) -> Ty<'_> {
    ty.dyn_cast().map_or(ty, RangeType::element_type)
}

impl<'c> Parse<'c> for Range<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        let element_type = p.unprefixed_ty::<PdlDialect>()?;
        p.expect(">").map(|()| Self { element_type })
    }
}

impl Print for Range<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").unprefixed::<PdlDialect>(&self.element_type).text(">");
    }
}

pub(super) fn verify_range_type(range: &Range<'_>) -> Result<()> {
    let element = range.element_type;
    let is_single = is_pdl_type(element) && !element.isa::<RangeType<'_>>();
    ensure!(is_single, "a range holds attributes, operations, types or values, not '{element}'");
    Ok(())
}

pub(super) fn parse_operation_op_attributes<'c>(p: &mut OpParser<'c>) -> Result<(Vec<Operand>, ArrayAttr<'c>)> {
    let (mut names, mut values) = (Vec::new(), Vec::new());
    if p.eat("{") {
        p.separated(|p| {
            names.push(p.attr()?);
            p.expect("=")?;
            p.operand().map(|value| values.push(value))
        })?;
        p.expect("}")?;
    }
    Ok((values, ArrayAttr::get(p.context(), &names)))
}

pub(super) fn print_operation_op_attributes<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    values: ValueRange<'m, 'c>,
    names: ArrayAttr<'c>,
) {
    if !names.is_empty() {
        p.text(" {").list(names.iter().zip(values), |p, (name, value)| p.attr(name).text(" = ").operand(value));
        p.text("}");
    }
}

/// With nothing before it, the operation's own dictionary would be read as the attributes that it matches.
pub(super) fn fits_operation_op(op: OperationOp<'_, '_>) -> bool {
    op.discardable_attrs().is_empty() || !op.attribute_values().is_empty() || !op.type_values().is_empty()
}

/// The type of `pdl.range` is written only if it has no arguments to take it from.
pub(super) fn parse_range_type<'c>(p: &mut OpParser<'c>, arguments: Vec<Ty<'c>>) -> Result<Ty<'c>> {
    match arguments.first() {
        Some(&first) => RangeType::get_checked(p.context(), element_of(first)).map(Handle::erase),
        None => p.colon_type(),
    }
}

pub(super) fn print_range_type<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    arguments: ValueRange<'m, 'c>,
    result: Ty<'c>,
) {
    if arguments.is_empty() {
        p.text(": ").ty(result);
    }
}

/// With no index, `pdl.results` gives all results, which are a range.
pub(super) fn parse_results_value_type<'c>(p: &mut OpParser<'c>, index: Option<i32>) -> Result<Ty<'c>> {
    if index.is_none() {
        return Ok(RangeType::get(p.context(), ValueType::get(p.context()).erase()).erase());
    }
    p.expect("->")?;
    p.ty()
}

pub(super) fn print_results_value_type<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    index: Option<i32>,
    ty: Ty<'c>,
) {
    if index.is_some() {
        p.text(" -> ").ty(ty);
    }
}
