//! The operations that multiply matrices.

use attrium::ir::{Op, OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{MfmaOp, MfmaPermB, WmmaOp};

/// How many lanes share the elements of a matrix in `amdgpu.mfma`.
const WAVE_SIZE: i64 = 64;

/// `16x16x4`
pub(super) fn parse_mnk_dimension_list(p: &mut OpParser<'_>) -> Result<(i32, i32, i32)> {
    let &[m, n, k] = p.bare_dims()? else { bail!("needs three sizes, as in 16x16x4") };
    let (Ok(m), Ok(n), Ok(k)) = (i32::try_from(m), i32::try_from(n), i32::try_from(k)) else {
        bail!("needs sizes that are static and fit in 32 bits");
    };
    Ok((m, n, k))
}

pub(super) fn print_mnk_dimension_list<'m, 'c>(_: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, m: i32, n: i32, k: i32) {
    p.bare_dims(&[m, n, k].map(i64::from));
}

/// The number of elements of a vector, or 1 for a scalar.
fn length(ty: Ty<'_>) -> i64 {
    let sizes = ty.dyn_cast::<VectorType>().map(VectorType::shape).unwrap_or_default();
    sizes.iter().fold(1, |product, &size| product.saturating_mul(size))
}

/// Floats of at most eight bits, whose formats may be mixed in one product.
fn has_small_floats(ty: Ty<'_>) -> bool {
    ty.element_or_self().dyn_cast::<FloatType>().is_some_and(|float| float.width() <= 8)
}

pub(super) fn verify_mfma_op(op: MfmaOp<'_, '_>) -> Result<()> {
    let (a, b, c) = (op.source_a().ty(), op.source_b().ty(), op.dest_c().ty());
    let are_small = has_small_floats(a) && has_small_floats(b) && length(a) == length(b);
    ensure!(a == b || are_small, "cannot multiply '{a}' by '{b}'");

    let [m, n, k, blocks] = [op.m(), op.n(), op.k(), op.blocks()].map(i64::from);
    // A scalar integer is packed with bytes.
    let given = a.dyn_cast::<IntegerType>().map_or(length(a), |packed| i64::from(packed.width() / 8));
    let wanted = m * k * blocks / WAVE_SIZE;
    ensure!(given == wanted, "needs {wanted} elements in each source, but has {given}");
    let (given, wanted) = (length(c), m * n * blocks / WAVE_SIZE);
    ensure!(given == wanted, "needs {wanted} elements in its result, but has {given}");

    if c.element_or_self() == op.context().f64_type() {
        ensure!(op.cbsz() == 0 && op.blgp() == MfmaPermB::None, "cannot permute lanes of 'f64'");
    } else {
        ensure!(!(op.negate_a() || op.negate_b() || op.negate_c()), "can negate only matrices of 'f64'");
    }
    let excess = op.abid().cast_unsigned().unbounded_shr(op.cbsz().cast_unsigned());
    ensure!(excess == 0, "needs an 'abid' that fits in 'cbsz' bits");
    Ok(())
}

pub(super) fn verify_wmma_op(op: WmmaOp<'_, '_>) -> Result<()> {
    let (a, b, c) = (op.source_a().ty(), op.source_b().ty(), op.dest_c().ty());
    ensure!(a == b || (has_small_floats(a) && length(a) == length(b)), "cannot multiply '{a}' by '{b}'");
    let is_float = a.element_or_self().isa::<FloatType>();
    ensure!(is_float == c.element_or_self().isa::<FloatType>(), "cannot add products of '{a}' to '{c}'");
    let has_integer_flags = op.clamp() || op.unsigned_a() || op.unsigned_b();
    ensure!(!(is_float && has_integer_flags), "can have 'clamp', 'unsignedA' and 'unsignedB' only for integers");
    Ok(())
}
