//! An opaque value as a field, where MLIR leaves out the dialect and the mnemonic of a known kind.

use super::mentions::{Body, Entries};
use super::print::print_body;
use super::{OpaqueAttr, OpaqueType, make};
use crate::asm::{Parser, Printer, body_end, brief, continues_keyword, scan_string};
use crate::builtin::NoneType;
use crate::handle::cast_node;
use crate::reflect::Class;
use crate::storage::Node;
use crate::{Erased, Handle, Result, ensure};

/// A kind that its dialect lists under `opaque`, as the field of another. `attrium import` writes these.
///
/// ```
/// use attrium::{asm::{Parser, Printer}, builtin::OpaqueField, prelude::*};
///
/// attrium::dialect! { pub Demo = "demo" { attributes: [Pair], opaque: ["#later"] } }
///
/// const LATER: OpaqueField = OpaqueField::bracketed("demo", "later");
///
/// fn parse_later<'c>(p: &mut Parser<'c>) -> attrium::Result<Attr<'c>> { LATER.parse(p) }
/// fn print_later(p: &mut Printer<'_>, value: &Attr<'_>) { LATER.print(p, value) }
///
/// #[derive(Attribute)]
/// #[attr(mnemonic = "pair", format = struct)]
/// pub struct Pair<'c> {
///     n: i32,
///     #[attr(parse = parse_later, print = print_later)]
///     held: Attr<'c>,
/// }
///
/// # fn main() -> attrium::Result<()> {
/// let ctx = Context::new();
/// ctx.load::<Demo>();
/// let pair: PairAttr<'_> = ctx.parse_attr("#demo.pair<held = <any text>, n = 1>")?.cast()?;
/// assert_eq!(pair.held().to_string(), "#demo.later<any text>");
/// assert_eq!(pair.to_string(), "#demo.pair<n = 1, held = <any text>>");
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct OpaqueField {
    dialect: &'static str,
    mnemonic: &'static str,
    is_bracketed: bool,
}

impl OpaqueField {
    /// A kind whose text is one pair of angle brackets.
    pub const fn bracketed(dialect: &'static str, mnemonic: &'static str) -> Self {
        Self { dialect, mnemonic, is_bracketed: true }
    }

    /// A kind whose text runs up to the next comma, closing bracket or line break that is in no bracket of its own.
    pub const fn delimited(dialect: &'static str, mnemonic: &'static str) -> Self {
        Self { dialect, mnemonic, is_bracketed: false }
    }

    /// Parses a value of the kind, with its prefix or without.
    ///
    /// # Errors
    ///
    /// If there is no such text, or its brackets do not balance.
    pub fn parse<'c, E: Erased<'c>>(self, parser: &mut Parser<'c>) -> Result<E> {
        if parser.lexer.byte() == E::CLASS.sigil() {
            let (start, node) = (parser.position(), parser.node(E::CLASS)?);
            self.check(node).map_err(|error| error.at(parser.span_from(start)))?;
            return cast_node(node);
        }
        let (source, start) = (parser.lexer.source(), parser.position());
        let end = self.end(source, start)?;
        if end == start {
            return Err(parser.expected(format_args!("the body of `{}.{}`", self.dialect, self.mnemonic)));
        }
        let entries = Entries::resolve(parser, start..end)?;
        parser.lexer.seek(end);
        let joint = if self.is_bracketed { "" } else { " " };
        let data = [self.mnemonic.as_bytes(), joint.as_bytes(), &source[start..end]].concat();
        let node = make(parser.context(), E::CLASS, self.dialect.as_bytes(), (&data, true), &entries, None);
        cast_node(node.map_err(|error| error.at(start..end))?)
    }

    /// Prints a value, without its prefix if it would be read back. One of another kind makes the print fail.
    pub fn print<'c, E: Erased<'c>>(self, printer: &mut Printer<'_>, value: &E) {
        match self.stripped(value.node(), E::CLASS) {
            None => match self.check(value.node()) {
                Ok(()) => _ = printer.node(value.node()),
                Err(error) => printer.refuse(error),
            },
            Some(_) if printer.spoil_line() || printer.alias(value.node()) => {}
            Some(body) => _ = printer.nested(|printer| print_body(printer, body)),
        }
    }

    fn check(self, node: Node<'_>) -> Result<()> {
        let Self { dialect, mnemonic, .. } = self;
        // Its dialect may have defined the kind since the holder was imported.
        let is_defined = || node.info().dialect().name() == dialect && node.info().mnemonic() == mnemonic;
        ensure!(
            self.after_mnemonic(node).is_some() || is_defined(),
            "expected `{dialect}.{mnemonic}`, but found '{}'",
            brief(node)
        );
        Ok(())
    }

    /// The rest of a value's text, if it is of the kind.
    fn after_mnemonic(self, node: Node<'_>) -> Option<Body<'_, '_>> {
        let of_attr = OpaqueAttr::from_node(node).map(|attr| (attr.namespace, attr.body()));
        let (dialect, body) = of_attr.or_else(|| OpaqueType::from_node(node).map(|ty| (ty.namespace, ty.body())))?;
        let data = body.data.strip_prefix(self.mnemonic.as_bytes()).filter(|_| dialect == self.dialect)?;
        (!data.first().is_some_and(|&next| continues_keyword(next))).then_some(Body { data, ..body })
    }

    fn stripped(self, node: Node<'_>, class: Class) -> Option<Body<'_, '_>> {
        let is_untyped = OpaqueAttr::from_node(node).is_none_or(|attr| attr.ty.isa::<NoneType<'_>>());
        let body = self.after_mnemonic(node).filter(|_| is_untyped)?;
        let data = if self.is_bracketed { body.data } else { body.data.strip_prefix(b" ")? };
        let opens_well = data.first().is_some_and(|&first| first != class.sigil() && !first.is_ascii_whitespace());
        (opens_well && self.end(data, 0).is_ok_and(|end| end == data.len())).then_some(Body { data, ..body })
    }

    /// Where the text that starts at `start` ends, which is there if there is none.
    fn end(self, source: &[u8], start: usize) -> Result<usize> {
        if self.is_bracketed {
            return if source.get(start) == Some(&b'<') { body_end(source, start, 0..0) } else { Ok(start) };
        }
        let mut end = start;
        loop {
            end = match source[end..] {
                [b'<' | b'[' | b'(' | b'{', ..] => body_end(source, end, 0..0)?,
                [b'"', ..] => scan_string(source, end)?.0,
                [b'-', b'>', ..] => end + 2,
                [] | [b',' | b'>' | b']' | b')' | b'}' | b'\n' | b'\r' | 0, ..] | [b'/', b'/', ..] => {
                    return Ok(start + source[start..end].trim_ascii_end().len());
                }
                _ => end + 1,
            };
        }
    }
}
