//! What every derived handle can do.

use super::{Attr, Erased, Handle, Ty};
use crate::reflect::private::Syntax;
use crate::storage::{Interned, Kind, Node, Uniqued};

#[diagnostic::do_not_recommend]
impl<'c, H: Uniqued<'c>> Handle<'c> for H {
    type Erased = <H as Uniqued<'c>>::Erased;
    type In<'x> = <H as Uniqued<'c>>::In<'x>;
    const NAME: &'static str = <H as Uniqued<'c>>::TYPE_NAME;
    const SYNTAX: Syntax = H::Kind::INFO.syntax();

    #[inline]
    fn node(self) -> Node<'c> {
        Node::of(self)
    }

    #[inline]
    fn from_node(node: Node<'c>) -> Option<Self> {
        node.handle()
    }
}

#[diagnostic::do_not_recommend]
impl<'c, H: Uniqued<'c, Erased = Self>> From<H> for Attr<'c> {
    #[inline]
    fn from(handle: H) -> Self {
        Self::wrap(Node::of(handle))
    }
}

#[diagnostic::do_not_recommend]
impl<'c, H: Uniqued<'c, Erased = Self>> From<H> for Ty<'c> {
    #[inline]
    fn from(handle: H) -> Self {
        Self::wrap(Node::of(handle))
    }
}

impl<K: Kind> std::fmt::Display for Interned<'_, K> {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        crate::asm::display(self.node(), f)
    }
}
