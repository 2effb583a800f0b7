//! The start of an operation: what its name stands for, its dictionary and its properties.

use attrium::encoding::Decoder;
use attrium::ir::{OpDefinition, OpState};
use attrium::prelude::*;
use attrium::{Error, Result};

use super::container::Container;
use super::cursor::{Cursor, error_at};
use super::entries::Entries;
use super::names::OpName;
use super::properties::{Slots, read_blobs, read_fields};
use crate::format::{has, since};
use crate::layout::{Field, layout};
use crate::quoted;

pub(super) struct Heads<'a, 'f> {
    container: &'a Container<'f>,
    /// By the index of the name, once an operation has it.
    kinds: Vec<Option<Kind>>,
    /// By the index of the name, the keys of the dictionary that are properties, sorted.
    merged_keys: ahash::HashMap<usize, Vec<&'f BStr>>,
    blobs: Vec<Cursor<'f>>,
}

struct Kind {
    name: Vec<u8>,
    definition: Option<&'static OpDefinition>,
    layout: Vec<Field>,
}

impl Kind {
    /// Fails if the context neither knows the operation nor lets it be carried.
    fn new(context: &Context, OpName { dialect, mnemonic, .. }: OpName<'_>, version: u64) -> Result<Self> {
        let name = if mnemonic.is_empty() { dialect.to_vec() } else { [dialect, &b"."[..], mnemonic].concat() };
        let definition = context.admit_op(&name)?;
        let layout = definition.map(|definition| layout(definition, version)).unwrap_or_default();
        Ok(Self { name, definition, layout })
    }
}

impl<'a, 'f> Heads<'a, 'f> {
    pub(super) fn new(container: &'a Container<'f>, entries: &mut Entries<'_, '_, 'f, '_>) -> Result<Self> {
        let (names, mut merged_keys) = (entries.names.ops.len(), ahash::HashMap::default());
        if let Some(mut note) = entries.note {
            for _ in 0..note.count("operation names")? {
                let (start, name) = (note.position(), note.index(names, "operation name")?);
                let keys: Result<_> = (0..note.count("keys")?).map(|_| entries.string(&mut note)).collect();
                merged_keys.insert(name, keys.map_err(|error| error.at(start..start))?);
            }
            note.finish("the note")?;
        }
        Ok(Self { container, kinds: (0..names).map(|_| None).collect(), merged_keys, blobs: read_blobs(container)? })
    }

    /// Reads what follows the location of an operation that has the name with this index.
    #[inline]
    pub(super) fn read<'c>(
        &mut self,
        name: usize,
        mask: u8,
        cursor: &mut Cursor<'f>,
        entries: &mut Entries<'_, '_, 'f, 'c>,
    ) -> Result<OpState<'c>> {
        let (container, written) = (self.container, entries.names.ops[name]);
        entries.expand(written.dialect.len() + written.mnemonic.len())?;
        let kind = match &mut self.kinds[name] {
            Some(kind) => kind,
            unseen => unseen.insert(Kind::new(entries.context, written, container.version)?),
        };
        let attrs =
            if mask & has::DICTIONARY == 0 { &[] } else { copied(entries.next::<Attr<'c>>(cursor)?.cast()?, entries)? };
        let blob = (mask & has::PROPERTIES != 0).then(|| cursor.index(self.blobs.len(), "blob")).transpose()?;

        let state = match (blob.map(|index| self.blobs[index]), kind.definition) {
            (Some(mut blob), _) if !written.is_registered => {
                let properties: Attr<'c> = entries.next(&mut blob)?;
                blob.finish("the properties")?;
                OpState::named(&kind.name).properties(properties)
            }
            (Some(blob), Some(definition)) => {
                let mut slots = Slots::new();
                read_fields(&kind.layout, blob, entries, &mut slots)
                    .map_err(|error| misfit(error, kind, blob, container))?;
                slots.iter().fold(OpState::new(definition), |state, &(slot, value)| state.property(slot, value))
            }
            (Some(_), None) => return Err(unknown_layout(kind)),
            (None, definition) => match self.merged_keys.get(&name) {
                Some(keys) => return unmerge(&kind.name, attrs, keys, entries.context),
                None => definition.map_or_else(|| OpState::named(&kind.name), OpState::new),
            },
        };
        Ok(match attrs {
            [] => state,
            _ if container.version < since::PROPERTIES => state.attrs(attrs.iter().map(|&entry| respell(entry, kind))),
            _ => state.attrs(attrs.iter().copied()),
        })
    }
}

/// The entries of a dictionary, of which each operation gets a copy that is sorted by name.
fn copied<'c>(dictionary: DictionaryAttr<'c>, entries: &mut Entries<'_, '_, '_, 'c>) -> Result<&'c [NamedAttr<'c>]> {
    let work = dictionary.iter().map(|entry| size_of_val(&entry) + entry.name.value().len() / 8).sum();
    entries.expand(work).map(|()| dictionary.entries())
}

/// Starts an operation whose properties were written into its dictionary, under `keys`.
fn unmerge<'c>(name: &[u8], attrs: &[NamedAttr<'c>], keys: &[&BStr], context: &'c Context) -> Result<OpState<'c>> {
    let is_property = |entry: &NamedAttr<'c>| keys.binary_search(&entry.name.value()).is_ok();
    let (properties, others): (Vec<_>, Vec<_>) = attrs.iter().copied().partition(is_property);
    attrium::ensure!(properties.len() == keys.len(), "the dictionary of {} lacks some of its properties", quoted(name));
    Ok(OpState::named(name).properties(DictionaryAttr::from_sorted(context, &properties)?).attrs(others))
}

/// Releases that had no properties had other names for the sizes of segments.
fn respell<'c>(entry: NamedAttr<'c>, kind: &Kind) -> NamedAttr<'c> {
    let name = match &**entry.name.value() {
        b"operand_segment_sizes" => "operandSegmentSizes",
        b"result_segment_sizes" => "resultSegmentSizes",
        _ => return entry,
    };
    match kind.definition.is_some_and(|known| known.property_list().iter().any(|property| property.name() == name)) {
        true => NamedAttr::new(StringAttr::get(entry.value.context(), name), entry.value),
        false => entry,
    }
}

const WITHOUT_LAYOUTS: &str = "have the file written with `--emit-bytecode-version=4`, or as text";

#[cold]
fn unknown_layout(kind: &Kind) -> Error {
    let name = quoted(&kind.name);
    Error::new(format_args!(
        "only the definition of {name} tells what its properties are: load its dialect, or {WITHOUT_LAYOUTS}"
    ))
}

/// Explains an error in a blob. One in an attribute that the blob refers to stays as it is.
#[cold]
fn misfit(error: Error, kind: &Kind, blob: Cursor<'_>, container: &Container<'_>) -> Error {
    let (blob, position) = (blob.range(), error.span().map_or(blob.position(), |span| span.start));
    if !(blob.start..=blob.end).contains(&position) {
        return error;
    }
    let (name, reason) = (quoted(&kind.name), error.message());
    let cause = container
        .other_release()
        .unwrap_or_else(|| "the file is damaged, or its writer defines the operation otherwise".into());
    error_at(
        position,
        format_args!("the properties of {name} do not fit its definition ({reason}): {cause}; {WITHOUT_LAYOUTS}"),
    )
}
