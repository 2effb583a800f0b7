//! Operations over the height and the width of images: convolutions, pools, resizing and Fourier transforms.

use attrium::ir::Value;
use attrium::num::FloatFormat;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::shape::constant_shape;
use super::tensors::{element, integer_width, known, size, sizes, stored_element, verify_same_shape, verify_shape};
use super::zero_point::verify_zero_point;
use super::{
    AvgPool2dOp, Conv2DOp, Conv3DOp, DepthwiseConv2DOp, Fft2dOp, MaxPool2dOp, ResizeOp, Rfft2dOp, TransposeConv2DOp,
};
use crate::hooks::{DYNAMIC, verify_same_elements};

fn verify_at_least(what: &str, numbers: &[i64], least: i64) -> Result<()> {
    ensure!(numbers.iter().all(|&number| number >= least), "needs each {what} to be at least {least}");
    Ok(())
}

/// Checks that `span` is a whole number of strides, and that the result has a size for the start of each and the end.
fn verify_steps(output: Value<'_, '_>, axis: usize, span: i128, stride: i64) -> Result<()> {
    let stride = i128::from(stride);
    ensure!(span % stride == 0, "cannot cover {span} in strides of {stride} along dimension {axis}");
    verify_extent(output, axis, span / stride + 1)
}

fn verify_extent(output: Value<'_, '_>, axis: usize, wanted: i128) -> Result<()> {
    let given = known(size(output, axis)).unwrap_or(wanted);
    ensure!(given == wanted, "needs a result of size {wanted} along dimension {axis}, but has {given}");
    Ok(())
}

/// The padding before and after one of the dimensions that a window moves along.
fn padding(pad: &[i64], index: usize) -> impl Iterator<Item = i128> {
    pad.iter().skip(2 * index).take(2).map(|&size| size.into())
}

fn float_format(ty: Ty<'_>) -> Option<FloatFormat> {
    ty.dyn_cast().map(FloatType::format)
}

/// Checks the rule for the common floats. `is_right` is the operation's own verdict on other types.
fn verify_accumulator(element: Ty<'_>, is_right: bool, accumulator: Ty<'_>) -> Result<()> {
    let is_wide_enough = match (float_format(element), float_format(accumulator)) {
        (Some(FloatFormat::F16), sum) => matches!(sum, Some(FloatFormat::F16 | FloatFormat::F32)),
        (Some(FloatFormat::BF16 | FloatFormat::F32), sum) => sum == Some(FloatFormat::F32),
        _ => true,
    };
    ensure!(is_right && is_wide_enough, "cannot add up '{element}' in '{accumulator}'");
    Ok(())
}

/// The values that all convolutions have.
struct Convolution<'m, 'c> {
    input: Value<'m, 'c>,
    weight: Value<'m, 'c>,
    bias: Value<'m, 'c>,
    output: Value<'m, 'c>,
}

/// Checks the element types of a convolution's typed view, and gives its values.
macro_rules! convolution {
    ($op:ident) => {{
        verify_zero_point($op.input(), $op.input_zp())?;
        verify_zero_point($op.weight(), $op.weight_zp())?;
        let values = Convolution { input: $op.input(), weight: $op.weight(), bias: $op.bias(), output: $op.output() };
        values.verify_elements($op.acc_type())?;
        values
    }};
}

impl<'c> Convolution<'_, 'c> {
    fn verify_elements(&self, accumulator: Ty<'c>) -> Result<()> {
        let (input, weight) = (stored_element(self.input), stored_element(self.weight));
        let is_float = |ty: Ty<'c>| ty.isa::<FloatType>();
        let is_f8 = |ty| matches!(float_format(ty), Some(FloatFormat::F8E5M2 | FloatFormat::F8E4M3FN));
        let go_together =
            if is_f8(input) || is_f8(weight) { input == weight } else { is_float(input) == is_float(weight) };
        ensure!(go_together, "cannot have weights of '{weight}' for an input of '{input}'");
        if is_float(element(self.bias)) && is_float(element(self.output)) {
            verify_same_elements(self.bias, self.output)?;
        }
        let is_right = match (integer_width(input), float_format(input)) {
            (Some(8), _) => accumulator.is_signless_integer(32),
            (Some(16), _) => accumulator.is_signless_integer(48),
            (_, Some(FloatFormat::F8E5M2 | FloatFormat::F8E4M3)) => float_format(accumulator) == Some(FloatFormat::F16),
            _ => true,
        };
        verify_accumulator(input, is_right, accumulator)
    }

    /// `kernel_axis` is the first dimension of the weights that runs over the window.
    fn verify_window(&self, kernel_axis: usize, pad: &[i64], strides: &[i64], dilations: &[i64]) -> Result<()> {
        verify_at_least("padding", pad, 0)?;
        verify_at_least("stride", strides, 1)?;
        verify_at_least("dilation", dilations, 1)?;
        if sizes(self.output).is_none() {
            return Ok(());
        }
        for (index, (&stride, &dilation)) in strides.iter().zip(dilations).enumerate() {
            let (input, kernel) = (size(self.input, index + 1), size(self.weight, index + kernel_axis));
            if let (Some(input), Some(kernel)) = (known(input), known(kernel)) {
                let span = input - 1 + padding(pad, index).sum::<i128>() - (kernel - 1) * i128::from(dilation);
                verify_steps(self.output, index + 1, span, stride)?;
            }
        }
        self.verify_bias()
    }

    fn verify_bias(&self) -> Result<()> {
        let channels = sizes(self.output).and_then(<[i64]>::last).copied().unwrap_or(DYNAMIC);
        if size(self.bias, 0) == 1 { Ok(()) } else { verify_shape("a bias", self.bias, &[channels]) }
    }
}

pub(super) fn verify_conv2d_op(op: Conv2DOp<'_, '_>) -> Result<()> {
    convolution!(op).verify_window(1, op.pad(), op.stride(), op.dilation())
}

pub(super) fn verify_conv3d_op(op: Conv3DOp<'_, '_>) -> Result<()> {
    convolution!(op).verify_window(1, op.pad(), op.stride(), op.dilation())
}

pub(super) fn verify_depthwise_conv2d_op(op: DepthwiseConv2DOp<'_, '_>) -> Result<()> {
    convolution!(op).verify_window(0, op.pad(), op.stride(), op.dilation())
}

pub(super) fn verify_transpose_conv2d_op(op: TransposeConv2DOp<'_, '_>) -> Result<()> {
    let convolution = convolution!(op);
    verify_at_least("stride", op.stride(), 1)?;
    for (index, &stride) in op.stride().iter().enumerate() {
        let Some(kernel) = known(size(op.weight(), index + 1)) else { continue };
        ensure!(padding(op.out_pad(), index).all(|size| size > -kernel), "cannot cut off a whole kernel of {kernel}");
        if let Some(input) = known(size(op.input(), index + 1)) {
            let wanted = (input - 1) * i128::from(stride) + padding(op.out_pad(), index).sum::<i128>() + kernel;
            verify_extent(op.output(), index + 1, wanted)?;
        }
    }
    convolution.verify_bias()
}

fn verify_pool(
    input: Value<'_, '_>,
    output: Value<'_, '_>,
    kernel: &[i64],
    pad: &[i64],
    strides: &[i64],
) -> Result<()> {
    verify_at_least("size of the kernel", kernel, 1)?;
    verify_at_least("stride", strides, 1)?;
    verify_at_least("padding", pad, 0)?;
    for (index, (&kernel, &stride)) in kernel.iter().zip(strides).enumerate() {
        let kernel = i128::from(kernel);
        ensure!(padding(pad, index).all(|size| size < kernel), "needs less padding than the kernel's size of {kernel}");
        if let Some(input) = known(size(input, index + 1)).filter(|_| sizes(output).is_some()) {
            verify_steps(output, index + 1, input + padding(pad, index).sum::<i128>() - kernel, stride)?;
        }
    }
    Ok(())
}

pub(super) fn verify_max_pool2d_op(op: MaxPool2dOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.input(), op.output())?;
    verify_pool(op.input(), op.output(), op.kernel(), op.pad(), op.stride())
}

pub(super) fn verify_avg_pool2d_op(op: AvgPool2dOp<'_, '_>) -> Result<()> {
    verify_pool(op.input(), op.output(), op.kernel(), op.pad(), op.stride())?;
    let (input, accumulator) = (stored_element(op.input()), op.acc_type());
    verify_accumulator(input, !input.isa::<IntegerType>() || accumulator.is_signless_integer(32), accumulator)?;
    verify_zero_point(op.input(), op.input_zp())?;
    verify_zero_point(op.output(), op.output_zp())
}

pub(super) fn verify_resize_op(op: ResizeOp<'_, '_>) -> Result<()> {
    let [Some(scales), Some(offsets), Some(borders)] = [op.scale(), op.offset(), op.border()].map(constant_shape)
    else {
        return Ok(());
    };
    verify_at_least("scale", &scales, 1)?;
    for (index, ((scale, offset), border)) in scales.chunks_exact(2).zip(offsets).zip(borders).enumerate() {
        // A size of 1 may be broadcast.
        if let Some(input) =
            known(size(op.input(), index + 1)).filter(|&size| size != 1 && sizes(op.output()).is_some())
        {
            let span = (input - 1) * i128::from(scale[0]) - i128::from(offset) + i128::from(border);
            verify_steps(op.output(), index + 1, span, scale[1])?;
        }
    }
    Ok(())
}

fn verify_transformable(input: Value<'_, '_>) -> Result<()> {
    ensure!(element(input).isa::<FloatType>(), "needs floats, but has '{}'", element(input));
    for size in [1, 2].into_iter().filter_map(|axis| known(size(input, axis))) {
        ensure!(size.count_ones() == 1, "needs a height and a width that are powers of two, but has {size}");
    }
    Ok(())
}

pub(super) fn verify_fft2d_op(op: Fft2dOp<'_, '_>) -> Result<()> {
    verify_transformable(op.input_real())?;
    verify_transformable(op.input_imag())
}

pub(super) fn verify_rfft2d_op(op: Rfft2dOp<'_, '_>) -> Result<()> {
    verify_same_shape(op.output_real(), op.output_imag())?;
    verify_transformable(op.input_real())?;
    let [batch, height, width] = [0, 1, 2].map(|axis| size(op.input_real(), axis));
    let half = if width == DYNAMIC { DYNAMIC } else { width / 2 + 1 };
    verify_shape("a result", op.output_real(), &[batch, height, half])
}
