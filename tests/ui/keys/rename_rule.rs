use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "a", rename_all = "snakecase")] //~ did you mean `snake_case`?
enum A { X }

fn main() {}
