use attrium::__private::{Adopt, Kind, Slot};

struct Forged;

impl Kind for Forged {
    type Stored<'c> = &'c str;
    const SLOT: &'static Slot<Self> = Real::SLOT; //~ E0308

    fn shorten<'s, 'l: 's>(value: &'s Self::Stored<'l>) -> &'s Self::Stored<'s> {
        value
    }

    fn adopt<'c>(value: &Self::Stored<'_>, _: &Adopt<'c>) -> attrium::Result<Self::Stored<'c>> {
        Ok(if value.is_empty() { "" } else { "x" })
    }
}

attrium::dialect! { D = "d" { attributes: [Real] } }

#[derive(attrium::Attribute)]
#[attr(mnemonic = "real")]
struct Real(u64);

fn main() {}
