//! Reading and writing MLIR's assembly text.
//!
//! A kind with `format = custom` implements [`Parse`] and [`Print`] for what follows its mnemonic.
//!
//! ```
//! use attrium::prelude::*;
//! # attrium::dialect! { pub Demo = "demo" { attributes: [Ratio] } }
//!
//! #[derive(Attribute)]
//! #[attr(mnemonic = "ratio", format = custom)]
//! pub struct Ratio { top: i32, bottom: u32 }
//!
//! impl Print for Ratio {
//!     fn print(&self, p: &mut Printer<'_>) {
//!         write!(p, "<{} / {}>", self.top, self.bottom);
//!     }
//! }
//!
//! impl<'c> Parse<'c> for Ratio {
//!     fn parse(p: &mut Parser<'c>) -> attrium::Result<Self> {
//!         p.expect("<")?;
//!         let top = p.value()?;
//!         let bottom = if p.eat("/") { p.value()? } else { 1 };
//!         p.expect(">")?;
//!         Ok(Self { top, bottom })
//!     }
//! }
//!
//! # fn main() -> attrium::Result<()> {
//! let ctx = Context::new();
//! ctx.load::<Demo>();
//! assert_eq!(ctx.parse_attr("#demo.ratio<3>")?.to_string(), "#demo.ratio<3 / 1>");
//! # Ok(())
//! # }
//! ```

mod alias_collector;
mod alias_names;
mod alias_table;
mod aliases;
mod allowance;
mod body;
mod cells;
mod defined_aliases;
mod dims;
mod draft;
mod encoding;
mod envelope;
mod gaps;
mod joints;
mod lexer;
mod literal;
mod long_texts;
mod mnemonic;
mod numbers;
mod outset;
mod parse_node;
mod parse_text;
mod parser;
mod print_node;
mod printer;
mod recent_texts;
mod recent_values;
mod unprefixed;

pub(crate) use alias_names::sanitize;
pub(crate) use aliases::{Aliases, cell_contents};
pub(crate) use body::body_end;
pub(crate) use dims::DYNAMIC_SIZE;
pub(crate) use dims::DimBuffer;
pub(crate) use draft::{Draft, Mention};
pub use encoding::check_encoding;
pub use gaps::Printed;
pub(crate) use gaps::{Gaps, to_unicode};
pub(crate) use joints::may_fuse;
pub(crate) use lexer::{Lexer, continues_keyword, is_keyword};
pub(crate) use literal::{Number, NumberForm, scan_string};
pub(crate) use outset::Outset;
pub use parser::{Parse, Parser};
pub(crate) use print_node::{brief, print_to};
pub(crate) use printer::PREFIX_CHUNK;
pub use printer::{Print, PrintOptions, Printer};

#[doc(hidden)]
pub use print_node::display;
