//! Reading an operation.

use std::fmt;

use bstr::BStr;

use super::id::UseId;
use super::module::{OpData, OpName};
use super::{Block, Module, OpDefinition, OpId, Property, Region, Trait, Value};
use crate::builtin::{DictionaryAttr, NamedAttr};
use crate::{Attr, Context, Error, Handle};

/// An operation, to be read.
///
/// ```
/// # let ctx = attrium::Context::new();
/// ctx.allow_unregistered_dialects(true);
/// let module = attrium::ir::Module::parse(&ctx, r#"%0:2 = "demo.pair"() {size = 4} : () -> (i1, f32)"#)?;
/// let op = module.body().ops().next().unwrap();
/// assert_eq!(op.name(), "demo.pair");
/// assert_eq!(op.result(1).ty().to_string(), "f32");
/// assert_eq!(op.attr("size"), Some(ctx.parse_attr("4")?));
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Op<'m, 'c> {
    pub(super) module: &'m Module<'c>,
    pub(super) id: OpId,
}

impl<'m, 'c> Op<'m, 'c> {
    #[inline]
    pub(super) fn data(self) -> &'m OpData {
        &self.module.graph.ops[self.id]
    }

    #[inline]
    pub(super) fn name_entry(self) -> &'m OpName {
        &self.module.graph.names[self.data().name]
    }

    /// The context of the operation's attributes and types.
    #[inline]
    pub fn context(self) -> &'c Context {
        self.module.context
    }

    /// The full name: `arith.addi`.
    #[inline]
    pub fn name(self) -> &'m BStr {
        &self.name_entry().text
    }

    /// The name up to its first dot.
    pub fn dialect_name(self) -> &'m BStr {
        BStr::new(dialect_of(self.name()))
    }

    /// The definition, unless the operation is unknown.
    #[inline]
    pub fn definition(self) -> Option<&'static OpDefinition> {
        self.name_entry().definition
    }

    /// Whether the operation is of this kind.
    #[inline]
    pub fn is(self, definition: &OpDefinition) -> bool {
        self.definition().is_some_and(|own| own == definition)
    }

    /// Whether the operation is known to have a trait.
    #[inline]
    pub fn has(self, wanted: Trait) -> bool {
        self.definition().is_some_and(|definition| definition.has(wanted))
    }

    /// Whether the operation has a trait or is unknown.
    #[inline]
    pub(super) fn may_have(self, wanted: Trait) -> bool {
        self.definition().is_none_or(|definition| definition.has(wanted))
    }

    /// Whether the operation, or one around it, has been erased.
    #[inline]
    pub fn is_erased(self) -> bool {
        self.data().erased
    }

    /// The operands.
    #[inline]
    pub fn operands(self) -> impl DoubleEndedIterator<Item = Value<'m, 'c>> + ExactSizeIterator + Clone {
        self.module.graph.uses.0[self.data().operands.range()]
            .iter()
            .map(move |operand| self.module.value(operand.value))
    }

    /// One operand.
    ///
    /// # Panics
    ///
    /// If there is none at `index`.
    #[inline]
    #[track_caller]
    pub fn operand(self, index: usize) -> Value<'m, 'c> {
        let operand: UseId = self.data().operands.get(index).expect("the operation has this operand");
        self.module.value(self.module.graph.uses[operand].value)
    }

    /// The results.
    #[inline]
    pub fn results(self) -> impl DoubleEndedIterator<Item = Value<'m, 'c>> + ExactSizeIterator + Clone {
        self.data().results.ids().map(move |id| self.module.value(id))
    }

    /// One result.
    ///
    /// # Panics
    ///
    /// If there is none at `index`.
    #[inline]
    #[track_caller]
    pub fn result(self, index: usize) -> Value<'m, 'c> {
        self.module.value(self.data().results.get(index).expect("the operation has this result"))
    }

    /// One successor.
    ///
    /// # Panics
    ///
    /// If there is none at `index`.
    #[track_caller]
    pub fn successor(self, index: usize) -> Block<'m, 'c> {
        self.successors().nth(index).expect("the operation has this successor")
    }

    /// The regions.
    #[inline]
    pub fn regions(self) -> impl DoubleEndedIterator<Item = Region<'m, 'c>> + ExactSizeIterator + Clone {
        let ids = self.data().links.map_or(&[][..], |links| &self.module.graph.links[links].regions);
        ids.iter().map(move |&id| self.module.region(id))
    }

    /// One region.
    ///
    /// # Panics
    ///
    /// If there is none at `index`.
    #[track_caller]
    pub fn region(self, index: usize) -> Region<'m, 'c> {
        let links = self.data().links.map(|links| &self.module.graph.links[links]);
        self.module.region(*links.and_then(|links| links.regions.get(index)).expect("the operation has this region"))
    }

    /// The blocks that control may go to.
    #[inline]
    pub fn successors(self) -> impl DoubleEndedIterator<Item = Block<'m, 'c>> + ExactSizeIterator + Clone {
        let ids = self.data().links.map_or(&[][..], |links| &self.module.graph.links[links].successors);
        ids.iter().map(move |&id| self.module.block(id))
    }

    /// The property, or else the discardable attribute, with a given name.
    #[inline]
    pub fn attr(self, name: impl AsRef<[u8]>) -> Option<Attr<'c>> {
        let name = name.as_ref();
        let property = match self.definition() {
            Some(definition) => definition.property_index(name).and_then(|slot| self.slots()[slot]),
            None => self.opaque_property(name),
        };
        property.or_else(|| {
            let attrs = self.discardable_attrs();
            attrs.binary_search_by_key(&name, |entry| entry.name.value()).ok().map(|index| attrs[index].value)
        })
    }

    /// [`attr`](Self::attr), if it is an `H`.
    #[inline]
    pub fn attr_of<H: Handle<'c, Erased = Attr<'c>>>(self, name: impl AsRef<[u8]>) -> Option<H> {
        self.attr(name)?.dyn_cast()
    }

    /// The properties that have a value. Those of an unknown operation count if they are a dictionary.
    pub fn properties(self) -> impl Iterator<Item = (&'c BStr, Attr<'c>)> {
        let listed = self.definition().map_or(&[][..], |definition| definition.properties);
        let known =
            listed.iter().zip(self.slots()).filter_map(|(property, value)| Some((BStr::new(property.name), (*value)?)));
        let opaque = self.opaque_properties().and_then(Handle::dyn_cast::<DictionaryAttr<'c>>);
        known.chain(opaque.into_iter().flat_map(entries))
    }

    /// The property in a slot of the definition's [list](OpDefinition::property_list).
    ///
    /// # Panics
    ///
    /// If there is no such slot.
    #[inline]
    pub fn property(self, slot: usize) -> Option<Attr<'c>> {
        self.slots()[slot]
    }

    /// [`property`](Self::property), or what its absence stands for.
    #[inline(always)]
    pub(super) fn property_or_default(self, slot: usize) -> Option<Attr<'c>> {
        self.property(slot).or_else(|| self.default_of(slot))
    }

    #[inline(never)]
    fn default_of(self, slot: usize) -> Option<Attr<'c>> {
        self.definition()?.properties[slot].default_value(self.context())
    }

    /// Whether a property is there and differs from its default.
    #[inline]
    pub(super) fn is_set(self, slot: usize, property: &Property) -> bool {
        let default = || match property.fallback {
            Some(fallback) => Some(fallback(self.context())),
            None => self.module.properties[self.name_entry().defaults.start as usize + slot],
        };
        self.property(slot).is_some_and(|value| Some(value) != default())
    }

    /// What an unknown operation has between `<` and `>`, which may be any attribute.
    #[inline]
    pub fn opaque_properties(self) -> Option<Attr<'c>> {
        if self.definition().is_some() { None } else { self.slots()[0] }
    }

    pub(super) fn opaque_property(self, name: &[u8]) -> Option<Attr<'c>> {
        self.opaque_properties()?.dyn_cast::<DictionaryAttr<'c>>()?.lookup(name)
    }

    /// The attributes that are not properties, sorted by name.
    #[inline]
    pub fn discardable_attrs(self) -> &'m [NamedAttr<'c>] {
        &self.module.attrs[self.data().attrs.range()]
    }

    #[inline]
    pub(super) fn slots(self) -> &'m [Option<Attr<'c>>] {
        &self.module.properties[self.data().first_property as usize..][..self.name_entry().defaults.len as usize]
    }

    /// The block that the operation is in.
    #[inline]
    pub fn block(self) -> Option<Block<'m, 'c>> {
        self.module.graph.block_of(self.id).map(|id| self.module.block(id))
    }

    /// The operation whose region this one is in.
    #[inline]
    pub fn parent(self) -> Option<Self> {
        self.block()?.parent()?.parent()
    }

    /// The next operation in the block.
    #[inline]
    pub fn next(self) -> Option<Self> {
        self.data().next.map(|id| self.module.op(id))
    }

    /// The previous operation in the block.
    #[inline]
    pub fn previous(self) -> Option<Self> {
        self.data().previous.map(|id| self.module.op(id))
    }

    /// This operation and all that are nested in it, in the order of the text.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let op = pending.pop()?;
            if op.id != self.id {
                pending.extend(op.next());
            }
            if op.data().links.is_some() {
                pending.extend(op.regions().flat_map(Region::blocks).rev().filter_map(Block::first));
            }
            Some(op)
        })
    }

    /// An error at the operation, whose message starts with `'dialect.name' op `.
    #[cold]
    pub fn error(self, message: impl fmt::Display) -> Error {
        self.blame(Error::new(format_args!("'{}' op {message}", self.name().to_string().escape_debug())))
    }
}

pub(super) fn dialect_of(name: &[u8]) -> &[u8] {
    &name[..memchr::memchr(b'.', name).unwrap_or(name.len())]
}

/// A dictionary's entries, with their names as text.
pub(super) fn entries(dictionary: DictionaryAttr<'_>) -> impl Iterator<Item = (&BStr, Attr<'_>)> {
    dictionary.iter().map(|entry| (entry.name.value(), entry.value))
}
