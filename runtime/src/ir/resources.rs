//! The `{-# ... #-}` section of a file.
//!
//! The blobs of the builtin dialect live in the context, where `dense_resource` attributes find
//! them. Every other entry is carried as it is.

use bstr::{BStr, BString};

use crate::asm::{Lexer, Parser, Print, Printer};
use crate::builtin::{ResourceEntry, parse_blob_entry, parse_resource_entry, printed_resources};
use crate::error::excerpt;
use crate::{Error, Result};

#[derive(Clone, Default)]
pub(super) struct Resources {
    /// The builtin blobs, by the names that the text gave them.
    blobs: ahash::HashMap<BString, ResourceEntry>,
    dialects: Groups,
    external: Groups,
}

/// Entries by their owner, each in the order of the text.
#[derive(Clone, Default)]
struct Groups {
    groups: Vec<(BString, Vec<Entry>)>,
    indices: ahash::HashMap<BString, usize>,
}

#[derive(Clone)]
enum Entry {
    Flag(BString, bool),
    Text(BString, BString),
    Blob(ResourceEntry),
}

impl Resources {
    /// Parses one section.
    pub(super) fn parse(&mut self, parser: &mut Parser<'_>) -> Result<()> {
        parser.expect("{-#")?;
        parser.each_until("#-}", |parser| {
            let is_external = parser.eat("external_resources");
            if !is_external && !parser.eat("dialect_resources") {
                return Err(match parser.peek_keyword() {
                    Some(key) => parser
                        .error(format_args!("unknown key '{}' in file metadata dictionary", excerpt(key.as_bytes()))),
                    None => parser.expected("identifier key in file metadata dictionary"),
                });
            }
            entries(parser, |parser| self.parse_group(parser, is_external))
        })
    }

    fn parse_group(&mut self, parser: &mut Parser<'_>, is_external: bool) -> Result<()> {
        let start = parser.position();
        let owner = parser.keyword()?;
        if !is_external && owner == "builtin" {
            return entries(parser, |parser| {
                let entry = parse_resource_entry(parser)?;
                self.blobs.insert(entry.name.clone(), entry);
                Ok(())
            });
        }
        if !is_external && !parser.context().allows_unregistered_dialects() {
            let message = format_args!(
                "the resources of dialect '{}' are unknown: allow unregistered dialects to keep them",
                excerpt(owner.as_bytes())
            );
            return Err(Error::new(message).at(parser.span_from(start)));
        }
        let group = if is_external { self.external.group(owner) } else { self.dialects.group(owner) };
        entries(parser, |parser| Entry::parse(parser).map(|entry| group.push(entry)))
    }

    /// Prints the section, unless it is empty. As in MLIR, it has only the builtin blobs that the
    /// module's text, from `start` on, refers to.
    pub(super) fn print(&self, printer: &mut Printer<'_>, start: usize) {
        let mut blobs = printed_resources(printer);
        self.add_opaque_mentions(&printer.out[start..], printer.context(), &mut blobs);
        let builtin = ("builtin".into(), blobs.into_iter().map(Entry::Blob).collect());
        let sections = [
            ("dialect_resources", [&builtin].into_iter().chain(&self.dialects.groups).collect::<Vec<_>>()),
            ("external_resources", self.external.groups.iter().collect()),
        ];
        let mut separator = "\n{-#";
        for (section, mut groups) in sections {
            groups.retain(|(_, entries)| !entries.is_empty());
            if !groups.is_empty() {
                printer.text(std::mem::replace(&mut separator, ",")).text("\n  ").text(section);
                print_lines(printer, "\n  ", groups, |printer, (owner, entries)| {
                    print_lines(printer.bytes(owner), "\n    ", entries, |printer, entry| entry.print(printer));
                });
            }
        }
        if separator == "," {
            printer.text("\n#-}\n");
        }
    }

    /// Adds the blobs that are named only inside attributes and types of unknown dialects.
    fn add_opaque_mentions(&self, text: &[u8], context: &crate::Context, blobs: &mut Vec<ResourceEntry>) {
        const OPENING: &[u8] = b"dense_resource<";
        let listed: ahash::HashSet<&BString> = blobs.iter().map(|entry| &entry.name).collect();
        let mut others: ahash::HashMap<&BStr, _> = self
            .blobs
            .iter()
            .filter(|(name, _)| !listed.contains(name))
            .map(|(name, entry)| (name.as_ref(), entry))
            .collect();
        if others.is_empty() {
            return;
        }
        let scratch = crate::Scratch::new(context);
        let mut parser = Parser::new(&scratch, text);
        for position in memchr::memmem::find_iter(text, OPENING) {
            parser.lexer = Lexer::new(&text[position + OPENING.len()..]);
            blobs.extend(parser.keyword_or_string().ok().and_then(|name| others.remove(name)).cloned());
        }
    }
}

/// Parses `: { entry, ... }`.
fn entries<'c>(parser: &mut Parser<'c>, entry: impl FnMut(&mut Parser<'c>) -> Result<()>) -> Result<()> {
    parser.expect(":")?;
    parser.expect("{")?;
    parser.each_until("}", entry)
}

/// Prints `: { item, ... }` with an item to a line. `margin` starts the line of the closing brace.
fn print_lines<T>(
    printer: &mut Printer<'_>,
    margin: &str,
    items: impl IntoIterator<Item = T>,
    print: impl Fn(&mut Printer<'_>, T),
) {
    for (index, item) in items.into_iter().enumerate() {
        print(printer.text(if index == 0 { ": {" } else { "," }).text(margin).text("  "), item);
    }
    printer.text(margin).text("}");
}

impl Groups {
    fn group(&mut self, owner: &str) -> &mut Vec<Entry> {
        let index = *self.indices.entry(owner.into()).or_insert_with(|| {
            self.groups.push((owner.into(), Vec::new()));
            self.groups.len() - 1
        });
        &mut self.groups[index].1
    }
}

impl Entry {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        let key = parser.keyword_or_string()?;
        parser.expect(":")?;
        match parser.lexer.rest() {
            [b'"', b'0', b'x', ..] => parse_blob_entry(parser, key).map(Self::Blob),
            [b'"', ..] => Ok(Self::Text(key.into(), parser.string()?.into())),
            _ if parser.eat("true") => Ok(Self::Flag(key.into(), true)),
            _ if parser.eat("false") => Ok(Self::Flag(key.into(), false)),
            _ => Err(parser.expected(format_args!("string value for key '{}'", excerpt(key)))),
        }
    }

    fn print(&self, printer: &mut Printer<'_>) {
        match self {
            Self::Flag(key, flag) => _ = printer.keyword_or_string(key).text(": ").value(flag),
            Self::Text(key, text) => _ = printer.keyword_or_string(key).text(": ").string(text),
            Self::Blob(entry) => entry.print(printer),
        }
    }
}
