//! Making a value again with other parts.

use super::{location, opaque};
use crate::Result;
use crate::storage::Node;

/// The value with `children` in place of those that a walk visits. It is verified.
#[inline]
pub(crate) fn rebuild<'c>(node: Node<'c>, children: &[Node<'c>]) -> Result<Node<'c>> {
    opaque::rebuild(node, children).unwrap_or_else(|| location::rebuild(node, children))
}
