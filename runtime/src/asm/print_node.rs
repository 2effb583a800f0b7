//! Printing whole attributes and types: aliases, and the envelope around a dialect's body.

use std::{fmt, mem};

use super::body::fits_dotted_form;
use super::{PrintOptions, Printer};
use crate::builtin::NoneType;
use crate::format::Syntax;
use crate::reflect::Class;
use crate::reflect::private::Typing;
use crate::storage::Node;
use crate::{Attr, Handle, Result, Ty};

impl Printer<'_> {
    /// Prints an attribute in full, or its alias.
    #[inline]
    pub fn attr<'c>(&mut self, attr: impl Into<Attr<'c>>) -> &mut Self {
        self.node(attr.into().node())
    }

    /// Prints a type in full, or its alias.
    #[inline]
    pub fn ty<'c>(&mut self, ty: impl Into<Ty<'c>>) -> &mut Self {
        self.node(ty.into().node())
    }

    pub(crate) fn node(&mut self, node: Node<'_>) -> &mut Self {
        self.in_form(node, false, |printer| printer.alias_or_definition(node));
        self
    }

    #[inline(never)]
    fn alias_or_definition(&mut self, node: Node<'_>) {
        if self.alias(node) {
            return;
        }
        // Within a cell's contents, a value's text depends on which cells are open. That of a draft may have holes.
        let (start, can_repeat) = (self.out.len(), self.open_cells.is_empty() && !self.is_drafting());
        match self.long_texts.get(node).filter(|_| can_repeat && !self.is_exhausted()) {
            Some(text) => self.out.extend_from_slice(text),
            None => {
                self.definition(node);
                if can_repeat && !self.gaps.has_any_after(start) {
                    self.long_texts.note(node, &self.out[start..]);
                }
            }
        }
    }

    /// Prints a node in full, even if it has an alias.
    pub(crate) fn definition(&mut self, node: Node<'_>) -> &mut Self {
        let kind = node.info();
        self.nested(|printer| {
            if kind.is_bare() {
                return printer.body(node, printer.out.len());
            }
            printer.envelope(kind.class(), kind.dialect().name().as_bytes(), kind.is_bracketed(), |printer| {
                printer.mnemonic_and_body(node);
            });
            if let Some(ty) = printed_self_type(node) {
                printer.text(" : ").ty(ty);
            }
        })
    }

    #[inline]
    pub(super) fn mnemonic_and_body(&mut self, node: Node<'_>) {
        let (kind, start) = (node.info(), self.out.len());
        self.text(kind.mnemonic());
        // A bracket cannot fuse with the mnemonic.
        self.body(node, if kind.is_bracketed() { self.out.len() } else { start });
    }

    /// A handle as a field, where one of a known kind is stripped to its body if that reads back.
    #[doc(hidden)]
    pub fn field_node(&mut self, node: Node<'_>, syntax: &Syntax) {
        let kind = node.info();
        if self.qualified || kind.is_bare() || !matches!(syntax, Syntax::Kind(..)) || needs_self_type(node) {
            self.node(node);
        } else {
            self.in_form(node, true, |printer| printer.alias_or_stripped(node));
        }
    }

    fn alias_or_stripped(&mut self, node: Node<'_>) {
        let (kind, start) = (node.info(), self.out.len());
        if self.alias(node) {
            return;
        }
        self.nested(|printer| printer.body(node, start));
        if self.out[start..].trim_ascii_start().first().is_none_or(|&first| first == kind.class().sigil()) {
            let body = self.out.split_off(start);
            self.longest_envelope = 0..0;
            self.envelope(kind.class(), kind.dialect().name().as_bytes(), false, |printer| {
                let moved = printer.text(kind.mnemonic()).out.len() - start;
                printer.bytes(&body).gaps.shift(start, moved);
                printer.shift_holes(start, moved);
            });
        }
    }

    #[inline]
    fn body(&mut self, node: Node<'_>, start: usize) {
        let outer = (mem::replace(&mut self.value_start, start), mem::take(&mut self.qualified));
        node.info().print_body(node, self);
        (self.value_start, self.qualified) = outer;
    }

    /// Prints `#dialect.body` if the body allows it, and otherwise `#dialect<body>`.
    #[inline]
    pub(crate) fn envelope(&mut self, class: Class, dialect: &[u8], known_dotted: bool, body: impl FnOnce(&mut Self)) {
        let start = self.out.len();
        self.bytes(&[class.sigil()]).bytes(dialect).text(".");
        let body_start = self.out.len();
        let sibling = mem::take(&mut self.longest_envelope);
        body(self);
        if !known_dotted && !fits_dotted_form(&self.out, body_start, self.longest_envelope.clone()) {
            self.out[body_start - 1] = b'<';
            let joint = self.out.len();
            self.text(if self.out[joint - 1] == b'-' { " >" } else { ">" });
        }
        self.longest_envelope = if sibling.len() > self.out.len() - start { sibling } else { start..self.out.len() };
    }
}

#[inline]
fn printed_self_type(node: Node<'_>) -> Option<Ty<'_>> {
    let kind = node.info();
    kind.self_type(node).filter(|ty| !ty.isa::<NoneType>() || kind.body().typing == Typing::Defaulted)
}

/// Whether a value's body alone would not read back as the value.
#[inline]
pub(super) fn needs_self_type(node: Node<'_>) -> bool {
    printed_self_type(node).is_some() && node.info().body().typing != Typing::Implied
}

/// Appends a node's text to `out`, or leaves `out` as it was.
pub(crate) fn print_to(node: Node<'_>, out: &mut Vec<u8>, options: &PrintOptions) -> Result<()> {
    let start = out.len();
    let mut printer = Printer::new(node.context(), mem::take(out), options.clone());
    let result = if printer.node(node).is_exhausted() { Err(printer.too_long()) } else { Ok(()) };
    *out = printer.out;
    result.inspect_err(|_| out.truncate(start))
}

/// `Display` for every handle. It fails where `print_to` does, and then writes nothing.
pub fn display(node: Node<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut text = Vec::with_capacity(64);
    print_to(node, &mut text, &PrintOptions::default()).map_err(|_| fmt::Error)?;
    f.pad(&super::to_unicode(&text))
}

/// The start of a node's text, for an error message.
#[cold]
pub(crate) fn brief(node: Node<'_>) -> String {
    let mut printer = Printer::new(node.context(), Vec::new(), PrintOptions::default());
    printer.stop_at(64);
    crate::error::excerpt(&printer.node(node).out)
}
