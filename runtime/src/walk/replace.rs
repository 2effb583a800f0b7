//! Replacing.

use super::{Order, Part};
use crate::handle::cast_node;
use crate::storage::Node;
use crate::{Handle, Result, ensure};

/// What becomes of a part. See the [module](super) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacement<'c> {
    /// It stays, though its own parts may change.
    Continue,
    /// It stays as it is. In post-order its parts have had their turn, so this is `Continue`.
    Skip,
    /// It stays, and so does all that has not had its turn.
    Stop,
    /// It becomes this, which is not looked into.
    With(Part<'c>),
}

impl<'c> Replacement<'c> {
    /// [`With`](Self::With), from any handle.
    #[inline]
    pub fn with(handle: impl Handle<'c>) -> Self {
        Self::With(Part::of(handle.node()))
    }
}

/// Applies one rule to several values, and decides about what they share once.
///
/// In post-order the rule sees each value with its parts already replaced.
///
/// ```
/// use attrium::walk::{Order, Part, Replacement, Replacer};
///
/// let ctx = attrium::Context::new();
/// let (narrow, wide) = (ctx.parse_type("f16")?, ctx.parse_type("f32")?);
/// let mut widen = Replacer::new(Order::Post, |part| match part == Part::Ty(narrow) {
///     true => Replacement::with(wide),
///     false => Replacement::Continue,
/// });
/// assert_eq!(widen.replace(ctx.parse_type("tensor<4xf16>")?)?.to_string(), "tensor<4xf32>");
/// assert_eq!(widen.replace(ctx.parse_attr("[f16]")?)?.to_string(), "[f32]");
/// # Ok::<(), attrium::Error>(())
/// ```
pub struct Replacer<'c, F> {
    order: Order,
    rule: F,
    decided: ahash::HashMap<Node<'c>, Node<'c>>,
    /// The values whose parts are having their turn, outermost first.
    open: Vec<Open<'c>>,
    /// The root, then the parts of each open value. A part is overwritten when it is decided.
    parts: Vec<Node<'c>>,
    stopped: bool,
}

struct Open<'c> {
    node: Node<'c>,
    /// The value's own place in `parts`.
    place: usize,
    /// Where its parts start.
    first: usize,
    changed: bool,
}

impl<'c, F: FnMut(Part<'c>) -> Replacement<'c>> Replacer<'c, F> {
    /// A replacer that has decided nothing.
    pub fn new(order: Order, rule: F) -> Self {
        Self { order, rule, decided: ahash::HashMap::default(), open: Vec::new(), parts: Vec::new(), stopped: false }
    }

    /// `root` with the rule applied throughout. What does not change keeps its handle.
    ///
    /// # Errors
    ///
    /// If a replacement does not fit the field that it goes into or is from another context, or a
    /// verifier refuses a rebuilt value.
    pub fn replace<H: Handle<'c>>(&mut self, root: H) -> Result<H::Erased> {
        cast_node(self.replace_node(root.node())?)
    }

    pub(crate) fn replace_node(&mut self, root: Node<'c>) -> Result<Node<'c>> {
        self.open.clear();
        self.parts.clear();
        self.parts.push(root);
        let mut next = 0;
        loop {
            next = if next < self.parts.len() {
                self.enter(next)?
            } else if let Some(open) = self.open.pop() {
                self.leave(&open)?
            } else {
                return Ok(self.parts[0]);
            };
        }
    }

    /// Starts on the part at `place`, and returns the place to go on from.
    #[inline]
    fn enter(&mut self, place: usize) -> Result<usize> {
        let node = self.parts[place];
        if let Some(&decided) = self.decided.get(&node) {
            return Ok(self.settle(place, decided));
        }
        if self.stopped {
            return Ok(place + 1);
        }
        if self.order == Order::Pre
            && let Some(result) = self.ask(node)?
        {
            self.decided.insert(node, result);
            return Ok(self.settle(place, result));
        }
        let first = self.parts.len();
        node.info().children(node, &mut |child| self.parts.push(child));
        self.open.push(Open { node, place, first, changed: false });
        Ok(first)
    }

    fn leave(&mut self, open: &Open<'c>) -> Result<usize> {
        let mut result =
            if open.changed { crate::builtin::rebuild(open.node, &self.parts[open.first..])? } else { open.node };
        self.parts.truncate(open.first);
        if self.order == Order::Post && !self.stopped {
            result = self.ask(result)?.unwrap_or(result);
        }
        self.decided.insert(open.node, result);
        Ok(self.settle(open.place, result))
    }

    /// What the rule makes of a part, unless it leaves that to the part's own parts.
    #[inline]
    fn ask(&mut self, node: Node<'c>) -> Result<Option<Node<'c>>> {
        Ok(match (self.rule)(Part::of(node)) {
            Replacement::Continue => None,
            Replacement::Skip => Some(node),
            Replacement::Stop => {
                self.stopped = true;
                Some(node)
            }
            Replacement::With(new) => {
                ensure!(new.node().context() == node.context(), "a replacement cannot come from another context");
                Some(new.node())
            }
        })
    }

    #[inline]
    fn settle(&mut self, place: usize, result: Node<'c>) -> usize {
        if std::mem::replace(&mut self.parts[place], result) != result
            && let Some(parent) = self.open.last_mut()
        {
            parent.changed = true;
        }
        place + 1
    }
}

impl<F> std::fmt::Debug for Replacer<'_, F> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Replacer").field("order", &self.order).finish_non_exhaustive()
    }
}
