use std::sync::Mutex;

use attrium::__private::*;
use attrium::reflect::{Class, KindInfo};
use attrium::{Result, prelude::*};

struct Cell<'c>(Mutex<&'c str>);

impl<'c> Value<'c> for Cell<'c> {
    type In<'x> = Cell<'x>;
    const SYNTAX: Syntax = Syntax::Bool;
    fn hash_key(&self, _: &mut KeyHasher) {}
    fn same(&self, _: &Self) -> bool { true }
    fn copy(&self) -> Self { unimplemented!() }
    fn adopt<'x>(&self, _: &Adopt<'x>) -> Result<Cell<'x>> { unimplemented!() }
    fn print(&self, _: &mut Printer<'_>) {}
    fn parse(_: &mut Parser<'c>) -> Result<Self> { unimplemented!() }
    fn sample(_: &mut Sampler<'c>) -> Result<Self> { unimplemented!() }
}

impl Kind for Cell<'static> {
    type Stored<'c> = Cell<'c>;
    const SLOT: &'static Slot<Self> = &SLOT;

    fn shorten<'s, 'l: 's>(value: &'s Self::Stored<'l>) -> &'s Self::Stored<'s> {
        value //~ lifetime
    }

    fn adopt<'c>(value: &Self::Stored<'_>, adopt: &Adopt<'c>) -> Result<Self::Stored<'c>> {
        value.adopt(adopt)
    }
}

attrium::dialect! { D = "d" {} }

static BODY: Grammar = Grammar::new("", Shape::Struct, &[]);
static SLOT: Slot<Cell<'static>> = Slot::new(KindInfo::new::<Cell<'static>>(KindDescription {
    class: Class::Attribute,
    dialect: <D as attrium::Dialect>::INFO,
    mnemonic: "",
    handle: "",
    body: &BODY,
    bare: false,
    self_type: None,
    alias: None,
    casters: &[],
}));

fn main() {}
