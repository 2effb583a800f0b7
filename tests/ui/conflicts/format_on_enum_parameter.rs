use attrium::prelude::*;

#[derive(Parameter, Clone, Copy)]
#[attr(format = "`<` $value `>`")] //~ put the format on a variant
enum A { X }

fn main() {}
