//! Walking and replacing reach into a derived attribute with no code from its author.
//!
//! Run with `cargo run -p attrium-examples --example walk`.

use attrium::prelude::*;
use attrium::walk::{Order, Replacement, Step};

attrium::dialect! {
    /// A dialect with one attribute.
    pub Launch = "launch" { attributes: [Kernel] }
}

/// A function to launch, and those to try if it is missing.
#[derive(Attribute)]
#[attr(mnemonic = "kernel", verify = Self::verify)]
pub struct Kernel<'c> {
    entry: FlatSymbolRefAttr<'c>,
    fallbacks: Vec<FlatSymbolRefAttr<'c>>,
}

impl Kernel<'_> {
    fn verify(&self) -> attrium::Result<()> {
        attrium::ensure!(!self.fallbacks.contains(&self.entry), "{} is its own fallback", self.entry);
        Ok(())
    }
}

fn rename<'c>(attr: Attr<'c>, old: &str, new: &str) -> attrium::Result<Attr<'c>> {
    attr.replace(Order::Pre, |part| match part.dyn_cast::<FlatSymbolRefAttr<'_>>() {
        Some(symbol) if symbol.value() == old => Replacement::with(attr.context().symbol_attr(new)),
        _ => Replacement::Continue,
    })
}

fn main() -> attrium::Result<()> {
    let ctx = Context::new();
    ctx.load::<Launch>();
    let attr = ctx.parse_attr("[#launch.kernel<entry = @fast, fallbacks = @slow, @safe>, @slow]")?;

    let mut symbols = Vec::new();
    attr.walk(Order::Pre, |part| {
        symbols.extend(part.dyn_cast::<FlatSymbolRefAttr<'_>>());
        Step::Continue
    });
    println!("symbols, each once: {symbols:?}");
    println!("renamed: {}", rename(attr, "slow", "steady")?);

    // What is rebuilt is verified.
    println!("refused: {}", rename(attr, "slow", "fast").expect_err("the entry would be a fallback"));
    Ok(())
}
