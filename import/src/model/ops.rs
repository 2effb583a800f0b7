//! A dialect's operations, as the keys and fields of `derive(Op)`.

use std::collections::BTreeSet;

use crate::records::Docs;
use crate::rust;

#[derive(Default)]
pub(crate) struct Ops {
    pub list: Vec<Op>,
    /// The items that they share, which they name as `checks::NAME`.
    pub checks: Vec<String>,
    /// The paths of the directives' functions, which must be in scope.
    pub directives: BTreeSet<String>,
    /// Whether some are left out.
    pub is_partial: bool,
}

pub(crate) struct Op {
    pub name: String,
    pub mnemonic: String,
    pub docs: Docs,
    pub keys: Vec<String>,
    pub format: Option<String>,
    pub fields: Vec<OpField>,
}

pub(crate) struct OpField {
    pub name: String,
    pub docs: String,
    pub keys: Vec<String>,
    pub ty: String,
}

impl OpField {
    pub(crate) fn has(&self, name: &str) -> bool {
        self.keys.iter().any(|key| rust::key_name(key) == name)
    }

    /// Adds a table's keys, of which `type` replaces the field's type.
    pub(crate) fn add(&mut self, keys: &str) {
        rust::merge_keys(&mut self.keys, keys, false);
        if let Some(ty) = rust::key_value(&self.keys, "type") {
            self.ty = ty.to_owned();
            rust::merge_keys(&mut self.keys, "without(type)", false);
        }
    }
}
