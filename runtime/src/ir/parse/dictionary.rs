//! The attributes and the properties of an operation, as dictionaries.

use super::OpParser;
use crate::asm::{Lexer, Parser, brief};
use crate::builtin::{DictionaryAttr, NamedAttr, UnitAttr};
use crate::error::excerpt;
use crate::ir::id::NameId;
use crate::ir::op::dialect_of;
use crate::ir::{OpDefinition, Property};
use crate::{Attr, Error, Handle, Result, bail};

const ADVICE: &str = "allow unregistered dialects to carry its generic form as it is";

/// An entry of an attribute dictionary, with the position of its key.
pub(super) type Entry<'c> = (NamedAttr<'c>, usize);

impl<'c> OpParser<'c> {
    /// Whether [`attr_dict`](Self::attr_dict) has read an entry of this name.
    pub fn has_listed_attr(&self, name: &str) -> bool {
        self.parts.attrs.iter().any(|entry| entry.name.value() == name)
    }

    /// Whether a `{` comes next that does not open the file's metadata.
    #[inline]
    pub fn at_brace(&self) -> bool {
        self.lexer.byte() == b'{' && !self.lexer.rest().starts_with(b"{-#")
    }

    /// Parses `{name = value, ...}` if it comes next, and gives the operation those attributes.
    ///
    /// # Errors
    ///
    /// If the dictionary is malformed.
    #[inline]
    pub fn attr_dict(&mut self) -> Result<()> {
        if self.at_brace() { self.attr_entries() } else { Ok(()) }
    }

    /// [`attr_dict`](Self::attr_dict) after the keyword `attributes`, if that comes next.
    ///
    /// # Errors
    ///
    /// If the dictionary is malformed.
    pub fn attr_dict_with_keyword(&mut self) -> Result<()> {
        if self.eat("attributes") { self.attr_entries() } else { Ok(()) }
    }

    /// The entries go to the operation one by one, so no dictionary has to be uniqued.
    fn attr_entries(&mut self) -> Result<()> {
        let entries = &mut self.entries;
        entries.clear();
        self.parser.expect("{")?;
        self.parser.each_until("}", |parser| {
            let position = parser.position();
            NamedAttr::parse_with(parser, Parser::attr).map(|entry| entries.push((entry, position)))
        })?;
        entries.sort_by(|(left, _), (right, _)| left.by_name(right));
        let repeated = entries.windows(2).filter(|pair| pair[0].0.name == pair[1].0.name).map(|pair| pair[1]);
        if let Some((entry, position)) = repeated.min_by_key(|&(.., position)| position) {
            self.parser.lexer.seek(position);
            return Err(
                self.error(format_args!("duplicate key '{}' in dictionary attribute", excerpt(entry.name.value())))
            );
        }
        self.parts.attrs.extend(entries.iter().map(|&(entry, _)| entry));
        Ok(())
    }

    /// Parses `<{name = value, ...}>` if it comes next, and gives the operation those properties.
    ///
    /// # Errors
    ///
    /// If the dictionary is malformed, or has a key that the operation lacks.
    pub fn prop_dict(&mut self) -> Result<()> {
        if !self.lexer.eat_byte(b'<') {
            return Ok(());
        }
        let (start, attr) = (self.position(), self.attr()?);
        self.take_properties(attr).map_err(|error| error.at(self.span_from(start)))?;
        self.expect(">")
    }

    /// Parses what the generic form has between `<` and `>`. An operation with a property that its
    /// definition lacks is carried as an unknown one, whose name is returned.
    pub(super) fn generic_properties(&mut self, name: NameId) -> Result<NameId> {
        let before = (self.lexer, self.parser.parts);
        if self.definition.is_some_and(|definition| self.plain_properties(definition).is_some()) {
            return Ok(name);
        }
        (self.lexer, self.parser.parts) = before;
        self.parts.properties.clear();
        let (start, attr) = (self.position(), self.attr()?);
        let Some(definition) = self.definition else {
            self.parts.properties.push((0, attr));
            return Ok(name);
        };
        match self.take_properties(attr) {
            Ok(()) => Ok(name),
            Err(error) if !attr.isa::<DictionaryAttr<'c>>() => Err(error.at(self.span_from(start))),
            Err(error) => self.carry_whole(definition, attr, error.at(self.span_from(start))),
        }
    }

    /// Parses a dictionary that names each property as a printer would, and so need not be uniqued.
    fn plain_properties(&mut self, definition: &OpDefinition) -> Option<()> {
        let properties = &mut self.parts.properties;
        let mut entries = |parser: &mut Parser<'c>| loop {
            let key = parser.lexer.peek_keyword();
            let slot = definition.property_index(key).filter(|&slot| {
                definition.properties[slot].name.len() == key.len()
                    && properties.iter().all(|&(given, _)| given != slot)
            })?;
            parser.lexer.advance(key.len());
            let value =
                if parser.lexer.eat_byte(b'=') { parser.attr().ok()? } else { UnitAttr::get(parser.context()).erase() };
            properties
                .push((slot, definition.properties[slot].accept.and_then(|accept| accept(value)).unwrap_or(value)));
            if !parser.lexer.eat_byte(b',') {
                return parser.lexer.eat_byte(b'}').then_some(());
            }
        };
        self.parser.lexer.eat_byte(b'{').then_some(())?;
        self.parser.nested(|parser| Ok(entries(parser))).ok()?
    }

    /// MLIR lets an attribute have the name of a property that is not one. Such an operation is carried as an unknown one.
    pub(super) fn keep_namesakes(&mut self, name: NameId, mut properties: Lexer<'c>) -> Result<NameId> {
        let Some(definition) = self.definition else { return Ok(name) };
        let is_namesake = |entry: &&NamedAttr<'c>| {
            definition.property_index(entry.name.value()).is_some_and(|slot| {
                definition.properties[slot].is_native() && self.parts.properties.iter().any(|&(given, _)| given == slot)
            })
        };
        let Some(entry) = self.parts.attrs.iter().find(is_namesake) else { return Ok(name) };
        let key = excerpt(entry.name.value());
        let error =
            self.error(format_args!("'{definition:?}' op has '{key}' as a property and as an attribute; {ADVICE}"));
        std::mem::swap(&mut self.lexer, &mut properties);
        let whole = self.attr();
        self.lexer = properties;
        self.carry_whole(definition, whole?, error)
    }

    /// Makes the current operation an unknown one, or gives `refusal` if those are not allowed.
    fn carry_whole(&mut self, definition: &OpDefinition, properties: Attr<'c>, refusal: Error) -> Result<NameId> {
        if !self.context().allows_unknown(dialect_of(definition.name().as_bytes())) {
            return Err(refusal);
        }
        self.definition = None;
        self.parts.properties.clear();
        self.parts.properties.push((0, properties));
        Ok(self.module.opaque_name_id(definition.name().as_bytes()))
    }

    fn take_properties(&mut self, attr: Attr<'c>) -> Result<()> {
        let Some(definition) = self.definition else { return Ok(()) };
        let Some(entries) = attr.dyn_cast::<DictionaryAttr<'c>>() else {
            let found = brief(attr.node());
            bail!("invalid properties {found} for op {definition:?}: expected DictionaryAttr to set properties");
        };
        for NamedAttr { name, value } in entries {
            let Some(slot) = definition.property_index(name.value()) else {
                return Err(unknown_property(definition, &excerpt(name.value())));
            };
            let accepted = definition.properties[slot].accept.and_then(|accept| accept(value));
            self.parts.properties.push((slot, accepted.unwrap_or(value)));
        }
        Ok(())
    }
}

#[cold]
fn unknown_property(definition: &OpDefinition, key: &str) -> Error {
    Error::new(format_args!("'{definition:?}' op has no property '{key}'; {ADVICE}"))
        .suggest(key, definition.properties.iter().map(Property::name))
}
