//! Folders, and the operands that they get by name.

use std::ops::Deref;

use super::{Folded, Lane, map_lanes, zip_lanes};
use crate::ir::matchers::{Match, poison};
use crate::ir::{Op, OpState, Value};
use crate::{Attr, Ty};

/// A dialect's way to make the operation that holds a folded constant as a value of a type.
///
/// The operation must be [`ConstantLike`](crate::ir::Trait::ConstantLike), with one result of that
/// type. `None` cancels the fold. Poison never gets here: it becomes `ub.poison`.
/// See the [module](super) for an example.
pub type Materializer = for<'c> fn(Attr<'c>, Ty<'c>) -> Option<OpState<'c>>;

/// The function that folds one kind of operation, for [`OpDefinition::fold`](crate::ir::OpDefinition::fold).
///
/// It is given only verified operations, and only those with as many operands as it names.
/// See the [module](super) for an example.
#[derive(Clone, Copy, Debug)]
pub struct Folder(Function);

#[derive(Clone, Copy, Debug)]
enum Function {
    Any(for<'m, 'c> fn(Op<'m, 'c>) -> Option<Folded<'c>>),
    Unary(for<'m, 'c> fn(Unary<'m, 'c>) -> Option<Folded<'c>>),
    Binary(for<'m, 'c> fn(Binary<'m, 'c>) -> Option<Folded<'c>>),
    Ternary(for<'m, 'c> fn(Ternary<'m, 'c>) -> Option<Folded<'c>>),
}

impl Folder {
    /// A folder for any number of operands.
    pub const fn new(fold: for<'m, 'c> fn(Op<'m, 'c>) -> Option<Folded<'c>>) -> Self {
        Self(Function::Any(fold))
    }

    /// A folder for one operand.
    pub const fn unary(fold: for<'m, 'c> fn(Unary<'m, 'c>) -> Option<Folded<'c>>) -> Self {
        Self(Function::Unary(fold))
    }

    /// A folder for two operands.
    pub const fn binary(fold: for<'m, 'c> fn(Binary<'m, 'c>) -> Option<Folded<'c>>) -> Self {
        Self(Function::Binary(fold))
    }

    /// A folder for a condition and two arms.
    pub const fn ternary(fold: for<'m, 'c> fn(Ternary<'m, 'c>) -> Option<Folded<'c>>) -> Self {
        Self(Function::Ternary(fold))
    }

    #[inline]
    pub(super) fn call<'c>(self, op: Op<'_, 'c>) -> Option<Folded<'c>> {
        match (self.0, op.operands().len()) {
            (Function::Any(fold), _) => fold(op),
            (Function::Unary(fold), 1) => fold(Unary::new(op)),
            (Function::Binary(fold), 2) => fold(Binary::new(op)),
            (Function::Ternary(fold), 3) => fold(Ternary::new(op)),
            _ => None,
        }
    }
}

/// An operation of one operand, as its folder sees it. It dereferences to the [`Op`].
///
/// ```
/// use attrium::ir::fold::{Folded, Unary};
/// use attrium::num::{Float, Int};
///
/// fn not<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
///     op.constants(|a: &Int| Some(!a))
/// }
///
/// fn int_to_float<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
///     op.cast(|a: &Int, format| Some(Float::from_signed(format, a)))
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Unary<'m, 'c> {
    op: Op<'m, 'c>,
    /// The operand.
    pub operand: Value<'m, 'c>,
}

/// An operation of two operands, as its folder sees it. It dereferences to the [`Op`].
///
/// ```
/// use attrium::ir::fold::{Binary, Folded};
/// use attrium::num::Int;
///
/// /// A vector stays as it is if one of its lanes divides by zero.
/// fn divide<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
///     op.constants(Int::checked_unsigned_div)
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Binary<'m, 'c> {
    op: Op<'m, 'c>,
    /// The first operand.
    pub lhs: Value<'m, 'c>,
    /// The second operand.
    pub rhs: Value<'m, 'c>,
}

/// An operation that chooses, as its folder sees it. It dereferences to the [`Op`].
///
/// ```
/// use attrium::ir::fold::{Folded, Ternary};
///
/// fn choose<'c>(op: Ternary<'_, 'c>) -> Option<Folded<'c>> {
///     (op.if_true == op.if_false).then(|| op.if_true.into())
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Ternary<'m, 'c> {
    op: Op<'m, 'c>,
    /// The first operand.
    pub condition: Value<'m, 'c>,
    /// The second operand.
    pub if_true: Value<'m, 'c>,
    /// The third operand.
    pub if_false: Value<'m, 'c>,
}

macro_rules! operand_views {
    ($($view:ident { $($operand:ident: $index:literal),* })*) => {$(
        impl<'m, 'c> $view<'m, 'c> {
            #[inline]
            pub(in crate::ir) fn new(op: Op<'m, 'c>) -> Self {
                Self { op, $($operand: op.operand($index)),* }
            }
        }

        impl<'m, 'c> Deref for $view<'m, 'c> {
            type Target = Op<'m, 'c>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.op
            }
        }

        impl<'c> $view<'_, 'c> {
            /// The type of the first result.
            ///
            /// # Panics
            ///
            /// If the operation has no result.
            #[inline]
            pub fn ty(self) -> Ty<'c> {
                self.op.result(0).ty()
            }

            /// Poison for every result, if an operand is poison.
            #[inline]
            pub fn poison(self) -> Option<Folded<'c>> {
                let poison = self.op.operands().find_map(|operand| operand.bind(poison()))?;
                Some(self.op.results().map(|_| poison).collect())
            }
        }
    )*};
}

operand_views! {
    Unary { operand: 0 }
    Binary { lhs: 0, rhs: 1 }
    Ternary { condition: 0, if_true: 1, if_false: 2 }
}

impl<'c> Unary<'_, 'c> {
    /// Passes poison on, and otherwise [evaluates](Self::evaluate) a constant.
    #[inline]
    pub fn constants<T: Lane, U: Lane>(self, lane: impl FnMut(&T) -> Option<U>) -> Option<Folded<'c>> {
        self.poison().or_else(|| self.evaluate(lane))
    }

    /// Computes the result from a constant operand with [`map_lanes`].
    #[inline]
    pub fn evaluate<T: Lane, U: Lane>(self, lane: impl FnMut(&T) -> Option<U>) -> Option<Folded<'c>> {
        map_lanes(self.operand.constant()?, self.ty(), lane).map(Folded::from)
    }

    /// Like [`constants`](Self::constants), and tells `lane` the width or the format of the result.
    #[inline]
    pub fn cast<T: Lane, U: Lane>(self, mut lane: impl FnMut(&T, U::Format) -> Option<U>) -> Option<Folded<'c>> {
        let format = U::format_of(self.ty().element_or_self())?;
        self.constants(|value| lane(value, format))
    }
}

impl<'c> Binary<'_, 'c> {
    /// Passes poison on, and otherwise [evaluates](Self::evaluate) two constants.
    #[inline]
    pub fn constants<T: Lane, U: Lane>(self, lane: impl FnMut(&T, &T) -> Option<U>) -> Option<Folded<'c>> {
        self.poison().or_else(|| self.evaluate(lane))
    }

    /// Computes the result from two constant operands with [`zip_lanes`].
    #[inline]
    pub fn evaluate<T: Lane, U: Lane>(self, lane: impl FnMut(&T, &T) -> Option<U>) -> Option<Folded<'c>> {
        zip_lanes(self.lhs.constant()?, self.rhs.constant()?, self.ty(), lane).map(Folded::from)
    }
}
