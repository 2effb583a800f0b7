//! Builtin attributes, locations among them.

use attrium::builtin::{
    CallSiteLoc, DenseResourceElementsAttr, DistinctAttr, FileLineColLoc, FileLineColRange, FusedLoc, NameLoc,
    SparseElementsAttr, UnknownLoc,
};
use attrium::encoding::{Decoder, Encoder};
use attrium::num::{Float, Int};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

const ARRAY: u64 = 0;
const DICTIONARY: u64 = 1;
const STRING: u64 = 2;
const TYPED_STRING: u64 = 3;
const FLAT_SYMBOL: u64 = 4;
const SYMBOL: u64 = 5;
const TYPE: u64 = 6;
const UNIT: u64 = 7;
const INTEGER: u64 = 8;
const FLOAT: u64 = 9;
const CALL_SITE: u64 = 10;
pub(crate) const FILE_POINT: u64 = 11;
const FUSED: u64 = 12;
const FUSED_WITH_METADATA: u64 = 13;
const NAME_LOCATION: u64 = 14;
const UNKNOWN_LOCATION: u64 = 15;
const DENSE_RESOURCE: u64 = 16;
const DENSE_ARRAY: u64 = 17;
const DENSE_NUMBERS: u64 = 18;
const DENSE_STRINGS: u64 = 19;
const SPARSE: u64 = 20;
const DISTINCT: u64 = 21;
const FILE_RANGE: u64 = 22;

/// A negative number takes the whole width of its type, so that of a wider type is written as text.
const WIDEST_INTEGER: u32 = 256;

pub(super) fn read<'c>(d: &mut dyn Decoder<'_, 'c>) -> Result<Attr<'c>> {
    let ctx = d.context();
    Ok(match d.number()? {
        ARRAY => ArrayAttr::get_checked(ctx, &d.list(|d| d.attr())?)?.erase(),
        DICTIONARY => {
            let entries = d.list(|d| Ok(NamedAttr::new(read_name(d)?, d.read_attr()?)))?;
            DictionaryAttr::get_checked(ctx, &entries)?.erase()
        }
        STRING => StringAttr::get(ctx, d.string()?).erase(),
        TYPED_STRING => StringAttr::with_type(ctx, d.string()?, d.read_type()?).erase(),
        FLAT_SYMBOL => FlatSymbolRefAttr::get(ctx, read_name(d)?).erase(),
        SYMBOL => SymbolRefAttr::get(ctx, read_name(d)?, &d.list(|d| d.attr())?).erase(),
        TYPE => TypeAttr::get(ctx, d.read_type()?).erase(),
        UNIT => UnitAttr::get(ctx).erase(),
        INTEGER => {
            let ty = d.read_type()?;
            let Some(width) = ty.bit_width() else { bail!("the type of an integer is no integer type") };
            IntegerAttr::from_int_checked(ctx, ty, &d.int(width)?)?.erase()
        }
        FLOAT => {
            let format = d.ty::<FloatType<'c>>()?.format();
            let bits = d.int(format.width())?.to_u128().expect("no float has more than 128 bits");
            FloatAttr::from_float(ctx, Float::from_bits(format, bits)).erase()
        }
        CALL_SITE => CallSiteLoc::get(ctx, read_location(d)?, read_location(d)?).erase(),
        FILE_POINT => FileLineColLoc::get(ctx, read_name(d)?, d.number()?, d.number()?).erase(),
        FILE_RANGE => read_range(d)?.erase(),
        code @ (FUSED | FUSED_WITH_METADATA) => read_fused(d, code == FUSED_WITH_METADATA)?.erase(),
        NAME_LOCATION => NameLoc::get(ctx, read_name(d)?, read_location(d)?).erase(),
        UNKNOWN_LOCATION => UnknownLoc::get(ctx).erase(),
        DENSE_RESOURCE => DenseResourceElementsAttr::from_name(ctx, read_shaped(d)?, d.read_resource()?)?.erase(),
        DENSE_ARRAY => {
            let (element_type, len) = (d.read_type()?, d.number::<usize>()?);
            let array = DenseArrayAttr::from_raw_bytes(ctx, element_type, d.blob()?)?;
            ensure!(array.len() == len, "an array of {len} elements has the data of {}", array.len());
            array.erase()
        }
        DENSE_NUMBERS => DenseElementsAttr::from_raw_bytes(ctx, read_shaped(d)?, d.blob()?)?.erase(),
        DENSE_STRINGS => {
            let ty = read_shaped(d)?;
            let count = if d.number::<u64>()? == 0 { ty.num_elements().unwrap_or(0) } else { 1 };
            let strings = (0..count).map(|_| d.string()).collect::<Result<Vec<_>>>()?;
            DenseElementsAttr::from_strings(ctx, ty, &strings)?.erase()
        }
        SPARSE => SparseElementsAttr::from_dense(ctx, read_shaped(d)?, read_dense(d)?, read_dense(d)?)?.erase(),
        DISTINCT => DistinctAttr::create(ctx, d.read_attr()?).erase(),
        code => bail!("unknown code {code}; write the file with MLIR 22, or convert it to text"),
    })
}

/// Reads a string that is looked up again, or compared.
fn read_name<'c>(d: &mut dyn Decoder<'_, 'c>) -> Result<StringAttr<'c>> {
    let name: StringAttr<'c> = d.attr()?;
    ensure!(name.ty().isa::<NoneType<'c>>(), "a name cannot have a type");
    d.expand(name.value().len()).map(|()| name)
}

/// Reads the type of elements, whose sizes are multiplied out each time.
fn read_shaped<'c>(d: &mut dyn Decoder<'_, 'c>) -> Result<ShapedType<'c>> {
    let ty: ShapedType<'c> = d.ty()?;
    d.expand(ty.shape().map_or(0, size_of_val)).map(|()| ty)
}

/// Reads elements that are checked, and stored again under another type.
fn read_dense<'c>(d: &mut dyn Decoder<'_, 'c>) -> Result<DenseElementsAttr<'c>> {
    let dense: DenseElementsAttr<'c> = d.attr()?;
    let string_bytes = || stored_strings(dense).map(|string| string.len() + size_of::<usize>()).sum();
    d.expand(dense.raw_bytes().map_or_else(string_bytes, <[u8]>::len)).map(|()| dense)
}

fn stored_strings(dense: DenseElementsAttr<'_>) -> impl Iterator<Item = &BStr> {
    let each = dense.values().filter(|_| !dense.is_splat());
    dense.splat_value().into_iter().chain(each.into_iter().flatten())
}

fn read_location<'c>(d: &mut dyn Decoder<'_, 'c>) -> Result<LocationAttr<'c>> {
    d.attr()
}

fn read_range<'c>(d: &mut dyn Decoder<'_, 'c>) -> Result<FileLineColRange<'c>> {
    let file = read_name(d)?;
    let (start, end) = match *d.list(|d| d.number())? {
        [] => ((0, 0), (0, 0)),
        [line] => ((line, 0), (line, 0)),
        [line, column] => ((line, column), (line, column)),
        [line, column, end_column] => ((line, column), (line, end_column)),
        [line, column, end_line, end_column] => ((line, column), (end_line, end_column)),
        _ => bail!("a range in a file has at most four numbers"),
    };
    Ok(FileLineColRange::get(d.context(), file, start, end))
}

fn read_fused<'c>(d: &mut dyn Decoder<'_, 'c>, has_metadata: bool) -> Result<LocationAttr<'c>> {
    let parts = d.list(|d| d.attr::<LocationAttr<'c>>())?;
    let metadata = has_metadata.then(|| d.attr()).transpose()?;
    // A fusion with the same metadata is replaced by its parts.
    for merged in parts.iter().filter_map(|part| part.dyn_cast::<FusedLoc<'c>>()) {
        if merged.metadata() == metadata {
            d.expand(size_of_val(merged.locations()))?;
        }
    }
    Ok(FusedLoc::get(d.context(), &parts, metadata))
}

pub(super) fn write<'c>(attr: Attr<'c>, e: &mut dyn Encoder<'c>) -> Option<()> {
    if let Some(range) = attr.dyn_cast() {
        write_range(range, e);
    } else if let Some(string) = attr.dyn_cast::<StringAttr<'c>>() {
        match string.ty().isa::<NoneType<'c>>() {
            true => e.number(STRING).string(string.value()),
            false => e.number(TYPED_STRING).string(string.value()).ty(string.ty()),
        };
    } else if let Some(integer) = attr.dyn_cast::<IntegerAttr<'c>>() {
        if integer.ty().bit_width() > Some(WIDEST_INTEGER) {
            return None;
        }
        e.number(INTEGER).ty(integer.ty()).int(&integer.value());
    } else if let Some(float) = attr.dyn_cast::<FloatAttr<'c>>() {
        let value = float.value();
        e.number(FLOAT).ty(float.ty()).int(&Int::from_u128(value.format().width(), value.bits()));
    } else if let Some(array) = attr.dyn_cast::<ArrayAttr<'c>>() {
        e.number(ARRAY).list(array.elements(), |e, element| e.attr(element));
    } else if let Some(dictionary) = attr.dyn_cast::<DictionaryAttr<'c>>() {
        e.number(DICTIONARY).list(dictionary.entries(), |e, entry| e.attr(entry.name).attr(entry.value));
    } else if let Some(ty) = attr.dyn_cast::<TypeAttr<'c>>() {
        e.number(TYPE).ty(ty.value());
    } else if let Some(symbol) = attr.dyn_cast::<SymbolRefAttr<'c>>() {
        match symbol.nested() {
            [] => e.number(FLAT_SYMBOL).attr(symbol.root()),
            nested => e.number(SYMBOL).attr(symbol.root()).list(nested, |e, name| e.attr(name)),
        };
    } else if let Some(distinct) = attr.dyn_cast::<DistinctAttr<'c>>() {
        e.number(DISTINCT).attr(distinct.referenced());
    } else if attr.isa::<UnitAttr<'c>>() {
        e.number(UNIT);
    } else {
        return write_elements(attr, e).or_else(|| write_location(attr, e));
    }
    Some(())
}

fn write_elements<'c>(attr: Attr<'c>, e: &mut dyn Encoder<'c>) -> Option<()> {
    if let Some(array) = attr.dyn_cast::<DenseArrayAttr<'c>>() {
        // Elements of no bits are few, but would let a file claim any number.
        if array.raw_bytes().is_empty() && !array.is_empty() {
            return None;
        }
        e.number(DENSE_ARRAY).ty(array.element_type()).number(array.len() as u64).blob(array.raw_bytes());
    } else if let Some(dense) = attr.dyn_cast::<DenseElementsAttr<'c>>() {
        match dense.raw_bytes() {
            Some(bytes) => e.number(DENSE_NUMBERS).ty(dense.ty()).blob(bytes),
            None => {
                e.number(DENSE_STRINGS).ty(dense.ty()).number(dense.is_splat());
                stored_strings(dense).fold(e, |e, string| e.string(string))
            }
        };
    } else if let Some(resource) = attr.dyn_cast::<DenseResourceElementsAttr<'c>>() {
        e.number(DENSE_RESOURCE).ty(resource.ty()).write_resource(resource);
    } else {
        let sparse: SparseElementsAttr<'c> = attr.dyn_cast()?;
        e.number(SPARSE).ty(sparse.ty()).attr(sparse.indices()).attr(sparse.values());
    }
    Some(())
}

fn write_range<'c>(range: FileLineColRange<'c>, e: &mut dyn Encoder<'c>) {
    let (line, column) = (range.start_line(), range.start_column());
    let numbers = match (range.end_line(), range.end_column()) {
        end if end == (line, column) => {
            e.number(FILE_POINT).attr(range.filename()).number(line).number(column);
            return;
        }
        (end_line, end_column) if end_line == line => &[line, column, end_column][..],
        (end_line, end_column) => &[line, column, end_line, end_column],
    };
    e.number(FILE_RANGE).attr(range.filename()).list(numbers, |e, number| e.number(number));
}

fn write_location<'c>(attr: Attr<'c>, e: &mut dyn Encoder<'c>) -> Option<()> {
    if let Some(name) = attr.dyn_cast::<NameLoc<'c>>() {
        e.number(NAME_LOCATION).attr(name.name()).attr(name.child());
    } else if let Some(call) = attr.dyn_cast::<CallSiteLoc<'c>>() {
        e.number(CALL_SITE).attr(call.callee()).attr(call.caller());
    } else if let Some(fused) = attr.dyn_cast::<FusedLoc<'c>>() {
        e.number(if fused.metadata().is_some() { FUSED_WITH_METADATA } else { FUSED });
        e.list(fused.locations(), |e, part| e.attr(part));
        if let Some(metadata) = fused.metadata() {
            e.attr(metadata);
        }
    } else if attr.isa::<UnknownLoc<'c>>() {
        e.number(UNKNOWN_LOCATION);
    } else {
        return None;
    }
    Some(())
}
