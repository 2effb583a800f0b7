//! Parsing a dialect's attribute or type: `#dialect.body` or `#dialect<body>`.

use super::Parser;
use super::body::body_end;
use crate::error::excerpt;
use crate::format::with_best_error;
use crate::reflect::{Class, DialectInfo, KindInfo};
use crate::storage::Node;
use crate::{Error, Result, builtin};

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
        match self.enveloped_kind(envelope)? {
            Some(kind) => {
                self.enveloped(envelope, kind, takes_type).map_err(|error| error.in_dialect(kind.dialect().name()))
            }
            None => self.opaque(envelope),
        }
    }

    /// The kind that an envelope names, or none if its value is to be opaque.
    fn enveloped_kind(&mut self, envelope: &Envelope<'c>) -> Result<Option<&'static KindInfo>> {
        let (context, name) = (self.context(), envelope.dialect);
        let allow_opaque = || context.allows_unknown(name);
        let Some(dialect) = self.dialect(envelope.dialect) else {
            return if allow_opaque() { Ok(None) } else { Err(self.unregistered(envelope)) };
        };
        let mut body = self.lexer;
        body.seek(envelope.body_start);
        let touches = body.touches() || !envelope.dotted;
        let mnemonic = if touches { body.peek_keyword() } else { &[] };
        match dialect.find(envelope.class, mnemonic).filter(|kind| !kind.is_bare()) {
            Some(kind) => Ok(Some(kind)),
            None if allow_opaque() && dialect.is_partial() => Ok(None),
            None => {
                let (noun, found, name) = (envelope.class.noun(), excerpt(mnemonic), dialect.name());
                let known =
                    dialect.kinds(envelope.class).iter().filter(|kind| !kind.is_bare()).map(|kind| kind.mnemonic());
                let error =
                    Error::new(format_args!("unknown {noun} `{found}` in dialect `{name}`")).suggest(&found, known);
                Err(error.at(body.position()..body.position() + mnemonic.len()).in_dialect(name))
            }
        }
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

    fn enveloped(&mut self, envelope: &Envelope<'c>, kind: &'static KindInfo, takes_type: bool) -> Result<Node<'c>> {
        let source = self.lexer.source();
        let mnemonic_end = envelope.body_start + kind.mnemonic().len();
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

        let (body_end, end) = envelope.ends(source)?;
        self.lexer.seek(end);
        let self_type = if takes_type { self.trailing_type()? } else { None };
        let after = self.lexer;
        self.lexer.set_source(&source[..body_end]);
        self.lexer.seek(envelope.body_start);
        self.lexer.advance(kind.mnemonic().len());
        let node = with_best_error(self, |parser| {
            let node = parser.body(kind, envelope.start, self_type)?;
            match parser.lexer.at_end() {
                true => Ok(node),
                false => Err(parser.expected(format_args!("the end of `{kind:?}`"))),
            }
        });
        self.lexer = after;
        node
    }
}
