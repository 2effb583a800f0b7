//! The `xegpu` dialect: block loads, layouts and matrix instructions of Intel's GPUs.
//!
//! ```
//! use attrium::prelude::*;
//! use attrium_dialects::xegpu::{MemorySpace, TensorDescType, XeGpuDialect};
//!
//! let ctx = Context::new();
//! ctx.load::<XeGpuDialect>();
//! let text = "!xegpu.tensor_desc<16x8xf32, #xegpu.scatter_tdesc_attr<chunk_size = 8>>";
//! let ty: TensorDescType<'_> = ctx.parse_type(text)?.cast()?;
//! assert_eq!((ty.chunk_size(), ty.memory_space()), (Some(8), MemorySpace::Global));
//! # Ok::<(), attrium::Error>(())
//! ```

mod access;
mod block;
mod dpas;
#[rustfmt::skip]
mod generated;
mod layout;
mod mem_desc;
mod scatter;
mod tensor_desc;

pub use generated::*;
pub use layout::DistributeLayoutAttr;
pub use mem_desc::{MemDesc, MemDescType, MemLayout, MemLayoutAttr};
pub use tensor_desc::{TensorDesc, TensorDescType};
