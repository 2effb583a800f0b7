//! The handle of an affine expression: its storage, construction and inspection.

use std::{fmt, ops};

use super::parse::parse_field;
use super::print::print_expr;
use super::simplify::{combine, known_divisor};
use crate::asm::{Parser, Print, Printer};
use crate::builtin::Builtin;
use crate::format::{Start, Syntax};
use crate::param::{ByValue, Component};
use crate::reflect::private::ListedIn;
use crate::sample::Sampler;
use crate::storage::{Adopt, KeyHasher};
use crate::{Attribute, Context, Handle, Parameter, Result, ensure};

/// An expression over dimensions (`d0`), symbols (`s0`) and 64-bit constants.
///
/// It is uniqued, so `==` compares one pointer, and it can be a field of an attribute or type.
/// The operators `+`, `-`, `*` and `%` take an expression or an `i64`, and simplify by MLIR's local
/// rules. Those reach no normal form: equivalent expressions may differ.
///
/// # Panics
///
/// An operation on two expressions panics if their contexts differ.
///
/// # Examples
///
/// ```
/// use attrium::{Context, builtin::AffineExpr};
///
/// let ctx = Context::new();
/// let (i, n) = (AffineExpr::dim(&ctx, 0), AffineExpr::symbol(&ctx, 0));
/// assert_eq!((n + i * 2 * 3).to_string(), "d0 * 6 + s0");
/// assert_eq!(i - i.floor_div(4) * 4, i % 4);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, attrium_macros::Storable)]
pub struct AffineExpr<'c>(TermAttr<'c>);

/// The outermost operation of an [`AffineExpr`].
///
/// ```
/// use attrium::Context;
/// use attrium::builtin::{AffineExpr, AffineExprKind, AffineOp};
///
/// let ctx = Context::new();
/// let negated = -AffineExpr::dim(&ctx, 0);
/// let AffineExprKind::Binary(AffineOp::Mul, _, factor) = negated.kind() else { unreachable!() };
/// assert_eq!(factor.kind(), AffineExprKind::Constant(-1));
/// ```
#[derive(Parameter, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(crate = crate)]
pub enum AffineExprKind<'c> {
    /// The dimension at a position.
    Dim(usize),
    /// The symbol at a position.
    Symbol(usize),
    /// A number.
    Constant(i64),
    /// An operation on a left and a right operand.
    Binary(AffineOp, AffineExpr<'c>, AffineExpr<'c>),
}

/// A binary operation of affine expressions. `a - b` is `a + b * -1`.
///
/// ```
/// use attrium::builtin::AffineOp;
///
/// assert_eq!(AffineOp::FloorDiv.evaluate(-7, 2), Some(-4));
/// assert_eq!(AffineOp::Mod.evaluate(-7, 2), Some(1));
/// ```
#[derive(Parameter, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(crate = crate)]
pub enum AffineOp {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `mod`, whose result is never negative.
    Mod,
    /// `floordiv`, which rounds down.
    FloorDiv,
    /// `ceildiv`, which rounds up.
    CeilDiv,
}

/// An expression, with what is known of its whole tree so that no question about it needs a walk.
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "affine_expr", format = custom, starts_with = "keyword")]
struct Term<'c> {
    form: AffineExprKind<'c>,
    /// One past the highest position of a dimension.
    dims: usize,
    /// One past the highest position of a symbol.
    symbols: usize,
    divisor: u64,
    depth: u32,
    affine: bool,
}

// A term borrows the attributes' uniquer. It is no attribute, so the dialect does not list it.
#[diagnostic::do_not_recommend]
impl ListedIn<Builtin, ()> for fn(&'static ()) -> Term<'static> {}

impl Print for Term<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        print_expr(printer, self.form);
    }
}

impl<'c> AffineExpr<'c> {
    /// The dimension at `position`: `d0` for 0.
    pub fn dim(ctx: &'c Context, position: usize) -> Self {
        let dims = position.saturating_add(1);
        Self(TermAttr::get(ctx, &AffineExprKind::Dim(position), dims, 0, 1, 0, true))
    }

    /// The symbol at `position`: `s0` for 0.
    pub fn symbol(ctx: &'c Context, position: usize) -> Self {
        let symbols = position.saturating_add(1);
        Self(TermAttr::get(ctx, &AffineExprKind::Symbol(position), 0, symbols, 1, 0, true))
    }

    /// A number.
    pub fn constant(ctx: &'c Context, value: i64) -> Self {
        Self(TermAttr::get(ctx, &AffineExprKind::Constant(value), 0, 0, value.unsigned_abs(), 0, true))
    }

    /// `lhs op rhs`, simplified.
    pub fn binary(op: AffineOp, lhs: Self, rhs: Self) -> Self {
        assert!(lhs.context() == rhs.context(), "the operands of an affine expression belong to different contexts");
        combine(op, lhs, rhs)
    }

    /// `lhs op rhs`, as it stands.
    pub(super) fn unsimplified(op: AffineOp, lhs: Self, rhs: Self) -> Self {
        Self(TermAttr::get(
            lhs.context(),
            &AffineExprKind::Binary(op, lhs, rhs),
            lhs.0.dims.max(rhs.0.dims),
            lhs.0.symbols.max(rhs.0.symbols),
            known_divisor(op, lhs, rhs),
            lhs.0.depth.max(rhs.0.depth).saturating_add(1),
            lhs.0.affine && rhs.0.affine && op.is_affine_for(lhs, rhs),
        ))
    }

    /// `self floordiv divisor`, for an expression or an `i64`.
    #[must_use]
    pub fn floor_div(self, divisor: impl Operand<'c>) -> Self {
        Self::binary(AffineOp::FloorDiv, self, divisor.beside(self))
    }

    /// `self ceildiv divisor`, for an expression or an `i64`.
    #[must_use]
    pub fn ceil_div(self, divisor: impl Operand<'c>) -> Self {
        Self::binary(AffineOp::CeilDiv, self, divisor.beside(self))
    }

    /// The context that owns the expression.
    pub fn context(self) -> &'c Context {
        self.0.context()
    }

    /// The outermost operation, with its operands.
    pub fn kind(self) -> AffineExprKind<'c> {
        self.0.form
    }

    /// The number, if the expression is one.
    pub fn as_constant(self) -> Option<i64> {
        if let AffineExprKind::Constant(value) = self.kind() { Some(value) } else { None }
    }

    /// The position, if the expression is a dimension.
    pub fn as_dim(self) -> Option<usize> {
        if let AffineExprKind::Dim(position) = self.kind() { Some(position) } else { None }
    }

    /// The position, if the expression is a symbol.
    pub fn as_symbol(self) -> Option<usize> {
        if let AffineExprKind::Symbol(position) = self.kind() { Some(position) } else { None }
    }

    /// The two operands, if the outermost operation is `op`.
    pub fn operands_of(self, op: AffineOp) -> Option<(Self, Self)> {
        match self.kind() {
            AffineExprKind::Binary(found, lhs, rhs) if found == op => Some((lhs, rhs)),
            _ => None,
        }
    }

    /// The left operand and the number, if the expression is `operand op number`.
    pub(super) fn with_constant(self, op: AffineOp) -> Option<(Self, i64)> {
        let (lhs, rhs) = self.operands_of(op)?;
        Some((lhs, rhs.as_constant()?))
    }

    /// Whether no dimension occurs in the expression.
    pub fn is_symbolic_or_constant(self) -> bool {
        self.0.dims == 0
    }

    /// A number that is known to divide every value of the expression: 4 for `d0 * 8 + 4`.
    pub fn largest_known_divisor(self) -> u64 {
        self.0.divisor
    }

    /// How many operations the longest path from the root passes.
    pub(super) fn depth(self) -> usize {
        self.0.depth as usize
    }

    #[doc(hidden)]
    pub fn node(self) -> crate::storage::Node<'c> {
        self.0.node()
    }

    #[doc(hidden)]
    pub fn from_node(node: crate::storage::Node<'c>) -> Option<Self> {
        TermAttr::from_node(node).map(Self)
    }

    /// Checks that the expression can be part of a map or set with so many inputs.
    pub(super) fn verify_inputs(self, num_dims: usize, num_symbols: usize) -> Result<()> {
        let Term { dims, symbols, affine, .. } = *self.0;
        ensure!(dims <= num_dims, "`d{}` is used, but the number of dimensions is {num_dims}", dims - 1);
        ensure!(symbols <= num_symbols, "`s{}` is used, but the number of symbols is {num_symbols}", symbols - 1);
        ensure!(affine, "non-affine expression: a dimension occurs in a divisor, or in both factors of a product");
        Ok(())
    }
}

impl AffineOp {
    /// Whether a map may hold `lhs self rhs`.
    pub(super) fn is_affine_for(self, lhs: AffineExpr<'_>, rhs: AffineExpr<'_>) -> bool {
        self == Self::Add || rhs.is_symbolic_or_constant() || (self == Self::Mul && lhs.is_symbolic_or_constant())
    }

    pub(super) fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Mul => "*",
            Self::Mod => "mod",
            Self::FloorDiv => "floordiv",
            Self::CeilDiv => "ceildiv",
        }
    }
}

/// The right operand of an operation: an expression or an `i64`.
pub trait Operand<'c> {
    /// The operand as an expression in the context of `other`.
    fn beside(self, other: AffineExpr<'c>) -> AffineExpr<'c>;
}

impl<'c> Operand<'c> for AffineExpr<'c> {
    fn beside(self, _: Self) -> Self {
        self
    }
}

impl<'c> Operand<'c> for i64 {
    fn beside(self, other: AffineExpr<'c>) -> AffineExpr<'c> {
        AffineExpr::constant(other.context(), self)
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident = |$lhs:ident, $rhs:ident| $result:expr;)*) => {$(
        impl<'c, T: Operand<'c>> ops::$trait<T> for AffineExpr<'c> {
            type Output = Self;

            fn $method(self, rhs: T) -> Self {
                let ($lhs, $rhs) = (self, rhs.beside(self));
                $result
            }
        }

        impl<'c> ops::$trait<AffineExpr<'c>> for i64 {
            type Output = AffineExpr<'c>;

            fn $method(self, rhs: AffineExpr<'c>) -> AffineExpr<'c> {
                ops::$trait::$method(self.beside(rhs), rhs)
            }
        }
    )*};
}

operators! {
    Add::add = |lhs, rhs| Self::binary(AffineOp::Add, lhs, rhs);
    Sub::sub = |lhs, rhs| Self::binary(AffineOp::Add, lhs, -rhs);
    Mul::mul = |lhs, rhs| Self::binary(AffineOp::Mul, lhs, rhs);
    Rem::rem = |lhs, rhs| Self::binary(AffineOp::Mod, lhs, rhs);
}

impl ops::Neg for AffineExpr<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl fmt::Display for AffineExpr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for AffineExpr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As a field, an expression is a leaf: walks never meet its terms.
impl<'c> Component<'c> for AffineExpr<'c> {
    type In<'x> = AffineExpr<'x>;
    const SYNTAX: Syntax = Syntax::leaf(&[Start::Keyword, Start::Integer, Start::Literal("-"), Start::Literal("(")]);

    fn hash_key(&self, hasher: &mut KeyHasher) {
        self.0.hash_key(hasher);
    }

    fn same(&self, other: &Self) -> bool {
        self == other
    }

    fn copy(&self) -> Self {
        *self
    }

    fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<AffineExpr<'x>> {
        let term = self.0.node().owned_by(adopt.context()).and_then(TermAttr::from_node);
        term.map(AffineExpr).ok_or_else(|| {
            crate::Error::new("an `AffineExpr` from another context cannot be part of a value in this one")
        })
    }

    fn print(&self, printer: &mut Printer<'_>) {
        print_expr(printer, self.kind());
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        parse_field(parser)
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        let (dim, symbol) = (Self::dim(sampler.context(), 0), Self::symbol(sampler.context(), 0));
        Ok(*sampler.pick(&[dim, dim * 4 + symbol, -dim, (dim + 1) % 8, dim.floor_div(symbol), symbol - 3]))
    }
}

impl<'c> ByValue<'c> for AffineExpr<'c> {}
