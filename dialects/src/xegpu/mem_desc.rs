//! Matrices in shared local memory.

use attrium::builtin::Shaped;
use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Context, Dims, Result, ensure};

use super::{DistributeLayoutAttr, LayoutAttr, LoadMatrixOp, StoreMatrixOp};
use crate::hooks::shape_of;

/// `!xegpu.mem_desc<16x64xf16>`: a matrix in shared local memory.
#[derive(Type)]
#[ty(mnemonic = "mem_desc", format = "`<` $shape $element_type (`,` qualified($mem_layout)^)? `>`")]
#[ty(verify = Self::verify, implements(Shaped<'c>))]
pub struct MemDesc<'c> {
    /// The size of each dimension.
    shape: Dims<'c>,
    /// The type of the elements.
    element_type: Ty<'c>,
    /// How the elements are laid out, if not row by row.
    mem_layout: Option<MemLayoutAttr<'c>>,
}

impl MemDesc<'_> {
    fn verify(&self) -> Result<()> {
        ensure!(self.shape.iter().all(|&size| size >= 0), "a matrix in shared memory needs static sizes");
        Ok(())
    }

    /// A list of numbers in the layout.
    fn list(&self, key: &str) -> Option<Vec<i64>> {
        let list: ArrayAttr<'_> = self.mem_layout?.attrs().lookup_as(key)?;
        list.iter().map(|entry| entry.dyn_cast::<IntegerAttr>()?.to_i64()).collect()
    }
}

impl<'c> Shaped<'c> for MemDesc<'c> {
    fn shape(&self) -> Option<&[i64]> {
        Some(&self.shape)
    }

    fn element_type(&self) -> Ty<'c> {
        self.element_type
    }

    fn rebuild(&self, ctx: &'c Context, shape: Option<&[i64]>, element_type: Ty<'c>) -> Result<Ty<'c>> {
        let Some(shape) = shape else { attrium::bail!("a matrix in shared memory needs static sizes") };
        MemDescType::get_checked(ctx, shape, element_type, self.mem_layout).map(Into::into)
    }
}

/// `#xegpu.mem_layout<block = [16, 16], stride = [1, 32]>`: how a matrix is laid out in shared local memory.
#[derive(Attribute)]
#[attr(mnemonic = "mem_layout", format = custom, starts_with = "`<`")]
pub struct MemLayout<'c> {
    /// The entries, of which `block` and `stride` have a meaning.
    attrs: DictionaryAttr<'c>,
}

impl<'c> Parse<'c> for MemLayout<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        let entries = p.list("<", ">", |p| {
            let name = StringAttr::get(p.context(), p.keyword_or_string()?);
            p.expect("=")?;
            Ok(NamedAttr::new(name, p.attr()?))
        })?;
        Ok(Self { attrs: DictionaryAttr::get_checked(p.context(), &entries)? })
    }
}

impl Print for MemLayout<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<")
            .list(self.attrs, |p, entry| _ = p.keyword_or_string(entry.name.value()).text(" = ").attr(entry.value));
        p.text(">");
    }
}

pub(super) fn verify_load_matrix_op(op: LoadMatrixOp<'_, '_>) -> Result<()> {
    verify_access(op.mem_desc(), op.res(), op.subgroup_block_io(), op.layout())
}

pub(super) fn verify_store_matrix_op(op: StoreMatrixOp<'_, '_>) -> Result<()> {
    verify_access(op.mem_desc(), op.data(), op.subgroup_block_io(), op.layout())
}

fn verify_access<'c>(
    matrix: Value<'_, 'c>,
    data: Value<'_, 'c>,
    is_block_io: bool,
    layout: Option<DistributeLayoutAttr<'c>>,
) -> Result<()> {
    if !data.ty().isa::<VectorType>() {
        ensure!(!is_block_io, "needs a vector for 'subgroup_block_io'");
        return Ok(());
    }
    let ty: MemDescType<'c> = matrix.ty().cast()?;
    let &[rows, columns] = ty.shape() else { attrium::bail!("needs a matrix of two dimensions, not '{ty}'") };
    let strides = || ty.list("stride").unwrap_or_else(|| vec![columns, 1]);
    let &[height, width] = shape_of(data) else {
        ensure!(!is_block_io || strides().first() != Some(&1), "needs a row-major matrix for 'subgroup_block_io'");
        return Ok(());
    };
    ensure!(height <= rows && width <= columns, "accesses more than all of '{ty}'");
    match layout.filter(|_| is_block_io) {
        Some(layout) => verify_block_io(layout, &ty.list("block").unwrap_or_else(|| vec![rows, columns]), &strides()),
        None => Ok(()),
    }
}

/// The lanes of a subgroup must cover one block, and read or write it as one run of memory.
fn verify_block_io(layout: DistributeLayoutAttr<'_>, block: &[i64], strides: &[i64]) -> Result<()> {
    let per_lane = layout.remaining(LayoutAttr::lane_data);
    let Some((_, outer)) = per_lane.split_last() else { return Ok(()) };
    ensure!(outer.iter().all(|&size| size == 1), "needs each lane's data in one row for 'subgroup_block_io'");
    for ((lanes, &size), &stride) in layout.remaining(LayoutAttr::lane_layout).into_iter().zip(block).zip(strides) {
        ensure!(lanes == size, "needs blocks of the shape of 'lane_layout' for 'subgroup_block_io'");
        ensure!(lanes == 1 || stride == 1, "needs a stride of 1 from lane to lane for 'subgroup_block_io'");
    }
    Ok(())
}
