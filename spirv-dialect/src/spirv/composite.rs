//! Building composites, and taking them apart.

use attrium::ir::{Op, OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::types::{is_scalar, lane_count};
use super::{
    ArrayType, CompositeConstructOp, CompositeExtractOp, CompositeInsertOp, CooperativeMatrixType, MatrixType,
    RuntimeArrayType, StructType, TensorArmType, VectorShuffleOp,
};

attrium::view! {
    /// A type that has elements: a vector that SPIR-V has, an array, a struct, a matrix or a tensor.
    pub struct CompositeType(Ty) in Ty if |ty| is_composite(ty);
}

fn is_composite(ty: Ty<'_>) -> bool {
    let is_valid =
        |vector: VectorType<'_>| matches!(vector.shape(), [2 | 3 | 4 | 8 | 16]) && is_scalar(vector.element_type());
    ty.dyn_cast().is_some_and(is_valid)
        || ty.isa::<ArrayType<'_>>()
        || ty.isa::<RuntimeArrayType<'_>>()
        || ty.isa::<StructType<'_>>()
        || ty.isa::<MatrixType<'_>>()
        || ty.isa::<CooperativeMatrixType<'_>>()
        || ty.isa::<TensorArmType<'_>>()
}

impl<'c> CompositeType<'c> {
    /// How many elements there are, if that is known before the code runs. Those of a matrix are its columns.
    pub fn length(self) -> Option<u64> {
        let ty = self.erase();
        (ty.dyn_cast().map(|array: ArrayType<'c>| array.length().into()))
            .or_else(|| ty.dyn_cast().map(|record: StructType<'c>| record.members().len() as u64))
            .or_else(|| ty.dyn_cast().map(|matrix: MatrixType<'c>| matrix.columns().into()))
            .or_else(|| {
                ty.dyn_cast::<ShapedType<'c>>().filter(|_| !ty.isa::<CooperativeMatrixType<'c>>())?.num_elements()
            })
    }

    /// The type of the element at an index, unless that is known to be past the end.
    pub fn element_type(self, index: u64) -> Option<Ty<'c>> {
        let ty = self.erase();
        if self.length().is_some_and(|length| index >= length) {
            return None;
        }
        (ty.dyn_cast().map(ArrayType::element_type))
            .or_else(|| ty.dyn_cast().map(RuntimeArrayType::element_type))
            .or_else(|| ty.dyn_cast::<StructType<'c>>()?.members().get(index as usize).copied())
            .or_else(|| ty.dyn_cast().map(|matrix: MatrixType<'c>| matrix.column_type().into()))
            .or_else(|| ty.dyn_cast().map(ShapedType::element_type))
    }
}

/// The type of one element of what should be a composite.
pub(super) fn element_at(ty: Ty<'_>, index: i128) -> Result<Ty<'_>> {
    let Some(composite) = ty.dyn_cast::<CompositeType<'_>>() else { bail!("cannot index into '{ty}'") };
    let element = composite.element_type(u64::try_from(index).unwrap_or(u64::MAX));
    let Some(element) = element else { bail!("index {index} is out of bounds for '{ty}'") };
    Ok(element)
}

fn nested_element<'c>(ty: Ty<'c>, indices: ArrayAttr<'c>) -> Result<Ty<'c>> {
    ensure!(!indices.is_empty(), "needs at least one index");
    indices.iter().try_fold(ty, |ty, index| element_at(ty, index.cast::<IntegerAttr<'c>>()?.to_i128().unwrap_or(-1)))
}

fn parse_indices<'c>(p: &mut OpParser<'c>) -> Result<ArrayAttr<'c>> {
    let indices = p.attr()?.cast()?;
    p.set_attr("indices", indices);
    Ok(indices)
}

/// `%composite[1 : i32] : vector<2xf32>`
pub(super) fn parse_composite_extract_op(p: &mut OpParser<'_>) -> Result<()> {
    let (composite, indices, ty) = (p.operand()?, parse_indices(p)?, p.colon_type()?);
    p.add_result(nested_element(ty, indices)?);
    p.add_operand(composite, ty)
}

pub(super) fn print_composite_extract_op<'m, 'c>(op: CompositeExtractOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operand(op.composite()).attr(op.indices()).text(" : ").ty(op.composite().ty());
}

pub(super) fn extracted_type<'c>(op: Op<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    let Some(indices) = op.attr_of("indices") else { bail!("requires attribute 'indices'") };
    Ok(vec![nested_element(op.operand(0).ty(), indices)?])
}

pub(super) fn verify_composite_extract_op(op: CompositeExtractOp<'_, '_>) -> Result<()> {
    let (found, wanted) = (op.component().ty(), nested_element(op.composite().ty(), op.indices())?);
    ensure!(found == wanted, "has the result '{found}', but the element is '{wanted}'");
    Ok(())
}

/// `%object, %composite[1 : i32] : f32 into vector<2xf32>`
pub(super) fn parse_composite_insert_op(p: &mut OpParser<'_>) -> Result<()> {
    let operands = p.operands()?;
    parse_indices(p)?;
    let object = p.colon_type()?;
    p.expect("into")?;
    let composite = p.ty()?;
    p.add_result(composite);
    p.add_operands(&operands, &[object, composite])
}

pub(super) fn print_composite_insert_op<'m, 'c>(op: CompositeInsertOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operands(op.operands()).attr(op.indices());
    p.text(" : ").ty(op.object().ty()).text(" into ").ty(op.composite().ty());
}

pub(super) fn verify_composite_insert_op(op: CompositeInsertOp<'_, '_>) -> Result<()> {
    let (found, wanted) = (op.object().ty(), nested_element(op.composite().ty(), op.indices())?);
    ensure!(found == wanted, "inserts '{found}', but the element is '{wanted}'");
    Ok(())
}

pub(super) fn verify_composite_construct_op(op: CompositeConstructOp<'_, '_>) -> Result<()> {
    let (ty, parts) = (op.result().ty(), op.constituents().types());
    // One value fills a cooperative matrix.
    let length =
        if ty.isa::<CooperativeMatrixType<'_>>() { Some(1) } else { ty.dyn_cast().and_then(CompositeType::length) };
    if length == Some(parts.len() as u64) {
        for (part, index) in parts.zip(0..) {
            let wanted = element_at(ty, index)?;
            ensure!(part == wanted, "has '{part}' for element {index}, which is '{wanted}'");
        }
        return Ok(());
    }
    ensure!(ty.isa::<VectorType<'_>>(), "cannot make '{ty}' of {} constituents", parts.len());
    let lane = ty.element_or_self();
    let is_lanes = |part: Ty<'_>| part == lane || part.dyn_cast().map(VectorType::element_type) == Some(lane);
    ensure!(parts.clone().all(is_lanes), "can make '{ty}' only of scalars and vectors of '{lane}'");
    let lanes: u64 = parts.map(lane_count).sum();
    ensure!(lanes == lane_count(ty), "cannot make '{ty}' of {lanes} lanes");
    Ok(())
}

pub(super) fn verify_vector_shuffle_op(op: VectorShuffleOp<'_, '_>) -> Result<()> {
    const UNDEFINED: u64 = u32::MAX as u64;
    let (count, ty) = (op.components().len(), op.result().ty());
    ensure!(count as u64 == lane_count(ty), "selects {count} components for '{ty}'");
    let lanes = lane_count(op.vector1().ty()) + lane_count(op.vector2().ty());
    for component in op.components().iter().filter_map(|it| it.dyn_cast::<IntegerAttr<'_>>()?.to_u64()) {
        ensure!(
            component < lanes || component == UNDEFINED,
            "selects component {component}, but there are only {lanes}"
        );
    }
    Ok(())
}
