//! What a dialect says about itself: its kinds, their fields, cases, formats and docs.
//!
//! ```
//! use attrium::prelude::*;
//!
//! attrium::dialect! { pub Demo = "demo" { attributes: [Tile] } }
//!
//! /// A block of a matrix.
//! #[derive(Attribute)]
//! #[attr(mnemonic = "tile")]
//! pub struct Tile {
//!     #[attr(default = 8)]
//!     rows: u32,
//! }
//!
//! # fn main() {
//! let tile = Demo::INFO.attributes()[0];
//! assert_eq!((tile.mnemonic(), tile.docs()), ("tile", "A block of a matrix."));
//! assert_eq!(tile.format(), Some("(`<` struct(params)^ `>`)?"));
//! let rows = &tile.fields()[0];
//! assert_eq!((rows.name(), rows.type_name(), rows.default()), ("rows", "u32", Some("8")));
//! # }
//! ```

mod dialect;
mod kind;
mod listing;
mod loaded;
mod name_set;
mod record;

pub use dialect::{Dialect, DialectInfo};
pub use kind::{Class, KindInfo};
pub(crate) use loaded::LoadedDialects;
pub(crate) use name_set::NameSet;
pub use record::{CaseInfo, FieldInfo};

pub use crate::storage::FieldValue;

pub(crate) mod private {
    pub use super::dialect::DialectDescription;
    pub use super::kind::KindDescription;
    pub use super::listing::{
        Definition, ListedIn, ListingFault, blame_member, check_kinds, kind_of, the_one_dialect_that_lists,
    };
    pub use super::record::{Element, FlagStyle, Format, Grammar, Shape, Start, Syntax, Typing};
}
