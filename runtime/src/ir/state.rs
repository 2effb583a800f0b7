//! The parts of an operation that is yet to be made.

use smallvec::SmallVec;

use super::location::Offset;
use super::module::Links;
use super::{BlockId, OpDefinition, OpId, RegionId, ValueId};
use crate::builtin::{LocationAttr, NamedAttr, StringAttr};
use crate::{Attr, Handle, Ty};

/// The description of an operation, for [`Module::create_op`](super::Module::create_op).
///
/// ```
/// use attrium::ir::{Module, OpState, Position, ops};
///
/// let ctx = attrium::Context::new();
/// let mut module = Module::new(&ctx);
/// let op = module.create_op(OpState::new(&ops::UNREALIZED_CONVERSION_CAST).results([ctx.parse_type("i1")?]));
/// module.insert_op(op, Position::End(module.body().id()));
/// assert!(module.to_string().contains("%0 = unrealized_conversion_cast to i1"));
/// # Ok::<(), attrium::Error>(())
/// ```
#[must_use]
pub struct OpState<'c> {
    pub(super) name: &'c [u8],
    pub(super) definition: Option<&'static OpDefinition>,
    pub(super) parts: Parts<'c>,
    pub(super) place: Place<'c>,
}

#[derive(Default)]
pub(super) struct Parts<'c> {
    pub(super) operands: SmallVec<[ValueId; 4]>,
    pub(super) results: SmallVec<[Ty<'c>; 2]>,
    /// Values by slot. A later one wins.
    pub(super) properties: SmallVec<[(usize, Attr<'c>); 2]>,
    /// Discardable attributes. A later one wins.
    pub(super) attrs: Vec<NamedAttr<'c>>,
    pub(super) links: Links,
}

#[derive(Clone, Copy)]
pub(super) enum Place<'c> {
    Unknown,
    At(LocationAttr<'c>),
    Like(OpId),
    Parsed(Offset),
}

impl<'c> OpState<'c> {
    /// An operation of a known kind.
    #[inline]
    pub fn new(definition: &'static OpDefinition) -> Self {
        Self { definition: Some(definition), ..Self::named(definition.name()) }
    }

    /// An operation by its full name, which no loaded dialect has to define.
    #[inline]
    pub fn named(name: &'c (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { name: name.as_ref(), definition: None, parts: Parts::default(), place: Place::Unknown }
    }

    /// Adds operands.
    #[inline]
    pub fn operands(mut self, values: impl IntoIterator<Item = ValueId>) -> Self {
        self.parts.operands.extend(values);
        self
    }

    /// Adds results.
    #[inline]
    pub fn results<T: Into<Ty<'c>>>(mut self, types: impl IntoIterator<Item = T>) -> Self {
        self.parts.results.extend(types.into_iter().map(Into::into));
        self
    }

    /// Sets the property of this name if the definition has one, and otherwise a discardable attribute.
    #[inline]
    pub fn attr(mut self, name: impl AsRef<[u8]>, value: impl Into<Attr<'c>>) -> Self {
        self.parts.set(self.definition, name.as_ref(), value.into());
        self
    }

    /// Sets a property by its index in the list of the definition that [`new`](Self::new) was given.
    ///
    /// # Panics
    ///
    /// If there is none at `slot`.
    #[inline]
    #[track_caller]
    pub fn property(mut self, slot: usize, value: impl Into<Attr<'c>>) -> Self {
        assert!(self.definition.is_some_and(|known| slot < known.properties.len()), "the operation has this property");
        self.parts.properties.push((slot, value.into()));
        self
    }

    /// Adds a region that has no parent yet.
    pub fn region(mut self, region: RegionId) -> Self {
        self.parts.links.regions.push(region);
        self
    }

    /// Adds a successor.
    pub fn successor(mut self, block: BlockId) -> Self {
        self.parts.links.successors.push(block);
        self
    }

    /// Sets the location, which is unknown at first.
    pub fn location(self, location: impl Into<LocationAttr<'c>>) -> Self {
        Self { place: Place::At(location.into()), ..self }
    }

    /// Takes the location of another operation of the module, without making an attribute of it.
    #[inline]
    pub fn location_of(self, op: OpId) -> Self {
        Self { place: Place::Like(op), ..self }
    }
}

impl<'c> Parts<'c> {
    #[inline]
    pub(super) fn set(&mut self, definition: Option<&OpDefinition>, name: &[u8], value: Attr<'c>) {
        match definition.and_then(|definition| definition.property_index(name)) {
            Some(slot) => self.properties.push((slot, value)),
            None => self.attrs.push(NamedAttr::new(StringAttr::get(value.context(), name), value)),
        }
    }
}

impl std::fmt::Debug for OpState<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("OpState").field("name", &bstr::BStr::new(self.name)).finish_non_exhaustive()
    }
}
