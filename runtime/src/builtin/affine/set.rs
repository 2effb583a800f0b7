//! Integer sets.

use super::AffineExpr;
use super::parse::parse_constraint;
use super::print::print_inputs;
use crate::asm::{Parse, Parser, Print, Printer};
use crate::{Attribute, Parameter, Result, Scratch};

/// `expr == 0` or `expr >= 0`.
///
/// ```
/// use attrium::Context;
/// use attrium::builtin::{AffineConstraint, AffineExpr};
///
/// let ctx = Context::new();
/// let even = AffineConstraint::zero(AffineExpr::dim(&ctx, 0) % 2);
/// assert!(even.is_equality());
/// assert_eq!(even.holds_at(&[7], &[]), Some(false));
/// ```
#[derive(Parameter, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(crate = crate, format = custom, starts_with = "keyword integer `-` `(`")]
pub struct AffineConstraint<'c> {
    expr: AffineExpr<'c>,
    is_equality: bool,
}

impl<'c> AffineConstraint<'c> {
    /// `expr == 0`.
    pub fn zero(expr: AffineExpr<'c>) -> Self {
        Self { expr, is_equality: true }
    }

    /// `expr >= 0`.
    pub fn non_negative(expr: AffineExpr<'c>) -> Self {
        Self { expr, is_equality: false }
    }

    /// What is compared with zero.
    pub fn expr(self) -> AffineExpr<'c> {
        self.expr
    }

    /// Whether the comparison is `==`.
    pub fn is_equality(self) -> bool {
        self.is_equality
    }

    /// Whether a point meets the constraint, if the expression [has a value](AffineExpr::evaluate) there.
    pub fn holds_at(self, dims: &[i64], symbols: &[i64]) -> Option<bool> {
        self.expr.evaluate(dims, symbols).map(|value| if self.is_equality { value == 0 } else { value >= 0 })
    }
}

impl Print for AffineConstraint<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.value(&self.expr).text(if self.is_equality { " == 0" } else { " >= 0" });
    }
}

impl<'c> Parse<'c> for AffineConstraint<'c> {
    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        parse_constraint(parser)
    }
}

/// The integer points that meet a list of affine constraints.
///
/// ```
/// use attrium::Context;
/// use attrium::builtin::{AffineConstraint, AffineExpr, IntegerSetAttr};
///
/// let ctx = Context::new();
/// let (i, n) = (AffineExpr::dim(&ctx, 0), AffineExpr::symbol(&ctx, 0));
/// let below = IntegerSetAttr::get(&ctx, 1, 1, &[i, n - i - 1].map(AffineConstraint::non_negative));
/// assert_eq!(below.to_string(), "affine_set<(d0)[s0] : (d0 >= 0, -d0 + s0 - 1 >= 0)>");
/// assert_eq!(below.contains(&[3], &[4]), Some(true));
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "affine_set", format = custom, starts_with = "`affine_set`")]
#[attr(alias = "set", normalize = Self::normalize, verify = Self::verify)]
pub struct IntegerSet<'c> {
    /// How many dimensions a point has.
    num_dims: usize,
    /// How many symbols the constraints take.
    num_symbols: usize,
    /// What every point meets. An empty list is stored as `0 == 0`.
    constraints: &'c [AffineConstraint<'c>],
}

impl<'c> IntegerSet<'c> {
    fn normalize(&mut self, scratch: &'c Scratch<'c>) {
        if self.constraints.is_empty() {
            self.constraints = scratch.slice(&[AffineConstraint::zero(AffineExpr::constant(scratch.context(), 0))]);
        }
    }

    fn verify(&self) -> Result<()> {
        self.constraints
            .iter()
            .try_for_each(|constraint| constraint.expr.verify_inputs(self.num_dims, self.num_symbols))
    }
}

impl Print for IntegerSet<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        print_inputs(printer.text("affine_set<"), self.num_dims, self.num_symbols);
        printer.text(" : (").value(&self.constraints).text(")>");
    }
}

impl IntegerSetAttr<'_> {
    /// Whether a point is in the set, if [every constraint can tell](AffineConstraint::holds_at).
    pub fn contains(self, dims: &[i64], symbols: &[i64]) -> Option<bool> {
        self.constraints().iter().try_fold(true, |all, constraint| Some(all & constraint.holds_at(dims, symbols)?))
    }
}
