//! Parsing a text that is one attribute or one type.

use super::Parser;
use crate::reflect::Class;
use crate::storage::{Node, Scratch};
use crate::{Attr, Context, Erased, Error, Result, Ty};

impl Context {
    /// Parses a text that is one attribute.
    ///
    /// # Errors
    ///
    /// With the line and column of the first fault.
    pub fn parse_attr(&self, text: impl AsRef<[u8]>) -> Result<Attr<'_>> {
        self.parse_node(text.as_ref(), Class::Attribute).map(Attr::wrap)
    }

    /// Parses a text that is one type.
    ///
    /// # Errors
    ///
    /// With the line and column of the first fault.
    pub fn parse_type(&self, text: impl AsRef<[u8]>) -> Result<Ty<'_>> {
        self.parse_node(text.as_ref(), Class::Type).map(Ty::wrap)
    }

    pub(crate) fn parse_node(&self, text: &[u8], class: Class) -> Result<Node<'_>> {
        let scratch = Scratch::new(self);
        let mut parser = Parser::new(&scratch, text);
        parser.builtin.resources.is_fragment = true;
        let node = parser.node(class).and_then(|node| match parser.lexer.at_end() {
            true => node.owned_by(self).ok_or_else(|| Error::new("a parser returned a value of another context")),
            false => Err(parser.expected(format_args!("nothing after the {}", class.noun()))),
        });
        node.map_err(|error| error.locate(text))
    }
}
