//! The values that opaque text mentions.
//!
//! An opaque value keeps one entry for each mention that the [`Scanner`] finds in its text, in order.
//! An entry is empty where the text only looks like a mention, as with an alias that is not defined.

use std::ops::Range;

use smallvec::SmallVec;

use super::scan::{Form, Scanner};
use crate::asm::{Parser, PrintOptions, brief, print_to};
use crate::builtin::{DenseResourceElementsAttr, DistinctAttr, SymbolRefAttr};
use crate::handle::cast_node;
use crate::storage::Node;
use crate::{Attr, Handle, Result, Ty, ensure};

/// An opaque value's text with what it mentions.
#[derive(Clone, Copy)]
pub(super) struct Body<'a, 'c> {
    pub(super) data: &'a [u8],
    pub(super) attrs: &'a [Option<Attr<'c>>],
    pub(super) types: &'a [Option<Ty<'c>>],
}

pub(super) struct Mention<'c> {
    pub(super) form: Form,
    pub(super) span: Range<usize>,
    pub(super) value: Option<Node<'c>>,
}

/// The entries of a value that is being made.
#[derive(Default)]
pub(super) struct Entries<'c> {
    pub(super) attrs: SmallVec<[Option<Attr<'c>>; 8]>,
    pub(super) types: SmallVec<[Option<Ty<'c>>; 4]>,
}

impl<'c> Body<'_, 'c> {
    pub(super) fn mentions(self) -> impl Iterator<Item = Mention<'c>> {
        let (mut attrs, mut types) = (self.attrs.iter(), self.types.iter());
        let mut scanner = Scanner::new(self.data, 0);
        std::iter::from_fn(move || {
            let (form, start) = (attrs.len() + types.len() > 0).then(|| scanner.next())??;
            let value = match self.data[start] {
                b'!' => types.next()?.map(Handle::node),
                _ => attrs.next()?.map(Handle::node),
            };
            if value.is_some() {
                scanner.position = scanner.end(form)?;
            }
            Some(Mention { form, span: start..scanner.position, value })
        })
    }

    /// The text and the entries with the next of `children` for each value.
    /// A symbol is spelled anew, so that the result equals what its text is parsed to.
    pub(super) fn with_children(self, children: &mut impl Iterator<Item = Node<'c>>) -> Result<(Vec<u8>, Entries<'c>)> {
        let entries = Entries { attrs: substitute(self.attrs, children)?, types: substitute(self.types, children)? };
        let new = Body { data: self.data, attrs: &entries.attrs, types: &entries.types };
        let (mut data, mut copied) = (Vec::with_capacity(self.data.len()), 0);
        for (old, Mention { form, span, value }) in self.mentions().zip(new.mentions()) {
            let Some(value) = value.filter(|&value| Some(value) != old.value) else { continue };
            let fits = match form {
                Form::Alias { .. } => true,
                Form::Symbol => SymbolRefAttr::from_node(value).is_some(),
                Form::Distinct => DistinctAttr::from_node(value).is_some(),
                Form::Resource => DenseResourceElementsAttr::from_node(value).is_some(),
            };
            let written = || crate::error::excerpt(&self.data[span.clone()]);
            ensure!(fits, "`{}` cannot take the place of `{}` in opaque text", brief(value), written());
            if form == Form::Symbol {
                data.extend_from_slice(&self.data[copied..span.start]);
                print_to(value, &mut data, &PrintOptions::default())?;
                copied = span.end;
                // A quoted name may have touched the next word.
                data.extend(
                    self.data.get(copied).is_some_and(|&next| crate::asm::continues_keyword(next)).then_some(b' '),
                );
            }
        }
        data.extend_from_slice(&self.data[copied..]);
        Ok((data, entries))
    }
}

fn substitute<'c, H: Handle<'c>, C: FromIterator<Option<H>>>(
    entries: &[Option<H>],
    children: &mut impl Iterator<Item = Node<'c>>,
) -> Result<C> {
    entries.iter().map(|entry| entry.and_then(|_| children.next()).map(cast_node).transpose()).collect()
}

impl<'c> Entries<'c> {
    /// Looks up what the text in `span` mentions, as the parser would if it could read that text.
    pub(super) fn resolve(parser: &mut Parser<'c>, span: Range<usize>) -> Result<Self> {
        let (source, mut entries) = (&parser.lexer.source()[..span.end], Self::default());
        let mut scanner = Scanner::new(&source[span.clone()], 0);
        // What is within a payload that could not be read is not tried again.
        let mut refused_until = 0;
        while let Some((form, start)) = scanner.next() {
            let value = match form {
                Form::Alias { .. } => parser.defined_alias(&source[span.start..][start..scanner.position]),
                Form::Distinct | Form::Resource if start < refused_until => None,
                _ => match scanner.end(form) {
                    Some(end) => {
                        let value = parser.embedded_attr(span.start + start..span.start + end)?;
                        *if value.is_some() { &mut scanner.position } else { &mut refused_until } = end;
                        value.map(Handle::node)
                    }
                    None => None,
                },
            };
            match source[span.start + start] {
                b'!' => entries.types.push(value.map(cast_node).transpose()?),
                _ => entries.attrs.push(value.map(cast_node).transpose()?),
            }
        }
        Ok(entries)
    }
}

impl<'c> Parser<'c> {
    /// The attribute that `span` of the text is, if it is one. The parser stays where it is.
    fn embedded_attr(&mut self, span: Range<usize>) -> Result<Option<Attr<'c>>> {
        // Opaque text in a payload is stored again at each level.
        let text = &self.lexer.source()[span.clone()];
        if memchr::memchr2(b'#', b'!', text).is_some() {
            self.expand(text.len(), "attributes within opaque text").map_err(|error| error.at(span.clone()))?;
        }
        let before = (self.lexer, std::mem::take(&mut self.choices));
        self.lexer.set_source(&before.0.source()[..span.end]);
        self.lexer.seek(span.start);
        let attr = self.attr().ok().filter(|_| self.lexer.at_end());
        (self.lexer, self.choices) = before;
        Ok(attr)
    }
}
