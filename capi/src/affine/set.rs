//! Integer sets.

use super::{expressions, inner_text};
use crate::boundary::*;

/// A set of constraints, each an expression and whether it is an equality.
fn get<'c>(
    ctx: &'c Context,
    dims: usize,
    symbols: usize,
    constraints: impl IntoIterator<Item = (AffineExpr<'c>, bool)>,
) -> Result<IntegerSet<'c>> {
    let constraint = |(expr, is_equality)| match is_equality {
        true => AffineConstraint::zero(expr),
        false => AffineConstraint::non_negative(expr),
    };
    let constraints: List<_> = constraints.into_iter().map(constraint).collect();
    IntegerSetAttr::get_checked(ctx, dims, symbols, &constraints).map(IntegerSet)
}

fn count(set: IntegerSet<'_>, is_equality: bool) -> usize {
    set.constraints().iter().filter(|constraint| constraint.is_equality() == is_equality).count()
}

common!(
    IntegerSet, MlirIntegerSet, inner_text, "<<NULL INTEGER SET>>":
    mlirIntegerSetGetContext, mlirIntegerSetEqual, mlirIntegerSetPrint, mlirIntegerSetDump
);

exports! {
    /// A constraint is `== 0` where its flag is set, and `>= 0` elsewhere.
    fn mlirIntegerSetGet(
        ctx: &Context, dims: usize, symbols: usize, count: usize,
        constraints: *const MlirAffineExpr [count], is_equality: *const bool [count],
    ) -> MlirIntegerSet {
        get(ctx, dims, symbols, expressions(ctx, constraints)?.into_iter().zip(is_equality.iter().copied()))?
    }
    /// The set whose one constraint is `1 == 0`.
    fn mlirIntegerSetEmptyGet(ctx: &Context, dims: usize, symbols: usize) -> MlirIntegerSet {
        get(ctx, dims, symbols, [(AffineExpr::constant(ctx, 1), true)])?
    }
    fn mlirIntegerSetIsCanonicalEmpty(set: IntegerSet) -> bool {
        matches!(set.constraints(), [only] if only.is_equality() && only.expr().as_constant() == Some(1))
    }
    /// Takes a replacement for each dimension and each symbol of the set.
    fn mlirIntegerSetReplaceGet(
        set: IntegerSet, new_dims: *const MlirAffineExpr [set.num_dims()],
        new_symbols: *const MlirAffineExpr [set.num_symbols()], dims: usize, symbols: usize,
    ) -> MlirIntegerSet {
        let ctx = set.context();
        let (new_dims, new_symbols) = (expressions(ctx, new_dims)?, expressions(ctx, new_symbols)?);
        let replaced = set.constraints().iter().map(|old| old.expr().substitute(&new_dims, &new_symbols));
        get(ctx, dims, symbols, replaced.zip(set.constraints().iter().map(|old| old.is_equality())))?
    }

    fn mlirIntegerSetGetNumDims(set: IntegerSet) -> isize { set.num_dims() }
    fn mlirIntegerSetGetNumSymbols(set: IntegerSet) -> isize { set.num_symbols() }
    fn mlirIntegerSetGetNumInputs(set: IntegerSet) -> isize { set.num_dims() + set.num_symbols() }
    fn mlirIntegerSetGetNumConstraints(set: IntegerSet) -> isize { set.constraints().len() }
    fn mlirIntegerSetGetNumEqualities(set: IntegerSet) -> isize { count(set, true) }
    fn mlirIntegerSetGetNumInequalities(set: IntegerSet) -> isize { count(set, false) }
    fn mlirIntegerSetGetConstraint(set: IntegerSet, position: usize) -> MlirAffineExpr {
        at(set.constraints(), position)?.expr()
    }
    fn mlirIntegerSetIsConstraintEq(set: IntegerSet, position: usize) -> bool {
        at(set.constraints(), position)?.is_equality()
    }
}
