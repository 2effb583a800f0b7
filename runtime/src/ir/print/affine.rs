//! Affine maps that are written over their operands.

use super::OpPrinter;
use crate::asm::Printer;
use crate::builtin::affine::print_over;
use crate::builtin::{AffineExpr, AffineExprKind};
use crate::ir::ValueRange;

impl<'m, 'c> OpPrinter<'m, 'c> {
    /// Prints affine expressions over values, separated by commas: `%i + symbol(%n) * 2, 0`.
    /// The first `num_dims` of the operands are the dimensions, and the rest are the symbols.
    pub fn applied_exprs(
        &mut self,
        exprs: &[AffineExpr<'c>],
        num_dims: usize,
        operands: ValueRange<'m, 'c>,
    ) -> &mut Self {
        let (names, (dims, symbols)) = (self.names, operands.split_at(num_dims));
        let print_input = |printer: &mut Printer<'_>, input: AffineExprKind<'_>| {
            let (open, value, close) = match input {
                AffineExprKind::Symbol(position) => ("symbol(", symbols.get(position), ")"),
                AffineExprKind::Dim(position) => ("", dims.get(position), ""),
                _ => return,
            };
            match value {
                Some(value) => names.print_use(value.id(), printer.text(open)),
                None => _ = printer.text(open).text("<<NO OPERAND>>"),
            }
            printer.text(close);
        };
        self.printer.list(exprs, |printer, expr| print_over(&print_input, printer, expr.kind()));
        self
    }
}
