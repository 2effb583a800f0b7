//! The compile-time link between a dialect and its members.

use super::{Class, Dialect, DialectInfo, KindInfo, NameSet};
use crate::storage::Kind;
use attrium_grammar::kind::{Message, refuse, same_bytes};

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
pub trait ListedIn<D, Position> {}

/// rustc shows this name if two dialects list a definition. `Mark` is `fn(&'static ()) -> TheDefinition`,
/// a spelling that needs no lifetime.
pub const fn the_one_dialect_that_lists<Mark: ListedIn<D, Position>, D: Dialect, Position>() -> &'static DialectInfo {
    D::INFO
}

/// The kind that a member of a dialect defines.
pub const fn kind_of<M: Definition>() -> &'static KindInfo {
    M::INFO
}

/// The first member of one of a dialect's lists that does not belong there, and why.
pub type ListingFault = Option<(usize, Message)>;

/// Fails if the fault is that of the member at `index`. The error points at the call.
#[track_caller]
pub const fn blame_member(fault: &ListingFault, index: usize) {
    if let Some((blamed, message)) = fault
        && *blamed == index
    {
        refuse(Some(message));
    }
}

/// Checks the attributes or the types of a dialect. `SLOTS` is above twice their number, and
/// `handles` says of each member whether it is a handle.
pub const fn check_kinds<const SLOTS: usize>(dialect: &DialectInfo, class: Class, handles: &[bool]) -> ListingFault {
    let (mut mnemonics, mut index) = (NameSet::<SLOTS>::new(), 0);
    while index < handles.len() {
        if let Some(message) = check_kind(dialect, class, index, handles[index], &mut mnemonics) {
            return Some((index, message));
        }
        index += 1;
    }
    None
}

const fn check_kind<const SLOTS: usize>(
    dialect: &DialectInfo,
    class: Class,
    index: usize,
    is_handle: bool,
    mnemonics: &mut NameSet<SLOTS>,
) -> Option<Message> {
    let (kinds, other_list) = match class {
        Class::Attribute => (dialect.description.attributes, "types"),
        Class::Type => (dialect.description.types, "attributes"),
    };
    let kind = kinds[index];
    if is_handle {
        return Some(Message::join(&["a dialect lists the definition, not its handle; write `", kind.name(), "`"]));
    }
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
    if kind.mnemonic().is_empty() {
        return None;
    }
    let clash = match mnemonics.insert(kind.mnemonic(), index) {
        Some(earlier) => Some((earlier, kind.mnemonic())),
        None => spelling_clash(kinds, index),
    };
    match clash {
        Some((other, name)) => {
            let other = kinds[other].name();
            Some(Message::join(&["`", kind.name(), "` and `", other, "` share the mnemonic `", name, "`; rename one"]))
        }
        None => None,
    }
}

/// The position of another kind that goes by one of a kind's names, and that name.
type Clash = Option<(usize, &'static str)>;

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
