attrium::dialect! { D = "d" { attributes: [A] } } //~ a dialect cannot list

struct A(i32);

fn main() {}
