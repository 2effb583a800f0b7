//! Affine expressions, maps and integer sets.

mod expr;
mod map;
mod set;

use crate::boundary::*;

/// Converts expressions that are to be joined with values of `ctx`.
fn expressions<'c>(ctx: &Context, raw: &[MlirAffineExpr]) -> Result<List<AffineExpr<'c>>> {
    let expressions = list(raw)?;
    same_context(ctx, &expressions)?;
    Ok(expressions)
}

fn same_context(ctx: &Context, expressions: &[AffineExpr<'_>]) -> Result<()> {
    ensure!(expressions.iter().all(|expr| expr.context() == ctx), "an expression belongs to another context");
    Ok(())
}

/// The text of a map or a set, which is that of its attribute without the `keyword<` and `>`.
fn inner_text<'c>(value: impl std::ops::Deref<Target: Handle<'c>>) -> Result<Vec<u8>> {
    let mut text = text(*value)?;
    text.pop();
    let start = text.iter().position(|&byte| byte == b'(').unwrap_or(0);
    text.drain(..start);
    Ok(text)
}
