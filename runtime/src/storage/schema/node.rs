//! What can be done with a node, or for a kind, without knowing its Rust type.

use super::{Place, Temporary};
use crate::Result;
use crate::asm::{Parser, Printer};
use crate::reflect::KindInfo;
use crate::sample::Sampler;
use crate::storage::arena::InlineArena;
use crate::storage::intern::find_or_add;
use crate::storage::{Adopt, Context, Node, Scratch};

impl KindInfo {
    #[inline]
    pub(crate) fn print_body(&self, node: Node<'_>, printer: &mut Printer<'_>) {
        let kind = node.info();
        // SAFETY: a node holds a value of its kind.
        unsafe { kind.schema().print_body(kind.grammar(), node.value(), printer) };
    }

    /// Parses a body and uniques it. A verifier's error has no place yet.
    pub(crate) fn parse_body<'c>(&'static self, parser: &mut Parser<'c>) -> Result<Node<'c>> {
        // SAFETY: the schema writes a value of its type, whose borrows last as long as the parser's.
        unsafe { self.make(parser.context(), |place| self.schema().parse_body(self.grammar(), parser, place)) }
    }

    /// Visits the handles in the value's fields, in order.
    #[inline]
    pub(crate) fn children<'c>(&self, node: Node<'c>, visit: &mut dyn FnMut(Node<'c>)) {
        // SAFETY: a node holds a value of its kind.
        unsafe { node.schema().children(node.value(), visit) };
    }

    /// The value with other children, one for each that `children` visits. It is verified.
    pub(crate) fn rebuild<'c>(&self, node: Node<'c>, children: &[Node<'c>]) -> Result<Node<'c>> {
        let scratch = Scratch::new(node.context());
        let adopt = Adopt::substituting(&scratch, children);
        // SAFETY: a node holds a value of its kind, and so does the copy, which the scratch outlives.
        unsafe { node.info().make(node.context(), |place| node.schema().adopt(node.value(), &adopt, place)) }
    }

    /// One attempt at a random value, which the verifier may refuse.
    pub(crate) fn sample<'c>(&'static self, sampler: &mut Sampler<'c>) -> Result<Node<'c>> {
        // SAFETY: the schema writes a value of its type, and the node holds one.
        unsafe {
            let node = self.make(sampler.context(), |place| self.schema().sample(sampler, place))?;
            self.schema().fill_cells(node.value(), sampler, node);
            Ok(node)
        }
    }

    /// Uniques the value that `write` makes.
    ///
    /// # Safety
    ///
    /// Unless it fails, `write` initialises its place with a value of this kind.
    #[inline]
    pub(super) unsafe fn make<'c>(
        &'static self,
        context: &'c Context,
        write: impl FnOnce(Place) -> Result<()>,
    ) -> Result<Node<'c>> {
        let memory = InlineArena::new();
        // SAFETY: the caller's promise.
        unsafe {
            let value = Temporary::new(self.schema(), &memory, write)?;
            find_or_add(self, context, value.source())
        }
    }
}
