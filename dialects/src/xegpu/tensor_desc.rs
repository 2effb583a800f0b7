//! `!xegpu.tensor_desc`, and the two attributes that say how it is accessed.

use attrium::builtin::Shaped;
use attrium::prelude::*;
use attrium::{Context, Result, ensure};

use super::{BlockTensorDescAttr, LayoutAttr, MemorySpace, ScatterTensorDesc, ScatterTensorDescAttr};
use crate::hooks::ShapeText;

/// Memory is accessed in units of this many bits, into which narrower elements are packed.
pub(super) const PACKED_BITS: u32 = 32;

/// `!xegpu.tensor_desc<8x16xf16>`: a block of memory, or chunks that are scattered over it.
#[derive(Type)]
#[ty(mnemonic = "tensor_desc", format = custom, starts_with = "`<`", implements(Shaped<'c>))]
#[ty(normalize = Self::normalize, verify = Self::verify)]
pub struct TensorDesc<'c> {
    /// The size of each dimension.
    shape: &'c [i64],
    /// The type of the elements.
    element_type: Ty<'c>,
    /// A [`BlockTensorDescAttr`] or a [`ScatterTensorDescAttr`]. A block's is dropped if it has only defaults.
    encoding: Option<Attr<'c>>,
    /// How the elements are dealt out to subgroups and lanes.
    layout: Option<LayoutAttr<'c>>,
}

impl<'c> TensorDesc<'c> {
    /// The memory that is described.
    pub fn memory_space(&self) -> MemorySpace {
        let of_block = self.block().map(|block| block.memory_space());
        of_block.or(self.scatter().map(|it| it.memory_space())).map_or(MemorySpace::Global, |space| space.value())
    }

    /// How many blocks lie side by side, to be loaded at once.
    pub fn array_length(&self) -> i64 {
        self.block().and_then(|block| block.array_length().to_i64()).unwrap_or(1)
    }

    /// How many elements there are at each offset, if they are scattered.
    pub fn chunk_size(&self) -> Option<i64> {
        self.scatter()?.chunk_size().to_i64()
    }

    fn block(&self) -> Option<BlockTensorDescAttr<'c>> {
        self.encoding?.dyn_cast()
    }

    fn scatter(&self) -> Option<ScatterTensorDescAttr<'c>> {
        self.encoding?.dyn_cast()
    }

    fn normalize(&mut self) {
        let is_default = self.block().is_some_and(|block| {
            block.memory_space().value() == MemorySpace::Global
                && block.array_length().to_i64() == Some(1)
                && block.boundary_check().value()
        });
        if is_default {
            self.encoding = None;
        }
    }

    fn verify(&self) -> Result<()> {
        let (shape, element) = (self.shape, self.element_type);
        ensure!(!shape.is_empty(), "a descriptor needs a dimension");
        ensure!(shape.iter().all(|&size| size >= 0 || size == ShapedType::DYNAMIC), "a size cannot be negative");
        ensure!(element.bit_width().is_some(), "a descriptor holds integers or floats, not '{element}'");
        ensure!(
            self.encoding.is_none() || self.block().is_some() || self.scatter().is_some(),
            "the encoding must be a #xegpu.block_tdesc_attr or a #xegpu.scatter_tdesc_attr"
        );
        match self.chunk_size() {
            None => ensure!(
                shape.len() == 1 || self.memory_space() != MemorySpace::Slm,
                "a block of shared local memory has one dimension"
            ),
            Some(1) => {}
            Some(chunk) => self.verify_chunks(chunk)?,
        }
        if let Some(layout) = self.layout {
            ensure!(layout.distributes(shape), "{layout} cannot deal out the shape {}", ShapeText(shape));
        }
        Ok(())
    }

    fn verify_chunks(&self, chunk: i64) -> Result<()> {
        ensure!(
            matches!(self.shape, &[_, .., last] if last == chunk),
            "chunks need a last dimension of their own, of size {chunk}"
        );
        let per_unit = self.element_type.bit_width().and_then(|width| PACKED_BITS.checked_div(width));
        let per_unit = i64::from(per_unit.unwrap_or(1).max(1));
        ensure!(chunk % per_unit == 0, "the size of a chunk must be a multiple of {per_unit}");
        let per_lane = self.layout.and_then(|layout| layout.lane_data()?.as_slice().last().copied());
        ensure!(
            per_lane.is_none_or(|size| i64::from(size) % per_unit == 0),
            "the last size in 'lane_data' must be a multiple of {per_unit}"
        );
        Ok(())
    }
}

impl<'c> Shaped<'c> for TensorDesc<'c> {
    fn shape(&self) -> Option<&[i64]> {
        Some(self.shape)
    }

    fn element_type(&self) -> Ty<'c> {
        self.element_type
    }

    fn rebuild(&self, ctx: &'c Context, shape: Option<&[i64]>, element_type: Ty<'c>) -> Result<Ty<'c>> {
        TensorDescType::get_checked(ctx, shape.unwrap_or_default(), element_type, self.encoding, self.layout)
            .map(Into::into)
    }
}

/// The encoding and the layout come in either order.
impl<'c> Parse<'c> for TensorDesc<'c> {
    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        p.expect("<")?;
        let mut parsed = Self { shape: p.dims()?, element_type: p.ty()?, encoding: None, layout: None };
        while p.eat(",") {
            let attr = p.attr()?;
            match attr.dyn_cast() {
                Some(layout) => parsed.layout = Some(layout),
                None => parsed.encoding = Some(attr),
            }
        }
        p.expect(">")?;
        Ok(parsed)
    }
}

impl Print for TensorDesc<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").dims(self.shape).ty(self.element_type);
        for attr in self.encoding.into_iter().chain(self.layout.map(Handle::erase)) {
            p.text(", ").attr(attr);
        }
        p.text(">");
    }
}

pub(super) fn verify_scatter_tensor_desc_attr(scatter: &ScatterTensorDesc<'_>) -> Result<()> {
    ensure!(scatter.chunk_size.to_i64().is_some_and(|size| size > 0), "the size of a chunk must be positive");
    Ok(())
}
