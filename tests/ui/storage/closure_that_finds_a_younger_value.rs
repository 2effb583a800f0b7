// When the older value drops, its closure would read a younger one, which has been dropped first.
#![forbid(unsafe_code)]
use attrium::__private::{Adopt, Component, Syntax};
use attrium::prelude::*;

struct Lazy<'c>(UnitAttr<'c>, Box<dyn Fn() -> String + Send + Sync + 'c>);

impl<'c> Component<'c> for Lazy<'c> { //~ a context cannot hold
    type In<'x> = Lazy<'x>; //~ a context cannot hold
    const SYNTAX: Syntax = <u8 as Component>::SYNTAX;

    fn adopt<'x>(&self, adopt: &Adopt<'x>) -> attrium::Result<Lazy<'x>> {
        let (anchor, cell): (UnitAttr<'x>, _) = (self.0.adopt(adopt)?, std::sync::OnceLock::new());
        Ok(Lazy(anchor, Box::new(move || cell.get_or_init(|| StringAttr::get(anchor.context(), "younger")).to_string())))
    }
}

fn main() {}
