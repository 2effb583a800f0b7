use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = r#"custom<X>($x, "1\")"#)] //~ is not closed
struct A { x: i32 }

fn main() {}
