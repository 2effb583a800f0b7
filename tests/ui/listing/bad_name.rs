attrium::dialect! { D = "my.dialect" {} } //~ a dialect's name is

fn main() {}
