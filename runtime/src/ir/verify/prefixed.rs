//! Letting a dialect check the attributes that have its name as their prefix, on any operation.

use crate::Result;
use crate::builtin::StringAttr;
use crate::ir::Op;
use crate::reflect::DialectInfo;

/// By an attribute's name, the dialect that it belongs to. Asking the context takes a lock.
#[derive(Default)]
pub(super) struct Owners<'c>(ahash::HashMap<StringAttr<'c>, Option<&'static DialectInfo>>);

impl<'c> Owners<'c> {
    pub(super) fn verify(&mut self, op: Op<'_, 'c>) -> Result<()> {
        for &entry in op.discardable_attrs() {
            let owner = *self.0.entry(entry.name).or_insert_with(|| {
                let name = entry.name.value();
                op.context().dialect(&name[..name.iter().position(|&byte| byte == b'.')?])
            });
            if let Some(owner) = owner
                && let Some(verify) = owner.op_attr_verifier()
            {
                verify(op, entry).map_err(|error| op.claim(error).in_dialect(owner.name()))?;
            }
        }
        Ok(())
    }
}
