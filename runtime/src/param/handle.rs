//! Attributes and types as fields.

use super::{ByValue, Component, Parameter};
use crate::asm::{Parser, Printer};
use crate::format::Syntax;
use crate::handle::cast_node;
use crate::sample::Sampler;
use crate::storage::{Adopt, KeyHasher, Node};
use crate::{Handle, Result, SetOnce};

#[diagnostic::do_not_recommend]
impl<'c, H: Handle<'c>> Component<'c> for H {
    type In<'x> = <H as Handle<'c>>::In<'x>;
    const SYNTAX: Syntax = <H as Handle<'c>>::SYNTAX;

    #[inline]
    fn hash_key(&self, hasher: &mut KeyHasher) {
        // The high half of an address seldom differs, and without it more fields pack together.
        hasher.add(&(self.node().address() as u32));
    }

    #[inline]
    fn same(&self, other: &Self) -> bool {
        self.node() == other.node()
    }

    #[inline]
    fn copy(&self) -> Self {
        *self
    }

    #[inline]
    fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<Self::In<'x>> {
        cast_node(adopt.node(self.node())?)
    }

    #[inline]
    fn children(&self, visit: &mut dyn FnMut(Node<'c>)) {
        visit(self.node());
    }

    fn print(&self, printer: &mut Printer<'_>) {
        self.print_field(printer);
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        H::parse_field(parser)
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        let outcome = H::sample_field(sampler);
        sampler.covered(H::NAME, outcome)
    }
}

#[diagnostic::do_not_recommend]
impl<'c, H: Handle<'c>> ByValue<'c> for H {}

/// Every cell is the same as every other, and each stored value gets an empty one of its own.
impl<'c, H: Handle<'c>> Component<'c> for SetOnce<'c, H> {
    type In<'x> = SetOnce<'x, <H as Handle<'c>>::In<'x>>;
    const SYNTAX: Syntax = Syntax::leaf(&[]);

    fn hash_key(&self, _: &mut KeyHasher) {}

    fn same(&self, _: &Self) -> bool {
        true
    }

    fn copy(&self) -> Self {
        Self::new()
    }

    fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<Self::In<'x>> {
        Ok(SetOnce::adopted(adopt))
    }

    fn print(&self, _: &mut Printer<'_>) {}

    fn parse(_: &mut Parser<'c>) -> Result<Self> {
        Ok(Self::new())
    }

    fn sample(_: &mut Sampler<'c>) -> Result<Self> {
        Ok(Self::new())
    }

    fn fill_cells(&self, sampler: &mut Sampler<'c>, owner: Node<'c>) {
        sampler.fill(self, owner);
    }
}

impl<'c, H: Handle<'c>> Parameter<'c> for SetOnce<'c, H> {
    type Arg = ();
    type Item = ();
    type Ref = &'c Self;

    fn hash_arg((): (), _: &mut KeyHasher) {}

    fn matches(&self, (): ()) -> bool {
        true
    }

    fn from_arg((): ()) -> Self {
        Self::new()
    }

    fn item_arg((): &()) {}

    fn read(&'c self) -> &'c Self {
        self
    }
}
