//! Affine expressions.

use std::fmt::Write;

use super::same_context;
use crate::boundary::*;

fn expr_text(expr: AffineExpr<'_>) -> Result<Vec<u8>> {
    let mut text = String::new();
    write!(text, "{expr}").map_err(|_| Error::new("the expression is too long to print"))?;
    Ok(text.into())
}

fn expected<T>(part: Option<T>, what: &str) -> Result<T> {
    part.ok_or_else(|| Error::new(format_args!("the affine expression is not {what}")))
}

fn operands(expr: AffineExpr<'_>) -> Option<(AffineExpr<'_>, AffineExpr<'_>)> {
    if let AffineExprKind::Binary(_, lhs, rhs) = expr.kind() { Some((lhs, rhs)) } else { None }
}

/// Adds `shift` to a position in `offset..count`.
fn shifted(position: Option<usize>, count: u32, shift: u32, offset: u32) -> Option<usize> {
    position.filter(|position| (offset as usize..count as usize).contains(position))?.checked_add(shift as usize)
}

common!(
    AffineExpr, MlirAffineExpr, expr_text, "<<NULL AFFINE EXPR>>":
    mlirAffineExprGetContext, mlirAffineExprEqual, mlirAffineExprPrint, mlirAffineExprDump
);

exports! {
    fn mlirAffineDimExprGet(ctx: &Context, position: usize) -> MlirAffineExpr { AffineExpr::dim(ctx, position) }
    fn mlirAffineExprIsADim(expr: Option<AffineExpr>) -> bool { expr.and_then(AffineExpr::as_dim).is_some() }
    fn mlirAffineDimExprGetPosition(expr: AffineExpr) -> isize { expected(expr.as_dim(), "a dimension")? }

    fn mlirAffineSymbolExprGet(ctx: &Context, position: usize) -> MlirAffineExpr { AffineExpr::symbol(ctx, position) }
    fn mlirAffineExprIsASymbol(expr: Option<AffineExpr>) -> bool { expr.and_then(AffineExpr::as_symbol).is_some() }
    fn mlirAffineSymbolExprGetPosition(expr: AffineExpr) -> isize { expected(expr.as_symbol(), "a symbol")? }

    fn mlirAffineConstantExprGet(ctx: &Context, value: i64) -> MlirAffineExpr { AffineExpr::constant(ctx, value) }
    fn mlirAffineExprIsAConstant(expr: Option<AffineExpr>) -> bool { expr.and_then(AffineExpr::as_constant).is_some() }
    fn mlirAffineConstantExprGetValue(expr: AffineExpr) -> i64 { expected(expr.as_constant(), "a constant")? }

    fn mlirAffineExprIsABinary(expr: Option<AffineExpr>) -> bool { expr.and_then(operands).is_some() }
    fn mlirAffineBinaryOpExprGetLHS(expr: AffineExpr) -> MlirAffineExpr { expected(operands(expr), "binary")?.0 }
    fn mlirAffineBinaryOpExprGetRHS(expr: AffineExpr) -> MlirAffineExpr { expected(operands(expr), "binary")?.1 }

    fn mlirAffineExprIsSymbolicOrConstant(expr: AffineExpr) -> bool { expr.is_symbolic_or_constant() }
    fn mlirAffineExprIsPureAffine(expr: AffineExpr) -> bool { expr.is_pure_affine() }
    fn mlirAffineExprIsFunctionOfDim(expr: AffineExpr, position: usize) -> bool { expr.uses_dim(position) }
    fn mlirAffineExprGetLargestKnownDivisor(expr: AffineExpr) -> i64 { expr.largest_known_divisor().cast_signed() }
    /// Whether the factor divides the largest known divisor.
    fn mlirAffineExprIsMultipleOf(expr: AffineExpr, factor: i64) -> bool {
        expr.largest_known_divisor().is_multiple_of(factor.unsigned_abs())
    }

    /// Replaces each dimension by the map's result at its position.
    fn mlirAffineExprCompose(expr: AffineExpr, map: AffineMap) -> MlirAffineExpr {
        same_context(map.context(), &[expr])?;
        expr.substitute(map.results(), &[])
    }
    /// Adds `shift` to the positions from `offset` up to, but without, `count`.
    fn mlirAffineExprShiftDims(expr: AffineExpr, count: u32, shift: u32, offset: u32) -> MlirAffineExpr {
        expr.replace(|part| Some(AffineExpr::dim(part.context(), shifted(part.as_dim(), count, shift, offset)?)))
    }
    fn mlirAffineExprShiftSymbols(expr: AffineExpr, count: u32, shift: u32, offset: u32) -> MlirAffineExpr {
        expr.replace(|part| Some(AffineExpr::symbol(part.context(), shifted(part.as_symbol(), count, shift, offset)?)))
    }
}

macro_rules! operators {
    ($($op:ident => $get:ident, $is_a:ident;)*) => {
        exports! {$(
            fn $get(lhs: AffineExpr, rhs: AffineExpr) -> MlirAffineExpr {
                same_context(lhs.context(), &[rhs])?;
                AffineExpr::binary(AffineOp::$op, lhs, rhs)
            }
            fn $is_a(expr: Option<AffineExpr>) -> bool {
                expr.and_then(|expr| expr.operands_of(AffineOp::$op)).is_some()
            }
        )*}
    };
}

operators! {
    Add => mlirAffineAddExprGet, mlirAffineExprIsAAdd;
    Mul => mlirAffineMulExprGet, mlirAffineExprIsAMul;
    Mod => mlirAffineModExprGet, mlirAffineExprIsAMod;
    FloorDiv => mlirAffineFloorDivExprGet, mlirAffineExprIsAFloorDiv;
    CeilDiv => mlirAffineCeilDivExprGet, mlirAffineExprIsACeilDiv;
}
