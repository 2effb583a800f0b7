//! Telling from the text which builtin comes next.

use attrium_grammar::builtin::{AttrKeyword, TypeKeyword};

use super::attrs::{array, dictionary, distinct, integer, strided, string, symbol};
use super::types::{compound, memref, scalar, tensor, vector};
use super::{BoolAttr, IndexType, NoneType, TypeAttr, UnitAttr, affine, elements, location};
use crate::asm::{Parser, continues_keyword};
use crate::{Attr, Error, Handle, Result, Ty};

/// Parses an attribute that does not start with `#`.
pub(crate) fn parse_attr<'c>(parser: &mut Parser<'c>) -> Result<Attr<'c>> {
    let start = parser.position();
    let attr = match parser.lexer.byte() {
        b'0'..=b'9' | b'-' => integer::parse_number(parser),
        b'"' => string::parse(parser).map(Handle::erase),
        b'[' => array::parse(parser).map(Handle::erase),
        b'{' => dictionary::parse(parser).map(Handle::erase),
        b'@' => symbol::parse(parser).map(Handle::erase),
        b'(' | b'!' => parser.ty().map(|ty| TypeAttr::get(parser.context(), ty).erase()),
        _ => keyword_attr(parser),
    };
    attr.map_err(|error| error.at(parser.span_from(start)))
}

fn keyword_attr<'c>(parser: &mut Parser<'c>) -> Result<Attr<'c>> {
    let (ctx, keyword) = (parser.context(), parser.lexer.peek_keyword());
    let attr = match AttrKeyword::of(keyword) {
        Some(AttrKeyword::True) => BoolAttr::get(ctx, true).erase(),
        Some(AttrKeyword::False) => BoolAttr::get(ctx, false).erase(),
        Some(AttrKeyword::Unit) => UnitAttr::get(ctx).erase(),
        Some(AttrKeyword::Location) => return location::parse_inline(parser).map(Handle::erase),
        Some(AttrKeyword::Strided) => return strided::parse(parser).map(Handle::erase),
        Some(AttrKeyword::Distinct) => return distinct::parse(parser).map(Handle::erase),
        Some(AttrKeyword::Array) => return elements::parse_dense_array(parser),
        Some(AttrKeyword::Dense) => return elements::parse_dense(parser, None),
        Some(AttrKeyword::DenseResource) => return elements::parse_dense_resource(parser, None),
        Some(AttrKeyword::Sparse) => return elements::parse_sparse(parser, None),
        Some(AttrKeyword::AffineMap) => return affine::parse_map(parser),
        Some(AttrKeyword::AffineSet) => return affine::parse_set(parser),
        None => {
            return match keyword_type(parser, keyword)? {
                Some(ty) => Ok(TypeAttr::get(ctx, ty).erase()),
                None => Err(unknown_keyword(parser, "attribute value", AttrKeyword::ALL)),
            };
        }
    };
    parser.lexer.advance(keyword.len());
    Ok(attr)
}

/// Parses a type that does not start with `!`.
pub(crate) fn parse_type<'c>(parser: &mut Parser<'c>) -> Result<Ty<'c>> {
    let start = parser.position();
    let ty = match parser.lexer.byte() {
        b'(' => compound::parse_function(parser).map(Handle::erase),
        _ => keyword_type(parser, parser.lexer.peek_keyword())
            .and_then(|ty| ty.ok_or_else(|| unknown_keyword(parser, "non-function type", &[]))),
    };
    ty.map_err(|error| error.at(parser.span_from(start)))
}

/// Parses the type that the next token, `keyword`, opens, if it opens one.
#[inline]
fn keyword_type<'c>(parser: &mut Parser<'c>, keyword: &[u8]) -> Result<Option<Ty<'c>>> {
    let ctx = parser.context();
    let scalar = match TypeKeyword::of(keyword) {
        Some(TypeKeyword::Index) => Some(IndexType::get(ctx).erase()),
        Some(TypeKeyword::None) => Some(NoneType::get(ctx).erase()),
        Some(word @ TypeKeyword::Complex) => return bracketed(parser, word, compound::parse_complex),
        Some(word @ TypeKeyword::Tuple) => return bracketed(parser, word, compound::parse_tuple),
        Some(word @ TypeKeyword::Vector) => return bracketed(parser, word, vector::parse),
        Some(word @ TypeKeyword::Tensor) => return bracketed(parser, word, tensor::parse),
        Some(word @ TypeKeyword::MemRef) => return bracketed(parser, word, memref::parse),
        None => scalar::from_keyword(ctx, keyword).map_err(|error| parser.error(error.message()))?,
    };
    if scalar.is_some() {
        parser.lexer.advance(keyword.len());
    }
    Ok(scalar)
}

/// Takes `keyword<`, and leaves the rest to `body`, the closing bracket included.
fn bracketed<'c>(
    parser: &mut Parser<'c>,
    keyword: TypeKeyword,
    body: fn(&mut Parser<'c>) -> Result<Ty<'c>>,
) -> Result<Option<Ty<'c>>> {
    let keyword = keyword.text();
    parser.lexer.advance(keyword.len());
    if !parser.lexer.eat_byte(b'<') {
        return Err(parser.expected(format_args!("'<' in {keyword} type")));
    }
    body(parser).map(Some)
}

#[cold]
fn unknown_keyword(parser: &Parser<'_>, expected: &str, attrs: &[AttrKeyword]) -> Error {
    let candidates = attrs.iter().map(|word| word.text()).chain(TypeKeyword::ALL.iter().map(|word| word.text()));
    parser.expected(expected).suggest(parser.peek_keyword().unwrap_or(""), candidates)
}

impl<'c> Parser<'c> {
    /// [`ty`](Self::ty), with a short cut for the types that most values and elements have.
    #[inline]
    pub(crate) fn likely_scalar_type(&mut self) -> Result<Ty<'c>> {
        let (ctx, rest) = (self.context(), self.lexer.rest());
        let (ty, len) = match *rest {
            [b'i', b'3', b'2', ..] => (ctx.i32_type(), 3),
            [b'i', b'6', b'4', ..] => (ctx.i64_type(), 3),
            [b'f', b'3', b'2', ..] => (ctx.f32_type(), 3),
            [b'f', b'1', b'6', ..] => (ctx.f16_type(), 3),
            [b'i', b'n', b'd', b'e', b'x', ..] => (ctx.index_type(), 5),
            _ => return self.ty(),
        };
        if rest.get(len).is_some_and(|&next| continues_keyword(next)) {
            return self.ty();
        }
        self.lexer.advance(len);
        Ok(ty)
    }

    /// Takes a keyword or punctuation. The error for a missing one ends with `place`.
    #[inline]
    pub(super) fn require(&mut self, literal: &str, place: &str) -> Result<()> {
        if self.eat(literal) { Ok(()) } else { Err(self.required(literal, place)) }
    }

    #[cold]
    fn required(&self, literal: &str, place: &str) -> Error {
        self.expected(format_args!("'{literal}' {place}"))
    }

    /// Takes an integer that has no sign and fits `T`. If none comes next, nothing is taken.
    pub(super) fn eat_unsigned<T: TryFrom<u128> + TryFrom<i128>>(&mut self) -> Option<T> {
        let before = self.lexer;
        let value = if before.byte().is_ascii_digit() { self.integer().ok() } else { None };
        if value.is_none() {
            self.lexer = before;
        }
        value
    }
}
