//! The `dlti` dialect: data layouts and descriptions of targets.
//!
//! ```
//! use attrium::prelude::*;
//! use attrium_dialects::dlti::{DataLayoutEntryAttr, DataLayoutSpecAttr};
//!
//! let ctx = Context::new();
//! let (key, width) = (TypeAttr::get(&ctx, ctx.index_type()), ctx.parse_attr("32 : i32").unwrap());
//! let entry = DataLayoutEntryAttr::get(&ctx, key.into(), width);
//! assert_eq!(DataLayoutSpecAttr::get(&ctx, &[entry]).to_string(), "#dlti.dl_spec<index = 32 : i32>");
//! ```

mod entry;
#[rustfmt::skip]
mod generated;
mod layout;
mod lists;

pub use entry::{DataLayoutEntry, DataLayoutEntryAttr};
pub use generated::*;
