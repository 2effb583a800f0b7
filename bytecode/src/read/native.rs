//! Properties that are no attributes in MLIR.

use attrium::encoding::Decoder;
use attrium::ir::Native;
use attrium::num::Int;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::cursor::Cursor;
use super::entries::Entries;

/// Reads a plain value as the attribute that stands for it.
pub(super) fn read_native<'f, 'c>(
    native: Native,
    blob: &mut Cursor<'f>,
    entries: &mut Entries<'_, '_, 'f, 'c>,
) -> Result<Attr<'c>> {
    let ctx = entries.context;
    let (count, element) = match native {
        Native::Number { width } => {
            let int = read_int(width, blob)?;
            return IntegerAttr::from_int_checked(ctx, IntegerType::get(ctx, width), &int).map(Handle::erase);
        }
        Native::Flag if read_bool(blob)? => return Ok(UnitAttr::get(ctx).erase()),
        Native::Flag => return Ok(BoolAttr::get(ctx, false).erase()),
        Native::Bool => return Ok(BoolAttr::get(ctx, read_bool(blob)?).erase()),
        Native::Text => return Ok(StringAttr::get(ctx, entries.string(blob)?).erase()),
        Native::Numbers { width } => return read_numbers(ctx, width, read_count(blob, entries)?, blob),
        Native::List(element) => (read_count(blob, entries)?, element),
        Native::Optional(value) => (read_bool(blob)?.into(), value),
    };
    let elements: Vec<_> = (0..count).map(|_| read_native(*element, blob, entries)).collect::<Result<_>>()?;
    ArrayAttr::get_checked(ctx, &elements).map(Handle::erase)
}

/// Any number of operations may share the blob, and each has the list built again.
fn read_count(blob: &mut Cursor<'_>, entries: &mut Entries<'_, '_, '_, '_>) -> Result<usize> {
    let count = blob.count("elements")?;
    entries.expand(count * size_of::<Attr<'_>>()).map(|()| count)
}

fn read_bool(blob: &mut Cursor<'_>) -> Result<bool> {
    match blob.byte()? {
        byte @ (0 | 1) => Ok(byte == 1),
        _ => Err(blob.error("expected 0 or 1")),
    }
}

fn read_int(width: u32, blob: &mut Cursor<'_>) -> Result<Int> {
    let number = blob.number()?;
    let int = Int::from_u64(width, number);
    let fits = int.to_u64() == Some(number) || int.to_i64() == Some(number.cast_signed());
    ensure!(fits, "{number} has more than {width} bits");
    Ok(int)
}

fn read_numbers<'c>(ctx: &'c Context, width: u32, count: usize, blob: &mut Cursor<'_>) -> Result<Attr<'c>> {
    let mut bytes = Vec::new();
    for _ in 0..count {
        bytes.extend(&read_int(width, blob)?.low_u64().to_le_bytes()[..width as usize / 8]);
    }
    DenseArrayAttr::from_raw_bytes(ctx, IntegerType::get(ctx, width), &bytes).map(Handle::erase)
}
