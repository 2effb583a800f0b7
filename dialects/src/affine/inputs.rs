//! The operands of a map or a set, as a list after it: `#map(%i, %j)[%n]`.

use attrium::ir::{OpParser, OpPrinter, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

/// Parses `(dims)[symbols]`, and gives the operation those operands.
pub(super) fn parse_inputs(p: &mut OpParser<'_>, num_dims: usize, num_symbols: usize) -> Result<()> {
    let dims = p.delimited("(", ")", OpParser::operand)?;
    let symbols = if p.peek("[") { p.delimited("[", "]", OpParser::operand)? } else { Vec::new() };
    ensure!(dims.len() == num_dims, "has {} operands for {num_dims} dimensions", dims.len());
    ensure!(symbols.len() == num_symbols, "has {} operands for {num_symbols} symbols", symbols.len());
    let index = p.context().index_type();
    p.add_operands_of(&dims, index)?;
    p.add_operands_of(&symbols, index)
}

pub(super) fn print_inputs<'m, 'c>(p: &mut OpPrinter<'m, 'c>, num_dims: usize, operands: ValueRange<'m, 'c>) {
    let (dims, symbols) = operands.split_at(num_dims);
    p.text("(").operands(dims).text(")");
    if !symbols.is_empty() {
        p.text("[").operands(symbols).text("]");
    }
}

pub(super) fn input_count(map: AffineMapAttr<'_>) -> usize {
    map.num_dims().saturating_add(map.num_symbols())
}

pub(super) fn check_input_count(inputs: usize, operands: ValueRange<'_, '_>) -> Result<()> {
    ensure!(operands.len() == inputs, "has {} operands for {inputs} dimensions and symbols", operands.len());
    Ok(())
}
