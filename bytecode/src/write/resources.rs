//! The two sections of resources.

use attrium::builtin::{Blob, DenseResourceElementsAttr, StringAttr};
use attrium::ir::{Module, Resource, ResourceValue};
use attrium::{Limits, Result, ensure};

use super::entries::{BUILTIN, Entries};
use super::output::Output;
use super::table::Table;
use crate::format::resource;

/// The builtin resources that the module refers to. They come first, so their ids are their handles.
#[derive(Default)]
pub(super) struct Weights<'c> {
    names: Table<&'c [u8]>,
    blobs: Vec<Option<Blob>>,
}

impl<'c> Weights<'c> {
    pub(super) fn handle(&mut self, user: DenseResourceElementsAttr<'c>) -> u32 {
        let handle = self.names.id(user.name());
        if handle as usize == self.blobs.len() {
            self.blobs.push(user.blob());
        }
        handle
    }
}

/// All resources, by the ids of their strings and dialects.
pub(super) struct Resources {
    external: Vec<Group>,
    dialects: Vec<Group>,
}

struct Group {
    owner: u32,
    entries: Vec<(u32, Value)>,
}

enum Value {
    Blob(Option<Blob>),
    Flag(bool),
    Text(u32),
}

/// The sections, and the alignment that the data needs.
pub(super) struct Sections<'c> {
    pub(super) index: Output<'c>,
    pub(super) data: Output<'c>,
    pub(super) alignment: u32,
}

impl Resources {
    /// Takes the weights, and enters every name in the tables.
    pub(super) fn new<'c>(module: &Module<'c>, entries: &mut Entries<'c>) -> Self {
        let (mut external, mut dialects) = (Vec::new(), Vec::new());
        let Weights { names, blobs } = std::mem::take(&mut entries.weights);
        if !blobs.is_empty() {
            let keys = names.items.iter().map(|name| entries.strings.id(name));
            dialects.push(Group { owner: BUILTIN, entries: keys.zip(blobs.into_iter().map(Value::Blob)).collect() });
        }
        // The table borrows its strings, and the context has room for them.
        let kept = |text: &[u8]| -> &'c [u8] { StringAttr::get(module.context(), text).value() };
        for members in module
            .resources()
            .collect::<Vec<_>>()
            .chunk_by(|a, b| (a.is_external, &a.owner) == (b.is_external, &b.owner))
        {
            let entry = |member: &Resource| {
                let value = match &member.value {
                    ResourceValue::Blob(blob) => Value::Blob(Some(blob.clone())),
                    ResourceValue::Flag(flag) => Value::Flag(*flag),
                    ResourceValue::Text(text) => Value::Text(entries.strings.id(kept(text))),
                };
                (entries.strings.id(kept(&member.key)), value)
            };
            let (listed, first) = (members.iter().map(entry).collect(), &members[0]);
            match first.is_external {
                true => external.push(Group { owner: entries.strings.id(kept(&first.owner)), entries: listed }),
                false => dialects.push(Group { owner: entries.dialect(kept(&first.owner)), entries: listed }),
            }
        }
        Self { external, dialects }
    }

    /// Spells the sections out, given the index of each string.
    pub(super) fn spell<'c>(self, strings: &[u32], limits: &Limits) -> Result<Sections<'c>> {
        let (mut index, mut data, alignment) = (Output::default(), Output::default(), self.check_alignment(limits)?);
        let string = |id: u32| u64::from(strings[id as usize]);
        index.count(self.external.len());
        let external = self.external.into_iter().map(|group| (string(group.owner), group.entries));
        for (owner, entries) in
            external.chain(self.dialects.into_iter().map(|group| (group.owner.into(), group.entries)))
        {
            index.number(owner);
            index.count(entries.len());
            for (key, value) in entries {
                let start = data.len();
                let kind = match value {
                    Value::Blob(None) => resource::BLOB,
                    Value::Blob(Some(blob)) => {
                        data.number(blob.alignment().into());
                        data.count(blob.bytes().len());
                        data.align(blob.alignment());
                        data.share(blob);
                        resource::BLOB
                    }
                    Value::Flag(flag) => {
                        data.byte(flag.into());
                        resource::FLAG
                    }
                    Value::Text(text) => {
                        data.number(string(text));
                        resource::TEXT
                    }
                };
                index.number(string(key));
                index.count(data.len() - start);
                index.byte(kind);
            }
        }
        Ok(Sections { index, data, alignment })
    }

    /// The greatest alignment. Eight digits of text can ask for gigabytes of padding.
    fn check_alignment(&self, limits: &Limits) -> Result<u32> {
        let (mut greatest, mut padding) = (1, 0_usize);
        for (_, value) in self.external.iter().chain(&self.dialects).flat_map(|group| &group.entries) {
            if let Value::Blob(Some(blob)) = value {
                greatest = greatest.max(blob.alignment());
                padding = padding.saturating_add((blob.alignment() as usize).saturating_sub(blob.bytes().len()));
            }
        }
        ensure!(
            padding <= limits.expanded_bytes,
            "the alignments of resources expand past the limit of {} bytes; raise it with `--limit expanded_bytes=N` or `Limits::expanded_bytes`",
            limits.expanded_bytes
        );
        Ok(greatest)
    }
}
