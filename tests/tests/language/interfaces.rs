//! Interfaces that another crate declares, implements and asks for.

use attrium::prelude::*;
use attrium::{DynAttr, DynTy};
use attrium_tests::layout::{Layout, RowMajorAttr, offset_of};
use attrium_tests::{assert_refused, context_with};

use crate::All;

pub trait Container<'c> {
    fn element(&self) -> Ty<'c>;
}
attrium::interface!(Container<'c>);

#[derive(Attribute)]
#[attr(mnemonic = "tiled", implements(Layout))]
pub struct Tiled<'c> {
    side: u8,
    outer: DynAttr<'c, dyn Layout>,
}

impl Layout for Tiled<'_> {
    fn offset(&self, row: u64, column: u64) -> u64 {
        let side = u64::from(self.side);
        (self.outer.offset(row / side, column / side) * side + row % side) * side + column % side
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "buffer", implements(Layout, Container<'c>))]
pub struct Buffer<'c> {
    ty: DynTy<'c, dyn Container<'static>>,
    layouts: Vec<DynAttr<'c, dyn Layout>>,
}

impl Layout for Buffer<'_> {
    fn offset(&self, row: u64, column: u64) -> u64 {
        self.layouts.iter().map(|layout| layout.offset(row, column)).sum()
    }
}

impl<'c> Container<'c> for Buffer<'c> {
    fn element(&self) -> Ty<'c> {
        self.ty.element()
    }
}

#[test]
fn each_crate_finds_the_others_implementations() {
    let ctx = Context::new();
    let theirs = RowMajorAttr::get(&ctx, 10);
    assert_eq!(theirs.erase().interface::<dyn Layout>().map(|layout| layout.offset(2, 3)), Some(23));
    let ours = TiledAttr::get(&ctx, 2, theirs.cast().unwrap());
    assert_eq!(offset_of(ours.erase(), 2, 3), Some(45));
    assert_eq!(offset_of(UnitAttr::get(&ctx).erase(), 2, 3), None);
}

#[test]
fn a_field_takes_only_what_has_its_interface() {
    let ctx = context_with::<All>();
    let buffer = ctx.parse_attr("#all.buffer<ty = !all.ptr<f32>, layouts = #layout.row_major<columns = 4>>").unwrap();
    assert_eq!(buffer.interface::<dyn Container<'static>>().map(Container::element), Some(ctx.f32_type()));
    assert_eq!(offset_of(buffer, 1, 1), Some(5));
    assert_refused(&ctx, "#all.buffer<ty = f32, layouts = >", "f32", "expected an implementation of Container");
    assert_refused(&ctx, "#all.tiled<side = 2, outer = unit>", "unit", "expected an implementation of Layout");
}
