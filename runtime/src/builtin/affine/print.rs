//! Printing affine expressions.

use super::AffineExpr;
use super::AffineExprKind::{self, Binary, Constant, Dim, Symbol};
use super::AffineOp::{Add, Mul};
use crate::asm::Printer;

/// Prints `(d0, d1)[s0]`.
pub(super) fn print_inputs(printer: &mut Printer<'_>, num_dims: usize, num_symbols: usize) {
    printer.text("(").list((0..num_dims).map(Dim), print_expr).text(")");
    if num_symbols > 0 {
        printer.text("[").list((0..num_symbols).map(Symbol), print_expr).text("]");
    }
}

pub(super) fn print_expr(printer: &mut Printer<'_>, expr: AffineExprKind<'_>) {
    print_over(&print_position, printer, expr);
}

fn print_position(printer: &mut Printer<'_>, input: AffineExprKind<'_>) {
    if let Dim(position) | Symbol(position) = input {
        printer.text(if matches!(input, Dim(_)) { "d" } else { "s" }).integer(position);
    }
}

/// Prints a dimension or a symbol.
type PrintInput<'a> = &'a dyn Fn(&mut Printer<'_>, AffineExprKind<'_>);

pub(crate) fn print_over(input: PrintInput<'_>, printer: &mut Printer<'_>, expr: AffineExprKind<'_>) {
    match expr {
        Dim(_) | Symbol(_) => {
            input(printer, expr);
            printer
        }
        // A literal has no sign of its own, and this one's magnitude is too large to be read.
        Constant(i64::MIN) => printer.text("(").integer(-i64::MAX).text(" - 1)"),
        Constant(value) => printer.integer(value),
        Binary(Add, lhs, rhs) => printer.nested(|printer| {
            print_over(input, printer, lhs.kind());
            print_addend(input, printer, rhs);
        }),
        Binary(Mul, lhs, rhs) if rhs.as_constant() == Some(-1) => {
            printer.nested(|printer| print_operand(input, printer.text("-"), lhs))
        }
        Binary(op, lhs, rhs) => printer.nested(|printer| {
            print_operand(input, printer, lhs);
            print_operand(input, printer.text(" ").text(op.spelling()).text(" "), rhs);
        }),
    };
}

/// Prints the right side of a sum with its operator, which takes the sign of a negative term.
fn print_addend(input: PrintInput<'_>, printer: &mut Printer<'_>, term: AffineExpr<'_>) {
    const NEGATABLE: i64 = -i64::MAX;
    match (term.with_constant(Mul), term.kind()) {
        (Some((sum, -1)), _) if sum.operands_of(Add).is_some() => print_operand(input, printer.text(" - "), sum),
        (Some((base, -1)), _) => print_over(input, printer.text(" - "), base.kind()),
        (Some((base, scale @ NEGATABLE..0)), _) => {
            print_operand(input, printer.text(" - "), base);
            printer.text(" * ").integer(-scale);
        }
        (_, Constant(value @ NEGATABLE..0)) => print_over(input, printer.text(" - "), Constant(-value)),
        (_, term) => print_over(input, printer.text(" + "), term),
    }
}

/// Prints an expression in parentheses, unless it is a leaf.
fn print_operand(input: PrintInput<'_>, printer: &mut Printer<'_>, operand: AffineExpr<'_>) {
    let (open, close) = if matches!(operand.kind(), Binary(..)) { ("(", ")") } else { ("", "") };
    print_over(input, printer.text(open), operand.kind());
    printer.text(close);
}
