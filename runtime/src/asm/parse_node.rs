//! Parsing whole attributes and types: aliases, and the envelope around a dialect's body.

use std::collections::hash_map::Entry;

use super::body::body_end;
use super::literal::scan_string;
use super::{Lexer, Parser};
use crate::error::excerpt;
use crate::format::{Syntax, with_best_error};
use crate::reflect::{Class, DialectInfo, KindInfo};
use crate::storage::{Node, Scratch};
use crate::{Attr, Context, Erased, Error, Handle, Result, Ty, builtin};

/// What each `#name` and `!name` stands for.
pub(super) type Aliases<'c> = ahash::HashMap<&'c [u8], Alias<'c>>;

#[derive(Clone, Copy)]
pub(super) struct Alias<'c> {
    node: Node<'c>,
    depth: usize,
    /// How much a verifier may have to read at each use, as for the dimensions of a type.
    parts: usize,
}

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

/// Where the parts of `#dialect.body` or `#dialect<body>` are.
struct Envelope<'c> {
    class: Class,
    start: usize,
    dialect: &'c [u8],
    body_start: usize,
    dotted: bool,
    /// The end of the name that follows the sigil.
    name_end: usize,
    has_brackets: bool,
}

impl Envelope<'_> {
    /// The end of the body, and the end of the envelope.
    fn ends(&self, source: &[u8]) -> Result<(usize, usize)> {
        let end = if self.has_brackets { body_end(source, self.name_end, 0..0)? } else { self.name_end };
        Ok((if self.dotted { end } else { end - 1 }, end))
    }
}

impl<'c> Parser<'c> {
    /// Parses an attribute of any kind, written in full or as an alias.
    ///
    /// # Errors
    ///
    /// If the text is not one.
    #[inline]
    pub fn attr(&mut self) -> Result<Attr<'c>> {
        self.nested(|parser| match parser.lexer.byte() {
            b'#' => parser.sigil_node(Class::Attribute, true).map(Attr::wrap),
            _ => builtin::parse_attr(parser),
        })
    }

    /// Parses a type of any kind, written in full or as an alias.
    ///
    /// # Errors
    ///
    /// If the text is not one.
    #[inline]
    pub fn ty(&mut self) -> Result<Ty<'c>> {
        self.nested(|parser| match parser.lexer.byte() {
            b'!' => parser.sigil_node(Class::Type, false).map(Ty::wrap),
            _ => builtin::parse_type(parser),
        })
    }

    /// The `: type` after the attribute whose body is being parsed, if its kind has a self type.
    pub fn self_type(&self) -> Option<Ty<'c>> {
        self.self_type
    }

    fn node(&mut self, class: Class) -> Result<Node<'c>> {
        match class {
            Class::Attribute => self.attr().map(Handle::node),
            Class::Type => self.ty().map(Handle::node),
        }
    }

    /// A handle as a field, where one of a known kind may be stripped to its body.
    #[doc(hidden)]
    pub fn field_node(&mut self, class: Class, syntax: &Syntax) -> Result<Node<'c>> {
        match *syntax {
            Syntax::Kind(kind) if !kind.is_bare() => self.nested(|parser| match parser.lexer.byte() == class.sigil() {
                true => parser.sigil_node(class, kind.has_self_type()),
                false => parser.body(kind, parser.position(), None),
            }),
            _ => self.node(class),
        }
    }

    /// Parses `#name = attribute` or `!name = type`, for the rest of the text to use.
    pub(crate) fn alias_definition(&mut self) -> Result<()> {
        let class = if self.lexer.byte() == b'#' { Class::Attribute } else { Class::Type };
        let (start, noun) = (self.position(), class.noun());
        let name = self.sigil_name(class)?;
        let span = self.span_from(start);
        if name.contains(&b'.') {
            return Err(
                Error::new(format_args!("{noun} names with a '.' are reserved for dialect-defined names")).at(span)
            );
        }
        self.expect("=")?;
        (self.deepest, self.parts) = (0, 0);
        let node = self.node(class)?;
        let Entry::Vacant(entry) = self.aliases.entry(name) else {
            return Err(Error::new(format_args!("redefinition of {noun} alias id '{}'", excerpt(&name[1..]))).at(span));
        };
        // Locations and the values of dialects form large graphs in real modules, and no builtin looks inside.
        let is_inspected = node.info().is_bare() && builtin::LocationAttr::from_node(node).is_none();
        entry.insert(Alias { node, depth: self.deepest, parts: if is_inspected { self.parts } else { 0 } });
        Ok(())
    }

    /// Takes a sigil and the name after it, and returns both.
    fn sigil_name(&mut self, class: Class) -> Result<&'c [u8]> {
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
        let dot = name.iter().position(|&byte| byte == b'.');
        if dot.is_none() && !has_brackets {
            return self.alias(name, start);
        }
        let dialect_end = dot.unwrap_or(name.len());
        let envelope = Envelope {
            class,
            start,
            dialect: &name[1..dialect_end],
            body_start: start + dialect_end + 1,
            dotted: dot.is_some(),
            name_end: start + name.len(),
            has_brackets,
        };
        match self.enveloped_kind(&envelope)? {
            Some(kind) => self.enveloped(&envelope, kind, takes_type),
            None => self.opaque(&envelope),
        }
    }

    fn alias(&mut self, name: &'c [u8], start: usize) -> Result<Node<'c>> {
        let Some(&Alias { node, depth, parts }) = self.aliases.get(name) else {
            let mut known: Vec<_> = self.aliases.keys().filter_map(|known| str::from_utf8(known).ok()).collect();
            known.sort_unstable();
            let error = Error::new(format_args!("undefined symbol alias id '{}'", excerpt(&name[1..])));
            return Err(error.suggest(&excerpt(name), known).at(self.span_from(start)));
        };
        // The alias itself has been counted as a level.
        self.reach(self.depth + depth.saturating_sub(1))?;
        /// So few parts cost about as much as the operation that uses them.
        const FREE_PARTS: usize = 64;
        const PART_BYTES: usize = 4;
        // Shared parts can double with each line. That is for the limit on printed size to report.
        self.parts = self.parts.saturating_add(parts).min(self.lexer.source().len());
        self.expand(parts.saturating_sub(FREE_PARTS).saturating_mul(PART_BYTES), "aliases")
            .map_err(|error| error.at(self.span_from(start)))?;
        Ok(node)
    }

    /// The kind that an envelope names, or none if its value is to be opaque.
    fn enveloped_kind(&mut self, envelope: &Envelope<'c>) -> Result<Option<&'static KindInfo>> {
        let allow_opaque = self.context().allows_unregistered_dialects();
        let Some(dialect) = self.dialect(envelope.dialect) else {
            return if allow_opaque { Ok(None) } else { Err(self.unregistered(envelope)) };
        };
        let mut body = self.lexer;
        body.seek(envelope.body_start);
        let touches = body.touches() || !envelope.dotted;
        let mnemonic = if touches { body.peek_keyword() } else { &[] };
        match dialect.find(envelope.class, mnemonic).filter(|kind| !kind.is_bare()) {
            Some(kind) => Ok(Some(kind)),
            None if allow_opaque && dialect.is_partial() => Ok(None),
            None => {
                let (noun, found, name) = (envelope.class.noun(), excerpt(mnemonic), dialect.name());
                let known =
                    dialect.kinds(envelope.class).iter().filter(|kind| !kind.is_bare()).map(|kind| kind.mnemonic());
                let error =
                    Error::new(format_args!("unknown {noun} `{found}` in dialect `{name}`")).suggest(&found, known);
                Err(error.at(body.position()..body.position() + mnemonic.len()))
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
        let loaded = self.context().dialects();
        Error::new(message)
            .suggest(&name, loaded.iter().map(|dialect| dialect.name()))
            .at(envelope.start..envelope.body_start - 1)
    }

    fn opaque(&mut self, envelope: &Envelope<'c>) -> Result<Node<'c>> {
        let source = self.lexer.source();
        let (body_end, end) = envelope.ends(source)?;
        self.lexer.seek(end);
        let body = &source[envelope.body_start..body_end];
        if body.contains(&b'[') && builtin::is_mlir_dialect(envelope.dialect) {
            self.builtin.distinct.pin(body);
        }
        if !self.aliases.is_empty() && builtin::is_mlir_dialect(envelope.dialect) {
            self.pin_aliases(body);
        }
        let node = match envelope.class {
            Class::Attribute => {
                builtin::opaque_attr(self.context(), envelope.dialect, body, self.trailing_type()?).map(Handle::node)
            }
            Class::Type => builtin::opaque_type(self.context(), envelope.dialect, body).map(Handle::node),
        };
        node.map_err(|error| error.at(envelope.start..end))
    }

    /// Notes the aliases in an opaque body. MLIR would resolve them, so a module must keep them defined.
    fn pin_aliases(&mut self, body: &'c [u8]) {
        let mut position = 0;
        while let Some(skipped) = memchr::memchr3(b'#', b'!', b'"', &body[position..]) {
            position += skipped;
            if body[position] == b'"' {
                position = scan_string(body, position).map_or(body.len(), |(end, _)| end);
                continue;
            }
            let name = &body[position..][..=Lexer::new(&body[position..]).peek_suffix().len()];
            position += name.len();
            if let Some((&name, &Alias { node, .. })) =
                self.aliases.get_key_value(name).filter(|_| body.get(position) != Some(&b'<'))
            {
                self.pinned_aliases.insert(name, node);
            }
        }
    }

    /// The aliases that opaque text has mentioned, in the order of their definitions.
    pub(crate) fn pinned_aliases(&self) -> Vec<(Box<[u8]>, Node<'c>)> {
        let mut pinned: Vec<_> = self.pinned_aliases.iter().collect();
        // Each name is a part of the one source text.
        pinned.sort_unstable_by_key(|(name, _)| name.as_ptr());
        pinned.into_iter().map(|(&name, &node)| (name.into(), node)).collect()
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

    /// Parses a kind's own format. An error with no place, such as a verifier's, is put at `start`.
    pub(crate) fn body(&mut self, kind: &KindInfo, start: usize, self_type: Option<Ty<'c>>) -> Result<Node<'c>> {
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
