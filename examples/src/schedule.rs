//! A parser and a printer written by hand.

use attrium::prelude::*;

/// How a loop is split among workers.
///
/// ```
/// let ctx = attrium::Context::new();
/// ctx.load::<attrium_examples::Tile>();
/// assert_eq!(ctx.parse_attr("#tile.schedule<i/4>")?.to_string(), "#tile.schedule<i / 4>");
/// assert_eq!(ctx.parse_attr("#tile.schedule<i / 1>")?.to_string(), "#tile.schedule<i>");
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Attribute)]
#[attr(mnemonic = "schedule", format = custom)]
pub struct Schedule<'c> {
    /// The name of the loop.
    axis: &'c BStr,
    /// How many workers share it.
    workers: u32,
}

impl Print for Schedule<'_> {
    fn print(&self, p: &mut Printer<'_>) {
        p.text("<").keyword_or_string(self.axis);
        if self.workers != 1 {
            write!(p, " / {}", self.workers);
        }
        p.text(">");
    }
}

impl<'c> Parse<'c> for Schedule<'c> {
    fn parse(p: &mut Parser<'c>) -> attrium::Result<Self> {
        p.expect("<")?;
        let axis = p.keyword_or_string()?;
        let workers = if p.eat("/") { p.value()? } else { 1 };
        p.expect(">")?;
        Ok(Self { axis, workers })
    }
}
