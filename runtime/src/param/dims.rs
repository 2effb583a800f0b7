//! Dimension lists as fields.

use std::ops::Deref;

use super::{Component, Parameter};
use crate::asm::{DYNAMIC_SIZE, Parser, Printer};
use crate::format::Syntax;
use crate::sample::Sampler;
use crate::storage::{Adopt, KeyHasher};
use crate::{Result, ensure};

/// The `4x?x` before an element type, as a field. `get` takes a `&[i64]`, and the accessor gives one.
///
/// A size is zero or more, or [`ShapedType::DYNAMIC`](crate::builtin::ShapedType::DYNAMIC). What follows in the format is printed with no blank.
///
/// ```
/// use attrium::{Dims, prelude::*};
/// # attrium::dialect! { pub Demo = "demo" { types: [Tile] } }
///
/// #[derive(Type)]
/// #[ty(mnemonic = "tile", format = "`<` $shape $element `>`")]
/// pub struct Tile<'c> { shape: Dims<'c>, element: Ty<'c> }
///
/// # fn main() {
/// let ctx = Context::new();
/// assert_eq!(TileType::get(&ctx, &[4, ShapedType::DYNAMIC], ctx.i32_type()).to_string(), "!demo.tile<4x?xi32>");
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, attrium_macros::Storable)]
pub struct Dims<'c>(pub &'c [i64]);

impl Deref for Dims<'_> {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        self.0
    }
}

impl<'c> Component<'c> for Dims<'c> {
    type In<'x> = Dims<'x>;
    const SYNTAX: Syntax = Syntax::Dims;

    #[inline]
    fn hash_key(&self, hasher: &mut KeyHasher) {
        self.0.hash_key(hasher);
    }

    #[inline]
    fn same(&self, other: &Self) -> bool {
        self == other
    }

    #[inline]
    fn copy(&self) -> Self {
        *self
    }

    fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<Dims<'x>> {
        for &size in self.0 {
            ensure!(size >= 0 || size == DYNAMIC_SIZE, "invalid dimension size {size}");
        }
        Component::adopt(&self.0, adopt).map(Dims)
    }

    fn print(&self, printer: &mut Printer<'_>) {
        printer.dims(self.0);
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        parser.dims().map(Self)
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        let sizes: Vec<_> = (0..sampler.length()).map(|_| *sampler.pick(&[4, 16, 1, 0, DYNAMIC_SIZE])).collect();
        Ok(Self(sampler.scratch().slice(&sizes)))
    }
}

impl<'c> Parameter<'c> for Dims<'c> {
    type Arg = &'c [i64];
    type Item = &'c [i64];
    type Ref = &'c [i64];

    #[inline]
    fn hash_arg(arg: Self::Arg, hasher: &mut KeyHasher) {
        arg.hash_key(hasher);
    }

    #[inline]
    fn matches(&self, arg: Self::Arg) -> bool {
        self.0 == arg
    }

    #[inline]
    fn from_arg(arg: Self::Arg) -> Self {
        Self(arg)
    }

    #[inline]
    fn item_arg(item: &Self::Item) -> Self::Arg {
        item
    }

    #[inline]
    fn read(&self) -> Self::Ref {
        self.0
    }
}
