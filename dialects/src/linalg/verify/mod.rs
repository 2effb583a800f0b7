//! The checks that the records do not declare.

pub(super) mod contraction;
pub(super) mod pack;
pub(super) mod shapes;
pub(super) mod structured;
pub(super) mod winograd;
