attrium::dialect! { D = "d" { depends_on: [String] } } //~ is not a dialect

fn main() {}
