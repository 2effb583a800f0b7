use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a b")] //~ a mnemonic is a letter
struct A {
    #[attr(renme = "y")] //~ did you mean `rename`?
    x: i32,
    get: i32, //~ is reserved
    cell: char, //~ cannot be a field
    #[attr(default = "one")] //~ E0308
    count: u8,
}

fn main() {}
