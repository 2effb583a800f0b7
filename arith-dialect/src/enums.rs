//! The enums that arith operations store as integers.

use std::cmp::Ordering;

use attrium::num::{Float, Int};
use attrium::prelude::*;

/// What `arith.cmpi` asks of two integers.
///
/// ```
/// use attrium::num::Int;
/// use attrium_arith::IntPredicate;
///
/// let (minus_one, one) = (Int::all_ones(8), Int::one(8));
/// assert!(IntPredicate::Slt.holds(&minus_one, &one));
/// assert!(!IntPredicate::Ult.holds(&minus_one, &one));
/// ```
#[derive(Parameter, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(rename_all = "lowercase")]
pub enum IntPredicate {
    /// Equal.
    Eq = 0,
    /// Not equal.
    Ne = 1,
    /// Signed less.
    Slt = 2,
    /// Signed less or equal.
    Sle = 3,
    /// Signed greater.
    Sgt = 4,
    /// Signed greater or equal.
    Sge = 5,
    /// Unsigned less.
    Ult = 6,
    /// Unsigned less or equal.
    Ule = 7,
    /// Unsigned greater.
    Ugt = 8,
    /// Unsigned greater or equal.
    Uge = 9,
}

impl IntPredicate {
    /// Whether two integers of one width satisfy the predicate.
    pub fn holds(self, lhs: &Int, rhs: &Int) -> bool {
        let is_signed = matches!(self, Self::Slt | Self::Sle | Self::Sgt | Self::Sge);
        self.accepts(if is_signed { lhs.signed_cmp(rhs) } else { lhs.unsigned_cmp(rhs) })
    }

    pub(crate) fn accepts(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }

    /// The predicate that says the same of the swapped operands.
    #[must_use]
    pub fn mirrored(self) -> Self {
        match self {
            Self::Eq | Self::Ne => self,
            Self::Slt => Self::Sgt,
            Self::Sle => Self::Sge,
            Self::Sgt => Self::Slt,
            Self::Sge => Self::Sle,
            Self::Ult => Self::Ugt,
            Self::Ule => Self::Uge,
            Self::Ugt => Self::Ult,
            Self::Uge => Self::Ule,
        }
    }
}

/// What `arith.cmpf` asks of two floats. A NaN fails the ordered tests and passes the unordered.
///
/// ```
/// use attrium_arith::FloatPredicate;
///
/// assert!(!FloatPredicate::Olt.holds(f32::NAN.into(), 1_f32.into()));
/// assert!(FloatPredicate::Ult.holds(f32::NAN.into(), 1_f32.into()));
/// ```
#[derive(Parameter, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(rename_all = "lowercase")]
pub enum FloatPredicate {
    /// Never.
    False = 0,
    /// Ordered and equal.
    Oeq = 1,
    /// Ordered and greater.
    Ogt = 2,
    /// Ordered, and greater or equal.
    Oge = 3,
    /// Ordered and less.
    Olt = 4,
    /// Ordered, and less or equal.
    Ole = 5,
    /// Ordered and not equal.
    One = 6,
    /// Ordered: neither is a NaN.
    Ord = 7,
    /// Unordered or equal.
    Ueq = 8,
    /// Unordered or greater.
    Ugt = 9,
    /// Unordered, greater or equal.
    Uge = 10,
    /// Unordered or less.
    Ult = 11,
    /// Unordered, less or equal.
    Ule = 12,
    /// Unordered or not equal.
    Une = 13,
    /// Unordered: one is a NaN.
    Uno = 14,
    /// Always.
    True = 15,
}

impl FloatPredicate {
    /// Whether two floats of one format satisfy the predicate.
    pub fn holds(self, lhs: Float, rhs: Float) -> bool {
        self.accepts(lhs.compare(rhs))
    }

    pub(crate) fn accepts(self, order: Option<Ordering>) -> bool {
        match self {
            Self::False => false,
            Self::Oeq => order.is_some_and(Ordering::is_eq),
            Self::Ogt => order.is_some_and(Ordering::is_gt),
            Self::Oge => order.is_some_and(Ordering::is_ge),
            Self::Olt => order.is_some_and(Ordering::is_lt),
            Self::Ole => order.is_some_and(Ordering::is_le),
            Self::One => order.is_some_and(Ordering::is_ne),
            Self::Ord => order.is_some(),
            Self::Ueq => order.is_none_or(Ordering::is_eq),
            Self::Ugt => order.is_none_or(Ordering::is_gt),
            Self::Uge => order.is_none_or(Ordering::is_ge),
            Self::Ult => order.is_none_or(Ordering::is_lt),
            Self::Ule => order.is_none_or(Ordering::is_le),
            Self::Une => order.is_none_or(Ordering::is_ne),
            Self::Uno => order.is_none(),
            Self::True => true,
        }
    }
}

/// How `arith.truncf` and `arith.scaling_truncf` round.
///
/// ```
/// use attrium::Keyword;
/// use attrium_arith::RoundingMode;
///
/// assert_eq!(RoundingMode::from_keyword("toward_zero"), Some(RoundingMode::TowardZero));
/// ```
#[derive(Parameter, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(rename_all = "snake_case")]
pub enum RoundingMode {
    /// To the nearest value, and on a tie to the even one.
    ToNearestEven = 0,
    /// Toward negative infinity.
    Downward = 1,
    /// Toward positive infinity.
    Upward = 2,
    /// Toward zero.
    TowardZero = 3,
    /// To the nearest value, and on a tie away from zero.
    ToNearestAway = 4,
}
