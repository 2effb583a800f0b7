//! The types that operands and results may have.

use attrium::builtin::{
    FloatType, IndexType, IntegerType, MemRefType, RankedTensorType, ShapedType, TensorType, VectorType,
};
use attrium::ir::{Op, Value};
use attrium::{Attr, Handle, Result, Ty, bail, ensure};

/// A set of scalar types, with the vectors and tensors of them.
pub(crate) trait Class {
    /// What errors call it, in MLIR's words.
    const NAME: &'static str;
    const HAS_MEMREFS: bool;

    fn has_scalar(ty: Ty<'_>) -> bool;

    #[inline]
    fn admits(ty: Ty<'_>) -> bool {
        let is_container = || is_elementwise(ty) || (Self::HAS_MEMREFS && ty.isa::<MemRefType<'_>>());
        Self::has_scalar(ty) || (is_container() && Self::has_scalar(ty.element_or_self()))
    }
}

macro_rules! classes {
    ($($class:ident = $name:literal, memrefs: $memrefs:literal, |$ty:ident| $test:expr;)*) => {$(
        pub(crate) struct $class;

        impl Class for $class {
            const NAME: &'static str = $name;
            const HAS_MEMREFS: bool = $memrefs;

            #[inline]
            fn has_scalar($ty: Ty<'_>) -> bool {
                $test
            }
        }
    )*};
}

classes! {
    Bools = "bool-like", memrefs: false, |ty| ty.is_signless_integer(1);
    SizedInts = "signless-fixed-width-integer-like", memrefs: false, |ty| ty.dyn_cast().is_some_and(IntegerType::is_signless);
    Ints = "signless-integer-like", memrefs: false, |ty| SizedInts::has_scalar(ty) || ty.isa::<IndexType<'_>>();
    Floats = "floating-point-like", memrefs: false, |ty| ty.isa::<FloatType<'_>>();
    Indices = "signless-integer-like or memref of signless-integer", memrefs: true, |ty| Ints::has_scalar(ty);
    Bits = "signless-integer-or-float-like or memref of signless-integer or float", memrefs: true,
        |ty| SizedInts::has_scalar(ty) || Floats::has_scalar(ty);
}

#[inline]
pub(crate) fn check<C: Class>(role: &str, index: usize, value: Value<'_, '_>) -> Result<()> {
    ensure!(C::admits(value.ty()), "{role} #{index} must be {}, but got '{}'", C::NAME, value.ty());
    Ok(())
}

pub(crate) fn check_operands<C: Class>(op: Op<'_, '_>) -> Result<()> {
    op.operands().enumerate().try_for_each(|(index, operand)| check::<C>("operand", index, operand))
}

pub(crate) fn check_results<C: Class>(op: Op<'_, '_>) -> Result<()> {
    op.results().enumerate().try_for_each(|(index, result)| check::<C>("result", index, result))
}

/// Whether an operation on this type works on each element.
pub(crate) fn is_elementwise(ty: Ty<'_>) -> bool {
    ty.isa::<VectorType<'_>>() || ty.isa::<TensorType<'_>>()
}

pub(crate) fn encoding(ty: Ty<'_>) -> Option<Attr<'_>> {
    ty.dyn_cast::<RankedTensorType<'_>>()?.encoding()
}

/// The type with `i1` for its elements.
pub(crate) fn bools_like(ty: Ty<'_>) -> Result<Ty<'_>> {
    let bool = IntegerType::get(ty.context(), 1);
    ty.dyn_cast::<ShapedType<'_>>().map_or(Ok(bool.erase()), |shaped| shaped.with_element_type(bool).map(Handle::erase))
}

/// Whether both types are scalars, or have shapes that may be equal at run time.
pub(crate) fn have_same_shape<'c>(a: Ty<'c>, b: Ty<'c>) -> bool {
    let is_scalable = |ty: Ty<'c>| ty.dyn_cast().is_some_and(VectorType::is_scalable);
    let may_agree = |(&a, &b): (&i64, &i64)| a == b || a == ShapedType::DYNAMIC || b == ShapedType::DYNAMIC;
    match (a.dyn_cast().map(ShapedType::shape), b.dyn_cast().map(ShapedType::shape)) {
        (Some(Some(x)), Some(Some(y))) => {
            x.len() == y.len() && x.iter().zip(y).all(may_agree) && is_scalable(a) == is_scalable(b)
        }
        (x, y) => x.is_some() == y.is_some(),
    }
}

/// Checks that the vectors or tensors of an operation agree, so that it can work lane by lane.
pub(crate) fn check_elementwise<'c>(op: Op<'_, 'c>) -> Result<()> {
    let operands = op.operands().map(Value::ty).filter(|&ty| is_elementwise(ty));
    let results = op.results().map(Value::ty).filter(|&ty| is_elementwise(ty));
    match (operands.clone().count(), results.clone().count()) {
        (0, 0) => return Ok(()),
        (0, _) => bail!("if a result is non-scalar, then at least one operand must be non-scalar"),
        (_, 0) => bail!("if an operand is non-scalar, then there must be at least one non-scalar result"),
        (_, count) => {
            ensure!(count == op.results().len(), "if an operand is non-scalar, then all results must be non-scalar")
        }
    }
    let types = operands.chain(results);
    let agrees = |a: Ty<'c>| types.clone().all(|b| std::ptr::eq(a.kind(), b.kind()) && have_same_shape(a, b));
    ensure!(types.clone().all(agrees), "all non-scalar operands/results must have the same shape and base type");
    Ok(())
}
