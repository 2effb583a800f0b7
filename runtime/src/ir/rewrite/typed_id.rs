//! An id that remembers its operation's kind.

use std::fmt;
use std::marker::PhantomData;

use crate::ir::{Builder, Module, OpId, OpView};

/// Names an operation whose view is `V`, without borrowing the module as that does.
///
/// ```
/// use attrium::ir::{Module, Patterns, Rewriter, TypedId, ops::ModuleOp};
///
/// fn erase_drafts(id: TypedId<ModuleOp<'_, '_>>, rw: &mut Rewriter<'_, '_>) -> attrium::Result<()> {
///     if rw.view(id).sym_name().is_some_and(|name| name == "draft") {
///         rw.erase_op(id);
///     }
///     Ok(())
/// }
///
/// let ctx = attrium::Context::new();
/// let mut module = Module::parse(&ctx, "module @draft {}  module @kept {}")?;
/// module.rewrite(&Patterns::new().on(erase_drafts))?;
/// assert_eq!(module.body().ops().count(), 1);
/// # Ok::<(), attrium::Error>(())
/// ```
pub struct TypedId<V> {
    id: OpId,
    kind: PhantomData<fn() -> V>,
}

impl<V> TypedId<V> {
    pub(super) fn new(id: OpId) -> Self {
        Self { id, kind: PhantomData }
    }

    /// Forgets the kind.
    #[inline]
    pub fn id(self) -> OpId {
        self.id
    }
}

impl<'c> Module<'c> {
    /// Reads an operation through its typed view.
    ///
    /// # Panics
    ///
    /// If it has been erased, or has since lost a part that the view reads.
    #[track_caller]
    pub fn view<'x, 'y: 'x, V: OpView<'x, 'y>>(&self, id: TypedId<V>) -> V::In<'_, 'c> {
        self.check_op(id.id);
        self.op(id.id).dyn_cast().expect("the operation still has the parts of its kind")
    }
}

impl<'c> Builder<'_, 'c> {
    /// Reads an operation through its typed view.
    ///
    /// # Panics
    ///
    /// As [`Module::view`] does.
    #[track_caller]
    pub fn view<'x, 'y: 'x, V: OpView<'x, 'y>>(&self, id: TypedId<V>) -> V::In<'_, 'c> {
        self.module().view(id)
    }
}

impl<V> From<TypedId<V>> for OpId {
    #[inline]
    fn from(typed: TypedId<V>) -> Self {
        typed.id
    }
}

impl<V> Clone for TypedId<V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V> Copy for TypedId<V> {}

impl<V> fmt::Debug for TypedId<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}
