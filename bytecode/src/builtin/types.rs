//! Builtin types.

use attrium::builtin::{OpaqueAttr, Signedness, UnrankedMemRefType, UnrankedTensorType};
use attrium::encoding::{Decoder, Encoder};
use attrium::num::FloatFormat;
use attrium::prelude::*;
use attrium::{Result, bail};

const INTEGER: u64 = 0;
const INDEX: u64 = 1;
const FUNCTION: u64 = 2;
const FIRST_FLOAT: u64 = 3;
const COMPLEX: u64 = 9;
const MEMREF: u64 = 10;
const MEMREF_IN_SPACE: u64 = 11;
const NONE: u64 = 12;
const TENSOR: u64 = 13;
const ENCODED_TENSOR: u64 = 14;
const TUPLE: u64 = 15;
const UNRANKED_MEMREF: u64 = 16;
const UNRANKED_MEMREF_IN_SPACE: u64 = 17;
const UNRANKED_TENSOR: u64 = 18;
const VECTOR: u64 = 19;
const SCALABLE_VECTOR: u64 = 20;

/// The formats that have codes, from [`FIRST_FLOAT`] on.
const FLOATS: [FloatFormat; 6] =
    [FloatFormat::BF16, FloatFormat::F16, FloatFormat::F32, FloatFormat::F64, FloatFormat::F80, FloatFormat::F128];

/// By the low two bits of an integer type's number.
const SIGNS: [Signedness; 3] = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];

pub(super) fn read<'c>(d: &mut dyn Decoder<'_, 'c>) -> Result<Ty<'c>> {
    let ctx = d.context();
    Ok(match d.number()? {
        INTEGER => {
            let number: u32 = d.number()?;
            let Some(&sign) = SIGNS.get(number as usize & 3) else { bail!("unknown signedness of an integer type") };
            IntegerType::get_checked(ctx, number >> 2, sign)?.erase()
        }
        INDEX => IndexType::get(ctx).erase(),
        FUNCTION => FunctionType::get(ctx, &d.list(|d| d.ty())?, &d.list(|d| d.ty())?).erase(),
        code @ FIRST_FLOAT..COMPLEX => FloatType::get(ctx, FLOATS[(code - FIRST_FLOAT) as usize]).erase(),
        COMPLEX => ComplexType::get_checked(ctx, d.read_type()?)?.erase(),
        code @ (MEMREF | MEMREF_IN_SPACE) => {
            let space = attr_if(d, code == MEMREF_IN_SPACE)?;
            MemRefType::get_checked(ctx, &read_shape(d)?, d.read_type()?, Some(d.attr()?), space)?.erase()
        }
        NONE => NoneType::get(ctx).erase(),
        code @ (TENSOR | ENCODED_TENSOR) => {
            let encoding = attr_if(d, code == ENCODED_TENSOR)?;
            RankedTensorType::get_checked(ctx, &read_shape(d)?, d.read_type()?, encoding)?.erase()
        }
        TUPLE => TupleType::get(ctx, &d.list(|d| d.ty())?).erase(),
        code @ (UNRANKED_MEMREF | UNRANKED_MEMREF_IN_SPACE) => {
            let space = attr_if(d, code == UNRANKED_MEMREF_IN_SPACE)?;
            UnrankedMemRefType::get_checked(ctx, d.read_type()?, space)?.erase()
        }
        UNRANKED_TENSOR => UnrankedTensorType::get_checked(ctx, d.read_type()?)?.erase(),
        code @ (VECTOR | SCALABLE_VECTOR) => {
            let scalable = if code == VECTOR { Vec::new() } else { d.list(|d| d.bool())? };
            VectorType::get_checked(ctx, &read_shape(d)?, d.read_type()?, &scalable)?.erase()
        }
        code => bail!("unknown code {code}; write the file with MLIR 22, or convert it to text"),
    })
}

fn attr_if<'c>(d: &mut dyn Decoder<'_, 'c>, is_present: bool) -> Result<Option<Attr<'c>>> {
    is_present.then(|| d.attr()).transpose()
}

fn read_shape(d: &mut dyn Decoder<'_, '_>) -> Result<Vec<i64>> {
    d.list(|d| d.signed())
}

pub(super) fn write<'c>(ty: Ty<'c>, e: &mut dyn Encoder<'c>) -> Option<()> {
    if let Some(tensor) = ty.dyn_cast::<RankedTensorType<'c>>() {
        write_code(e, [TENSOR, ENCODED_TENSOR], tensor.encoding());
        write_shape(e, tensor.shape(), tensor.element_type());
    } else if let Some(memref) = ty.dyn_cast::<MemRefType<'c>>() {
        // Only its own dialect can tell whether a lone attribute is the layout or the memory space.
        if memref.layout().is_none() && memref.memory_space().is_some_and(|space| space.isa::<OpaqueAttr<'c>>()) {
            return None;
        }
        write_code(e, [MEMREF, MEMREF_IN_SPACE], memref.memory_space());
        write_shape(e, memref.shape(), memref.element_type());
        e.attr(memref.layout().unwrap_or_else(|| AffineMapAttr::identity(ty.context(), memref.shape().len()).erase()));
    } else if let Some(function) = ty.dyn_cast::<FunctionType<'c>>() {
        e.number(FUNCTION).list(function.inputs(), |e, ty| e.ty(ty)).list(function.results(), |e, ty| e.ty(ty));
    } else if let Some(vector) = ty.dyn_cast::<VectorType<'c>>() {
        match vector.is_scalable() {
            true => e.number(SCALABLE_VECTOR).list(vector.scalable_dims(), |e, scalable| e.bool(scalable)),
            false => e.number(VECTOR),
        };
        write_shape(e, vector.shape(), vector.element_type());
    } else if let Some(integer) = ty.dyn_cast::<IntegerType<'c>>() {
        let sign = SIGNS.iter().position(|&sign| sign == integer.signedness())?;
        e.number(INTEGER).number(integer.width() << 2 | sign as u32);
    } else if let Some(float) = ty.dyn_cast::<FloatType<'c>>() {
        e.number(FIRST_FLOAT + FLOATS.iter().position(|&format| format == float.format())? as u64);
    } else if let Some(complex) = ty.dyn_cast::<ComplexType<'c>>() {
        e.number(COMPLEX).ty(complex.element_type());
    } else if let Some(tuple) = ty.dyn_cast::<TupleType<'c>>() {
        e.number(TUPLE).list(tuple.types(), |e, ty| e.ty(ty));
    } else if let Some(memref) = ty.dyn_cast::<UnrankedMemRefType<'c>>() {
        write_code(e, [UNRANKED_MEMREF, UNRANKED_MEMREF_IN_SPACE], memref.memory_space());
        e.ty(memref.element_type());
    } else if let Some(tensor) = ty.dyn_cast::<UnrankedTensorType<'c>>() {
        e.number(UNRANKED_TENSOR).ty(tensor.element_type());
    } else if ty.isa::<IndexType<'c>>() {
        e.number(INDEX);
    } else if ty.isa::<NoneType<'c>>() {
        e.number(NONE);
    } else {
        return None;
    }
    Some(())
}

/// Writes the code of a type that has one more for when an attribute comes first.
fn write_code<'c>(e: &mut dyn Encoder<'c>, [without, with]: [u64; 2], attr: Option<Attr<'c>>) {
    match attr {
        Some(attr) => e.number(with).attr(attr),
        None => e.number(without),
    };
}

fn write_shape<'c>(e: &mut dyn Encoder<'c>, shape: &[i64], element_type: Ty<'c>) {
    e.list(shape, |e, size| e.signed(size)).ty(element_type);
}
