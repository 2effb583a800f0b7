//! The compile-time link between a dialect and its members.

use super::{Class, DialectInfo, KindInfo};
use crate::format::{Message, same_bytes};
use crate::storage::Kind;

/// A struct or enum that derives `Attribute` or `Type`.
#[diagnostic::on_unimplemented(
    message = "a dialect cannot list `{Self}`; derive `Attribute` or `Type` for it with a mnemonic, or remove it here",
    label = "listed here",
    note = "parameters, views and `dictionary` structs belong to no dialect"
)]
pub trait Definition {
    /// The definition, borrowing for `'static`.
    type Kind: Kind;
    /// A handle stands for its definition, so that listing it by mistake is one error.
    const IS_HANDLE: bool = false;
    /// The kind that it defines.
    const INFO: &'static KindInfo = <Self::Kind as Kind>::INFO;
}

#[diagnostic::do_not_recommend]
impl<H: crate::storage::Uniqued<'static>> Definition for H {
    type Kind = H::Kind;
    const IS_HANDLE: bool = true;
}

/// The mark that `dialect!` puts on a member.
#[diagnostic::on_unimplemented(
    message = "no dialect lists this definition; add it to `attributes` or `types` in the crate's `attrium::dialect!`",
    label = "not listed"
)]
pub trait ListedIn<D, Position> {
    /// The description of `D`.
    const DIALECT: &'static DialectInfo;
}

/// rustc shows this name if two dialects list `K`.
pub const fn the_one_dialect_that_lists<K: ListedIn<D, Position>, D, Position>() -> &'static DialectInfo {
    K::DIALECT
}

/// What is wrong with `M`, the member at `index` of one of a dialect's lists, if anything.
pub const fn check_listing<M: Definition>(dialect: &DialectInfo, class: Class, index: usize) -> Option<Message> {
    if M::IS_HANDLE {
        return Some(Message::join(&["a dialect lists the definition, not its handle; write `", M::INFO.name(), "`"]));
    }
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
