//! Quantized types whose values are evenly spaced.

use attrium::num::{Float, FloatFormat, Int};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::Storage;

/// `!quant.uniform<i8:f32, 0.5:3>`: a stored `x` stands for `(x - zero_point) * scale`.
#[derive(Type)]
#[ty(mnemonic = "uniform", format = custom, verify = Self::verify)]
pub struct UniformQuantized<'c> {
    /// The integers that hold the values.
    storage: Storage,
    /// The type of the real numbers that they stand for.
    expressed_type: FloatType<'c>,
    /// The scales and the zero points.
    scaling: Scaling<'c>,
}

/// Which scale and zero point apply to each element of a tensor.
#[derive(Parameter, Clone, Copy, Debug)]
pub enum Scaling<'c> {
    /// One pair for all: `<i8:f32, 0.5:3>`.
    PerTensor {
        /// The distance between two values.
        scale: f64,
        /// The stored value that stands for zero.
        zero_point: i64,
    },
    /// A pair for each index along one axis: `<i8:f32:0, {0.5:3,0.25}>`.
    PerAxis {
        /// The dimension of the tensor.
        axis: i32,
        /// The scale at each index.
        #[attr(brackets = "[]")]
        scales: &'c [f64],
        /// The zero point at each index.
        #[attr(brackets = "[]")]
        zero_points: &'c [i64],
    },
    /// A pair for each block of elements: `<i8:f32:{1:32}, {{0.5:3, 0.25}}>`.
    SubChannel {
        /// The dimensions that are cut into blocks.
        #[attr(brackets = "[]")]
        axes: &'c [i32],
        /// The size of a block along each of those.
        #[attr(brackets = "[]")]
        block_sizes: &'c [i64],
        /// A tensor of the expressed type, with the scale of each block.
        scales: DenseElementsAttr<'c>,
        /// A tensor of signless integers of the storage's width, with the zero point of each block.
        zero_points: DenseElementsAttr<'c>,
    },
}

impl UniformQuantized<'_> {
    fn verify(&self) -> Result<()> {
        self.storage.verify()?;
        match self.scaling {
            Scaling::PerTensor { scale, .. } => self.verify_scales([scale]),
            Scaling::PerAxis { axis, scales, zero_points } => {
                verify_axis(axis)?;
                ensure!(!scales.is_empty(), "a quantized axis needs at least one scale");
                ensure!(scales.len() == zero_points.len(), "there must be a zero point for each scale");
                self.verify_scales(scales.iter().copied())
            }
            Scaling::SubChannel { axes, block_sizes, scales, zero_points } => {
                axes.iter().copied().try_for_each(verify_axis)?;
                ensure!(axes.len() == block_sizes.len(), "there must be a block size for each axis");
                ensure!(block_sizes.iter().all(|&size| size > 0), "a block size must be positive");
                ensure!(!scales.is_empty() && !scales.shape().is_empty(), "the scales need a rank, and one at least");
                ensure!(scales.shape() == zero_points.shape(), "there must be a zero point for each scale");
                ensure!(
                    scales.element_type() == self.expressed_type.erase(),
                    "the scales must be of the expressed type"
                );
                let is_stored = zero_points.element_type().is_signless_integer(self.storage.width);
                ensure!(is_stored, "the zero points must be of the storage type");
                let distinct = if scales.isa::<SplatElementsAttr>() { 1 } else { usize::MAX };
                self.verify_scales(scales.values().into_iter().flatten().take(distinct).map(Float::to_f64))
            }
        }
    }

    fn verify_scales(&self, scales: impl IntoIterator<Item = f64>) -> Result<()> {
        let (ty, format) = (self.expressed_type, self.expressed_type.format());
        let range = Float::from_bits(format, format.has_zero().into()).to_f64()..=Float::largest(format).to_f64();
        for scale in scales {
            ensure!(range.contains(&scale) || scale.is_nan(), "the scale {scale:e} is no positive number of '{ty}'");
        }
        Ok(())
    }
}

fn verify_axis(axis: i32) -> Result<()> {
    ensure!(axis >= 0, "a quantized axis cannot be negative, but is {axis}");
    Ok(())
}

impl<'c> Parse<'c> for UniformQuantized<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        let storage = p.expect("<").and_then(|()| Storage::parse(p))?;
        let expressed_type: FloatType<'c> = p.expect(":").and_then(|()| p.value())?;
        let scaling = if !p.eat(":") {
            let (scale, zero_point) = p.expect(",").and_then(|()| parse_pair(p))?;
            Scaling::PerTensor { scale, zero_point }
        } else if p.peek("{") {
            parse_blocks(p, storage, expressed_type)?
        } else {
            let (axis, pairs) = (p.value()?, Pairs::parse(p)?);
            let (scales, zero_points) = (p.scratch().slice(&pairs.scales), p.scratch().slice(&pairs.zero_points));
            Scaling::PerAxis { axis, scales, zero_points }
        };
        p.expect(">").map(|()| Self { storage, expressed_type, scaling })
    }
}

fn parse_pair(p: &mut Parser<'_>) -> Result<(f64, i64)> {
    Ok((p.value()?, if p.eat(":") { p.value()? } else { 0 }))
}

fn parse_blocks<'c>(p: &mut Parser<'c>, storage: Storage, expressed_type: FloatType<'c>) -> Result<Scaling<'c>> {
    let blocks = p.list("{", "}", |p| Ok((p.value::<i32>()?, p.expect(":").and_then(|()| p.value::<i64>())?)))?;
    let (axes, block_sizes): (Vec<_>, Vec<_>) = blocks.into_iter().unzip();
    let (ctx, pairs) = (p.context(), Pairs::parse(p)?);
    let storable = Storage::signed(storage.width).min..=Storage::unsigned(storage.width).max;
    for zero_point in &pairs.zero_points {
        ensure!(storable.contains(zero_point), "the zero point {zero_point} does not fit in {} bits", storage.width);
    }
    let tensor = |element: Ty<'c>| RankedTensorType::get_checked(ctx, &pairs.shape, element, None);
    let scales = pairs.scales.iter().map(|&scale| Float::from_f64(expressed_type.format(), scale));
    let zero_points = pairs.zero_points.iter().map(|&zero_point| Int::from_i64(storage.width, zero_point));
    Ok(Scaling::SubChannel {
        axes: p.scratch().slice(&axes),
        block_sizes: p.scratch().slice(&block_sizes),
        scales: DenseElementsAttr::from_values(ctx, tensor(expressed_type.into())?, scales)?,
        zero_points: DenseElementsAttr::from_values(ctx, tensor(storage.ty(ctx).into())?, zero_points)?,
    })
}

/// Scales and zero points in nested braces.
#[derive(Default)]
struct Pairs {
    shape: Vec<i64>,
    scales: Vec<f64>,
    zero_points: Vec<i64>,
}

impl Pairs {
    /// Parses a comma and the braces.
    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        let mut pairs = Self::default();
        p.expect(",")?;
        pairs.parse_level(p, 0).map(|()| pairs)
    }

    /// The first list on each level sets the length of all, and the first pair sets the number of levels.
    fn parse_level(&mut self, p: &mut Parser<'_>, level: usize) -> Result<()> {
        let start = p.position();
        if self.scales.is_empty() {
            self.shape.push(0);
        }
        let entries = p.list("{", "}", |p| {
            if level + 1 < self.shape.len() || self.scales.is_empty() && p.peek("{") {
                return p.nested(|p| self.parse_level(p, level + 1));
            }
            let (scale, zero_point) = parse_pair(p)?;
            self.scales.push(scale);
            self.zero_points.push(zero_point);
            Ok(())
        })?;
        let (length, wanted) = (entries.len() as i64, &mut self.shape[level]);
        if length == 0 || *wanted != 0 && *wanted != length {
            return Err(p.error("the lists of scales must be of one length, and not empty").at(p.span_from(start)));
        }
        *wanted = length;
        Ok(())
    }
}

impl Print for UniformQuantized<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").value(&self.storage).text(":").ty(self.expressed_type);
        let double = |scale| Float::from_f64(FloatFormat::F64, scale);
        match self.scaling {
            Scaling::PerTensor { scale, zero_point } => print_pair(p.text(", "), double(scale), zero_point),
            Scaling::PerAxis { axis, scales, zero_points } => {
                p.text(":").value(&axis).text(", {");
                for (index, (&scale, &zero_point)) in scales.iter().zip(zero_points).enumerate() {
                    print_pair(p.text(if index == 0 { "" } else { "," }), double(scale), zero_point);
                }
                p.text("}");
            }
            Scaling::SubChannel { axes, block_sizes, scales, zero_points } => {
                p.text(":{")
                    .list(axes.iter().zip(block_sizes), |p, (axis, size)| _ = p.value(axis).text(":").value(size));
                print_nested_pairs(p.text("}, "), scales, zero_points);
            }
        }
        p.text(">");
    }
}

fn print_pair(p: &mut Printer<'_>, scale: Float, zero_point: i64) {
    p.float(&scale);
    if zero_point != 0 {
        p.text(":").value(&zero_point);
    }
}

fn print_nested_pairs<'c>(p: &mut Printer<'_>, scales: DenseElementsAttr<'c>, zero_points: DenseElementsAttr<'c>) {
    let shape = scales.shape();
    let pairs = scales.values::<Float>().into_iter().flatten().zip(zero_points.values::<Int>().into_iter().flatten());
    let mut closed = shape.len();
    p.list((1_i64..).zip(pairs), |p, (count, (scale, zero_point))| {
        p.text(&"{".repeat(closed));
        print_pair(p, scale, zero_point.to_i64().unwrap_or_default());
        let spans = shape.iter().rev().scan(1_i64, |span, &size| {
            *span = span.saturating_mul(size);
            Some(*span)
        });
        closed = spans.take_while(|span| count % span == 0).count();
        p.text(&"}".repeat(closed));
    });
}
