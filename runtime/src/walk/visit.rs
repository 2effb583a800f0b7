//! Visiting.

use super::{Order, Part};
use crate::Handle;
use crate::storage::Node;

/// How a walk goes on. See the [module](super) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// On to the next part.
    Continue,
    /// Past the parts of this one. In post-order they have been visited, so this is `Continue`.
    Skip,
    /// No further.
    Stop,
}

/// Walks several values, and visits what they share once.
///
/// ```
/// use attrium::walk::{Order, Step, Walker};
///
/// let ctx = attrium::Context::new();
/// let (mut walker, mut seen) = (Walker::new(Order::Post), Vec::new());
/// for text in ["[unit]", "[unit, unit]"] {
///     walker.walk(ctx.parse_attr(text)?, |part| {
///         seen.push(part.to_string());
///         Step::Continue
///     });
/// }
/// assert_eq!(seen, ["unit", "[unit]", "[unit, unit]"]);
/// # Ok::<(), attrium::Error>(())
/// ```
pub struct Walker<'c> {
    order: Order,
    entered: ahash::HashSet<Node<'c>>,
    pending: Vec<Task<'c>>,
}

enum Task<'c> {
    Enter(Node<'c>),
    Leave(Node<'c>),
}

impl<'c> Walker<'c> {
    /// A walker that has visited nothing.
    pub fn new(order: Order) -> Self {
        Self { order, entered: ahash::HashSet::default(), pending: Vec::new() }
    }

    /// Visits `root` and all within it that is new. Returns whether `visit` stopped the walk.
    pub fn walk(&mut self, root: impl Handle<'c>, mut visit: impl FnMut(Part<'c>) -> Step) -> bool {
        self.pending.clear();
        self.pending.push(Task::Enter(root.node()));
        while let Some(task) = self.pending.pop() {
            let step = match task {
                Task::Enter(node) if !self.entered.insert(node) => Step::Skip,
                Task::Enter(node) => self.enter(node, &mut visit),
                Task::Leave(node) => visit(Part::of(node)),
            };
            if step == Step::Stop {
                self.forget_unvisited();
                return true;
            }
        }
        false
    }

    fn enter(&mut self, node: Node<'c>, visit: &mut impl FnMut(Part<'c>) -> Step) -> Step {
        let step = if self.order == Order::Pre { visit(Part::of(node)) } else { Step::Continue };
        if step == Step::Continue {
            self.pending.extend((self.order == Order::Post).then_some(Task::Leave(node)));
            let first = self.pending.len();
            node.info().children(node, &mut |child| self.pending.push(Task::Enter(child)));
            self.pending[first..].reverse();
        }
        step
    }

    /// A later walk is still to visit what a stopped one entered but never left.
    fn forget_unvisited(&mut self) {
        for task in self.pending.drain(..) {
            if let Task::Leave(node) = task {
                self.entered.remove(&node);
            }
        }
    }
}

impl std::fmt::Debug for Walker<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Walker").field("order", &self.order).finish_non_exhaustive()
    }
}
