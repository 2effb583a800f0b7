//! Parsing a dialect's attribute or type: `#dialect.body` or `#dialect<body>`.

use super::Parser;
use super::body::body_end;
use super::mnemonic::{named, unnamed};
use crate::error::excerpt;
use crate::format::{Element, with_best_error};
use crate::reflect::private::Typing;
use crate::reflect::{Class, DialectInfo, KindInfo};
use crate::storage::Node;
use crate::{Error, Handle, Result, Ty, builtin, ensure};

/// Where the parts of `#dialect.body` or `#dialect<body>` are.
pub(super) struct Envelope<'c> {
    class: Class,
    start: usize,
    dialect: &'c [u8],
    body_start: usize,
    dotted: bool,
    /// The end of the name that follows the sigil.
    name_end: usize,
    has_brackets: bool,
}

impl<'c> Envelope<'c> {
    /// The envelope at `start`, whose first token is `name` with its sigil.
    #[inline]
    pub(super) fn new(class: Class, start: usize, name: &'c [u8], has_brackets: bool) -> Self {
        let dot = name.iter().position(|&byte| byte == b'.');
        let dialect_end = dot.unwrap_or(name.len());
        Self {
            class,
            start,
            dialect: &name[1..dialect_end],
            body_start: start + dialect_end + 1,
            dotted: dot.is_some(),
            name_end: start + name.len(),
            has_brackets,
        }
    }

    /// The end of the body, and the end of the envelope.
    fn ends(&self, source: &[u8]) -> Result<(usize, usize)> {
        let end = if self.has_brackets { body_end(source, self.name_end, 0..0)? } else { self.name_end };
        Ok((if self.dotted { end } else { end - 1 }, end))
    }
}

impl<'c> Parser<'c> {
    /// Parses the rest of an envelope whose first token is taken.
    #[inline]
    pub(super) fn dialect_node(&mut self, envelope: &Envelope<'c>, takes_type: bool) -> Result<Node<'c>> {
        let allows_opaque = |parser: &Self| parser.context().allows_unknown(envelope.dialect);
        let Some(dialect) = self.dialect(envelope.dialect) else {
            return if allows_opaque(self) { self.opaque(envelope) } else { Err(self.unregistered(envelope)) };
        };
        let mut body = self.lexer;
        body.seek(envelope.body_start);
        let touches = body.touches() || !envelope.dotted;
        let mnemonic = if touches { body.peek_keyword() } else { &[] };
        let node =
            match named(dialect, envelope.class, mnemonic) {
                Some(kind) => self.enveloped(envelope, kind, body.position() + mnemonic.len(), takes_type),
                None if dialect.carries(envelope.class, mnemonic) => return self.opaque(envelope),
                None => match unnamed(dialect, envelope.class, body).as_slice() {
                    [] if dialect.is_partial() && allows_opaque(self) => return self.opaque(envelope),
                    [] => Err(unknown(dialect, envelope.class, mnemonic)
                        .at(body.position()..body.position() + mnemonic.len())),
                    kinds => self.within(envelope, envelope.body_start, takes_type, |parser, self_type| {
                        parser.first_that_fits(kinds, envelope.start, self_type)
                    }),
                },
            };
        node.map_err(|error| error.in_dialect(dialect.name()))
    }

    /// The loaded dialect with a given name.
    #[inline]
    pub(crate) fn dialect(&mut self, name: &[u8]) -> Option<&'static DialectInfo> {
        if self.last_dialect.is_none_or(|last| last.name().as_bytes() != name) {
            self.last_dialect = self.context().dialect(name);
        }
        self.last_dialect
    }

    #[cold]
    fn unregistered(&self, envelope: &Envelope<'c>) -> Error {
        let (name, noun) = (excerpt(envelope.dialect), envelope.class.noun());
        let message =
            format_args!("{noun} of the unregistered dialect `{name}`: load it, or allow unregistered dialects");
        let loaded = self.context().available_dialects();
        Error::new(message)
            .suggest(&name, loaded.iter().map(|dialect| dialect.name()))
            .at(envelope.start..envelope.body_start - 1)
    }

    fn opaque(&mut self, envelope: &Envelope<'c>) -> Result<Node<'c>> {
        let (body_end, end) = envelope.ends(self.lexer.source())?;
        self.lexer.seek(end);
        let node = builtin::parse_opaque(self, envelope.class, envelope.dialect, envelope.body_start..body_end);
        node.map_err(|error| error.at(envelope.start..end))
    }

    fn enveloped(
        &mut self,
        envelope: &Envelope<'c>,
        kind: &'static KindInfo,
        mnemonic_end: usize,
        takes_type: bool,
    ) -> Result<Node<'c>> {
        // The usual case: the format ends with the bracket that ends the envelope.
        if envelope.dotted
            && envelope.has_brackets
            && mnemonic_end == envelope.name_end
            && kind.is_bracketed()
            && !kind.has_self_type()
        {
            let node = with_best_error(self, |parser| {
                let node = parser.body(kind, envelope.start, None)?;
                match parser.position() == envelope.name_end {
                    true => Err(parser.expected(format_args!("the end of `{kind:?}`"))),
                    false => Ok(node),
                }
            })?;
            if takes_type {
                self.trailing_type()?;
            }
            return Ok(node);
        }

        let may_go_on = envelope.dotted && envelope.class == Class::Attribute && !kind.has_self_type();
        if may_go_on && !kind.is_bracketed() && (takes_type || ends_with_type(kind)) {
            let mut after = self.lexer;
            after.seek(envelope.ends(after.source())?.1);
            if after.byte() == b':' {
                self.lexer.seek(mnemonic_end);
                return self.overrunning(envelope, kind, after.position(), takes_type);
            }
        }
        self.within(envelope, mnemonic_end, takes_type, |parser, self_type| {
            parser.whole_body(kind, envelope.start, self_type)
        })
    }

    /// Parses a body that may go on with the colon after its envelope, as MLIR reads `#d.name<1> : i32`.
    fn overrunning(
        &mut self,
        envelope: &Envelope<'c>,
        kind: &'static KindInfo,
        colon: usize,
        takes_type: bool,
    ) -> Result<Node<'c>> {
        let node = with_best_error(self, |parser| {
            let node = parser.body(kind, envelope.start, None)?;
            if parser.position() < colon {
                Err(parser.expected(format_args!("the end of `{kind:?}`")))
            } else {
                Ok(node)
            }
        })?;
        if takes_type && self.position() == colon {
            self.trailing_type()?;
        }
        Ok(node)
    }

    /// Runs `parse` on the text from `start` to the end of the envelope's body, with the type after the envelope.
    fn within(
        &mut self,
        envelope: &Envelope<'c>,
        start: usize,
        takes_type: bool,
        parse: impl FnOnce(&mut Self, Option<Ty<'c>>) -> Result<Node<'c>>,
    ) -> Result<Node<'c>> {
        let source = self.lexer.source();
        let (body_end, end) = envelope.ends(source)?;
        self.lexer.seek(end);
        let self_type = if takes_type { self.trailing_type()? } else { None };
        let after = self.lexer;
        self.lexer.set_source(&source[..body_end]);
        self.lexer.seek(start);
        let node = parse(self, self_type);
        self.lexer = after;
        node
    }

    /// Parses a body that is all of the text that is left.
    pub(super) fn whole_body(
        &mut self,
        kind: &'static KindInfo,
        start: usize,
        self_type: Option<Ty<'c>>,
    ) -> Result<Node<'c>> {
        with_best_error(self, |parser| {
            let node = parser.body(kind, start, self_type)?;
            match parser.lexer.at_end() {
                true => check_repeated_type(node, self_type).map_err(|error| error.at(parser.span_from(start))),
                false => Err(parser.expected(format_args!("the end of `{kind:?}`"))),
            }
        })
    }
}

/// Refuses a `: type` that contradicts the type that an attribute's body implies.
fn check_repeated_type<'c>(node: Node<'c>, written: Option<Ty<'c>>) -> Result<Node<'c>> {
    let kind = node.info();
    if let Some(written) = written.filter(|_| kind.body().typing == Typing::Implied) {
        let own = kind.self_type(node).unwrap_or_else(|| builtin::NoneType::get(node.context()).erase());
        ensure!(own == written, "this attribute has the type `{own}`, not `{written}`");
    }
    Ok(node)
}

/// Whether a format always goes on with `:` where the dotted form of its envelope would end.
fn ends_with_type(kind: &'static KindInfo) -> bool {
    let elements = kind.body().elements();
    matches!(elements, [Element::Literal(":", _), ..])
        || elements.windows(2).any(|pair| matches!(pair, [Element::Literal(">", _), Element::Literal(":", _)]))
}

#[cold]
fn unknown(dialect: &DialectInfo, class: Class, mnemonic: &[u8]) -> Error {
    let (noun, found, name) = (class.noun(), excerpt(mnemonic), dialect.name());
    let known = dialect.kinds(class).iter().filter(|kind| !kind.is_bare()).map(|kind| kind.mnemonic());
    Error::new(format_args!("unknown {noun} `{found}` in dialect `{name}`"))
        .suggest(&found, known.filter(|mnemonic| !mnemonic.is_empty()))
}
