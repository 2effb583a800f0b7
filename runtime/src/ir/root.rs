//! Finishing a module whose root was built like any other operation.

use super::{Module, OpId, ops};
use crate::{Result, ensure};

impl Module<'_> {
    /// The verified module whose root is `root`, as a reader of another format makes it. What is
    /// left in the old root is erased.
    ///
    /// ```
    /// use attrium::ir::Module;
    ///
    /// let ctx = attrium::Context::new();
    /// let module = Module::parse(&ctx, "module @outer { module @inner {} }")?;
    /// let inner = module.body().first().unwrap().id();
    /// assert_eq!(module.with_root(inner)?.to_string(), "module @inner {\n}");
    /// # Ok::<(), attrium::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `root` is erased or is no `builtin.module`, and those of [`verify`](Self::verify).
    pub fn with_root(mut self, root: OpId) -> Result<Self> {
        let (old, new) = (self.root().id(), self.op(root));
        ensure!(new.is(&ops::MODULE) && !new.is_erased(), "the root has to be a 'builtin.module' that is not erased");
        if root != old {
            self.detach_op(root);
            self.graph.root = Some(root);
            self.erase_op(old);
        }
        self.verify()?;
        self.verified = true;
        Ok(self)
    }

    /// Whether the module is known to [`verify`](Self::verify): it did when it was read, and has not changed.
    pub fn is_verified(&self) -> bool {
        self.verified
    }
}
