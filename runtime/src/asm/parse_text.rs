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

    /// Parses one attribute or type whose `dense_resource` names are its own, as a file's are. A
    /// name that the context has already gets a suffix. This is what MLIR always does.
    ///
    /// # Errors
    ///
    /// With the line and column of the first fault.
    pub fn parse_with_new_resources<'c, E: Erased<'c>>(&'c self, text: impl AsRef<[u8]>) -> Result<E> {
        self.parse_text(text.as_ref(), E::CLASS, false).map(E::wrap)
    }

    pub(crate) fn parse_node(&self, text: &[u8], class: Class) -> Result<Node<'_>> {
        self.parse_text(text, class, true)
    }

    fn parse_text(&self, text: &[u8], class: Class, is_fragment: bool) -> Result<Node<'_>> {
        let scratch = Scratch::new(self);
        let mut parser = Parser::new(&scratch, text);
        parser.builtin.resources.is_fragment = is_fragment;
        let node = parser.node(class).and_then(|node| match parser.lexer.at_end() {
            true => node.owned_by(self).ok_or_else(|| Error::new("a parser returned a value of another context")),
            false => Err(parser.expected(format_args!("nothing after the {}", class.noun()))),
        });
        node.map_err(|error| super::check_encoding(text).err().unwrap_or(error).locate(text))
    }
}
