//! The set of rewrites that the driver applies.

use std::fmt;

use super::{Rewriter, TypedId};
use crate::Result;
use crate::ir::module::OpName;
use crate::ir::{OpDefinition, OpId, OpKind};

type Rewrite<'p, 'c> = dyn Fn(OpId, &mut Rewriter<'_, 'c>) -> Result<()> + Send + Sync + 'p;

/// Rewrites for [`Module::rewrite`](crate::ir::Module::rewrite), each a plain function.
///
/// A rewrite that does not apply returns `Ok` without an edit, and the next for the operation is
/// tried, in the order in which they were added. An error ends the run.
///
/// ```
/// use attrium::ir::{Module, OpId, OpState, Patterns, Rewriter};
///
/// fn lower_double(op: OpId, rw: &mut Rewriter<'_, '_>) -> attrium::Result<()> {
///     let x = rw.op(op).operand(0);
///     let sum = OpState::named("demo.add").operands([x.id(), x.id()]).results([x.ty()]);
///     rw.replace_with(op, sum);
///     Ok(())
/// }
///
/// let ctx = attrium::Context::new();
/// ctx.allow_unregistered_dialects(true);
/// let mut module = Module::parse(&ctx, r#"%0 = "demo.read"() : () -> i8  %1 = "demo.double"(%0) : (i8) -> i8"#)?;
/// module.rewrite(&Patterns::new().on_name("demo.double", lower_double))?;
/// assert!(module.to_string().contains(r#"%1 = "demo.add"(%0, %0)"#));
/// # Ok::<(), attrium::Error>(())
/// ```
#[must_use]
pub struct Patterns<'p, 'c> {
    entries: Vec<(Subject, Box<Rewrite<'p, 'c>>)>,
    pub(super) folds: bool,
    pub(super) most_rounds: usize,
    most_rewrites: Option<usize>,
}

#[derive(Debug)]
enum Subject {
    Any,
    Kind(&'static OpDefinition),
    Name(bstr::BString),
}

impl<'p, 'c> Patterns<'p, 'c> {
    /// No rewrites but the folders.
    pub fn new() -> Self {
        Self { entries: Vec::new(), folds: true, most_rounds: 64, most_rewrites: None }
    }

    fn with(mut self, subject: Subject, rewrite: Box<Rewrite<'p, 'c>>) -> Self {
        self.entries.push((subject, rewrite));
        self
    }

    /// Adds a rewrite for one kind of derived operation. See [`TypedId`] for an example.
    pub fn on<V: OpKind>(
        self,
        rewrite: impl Fn(TypedId<V>, &mut Rewriter<'_, 'c>) -> Result<()> + Send + Sync + 'p,
    ) -> Self {
        self.on_definition(V::DEFINITION, move |op, rewriter| {
            if rewriter.op(op).is_well_formed() { rewrite(TypedId::new(op), rewriter) } else { Ok(()) }
        })
    }

    /// Adds a rewrite for the operations of one definition.
    pub fn on_definition(
        self,
        definition: &'static OpDefinition,
        rewrite: impl Fn(OpId, &mut Rewriter<'_, 'c>) -> Result<()> + Send + Sync + 'p,
    ) -> Self {
        self.with(Subject::Kind(definition), Box::new(rewrite))
    }

    /// Adds a rewrite for the operations of one full name, known or not.
    pub fn on_name(
        self,
        name: impl AsRef<[u8]>,
        rewrite: impl Fn(OpId, &mut Rewriter<'_, 'c>) -> Result<()> + Send + Sync + 'p,
    ) -> Self {
        self.with(Subject::Name(name.as_ref().into()), Box::new(rewrite))
    }

    /// Adds a rewrite for every operation but the root.
    pub fn on_any(self, rewrite: impl Fn(OpId, &mut Rewriter<'_, 'c>) -> Result<()> + Send + Sync + 'p) -> Self {
        self.with(Subject::Any, Box::new(rewrite))
    }

    /// Runs no folder, and leaves constants where they are. Dead operations are still removed.
    pub fn without_folding(self) -> Self {
        Self { folds: false, ..self }
    }

    /// Sets how many rewrites one run may make. Default: 100,000, and 16 for each operation of the module.
    pub fn max_rewrites(self, count: usize) -> Self {
        Self { most_rewrites: Some(count), ..self }
    }

    /// Sets how often one run may go through the module, the last time to no effect. Default: 64.
    pub fn max_rounds(self, count: usize) -> Self {
        Self { most_rounds: count, ..self }
    }

    pub(super) fn most_rewrites(&self, ops: usize) -> usize {
        self.most_rewrites.unwrap_or(ops.saturating_mul(16).saturating_add(100_000))
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn indices_for(&self, name: &OpName) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(|&index| match &self.entries[index].0 {
            Subject::Any => true,
            Subject::Kind(definition) => name.definition == Some(definition),
            Subject::Name(text) => *text == *name.text,
        })
    }

    pub(super) fn apply(&self, index: usize, op: OpId, rewriter: &mut Rewriter<'_, 'c>) -> Result<()> {
        (self.entries[index].1)(op, rewriter)
    }
}

impl Default for Patterns<'_, '_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Patterns<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.entries.iter().map(|(subject, _)| subject)).finish()
    }
}
