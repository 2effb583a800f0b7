//! The `quant` dialect: quantized types, and casts to and from them.
//!
//! ```
//! use attrium::prelude::*;
//! use attrium_dialects::quant::{Scaling, Storage, UniformQuantizedType};
//!
//! let ctx = Context::new();
//! let scaling = Scaling::PerTensor { scale: 0.5, zero_point: 128 };
//! let ty = UniformQuantizedType::get(&ctx, &Storage::unsigned(8), ctx.f32_type().cast()?, &scaling);
//! assert_eq!(ty.to_string(), "!quant.uniform<u8:f32, 5.000000e-01:128>");
//! # Ok::<(), attrium::Error>(())
//! ```

#[rustfmt::skip]
mod generated;
mod bytecode;
mod cast;
mod storage;
mod types;
mod uniform;

pub use generated::*;
pub use storage::Storage;
pub use types::*;
pub use uniform::*;
