//! The compile-time link from a derived operation to the dialect that lists it.

use super::operations::Operations;
use crate::format::{Message, same_bytes};
use crate::reflect::private::ListingFault;
use crate::reflect::{Dialect, DialectInfo, NameSet};
use crate::storage::Joined;

/// The mark that `dialect!` puts on `fn(&'static ()) -> TheStruct`, a spelling that needs no lifetime.
#[diagnostic::on_unimplemented(
    message = "no dialect lists this operation; add it to `ops` in the crate's `attrium::dialect!`",
    label = "not listed"
)]
pub trait ListedOp<D> {}

/// A dialect that lists operations. Its description is out of their reach, since that holds them.
pub trait HasOps: Dialect {
    /// Its name.
    const NAME: &'static str;
}

/// The description of a dialect, behind a call so that definitions can refer to each other.
pub(super) fn dialect_of<D: Dialect>() -> &'static DialectInfo {
    D::INFO
}

/// `dialect.mnemonic`, and the way to that dialect.
pub struct FullName {
    pub(super) text: Joined<96>,
    pub(super) dialect: fn() -> &'static DialectInfo,
}

/// The full name of the operation that `Mark` stands for.
pub const fn name_of<Mark: ListedOp<D>, D: HasOps>(dot_mnemonic: &str) -> FullName {
    let Some(text) = Joined::new(D::NAME, dot_mnemonic) else {
        panic!("the name of an operation has at most 96 bytes; shorten the mnemonic")
    };
    FullName { text, dialect: dialect_of::<D> }
}

/// Checks the operations of a dialect. `SLOTS` is above twice their number.
pub const fn check_ops<const SLOTS: usize>(dialect: &DialectInfo, operations: &Operations) -> ListingFault {
    let (ops, prefix) = (operations.listed, dialect.name());
    let (mut names, mut index) = (NameSet::<SLOTS>::new(), 0);
    while index < ops.len() {
        let name = ops[index].name();
        if !has_prefix(name, prefix) {
            return Some((
                index,
                Message::join(&["the name of the operation `", name, "` must start with `", prefix, ".`"]),
            ));
        }
        if names.insert(name, index).is_some() {
            return Some((index, Message::join(&["two operations are named `", name, "`; rename one"])));
        }
        index += 1;
    }
    None
}

const fn has_prefix(name: &str, dialect: &str) -> bool {
    matches!(name.as_bytes().split_at_checked(dialect.len()), Some((head, [b'.', _, ..])) if same_bytes(head, dialect.as_bytes()))
}
