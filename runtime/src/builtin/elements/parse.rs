//! Parsing `dense<>`, `sparse<>` and `array<>`.
//!
//! A tensor's type follows its elements. It is read first, by a vectorised skip, so that each
//! element can go straight to its final form.

use super::array::array_encoding;
use super::buffer::Buffer;
use super::encoding::{Encoding, Form, Scalar, StaticType};
use super::literal::{Literal, Sink, Skipped};
use super::sparse::{index_type, tensor_type};
use super::{DenseArrayAttr, DenseElementsAttr, SparseElementsAttr};
use crate::asm::Parser;
use crate::builtin::Signedness;
use crate::{Attr, Result, Ty, ensure};

/// Parses `dense<...>`, and `: type` unless that is `known`.
pub(crate) fn parse_dense<'c>(parser: &mut Parser<'c>, known: Option<Ty<'c>>) -> Result<Attr<'c>> {
    parse_typed(parser, "dense", known, |parser, ty| {
        if parser.peek(">") {
            ensure!(ty.len == 0, "parsed zero elements, but type ('{}') expected at least 1", ty.ty);
            return DenseElementsAttr::from_buffer(parser.context(), ty, Buffer::new(ty.encoding)).map(Attr::from);
        }
        Literal::parse(parser, ty.encoding, ty.shape.len())?.into_attr(parser.context(), ty).map(Attr::from)
    })
}

/// Parses `sparse<indices, values>`, and `: type` unless that is `known`.
pub(crate) fn parse_sparse<'c>(parser: &mut Parser<'c>, known: Option<Ty<'c>>) -> Result<Attr<'c>> {
    parse_typed(parser, "sparse", known, |parser, ty| {
        let ctx = parser.context();
        if parser.peek(">") {
            return SparseElementsAttr::from_slices::<Attr<'_>>(ctx, ty.ty, &[], &[]).map(Attr::from);
        }
        if parser.peek("\"") {
            return Err(parser.expected("sparse indices as numbers"));
        }
        let indices = Literal::parse(parser, Encoding::of(index_type(ctx)), 2)?;
        parser.expect(",")?;
        let values = Literal::parse(parser, ty.encoding, 1)?;

        let one_row = [1, ty.shape.len() as i64];
        let indices_shape = indices.shape().unwrap_or(&one_row);
        let values_shape = values.shape().unwrap_or(&indices_shape[..1]);
        let indices_type = tensor_type(ctx, indices_shape, index_type(ctx))?;
        let values_type = tensor_type(ctx, values_shape, ty.encoding.ty)?;
        let (indices, values) = (indices.into_attr(ctx, indices_type)?, values.into_attr(ctx, values_type)?);
        SparseElementsAttr::from_dense(ctx, ty.ty, indices, values).map(Attr::from)
    })
}

/// Parses `keyword<contents>`, giving `contents` the type that is `known` or else follows.
fn parse_typed<'c>(
    parser: &mut Parser<'c>,
    keyword: &str,
    known: Option<Ty<'c>>,
    contents: impl FnOnce(&mut Parser<'c>, StaticType<'c>) -> Result<Attr<'c>>,
) -> Result<Attr<'c>> {
    let start = parser.position();
    parser.expect(keyword)?;
    parser.expect("<")?;
    let inside = parser.lexer;
    parser.lexer.seek(parser.position() + contents_len(parser.lexer.rest()));
    let ty = parse_closing_type(parser, known);
    let after = std::mem::replace(&mut parser.lexer, inside);
    // The skip goes astray in malformed contents, so a fault in those comes first.
    let ty = ty.map_err(|error| check_contents(parser).err().unwrap_or(error))?;
    let attr = contents(parser, ty).map_err(|error| error.at(start..after.token_end()))?;
    parser.expect(">")?;
    parser.lexer = after;
    Ok(attr)
}

/// How far it is to the first `>` that is in no string or comment, or else to the end.
fn contents_len(text: &[u8]) -> usize {
    let mut position = 0;
    let mut pass = |stops: [u8; 3]| {
        let rest = text.get(position..)?;
        let found = memchr::memchr3(stops[0], stops[1], stops[2], rest)?;
        // A backslash takes the next byte with it.
        position += found + if rest[found] == b'\\' { 2 } else { 1 };
        Some(rest[found])
    };
    loop {
        match pass(*b">\"/") {
            Some(b'>') => return position - 1,
            Some(b'"') => while pass(*b"\"\\\n") == Some(b'\\') {},
            Some(_) if pass(*b"\n\r\r").is_some() => {}
            _ => return text.len(),
        }
    }
}

/// Parses `>`, and `: type` unless that is `known`. Also returns where an error in the type is shown from.
pub(super) fn parse_end<'c>(parser: &mut Parser<'c>, known: Option<Ty<'c>>) -> Result<(Ty<'c>, usize)> {
    let bracket = parser.position();
    parser.expect(">")?;
    if let Some(ty) = known {
        return Ok((ty, bracket));
    }
    parser.expect(":")?;
    let start = parser.position();
    Ok((parser.ty()?, start))
}

fn parse_closing_type<'c>(parser: &mut Parser<'c>, known: Option<Ty<'c>>) -> Result<StaticType<'c>> {
    let (ty, start) = parse_end(parser, known)?;
    // The type may be an alias, whose dimensions are gone through at each use.
    let ty = StaticType::new(ty).and_then(|ty| parser.read_parts(ty.shape.len()).map(|()| ty));
    ty.map_err(|error| error.at(parser.span_from(start)))
}

fn check_contents(parser: &mut Parser<'_>) -> Result<()> {
    parser.each_until(">", |parser| Skipped.literal(parser))
}

/// Parses `array<type: elements>`.
pub(crate) fn parse_dense_array<'c>(parser: &mut Parser<'c>) -> Result<Attr<'c>> {
    parser.expect("array")?;
    parser.expect("<")?;
    let start = parser.position();
    let encoding = array_encoding(parser.ty()?).map_err(|error| error.at(parser.span_from(start)))?;
    let mut buffer = Buffer::new(encoding);
    if !parser.peek(">") {
        if !parser.eat(":") {
            return Err(parser.expected("':' after dense array type"));
        }
        parse_array_elements(parser, &mut buffer).map_err(|error| error.at(parser.span_from(start)))?;
    }
    parser.expect(">")?;
    DenseArrayAttr::from_buffer(parser.context(), buffer)
        .map(Attr::from)
        .map_err(|error| error.at(parser.span_from(start)))
}

/// Unlike a tensor, an array takes a negative number for an unsigned type, and no number for a bit.
fn parse_array_elements<'c>(parser: &mut Parser<'c>, buffer: &mut Buffer<'c>) -> Result<()> {
    if let Form::Scalar(Scalar::Int { signedness: signedness @ Signedness::Unsigned, .. }) = &mut buffer.encoding.form {
        *signedness = Signedness::Signless;
    }
    if !buffer.encoding.is_bit() {
        return buffer.row(parser).map(drop);
    }
    while buffer.len == 0 || parser.eat(",") {
        if !parser.peek("true") && !parser.peek("false") {
            return Err(parser.expected("'true' or 'false' values for i1 type"));
        }
        buffer.element(parser)?;
    }
    Ok(())
}
