//! The compile-time link from a derived operation to the dialect that lists it.

use super::operations::Operations;
use crate::format::{Message, same_bytes};
use crate::reflect::private::ListingFault;
use crate::reflect::{Dialect, DialectInfo, NameSet};

/// The mark that `dialect!` puts on `fn(&'static ()) -> TheStruct`, a spelling that needs no lifetime.
#[diagnostic::on_unimplemented(
    message = "no dialect lists this operation; add it to `ops` in the crate's `attrium::dialect!`",
    label = "not listed"
)]
pub trait ListedOp<D> {
    /// The name of `D`. Its description is out of reach, since that holds the operation.
    const DIALECT: &'static str;
}

/// The description of a dialect, behind a call so that definitions can refer to each other.
pub(super) fn dialect_of<D: Dialect>() -> &'static DialectInfo {
    D::INFO
}

const CAPACITY: usize = 96;

/// `dialect.mnemonic`, and the way to that dialect.
pub struct FullName {
    bytes: [u8; CAPACITY],
    len: usize,
    pub(super) dialect: fn() -> &'static DialectInfo,
}

/// The full name of the operation that `Mark` stands for.
pub const fn name_of<Mark: ListedOp<D>, D: Dialect>(dot_mnemonic: &str) -> FullName {
    let len = Mark::DIALECT.len() + dot_mnemonic.len();
    assert!(len <= CAPACITY, "the name of an operation has at most 96 bytes; shorten the mnemonic");
    let mut bytes = [0; CAPACITY];
    let (dialect, mnemonic) = bytes.split_at_mut(len).0.split_at_mut(Mark::DIALECT.len());
    dialect.copy_from_slice(Mark::DIALECT.as_bytes());
    mnemonic.copy_from_slice(dot_mnemonic.as_bytes());
    FullName { bytes, len, dialect: dialect_of::<D> }
}

impl FullName {
    pub(super) const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}

/// Checks the operations of a dialect. `SLOTS` is above twice their number.
pub const fn check_ops<const SLOTS: usize>(dialect: &DialectInfo, operations: &Operations) -> ListingFault {
    let (ops, prefix) = (operations.listed, dialect.name());
    let (mut names, mut index) = (NameSet::<SLOTS>::new(), 0);
    while index < ops.len() {
        let name = ops[index].name();
        if !matches!(name.as_bytes().split_at_checked(prefix.len()), Some((head, [b'.', _, ..])) if same_bytes(head, prefix.as_bytes()))
        {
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
