//! The attributes of MLIR's `xevm` dialect, as they stand upstream after release 22.
//!
//! ```
//! use attrium::prelude::*;
//! use attrium_xevm::{MmaShapeAttr, TargetAttr, XeVm};
//!
//! let ctx = Context::new();
//! ctx.load::<XeVm>();
//! let shape: MmaShapeAttr<'_> = ctx.parse_attr("#xevm.mma_shape<k = 16, m = 8, n = 16>")?.cast()?;
//! assert_eq!(shape, MmaShapeAttr::get(&ctx, 8, 16, 16));
//!
//! let target = TargetAttr::builder(&ctx).chip("pvc").build()?;
//! assert_eq!(target.to_string(), r#"#xevm.target<chip = "pvc">"#);
//! # Ok::<(), attrium::Error>(())
//! ```
#![forbid(unsafe_code)]

mod cache;
mod conversion;
mod memory;
mod mma;
mod target;
#[cfg(feature = "ops")]
mod xevm;

pub use cache::*;
pub use conversion::*;
pub use memory::*;
pub use mma::*;
pub use target::*;
#[cfg(feature = "ops")]
pub use xevm::*;

// With the operations, the importer writes the dialect, and lists these attributes in it.
#[cfg(not(feature = "ops"))]
attrium::dialect! {
    /// Intel GPU extensions to the LLVM dialect.
    pub XeVm = "xevm" {
        attributes: [
            LoadCacheControl,
            StoreCacheControl,
            MemScope,
            AddrSpace,
            MmaShape,
            MmaTypes,
            TruncfSrcElemType,
            TruncfDstElemType,
            ExtfSrcElemType,
            ExtfDstElemType,
            Target,
        ],
        partial: true,
    }
}
