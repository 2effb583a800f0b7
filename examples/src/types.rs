//! A type with a declared format.

use attrium::DynAttr;
use attrium::prelude::*;

use crate::layout::Layout;
use crate::shape::ShapeAttr;

/// A tile in memory.
///
/// ```
/// use attrium::prelude::*;
/// use attrium_examples::{Tile, types::BufferType};
///
/// let ctx = Context::new();
/// ctx.load::<Tile>();
/// let text = "!tile.buffer<f16, <rows = 8, columns = 16>, #tile.padded<by = 2>, shared>";
/// let buffer: BufferType<'_> = ctx.parse_type(text)?.cast()?;
/// assert_eq!(buffer.layout().offset(buffer.shape(), 1, 3), 21);
/// assert_eq!(buffer.to_string(), text);
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Type)]
#[ty(mnemonic = "buffer", format = "`<` $element `,` $shape `,` $layout (`,` $shared^)? `>`")]
pub struct Buffer<'c> {
    /// The type of each element.
    element: Ty<'c>,
    /// The size.
    shape: ShapeAttr<'c>,
    /// Where each element is.
    layout: DynAttr<'c, dyn Layout>,
    /// Whether a whole workgroup sees it.
    #[ty(flag)]
    shared: bool,
}
