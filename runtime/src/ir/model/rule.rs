//! Constraints between the fields of an operation.

use super::{Part, Role};
use crate::Ty;
use crate::ir::Op;

/// One constraint.
pub enum Rule {
    /// The types of these fields agree in some respect.
    Same(Aspect, Parts),
    /// The types of one field are computed from the type of another.
    Derived {
        /// The field that is given.
        from: Part,
        /// The field that follows.
        to: Part,
        /// The computation.
        with: Derivation,
        /// What an error says has failed, unless the rule only infers.
        summary: Option<&'static str>,
    },
    /// Anything else, with what an error says has failed.
    Require(fn(Op<'_, '_>) -> bool, &'static str),
}

/// Some operands, results and properties, as a byte for each one's role and one for its index.
///
/// A string of bytes is much cheaper to compile than a list of structs.
#[derive(Clone, Copy)]
pub struct Parts(pub &'static [u8]);

impl Parts {
    #[inline]
    pub(in crate::ir) fn iter(self) -> impl Iterator<Item = Part> + Clone {
        self.0.as_chunks().0.iter().map(|&[role, index]| {
            let role = [Role::Operand, Role::Result].into_iter().find(|&known| known as u8 == role);
            Part { role: role.unwrap_or(Role::Property), index: index.into() }
        })
    }
}

/// What some types have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aspect {
    /// They are equal.
    Type,
    /// Their elements have one type.
    ElementType,
    /// They have the same sizes.
    Shape,
    /// They have as many dimensions.
    Rank,
    /// They have as many elements.
    ElementCount,
}

/// A function from one type to those of a field. It refuses a type by giving none.
#[derive(Clone, Copy)]
pub enum Derivation {
    /// For a field of one value at most.
    One(fn(Ty<'_>) -> Option<Ty<'_>>),
    /// For a variadic field.
    Many(fn(Ty<'_>) -> Option<Vec<Ty<'_>>>),
}
