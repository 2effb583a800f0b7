//! The blobs that hold operations' properties.

use attrium::prelude::*;
use attrium::{Result, ensure};
use smallvec::{SmallVec, smallvec};

use super::container::Container;
use super::cursor::Cursor;
use super::entries::Entries;
use super::native::read_native;
use crate::format::{section, since};
use crate::layout::{Field, Form};

/// Values by slot.
pub(super) type Slots<'c> = SmallVec<[(usize, Attr<'c>); 8]>;

pub(super) fn read_blobs<'f>(container: &Container<'f>) -> Result<Vec<Cursor<'f>>> {
    if container.version < since::PROPERTIES {
        return Ok(Vec::new());
    }
    let mut cursor = container.section(section::PROPERTIES)?;
    if cursor.is_empty() {
        return Ok(Vec::new());
    }
    let count = cursor.count("blobs of properties")?;
    let blobs = (0..count).map(|_| cursor.number().and_then(|len| cursor.part(len))).collect::<Result<_>>()?;
    cursor.finish("the properties").map(|()| blobs)
}

/// Reads a whole blob that is laid out by a definition.
#[inline]
pub(super) fn read_fields<'f, 'c>(
    layout: &[Field],
    mut blob: Cursor<'f>,
    entries: &mut Entries<'_, '_, 'f, 'c>,
    slots: &mut Slots<'c>,
) -> Result<()> {
    let ctx = entries.context;
    for &Field { slot, form } in layout {
        let value = match form {
            Form::Required => entries.next(&mut blob)?,
            Form::Optional => match (blob.position(), blob.flagged()?) {
                (start, (index, true)) => entries.get(index, start)?,
                (_, (0, false)) => continue,
                _ => return Err(blob.error("expected an optional attribute")),
            },
            Form::Native(native) => read_native(native, &mut blob, entries)?,
            Form::Segments(count) => DenseI32ArrayAttr::get(ctx, &read_sizes(count, &mut blob)?).erase(),
        };
        slots.push((slot, value));
    }
    blob.finish("the properties")
}

fn read_sizes(count: usize, blob: &mut Cursor<'_>) -> Result<SmallVec<[i32; 8]>> {
    const WIDEST_INDEX: u64 = 8;
    let mut sizes: SmallVec<[i32; 8]> = smallvec![0; count];
    let (listed, is_sparse) = blob.flagged()?;
    ensure!(
        listed == count as u64 || (is_sparse && listed < count as u64),
        "expected {count} segments, found {listed}"
    );
    let index_bits = if is_sparse && listed > 0 { blob.number()? } else { 0 };
    ensure!(index_bits <= WIDEST_INDEX, "the index of a segment cannot have {index_bits} bits");
    for position in 0..listed {
        let number = blob.number()?;
        let index = if is_sparse { number & ((1 << index_bits) - 1) } else { position };
        let (Some(size), Ok(value)) = (sizes.get_mut(index as usize), i32::try_from(number >> index_bits)) else {
            attrium::bail!("segment {index} is out of range, or its size is");
        };
        *size = value;
    }
    Ok(sizes)
}
