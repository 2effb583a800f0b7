//! The text of an attribute whose type is known from elsewhere.

use super::integer::number_of_type;
use crate::asm::{Parser, Printer};
use crate::builtin::{BoolAttr, FloatAttr, IntegerAttr, StringAttr};
use crate::{Attr, Handle, Result, Ty};

impl<'c> Parser<'c> {
    /// Parses an attribute that has a given type, so that no `: type` follows a number or a string.
    /// Any other attribute is read as [`attr`](Self::attr) reads it.
    ///
    /// # Errors
    ///
    /// If the text is not an attribute, or is a number that the type cannot hold.
    pub fn attr_of_type(&mut self, ty: impl Into<Ty<'c>>) -> Result<Attr<'c>> {
        let start = self.position();
        let attr = match self.lexer.byte() {
            b'0'..=b'9' | b'-' => {
                let literal = self.number("constant integer or floating point value")?;
                number_of_type(self.context(), ty.into(), literal)
            }
            b'"' => Ok(StringAttr::with_type(self.context(), self.string()?, ty).erase()),
            _ => self.attr(),
        };
        attr.map_err(|error| error.at(self.span_from(start)))
    }
}

impl Printer<'_> {
    /// Prints what [`Parser::attr_of_type`] reads.
    pub fn attr_without_type<'c>(&mut self, attr: impl Into<Attr<'c>>) -> &mut Self {
        let attr = attr.into();
        if let Some(integer) = attr.dyn_cast::<IntegerAttr<'c>>().filter(|_| !attr.isa::<BoolAttr<'c>>()) {
            integer.print_number(self);
        } else if let Some(float) = attr.dyn_cast::<FloatAttr<'c>>() {
            float.value().write(&mut self.out);
        } else if let Some(string) = attr.dyn_cast::<StringAttr<'c>>() {
            self.string(string.value());
        } else {
            self.attr(attr);
        }
        self
    }
}
