//! Reading, sampling and measuring images.

use attrium::ir::{Op, OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::text::print_quoted_flags;
use super::types::lane_count;
use super::{
    Dim, ImageArrayedInfo, ImageOperands, ImageOperandsAttr, ImageQuerySizeOp, ImageSamplerUseInfo, ImageSamplingInfo,
    ImageType, SampledImageType, ops,
};

/// `["Lod|Bias"]`, if it comes next. Some operations store the empty set where it does not.
pub(super) fn parse_image_operands<T: From<Flags<ImageOperands>> + Default>(p: &mut OpParser<'_>) -> Result<T> {
    if !p.eat("[") {
        return Ok(T::default());
    }
    let operands: Flags<ImageOperands> = p.value()?;
    p.expect("]").map(|()| operands.into())
}

pub(super) fn print_image_operands<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    operands: impl Into<Option<Flags<ImageOperands>>>,
) {
    if let Some(operands) = operands.into() {
        print_quoted_flags(p.text("["), operands);
        p.text("]");
    }
}

fn image_operands(op: Op<'_, '_>) -> Flags<ImageOperands> {
    op.attr_of::<ImageOperandsAttr<'_>>("image_operands").map_or(Flags::EMPTY, |operands| *operands)
}

pub(super) fn check_spirv_image_operand_is_present(op: Op<'_, '_>) -> bool {
    !(image_operands(op) & (ImageOperands::Lod | ImageOperands::Grad)).is_empty()
}

/// As in MLIR, only `Bias`, `Lod` and `Grad` can have arguments.
pub(super) fn verify_image_operands<'c>(op: Op<'_, 'c>) -> Result<()> {
    use ImageOperands::{Bias, Grad, Lod};
    let (given, ty) = (image_operands(op), op.operand(0).ty());
    let image = ty.dyn_cast().map(SampledImageType::image_type).map_or_else(|| ty.cast(), Ok)?;
    let is_explicit = op.is(&ops::ImageSampleExplicitLod);
    let is_implicit = op.is(&ops::ImageSampleImplicitLod) || op.is(&ops::ImageSampleProjDrefImplicitLod);
    ensure!(is_implicit || !given.contains(Bias), "cannot have 'Bias', which is for an implicit level of detail");
    ensure!(
        is_explicit || (given & (Lod | Grad)).is_empty(),
        "cannot have 'Lod' or 'Grad', which are for an explicit level of detail"
    );
    ensure!(!given.contains(Lod | Grad), "cannot have both 'Lod' and 'Grad'");

    // The image and the coordinate come first, and for some a depth or a texel.
    let has_third =
        [&ops::ImageDrefGather, &ops::ImageSampleProjDrefImplicitLod, &ops::ImageWrite].iter().any(|it| op.is(it));
    let mut arguments = op.operand_range().slice(2 + usize::from(has_third)..).types();
    let is_level = !(given & (Bias | Lod)).is_empty();
    let (wanted, lanes) = match given.contains(Grad) {
        true => (2, lane_count(op.operand(1).ty()).saturating_sub(layers(image))),
        false => (usize::from(is_level), 1),
    };
    ensure!(arguments.len() == wanted, "has {} arguments for image operands that take {wanted}", arguments.len());
    let is_floats = |ty: Ty<'c>| {
        lane_count(ty) == lanes && ty.dyn_cast().map_or(ty, VectorType::element_type).isa::<FloatType<'c>>()
    };
    ensure!(arguments.all(is_floats), "needs floats of {lanes} components for its image operands");
    ensure!(!is_level || has_levels(image), "cannot pick a level of detail in '{image}'");
    Ok(())
}

/// The components of a coordinate that pick a layer.
fn layers(image: ImageType<'_>) -> u64 {
    (image.arrayed_info() == ImageArrayedInfo::Arrayed).into()
}

fn has_levels(image: ImageType<'_>) -> bool {
    matches!(image.dim(), Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::Cube)
        && image.sampling_info() == ImageSamplingInfo::SingleSampled
}

pub(super) fn verify_image_query_size_op<'c>(op: ImageQuerySizeOp<'_, 'c>) -> Result<()> {
    let image: ImageType<'c> = op.image().ty().cast()?;
    let sizes = match image.dim() {
        Dim::Dim1D | Dim::Buffer => 1,
        Dim::Dim2D | Dim::Cube | Dim::Rect => 2,
        Dim::Dim3D => 3,
        Dim::SubpassData => bail!("cannot measure subpass data"),
    } + layers(image);
    ensure!(
        !has_levels(image) || image.sampler_use_info() != ImageSamplerUseInfo::NeedSampler,
        "cannot measure '{image}', whose size depends on the level of detail"
    );
    ensure!(lane_count(op.result().ty()) == sizes, "needs a result of {sizes} components");
    Ok(())
}
