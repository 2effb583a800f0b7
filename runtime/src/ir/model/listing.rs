//! The compile-time link from a derived operation to the dialect that lists it.

use super::OpDefinition;
use super::operations::Operations;
use crate::format::Message;
use crate::reflect::private::ListingFault;
use crate::reflect::{Dialect, DialectInfo, NameSet};
use crate::storage::Joined;

/// The mark that `dialect!` puts on `fn(TheStruct)`, a spelling that needs no lifetime.
#[diagnostic::on_unimplemented(
    message = "no dialect lists this operation; add it to `ops` in the crate's `attrium::dialect!`",
    label = "not listed"
)]
pub trait ListedOp<D> {}

/// A dialect that lists operations. Its description is out of their reach, since that holds them.
pub trait HasOps: Dialect + Sized {
    /// Its name.
    const NAME: &'static str;
    /// The start of each full name.
    const PREFIX: Option<FullName> = FullName { text: Joined::EMPTY, dialect: dialect_of::<Self> }.and(Self::NAME);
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

impl FullName {
    const fn and(mut self, more: &str) -> Option<Self> {
        if self.text.push(more) { Some(self) } else { None }
    }
}

/// The full name of the operation that `Mark` stands for.
pub const fn name_of<Mark: ListedOp<D>, D: HasOps>(dot_mnemonic: &str) -> FullName {
    if let Some(mut name) = D::PREFIX
        && name.text.push(dot_mnemonic)
    {
        return name;
    }
    panic!("the name of an operation has at most 96 bytes; shorten the mnemonic")
}

/// Checks the operations of a dialect. `SLOTS` is above twice their number.
pub const fn check_ops<const SLOTS: usize>(dialect: &DialectInfo, operations: &Operations) -> ListingFault {
    let (mut ops, prefix) = (operations.listed, dialect.name());
    let (mut names, mut index, prefix_bytes) = (NameSet::<SLOTS>::new(), 0, prefix.as_bytes());
    while let [&OpDefinition { name, .. }, ref rest @ ..] = *ops {
        if !has_prefix(name.as_bytes(), prefix_bytes) {
            return Some((
                index,
                Message::join(&["the name of the operation `", name, "` must start with `", prefix, ".`"]),
            ));
        }
        if names.insert(name, index).is_some() {
            return Some((index, Message::join(&["two operations are named `", name, "`; rename one"])));
        }
        (ops, index) = (rest, index + 1);
    }
    None
}

/// It calls nothing, since the compiler interprets it for each operation and a call is the dearest step.
const fn has_prefix(mut name: &[u8], mut dialect: &[u8]) -> bool {
    loop {
        match (name, dialect) {
            ([b'.', _, ..], []) => return true,
            ([first, rest @ ..], [wanted, others @ ..]) if *first == *wanted => (name, dialect) = (rest, others),
            _ => return false,
        }
    }
}
