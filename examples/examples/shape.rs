//! A dialect of its own adds operations with a folder: a constant shape, and an equality of shapes.
//!
//! Run with `cargo run -p attrium-examples --example shape`.

use attrium::builtin::DenseIntElementsAttr;
use attrium::ir::fold::{Binary, Folded, Folder};
use attrium::ir::matchers::Match;
use attrium::ir::{Func, Module, Op, OpDefinition, OpParser, OpPrinter, OpState, Property, Trait};
use attrium::prelude::*;
use attrium::{Result, ensure};
use attrium_arith::Arith;

attrium::dialect! {
    /// The shapes of tensors, as values.
    pub Shapes = "shapes" {
        types: [Shape],
        ops: [CONSTANT, EQUAL],
        constant: materialize,
        depends_on: [Arith],
    }
}

/// A list of sizes.
#[derive(Type)]
#[ty(mnemonic = "shape")]
pub struct Shape;

/// `shapes.constant [2, 3]`: a shape whose sizes are known, and held as dense elements.
static CONSTANT: OpDefinition = OpDefinition::new("shapes.constant")
    .traits(&[Trait::Pure, Trait::ConstantLike])
    .operands(0)
    .results(1)
    .properties(&[Property::required("value").of("tensor of sizes", is_sizes)])
    .syntax(parse_constant, print_constant)
    .verifier(|op| {
        ensure!(op.result(0).ty().isa::<ShapeType>(), "must give a shape");
        Ok(())
    });

/// Each shape has just one such attribute, so equal shapes have the same one.
fn is_sizes(attr: Attr<'_>) -> bool {
    attr.dyn_cast::<DenseIntElementsAttr>()
        .is_some_and(|sizes| sizes.ty().erase() == sizes_type(attr.context(), sizes.len()))
}

fn sizes_type(ctx: &Context, rank: usize) -> Ty<'_> {
    RankedTensorType::get(ctx, &[rank as i64], IndexType::get(ctx)).erase()
}

fn parse_constant(p: &mut OpParser<'_>) -> Result<()> {
    let (ctx, sizes) = (p.context(), p.list("[", "]", Parser::value::<u64>)?);
    p.set_attr("value", DenseElementsAttr::from_slice(ctx, sizes_type(ctx, sizes.len()), &sizes)?);
    p.add_result(ShapeType::get(ctx));
    p.attr_dict()
}

fn print_constant<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let sizes = op.attr_of::<DenseElementsAttr>("value").and_then(DenseElementsAttr::values::<u64>);
    p.text(" [").list(sizes.into_iter().flatten(), |p, size| p.value(&size)).text("]").attr_dict(op, &["value"]);
}

/// `shapes.equal %a, %b`: whether two shapes are the same.
static EQUAL: OpDefinition = OpDefinition::new("shapes.equal")
    .traits(&[Trait::Pure, Trait::Commutative])
    .operands(2)
    .results(1)
    .syntax(parse_equal, |op, p| _ = p.text(" ").operands(op.operands()).attr_dict(op, &[]))
    .verifier(|op| {
        ensure!(op.operands().all(|operand| operand.ty().isa::<ShapeType>()), "must compare shapes");
        ensure!(op.result(0).ty().is_signless_integer(1), "must give an i1");
        Ok(())
    })
    .fold(Folder::binary(fold_equal));

fn parse_equal(p: &mut OpParser<'_>) -> Result<()> {
    let (ctx, operands) = (p.context(), p.operands()?);
    p.add_operands(&operands, &[ShapeType::get(ctx).erase(); 2])?;
    p.add_result(IntegerType::get(ctx, 1));
    p.attr_dict()
}

fn fold_equal<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.lhs == op.rhs {
        return Some(BoolAttr::get(op.context(), true).into());
    }
    op.poison().or_else(|| Some(BoolAttr::get(op.context(), op.lhs.constant()? == op.rhs.constant()?).into()))
}

/// A folded shape is one of this dialect's constants, and a bool is one of arith's.
fn materialize<'c>(value: Attr<'c>, ty: Ty<'c>) -> Option<OpState<'c>> {
    let definition = if ty.isa::<ShapeType>() { &CONSTANT } else { &attrium_arith::ops::CONSTANT };
    Some(OpState::new(definition).attr("value", value).results([ty]))
}

const PROGRAM: &str = "
func.func @compare(%unknown: !shapes.shape) -> (i1, i1, i1, i1) {
  %matrix = shapes.constant [2, 3]
  %again = shapes.constant [2, 3]
  %vector = shapes.constant [6]
  %0 = shapes.equal %unknown, %unknown
  %1 = shapes.equal %matrix, %again
  %2 = shapes.equal %matrix, %vector
  %3 = shapes.equal %vector, %unknown
  return %0, %1, %2, %3 : i1, i1, i1, i1
}";

fn main() -> Result<()> {
    let ctx = Context::new();
    ctx.load::<Func>();
    ctx.load::<Shapes>();
    let mut module = Module::parse(&ctx, PROGRAM)?;
    module.fold()?;

    let folded = module.to_string();
    print!("{folded}");
    assert!(folded.contains("%1 = shapes.equal %arg0, %0"));
    assert!(folded.contains("return %true, %true, %false, %1"));
    Ok(())
}
