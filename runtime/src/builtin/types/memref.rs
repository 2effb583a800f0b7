//! Memref types.

use super::interfaces::MemRefLayout;
use super::shaped::{parse_shape, verify_sizes};
use crate::asm::{DimBuffer, Parser, Print, Printer, brief};
use crate::builtin::attrs::array::print_element;
use crate::builtin::opaque::is_from_dialect;
use crate::builtin::{
    AffineMapAttr, ComplexType, DictionaryAttr, IntegerAttr, StridedLayoutAttr, StringAttr, VectorType,
};
use crate::{Attr, Context, Error, Handle, Result, Ty, Type, bail, ensure};

/// `memref<4x?xf32, strided<[?, 1]>, 3>`: a buffer with a known number of dimensions.
///
/// An identity layout and a memory space of zero are the defaults, and are dropped.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let space = ctx.attr(3_i64).erase();
/// let ty = MemRefType::get_checked(&ctx, &[16], ctx.f32_type(), None, Some(space))?;
/// assert_eq!(ty.to_string(), "memref<16xf32, 3>");
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "memref", constructor = unique)]
#[ty(normalize = Self::normalize, verify = Self::verify, format = custom, starts_with = "`memref`")]
pub struct MemRef<'c> {
    /// The size of each dimension, which may be [`DYNAMIC`](crate::builtin::ShapedType::DYNAMIC).
    shape: &'c [i64],
    /// The type of the elements.
    element_type: Ty<'c>,
    /// Where each element lies, unless they are contiguous and in row-major order: a strided
    /// layout, an affine map or a dialect's attribute.
    layout: Option<Attr<'c>>,
    /// Which memory holds the buffer, unless it is the default one.
    memory_space: Option<Attr<'c>>,
}

impl MemRef<'_> {
    fn normalize(&mut self) {
        self.memory_space.take_if(|space| is_default_space(*space));
        let is_identity = |map: AffineMapAttr<'_>| map.is_identity() && map.num_dims() == self.shape.len();
        self.layout.take_if(|layout| layout.dyn_cast().is_some_and(is_identity));
        if self.memory_space.is_none() {
            // In the text, an attribute that is not known as a layout is one only when a memory space follows.
            self.memory_space = self.layout.take_if(|layout| is_from_dialect(layout.node()) && !is_layout(*layout));
        }
    }

    fn verify(&self) -> Result<()> {
        verify_element(self.element_type)?;
        verify_sizes(self.shape, "memref")?;
        self.layout.map_or(Ok(()), |layout| verify_layout(layout, self.shape))?;
        verify_memory_space(self.memory_space)
    }
}

impl<'c> MemRefType<'c> {
    /// The memref type with the default layout and memory space. Panics where
    /// [`get_checked`](Self::get_checked) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, shape: &[i64], element_type: impl Into<Ty<'c>>) -> Self {
        Self::unique(ctx, shape, element_type.into(), None, None)
    }

    /// The memref type.
    ///
    /// # Errors
    ///
    /// If a size is negative, a memref cannot hold the element type, the layout is not one for
    /// this rank, or the memory space is a builtin other than an integer, string or dictionary.
    #[inline]
    pub fn get_checked(
        ctx: &'c Context,
        shape: &[i64],
        element_type: impl Into<Ty<'c>>,
        layout: Option<Attr<'c>>,
        memory_space: Option<Attr<'c>>,
    ) -> Result<Self> {
        Self::unique_checked(ctx, shape, element_type.into(), layout, memory_space)
    }
}

impl Print for MemRef<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text("memref<").dims(self.shape).ty(self.element_type);
        print_tail(printer, [self.layout, self.memory_space]);
    }
}

/// `memref<*xf32>`: a buffer with any number of dimensions.
///
/// ```
/// use attrium::{builtin::UnrankedMemRefType, prelude::*};
///
/// let ctx = Context::new();
/// assert_eq!(UnrankedMemRefType::get(&ctx, ctx.f32_type()).to_string(), "memref<*xf32>");
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "unranked_memref", constructor = unique)]
#[ty(normalize = Self::normalize, verify = Self::verify, format = custom, starts_with = "`memref`")]
pub struct UnrankedMemRef<'c> {
    /// The type of the elements.
    element_type: Ty<'c>,
    /// Which memory holds the buffer, unless it is the default one.
    memory_space: Option<Attr<'c>>,
}

impl UnrankedMemRef<'_> {
    fn normalize(&mut self) {
        self.memory_space.take_if(|space| is_default_space(*space));
    }

    fn verify(&self) -> Result<()> {
        verify_element(self.element_type)?;
        verify_memory_space(self.memory_space)
    }
}

impl<'c> UnrankedMemRefType<'c> {
    /// The memref type in the default memory space. Panics where
    /// [`get_checked`](Self::get_checked) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, element_type: impl Into<Ty<'c>>) -> Self {
        Self::unique(ctx, element_type.into(), None)
    }

    /// The memref type.
    ///
    /// # Errors
    ///
    /// As for [`MemRefType::get_checked`].
    #[inline]
    pub fn get_checked(
        ctx: &'c Context,
        element_type: impl Into<Ty<'c>>,
        memory_space: Option<Attr<'c>>,
    ) -> Result<Self> {
        Self::unique_checked(ctx, element_type.into(), memory_space)
    }
}

impl Print for UnrankedMemRef<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text("memref<*x").ty(self.element_type);
        print_tail(printer, [None, self.memory_space]);
    }
}

fn print_tail(printer: &mut Printer<'_>, layout_and_space: [Option<Attr<'_>>; 2]) {
    for attr in layout_and_space.into_iter().flatten() {
        print_element(printer.text(", "), attr);
    }
    printer.text(">");
}

fn is_default_space(space: Attr<'_>) -> bool {
    space.dyn_cast::<IntegerAttr>().is_some_and(|number| number.to_i64() == Some(0))
}

fn is_layout(attr: Attr<'_>) -> bool {
    attr.isa::<StridedLayoutAttr>() || attr.isa::<AffineMapAttr>() || attr.interface::<dyn MemRefLayout>().is_some()
}

fn verify_layout(layout: Attr<'_>, shape: &[i64]) -> Result<()> {
    let rank = shape.len();
    if let Some(strided) = layout.dyn_cast::<StridedLayoutAttr>() {
        let strides = strided.strides().len();
        ensure!(strides == rank, "expected the number of strides to match the rank: {strides} != {rank}");
    } else if let Some(map) = layout.dyn_cast::<AffineMapAttr>() {
        let dims = map.num_dims();
        ensure!(dims == rank, "memref layout mismatch between rank and affine map: {rank} != {dims}");
    } else if let Some(layout) = layout.interface::<dyn MemRefLayout>() {
        layout.verify_layout(shape)?;
    } else if !is_from_dialect(layout.node()) {
        bail!("`{}` is not a memref layout", brief(layout.node()));
    }
    Ok(())
}

fn verify_element(ty: Ty<'_>) -> Result<()> {
    let is_compound = || ty.isa::<ComplexType>() || ty.isa::<VectorType>();
    let is_memref = || ty.isa::<MemRefType>() || ty.isa::<UnrankedMemRefType>();
    ensure!(
        ty.bit_width().is_some() || is_compound() || is_memref() || is_from_dialect(ty.node()),
        "invalid memref element type `{}`",
        brief(ty.node())
    );
    Ok(())
}

fn verify_memory_space(space: Option<Attr<'_>>) -> Result<()> {
    let Some(space) = space else { return Ok(()) };
    let is_builtin_space = space.isa::<IntegerAttr>() || space.isa::<StringAttr>() || space.isa::<DictionaryAttr>();
    ensure!(
        is_builtin_space || (is_from_dialect(space.node()) && !is_layout(space)),
        "unsupported memory space Attribute `{}`",
        brief(space.node())
    );
    Ok(())
}

pub(in crate::builtin) fn parse<'c>(parser: &mut Parser<'c>) -> Result<Ty<'c>> {
    let (ctx, mut shape) = (parser.context(), DimBuffer::new());
    let is_ranked = parse_shape(parser, &mut shape)?;
    let element_type = parser.likely_scalar_type()?;
    let (layout, space) = parse_layout_and_space(parser)?;
    if is_ranked {
        return MemRefType::get_checked(ctx, &shape, element_type, layout, space).map(Handle::erase);
    }
    ensure!(layout.is_none(), "cannot have affine map for unranked memref type");
    UnrankedMemRefType::get_checked(ctx, element_type, space).map(Handle::erase)
}

/// Parses what follows the element type, up to and including the closing bracket.
fn parse_layout_and_space<'c>(parser: &mut Parser<'c>) -> Result<(Option<Attr<'c>>, Option<Attr<'c>>)> {
    let (mut layout, mut space) = (None, None::<Attr<'c>>);
    while !parser.eat(">") {
        parser.require(",", "or '>' in memref type")?;
        let start = parser.position();
        let attr = parser.attr()?;
        let misplaced = |message| Err(Error::new(message).at(parser.span_from(start)));
        (layout, space) = match (layout, space, is_layout(attr)) {
            (None, None, true) => (Some(attr), None),
            (_, None, false) => (layout, Some(attr)),
            (None, Some(first), false) if is_from_dialect(first.node()) => (space, Some(attr)),
            (Some(_), None, true) => return misplaced("multiple layouts specified in memref type"),
            (_, Some(_), true) => return misplaced("expected memory space to be last in memref type"),
            (_, Some(_), false) => return misplaced("multiple memory spaces specified in memref type"),
        };
    }
    Ok((layout, space))
}
