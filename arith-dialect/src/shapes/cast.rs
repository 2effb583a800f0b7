//! The syntax and the verifier of casts.

use attrium::builtin::{IndexType, ShapedType, TensorType};
use attrium::ir::{Op, OpDefinition, OpParser, OpPrinter};
use attrium::{Handle, Result, Ty, ensure};

use super::modifiers::Modifiers;
use super::types::{Class, check_elementwise, check_operands, check_results, encoding, have_same_shape};
use super::{parse_operands, print_head, pure};

/// What a cast asks of its two element types, beyond their classes.
pub(crate) trait Relation {
    fn holds(from: Ty<'_>, to: Ty<'_>) -> bool;
}

macro_rules! relations {
    ($($relation:ident = |$from:pat_param, $to:pat_param| $test:expr;)*) => {$(
        pub(crate) struct $relation;

        impl Relation for $relation {
            fn holds($from: Ty<'_>, $to: Ty<'_>) -> bool {
                $test
            }
        }
    )*};
}

relations! {
    Wider = |from, to| to.bit_width() > from.bit_width();
    Narrower = |from, to| to.bit_width() < from.bit_width();
    SameWidth = |from, to| to.bit_width() == from.bit_width();
    AnyWidth = |_, _| true;
    OneIndex = |from, to| from.isa::<IndexType<'_>>() != to.isa::<IndexType<'_>>();
}

/// `%a modifiers {attrs} : type to type`, with `N` operands of which the first is converted.
pub(crate) const fn cast<const N: usize, From: Class, To: Class, R: Relation, M: Modifiers>(
    name: &'static str,
) -> OpDefinition {
    pure(name, N, 1).properties(M::PROPERTIES).syntax(parse::<N, M>, print::<M>).verifier(verify::<From, To, R>)
}

fn parse<const N: usize, M: Modifiers>(p: &mut OpParser<'_>) -> Result<()> {
    let operands = parse_operands::<N>(p)?;
    M::parse(p)?;
    p.attr_dict()?;
    for (index, operand) in operands.into_iter().enumerate() {
        p.expect(if index == 0 { ":" } else { "," })?;
        let ty = p.ty()?;
        p.add_operand(operand, ty)?;
    }
    p.expect("to")?;
    let ty = p.ty()?;
    p.add_result(ty);
    Ok(())
}

fn print<'m, 'c, M: Modifiers>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_head::<M>(op, p).types_of(op.operands()).text(" to ").ty(op.result(0).ty());
}

fn verify<From: Class, To: Class, R: Relation>(op: Op<'_, '_>) -> Result<()> {
    check_operands::<From>(op)?;
    check_results::<To>(op)?;
    let (from, to) = (op.operand(0).ty(), op.result(0).ty());
    if op.operands().chain(op.results()).any(|value| value.ty().isa::<ShapedType<'_>>()) {
        ensure!(have_same_shape(from, to), "requires the same shape for all operands and results");
        ensure!(
            tensor_sizes(from) == tensor_sizes(to),
            "failed to verify that input and output have the same tensor dimensions"
        );
        check_elementwise(op)?;
    }
    ensure!(
        R::holds(from.element_or_self(), to.element_or_self()) && encoding(from) == encoding(to),
        "operand type '{from}' and result type '{to}' are cast incompatible"
    );
    Ok(())
}

fn tensor_sizes(ty: Ty<'_>) -> &[i64] {
    ty.dyn_cast::<TensorType<'_>>().and_then(|tensor| tensor.shape()).unwrap_or_default()
}
