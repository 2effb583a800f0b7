//! The places in a module that hold an attribute, a type or a location.

use super::module::Owner;
use super::{Block, Module, Op, OpId, Region, ValueId};
use crate::asm::brief;
use crate::builtin::LocationAttr;
use crate::handle::cast_node;
use crate::storage::Node;
use crate::{Attr, Handle, Result, Ty, ensure};

/// A place that stays the same until its operation is edited.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) op: OpId,
    slot: Slot,
}

#[derive(Clone, Copy)]
enum Slot {
    Property(usize),
    Attr(usize),
    Location,
    Type(ValueId),
    ArgumentLocation(ValueId),
}

/// Which locations count as held.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Locations {
    /// Those that were written or set. The others are places in a file, with no parts.
    Given,
    All,
}

/// A value that fits a site, and is to be put there.
pub(super) struct Change<'c> {
    site: Site,
    value: Node<'c>,
}

impl Site {
    /// The change that puts `value` here.
    pub(super) fn change<'c>(self, value: Node<'c>) -> Result<Change<'c>> {
        let (fits, noun) = match self.slot {
            Slot::Property(_) | Slot::Attr(_) => (Attr::from_node(value).is_some(), "an attribute"),
            Slot::Type(_) => (Ty::from_node(value).is_some(), "a type"),
            Slot::Location | Slot::ArgumentLocation(_) => (LocationAttr::from_node(value).is_some(), "a location"),
        };
        ensure!(fits, "`{}` cannot take the place of {noun}", brief(value));
        Ok(Change { site: self, value })
    }
}

impl<'c> Op<'_, 'c> {
    /// What the operation, its results and the arguments of its blocks hold.
    pub(super) fn sites(self, locations: Locations) -> impl Iterator<Item = (Site, Node<'c>)> {
        let arguments = self.regions().flat_map(Region::blocks).flat_map(Block::arguments);
        let slots = ((0..self.slots().len()).map(Slot::Property))
            .chain((0..self.discardable_attrs().len()).map(Slot::Attr))
            .chain(self.results().map(|result| Slot::Type(result.id())))
            .chain(arguments.flat_map(|argument| [Slot::Type(argument.id()), Slot::ArgumentLocation(argument.id())]))
            .chain([Slot::Location]);
        slots.filter_map(move |slot| {
            let site = Site { op: self.id(), slot };
            Some((site, self.module.held(site, locations)?))
        })
    }
}

impl<'c> Module<'c> {
    pub(super) fn held(&self, site: Site, locations: Locations) -> Option<Node<'c>> {
        let op = self.op(site.op);
        match (site.slot, locations) {
            (Slot::Property(index), _) => op.slots()[index].map(Handle::node),
            (Slot::Attr(index), _) => Some(op.discardable_attrs()[index].value.node()),
            (Slot::Type(value), _) => Some(self.value(value).ty().node()),
            (Slot::Location, Locations::All) => Some(op.location().node()),
            (Slot::Location, Locations::Given) => self.locations.of_ops.get(site.op.index())?.map(Handle::node),
            (Slot::ArgumentLocation(value), Locations::All) => Some(self.value(value).location().node()),
            (Slot::ArgumentLocation(value), Locations::Given) => match self.value(value).owner() {
                Owner::Argument(argument) => self.locations.of_arguments.get(argument.index())?.map(Handle::node),
                Owner::Op(_) => None,
            },
        }
    }

    pub(super) fn apply(&mut self, changes: Vec<Change<'c>>) {
        fn cast<'c, H: Handle<'c>>(value: Node<'c>) -> H {
            cast_node(value).expect("a change fits its site")
        }
        for Change { site: Site { op, slot }, value } in changes {
            self.touch(op);
            match slot {
                Slot::Property(index) => self.set_property(op, index, Some(cast(value))),
                Slot::Attr(index) => self.attrs[self.graph.ops[op].attrs.range()][index].value = cast(value),
                Slot::Type(owner) => self.set_type(owner, cast::<Ty<'c>>(value)),
                Slot::Location => self.set_location(op, cast::<LocationAttr<'c>>(value)),
                Slot::ArgumentLocation(owner) => self.set_argument_location(owner, cast::<LocationAttr<'c>>(value)),
            }
        }
    }
}
