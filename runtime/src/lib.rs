//! MLIR-compatible IR attributes and types, defined in plain Rust.
//!
//! # Define
//!
//! Derive [`Attribute`] or [`Type`] on a struct or enum, and list it in a [`dialect!`]. For `Tile`
//! the derive makes the handle `TileAttr<'c>`: one pointer into a [`Context`], which stores each
//! value once. Comparing and hashing a handle never looks at its fields.
//!
//! ```
//! use attrium::prelude::*;
//!
//! attrium::dialect! {
//!     /// Tiling decisions.
//!     pub Tiles = "tiles" { attributes: [Tile, Order] }
//! }
//!
//! /// A block of a matrix.
//! #[derive(Attribute)]
//! #[attr(mnemonic = "tile", format = struct, verify = Self::verify)]
//! pub struct Tile<'c> {
//!     rows: u32,
//!     #[attr(default = Order::RowMajor)]
//!     order: Order,
//!     element: Option<Ty<'c>>,
//! }
//!
//! impl Tile<'_> {
//!     fn verify(&self) -> attrium::Result<()> {
//!         attrium::ensure!(self.rows > 0, "a tile has at least one row");
//!         Ok(())
//!     }
//! }
//!
//! /// How elements are laid out.
//! #[derive(Attribute, Clone, Copy)]
//! #[attr(mnemonic = "order", rename_all = "snake_case")]
//! pub enum Order { RowMajor, ColumnMajor }
//!
//! fn main() -> attrium::Result<()> {
//!     let ctx = Context::new();
//!
//!     // Make a value: the context comes first, then the fields.
//!     let tile = TileAttr::get(&ctx, 8, Order::RowMajor, Some(ctx.f16_type()));
//!     assert_eq!(tile.rows(), 8);
//!     assert_eq!(tile.to_string(), "#tiles.tile<rows = 8, element = f16>");
//!
//!     // The parser gives an `Attr`, which may be of any kind. Cast it to use it.
//!     let parsed: Attr<'_> = ctx.parse_attr("#tiles.tile<element = f16, rows = 8>")?;
//!     assert_eq!(parsed.dyn_cast::<TileAttr>(), Some(tile));
//!
//!     // `get` panics if the verifier refuses a value. Every other path returns its error.
//!     assert!(tile.to_builder().rows(0).build().is_err());
//!     Ok(())
//! }
//! ```
//!
//! A declared format reads back whatever it prints: one that could not does not compile.
//!
//! # Where to look
//!
//! | For | See |
//! |---|---|
//! | What a field can be | [`Parameter`](trait@Parameter), [`Flags`], [`SetOnce`] |
//! | What every handle can do | [`Handle`], [`view!`], [`interface!`] |
//! | Integers, strings, dictionaries, tensors and MLIR's other builtins | [`builtin`], [`num`] |
//! | A parser and printer written by hand | [`asm`] |
//! | Visiting and replacing nested values | [`walk`] |
//! | Listing a dialect's kinds and fields | [`reflect`] |
//! | Operations, matchers and folding | [`ir`] |
//! | A dialect's binary encodings, for bytecode | [`encoding`] |
//! | Bounds on what an input expands to | [`Limits`] |
//! | Bindings to other languages | [`ffi`] |
//!
//! The manual, in the repository's `docs` folder, has a tutorial and every key of the derives.

#[doc(hidden)]
pub mod __private;
pub mod asm;
pub mod builtin;
mod derive;
mod dictionary;
pub mod encoding;
mod error;
pub mod ffi;
mod format;
mod handle;
pub mod ir;
mod limits;
pub mod num;
mod param;
pub mod reflect;
mod sample;
mod storage;
#[cfg(feature = "testing")]
pub mod testing;
pub mod walk;

pub use attrium_macros::{Attribute, Op, Parameter, Type, dialect};
pub use bstr::{self, BStr, BString};

pub use crate::error::{Error, Result, SourceLocation};
pub use crate::handle::{Attr, DynAttr, DynTy, Erased, Handle, Interface, Ty};
pub use crate::limits::Limits;
pub use crate::param::{Arg, Dims, Flag, Flags, Keyword, Parameter, Ref};
pub use crate::reflect::Dialect;
pub use crate::storage::{Context, Scratch, SetOnce, use_huge_pages};

/// The names that most code needs: `use attrium::prelude::*;`
pub mod prelude {
    // The derive alone: the hidden methods of the trait would shadow `str::matches` and `Read::read`.
    pub use attrium_macros::Parameter;

    pub use crate::asm::{Parse, Parser, Print, Printer};
    pub use crate::builtin::{
        AffineExpr, AffineMapAttr, ArrayAttr, BoolAttr, ComplexType, DenseArrayAttr, DenseElementsAttr,
        DenseI32ArrayAttr, DenseI64ArrayAttr, DictionaryAttr, FlatSymbolRefAttr, FloatAttr, FloatType, FunctionType,
        IndexType, IntegerAttr, IntegerType, LocationAttr, MemRefType, NamedAttr, NamedAttrList, NoneType,
        RankedTensorType, ShapedType, SplatElementsAttr, StringAttr, SymbolRefAttr, TensorType, TupleType, TypeAttr,
        TypedAttr, UnitAttr, VectorType,
    };
    pub use crate::{Attr, Attribute, BStr, BString, Context, Dialect, Flags, Handle, Keyword, Op, Ty, Type};
}
