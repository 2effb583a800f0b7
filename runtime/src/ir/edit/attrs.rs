//! Changing properties and discardable attributes.

use super::guards::FOREIGN;
use crate::builtin::{DictionaryAttr, NamedAttr, StringAttr};
use crate::ir::attr_value::Deferred;
use crate::ir::id::{NameId, Room, Run};
use crate::ir::op::entries;
use crate::ir::state::Parts;
use crate::ir::{AttrValue, Module, OpId, OpState};
use crate::{Attr, Handle};

impl<'c> Module<'c> {
    /// Does the part of describing an operation that needs a context, and gives its name.
    #[track_caller]
    pub(super) fn settle(&mut self, state: &mut OpState<'c>) -> NameId {
        let definition = state.kind.definition();
        for (name, value) in state.later.drain(..) {
            state.parts.set(definition, &name, self.resolve_attr(value));
        }
        let text = state.kind.name();
        let name = self.name_id(text, definition);
        let Some(properties) = state.properties else { return name };
        let known = self.graph.names[name].definition.zip(properties.dyn_cast::<DictionaryAttr<'c>>());
        let slots = known.and_then(|(definition, dictionary)| {
            entries(dictionary).map(|(key, value)| Some((definition.property_index(key)?, value))).collect()
        });
        if let Some(slots) = slots {
            let singles = std::mem::replace(&mut state.parts.properties, slots);
            state.parts.properties.extend(singles);
            return name;
        }
        assert!(definition.is_none(), "the properties of '{}' are a dictionary of those that it defines", text);
        state.parts.properties.push((0, properties));
        self.opaque_name_id(text)
    }

    #[track_caller]
    fn resolve_attr(&self, value: Deferred<'c>) -> Attr<'c> {
        assert!(value.belongs_to(self.context), "{FOREIGN}");
        value.resolve(self.context)
    }

    /// Stores a new operation's attributes. Those that name a property go to its slot.
    pub(super) fn take_attrs(&mut self, name: NameId, parts: &mut Parts<'c>, first_property: usize) -> Run {
        let (definition, start) = (self.graph.names[name].definition, self.attrs.len());
        parts.attrs.sort_by(NamedAttr::by_name);
        for NamedAttr { name, value } in parts.attrs.drain(..) {
            match (definition.and_then(|known| known.property_index(name.value())), self.attrs[start..].last_mut()) {
                (Some(slot), _) => self.properties[first_property + slot] = Some(value),
                (None, Some(last)) if last.name == name => last.value = value,
                (None, _) => self.attrs.push(NamedAttr { name, value }),
            }
        }
        Run::new(start, self.attrs.len() - start)
    }

    /// Sets what [`Op::attr`](crate::ir::Op::attr) reads: the property of this name if there is one, and
    /// otherwise a discardable attribute.
    #[track_caller]
    pub fn set_attr(&mut self, op: OpId, name: impl AsRef<[u8]>, value: impl AttrValue<'c>) {
        self.write_attr(op, name.as_ref(), Some(self.resolve_attr(value.defer())));
    }

    /// Removes a property or a discardable attribute. A property that has a default goes back to it.
    #[track_caller]
    pub fn remove_attr(&mut self, op: OpId, name: impl AsRef<[u8]>) {
        self.write_attr(op, name.as_ref(), None);
    }

    /// Sets a property by its index in the definition's list. `None` removes it, or gives it its default.
    ///
    /// An unknown operation has one slot, for its [`opaque_properties`](crate::ir::Op::opaque_properties).
    ///
    /// # Panics
    ///
    /// If there is none at `slot`.
    #[track_caller]
    pub fn set_property(&mut self, op: OpId, slot: usize, value: Option<Attr<'c>>) {
        self.check_edit(op, value);
        let data = self.graph.ops[op];
        let default = self.properties[self.graph.names[data.name].defaults.range()].get(slot);
        let value = value.or(*default.expect("the operation has this property"));
        if std::mem::replace(&mut self.properties[data.first_property as usize + slot], value) != value {
            self.touch(op);
        }
    }

    #[track_caller]
    fn check_edit(&self, op: OpId, value: Option<Attr<'c>>) {
        self.check_op(op);
        if let Some(value) = value {
            self.check_context(value);
        }
    }

    #[track_caller]
    fn write_attr(&mut self, op: OpId, name: &[u8], value: Option<Attr<'c>>) {
        self.check_edit(op, value);
        let view = self.op(op);
        if let Some(slot) = view.definition().and_then(|definition| definition.property_index(name)) {
            return self.set_property(op, slot, value);
        }
        let entry = value.map(|value| NamedAttr::new(StringAttr::get(self.context, name), value));
        if view.opaque_property(name).is_some() {
            let entries = view.properties().filter(|(other, _)| *other != name);
            let entries: Vec<_> = entries
                .map(|(name, value)| NamedAttr::new(StringAttr::get(self.context, name), value))
                .chain(entry)
                .collect();
            return self.set_property(op, 0, Some(DictionaryAttr::get(self.context, &entries).erase()));
        }
        let old = view.data().attrs.range();
        match (self.attrs[old.clone()].binary_search_by_key(&name, |entry| entry.name.value()), entry) {
            (Ok(index), Some(entry)) if self.attrs[old.start + index].value == entry.value => return,
            (Ok(index), Some(entry)) => self.attrs[old.start + index] = entry,
            (Ok(index), None) => {
                self.attrs[old].copy_within(index + 1.., index);
                self.graph.ops[op].attrs.len -= 1;
            }
            (Err(index), Some(entry)) => self.insert_attr(op, index, entry),
            (Err(_), None) => return,
        }
        self.touch(op);
    }

    /// A full run moves to twice the room, so that growing several in turn takes linear memory.
    fn insert_attr(&mut self, op: OpId, index: usize, entry: NamedAttr<'c>) {
        let data = &mut self.graph.ops[op];
        let (mut start, len) = (data.attrs.start as usize, data.attrs.len as usize);
        if len == data.attrs_room.of(data.attrs) {
            start = self.attrs.len();
            self.attrs.extend_from_within(data.attrs.range());
            data.attrs_room = Room::at_least(len + 1);
            self.attrs.resize(start + data.attrs_room.of(data.attrs), entry);
        }
        data.attrs = Run::new(start, len + 1);
        let run = &mut self.attrs[data.attrs.range()];
        run.copy_within(index..len, index + 1);
        run[index] = entry;
    }
}
