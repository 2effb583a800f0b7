//! The operations of a dialect.

use once_cell::sync::OnceCell;

use super::OpDefinition;
use crate::builtin::{Builtin, NamedAttr};
use crate::ir::Op;
use crate::ir::fold::Materializer;
use crate::ir::ops::BUILTIN_OPERATIONS;
use crate::reflect::DialectInfo;
use crate::{Context, Dialect, Result};

type OpAttrVerifier = for<'m, 'c> fn(Op<'m, 'c>, NamedAttr<'c>) -> Result<()>;

/// What `dialect!` was given under `ops`, `constant` and `verify_op_attr`.
pub struct Operations {
    pub(super) listed: &'static [&'static OpDefinition],
    constant: Option<Materializer>,
    verify_op_attr: Option<OpAttrVerifier>,
    by_name: OnceCell<Box<[&'static OpDefinition]>>,
}

impl Operations {
    /// `constant` makes the operation for a constant that a folder returns.
    pub const fn new(
        listed: &'static [&'static OpDefinition],
        constant: Option<Materializer>,
        verify_op_attr: Option<OpAttrVerifier>,
    ) -> Self {
        Self { listed, constant, verify_op_attr, by_name: OnceCell::new() }
    }
}

impl DialectInfo {
    /// The builtin dialect is defined before operations are, so it cannot list its own.
    fn operations(&self) -> Option<&'static Operations> {
        if self == Builtin::INFO { Some(&BUILTIN_OPERATIONS) } else { self.part() }
    }

    /// The operations, as listed.
    pub fn ops(&self) -> &'static [&'static OpDefinition] {
        self.operations().map_or(&[], |operations| operations.listed)
    }

    /// The operation with a given full name.
    pub fn find_op(&self, name: impl AsRef<[u8]>) -> Option<&'static OpDefinition> {
        let (operations, name) = (self.operations()?, name.as_ref());
        let key = |op: &&'static OpDefinition| (op.name().len(), op.name().as_bytes());
        let ops = operations.by_name.get_or_init(|| {
            let mut ops = Box::<[_]>::from(operations.listed);
            ops.sort_unstable_by_key(key);
            ops
        });
        ops.binary_search_by_key(&(name.len(), name), key).ok().map(|position| ops[position])
    }

    /// The function that `verify_op_attr:` names, which checks an operation's attributes with this dialect's prefix.
    pub(crate) fn op_attr_verifier(&self) -> Option<OpAttrVerifier> {
        self.operations()?.verify_op_attr
    }

    /// The function that `constant:` names.
    pub(crate) fn materializer(&self) -> Option<Materializer> {
        self.operations()?.constant
    }
}

impl Context {
    /// The definition of the operation `dialect.name`, if a loaded dialect lists one.
    pub fn op_definition(&self, name: impl AsRef<[u8]>) -> Option<&'static OpDefinition> {
        let name = name.as_ref();
        let dialect = self.dialect(name.split(|&byte| byte == b'.').next()?)?;
        dialect.find_op(name)
    }
}
