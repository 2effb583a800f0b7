//! The parts of an operation that is yet to be made.

use bstr::BStr;
use smallvec::SmallVec;

use super::attr_value::Deferred;
use super::location::Offset;
use super::module::Links;
use super::{AttrValue, BlockId, OpDefinition, OpId, RegionId, ValueId};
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
    pub(super) kind: Kind,
    pub(super) parts: Parts<'c>,
    /// The values that wait for a context, and all that were set after the first of them.
    pub(super) later: Vec<(Box<[u8]>, Deferred<'c>)>,
    pub(super) properties: Option<Attr<'c>>,
    pub(super) place: Place<'c>,
}

pub(super) enum Kind {
    Known(&'static OpDefinition),
    Named(Box<[u8]>),
}

impl Kind {
    #[inline]
    pub(super) fn name(&self) -> &BStr {
        match self {
            Self::Known(definition) => BStr::new(definition.name()),
            Self::Named(name) => BStr::new(name),
        }
    }

    #[inline]
    pub(super) fn definition(&self) -> Option<&'static OpDefinition> {
        if let Self::Known(definition) = self { Some(definition) } else { None }
    }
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
    /// An operation of a known kind. Making it loads its dialect.
    #[inline]
    pub fn new(definition: &'static OpDefinition) -> Self {
        Self::of(Kind::Known(definition))
    }

    /// An operation by its full name, which no loaded dialect has to define.
    #[inline]
    pub fn named(name: impl AsRef<[u8]>) -> Self {
        Self::of(Kind::Named(name.as_ref().into()))
    }

    #[inline]
    fn of(kind: Kind) -> Self {
        Self { kind, parts: Parts::default(), later: Vec::new(), properties: None, place: Place::Unknown }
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
    pub fn attr(mut self, name: impl AsRef<[u8]>, value: impl AttrValue<'c>) -> Self {
        match value.defer() {
            Deferred::Ready(value) if self.later.is_empty() => {
                self.parts.set(self.kind.definition(), name.as_ref(), value);
            }
            value => self.later.push((name.as_ref().into(), value)),
        }
        self
    }

    /// [`attr`](Self::attr) for each entry, such as those of another operation.
    pub fn attrs(mut self, entries: impl IntoIterator<Item = NamedAttr<'c>>) -> Self {
        for entry in entries {
            let name = entry.name.value();
            if self.later.is_empty() && self.kind.definition().is_none_or(|known| known.property_index(name).is_none())
            {
                self.parts.attrs.push(entry);
            } else {
                self = self.attr(name, entry.value);
            }
        }
        self
    }

    /// Sets what the generic form has between `<` and `>`. That of an unknown operation may be any attribute.
    ///
    /// That of a known one is a dictionary of its properties. Given anything else, an operation that
    /// was [`named`](Self::named) is carried as an unknown one, and making any other panics.
    pub fn properties(self, properties: impl Into<Attr<'c>>) -> Self {
        Self { properties: Some(properties.into()), ..self }
    }

    /// Sets a property by its index in the list of the definition that [`new`](Self::new) was given.
    ///
    /// # Panics
    ///
    /// If there is none at `slot`.
    #[inline]
    #[track_caller]
    pub fn property(mut self, slot: usize, value: impl Into<Attr<'c>>) -> Self {
        let property = self.kind.definition().and_then(|known| known.properties.get(slot));
        let name = property.expect("the operation has this property").name;
        if !self.later.is_empty() {
            return self.attr(name, value.into());
        }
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
        f.debug_struct("OpState").field("name", &self.kind.name()).finish_non_exhaustive()
    }
}
