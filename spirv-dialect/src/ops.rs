//! The definitions of the operations, to build and to match them by.
//!
//! ```
//! assert!(attrium_spirv::ops::BitwiseAnd.has(attrium::ir::Trait::Commutative));
//! ```

pub use crate::spirv::ops::*;
pub use crate::spirv::ops::{
    BitwiseAnd as BITWISE_AND, BitwiseOr as BITWISE_OR, Constant as CONSTANT, UConvert as U_CONVERT,
};
