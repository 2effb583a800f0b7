//! A dialect's binary encodings of its attributes and types, for MLIR bytecode.
//!
//! The crate `attrium-bytecode` reads and writes the files. It stores a dialect's values as text,
//! unless [`dialect!`](crate::dialect) names an [`Encoding`] under `bytecode:`.
//!
//! ```
//! use attrium::encoding::{Decoder, Encoder, Encoding};
//! use attrium::prelude::*;
//!
//! attrium::dialect! { pub Demo = "demo" { attributes: [Tile], bytecode: DemoEncoding } }
//!
//! #[derive(Attribute)]
//! #[attr(mnemonic = "tile")]
//! pub struct Tile<'c> { rows: u32, element: Ty<'c> }
//!
//! struct DemoEncoding;
//!
//! impl Encoding for DemoEncoding {
//!     fn write_attr<'c>(&self, attr: Attr<'c>, e: &mut dyn Encoder<'c>) -> Option<()> {
//!         let tile: TileAttr<'c> = attr.dyn_cast()?;
//!         e.number(0_u8).number(tile.rows()).ty(tile.element());
//!         Some(())
//!     }
//!
//!     fn read_attr<'c>(&self, d: &mut dyn Decoder<'_, 'c>) -> attrium::Result<Attr<'c>> {
//!         match d.number::<u64>()? {
//!             0 => Ok(TileAttr::get_checked(d.context(), d.number()?, d.ty()?)?.into()),
//!             code => attrium::bail!("unknown code {code}"),
//!         }
//!     }
//! }
//!
//! fn main() {
//!     assert!(Demo::INFO.encoding().is_some());
//! }
//! ```

mod decoder;
mod encoder;
mod fragments;

pub use decoder::Decoder;
pub use encoder::Encoder;
pub use fragments::{FragmentParser, FragmentPrinter};

use crate::{Attr, Result, Ty, bail};

/// How a dialect's values are laid out in bytecode. See the [module](self) for an example.
///
/// By MLIR's custom an entry starts with a number that tells its kind. A value that holds itself
/// has to be written as text, since entries cannot form a cycle.
pub trait Encoding: Sync {
    /// Writes an attribute of the dialect. With `None`, what was written is dropped and the
    /// attribute is stored as text.
    fn write_attr<'c>(&self, _attr: Attr<'c>, _encoder: &mut dyn Encoder<'c>) -> Option<()> {
        None
    }

    /// The same for a type.
    fn write_type<'c>(&self, _ty: Ty<'c>, _encoder: &mut dyn Encoder<'c>) -> Option<()> {
        None
    }

    /// Reads all that [`write_attr`](Self::write_attr) wrote. The file is not to be trusted, so
    /// this should use constructors that return an error rather than panic.
    ///
    /// # Errors
    ///
    /// If the entry is no attribute of the dialect. The caller adds its place.
    fn read_attr<'c>(&self, _decoder: &mut dyn Decoder<'_, 'c>) -> Result<Attr<'c>> {
        bail!("the dialect has no binary attributes")
    }

    /// The same for a type.
    ///
    /// # Errors
    ///
    /// If the entry is no type of the dialect.
    fn read_type<'c>(&self, _decoder: &mut dyn Decoder<'_, 'c>) -> Result<Ty<'c>> {
        bail!("the dialect has no binary types")
    }
}

/// What `dialect!` was given under `bytecode`.
#[doc(hidden)]
pub struct Encodings(pub &'static dyn Encoding);

impl crate::reflect::DialectInfo {
    /// The binary encodings that `bytecode:` names.
    pub fn encoding(&self) -> Option<&'static dyn Encoding> {
        self.part::<Encodings>().map(|encodings| encodings.0)
    }
}
