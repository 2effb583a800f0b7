//! Replacing attributes, types and locations throughout a module.

use std::cell::Cell;

use super::sites::Locations;
use super::{Module, OpId};
use crate::Result;
use crate::walk::{Order, Part, Replacement, Replacer};

impl<'c> Module<'c> {
    /// Applies a rule to every attribute, type and location of the module, at any depth, as a
    /// [`Replacer`] does. The rule is asked once about each value, however often that is used.
    ///
    /// ```
    /// use attrium::ir::Module;
    /// use attrium::walk::{Order, Part, Replacement};
    ///
    /// let ctx = attrium::Context::new();
    /// let mut module = Module::parse(&ctx, "module attributes {a.shape = tensor<4xf16>} {}")?;
    /// module.replace_all(Order::Post, |part| {
    ///     attrium::ensure!(part != Part::Ty(ctx.f64_type()), "f64 is too wide already");
    ///     Ok(if part == Part::Ty(ctx.f16_type()) { Replacement::with(ctx.f32_type()) } else { Replacement::Continue })
    /// })?;
    /// assert!(module.to_string().contains("tensor<4xf32>"));
    /// # Ok::<(), attrium::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The rule's first error, or that of [`Replacer::replace`], at the operation that holds the value.
    /// The module is then unchanged. Operations are not verified.
    pub fn replace_all(&mut self, order: Order, rule: impl FnMut(Part<'c>) -> Result<Replacement<'c>>) -> Result<()> {
        self.replace_within(self.root().id(), order, rule)
    }

    /// [`replace_all`](Self::replace_all), for one operation and all that is in it.
    ///
    /// # Errors
    ///
    /// As for `replace_all`.
    pub fn replace_within(
        &mut self,
        op: OpId,
        order: Order,
        mut rule: impl FnMut(Part<'c>) -> Result<Replacement<'c>>,
    ) -> Result<()> {
        let failure = Cell::new(None);
        let mut replacer = Replacer::new(order, |part| {
            rule(part).unwrap_or_else(|error| {
                failure.set(Some(error));
                Replacement::Stop
            })
        });
        let mut changes = Vec::new();
        for op in self.op(op).walk() {
            for (site, old) in op.sites(Locations::All) {
                let new = replacer.replace_node(old);
                let new = failure.take().map_or(new, Err).map_err(|error| op.blame(error))?;
                if new != old {
                    changes.push(site.change(new).map_err(|error| op.blame(error))?);
                }
            }
        }
        self.apply(changes);
        Ok(())
    }
}
