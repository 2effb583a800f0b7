//! Parsing whole attributes and types, by what they start with.

use super::Parser;
use super::envelope::Envelope;
use crate::format::Syntax;
use crate::reflect::{Class, KindInfo};
use crate::storage::Node;
use crate::{Attr, Erased, Handle, Result, Ty, builtin};

impl<'c> Parser<'c> {
    /// Parses an attribute of any kind, written in full or as an alias.
    ///
    /// # Errors
    ///
    /// If the text is not one.
    #[inline]
    pub fn attr(&mut self) -> Result<Attr<'c>> {
        let parse = |parser: &mut Self| {
            parser.nested(|parser| match parser.lexer.byte() {
                b'#' => parser.sigil_node(Class::Attribute, true),
                _ => builtin::parse_attr(parser).map(Handle::node),
            })
        };
        self.recent_or(Class::Attribute, parse).map(Attr::wrap)
    }

    /// Parses a type of any kind, written in full or as an alias.
    ///
    /// # Errors
    ///
    /// If the text is not one.
    #[inline]
    pub fn ty(&mut self) -> Result<Ty<'c>> {
        let parse = |parser: &mut Self| {
            parser.nested(|parser| match parser.lexer.byte() {
                b'!' => parser.sigil_node(Class::Type, false),
                _ => builtin::parse_type(parser).map(Handle::node),
            })
        };
        self.recent_or(Class::Type, parse).map(Ty::wrap)
    }

    /// The `: type` after the attribute whose body is being parsed, if its kind has a self type.
    pub fn self_type(&self) -> Option<Ty<'c>> {
        self.self_type
    }

    pub(crate) fn node(&mut self, class: Class) -> Result<Node<'c>> {
        match class {
            Class::Attribute => self.attr().map(Handle::node),
            Class::Type => self.ty().map(Handle::node),
        }
    }

    /// A handle as a field, where one of a known kind may be stripped to its body.
    #[doc(hidden)]
    pub fn field_node(&mut self, class: Class, syntax: &Syntax) -> Result<Node<'c>> {
        match KindInfo::of(syntax) {
            Some(kind) if !kind.is_bare() => self.nested(|parser| match parser.lexer.byte() == class.sigil() {
                true => parser.sigil_node(class, kind.has_self_type()),
                false => parser.body(kind, parser.position(), None),
            }),
            _ => self.node(class),
        }
    }

    /// Takes a sigil and the name after it, and returns both.
    pub(super) fn sigil_name(&mut self, class: Class) -> Result<&'c [u8]> {
        let name = &self.lexer.rest()[..=self.lexer.peek_suffix().len()];
        if name.len() == 1 {
            return Err(self.error(format_args!("invalid {} name", class.noun())));
        }
        self.lexer.advance(name.len());
        Ok(name)
    }

    /// An alias or an envelope. `takes_type` lets a `: type` follow even if the kind has no use for it.
    fn sigil_node(&mut self, class: Class, takes_type: bool) -> Result<Node<'c>> {
        let start = self.position();
        let name = self.sigil_name(class)?;
        let has_brackets = self.lexer.touches() && self.lexer.byte() == b'<';
        match has_brackets || name.contains(&b'.') {
            true => self.dialect_node(&Envelope::new(class, start, name, has_brackets), takes_type),
            false => self.alias(name, start),
        }
    }

    /// Parses a kind's own format. An error with no place, such as a verifier's, is put at `start`.
    pub(crate) fn body(
        &mut self,
        kind: &'static KindInfo,
        start: usize,
        self_type: Option<Ty<'c>>,
    ) -> Result<Node<'c>> {
        let outer = (std::mem::replace(&mut self.self_type, self_type), std::mem::take(&mut self.qualified));
        let node = kind.parse_body(self);
        (self.self_type, self.qualified) = outer;
        node.map_err(|error| error.at(self.span_from(start)))
    }

    /// Parses `: type`, if a colon comes next.
    #[inline]
    pub(crate) fn trailing_type(&mut self) -> Result<Option<Ty<'c>>> {
        if self.lexer.eat_byte(b':') { self.ty().map(Some) } else { Ok(None) }
    }
}
