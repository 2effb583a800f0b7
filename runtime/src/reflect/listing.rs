//! The compile-time link between a dialect and its members.

use super::{Class, DialectInfo, KindInfo, NameSet};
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
pub const fn check_listing<M: Definition>(
    dialect: &DialectInfo,
    class: Class,
    index: usize,
    clashes: &[Clash],
) -> Option<Message> {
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
    match clashes[index] {
        Some((other, name)) => {
            let other = kinds[other].name();
            Some(Message::join(&["`", kind.name(), "` and `", other, "` share the mnemonic `", name, "`; rename one"]))
        }
        None => None,
    }
}

/// The position of another kind that goes by one of a kind's names, and that name.
pub type Clash = Option<(usize, &'static str)>;

/// The clash of each of the `LEN` kinds in one of a dialect's lists. `SLOTS` is above twice their number.
pub const fn clashes<const LEN: usize, const SLOTS: usize>(dialect: &DialectInfo, class: Class) -> [Clash; LEN] {
    let kinds = if matches!(class, Class::Type) { dialect.description.types } else { dialect.description.attributes };
    let (mut clashes, mut mnemonics, mut index) = ([None; LEN], NameSet::<SLOTS>::new(), 0);
    while index < LEN {
        let kind = kinds[index];
        if kind.class() as u8 == class as u8 && !kind.mnemonic().is_empty() {
            clashes[index] = match mnemonics.insert(kind.mnemonic(), index) {
                Some(earlier) => Some((earlier, kind.mnemonic())),
                None => spelling_clash(kinds, index),
            };
        }
        index += 1;
    }
    clashes
}

/// Few kinds have other spellings, so each of those is looked for among all kinds.
const fn spelling_clash(kinds: &[&KindInfo], index: usize) -> Clash {
    let mut spellings = kinds[index].spellings();
    while let [spelling, later @ ..] = spellings {
        let mut other = 0;
        while other < kinds.len() {
            let kind = kinds[other];
            if contains(&[kind.mnemonic()], spelling) || (other < index && contains(kind.spellings(), spelling)) {
                return Some((other, spelling));
            }
            other += 1;
        }
        spellings = later;
    }
    None
}

const fn contains(names: &[&str], name: &str) -> bool {
    matches!(names, [first, rest @ ..] if same_bytes(first.as_bytes(), name.as_bytes()) || contains(rest, name))
}
