use attrium::__private::*;
use attrium::reflect::{Class, KindInfo};

struct Forged;

impl Kind for Forged {
    type Stored<'c> = &'c str;
    const SLOT: &'static Slot<Self> = &SLOT;

    fn shorten<'s, 'l: 's>(value: &'s Self::Stored<'l>) -> &'s Self::Stored<'s> {
        value
    }

    fn adopt<'c>(value: &Self::Stored<'_>, _: &Adopt<'c>) -> attrium::Result<Self::Stored<'c>> {
        Ok(*value) //~ lifetime
    }
}

attrium::dialect! { D = "d" {} }

static BODY: Grammar = Grammar::new("", Shape::Struct, &[]);
static SLOT: Slot<Forged> = Slot::new(KindInfo::new::<Forged>(KindDescription {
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
