//! The text of an attribute whose type is known from elsewhere.

use attrium_grammar::builtin::AttrKeyword;

use super::integer::number_of_type;
use crate::asm::{Parser, Printer};
use crate::builtin::{
    BoolAttr, DenseElementsAttr, DenseResourceElementsAttr, ElementsAttr, FloatAttr, IntegerAttr, SparseElementsAttr,
    StringAttr, elements,
};
use crate::{Attr, Handle, Result, Ty};

impl<'c> Parser<'c> {
    /// Parses an attribute that has a given type, so that no `: type` follows a number, a string or elements.
    /// Any other attribute is read as [`attr`](Self::attr) reads it.
    ///
    /// # Errors
    ///
    /// If the text is not an attribute, or has a number or elements that the type cannot hold.
    pub fn attr_of_type(&mut self, ty: impl Into<Ty<'c>>) -> Result<Attr<'c>> {
        let start = self.position();
        let attr = match self.lexer.byte() {
            b'0'..=b'9' | b'-' => {
                let literal = self.number("constant integer or floating point value")?;
                number_of_type(self.context(), ty.into(), literal)
            }
            b'"' => Ok(StringAttr::with_type(self.context(), self.string()?, ty).erase()),
            _ => match AttrKeyword::of(self.lexer.peek_keyword()) {
                Some(AttrKeyword::Dense) => elements::parse_dense(self, Some(ty.into())),
                Some(AttrKeyword::Sparse) => elements::parse_sparse(self, Some(ty.into())),
                Some(AttrKeyword::DenseResource) => elements::parse_dense_resource(self, Some(ty.into())),
                _ => self.attr(),
            },
        };
        attr.map_err(|error| error.at(self.span_from(start)))
    }
}

impl Printer<'_> {
    /// Prints what [`Parser::attr_of_type`] reads.
    pub fn attr_without_type<'c>(&mut self, attr: impl Into<Attr<'c>>) -> &mut Self {
        let attr = attr.into();
        if let Some(elements) = attr.dyn_cast::<ElementsAttr<'c>>().filter(|_| self.is_drafting()) {
            self.mention(elements.ty());
        }
        if let Some(integer) = attr.dyn_cast::<IntegerAttr<'c>>().filter(|_| !attr.isa::<BoolAttr<'c>>()) {
            integer.print_number(self);
        } else if let Some(float) = attr.dyn_cast::<FloatAttr<'c>>() {
            float.value().write(&mut self.out);
        } else if let Some(string) = attr.dyn_cast::<StringAttr<'c>>() {
            self.string(string.value());
        } else if attr.isa::<ElementsAttr<'c>>() && self.alias(attr.node()) {
            // The alias stands for the type too.
        } else if let Some(dense) = attr.dyn_cast::<DenseElementsAttr<'c>>() {
            dense.print_untyped(self);
        } else if let Some(sparse) = attr.dyn_cast::<SparseElementsAttr<'c>>() {
            sparse.print_untyped(self);
        } else if let Some(resource) = attr.dyn_cast::<DenseResourceElementsAttr<'c>>() {
            resource.print_untyped(self);
        } else {
            self.attr(attr);
        }
        self
    }
}
