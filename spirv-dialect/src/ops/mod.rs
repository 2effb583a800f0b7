//! The definitions of the operations, to build and to match them by.
//!
//! ```
//! assert!(attrium_spirv::ops::BITWISE_AND.has(attrium::ir::Trait::Commutative));
//! ```

pub(crate) mod bitwise;
pub(crate) mod constant;
pub(crate) mod convert;

pub use bitwise::{BITWISE_AND, BITWISE_OR};
pub use constant::CONSTANT;
pub(crate) use constant::materialize;
pub use convert::U_CONVERT;

pub use crate::spirv::ops::*;
