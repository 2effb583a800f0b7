//! Operations: two with a format, and one with a region.
//!
//! ```
//! use attrium::ir::Module;
//!
//! let ctx = attrium::Context::new();
//! ctx.load::<attrium_examples::Tile>();
//! let text = "module {
//!   %0 = tile.alloc : <f16, <rows = 8, columns = 16>, #tile.padded<by = 2>>
//!   tile.map %0 : <f16, <rows = 8, columns = 16>, #tile.padded<by = 2>> {
//!   ^bb0(%arg0: f16):
//!     tile.yield %arg0 : f16
//!   }
//! }";
//! assert_eq!(Module::parse(&ctx, text)?.to_string(), text);
//! assert!(Module::parse(&ctx, text.replace(": f16", ": f32")).is_err());
//! # Ok::<(), attrium::Error>(())
//! ```

use attrium::ir::{Block, RegionId, Value};
use attrium::prelude::*;

use crate::types::BufferType;

/// Makes a buffer.
#[derive(Op)]
#[op(mnemonic = "alloc", format = "attr-dict `:` type($buffer)")]
pub struct Alloc<'c> {
    /// The new buffer.
    #[op(result, effects(Allocate))]
    buffer: BufferType<'c>,
}

/// Replaces each element of a buffer by what its region yields for it.
#[derive(Op)]
#[op(mnemonic = "map", terminator = Yield, verify_regions = verify_map)]
#[op(format = "$buffer attr-dict `:` type($buffer) $body")]
pub struct Map<'c> {
    /// The buffer that is changed.
    #[op(operand, effects(Read, Write))]
    buffer: BufferType<'c>,
    /// A block that takes one element.
    #[op(region, blocks = 1)]
    body: RegionId,
}

fn verify_map(op: MapOp<'_, '_>) -> attrium::Result<()> {
    let element = op.buffer().ty().cast::<BufferType<'_>>()?.element();
    let taken = op.body().blocks().flat_map(Block::arguments);
    let yielded = op.body().blocks().filter_map(Block::last).flat_map(|end| end.operands());
    attrium::ensure!(taken.chain(yielded).map(Value::ty).eq([element; 2]), "must take and yield one {element}");
    Ok(())
}

/// Ends the region of `tile.map`.
#[derive(Op)]
#[op(mnemonic = "yield", traits(Pure, Terminator), parent(Map), format = "$value attr-dict `:` type($value)")]
pub struct Yield<'c> {
    /// The new element.
    #[op(operand)]
    value: Ty<'c>,
}
