//! The `{-# ... #-}` section of a file.
//!
//! The blobs of the builtin dialect live in the context, where `dense_resource` attributes find
//! them. Every other entry is carried as it is.

use bstr::{BStr, BString};

use super::Module;
use crate::asm::{Lexer, Parser, Printer, is_keyword};
use crate::builtin::{Blob, ResourceEntry, parse_blob, parse_resource_entry, print_blob, printed_resources};
use crate::error::excerpt;
use crate::{Result, ensure};

/// An entry of a file's `{-# ... #-}` section that the module only carries: any but the builtin blobs.
#[derive(Clone, Debug)]
pub struct Resource {
    /// Whether it is under `external_resources`, and not `dialect_resources`.
    pub is_external: bool,
    /// The dialect or tool that it belongs to.
    pub owner: BString,
    /// Its name.
    pub key: BString,
    /// What it holds.
    pub value: ResourceValue,
}

/// What a [`Resource`] holds.
#[derive(Clone, Debug)]
pub enum ResourceValue {
    /// `true` or `false`.
    Flag(bool),
    /// A string.
    Text(BString),
    /// Aligned bytes.
    Blob(Blob),
}

impl Module<'_> {
    /// The carried resources, in the order in which they are printed.
    pub fn resources(&self) -> impl Iterator<Item = Resource> {
        let sections = [(false, &self.resources.dialects), (true, &self.resources.external)];
        sections.into_iter().flat_map(|(is_external, section)| {
            section.groups.iter().flat_map(move |(owner, entries)| {
                entries.iter().cloned().map(move |(key, value)| Resource {
                    is_external,
                    owner: owner.clone(),
                    key,
                    value,
                })
            })
        })
    }

    /// Adds a resource after those of its owner.
    ///
    /// # Errors
    ///
    /// If it would not read back: its owner is no identifier, or is the builtin dialect, or is
    /// another while unregistered dialects are not allowed, or its string starts with `0x`.
    pub fn add_resource(&mut self, resource: Resource) -> Result<()> {
        let Resource { is_external, owner, key, value } = resource;
        ensure!(is_keyword(&owner), "the owner of a resource must be an identifier, but is '{}'", excerpt(&owner));
        ensure!(
            is_external || owner != "builtin",
            "the builtin dialect's resources belong to `dense_resource` attributes"
        );
        let is_like_blob = matches!(&value, ResourceValue::Text(text) if text.starts_with(b"0x"));
        ensure!(!is_like_blob, "the string of resource '{}' would be read as a blob", excerpt(&key));
        self.resources.group(self.context, &owner, is_external)?.push((key, value));
        Ok(())
    }
}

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

type Entry = (BString, ResourceValue);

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

    pub(super) fn add_blob(&mut self, entry: ResourceEntry) {
        self.blobs.insert(entry.name.clone(), entry);
    }

    /// Takes in the entries of another module.
    pub(super) fn append(&mut self, other: &Self) {
        self.blobs.extend(other.blobs.clone());
        for (own, other) in [(&mut self.dialects, &other.dialects), (&mut self.external, &other.external)] {
            other.groups.iter().for_each(|(owner, entries)| own.group(owner).extend_from_slice(entries));
        }
    }

    fn parse_group(&mut self, parser: &mut Parser<'_>, is_external: bool) -> Result<()> {
        let start = parser.position();
        let owner = parser.keyword()?;
        if !is_external && owner == "builtin" {
            return entries(parser, |parser| {
                parse_resource_entry(parser)?.into_iter().for_each(|entry| self.add_blob(entry));
                Ok(())
            });
        }
        let group = self.group(parser.context(), owner.as_bytes(), is_external);
        let group = group.map_err(|error| error.at(parser.span_from(start)))?;
        entries(parser, |parser| parse_entry(parser).map(|entry| group.push(entry)))
    }

    fn group(&mut self, context: &crate::Context, owner: &[u8], is_external: bool) -> Result<&mut Vec<Entry>> {
        ensure!(
            is_external || context.allows_unknown(owner),
            "the resources of dialect '{}' are unknown: allow unregistered dialects to keep them",
            excerpt(owner)
        );
        Ok(if is_external { self.external.group(owner) } else { self.dialects.group(owner) })
    }

    /// Prints the section, unless it is empty. As in MLIR, it has only the builtin blobs that the
    /// module's text refers to.
    pub(super) fn print(&self, printer: &mut Printer<'_>) {
        let mut blobs = printed_resources(printer);
        self.add_opaque_mentions(&printer.out, printer.context(), &mut blobs);
        let builtin =
            ("builtin".into(), blobs.into_iter().map(|entry| (entry.name, ResourceValue::Blob(entry.blob))).collect());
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
                    print_lines(printer.bytes(owner), "\n    ", entries, print_entry);
                });
            }
        }
        if separator == "," {
            printer.text("\n#-}\n");
        }
    }

    /// Adds the blobs that opaque text names in a form that is no attribute here, as without a type.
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
    fn group(&mut self, owner: &[u8]) -> &mut Vec<Entry> {
        let index = *self.indices.entry(owner.into()).or_insert_with(|| {
            self.groups.push((owner.into(), Vec::new()));
            self.groups.len() - 1
        });
        &mut self.groups[index].1
    }
}

fn parse_entry(parser: &mut Parser<'_>) -> Result<Entry> {
    let key = parser.keyword_or_string()?;
    parser.expect(":")?;
    let value = match parser.lexer.rest() {
        [b'"', b'0', b'x', ..] => ResourceValue::Blob(parse_blob(parser, key)?),
        [b'"', ..] => ResourceValue::Text(parser.string()?.into()),
        _ if parser.eat("true") => ResourceValue::Flag(true),
        _ if parser.eat("false") => ResourceValue::Flag(false),
        _ => return Err(parser.expected(format_args!("string value for key '{}'", excerpt(key)))),
    };
    Ok((key.into(), value))
}

fn print_entry(printer: &mut Printer<'_>, (key, value): &Entry) {
    printer.keyword_or_string(key).text(": ");
    match value {
        ResourceValue::Flag(flag) => _ = printer.value(flag),
        ResourceValue::Text(text) => _ = printer.string(text),
        ResourceValue::Blob(blob) => print_blob(printer, blob),
    }
}
