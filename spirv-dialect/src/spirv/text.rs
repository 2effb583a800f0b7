//! Pieces of text that several operations share.

use attrium::ir::{Op, OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Error, Flag, Result};

/// Parses `"Case"`.
pub(super) fn parse_quoted<E: Keyword>(p: &mut Parser<'_>, what: &str) -> Result<E> {
    let start = p.position();
    let case = str::from_utf8(p.string()?).ok().and_then(E::from_keyword);
    case.ok_or_else(|| Error::new(format_args!("this is no {what}")).at(p.span_from(start)))
}

/// Prints `"A|B"`, with quotes even for one case.
pub(super) fn print_quoted_flags<F: Flag>(p: &mut Printer<'_>, flags: Flags<F>) {
    p.text(if flags.is_empty() { "\"None" } else { "\"" });
    for (index, case) in flags.iter().enumerate() {
        p.text(if index > 0 { "|" } else { "" }).text(case.keyword());
    }
    p.text("\"");
}

/// Parses a number into an attribute of type `i32`. It may be written signed or unsigned.
pub(super) fn parse_i32<'c>(p: &mut Parser<'c>) -> Result<IntegerAttr<'c>> {
    let (ctx, start) = (p.context(), p.position());
    IntegerAttr::get_checked(ctx, ctx.i32_type(), p.value()?).map_err(|error| error.at(p.span_from(start)))
}

/// Parses `, 1, 2`, or `, @a, @b`: any number of attributes, each after a comma.
pub(super) fn parse_trailing_list<'c, H: Into<Attr<'c>>>(
    p: &mut Parser<'c>,
    element: fn(&mut Parser<'c>) -> Result<H>,
) -> Result<ArrayAttr<'c>> {
    let mut elements = Vec::new();
    while p.eat(",") {
        elements.push(element(p)?.into());
    }
    ArrayAttr::get_checked(p.context(), &elements)
}

/// Parses `@name` into the name of the symbol that the operation defines.
pub(super) fn parse_symbol_name(p: &mut OpParser<'_>) -> Result<()> {
    let name = StringAttr::get(p.context(), p.symbol()?);
    p.set_attr("sym_name", name);
    Ok(())
}

/// Parses `@name`.
pub(super) fn parse_reference<'c>(p: &mut Parser<'c>) -> Result<FlatSymbolRefAttr<'c>> {
    Ok(FlatSymbolRefAttr::get(p.context(), p.symbol()?))
}

/// Parses `: type` into the property `type`.
pub(super) fn parse_type_property(p: &mut OpParser<'_>) -> Result<()> {
    let ty = TypeAttr::get(p.context(), p.colon_type()?);
    p.set_attr("type", ty);
    Ok(())
}

/// Prints integers, without their types.
pub(super) fn print_numbers<'c>(p: &mut OpPrinter<'_, 'c>, numbers: ArrayAttr<'c>) {
    p.list(numbers, OpPrinter::attr_without_type);
}

/// Many custom forms have no place for such attributes, or one where MLIR does not read them.
pub(super) fn has_no_discardable_attrs(op: Op<'_, '_>) -> bool {
    op.discardable_attrs().is_empty()
}
