//! Folding: replacing an operation by a value or a constant that is already known.

use super::{Op, OpState};
use crate::{Attr, Ty};

/// A dialect's way to make the operation that holds a folded constant as a value of a type.
pub type Materializer = for<'c> fn(Attr<'c>, Ty<'c>) -> Option<OpState<'c>>;

/// The function that folds one kind of operation.
pub type Folder = for<'c> fn(Op<'_, 'c>) -> Option<Attr<'c>>;
