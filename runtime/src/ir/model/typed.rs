//! Seeing an operation as one of a known kind.

use super::OpDefinition;
use crate::ir::Op;
use crate::{Result, ensure};

/// The view that `#[derive(Op)]` makes of an operation. It dereferences to the [`Op`].
///
/// ```
/// use attrium::ir::{Module, OpView, ops::ModuleOp};
///
/// let ctx = attrium::Context::new();
/// let module = Module::parse(&ctx, "module @lib {}")?;
/// let root: ModuleOp<'_, '_> = module.root().cast()?;
/// assert_eq!(root.sym_name().unwrap(), "lib");
/// assert_eq!(ModuleOp::DEFINITION.name(), "builtin.module");
/// # Ok::<(), attrium::Error>(())
/// ```
pub trait OpView<'m, 'c: 'm>: Copy + std::ops::Deref<Target = Op<'m, 'c>> {
    /// The same view of another module.
    type In<'n, 'd: 'n>: OpView<'n, 'd>;

    /// The kind of operation.
    const DEFINITION: &'static OpDefinition = Self::KIND.0;

    /// That kind, and the view's constructor. One item is cheaper to compile than two.
    #[doc(hidden)]
    const KIND: (&'static OpDefinition, fn(Op<'m, 'c>) -> Self);

    /// Forgets the kind.
    #[inline]
    fn op(self) -> Op<'m, 'c> {
        *self
    }
}

/// A kind of derived operation, apart from any module. The view stands for it, with its lifetimes left out.
pub trait OpKind: 'static {
    /// The view.
    type View<'m, 'c: 'm>: OpView<'m, 'c>;

    /// The kind of operation.
    const DEFINITION: &'static OpDefinition;
}

impl<V: OpView<'static, 'static> + 'static> OpKind for V {
    type View<'m, 'c: 'm> = V::In<'m, 'c>;
    const DEFINITION: &'static OpDefinition = <V as OpView>::DEFINITION;
}

impl<'m, 'c, V: OpView<'m, 'c>> From<V> for Op<'m, 'c> {
    #[inline]
    fn from(view: V) -> Self {
        *view
    }
}

impl<'m, 'c> Op<'m, 'c> {
    /// The operation as a `V`, if it is of that kind and has the parts that the kind's accessors read.
    #[inline]
    pub fn dyn_cast<V: OpView<'m, 'c>>(self) -> Option<V> {
        (self.is(V::DEFINITION) && self.is_well_formed()).then(|| V::KIND.1(self))
    }

    /// Whether [`dyn_cast`](Self::dyn_cast) would succeed.
    #[inline]
    pub fn isa<V: OpView<'m, 'c>>(self) -> bool {
        self.dyn_cast::<V>().is_some()
    }

    /// The operation as a `V`.
    ///
    /// # Errors
    ///
    /// If it is of another kind, or is malformed.
    pub fn cast<V: OpView<'m, 'c>>(self) -> Result<V> {
        ensure!(self.is(V::DEFINITION), "expected '{}', found '{}'", V::DEFINITION.name(), self.name());
        self.check_form().map(|()| V::KIND.1(self)).map_err(|error| self.error(error.message()))
    }

    /// The nearest operation around this one that is a `V`.
    pub fn ancestor<V: OpView<'m, 'c>>(self) -> Option<V> {
        std::iter::successors(self.parent(), |op| op.parent()).find_map(Self::dyn_cast)
    }
}
