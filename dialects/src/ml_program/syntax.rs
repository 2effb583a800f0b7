//! The directives of globals and tokens.

use attrium::Result;
use attrium::ir::{Op, OpParser, OpPrinter, Operand, ResultNames, ValueRange};
use attrium::prelude::*;

use super::TokenType;

pub(super) fn parse_symbol_visibility<'c>(p: &mut OpParser<'c>) -> Result<Option<&'c BStr>> {
    match ["public", "private", "nested"].into_iter().find(|keyword| p.eat(keyword)) {
        Some(visibility) => Ok(Some(BStr::new(visibility))),
        None => Err(p.expected("'public', 'private' or 'nested'")),
    }
}

pub(super) fn print_symbol_visibility<'m, 'c>(_: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, visibility: Option<&'c BStr>) {
    p.keyword_or_string(visibility.unwrap_or(BStr::new("public")));
}

/// Parses `(value) : type`, or just `: type`.
pub(super) fn parse_typed_initial_value<'c>(p: &mut OpParser<'c>) -> Result<(Ty<'c>, Option<Attr<'c>>)> {
    let mut value = None;
    if p.eat("(") {
        value = Some(p.attr()?);
        p.expect(")")?;
    }
    Ok((p.colon_type()?, value))
}

pub(super) fn print_typed_initial_value<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    ty: Ty<'c>,
    value: Option<Attr<'c>>,
) {
    if let Some(value) = value {
        p.text("(").attr(value).text(")");
    }
    p.text(" : ").ty(ty);
}

/// Parses `ordering(%a, %b -> !ml_program.token)`, with `()` for no tokens.
pub(super) fn parse_token_ordering<'c>(p: &mut OpParser<'c>) -> Result<(Vec<Operand>, Ty<'c>)> {
    if !p.eat("ordering") {
        return Ok((Vec::new(), TokenType::get(p.context()).erase()));
    }
    p.expect("(")?;
    let tokens = if p.eat("(") { p.expect(")").map(|()| Vec::new())? } else { p.operands()? };
    p.expect("->")?;
    let ty = p.ty()?;
    p.expect(")").map(|()| (tokens, ty))
}

pub(super) fn print_token_ordering<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    tokens: ValueRange<'m, 'c>,
    ty: Ty<'c>,
) {
    p.text(if tokens.is_empty() { " ordering(()" } else { " ordering(" })
        .operands(tokens)
        .text(" -> ")
        .ty(ty)
        .text(")");
}

pub(super) fn name_results_global_load_op(op: Op<'_, '_>, names: &mut ResultNames<'_>) {
    if let Some(global) = op.attr_of::<SymbolRefAttr<'_>>("global") {
        write!(names.result(0), "{}", global.leaf().value());
    }
}

pub(super) use self::name_results_global_load_op as name_results_global_load_const_op;
