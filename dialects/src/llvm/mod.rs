//! The `llvm` dialect: LLVM's IR, with its types, intrinsics and debug info.
//!
//! ```
//! use attrium::prelude::*;
//! use attrium_dialects::llvm::{LlvmPointerType, LlvmStructType, is_compatible_type};
//!
//! let ctx = Context::new();
//! let node = LlvmStructType::identified(&ctx, "node");
//! node.set_body(&[ctx.i32_type(), LlvmPointerType::get(&ctx, 0).into()], false)?;
//! assert_eq!(node.to_string(), r#"!llvm.struct<"node", (i32, ptr)>"#);
//! assert!(is_compatible_type(node.into()));
//! # Ok::<(), attrium::Error>(())
//! ```

mod aggregate;
mod attributes;
mod branch;
mod bytecode;
mod call;
mod call_checks;
mod cast;
mod compare;
mod compatible;
mod constant;
mod debug_info;
pub mod dwarf;
mod exceptions;
mod function;
#[rustfmt::skip]
mod generated;
mod global;
mod intrinsics;
mod keywords;
mod memory;
mod parameter_attrs;
mod references;
mod structs;
mod types;

pub use attributes::{ConstantRange, ConstantRangeAttr, TbaaNodeAttr};
pub use compatible::{
    is_compatible_floating_point_type, is_compatible_outer_type, is_compatible_type, is_compatible_vector_type,
    is_loadable_type, is_scalable_vector_type,
};
pub use debug_info::{DiNodeAttr, DiScopeAttr, DiTypeAttr, DiVariableAttr};
pub use generated::*;
pub use memory::DYNAMIC_INDEX;
pub use structs::{LlvmStruct, LlvmStructType};
pub use types::{
    LlvmLabel, LlvmLabelType, LlvmMetadata, LlvmMetadataType, LlvmPpcFp128, LlvmPpcFp128Type, LlvmToken, LlvmTokenType,
    LlvmVoid, LlvmVoidType, LlvmX86Amx, LlvmX86AmxType,
};
