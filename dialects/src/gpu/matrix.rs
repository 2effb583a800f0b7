//! Matrices that a subgroup holds and multiplies as one.

use attrium::ir::Value;
use attrium::num::FloatFormat;
use attrium::prelude::*;
use attrium::{Dims, Result, ensure};

use super::{SubgroupMmaComputeOp, SubgroupMmaLoadMatrixOp, SubgroupMmaStoreMatrixOp};

/// `!gpu.mma_matrix<16x16xf16, "AOp">`: a matrix that is spread over the registers of a subgroup.
#[derive(Type)]
#[ty(mnemonic = "mma_matrix", format = "`<` $shape $element_type `,` $operand `>`", verify = Self::verify)]
pub struct MmaMatrix<'c> {
    /// The numbers of rows and of columns.
    shape: Dims<'c>,
    /// The type of the elements.
    element_type: Ty<'c>,
    /// Its place in the product.
    #[ty(parse = Parser::value, print = print_operand)]
    operand: MmaOperand,
}

/// The place of a matrix in `C += A * B`.
#[derive(Parameter, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MmaOperand {
    /// The left factor.
    #[attr(rename = "AOp")]
    A,
    /// The right factor.
    #[attr(rename = "BOp")]
    B,
    /// The sum.
    #[attr(rename = "COp")]
    C,
}

fn print_operand(p: &mut Printer<'_>, operand: &MmaOperand) {
    p.string(operand.keyword());
}

impl MmaMatrix<'_> {
    fn verify(&self) -> Result<()> {
        ensure!(self.shape.len() == 2 && self.shape.iter().all(|&size| size >= 0), "a matrix needs two static sizes");
        let element = self.element_type;
        let is_allowed = match element.dyn_cast::<IntegerType>() {
            Some(integer) => integer.width() == 32 || (integer.width() == 8 && !integer.is_signless()),
            None => element
                .dyn_cast::<FloatType>()
                .is_some_and(|float| [FloatFormat::F16, FloatFormat::F32, FloatFormat::F64].contains(&float.format())),
        };
        ensure!(is_allowed, "a matrix holds si8, ui8, i32, f16, f32 or f64, not '{element}'");
        Ok(())
    }
}

fn shape_as<'c>(matrix: Value<'_, 'c>, wanted: MmaOperand) -> Result<&'c [i64]> {
    let ty: MmaMatrixType<'c> = matrix.ty().cast()?;
    ensure!(ty.operand() == wanted, "needs a matrix that is \"{}\", not '{ty}'", wanted.keyword());
    Ok(ty.shape())
}

fn verify_contiguous_rows(memref: Value<'_, '_>) -> Result<()> {
    let ty: MemRefType<'_> = memref.ty().cast()?;
    let has_unit_stride = || ty.strided_layout().is_some_and(|layout| matches!(layout.strides(), [] | [.., 1]));
    ensure!(ty.layout().is_none() || has_unit_stride(), "needs a memref whose last stride is 1, not '{ty}'");
    Ok(())
}

pub(super) fn verify_subgroup_mma_load_matrix_op(op: SubgroupMmaLoadMatrixOp<'_, '_>) -> Result<()> {
    verify_contiguous_rows(op.src_memref())
}

pub(super) fn verify_subgroup_mma_store_matrix_op(op: SubgroupMmaStoreMatrixOp<'_, '_>) -> Result<()> {
    verify_contiguous_rows(op.dst_memref())?;
    shape_as(op.src(), MmaOperand::C).map(drop)
}

pub(super) fn verify_subgroup_mma_compute_op(op: SubgroupMmaComputeOp<'_, '_>) -> Result<()> {
    let a = shape_as(op.op_a(), MmaOperand::A)?;
    let b = shape_as(op.op_b(), MmaOperand::B)?;
    let c = shape_as(op.op_c(), MmaOperand::C)?;
    ensure!(a[1] == b[0] && c == [a[0], b[1]], "cannot multiply {a:?} by {b:?} into {c:?}");
    Ok(())
}
