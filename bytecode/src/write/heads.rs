//! The start of an operation: its name, its dictionary, and its properties in the form that suits the reader.

use attrium::Result;
use attrium::bstr::ByteSlice;
use attrium::ir::{Op, OpDefinition};
use attrium::prelude::*;

use super::entries::Entries;
use super::native::write_native;
use super::readers::has_native_properties;
use super::tape::{Step, Tape, Token};
use crate::format::since;
use crate::layout::{Field, Form, layout};
use crate::quoted;

pub(super) struct Heads<'c> {
    version: u64,
    /// The table of names, by id. A name is in it again for each set of merged keys.
    pub(super) names: Vec<Name<'c>>,
    /// The table of blobs, by their tokens.
    pub(super) blobs: ahash::HashMap<Box<[Token]>, u32>,
    plans: Vec<Plan>,
    /// By the address of the name, of which the module has one copy for each kind of operation.
    plan_ids: ahash::HashMap<usize, usize>,
    merged_names: ahash::HashMap<(u32, Vec<StringAttr<'c>>), u32>,
    blob: Tape,
}

#[derive(Clone)]
pub(super) struct Name<'c> {
    pub(super) dialect: u32,
    /// The id of the string.
    pub(super) mnemonic: u32,
    pub(super) is_registered: bool,
    /// The properties of an unknown operation that are in its dictionary.
    pub(super) merged_keys: Option<Vec<StringAttr<'c>>>,
}

/// How the operations of one kind are written.
struct Plan {
    name: u32,
    is_known_to_reader: bool,
    layout: Vec<Field>,
}

/// Ids in the tables of names, attributes and blobs.
pub(super) struct Head {
    pub(super) name: u32,
    pub(super) dictionary: Option<u32>,
    pub(super) properties: Option<u32>,
}

impl<'c> Heads<'c> {
    pub(super) fn new(version: u64) -> Self {
        let (blobs, plan_ids, merged_names) = Default::default();
        Self { version, names: Vec::new(), blobs, plans: Vec::new(), plan_ids, merged_names, blob: Tape::default() }
    }

    #[inline]
    pub(super) fn of(&mut self, op: Op<'c, 'c>, entries: &mut Entries<'c>) -> Result<Head> {
        let plan = match self.plan_ids.get(&op.name().as_ptr().addr()) {
            Some(&plan) => plan,
            None => self.add_plan(op, entries),
        };
        let Plan { mut name, is_known_to_reader, ref layout } = self.plans[plan];
        let mut merged = Vec::new();
        self.blob.0.clear();
        match (op.definition(), op.opaque_properties()) {
            (Some(_), _) if layout.is_empty() => {}
            // A reader that may or may not have the operation finds its attributes in the dictionary either way.
            (Some(definition), _)
                if self.version < since::PROPERTIES || !(is_known_to_reader || has_native(layout)) =>
            {
                merged = as_attributes(op, definition, layout, self.version)?;
            }
            (Some(_), _) => layout.iter().for_each(|&field| write_field(op, field, &mut self.blob, entries)),
            (None, None) => {}
            (None, Some(properties)) if is_known_to_reader => {
                merged = mergeable(op, properties)?.entries().to_vec();
                name = self.merged_name(name, &merged);
            }
            (None, Some(properties)) if self.version >= since::PROPERTIES => {
                self.blob.push(Step::Attr, entries.attrs.id(properties))
            }
            (None, Some(_)) => {
                let version = self.version;
                return Err(op.error(format_args!("is unknown and has properties, which version {version} of the bytecode cannot hold; write version 5 or later")));
            }
        }
        let dictionary = dictionary(op, merged)?.map(|dictionary| entries.attrs.id(dictionary.erase()));
        Ok(Head { name, dictionary, properties: (!self.blob.0.is_empty()).then(|| self.blob_id()) })
    }

    #[cold]
    fn add_plan(&mut self, op: Op<'c, 'c>, entries: &mut Entries<'c>) -> usize {
        // A reader adds no dot before an empty mnemonic, so a last dot stays with the dialect.
        let name: &[u8] = op.name();
        let (dialect, mnemonic) = name.split_once_str(".").filter(|(_, rest)| !rest.is_empty()).unwrap_or((name, b""));
        self.plans.push(Plan {
            name: self.names.len() as u32,
            is_known_to_reader: entries.readers.have(dialect),
            layout: op.definition().map(|definition| layout(definition, self.version)).unwrap_or_default(),
        });
        let (dialect, mnemonic) = (entries.dialect(dialect), entries.strings.id(mnemonic));
        self.names.push(Name { dialect, mnemonic, is_registered: op.definition().is_some(), merged_keys: None });
        self.plan_ids.insert(name.as_ptr().addr(), self.plans.len() - 1);
        self.plans.len() - 1
    }

    fn merged_name(&mut self, plain: u32, properties: &[NamedAttr<'c>]) -> u32 {
        let keys = properties.iter().map(|entry| entry.name).collect();
        *self.merged_names.entry((plain, keys)).or_insert_with_key(|(_, keys)| {
            self.names.push(Name { merged_keys: Some(keys.clone()), ..self.names[plain as usize] });
            self.names.len() as u32 - 1
        })
    }

    #[inline]
    fn blob_id(&mut self) -> u32 {
        let next = self.blobs.len() as u32;
        self.blobs
            .get(&*self.blob.0)
            .copied()
            .unwrap_or_else(|| *self.blobs.entry(self.blob.0[..].into()).or_insert(next))
    }
}

fn has_native(layout: &[Field]) -> bool {
    layout.iter().any(|field| field.form.is_native())
}

/// The discardable attributes of an operation with some of its properties, unless there are none.
#[inline]
fn dictionary<'c>(op: Op<'c, 'c>, mut merged: Vec<NamedAttr<'c>>) -> Result<Option<DictionaryAttr<'c>>> {
    match (op.discardable_attrs(), merged.is_empty()) {
        ([], true) => Ok(None),
        (attrs, true) => DictionaryAttr::from_sorted(op.context(), attrs).map(Some),
        (attrs, false) => {
            merged.extend(attrs);
            if let Some(repeat) = DictionaryAttr::find_duplicate(&merged) {
                let name = quoted(merged[repeat].name.value());
                return Err(op.error(format_args!("has a property and an attribute named {name}, which MLIR could not tell apart in bytecode; load its dialect, or write the module as text")));
            }
            DictionaryAttr::get_checked(op.context(), &merged).map(Some)
        }
    }
}

/// The properties of a known operation, for its dictionary.
fn as_attributes<'c>(
    op: Op<'c, 'c>,
    definition: &OpDefinition,
    layout: &[Field],
    version: u64,
) -> Result<Vec<NamedAttr<'c>>> {
    let mut attrs = Vec::new();
    for (field, value) in layout.iter().filter_map(|field| Some((field, op.property(field.slot)?))) {
        let property = &definition.property_list()[field.slot];
        if !field.form.is_native() {
            attrs.push(NamedAttr::new(StringAttr::get(op.context(), property.name()), value));
        } else if Some(value) != property.default_value(op.context()) {
            let name = property.name();
            return Err(op.error(format_args!("has the property '{name}', which version {version} of the bytecode cannot hold; write version 5 or later")));
        }
    }
    Ok(attrs)
}

/// The properties of an operation that is unknown here, if MLIR takes them all from its dictionary.
fn mergeable<'c>(op: Op<'c, 'c>, properties: Attr<'c>) -> Result<DictionaryAttr<'c>> {
    let dictionary = properties.dyn_cast::<DictionaryAttr<'c>>();
    dictionary.filter(|entries| entries.is_empty() || !has_native_properties(op.name())).ok_or_else(|| {
        op.error("has properties that MLIR reads only as its definition lays them out; load its dialect, or write the module as text")
    })
}

#[inline]
fn write_field<'c>(op: Op<'c, 'c>, Field { slot, form }: Field, blob: &mut Tape, entries: &mut Entries<'c>) {
    const VERIFIED: &str = "the verifier has checked the property";
    let value = op.property(slot);
    match form {
        Form::Required => blob.push(Step::Attr, entries.attrs.id(value.expect(VERIFIED))),
        Form::Optional => match value {
            Some(value) => blob.push(Step::PresentAttr, entries.attrs.id(value)),
            None => blob.number(0),
        },
        Form::Segments(_) => {
            write_sizes(value.and_then(Handle::dyn_cast::<DenseI32ArrayAttr<'c>>).expect(VERIFIED).as_slice(), blob);
        }
        Form::Native(native) => {
            let value = value.or_else(|| op.definition()?.property_list()[slot].default_value(op.context()));
            write_native(native, value.expect(VERIFIED), blob, entries);
        }
    }
}

/// Lists only the sizes that are not 0, if those are at most half.
fn write_sizes(sizes: &[i32], blob: &mut Tape) {
    const MOST_SPARSE: usize = 256;
    let listed = || sizes.iter().map(|size| u64::from(size.cast_unsigned())).zip(0_u64..);
    let count = listed().filter(|&(size, _)| size != 0).count();
    if count > sizes.len() / 2 || sizes.len() > MOST_SPARSE {
        blob.flagged(sizes.len(), false);
        return listed().for_each(|(size, _)| blob.number(size));
    }
    blob.flagged(count, true);
    if let Some(last) = sizes.iter().rposition(|&size| size != 0) {
        let index_bits = usize::BITS - last.leading_zeros();
        blob.number(index_bits.into());
        listed().filter(|&(size, _)| size != 0).for_each(|(size, index)| blob.number(size << index_bits | index));
    }
}
