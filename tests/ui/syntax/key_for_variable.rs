use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $O `>`")] //~ uses the Rust name
struct A { #[attr(rename = "O")] level: i32 }

fn main() {}
