//! Dimension lists, bracketed lists, and a dialect's kinds within the builtin types.

use attrium::builtin::{MemRefLayout, Shaped, TensorEncoding};
use attrium::prelude::*;
use attrium::{Dims, Result, ensure};
use attrium_tests::{assert_canonical, assert_prints, assert_refused, context_with};

attrium::dialect! {
    Shapes = "s" { attributes: [Lists, Grid, Levels, Reversed, Space], types: [Tile, Named] }
}

#[derive(Type)]
#[ty(mnemonic = "tile", format = "`<` $shape $element (`,` $usage^)? `>`", implements(Shaped<'c>))]
struct Tile<'c> {
    shape: Dims<'c>,
    element: Ty<'c>,
    usage: Option<&'c str>,
}

impl<'c> Shaped<'c> for Tile<'c> {
    fn shape(&self) -> Option<&[i64]> {
        Some(&self.shape)
    }

    fn element_type(&self) -> Ty<'c> {
        self.element
    }

    fn rebuild(&self, ctx: &'c Context, shape: Option<&[i64]>, element: Ty<'c>) -> Result<Ty<'c>> {
        TileType::get_checked(ctx, shape.unwrap_or(&self.shape), element, self.usage).map(Handle::erase)
    }
}

#[derive(Type)]
#[ty(mnemonic = "named", format = "`<` `of` `` $shape $element `>`")]
struct Named<'c> {
    shape: Dims<'c>,
    element: Ty<'c>,
}

#[derive(Attribute)]
#[attr(mnemonic = "grid", format = "`<` custom<Sizes>($0) `>`")]
struct Grid(Vec<u8>);

fn parse_sizes(p: &mut Parser<'_>) -> Result<Vec<u8>> {
    p.bare_dims()?.iter().map(|&size| u8::try_from(size).map_err(|error| p.error(error))).collect()
}

fn print_sizes(p: &mut Printer<'_>, sizes: &[u8]) {
    p.bare_dims(&sizes.iter().copied().map(i64::from).collect::<Vec<_>>());
}

#[derive(Attribute)]
#[attr(mnemonic = "lists")]
struct Lists<'c> {
    #[attr(brackets = "[]")]
    sizes: Vec<i64>,
    #[attr(brackets = "()")]
    types: Option<&'c [Ty<'c>]>,
    #[attr(brackets = "{}", default)]
    rows: Vec<[u8; 2]>,
}

#[derive(Attribute)]
#[attr(mnemonic = "levels", implements(TensorEncoding))]
struct Levels(u8);

impl TensorEncoding for Levels {
    fn verify_encoding(&self, shape: &[i64], element_type: Ty<'_>) -> Result<()> {
        ensure!(shape.len() == usize::from(self.0), "expected {} dimensions of {element_type}", self.0);
        Ok(())
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "reversed", implements(MemRefLayout))]
struct Reversed;

impl MemRefLayout for Reversed {
    fn verify_layout(&self, shape: &[i64]) -> Result<()> {
        ensure!(shape == [8], "only eight elements can be reversed");
        Ok(())
    }

    fn affine_map<'c>(&self, ctx: &'c Context) -> Option<AffineMapAttr<'c>> {
        ctx.parse_attr("affine_map<(d0) -> (7 - d0)>").ok()?.dyn_cast()
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "space")]
struct Space(u8);

#[test]
fn every_value_reads_back() {
    attrium::testing::assert_reads_back::<Shapes>();
}

#[test]
fn dimensions_touch_their_element_type() {
    let ctx = context_with::<Shapes>();
    for text in ["4x?xi32", "2xvector<4xi8>", "0xf32", "0x4xbf16", "f32", "2x!s.tile<1xi1>", r#"16x16xf16, "AOp""#] {
        assert_canonical(&ctx, &format!("!s.tile<{text}>"));
    }
    assert_prints(&ctx, "!s.tile<4 x ? x i32>", "!s.tile<4x?xi32>");
    assert_canonical(&ctx, "!s.named<of 4xi8>");
    assert_canonical(&ctx, "!s.named<of i8>");
    assert_refused(&ctx, "!s.tile<4, i8>", ",", "'x' in dimension list");
    assert_refused(&ctx, "!s.tile<99999999999999999999xi8>", "9", "invalid dimension");
    assert!(TileType::get_checked(&ctx, &[-1], ctx.i8_type(), None).is_err());
}

#[test]
fn bare_dimensions_have_no_last_x() {
    let ctx = context_with::<Shapes>();
    for text in ["#s.grid<0x4x2>", "#s.grid<3>", "#s.grid<[]>"] {
        assert_canonical(&ctx, text);
    }
    assert_refused(&ctx, "#s.grid<2x>", ">", "dimension size");
}

#[test]
fn a_key_puts_a_list_in_brackets() {
    let ctx = context_with::<Shapes>();
    assert_canonical(&ctx, "#s.lists<sizes = [1, -2], types = (), rows = {[1, 2], [3, 4]}>");
    assert_prints(&ctx, "#s.lists<rows = {}, sizes = []>", "#s.lists<sizes = []>");
    assert_refused(&ctx, "#s.lists<sizes = 1>", "1", "expected '['");
}

#[test]
fn a_shaped_type_holds_dense_elements() -> Result<()> {
    let ctx = context_with::<Shapes>();
    assert_canonical(&ctx, "dense<[[1, 2], [3, 4]]> : !s.tile<2x2xi8>");
    assert!(ctx.parse_attr("dense<[1, 2, 3]> : !s.tile<2xi8>").is_err());
    assert!(ctx.parse_attr("dense<1> : !s.tile<?xi8>").is_err());
    assert!(!ctx.parse_type("!s.named<of 2xi8>")?.isa::<ShapedType<'_>>());
    let tile: ShapedType<'_> = ctx.parse_type("!s.tile<2x3xi8>")?.cast()?;
    assert_eq!(tile.num_elements(), Some(6));
    assert_eq!(tile.with_element_type(ctx.f32_type())?.to_string(), "!s.tile<2x3xf32>");
    Ok(())
}

#[test]
fn an_encoding_checks_its_tensor() {
    let ctx = context_with::<Shapes>();
    assert_canonical(&ctx, "tensor<2x3xf32, #s.levels<2>>");
    assert_refused(&ctx, "tensor<2xf32, #s.levels<2>>", "tensor", "expected 2 dimensions of f32");
}

#[test]
fn a_layout_checks_its_memref_and_is_no_memory_space() -> Result<()> {
    let ctx = context_with::<Shapes>();
    let reversed: MemRefType<'_> = ctx.parse_type("memref<8xf32, #s.reversed>")?.cast()?;
    assert_eq!((reversed.layout(), reversed.memory_space()), (Some(ReversedAttr::get(&ctx).erase()), None));
    assert_eq!(reversed.strided_layout().unwrap().to_string(), "strided<[-1], offset: 7>");
    let placed: MemRefType<'_> = ctx.parse_type("memref<8x!s.tile<i8>, #s.space<1>>")?.cast()?;
    assert_eq!((placed.layout(), placed.memory_space()), (None, Some(SpaceAttr::get(&ctx, 1).erase())));
    assert_canonical(&ctx, "memref<8xf32, #s.reversed, #s.space<1>>");
    assert_refused(&ctx, "memref<4xf32, #s.reversed>", "memref", "only eight");
    assert!(MemRefType::get_checked(&ctx, &[8], ctx.f32_type(), None, reversed.layout()).is_err());
    Ok(())
}
