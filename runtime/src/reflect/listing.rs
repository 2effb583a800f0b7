//! The compile-time link between a dialect and its members.

use super::{Class, Dialect, DialectInfo, KindInfo};
use crate::format::{Message, same_bytes};

/// A struct or enum that derives `Attribute` or `Type`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither an attribute nor a type",
    label = "listed here",
    note = "list the struct or enum that has `#[derive(Attribute)]` or `#[derive(Type)]`, not its handle"
)]
pub trait Definition {
    /// The kind that it defines.
    const INFO: &'static KindInfo;
}

/// The mark that `dialect!` puts on `fn(Member)`, which elides the member's lifetime if it has one.
#[diagnostic::on_unimplemented(
    message = "no dialect lists this definition",
    label = "not listed",
    note = "add it to `attributes: [...]` or `types: [...]` in the crate's `attrium::dialect!`"
)]
pub trait ListedIn<D: Dialect> {}

/// The dialect that lists `Mark`'s member.
pub const fn dialect_of<D: Dialect, Mark: ListedIn<D>>() -> &'static DialectInfo {
    D::INFO
}

/// What is wrong with the member at `index` of one of a dialect's lists, if anything.
pub const fn check_listing(dialect: &DialectInfo, class: Class, index: usize) -> Option<Message> {
    let (kinds, other_list) = match class {
        Class::Attribute => (dialect.description.attributes, "types"),
        Class::Type => (dialect.description.types, "attributes"),
    };
    let kind = kinds[index];
    let owner = kind.dialect();
    if !same_bytes(owner.name().as_bytes(), dialect.name().as_bytes())
        || !same_bytes(owner.description.module.as_bytes(), dialect.description.module.as_bytes())
    {
        let advice = "`; remove it, and name that dialect under `depends_on`";
        return Some(Message::join(&["`", kind.name(), "` belongs to the dialect `", owner.name(), advice]));
    }
    if kind.class() as u8 != class as u8 {
        return Some(Message::join(&["`", kind.name(), "` is in the wrong list; move it to `", other_list, "`"]));
    }
    let mut earlier = 0;
    while earlier < index {
        let other = kinds[earlier];
        if other.class() as u8 == class as u8 && same_bytes(other.mnemonic().as_bytes(), kind.mnemonic().as_bytes()) {
            let mnemonic = kind.mnemonic();
            let parts =
                ["`", kind.name(), "` and `", other.name(), "` share the mnemonic `", mnemonic, "`; rename one"];
            return Some(Message::join(&parts));
        }
        earlier += 1;
    }
    None
}

/// What is wrong with the operation at `index` of a dialect's list, if anything.
pub const fn check_op_listing(dialect: &DialectInfo, index: usize) -> Option<Message> {
    let (ops, prefix) = (dialect.description.ops, dialect.name());
    let name = ops[index].name();
    let has_prefix = match name.as_bytes().split_at_checked(prefix.len()) {
        Some((head, [b'.', _, ..])) => same_bytes(head, prefix.as_bytes()),
        _ => false,
    };
    if !has_prefix {
        return Some(Message::join(&["the name of the operation `", name, "` must start with `", prefix, ".`"]));
    }
    let mut earlier = 0;
    while earlier < index {
        if same_bytes(ops[earlier].name().as_bytes(), name.as_bytes()) {
            return Some(Message::join(&["two operations are named `", name, "`; rename one"]));
        }
        earlier += 1;
    }
    None
}
