//! Affine maps.

use smallvec::{SmallVec, smallvec};

use super::parse::parse_bare_map;
use super::print::print_inputs;
use super::{AffineExpr, AffineExprKind};
use crate::asm::{Parser, Print, Printer};
use crate::format::{Start, Syntax};
use crate::{__view, Attribute, Context, Handle, Result, ensure};

type Results<'c> = SmallVec<[AffineExpr<'c>; 8]>;

/// A function from dimensions and symbols to a list of affine expressions.
///
/// ```
/// use attrium::Context;
/// use attrium::builtin::{AffineExpr, AffineMapAttr};
///
/// let ctx = Context::new();
/// let i = AffineExpr::dim(&ctx, 0);
/// let tiles = AffineMapAttr::get(&ctx, 1, 0, &[i.floor_div(8), i % 8]);
/// assert_eq!(tiles.to_string(), "affine_map<(d0) -> (d0 floordiv 8, d0 mod 8)>");
/// assert_eq!(tiles.evaluate(&[19], &[]), Some(vec![2, 3]));
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "affine_map", format = custom, starts_with = "`affine_map`")]
#[attr(alias = "map", verify = Self::verify)]
pub struct AffineMap<'c> {
    /// How many dimensions the map takes.
    num_dims: usize,
    /// How many symbols the map takes.
    num_symbols: usize,
    /// What the map gives.
    results: &'c [AffineExpr<'c>],
}

impl AffineMap<'_> {
    fn verify(&self) -> Result<()> {
        self.results.iter().try_for_each(|result| result.verify_inputs(self.num_dims, self.num_symbols))
    }

    fn print_bare(&self, printer: &mut Printer<'_>) {
        print_inputs(printer, self.num_dims, self.num_symbols);
        printer.text(" -> (").value(&self.results).text(")");
    }
}

impl Print for AffineMap<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        self.print_bare(printer.text("affine_map<"));
        printer.text(">");
    }
}

__view! {
    /// An affine map that as a field is written without `affine_map<...>`, like a C++ `AffineMap`.
    ///
    /// ```
    /// use attrium::{builtin::BareAffineMap, prelude::*};
    /// # attrium::dialect! { pub Demo = "demo" { attributes: [Tiling] } }
    ///
    /// #[derive(Attribute)]
    /// #[attr(mnemonic = "tiling")]
    /// pub struct Tiling<'c> { map: BareAffineMap<'c> }
    ///
    /// # fn main() -> attrium::Result<()> {
    /// let ctx = Context::new();
    /// let map = ctx.parse_attr("affine_map<(i) -> (i * 2)>")?.cast()?;
    /// assert_eq!(TilingAttr::get(&ctx, map).to_string(), "#demo.tiling<map = (d0) -> (d0 * 2)>");
    /// # Ok(()) }
    /// ```
    pub struct BareAffineMap<'c>(AffineMapAttr) in Attr if |_| true;

    const SYNTAX: Syntax = Syntax::leaf(&[Start::Literal("(")]);

    fn print_field(self, printer: &mut Printer<'_>) {
        self.print_bare(printer);
    }

    fn parse_field(parser: &mut Parser<'c>) -> Result<Self> {
        parse_bare_map(parser).map(Self)
    }
}

impl<'c> From<AffineMapAttr<'c>> for BareAffineMap<'c> {
    fn from(map: AffineMapAttr<'c>) -> Self {
        Self(map)
    }
}

impl<'c> AffineMapAttr<'c> {
    /// `(d0, ..., dn) -> (d0, ..., dn)`.
    pub fn identity(ctx: &'c Context, num_dims: usize) -> Self {
        Self::selecting(ctx, num_dims, 0..num_dims)
    }

    /// The map that gives the last `num_results` of its dimensions.
    ///
    /// # Errors
    ///
    /// If there are more results than dimensions.
    pub fn minor_identity(ctx: &'c Context, num_dims: usize, num_results: usize) -> Result<Self> {
        ensure!(num_results <= num_dims, "cannot keep {num_results} of {num_dims} dimensions");
        Ok(Self::selecting(ctx, num_dims, num_dims - num_results..num_dims))
    }

    /// `() -> (value)`.
    pub fn constant(ctx: &'c Context, value: i64) -> Self {
        Self::get(ctx, 0, 0, &[AffineExpr::constant(ctx, value)])
    }

    /// The map whose result `i` is the dimension `order[i]`.
    ///
    /// # Errors
    ///
    /// Unless `order` holds each number below its length once.
    pub fn permutation(ctx: &'c Context, order: &[usize]) -> Result<Self> {
        ensure!(are_distinct(order.len(), order.iter().copied().map(Some)), "{order:?} is not a permutation");
        Ok(Self::selecting(ctx, order.len(), order.iter().copied()))
    }

    fn selecting(ctx: &'c Context, num_dims: usize, positions: impl IntoIterator<Item = usize>) -> Self {
        let results: Results<'_> = positions.into_iter().map(|position| AffineExpr::dim(ctx, position)).collect();
        Self::get(ctx, num_dims, 0, &results)
    }

    /// Whether the results are the dimensions in order. As in MLIR, there may be symbols too.
    pub fn is_identity(self) -> bool {
        self.results.len() == self.num_dims && self.positions().eq((0..self.num_dims).map(Some))
    }

    /// Whether the results are the dimensions in some order.
    pub fn is_permutation(self) -> bool {
        self.results.len() == self.num_dims && are_distinct(self.num_dims, self.positions())
    }

    /// The position of each result that is a dimension.
    fn positions(self) -> impl Iterator<Item = Option<usize>> {
        self.results().iter().map(|result| result.as_dim())
    }

    /// The map that undoes this one, if this is a permutation.
    pub fn inverse_permutation(self) -> Option<Self> {
        self.is_permutation().then(|| {
            let mut order: SmallVec<[usize; 8]> = (0..self.num_dims).collect();
            order.sort_by_key(|&index| self.results[index].as_dim());
            Self::selecting(self.context(), self.num_dims, order)
        })
    }

    /// The map that applies `inner`, then this one. It takes this map's symbols, then `inner`'s.
    ///
    /// # Errors
    ///
    /// Unless `inner` has a result for each of this map's dimensions, and the same context.
    pub fn compose(self, inner: Self) -> Result<Self> {
        let (ctx, num_results) = (self.context(), inner.results.len());
        ensure!(inner.context() == ctx, "cannot compose maps of different contexts");
        ensure!(
            num_results == self.num_dims,
            "a map of {} dimensions cannot take {num_results} results",
            self.num_dims
        );
        let Some(num_symbols) = self.num_symbols.checked_add(inner.num_symbols) else {
            crate::bail!("the number of symbols overflows")
        };
        let shift = |leaf: AffineExpr<'c>| match leaf.kind() {
            AffineExprKind::Symbol(position) => AffineExpr::symbol(ctx, self.num_symbols + position),
            _ => leaf,
        };
        let dims: Results<'_> = inner.results().iter().map(|result| result.map_leaves(shift)).collect();
        let results: Results<'_> = self.results().iter().map(|result| result.substitute(&dims, &[])).collect();
        Self::get_checked(ctx, inner.num_dims, num_symbols, &results)
    }

    /// The results at a point, if [each has a value](AffineExpr::evaluate).
    pub fn evaluate(self, dims: &[i64], symbols: &[i64]) -> Option<Vec<i64>> {
        self.results().iter().map(|result| result.evaluate(dims, symbols)).collect()
    }
}

/// Whether all positions are present, below `bound`, and different.
fn are_distinct(bound: usize, mut positions: impl Iterator<Item = Option<usize>>) -> bool {
    let mut seen: SmallVec<[bool; 16]> = smallvec![false; bound];
    positions.all(|position| {
        position.and_then(|position| seen.get_mut(position)).is_some_and(|seen| !std::mem::replace(seen, true))
    })
}
