attrium::dialect! { D = "d" { attributes: [attrium_tests::layout::RowMajor] } } //~ belongs to the dialect `layout`

fn main() {}
