attrium::dialect! { D = "d" { attributes: [A] } } //~ neither an attribute nor a type

struct A(i32);

fn main() {}
