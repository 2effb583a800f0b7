//! The binary form that bytecode gives the types.

use attrium::encoding::{Decoder, Encoder, Encoding};
use attrium::prelude::*;
use attrium::{Error, Result, bail, ensure};

use super::{AnyQuantizedType, CalibratedQuantizedType, Scaling, Storage, UniformQuantizedType};

const ANY: u8 = 1;
const ANY_EXPRESSED: u8 = 2;
const CALIBRATED: u8 = 3;
const PER_TENSOR: u8 = 4;
const PER_AXIS: u8 = 5;
const SUB_CHANNEL: u8 = 6;

pub(super) struct QuantEncoding;

impl Encoding for QuantEncoding {
    fn write_type<'c>(&self, ty: Ty<'c>, e: &mut dyn Encoder<'c>) -> Option<()> {
        if let Some(ty) = ty.dyn_cast::<CalibratedQuantizedType<'c>>() {
            e.number(CALIBRATED).ty(ty.expressed_type()).f64(ty.min()).f64(ty.max());
        } else if let Some(ty) = ty.dyn_cast::<AnyQuantizedType<'c>>() {
            let (storage, expressed) = (ty.storage(), ty.expressed_type());
            e.number(if expressed.is_some() { ANY_EXPRESSED } else { ANY });
            e.number(storage.is_signed).ty(storage.ty(ty.context()));
            if let Some(expressed) = expressed {
                e.ty(expressed);
            }
            e.signed(storage.min).signed(storage.max);
        } else {
            write_uniform(ty.dyn_cast()?, e);
        }
        Some(())
    }

    fn read_type<'c>(&self, d: &mut dyn Decoder<'_, 'c>) -> Result<Ty<'c>> {
        let ctx = d.context();
        match d.number()? {
            code @ (ANY | ANY_EXPRESSED) => {
                let mut storage = read_storage(d)?;
                let expressed = (code == ANY_EXPRESSED).then(|| d.ty()).transpose()?;
                read_range(d, &mut storage)?;
                AnyQuantizedType::get_checked(ctx, &storage, expressed).map(Into::into)
            }
            CALIBRATED => CalibratedQuantizedType::get_checked(ctx, d.ty()?, d.f64()?, d.f64()?).map(Into::into),
            code @ (PER_TENSOR | PER_AXIS | SUB_CHANNEL) => read_uniform(d, code).map(Into::into),
            code => bail!("no type of 'quant' has the code {code}"),
        }
    }
}

fn write_uniform<'c>(ty: UniformQuantizedType<'c>, e: &mut dyn Encoder<'c>) {
    let (storage, scaling) = (ty.storage(), *ty.scaling());
    e.number(match scaling {
        Scaling::PerTensor { .. } => PER_TENSOR,
        Scaling::PerAxis { .. } => PER_AXIS,
        Scaling::SubChannel { .. } => SUB_CHANNEL,
    });
    e.number(storage.is_signed).ty(storage.ty(ty.context())).ty(ty.expressed_type());
    match scaling {
        Scaling::PerTensor { scale, zero_point } => {
            e.f64(scale).signed(zero_point).signed(storage.min).signed(storage.max);
        }
        Scaling::PerAxis { axis, scales, zero_points } => {
            e.number(axis.unsigned_abs()).signed(storage.min).signed(storage.max);
            e.list(scales, |e, scale| e.f64(scale)).list(zero_points, |e, zero_point| e.signed(zero_point));
        }
        Scaling::SubChannel { axes, block_sizes, scales, zero_points } => {
            e.signed(storage.min).signed(storage.max);
            e.list(axes, |e, axis| e.signed(axis.into())).list(block_sizes, |e, size| e.signed(size));
            e.attr(scales).attr(zero_points);
        }
    }
}

fn read_uniform<'c>(d: &mut dyn Decoder<'_, 'c>, code: u8) -> Result<UniformQuantizedType<'c>> {
    let (ctx, mut storage, expressed) = (d.context(), read_storage(d)?, d.ty()?);
    if code == PER_TENSOR {
        let scaling = Scaling::PerTensor { scale: d.f64()?, zero_point: d.signed()? };
        read_range(d, &mut storage)?;
        return UniformQuantizedType::get_checked(ctx, &storage, expressed, &scaling);
    }
    if code == PER_AXIS {
        let axis = d.number()?;
        read_range(d, &mut storage)?;
        let (scales, zero_points) = (d.list(|d| d.f64())?, d.list(|d| d.signed())?);
        let scaling = Scaling::PerAxis { axis, scales: &scales, zero_points: &zero_points };
        return UniformQuantizedType::get_checked(ctx, &storage, expressed, &scaling);
    }
    read_range(d, &mut storage)?;
    let axes = d.list(|d| i32::try_from(d.signed()?).map_err(|_| Error::new("this axis is too large")))?;
    let block_sizes = d.list(|d| d.signed())?;
    let (scales, zero_points): (DenseElementsAttr<'c>, DenseElementsAttr<'c>) = (d.attr()?, d.attr()?);
    // The text spells out every pair with its braces, even those of a splat.
    d.expand(scales.len().saturating_mul(16 + 2 * scales.shape().len()))?;
    let zero_points = zero_points.bitcast(storage.ty(ctx))?;
    let scaling = Scaling::SubChannel { axes: &axes, block_sizes: &block_sizes, scales, zero_points };
    UniformQuantizedType::get_checked(ctx, &storage, expressed, &scaling)
}

/// Reads the flags and the type. The range comes later.
fn read_storage(d: &mut dyn Decoder<'_, '_>) -> Result<Storage> {
    let (flags, ty) = (d.number::<u64>()?, d.ty::<IntegerType<'_>>()?);
    ensure!(flags <= 1, "these flags are not known");
    Ok(if flags == 1 { Storage::signed(ty.width()) } else { Storage::unsigned(ty.width()) })
}

fn read_range(d: &mut dyn Decoder<'_, '_>, storage: &mut Storage) -> Result<()> {
    (storage.min, storage.max) = (d.signed()?, d.signed()?);
    Ok(())
}
