//! SPIR-V's own types, but for structs.

use attrium::builtin::Shaped;
use attrium::prelude::*;
use attrium::{Dims, Result, ensure};

use super::{
    CooperativeMatrixUseKhr, Dim, ImageArrayedInfo, ImageDepthInfo, ImageFormat, ImageSamplerUseInfo,
    ImageSamplingInfo, Scope, StorageClass, StructType,
};

/// `!spirv.array<4 x f32, stride=4>`: a fixed number of elements.
#[derive(Type)]
#[ty(mnemonic = "array", format = custom, starts_with = "`<`", verify = Self::verify)]
pub struct Array<'c> {
    /// How many elements there are.
    length: u32,
    /// The type of the elements.
    element_type: Ty<'c>,
    /// The bytes from one element to the next, or 0 if the layout is open.
    stride: u32,
}

impl Array<'_> {
    fn verify(&self) -> Result<()> {
        ensure!(self.length > 0, "an array needs at least one element");
        verify_component(self.element_type)
    }
}

impl Print for Array<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        print_stride(p.text("<").value(&self.length).text(" x ").ty(self.element_type), self.stride);
    }
}

impl<'c> Parse<'c> for Array<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        Ok(Self { length: parse_size(p)?, element_type: p.ty()?, stride: parse_stride(p)? })
    }
}

/// `!spirv.rtarray<f32, stride=4>`: an array whose length is known only at run time.
#[derive(Type)]
#[ty(mnemonic = "rtarray", format = custom, starts_with = "`<`", verify = Self::verify)]
pub struct RuntimeArray<'c> {
    /// The type of the elements.
    element_type: Ty<'c>,
    /// The bytes from one element to the next, or 0 if the layout is open.
    stride: u32,
}

impl RuntimeArray<'_> {
    fn verify(&self) -> Result<()> {
        verify_component(self.element_type)
    }
}

impl Print for RuntimeArray<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        print_stride(p.text("<").ty(self.element_type), self.stride);
    }
}

impl<'c> Parse<'c> for RuntimeArray<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        Ok(Self { element_type: p.ty()?, stride: parse_stride(p)? })
    }
}

/// Parses `4 x`.
fn parse_size(p: &mut Parser<'_>) -> Result<u32> {
    let size = u32::try_from(p.dim()?).map_err(|_| p.error("this size must be static, and fit 32 bits"))?;
    p.expect_x().map(|()| size)
}

/// Parses `, stride=4>` or `>`.
fn parse_stride(p: &mut Parser<'_>) -> Result<u32> {
    let mut stride = 0;
    if p.eat(",") {
        p.expect("stride")?;
        p.expect("=")?;
        stride = p.value()?;
        ensure!(stride > 0, "a stride must be positive");
    }
    p.expect(">").map(|()| stride)
}

fn print_stride(p: &mut Printer<'_>, stride: u32) {
    if stride > 0 {
        p.text(", stride=").value(&stride);
    }
    p.text(">");
}

/// `!spirv.ptr<f32, Function>`: the address of a value in one kind of storage.
#[derive(Type)]
#[ty(mnemonic = "ptr", format = params, verify = Self::verify)]
pub struct Pointer<'c> {
    /// The type of the value.
    pointee_type: Ty<'c>,
    /// Where the value is kept.
    storage_class: StorageClass,
}

impl Pointer<'_> {
    fn verify(&self) -> Result<()> {
        verify_component(self.pointee_type)
    }
}

/// `!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>`: a grid of texels.
#[derive(Type)]
#[ty(mnemonic = "image", format = params, verify = Self::verify)]
pub struct Image<'c> {
    /// The type of the components that reading or sampling gives.
    element_type: Ty<'c>,
    /// The shape of the grid.
    dim: Dim,
    /// Whether it holds depths.
    depth_info: ImageDepthInfo,
    /// Whether it has layers.
    arrayed_info: ImageArrayedInfo,
    /// Whether a texel has several samples.
    sampling_info: ImageSamplingInfo,
    /// Whether it is used with a sampler.
    sampler_use_info: ImageSamplerUseInfo,
    /// How a texel is stored.
    image_format: ImageFormat,
}

impl Image<'_> {
    fn verify(&self) -> Result<()> {
        verify_component(self.element_type)
    }
}

/// `!spirv.sampled_image<!spirv.image<...>>`: an image together with its sampler.
#[derive(Type)]
#[ty(mnemonic = "sampled_image", format = "`<` qualified($image_type) `>`", verify = Self::verify)]
pub struct SampledImage<'c> {
    /// The type of the image.
    image_type: ImageType<'c>,
}

impl SampledImage<'_> {
    fn verify(&self) -> Result<()> {
        let dim = self.image_type.dim();
        ensure!(!matches!(dim, Dim::Buffer | Dim::SubpassData), "an image of '{}' cannot be sampled", dim.keyword());
        Ok(())
    }
}

/// `!spirv.matrix<3 x vector<4xf32>>`: two to four columns of floats.
#[derive(Type)]
#[ty(mnemonic = "matrix", format = custom, starts_with = "`<`", verify = Self::verify)]
pub struct Matrix<'c> {
    /// How many columns there are.
    columns: u32,
    /// The type of one column.
    column_type: VectorType<'c>,
}

impl Matrix<'_> {
    fn verify(&self) -> Result<()> {
        let column = self.column_type;
        ensure!((2..=4).contains(&self.columns), "a matrix has 2, 3 or 4 columns");
        ensure!(
            matches!(column.shape(), [2..=4]) && column.element_type().isa::<FloatType<'_>>(),
            "a column must be a vector of 2, 3 or 4 floats, not '{column}'"
        );
        Ok(())
    }
}

impl<'c> MatrixType<'c> {
    /// How many rows there are.
    pub fn rows(self) -> u32 {
        lane_count(self.column_type.into()) as u32
    }

    /// The type of one number.
    pub fn element_type(self) -> Ty<'c> {
        self.column_type.element_type()
    }
}

impl Print for Matrix<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").value(&self.columns).text(" x ").ty(self.column_type).text(">");
    }
}

impl<'c> Parse<'c> for Matrix<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        let matrix = Self { columns: parse_size(p)?, column_type: p.ty()?.cast()? };
        p.expect(">").map(|()| matrix)
    }
}

/// `!spirv.coopmatrix<8x16xf16, Subgroup, MatrixA>`: a matrix that is spread over several invocations.
#[derive(Type)]
#[ty(mnemonic = "coopmatrix", verify = Self::verify, implements(Shaped<'c>))]
#[ty(format = "`<` $shape $element_type `,` $scope `,` $usage `>`")]
pub struct CooperativeMatrix<'c> {
    /// The numbers of rows and of columns.
    shape: Dims<'c>,
    /// The type of one number.
    element_type: Ty<'c>,
    /// Which invocations share it.
    scope: Scope,
    /// Its role in a multiplication.
    usage: CooperativeMatrixUseKhr,
}

impl CooperativeMatrix<'_> {
    fn verify(&self) -> Result<()> {
        ensure!(
            self.shape.len() == 2 && self.shape.iter().all(|&size| u32::try_from(size).is_ok()),
            "a cooperative matrix has two static sizes, which fit 32 bits"
        );
        verify_component(self.element_type)
    }
}

impl<'c> Shaped<'c> for CooperativeMatrix<'c> {
    fn shape(&self) -> Option<&[i64]> {
        Some(&self.shape)
    }

    fn element_type(&self) -> Ty<'c> {
        self.element_type
    }

    fn rebuild(&self, ctx: &'c Context, shape: Option<&[i64]>, element_type: Ty<'c>) -> Result<Ty<'c>> {
        CooperativeMatrixType::get_checked(ctx, shape.unwrap_or_default(), element_type, self.scope, self.usage)
            .map(Into::into)
    }
}

/// `!spirv.arm.tensor<2x3xf32>` or `!spirv.arm.tensor<*xf32>`: a tensor of ARM's graph extension.
#[derive(Type)]
#[ty(mnemonic = "arm.tensor", format = custom, starts_with = "`<`", verify = Self::verify, implements(Shaped<'c>))]
pub struct TensorArm<'c> {
    /// The sizes, which are all static or all dynamic. An unranked tensor has none.
    shape: Dims<'c>,
    /// The type of the elements.
    element_type: Ty<'c>,
}

impl TensorArm<'_> {
    fn verify(&self) -> Result<()> {
        ensure!(
            self.shape.iter().all(|&size| size > 0) || self.shape.iter().all(|&size| size == ShapedType::DYNAMIC),
            "the sizes of an ARM tensor must be all positive, or all dynamic"
        );
        verify_component(self.element_type)
    }
}

impl<'c> Shaped<'c> for TensorArm<'c> {
    fn shape(&self) -> Option<&[i64]> {
        (!self.shape.is_empty()).then_some(&self.shape)
    }

    fn element_type(&self) -> Ty<'c> {
        self.element_type
    }

    fn rebuild(&self, ctx: &'c Context, shape: Option<&[i64]>, element_type: Ty<'c>) -> Result<Ty<'c>> {
        ensure!(shape.is_none_or(|shape| !shape.is_empty()), "an ARM tensor cannot have rank 0");
        TensorArmType::get_checked(ctx, shape.unwrap_or_default(), element_type).map(Into::into)
    }
}

impl Print for TensorArm<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text(if self.shape.is_empty() { "<*x" } else { "<" }).dims(&self.shape).ty(self.element_type).text(">");
    }
}

impl<'c> Parse<'c> for TensorArm<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        let is_unranked = p.eat("*");
        let shape = if is_unranked { p.expect_x().map(|()| &[][..])? } else { p.dims()? };
        ensure!(is_unranked || !shape.is_empty(), "an ARM tensor cannot have rank 0");
        let tensor = Self { shape: Dims(shape), element_type: p.ty()? };
        p.expect(">").map(|()| tensor)
    }
}

/// Checks that one of SPIR-V's types can be made of this one.
fn verify_component(ty: Ty<'_>) -> Result<()> {
    if let Some(integer) = ty.dyn_cast::<IntegerType<'_>>() {
        ensure!(matches!(integer.width(), 1 | 8 | 16 | 32 | 64), "SPIR-V has no integers as wide as '{ty}'");
    } else if let Some(vector) = ty.dyn_cast::<VectorType<'_>>() {
        ensure!(matches!(vector.shape(), [..=4]), "a vector in a SPIR-V type has one size, of at most 4: '{ty}'");
    } else {
        ensure!(ty.isa::<FloatType<'_>>() || is_own_type(ty), "'{ty}' cannot be part of a SPIR-V type");
    }
    Ok(())
}

fn is_own_type(ty: Ty<'_>) -> bool {
    ty.isa::<ArrayType<'_>>()
        || ty.isa::<RuntimeArrayType<'_>>()
        || ty.isa::<StructType<'_>>()
        || ty.isa::<PointerType<'_>>()
        || ty.isa::<ImageType<'_>>()
        || ty.isa::<SampledImageType<'_>>()
        || ty.isa::<MatrixType<'_>>()
        || ty.isa::<CooperativeMatrixType<'_>>()
        || ty.isa::<TensorArmType<'_>>()
}

/// Whether this is a boolean, or a number of a width that SPIR-V has.
pub(super) fn is_scalar(ty: Ty<'_>) -> bool {
    match ty.dyn_cast::<FloatType<'_>>() {
        Some(float) => matches!(float.width(), 16 | 32 | 64),
        None => matches!(ty.dyn_cast().map(IntegerType::width), Some(1 | 8 | 16 | 32 | 64)),
    }
}

/// The length of a vector. Any other type counts as one lane.
pub(super) fn lane_count(ty: Ty<'_>) -> u64 {
    ty.dyn_cast::<VectorType<'_>>().and_then(|_| ty.dyn_cast::<ShapedType<'_>>()?.num_elements()).unwrap_or(1)
}

/// The bits of a scalar, or of all lanes of a vector.
pub(super) fn total_bits(ty: Ty<'_>) -> u64 {
    lane_count(ty).saturating_mul(ty.element_or_self().bit_width().unwrap_or(0).into())
}
