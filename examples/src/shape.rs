//! One attribute, with a verifier.

use attrium::prelude::*;

/// The size of a tile.
///
/// ```
/// use attrium_examples::shape::ShapeAttr;
///
/// let ctx = attrium::Context::new();
/// assert_eq!(ShapeAttr::get(&ctx, 8, 16).to_string(), "#tile.shape<rows = 8, columns = 16>");
/// assert!(ShapeAttr::get_checked(&ctx, 0, 16).is_err());
/// ```
#[derive(Attribute)]
#[attr(mnemonic = "shape", verify = Self::verify)]
pub struct Shape {
    /// The height.
    rows: u16,
    /// The width.
    columns: u16,
}

impl Shape {
    fn verify(&self) -> attrium::Result<()> {
        attrium::ensure!(self.rows > 0 && self.columns > 0, "a tile cannot be empty");
        Ok(())
    }
}
