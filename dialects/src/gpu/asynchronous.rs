//! `async [%a, %b]`: whether an operation gives a token, and the tokens that it waits for.

use attrium::Result;
use attrium::ir::{Op, OpParser, OpPrinter, Operand, ValueRange};
use attrium::prelude::*;

use super::AsyncTokenType;

pub(super) fn parse_async_dependencies<'c>(p: &mut OpParser<'c>) -> Result<(Option<Ty<'c>>, Vec<Operand>)> {
    let token = p.eat("async").then(|| AsyncTokenType::get(p.context()).into());
    let dependencies = if p.peek("[") { p.delimited("[", "]", OpParser::operand)? } else { Vec::new() };
    Ok((token, dependencies))
}

pub(super) fn print_async_dependencies<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    token: Option<Ty<'c>>,
    dependencies: ValueRange<'m, 'c>,
) {
    if token.is_some() {
        p.text("async");
    }
    if !dependencies.is_empty() {
        p.text(if token.is_some() { " [" } else { "[" }).operands(dependencies).text("]");
    }
}
