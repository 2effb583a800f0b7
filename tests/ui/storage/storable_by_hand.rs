#![forbid(unsafe_code)]
use attrium::__private::{Kind, Storable};
use attrium::reflect::KindInfo;

struct Cell<'c>(std::sync::Mutex<&'c str>);

impl Storable for Cell<'_> {} //~ E0200

struct Forged;

impl Kind for Forged { //~ E0200
    type Stored<'c> = &'c str;
    const INFO: &'static KindInfo = <Real as Kind>::INFO;
}

attrium::dialect! { D = "d" { attributes: [Real] } }

#[derive(attrium::Attribute)]
#[attr(mnemonic = "real")]
struct Real(u64);

fn main() {}
