//! Checks on shapes, and on the operands that go with them.

use std::fmt;

use attrium::ir::matchers::Match;
use attrium::ir::{Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

/// A size, offset or stride that is known only at run time.
pub(crate) const DYNAMIC: i64 = ShapedType::DYNAMIC;

/// The sizes of a value's type. One that is unranked or has no shape has none.
pub(crate) fn shape_of<'c>(value: Value<'_, 'c>) -> &'c [i64] {
    value.ty().dyn_cast().and_then(ShapedType::shape).unwrap_or_default()
}

pub(crate) fn dynamic_count(sizes: &[i64]) -> usize {
    sizes.iter().filter(|&&size| size == DYNAMIC).count()
}

/// Whether two sizes can be equal at run time.
pub(crate) fn sizes_agree(left: i64, right: i64) -> bool {
    left == right || left == DYNAMIC || right == DYNAMIC
}

/// Whether two shapes can be equal at run time.
pub(crate) fn shapes_agree(left: &[i64], right: &[i64]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(&left, &right)| sizes_agree(left, right))
}

/// The sum of two numbers that may be dynamic.
pub(crate) fn size_sum(left: i64, right: i64) -> i64 {
    if left == DYNAMIC || right == DYNAMIC { DYNAMIC } else { left.wrapping_add(right) }
}

/// The product of two numbers that may be dynamic. Zero times anything is known.
pub(crate) fn size_product(left: i64, right: i64) -> i64 {
    match (left, right) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => left.wrapping_mul(right),
    }
}

/// The integer that a constant operation gives a value.
pub(crate) fn constant_index(value: Value<'_, '_>) -> Option<i64> {
    value.constant()?.dyn_cast::<IntegerAttr<'_>>()?.to_i64()
}

pub(crate) fn verify_index_count(indices: ValueRange<'_, '_>, rank: usize) -> Result<()> {
    ensure!(indices.len() == rank, "needs {rank} indices, one for each dimension, but has {}", indices.len());
    Ok(())
}

pub(crate) fn verify_dynamic_sizes(sizes: ValueRange<'_, '_>, shape: &[i64]) -> Result<()> {
    let (given, wanted) = (sizes.len(), dynamic_count(shape));
    ensure!(given == wanted, "needs {wanted} sizes, one for each dynamic dimension, but has {given}");
    Ok(())
}

/// Checks that an operation keeps the type of the elements.
pub(crate) fn verify_same_elements<'c>(from: Value<'_, 'c>, to: Value<'_, 'c>) -> Result<()> {
    let (from, to) = (from.ty().element_or_self(), to.ty().element_or_self());
    ensure!(from == to, "cannot change the element type from '{from}' to '{to}'");
    Ok(())
}

/// Shows sizes in a message, as `[2, ?]`.
pub(crate) struct ShapeText<'a>(pub &'a [i64]);

impl fmt::Display for ShapeText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = f.debug_list();
        for size in self.0 {
            if *size == DYNAMIC {
                list.entry(&format_args!("?"))
            } else {
                list.entry(size)
            };
        }
        list.finish()
    }
}
